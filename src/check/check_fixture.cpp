#include "check/check_fixture.hpp"

#include <algorithm>

#include "check/level_expectations.hpp"
#include "check/queries/queries.hpp"
#include "check/queries/scenario.hpp"
#include "maze/print.hpp"
#include "read/read.hpp"
#include "text/names.hpp"

namespace maze {
namespace {

Finding unexpectedly_well_formed() {
  return {.code = "expect", .message = "the file is well formed, but --expect invalid says that it is not"};
}

/// Throws InputError if the scenario is malformed.
Report check_scenario(const Fixture& fixture, std::string bytes, const Resources& resources) {
  Report report = check_queries(fixture, std::move(bytes), resources);
  report.how_read = "a Moving AI scenario";
  return report;
}

Report check_grid(const Fixture& fixture, const Reading& reading) {
  const CheckOptions& options = fixture.options;
  Report report{.file = fixture.file, .how_read = describe(reading)};
  if (options.expect.verdict == Verdict::Invalid) return report;
  Expectations wanted = options.wanted;
  wanted.solvable = options.expect.verdict == Verdict::Solved;
  std::vector<Finding> unmet = check(reading, wanted);
  report.findings = reading.warnings;
  report.findings.insert(report.findings.end(), unmet.begin(), unmet.end());
  return report;
}

/// A limit or a clash of options refuses good mazes too, so it does not show that the file is malformed.
bool is_fault_of_file(const Finding& error) {
  return !error.code.starts_with("too-many-") && error.code != "bad-options";
}

std::vector<Finding> judge_malformed(const Finding& error, const ExpectedVerdict& expect) {
  if (expect.verdict != Verdict::Invalid) return {error};
  if (expect.code.empty() ? is_fault_of_file(error) : expect.code == error.code) return {};
  Finding finding = error;
  finding.code = "expect";
  finding.message =
      expect.code.empty()
          ? formatted("the options refuse this file, which only --expect invalid:{} accepts: {}", error.code,
                      error.message)
          : formatted("the file is invalid:{}, not invalid:{}: {}", error.code, expect.code, error.message);
  return {finding};
}

void fail_on_warnings(std::vector<Finding>& findings) {
  const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  if (warnings == 0) return;
  const Finding& first = *std::ranges::find(findings, Severity::Warning, &Finding::severity);
  findings.push_back({.code = "strict",
                      .message = formatted("the file has {}, and --strict allows none",
                                           counted(static_cast<std::size_t>(warnings), "warning")),
                      .cell = first.cell,
                      .place = first.place});
}

Report concluded(Report report, const CheckOptions& options) {
  if (options.strict) fail_on_warnings(report.findings);
  report.outcome = outcome_of(report.findings);
  return report;
}

/// The report for the exception being handled.
Report report_on_failure(const Fixture& fixture) {
  try {
    throw;
  } catch (const InputError& error) {
    return concluded(
        {.file = fixture.file, .findings = judge_malformed(error.finding(), fixture.options.expect)},
        fixture.options);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    return {fixture.file, Outcome::Trouble, {current_input_fault()}};
  }
}

template <class Check>
Report report_on(const Fixture& fixture, const Check& check) {
  try {
    Report report = check();
    if (report.outcome == Outcome::Trouble) return report;
    if (fixture.options.expect.verdict == Verdict::Invalid) report.findings = {unexpectedly_well_formed()};
    return concluded(std::move(report), fixture.options);
  } catch (...) {
    return report_on_failure(fixture);
  }
}

}  // namespace

std::vector<Report> check_fixture(const Fixture& fixture, const Resources& resources) {
  if (const std::optional<Finding> error = unsound_expectation(fixture.options))
    return {{fixture.file, Outcome::Trouble, {*error}}};
  const ReadOptions& options = fixture.options.read;
  try {
    std::string bytes = resources.load(fixture.file);
    if (is_scenario(bytes, options))
      return {report_on(fixture, [&] { return check_scenario(fixture, std::move(bytes), resources); })};
    const MazeFile grids(std::move(bytes), options,
                         {.before_allocating = resources.before_allocating, .allows_bare_map = true});
    std::vector<Report> reports;
    for (std::size_t index = 0; index < grids.size(); ++index) {
      reports.push_back(report_on(fixture, [&] { return check_grid(fixture, grids.read(index)); }));
      reports.back().grid = name_of_grid(fixture.file, index, options).grid;
    }
    return reports;
  } catch (...) {
    return {report_on_failure(fixture)};
  }
}

}  // namespace maze
