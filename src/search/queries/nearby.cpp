#include "search/queries/nearby.hpp"

#include <algorithm>
#include <queue>
#include <unordered_map>

#include "search/queries/metric.hpp"

namespace maze {
namespace {

/// A* from one cell to another, a cell at a time.
class SparseSearch {
 public:
  SparseSearch(const Maze& maze, Position from, Position to)
      : grid_(maze.grid), steps_(maze.grid, maze.moves), metric_(maze), from_(from), to_(to) {
    offer(from, {0, Direction::E});
  }

  bool ran_dry() const { return frontier_.empty(); }
  bool arrived() const { return !ran_dry() && frontier_.top().at == to_; }

  void advance() {
    const Offer here = frontier_.top();
    frontier_.pop();
    if (here.cost != best_.at(grid_.cell(here.at)).cost) return;  // A cheaper offer came since.
    for (const Direction move : steps_.from(grid_.cell(here.at))) {
      offer(here.at + move, {here.cost + metric_.step(move), move});
    }
  }

  Path retrace() const {
    Path path{from_};
    for (Position at = to_; at != from_; at = at + opposite(path.moves.back())) {
      path.moves.push_back(best_.at(grid_.cell(at)).entered_by);
    }
    std::ranges::reverse(path.moves);
    return path;
  }

 private:
  struct Arrival {
    Cost cost;
    Direction entered_by;
  };

  struct Offer {
    Cost estimate;
    Cost cost;
    Position at;
  };

  void offer(Position at, Arrival arrival) {
    const auto [known, is_new] = best_.try_emplace(grid_.cell(at), arrival);
    if (!is_new && known->second.cost <= arrival.cost) return;
    known->second = arrival;
    frontier_.push({arrival.cost + metric_.between(at, to_), arrival.cost, at});
  }

  const Grid& grid_;
  Steps steps_;
  Metric metric_;
  Position from_;
  Position to_;
  std::unordered_map<Cell, Arrival> best_;
  std::priority_queue<Offer, std::vector<Offer>, GoesLater> frontier_;
};

}  // namespace

// The search from the goal is there only to notice that the goal is shut in.
NearbyResult search_nearby(const Maze& maze, std::size_t budget) {
  SparseSearch forward(maze, maze.start, maze.goals.front());
  SparseSearch backward(maze, maze.goals.front(), maze.start);
  for (; budget > 0; --budget) {
    if (forward.ran_dry() || backward.ran_dry()) return {.decided = true};
    if (forward.arrived()) return {.decided = true, .path = forward.retrace()};
    forward.advance();
    if (!backward.arrived()) backward.advance();
  }
  return {};
}

}  // namespace maze
