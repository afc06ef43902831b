#include "cli/commands/junit_file.hpp"

#include <fstream>

#include "cli/system/console.hpp"
#include "cli/system/output_file.hpp"
#include "cli/system/status.hpp"

namespace maze::cli {
namespace {

bool holds_junit_report(const std::filesystem::path& path) {
  std::string head(1024, '\0');
  std::ifstream(path).read(head.data(), std::ssize(head));
  return head.find("<testsuite") != head.npos;
}

}  // namespace

std::filesystem::path junit_path(const std::string& text) {
  if (text == "-") throw UsageError("give a file; for stdout, that is /dev/stdout");
  if (has_maze_extension(text) || std::filesystem::path(text).filename() == conf_name) {
    throw UsageError(
        fmt::format("'{}' is named like a fixture or a conf; give a name such as report.xml", text));
  }
  return file_path(text);
}

void prepare_junit_file(const std::filesystem::path& path, const FixtureFinder::Hooks& hooks) {
  if (would_replace(path) && !holds_junit_report(path) &&
      (path.extension() != ".xml" || FixtureFinder::is_listed(path, hooks))) {
    throw UsageError(fmt::format(
        "--junit would overwrite '{}', which is no JUnit report and may be an input; give another name",
        path.string()));
  }
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) throw WriteError(path.string(), error.value());
}

}  // namespace maze::cli
