// Many searches between different ends in one maze, which is prepared for them once.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "maze/search.hpp"

namespace maze {

struct Query {
  Position start;
  Position goal;

  bool operator==(const Query&) const = default;
};

/// The length of a cheapest path.
struct Distance {
  std::size_t steps = 0;
  double cost = 0;

  bool operator==(const Distance&) const = default;
};

/// Any number of threads may ask at once. An answer never depends on what was asked before.
class PreparedMaze {
 public:
  /// Prepares for any number of queries. The maze's own start and goals play no part.
  explicit PreparedMaze(Maze maze);
  /// Prepares only as far as these queries would repay. Others may still be asked. The work is shared
  /// among up to `threads` threads, the caller's included, and their number changes no answer.
  PreparedMaze(Maze maze, std::span<const Query> expected, unsigned threads = 1);

  const Maze& maze() const;

  /// A cheapest path. Of several, it may be another than maze::shortest_path gives, unless the maze has an
  /// order of moves. Throws std::invalid_argument if an end is on a wall or off the grid.
  std::optional<Path> shortest_path(Query query) const;
  /// The length of that path, which is often far quicker to find than its moves.
  std::optional<Distance> distance(Query query) const;

 private:
  class Searches;
  std::shared_ptr<Searches> searches_;  // Copies share the preparation.
};

struct QueryAnswer {
  std::optional<Distance> distance = {};  ///< Empty if there is no path.
  std::optional<Path> path = {};          ///< Only if it was wanted.
};

struct QueryEffort {
  bool paths = false;
  unsigned threads = 1;  ///< The caller's among them. Their number never changes an answer.
};

/// Answers the queries on several threads, and calls `take` with each answer in turn, on the caller's thread.
/// Only a bounded number of answers wait for it.
void answer_in_order(const PreparedMaze& prepared, std::span<const Query> queries, QueryEffort effort,
                     const std::function<void(QueryAnswer)>& take);

}  // namespace maze
