// Sends each report of `maze check` where it belongs: stdout, stderr and the JUnit file.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "cli/system/console.hpp"
#include "cli/system/status.hpp"
#include "maze/fixtures.hpp"

namespace maze::cli {

enum class ReportFormat : std::uint8_t { Text, Json, Github };
constexpr Names<3> names_of(ReportFormat /*type*/) { return {"text", "json", "github"}; }

/// Whether stdout is for a program: it then gets a report of each fixture, passed or not, and no other text.
constexpr bool is_data(ReportFormat format) { return format == ReportFormat::Json; }

struct ReportOptions {
  ReportFormat format = ReportFormat::Text;
  std::optional<std::filesystem::path> junit;
  ColourChoice colour = ColourChoice::Auto;
  bool quiet = false;
  bool verbose = false;
};

/// Parses the value of --junit. Throws UsageError.
std::filesystem::path junit_path(const std::string& text);

/// Each call throws WriteError.
class Reporter {
 public:
  /// With `pins`, stdout gets only their lines. Throws UsageError if --junit would replace a user's file.
  Reporter(const ReportOptions& options, std::optional<Pins> pins);

  void add(Report report);
  /// Returns the run's exit status.
  Status finish();

 private:
  void print(const Report& report);
  void write_junit(std::ostream& out);
  std::string path_in_repository(const std::string& file);

  const ReportOptions& options_;
  std::optional<Pins> pins_;
  Tally tally_;
  /// The test cases wait in a temporary file, since the totals must come before them.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> cases_{nullptr, std::fclose};
  // The folder of the last file, since finding it in its repository takes many system calls.
  std::optional<std::filesystem::path> last_folder_;
  std::filesystem::path last_folder_in_repository_;
};

}  // namespace maze::cli
