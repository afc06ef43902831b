// The lines of a list of queries, and how `solve` and `check` run them.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "check/code.hpp"
#include "maze/check.hpp"
#include "maze/query_list.hpp"

namespace maze::checker {

/// One line of a list. Its views point into the text that it was read from.
struct ListedQuery {
  std::string_view line = {};
  std::size_t line_number = 0;
  std::string_view fault = {};  ///< Why the line is malformed, if it is. The members below then mean nothing.
  std::string_view fault_field = {};

  Query ends = {};
  std::string_view start_field = {};
  std::string_view goal_field = {};

  // Only a scenario has these, and an old one has no size.
  std::string_view map = {};
  int rows = 0;
  int cols = 0;
  double cost = 0;  ///< 0 also stands for no path.
  std::string_view size_field = {};
  std::string_view cost_field = {};

  /// An error at one of its fields. It takes time only for the line, however many come before.
  Finding finding(std::string_view field, std::string code, std::string message) const;
};

struct QueryLines {
  bool is_scenario = false;
  Numbering numbering = {};
  std::vector<ListedQuery> queries = {};  ///< At least one.

  /// A cell as the list writes it, such as "x 4, y 2" in a scenario.
  std::string cell_name(Position at) const;
  /// The error of a malformed line.
  Finding fault_of(const ListedQuery& query) const;
};

/// Takes the decoded text of either kind of list. Throws InputError if it has no query.
QueryLines read_query_lines(std::string_view text, Numbering numbering = {});

/// As QueryList::run_scenario.
void run_scenario(const QueryLines& lines, const std::string& file, const std::optional<std::string>& map,
                  const QueryRun& run);

/// Holds each query of a scenario to its listed cost, and adds the findings to the report. It sets the
/// outcome only to Outcome::Trouble. Throws InputError for a malformed scenario.
void inspect_scenario(const Fixture& scenario, std::string bytes, const Resources& resources, Report& report);

}  // namespace maze::checker
