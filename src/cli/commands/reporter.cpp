#include "cli/commands/reporter.hpp"

#include <array>
#include <cerrno>

#include "cli/system/output_file.hpp"

namespace maze::cli {
namespace {

constexpr std::string_view cases_name = "a temporary file for --junit";

/// A folder's path from the top of its git repository. Failing that, it is the path from $GITHUB_WORKSPACE,
/// and failing that the name as given.
std::filesystem::path from_top_of_repository(const std::filesystem::path& name) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path folder = fs::weakly_canonical(fs::absolute(name / ".", ignored), ignored);
  const fs::path workspace = fs::canonical(variable("GITHUB_WORKSPACE"), ignored);

  // A job may check the repository out into a folder of the workspace, and a submodule has a .git of its own.
  // So within the workspace the outermost repository counts, and elsewhere the nearest.
  fs::path nearest;
  fs::path outermost;
  for (fs::path above = folder / "."; above.has_relative_path();) {
    above = above.parent_path();
    if (fs::exists(above / ".git", ignored)) outermost = above;
    if (nearest.empty()) nearest = outermost;
    if (above == workspace) return folder.lexically_relative(outermost.empty() ? workspace : outermost);
  }
  return nearest.empty() ? name : folder.lexically_relative(nearest);
}

void prepare_junit_file(const std::filesystem::path& path) {
  refuse_to_replace(path, "--junit", "JUnit report", is_junit_report);
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) throw WriteError(path.string(), error.value());
}

}  // namespace

std::filesystem::path junit_path(const std::string& text) {
  if (text == "-") throw UsageError("give a file; for stdout, that is /dev/stdout");
  // The next run would try to read such a report as a fixture or a conf.
  if (has_fixture_extension(text) || is_conf_name(text)) {
    throw UsageError(
        fmt::format("'{}' is named like a fixture or a conf; give a name such as report.xml", text));
  }
  return file_path(text);
}

Reporter::Reporter(const ReportOptions& options, std::optional<Pins> pins)
    : options_(options), pins_(std::move(pins)) {
  if (!options.junit) return;
  prepare_junit_file(*options.junit);
  cases_.reset(std::tmpfile());
  if (!cases_) throw WriteError(cases_name, errno);
}

void Reporter::add(Report report) {
  if (pins_) pins_->add(report);
  tally_.add(report);
  if (options_.verbose) write_err(verbose_report(report));
  if (!report.findings.empty() || is_data(options_.format)) print(report);
  if (cases_) write_to(cases_.get(), cases_name, junit_case(report, path_in_repository(report.input.file)));
}

void Reporter::print(const Report& report) {
  const bool is_result = !pins_ && (report.outcome == Outcome::Passed || report.outcome == Outcome::Failed);
  if (!options_.quiet) {
    if (options_.format == ReportFormat::Github)
      write_out(github_report(report, path_in_repository(report.input.file)));
    if (options_.format == ReportFormat::Json) write_out(json_report(report));
    if (is_result && !is_data(options_.format))
      write_out(text_report(report, wants_colour(options_.colour, stdout)));
  }
  if (!is_result && !report.findings.empty())
    write_err(text_report(report, wants_colour(options_.colour, stderr)));
}

Status Reporter::finish() {
  if (pins_) {
    write_out(pins_->lines());
  } else if (!options_.quiet && !is_data(options_.format)) {
    write_out(tally_.in_words() + '\n');
  }
  if (options_.junit) write_file(*options_.junit, [&](std::ostream& out) { write_junit(out); });
  return tally_.troubled > 0 ? Status::Trouble : tally_.failed > 0 ? Status::No : Status::Yes;
}

void Reporter::write_junit(std::ostream& out) {
  out << junit_head(tally_);
  std::rewind(cases_.get());
  std::array<char, 8192> piece;
  while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), cases_.get()))
    out << std::string_view(piece.data(), size);
  if (std::ferror(cases_.get()) != 0) throw WriteError(cases_name, errno);
  out << junit_foot();
}

std::string Reporter::path_in_repository(const std::string& file) {
  if (file == "-") return file;
  const std::filesystem::path path = file;
  if (path.parent_path() != last_folder_) {
    last_folder_ = path.parent_path();
    last_folder_in_repository_ = from_top_of_repository(*last_folder_);
  }
  return (last_folder_in_repository_ / path.filename()).lexically_normal();
}

}  // namespace maze::cli
