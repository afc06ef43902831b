#include "check/folders/fixture_finder.hpp"

#include <strings.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "maze/print.hpp"

namespace maze {
namespace {

namespace fs = std::filesystem;

// A conf that is a broken link counts, so that it is reported and not passed by.
bool has_conf(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(folder / conf_name, ignored));
}

std::optional<fs::path> conf_folder_above(fs::path path) {
  while (path.has_relative_path()) {
    path = path.parent_path();
    if (has_conf(path)) return path;
  }
  return std::nullopt;
}

/// Links are kept as they are named, so that a file has the same conf whether it is named or found in a
/// folder. They are followed only if there is no conf that way.
fs::path locate(const fs::path& path, std::error_code& error) {
  const fs::path real = fs::canonical(path.has_parent_path() ? path.parent_path() : ".", error);
  if (error) return {};
  fs::path named = fs::absolute(path, error).lexically_normal();
  if (named.parent_path() != real) {
    std::error_code ignored;  // With ".." after a link, the named folder is another one, or none.
    if (!fs::equivalent(named.parent_path(), real, ignored) || !conf_folder_above(named))
      named = real / path.filename();
  }
  return named.has_filename() ? named : named.parent_path();
}

std::vector<std::string> names_below(const fs::path& folder, const fs::path& file) {
  return {std::next(file.begin(), std::distance(folder.begin(), folder.end())), file.end()};
}

/// Whether it will be counted as passed or failed.
bool counts(const Found& found) {
  const Report* const report = std::get_if<Report>(&found);
  return report == nullptr || report->outcome == Outcome::Trouble;
}

Report unreadable(const fs::path& path, const std::error_code& error) {
  return trouble(path, "unreadable", "cannot open it: " + error.message());
}

}  // namespace

bool has_maze_extension(const fs::path& file) {
  constexpr std::array extensions{".txt",  ".maze", ".maz", ".csv",  ".tsv",
                                  ".json", ".lay",  ".map", ".scen", ".png"};
  const std::string extension = file.extension();
  return std::ranges::any_of(extensions,
                             [&](const char* known) { return strcasecmp(extension.c_str(), known) == 0; });
}

void FixtureFinder::add(const std::string& name, bool is_operand) {
  if (name == "-") return add_file(name, {});
  fs::path path = name;
  std::error_code error;
  bool is_folder = fs::is_directory(path, error);
  if (!error && !is_folder && path.filename() == conf_name) {
    path = path.has_parent_path() ? path.parent_path() : ".";
    is_folder = true;
  }
  fs::path absolute = error ? fs::path() : locate(is_folder ? path / "" : path, error);
  if (error) absolute = path;  // A missing path is then reported once, however often it is named.
  visited_.begin(absolute, is_operand);
  if (visited_.was_named(absolute)) return;
  if (error) return give(unreadable(path, error));
  if (!is_folder) return add_file(name, absolute);
  given_any_ = false;
  enter(path, absolute, has_conf(path) ? nullptr : scope_above(absolute));
}

bool FixtureFinder::is_listed(const fs::path& file, Hooks hooks) {
  FixtureFinder finder(std::move(hooks));
  std::error_code error;
  const fs::path absolute = locate(file, error);
  const std::optional<Match> found = finder.match(finder.scope_above(absolute).get(), absolute);
  return found && found->listed;
}

std::optional<Found> FixtureFinder::next() {
  while (ready_.empty() && !folders_.empty()) {
    FolderNames& names = folders_.back().names;
    if (names.empty()) {
      leave();
    } else {
      const std::string name = names.take_first();
      visit(name);
    }
  }
  if (ready_.empty()) return std::nullopt;
  Found found = std::move(ready_.front());
  ready_.pop_front();
  return found;
}

void FixtureFinder::add_file(const std::string& name, const fs::path& absolute) {
  std::optional<Match> found = match(scope_above(absolute).get(), absolute);
  if (!found) return;
  if ((found->listed || has_maze_extension(absolute)) && visited_.was_walked(absolute)) return;
  if (found->options.skip) return give(Report{name, Outcome::Skipped});
  give(Fixture{name, std::move(found->options)});
}

void FixtureFinder::enter(const fs::path& path, fs::path absolute, std::shared_ptr<Scope> scope) {
  struct stat status {};
  const FolderId id =
      stat(path.c_str(), &status) == 0 ? FolderId({status.st_dev, status.st_ino}) : std::nullopt;
  for (const Folder& outer : folders_) {
    if (!id || outer.id != id) continue;
    const std::string message =
        formatted("this link leads back to {}, and is not followed", outer.path.string());
    return give_once(absolute, Report{path, Outcome::Remark, {{Severity::Warning, "link-loop", message}}});
  }
  std::error_code error;
  FolderNames names(path, error);
  if (error) {
    const std::optional<Match> found = match(scope.get(), absolute / "");  // As for a file in it.
    if (folders_.empty() || (found && !found->options.skip)) give_once(absolute, unreadable(path, error));
    return;
  }
  const bool owns_scope = names.remove(conf_name);
  if (owns_scope) scope = load_scope(path == "." ? fs::path(conf_name) : path / conf_name, absolute);
  folders_.push_back({path, std::move(absolute), id, std::move(names), std::move(scope), owns_scope});
}

void FixtureFinder::visit(const std::string& name) {
  const Folder& folder = folders_.back();
  // A file named "-" must not turn into stdin.
  const fs::path path = folder.path == "." && name != "-" ? fs::path(name) : folder.path / name;
  const fs::path absolute = folder.absolute / name;
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  const bool is_folder = fs::is_directory(status);
  for (const Folder& outer : folders_) {
    if (!outer.owns_scope || !outer.scope->conf) continue;
    if (is_folder) {
      outer.scope->conf->pass_folder(names_below(outer.absolute, absolute));
    } else if (outer.scope != folder.scope) {
      outer.scope->conf->pass_over(names_below(outer.absolute, absolute));
    }
  }
  if (is_folder) return enter(path, absolute, folder.scope);

  std::optional<Match> found = match(folder.scope.get(), absolute);
  // A broken link with no extension may have been a folder of fixtures.
  const bool lost_folder = error && !path.has_extension();
  if (lost_folder && found && !found->listed) found = match(folder.scope.get(), absolute / "");
  if (!found) return;
  if (found->options.skip) return give_once(absolute, Report{path, Outcome::Skipped});
  if (!found->listed && !has_maze_extension(name) && !lost_folder) return;
  if (error) return give_once(absolute, unreadable(path, error));
  // Opening a FIFO that nobody named would hang the run.
  if (!fs::is_regular_file(status))
    return give_once(absolute, trouble(path, "unreadable", "this is not a regular file"));
  give_once(absolute, Fixture{path, std::move(found->options)});
}

void FixtureFinder::leave() {
  const Folder folder = std::move(folders_.back());
  folders_.pop_back();
  if (folder.owns_scope && folder.scope->conf) {
    std::vector<Finding> idle = folder.scope->conf->idle_lines();
    const Outcome outcome = outcome_of(idle) == Outcome::Failed ? Outcome::Trouble : Outcome::Remark;
    if (!idle.empty())
      give_once(folder.absolute / conf_name, Report{folder.scope->file, outcome, std::move(idle)});
  }
  const bool has_bad_conf = folder.scope && !folder.scope->conf;
  if (folders_.empty() && !given_any_ && !has_bad_conf) {
    give(trouble(
        folder.path, "no-fixture",
        formatted("no fixture to check in this folder; a line in {} can add files by name", conf_name)));
  }
}

std::shared_ptr<FixtureFinder::Scope> FixtureFinder::scope_above(const fs::path& absolute) {
  const std::optional<fs::path> folder = conf_folder_above(absolute);
  if (!folder) return nullptr;
  std::shared_ptr<Scope>& scope = scopes_above_[folder->native()];
  if (std::error_code error; !scope) {
    scope = load_scope((*folder / conf_name).lexically_proximate(fs::current_path(error)), *folder);
  }
  return scope;
}

std::shared_ptr<FixtureFinder::Scope> FixtureFinder::load_scope(const fs::path& file,
                                                                const fs::path& folder) {
  auto scope = std::make_shared<Scope>(Scope{file, folder, std::nullopt});
  if (bad_confs_.contains(folder)) return scope;
  Report report{file, Outcome::Trouble};
  try {
    Conf conf(hooks_.load(file), hooks_.apply_line);
    report.findings = conf.errors();
    if (report.findings.empty()) scope->conf = std::move(conf);
  } catch (...) {
    report.findings = {current_input_fault()};
  }
  if (!scope->conf) {
    bad_confs_.insert(folder);
    give(std::move(report));
  }
  return scope;
}

std::optional<FixtureFinder::Match> FixtureFinder::match(Scope* scope, const fs::path& absolute) const {
  Match found;
  if (scope != nullptr) {
    if (!scope->conf) return std::nullopt;
    if (auto listed = scope->conf->options_for(names_below(scope->folder, absolute)))
      found = {std::move(*listed), true};
    if (found.options.map) found.options.map = scope->file.parent_path() / *found.options.map;
  }
  hooks_.apply_command_line(found.options);
  return found;
}

void FixtureFinder::give(Found found) {
  given_any_ |= counts(found);
  ready_.push_back(std::move(found));
}

// A folder that an earlier operand named is walked again, so that the conf above it sees which of its lines
// are used. What the walk finds there is not given twice.
void FixtureFinder::give_once(const fs::path& absolute, Found found) {
  given_any_ |= counts(found);
  if (!visited_.was_named(absolute) && !visited_.was_walked(absolute)) ready_.push_back(std::move(found));
}

}  // namespace maze
