// Walks folders for their fixtures. It remembers the folders, the confs and the files that were named, and
// nothing of the files that it finds.
#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

#include "check/code.hpp"
#include "check/folders.hpp"

namespace maze::checker {

namespace fs = std::filesystem;

namespace {

/// The names that are not hidden, with the first at the back.
std::vector<std::string> names_in(const fs::path& folder, std::error_code& error) {
  std::vector<std::string> names;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::string name = entry->path().filename();
    if (!name.starts_with('.') && name != conf_name) names.push_back(std::move(name));
  }
  std::ranges::sort(names, std::greater());
  return names;
}

Report trouble(std::string file, Code code, std::string message) {
  return {{std::move(file)}, Outcome::Trouble, {file_finding(code, std::move(message))}};
}

Report unreadable(std::string file, const std::error_code& error) {
  return trouble(std::move(file), Code::Unreadable, "cannot open it: " + error.message());
}

}  // namespace

struct Folder {
  std::shared_ptr<const Folder> parent = {};  ///< Null for one that was named.
  std::string path = {};                      ///< As reports name it.
  FolderId id = {};
  Governed governed = {};
  bool is_repeat = false;  ///< Its files have been given, and it is walked only to see which lines they use.

  bool has_own_conf() const { return governed.by != nullptr && governed.path.empty(); }
  const Folder* same_above() const {
    const Folder* outer = parent.get();
    while (outer != nullptr && outer->id != id) outer = outer->parent.get();
    return outer;
  }
  /// What comes before the name of a file in it.
  std::string prefix() const { return path == "." ? "" : path.ends_with('/') ? path : path + '/'; }
};

class FolderWalk {
 public:
  FolderWalk(OptionSyntax syntax, std::function<void(CheckOptions&)> override)
      : confs_(std::move(syntax)), override_(std::move(override)) {}

  void add(const std::string& path, bool remember) {
    if (path == "-") {
      ready_.emplace_back(Fixture{path, options_for({}, "").options});
      return;
    }
    try {
      const fs::file_status status = fs::status(path);
      if (!fs::exists(status))
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
      if (fs::is_directory(status)) return add_folder(path);
      if (is_conf_name(path)) return add_folder(folder_of(path));
      add_file(path, status, remember);
    } catch (const std::system_error& error) {
      if (is_new_name(Folder{}, path, remember)) ready_.emplace_back(unreadable(path, error.code()));
    }
  }

  std::optional<Found> next() {
    while (ready_.empty() && top_) take_step();
    if (ready_.empty()) return std::nullopt;
    Found found = std::move(ready_.front());
    ready_.pop_front();
    return found;
  }

 private:
  struct Listing {
    std::shared_ptr<const Folder> folder;
    std::vector<std::string> names;  ///< Still to visit.
  };

  /// A file's options, and what they came from.
  struct Match {
    const ConfFile* conf = nullptr;
    std::vector<std::size_t> lines = {};
    CheckOptions options = {};
  };

  void add_file(const std::string& path, fs::file_status status, bool remember) {
    const fs::path parent = folder_of(path);
    const std::string name = fs::path(path).filename();
    const Folder folder{nullptr, parent, id_of(parent), confs_.governing(parent)};
    if (!can_use(folder.governed.by) || !is_new_name(folder, name, remember)) return;
    const Match& match = options_for(folder.governed, name);
    const bool was_found = was_walked(folder) && !name.starts_with('.') &&
                           (!match.lines.empty() || why_no_fixture(path, status).empty());
    if (was_found) return;
    ready_.push_back(match.options.skip ? Found(Report{{path}, Outcome::Skipped})
                                        : Fixture{path, match.options});
  }

  void add_folder(const std::string& path) {
    Folder folder{nullptr, path, id_of(path)};
    if (!conf_in(path)) folder.governed = confs_.governing(path);
    top_ = path;
    top_has_fixture_ = false;
    enter(std::move(folder), false);
  }

  /// Links to folders wait until the last, so that a folder is checked under its own name if it can be.
  void take_step() {
    if (!listings_.empty() && listings_.back().names.empty()) {
      listings_.pop_back();
    } else if (!listings_.empty()) {
      const std::string name = std::move(listings_.back().names.back());
      listings_.back().names.pop_back();
      visit(std::shared_ptr(listings_.back().folder), name);  // A copy, since the visit may add a listing.
    } else if (!links_.empty()) {
      enter(std::move(links_.front()), true);
      links_.pop_front();
    } else {
      finish_top_folder();
    }
  }

  void enter(Folder folder, bool is_link) {
    if (const Folder* const outer = folder.same_above()) {
      const Finding warning =
          file_finding(Code::LinkLoop, "this link leads back to " + outer->path + ", and is not followed",
                       Severity::Warning);
      return give(*folder.parent, Report{{folder.path}, Outcome::Remark, {warning}});
    }
    if (const std::optional<fs::path> conf = conf_in(folder.prefix()))
      folder.governed = {&confs_.read(*conf)};
    folder.is_repeat = was_walked(folder);
    if (folder.is_repeat && is_link) {
      top_has_fixture_ |= any_has_fixture_;  // It may lead to those of an earlier operand.
      return;
    }
    if (!folder.is_repeat) walked_[{folder.id, folder.governed.by}].push_back(folder.governed.path);
    if (can_use(folder.governed.by) && folder.has_own_conf() && !folder.is_repeat)
      covered_.push_back(folder.governed.by);

    std::error_code error;
    std::vector<std::string> names = names_in(folder.path, error);
    if (error && !(folder.parent && folder.governed.is_skipped()))
      give(folder, unreadable(folder.path, error));
    listings_.push_back({std::make_shared<const Folder>(std::move(folder)), std::move(names)});
  }

  /// A second way to a folder is no repeat if it has another conf, or the conf asks more of it that way.
  bool was_walked(const Folder& folder) const {
    ConfFile* const conf = folder.governed.by;
    const auto walks = walked_.find({folder.id, conf});
    if (walks == walked_.end()) return false;
    return conf == nullptr || std::ranges::any_of(walks->second, [&](const std::string& earlier) {
             return !conf->conf.asks_more_of(folder.governed.path, earlier);
           });
  }

  void visit(const std::shared_ptr<const Folder>& folder, const std::string& name) {
    const std::string path = folder->prefix() + name;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    tell_outer_confs(*folder, path, fs::is_directory(status));
    if (!fs::is_directory(status)) {
      if (can_use(folder->governed.by)) give(*folder, judge_file(*folder, name, status, error), name);
    } else if (Folder inner{folder, path, id_of(path), folder->governed.subfolder(name)};
               fs::is_symlink(path, error)) {
      links_.push_back(std::move(inner));
    } else {
      enter(std::move(inner), false);
    }
  }

  /// A line that matches only a folder, or only the files of a nearer conf, gets a message that says so.
  static void tell_outer_confs(const Folder& folder, std::string_view path, bool is_folder) {
    for (const Folder* outer = &folder; outer != nullptr; outer = outer->parent.get()) {
      if (!outer->has_own_conf() || (!is_folder && outer->governed.by == folder.governed.by)) continue;
      outer->governed.by->conf.note(path.substr(outer->prefix().size()),
                                    is_folder ? Conf::Use::Folder : Conf::Use::FileOfNearerConf);
    }
  }

  Found judge_file(const Folder& folder, const std::string& name, fs::file_status status,
                   const std::error_code& error) {
    std::string path = folder.prefix() + name;
    if (path == "-") path = "./-";  // It is not stdin.
    const Match& match = options_for(folder.governed, name);
    if (match.options.skip) return Report{{path}, Outcome::Skipped};
    if (match.lines.empty()) {
      // A broken link may have led to a folder.
      if (error && folder.governed.subfolder(name).is_skipped()) return Report{{path}, Outcome::Skipped};
      if (const std::string_view why = why_no_fixture(path, status); !why.empty())
        return Report{{path}, Outcome::NotChecked, {}, "not checked: " + std::string(why)};
    }
    if (error) return unreadable(path, error);
    // Opening a FIFO that nobody named would hang the run.
    if (!fs::is_regular_file(status)) return trouble(path, Code::Unreadable, "this is not a regular file");
    return Fixture{path, match.options};
  }

  void finish_top_folder() {
    for (const ConfFile* const conf : std::exchange(covered_, {})) {
      std::vector<Finding> errors = conf->conf.unused_lines();
      top_has_fixture_ |= !errors.empty();
      if (!errors.empty()) ready_.emplace_back(Report{{conf->file}, Outcome::Trouble, std::move(errors)});
    }
    if (!top_has_fixture_) {
      ready_.emplace_back(
          trouble(*top_, Code::NoFixture,
                  "no fixture to check in this folder; a line in maze-check.conf can add files by name"));
    }
    top_.reset();
  }

  /// A bad conf is reported once, and none of its files is checked.
  bool can_use(const ConfFile* conf) {
    if (conf == nullptr || !conf->is_bad()) return true;
    top_has_fixture_ = true;
    if (bad_confs_.insert(conf).second)
      ready_.emplace_back(Report{{conf->file}, Outcome::Trouble, conf->conf.errors()});
    return false;
  }

  /// Neighbouring files mostly match the same lines, and parsing those costs more than checking a small maze.
  const Match& options_for(const Governed& folder, const std::string& name) {
    std::vector<std::size_t> lines;
    if (folder.by != nullptr) lines = folder.by->conf.lines_for(folder.path + name);
    if (last_match_ && last_match_->conf == folder.by && last_match_->lines == lines) return *last_match_;
    Match match{folder.by, std::move(lines)};
    if (folder.by != nullptr) folder.by->apply(match.lines, match.options);
    if (override_) override_(match.options);
    return last_match_.emplace(std::move(match));
  }

  bool is_new_name(const Folder& folder, const std::string& name, bool remember) {
    const std::tuple key{folder.id, folder.governed.by, folder.governed.path + name};
    return remember ? named_.insert(key).second : !named_.contains(key);
  }

  /// For what a walk finds in a folder. It is dropped if an earlier operand gave it.
  void give(const Folder& folder, Found found, const std::string& name = "") {
    const Report* const report = std::get_if<Report>(&found);
    top_has_fixture_ |= report == nullptr || report->outcome == Outcome::Trouble;
    any_has_fixture_ |= top_has_fixture_;
    if (!folder.is_repeat && is_new_name(folder, name, false)) ready_.push_back(std::move(found));
  }

  ConfFiles confs_;
  const std::function<void(CheckOptions&)> override_;
  std::optional<Match> last_match_;
  std::deque<Found> ready_;

  // The walk of the folder that was added last.
  std::optional<std::string> top_;
  bool top_has_fixture_ = false;  // Or other trouble that says why it has none.
  std::vector<Listing> listings_;
  std::deque<Folder> links_;
  std::vector<const ConfFile*> covered_;  // The confs whose whole folders it takes in.

  // What has been given so far.
  bool any_has_fixture_ = false;
  std::map<std::pair<FolderId, ConfFile*>, std::vector<std::string>> walked_;  // The paths from that conf.
  std::set<std::tuple<FolderId, ConfFile*, std::string>> named_;
  std::set<const ConfFile*> bad_confs_;
};

}  // namespace maze::checker

namespace maze {

struct FixtureFinder::Walk : checker::FolderWalk {
  using FolderWalk::FolderWalk;
};

FixtureFinder::FixtureFinder(OptionSyntax syntax, std::function<void(CheckOptions&)> override)
    : walk_(std::make_unique<Walk>(std::move(syntax), std::move(override))) {}

FixtureFinder::~FixtureFinder() = default;

void FixtureFinder::add(const std::string& path, bool remember) { walk_->add(path, remember); }

std::optional<Found> FixtureFinder::next() { return walk_->next(); }

}  // namespace maze
