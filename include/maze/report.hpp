// What a check found in one fixture, and the formats that print it. Each format escapes all that it is given.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/finding.hpp"
#include "maze/print.hpp"

namespace maze {

enum class Outcome : std::uint8_t {
  Passed,
  Failed,
  Trouble,     ///< The check itself cannot be trusted: a file is missing, say, or a conf is bad.
  Remark,      ///< A warning about a folder, which counts neither way.
  Skipped,     ///< A conf says --skip.
  NotChecked,  ///< A file in a folder that is no fixture, such as a README.
};

/// What a fixture is like today, in the terms of a conf's line.
struct Pin {
  std::string expect;  ///< The value of --expect.
  std::optional<std::size_t> steps = {};
  std::optional<double> cost = {};
};

struct Report {
  InputName input;
  Outcome outcome = Outcome::Passed;
  std::vector<Finding> findings = {};
  std::string how_read = {};  ///< For people. Empty if the file was not read.
  double seconds = 0;
  std::optional<Pin> pin = {};  ///< Under CheckOptions::pin.
};

struct Tally {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t troubled = 0;
  std::size_t skipped = 0;
  std::map<std::string, std::size_t> not_checked = {};  ///< By extension, in lower case.
  double seconds = 0;

  void add(const Report& report);
  /// Such as `18 passed, 0 failed; not checked: 2 .md`. Trouble counts as failure, so that a run that cannot
  /// be trusted never says "0 failed".
  std::string in_words() const;
};

/// Each finding with its source line.
std::string text_report(const Report& report, bool colour = false);
/// One object on one line, or nothing for a report that counts neither way.
std::string json_report(const Report& report);
/// A line that says how the file was read or why it was not, or nothing.
std::string verbose_report(const Report& report);

// CI services know a file by its path from the top of the repository, which these take as `path`.

/// A GitHub workflow command for each finding.
std::string github_report(const Report& report, std::string_view path);

/// JUnit XML comes in three parts, since its totals come first and a run's cases may not fit in memory.
std::string junit_head(const Tally& tally);
std::string junit_case(const Report& report, std::string_view path);
std::string junit_foot();
/// Whether a file that starts with these bytes is JUnit XML, and so may be replaced by a newer report.
bool is_junit_report(std::string_view head);

}  // namespace maze
