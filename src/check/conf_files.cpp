// Finds and reads the conf that governs a folder.
#include <sys/stat.h>

#include <mutex>

#include "check/code.hpp"
#include "check/folders.hpp"
#include "text/format.hpp"

namespace maze::checker {
namespace {

namespace fs = std::filesystem;

/// A broken link counts, so that it is reported and not passed by.
bool has_entry(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

Conf read_conf(const fs::path& file, const OptionSyntax& syntax) {
  if (has_entry(folder_of(file) / conf_name) && has_entry(folder_of(file) / hidden_conf_name)) {
    return Conf(file_finding(Code::BadConf, formatted("this folder has both {} and {}; join them into one",
                                                      conf_name, hidden_conf_name)));
  }
  // Opening a FIFO would hang the run. A link to /dev/null is an empty conf.
  if (std::error_code ignored; fs::is_other(file, ignored) && fs::canonical(file, ignored) != "/dev/null")
    return Conf(file_finding(Code::Unreadable, "this is not a regular file"));
  try {
    return {load_file(file, max_conf_bytes), syntax};
  } catch (const InputError&) {
    return Conf(file_finding(
        Code::BadConf,
        formatted("a conf may have at most {} MiB; give folders their own", max_conf_bytes >> 20U)));
  } catch (...) {
    return Conf(current_input_fault());
  }
}

}  // namespace

FolderId id_of(const fs::path& folder) {
  struct stat status {};
  return stat(folder.c_str(), &status) == 0 ? FolderId(status.st_dev, status.st_ino) : FolderId();
}

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

fs::path locate(const fs::path& folder) {
  fs::path real = fs::canonical(folder);
  fs::path named = (fs::absolute(folder) / "").lexically_normal().parent_path();
  // With ".." after a link, the named folder is another one, or none.
  return named != real && id_of(named) == id_of(real) && nearest_conf(named) ? named : real;
}

std::optional<fs::path> conf_in(const fs::path& folder) {
  for (const std::string_view name : {conf_name, hidden_conf_name}) {
    if (fs::path file = folder / name; has_entry(file)) return file;
  }
  return std::nullopt;
}

std::optional<fs::path> nearest_conf(fs::path folder) {
  for (;; folder = folder.parent_path()) {
    if (std::optional<fs::path> file = conf_in(folder)) return file;
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

void ConfFile::apply(std::span<const std::size_t> lines, CheckOptions& options) const {
  std::optional<std::string> earlier = std::exchange(options.map, std::nullopt);
  conf.apply(lines, options);
  options.map = options.map ? (file.parent_path() / *options.map).string() : std::move(earlier);
}

ConfFile& ConfFiles::read(const fs::path& file) {
  const FolderId id = id_of(folder_of(file));
  const auto found = by_folder_.find(id);
  if (found != by_folder_.end()) return found->second;
  return by_folder_.emplace(id, ConfFile{file, read_conf(file, syntax_)}).first->second;
}

Governed ConfFiles::governing(const fs::path& folder) {
  const fs::path located = locate(folder);
  const std::optional<fs::path> file = nearest_conf(located);
  if (!file) return {};
  std::error_code ignored;
  return {&read(file->lexically_proximate(fs::current_path(ignored))),
          (located / "").native().substr((file->parent_path() / "").native().size())};
}

}  // namespace maze::checker

namespace maze {

struct Confs::State {
  explicit State(OptionSyntax syntax) : files(std::move(syntax)) {}

  checker::ConfFiles files;
  std::mutex mutex;
};

Confs::Confs(OptionSyntax syntax) : state_(std::make_shared<State>(std::move(syntax))) {}

CheckOptions Confs::options_for(const std::string& file, CheckOptions defaults) const {
  // A missing file is for its reader to report.
  if (std::error_code ignored; file == "-" || !std::filesystem::exists(file, ignored)) return defaults;
  const std::lock_guard lock(state_->mutex);
  const auto [by, path] = state_->files.governing(checker::folder_of(file));
  if (by == nullptr) return defaults;
  if (by->is_bad()) {
    const Finding& first = by->conf.errors().front();
    throw InputError(checker::file_finding(
        checker::Code::BadConf,
        formatted("{}{}: {}", by->file.native(),
                  first.place.line > 0 ? formatted(":{}", first.place.line) : "", first.message)));
  }
  by->apply(by->conf.lines_for(path + std::filesystem::path(file).filename().native()), defaults);
  return defaults;
}

}  // namespace maze
