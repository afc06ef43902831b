// Lists of queries: a Moving AI .scen file, and the plain list that --queries takes.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "maze/finding.hpp"
#include "maze/queries.hpp"
#include "maze/read.hpp"

namespace maze {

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

struct QueryList {
  bool is_scenario = false;
  std::vector<ListedQuery> queries = {};  ///< At least one.
};

/// Whether bytes start as a scenario does, with its version or without, in any encoding that we read.
bool starts_as_scenario(std::string_view bytes);

inline bool is_scenario(std::string_view bytes, const ReadOptions& options) {
  return options.layout.value_or(Layout::MovingAi) == Layout::MovingAi && starts_as_scenario(bytes);
}

/// Takes the decoded text of either kind of list. Throws InputError if it has no query.
QueryList read_query_list(std::string_view text);

/// A grid of blocks at another size, as a scenario asks for it: each cell is the one that lies as far across
/// and down the original, rounded down.
Grid scaled(const Grid& grid, int rows, int cols);

}  // namespace maze
