// Sends each report of `maze check` where it belongs: stdout, stderr and the JUnit file.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "check/report.hpp"
#include "cli/system/console.hpp"

namespace maze::cli {

enum class ReportFormat : std::uint8_t { Text, Json, Github };
constexpr Names<3> names_of(ReportFormat /*type*/) { return {"text", "json", "github"}; }

struct ReportOptions {
  ReportFormat format = ReportFormat::Text;
  std::optional<std::filesystem::path> junit;
  ColourChoice colour = ColourChoice::Auto;
  bool quiet = false;
  bool verbose = false;
};

/// Each call throws WriteError.
class Reporter {
 public:
  explicit Reporter(const ReportOptions& options);

  void add(const Report& report);
  void finish();

 private:
  void say_how_read(const Report& report);
  void print(const Report& report);
  void write_junit(Sink& sink);

  const ReportOptions& options_;
  Tally tally_;
  /// The test cases wait in a temporary file, since the totals must come before them.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> cases_{nullptr, std::fclose};
};

}  // namespace maze::cli
