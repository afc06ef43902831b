// Checks one fixture: reads it, gathers its findings, and judges those by --expect and --strict.
#include <algorithm>

#include "check/code.hpp"
#include "check/expectations.hpp"
#include "check/queries.hpp"
#include "maze/tiled.hpp"
#include "read/common/code.hpp"
#include "read/common/rule_symbols.hpp"
#include "text/names.hpp"

namespace maze::checker {
namespace {

/// Why the options make no sense for any file, if they do not.
std::optional<Finding> fault_of_options(const CheckOptions& options) {
  const RuleOptions& rules = options.read.rules;
  try {
    check_rule_options(rules);
  } catch (const InputError& error) {
    return error.finding();
  }
  const std::optional<std::string> why =
      unsound_expectation(applicable(options.wanted, options.expect),
                          {!rules.keys.empty(), !rules.collect.empty(), !rules.one_way.empty()});
  return why ? std::optional(file_finding(Code::BadOptions, *why)) : std::nullopt;
}

const Finding* first_of(const std::vector<Finding>& findings, Severity severity) {
  const auto found = std::ranges::find(findings, severity, &Finding::severity);
  return found == findings.end() ? nullptr : &*found;
}

/// A limit or a clash of options refuses good mazes too, so it shows nothing about the file.
bool is_fault_of_file(const Finding& finding) {
  constexpr std::array of_options{reader::Code::TooManyBytes, reader::Code::TooManyCells,
                                  reader::Code::BadOptions};
  return finding.severity == Severity::Error &&
         std::ranges::none_of(of_options, [&](reader::Code code) { return finding.code == name(code); });
}

/// Judges the findings of a fixture that `--expect VERDICT[:CODE]` says is bad. There are none left if it is
/// bad as expected. Otherwise there is an error, and `if_good` says what the fixture is when it has no fault.
std::vector<Finding> expect_fault(const std::vector<Finding>& findings, std::string_view verdict,
                                  const std::string& code, std::string_view if_good) {
  const Finding* const error = first_of(findings, Severity::Error);
  if (error == nullptr)
    return {file_finding(Code::Expect, formatted("--expect {}, but {}", verdict, if_good))};
  const auto is_expected = [&](const Finding& finding) {
    return code.empty() ? is_fault_of_file(finding) : finding.code == code;
  };
  if (std::ranges::any_of(findings, is_expected)) return {};
  Finding unexpected = *error;
  unexpected.code = name(Code::Expect);
  unexpected.message =
      code.empty()
          ? formatted("the options refuse this file, which only --expect {}:{} accepts: {}", verdict,
                      error->code, error->message)
          : formatted("--expect {}:{}, but the error is {}: {}", verdict, code, error->code, error->message);
  return {unexpected};
}

void fail_on_warnings(std::vector<Finding>& findings) {
  const Finding* const first = first_of(findings, Severity::Warning);
  if (first == nullptr) return;
  const auto count = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  findings.push_back({.code = name(Code::Strict),
                      .message = formatted("the file has {}, and --strict allows none",
                                           counted(static_cast<std::size_t>(count), "warning")),
                      .cell = first->cell,
                      .place = first->place});
}

void conclude(Report& report, const CheckOptions& options) {
  std::vector<Finding>& findings = report.findings;
  if (options.expect == Expect::Invalid)
    findings = expect_fault(findings, "invalid", options.invalid_code, "the file is well formed");
  if (options.strict) fail_on_warnings(findings);
  if (options.must_fail) {
    if (const Finding* const error = first_of(findings, Severity::Error); error != nullptr && report.pin)
      report.pin = {"fail:" + (options.must_fail->empty() ? error->code : *options.must_fail)};
    findings = expect_fault(findings, "fail", *options.must_fail,
                            formatted("the fixture passes as {}", verdict_name(options.expect)));
  }
  report.outcome = first_of(findings, Severity::Error) == nullptr ? Outcome::Passed : Outcome::Failed;
  if (report.outcome == Outcome::Failed) report.pin.reset();
}

/// Calls `fill(report)`, which throws InputError if the file is malformed, and then concludes.
template <class Fill>
Report report_on(const Fixture& fixture, const Fill& fill) {
  if (std::optional<Finding> fault = fault_of_options(fixture.options))
    return {{fixture.file}, Outcome::Trouble, {std::move(*fault)}};
  Report report{{fixture.file}};
  try {
    fill(report);
  } catch (const InputError& error) {
    report = {{fixture.file}, Outcome::Failed, {error.finding()}};
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    report = {{fixture.file}, Outcome::Trouble, {current_input_fault()}};
  }
  if (report.outcome != Outcome::Trouble) conclude(report, fixture.options);
  return report;
}

/// Measures the maze, and changes the verdict and the expectations to suit. It measures the cost where steps
/// differ in cost and otherwise the steps, and also whichever of them an earlier line would get wrong.
Pin measure_pin(const Reading& reading, Expect& expect, Expectations& wanted) {
  const Maze& maze = reading.maze;
  Pin pin;
  if (has_ends(reading)) expect = has_path(maze) ? Expect::Solved : Expect::NoPath;
  if (has_ends(reading) && expect == Expect::Solved) {
    const bool costs_differ =
        maze.rules.changes_costs() || (has_diagonals(maze) && maze.diagonal_cost != DiagonalCost::One);
    if (!costs_differ || wanted.shortest_steps) pin.steps = fewest_steps(maze);
    if (costs_differ || wanted.shortest_cost) pin.cost = path_cost(maze, shortest_path(maze).value());
    wanted.shortest_steps.reset();
    wanted.shortest_cost.reset();
  }
  pin.expect = verdict_name(expect);
  return pin;
}

void inspect_maze(Reading reading, const CheckOptions& options, Report& report) {
  // A file that needs no ends gets none from its openings, or each hole in its wall would pass for a door.
  if (options.expect == Expect::Valid && !options.read.ends &&
      (reading.ends == EndsRule::Openings || reading.ends == EndsRule::Escape)) {
    reading.maze.goals.clear();
    reading.ends = EndsRule::Options;
  }
  report.how_read = describe(reading);
  if (options.expect == Expect::Invalid) return;
  Expect expect = options.expect;
  Expectations wanted = options.wanted;
  if (options.pin) report.pin = options.must_fail ? Pin() : measure_pin(reading, expect, wanted);
  report.findings = reading.warnings;
  for (Finding& finding : inspect(reading, expect, wanted)) report.findings.push_back(std::move(finding));
}

}  // namespace
}  // namespace maze::checker

namespace maze {

Report check_maze(const Fixture& fixture, const std::function<Reading()>& read) {
  return checker::report_on(fixture,
                            [&](Report& report) { checker::inspect_maze(read(), fixture.options, report); });
}

Report check_scenario(const Fixture& fixture, std::string bytes, const Resources& resources) {
  return checker::report_on(fixture, [&](Report& report) {
    checker::inspect_scenario(fixture, std::move(bytes), resources, report);
  });
}

Report check_file(const Fixture& fixture, const Resources& resources) {
  const ReadOptions options = fixture.options.reading();
  const ReadContext context{.before_allocating = resources.before_allocating,
                            .open_file = files_beside(fixture.file, options.max_bytes),
                            .allows_bare_map = true};
  return checker::report_on(fixture, [&](Report& report) {
    std::string bytes = resources.load(fixture.file, options.max_bytes);
    if (is_scenario(bytes, options))
      return checker::inspect_scenario(fixture, std::move(bytes), resources, report);
    const std::optional<Record> record = pick_record(bytes, options);
    checker::inspect_maze(record ? record->read(context) : read_maze(std::move(bytes), options, context),
                          fixture.options, report);
  });
}

}  // namespace maze
