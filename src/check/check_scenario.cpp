// Holds each query of a Moving AI scenario to the cost that it lists.
#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "check/expectations.hpp"
#include "check/queries.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::checker {
namespace {

/// Keeps the errors of the earliest lines, and counts the rest.
class WrongQueries {
 public:
  void add(const Finding& error) {
    ++count_;
    earliest_.emplace(error.place.line, error);
    if (earliest_.size() > most_listed) earliest_.erase(std::prev(earliest_.end()));
  }

  std::vector<Finding> findings() const {
    std::vector<Finding> all;
    for (const auto& [line, error] : earliest_) all.push_back(error);
    if (count_ > most_listed)
      all.push_back(file_finding(Code::More, formatted("and {} more", count_ - most_listed), Severity::Note));
    return all;
  }

 private:
  static constexpr std::size_t most_listed = 50;  // With the wrong moves, thousands of queries are wrong.

  std::map<std::size_t, Finding> earliest_;
  std::size_t count_ = 0;
};

/// What is wrong with a query's listed cost, if anything.
std::optional<std::string> wrong_cost(const QueryLines& list, const ListedQuery& query,
                                      std::optional<Distance> found) {
  constexpr double tolerance = 0.01 + 1e-9;  // Costs are listed rounded, and 0.01 is no binary fraction.
  if (found ? std::abs(found->cost - query.cost) <= tolerance : query.cost == 0) return std::nullopt;
  if (found) return formatted("the cheapest path costs {:.8g}, not {}", found->cost, query.cost_field);
  return formatted("there is no path from {} to {}", list.cell_name(query.ends.start),
                   list.cell_name(query.ends.goal));
}

void check_costs(QueryLines list, const Fixture& scenario, const Resources& resources, Report& report) {
  // With the queries sorted by map, only one map is in memory at a time.
  const auto by_map = [](const ListedQuery& query) {
    return std::tie(query.map, query.rows, query.cols, query.line_number);
  };
  if (!std::ranges::is_sorted(list.queries, {}, by_map)) std::ranges::sort(list.queries, {}, by_map);

  WrongQueries wrong;
  auto next = list.queries.begin();
  const auto answered = [&](const QueryMap& /*map*/, std::optional<Distance> found,
                            const std::optional<Path>& /*path*/) {
    const ListedQuery& query = *next++;
    if (std::optional<std::string> message = wrong_cost(list, query, found))
      wrong.add(query.finding(query.cost_field, name(Code::QueryCost), std::move(*message)));
  };
  const auto refused = [&](const Finding& error, bool repeated) {
    ++next;
    if (error.code == name(Code::NoMap)) report.outcome = Outcome::Trouble;
    if (!repeated) wrong.add(error);
  };
  run_scenario(
      list, scenario.file, scenario.options.map,
      {.answered = answered, .refused = refused, .options = scenario.options.read, .resources = resources});
  report.findings = wrong.findings();
}

}  // namespace

void inspect_scenario(const Fixture& scenario, std::string bytes, const Resources& resources,
                      Report& report) {
  const CheckOptions& options = scenario.options;
  const std::string text = decode_text(std::move(bytes));
  QueryLines list = read_query_lines(text);
  for (const ListedQuery& query : list.queries) {
    if (!query.fault.empty()) throw InputError(list.fault_of(query));
  }
  report.how_read = "a Moving AI scenario";
  if (options.expect == Expect::Invalid) return;
  if (options.pin) report.pin = {std::string(verdict_name(options.expect))};

  // A scenario is no maze, so as little applies to it as to an invalid file.
  const std::string_view option =
      first_meaningless(applicable(options.wanted, options.expect), Expect::Invalid);
  if (!option.empty()) {
    report.outcome = Outcome::Trouble;
    report.findings = {file_finding(
        Code::BadOptions,
        formatted("{} is for a maze, and a scenario has only its costs to check; give it --no-{}", option,
                  option.substr(2)))};
  } else if (options.expect == Expect::NoPath) {
    report.findings = {
        file_finding(Code::Expect, "--expect no-path, but a scenario lists each query's own result")};
  } else if (options.expect == Expect::Solved) {
    check_costs(std::move(list), scenario, resources, report);
  }
}

}  // namespace maze::checker
