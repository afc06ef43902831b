// Runs a list of queries, for `check` to judge and for `solve` to print.
#pragma once

#include <functional>

#include "check/queries/query_maps.hpp"
#include "check/queries/scenario.hpp"
#include "maze/queries.hpp"

namespace maze {

/// Why a query cannot be asked.
struct QueryFault {
  std::string_view field;
  std::string code;
  std::string message;
  bool repeated = false;  ///< Whether it is a fault of the map, which an earlier query already had.
};

/// Each query gets one call of `answered` or of `refused`, in the order of the list.
struct QueryRun {
  /// Gives the map of that name. If it throws InputError, that refuses the map's queries.
  std::function<NamedMap(std::string_view name)> read_map;
  /// The map is at the query's size, and has its ends.
  std::function<void(const ListedQuery&, const NamedMap&, QueryAnswer)> answered = {};
  std::function<void(const ListedQuery&, const QueryFault&)> refused = {};

  bool one_map = false;  ///< Whether `read_map` gives the same, whatever the name.
  QueryEffort effort = {};
  std::size_t max_cells = Grid::max_cells;                  ///< For a scaled map.
  std::function<void(std::size_t)> before_allocating = {};  ///< As in ReadContext.
};

/// A map is read and prepared at its first query, and dropped after its last.
void run_queries(const QueryList& list, const QueryRun& run);

/// A position as a scenario writes it, such as "x 4, y 2".
std::string as_x_and_y(Position at);

}  // namespace maze
