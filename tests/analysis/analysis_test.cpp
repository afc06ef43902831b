#include "analysis/loops.hpp"
#include "analysis/reach.hpp"

#include <algorithm>
#include <set>

#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {

using namespace analysis;

namespace {

using Cells = std::vector<Position>;

/// Every path that repeats no cell and ends at the first goal it meets.
std::vector<Cells> all_paths(const Maze& maze) {
  std::vector<Cells> paths;
  for (std::vector<Cells> unfinished{{maze.start}}; !unfinished.empty();) {
    const Cells path = unfinished.back();
    unfinished.pop_back();
    if (std::ranges::count(maze.goals, path.back()) > 0) {
      paths.push_back(path);
      continue;
    }
    for (const Position next : naive_neighbours(maze, path.back())) {
      if (std::ranges::count(path, next) == 0) unfinished.emplace_back(path).push_back(next);
    }
  }
  return paths;
}

Cells open_positions(const Grid& grid) {
  Cells cells;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      if (grid.is_open({row, col})) cells.push_back({row, col});
    }
  }
  return cells;
}

/// Whether two of a cell's neighbours are joined by a way that avoids it.
bool is_on_loop(const Maze& maze, Position cell) {
  const Cells neighbours = naive_neighbours(maze, cell);
  return std::ranges::any_of(neighbours, [&](Position first) {
    std::set<Position> seen{cell, first};
    for (Cells todo{first}; !todo.empty();) {
      const Position at = todo.back();
      todo.pop_back();
      if (at != first && std::ranges::count(neighbours, at) > 0) return true;
      for (const Position next : naive_neighbours(maze, at)) {
        if (seen.insert(next).second) todo.push_back(next);
      }
    }
    return false;
  });
}

}  // namespace

TEST_CASE("the first fork is where all the paths first differ") {
  for (unsigned seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_maze(random, 5);
    if (maze.moves != MoveRule::Four && open_positions(maze.grid).size() > 10) maze.moves = MoveRule::Four;
    const std::optional<Path> path = seed % 2 == 0 ? backtrack(maze) : shortest_path(maze);
    if (!path || open_positions(maze.grid).size() > 18) continue;

    const std::vector<Cells> paths = all_paths(maze);
    const std::optional<Fork> fork = first_fork(maze, *path);
    REQUIRE(fork.has_value() == (paths.size() > 1));
    if (!fork) continue;
    std::set<Position> onward;
    for (std::size_t step = 1; onward.size() < 2; ++step) {
      onward.clear();
      for (const Cells& each : paths) onward.insert(each[step]);
      CHECK((paths[0][step - 1] == fork->cell) == (onward.size() > 1));
    }
    CHECK(fork->one_way != fork->other_way);
    CHECK(onward.contains(fork->cell + fork->one_way));
    CHECK(onward.contains(fork->cell + fork->other_way));
  }
}

TEST_CASE("a goal behind a goal makes no second path") {
  const Maze maze = sketch({"S E E"});
  CHECK(!first_fork(maze, *backtrack(maze)));
}

TEST_CASE("a squeeze is reported only where no path can do without one") {
  for (unsigned seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_maze(random, 7, 7);
    maze.moves = MoveRule::Eight;
    const std::optional<Path> path = backtrack(maze);
    if (!path) continue;
    const std::optional<Step> step = needed_squeeze(maze, *path);
    if (step) CHECK(naive_is_legal(maze, step->from, step->move));
    maze.moves = MoveRule::EightNoSqueeze;
    CHECK(step.has_value() != naive_backtrack(maze).has_value());
    if (step) CHECK(!naive_is_legal(maze, step->from, step->move));
  }
}

TEST_CASE("unreached cells and loops agree with naive searches") {
  for (unsigned seed = 0; seed < 800; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = seed % 20 == 0 ? random_maze(random, 2, 90) : random_maze(random, 6);
    const std::map<Position, double> reached = naive_costs(maze);
    const auto without_reached = [&](Cells cells) {
      std::erase_if(cells, [&](Position at) { return reached.contains(at); });
      return cells;
    };
    const Cells cells = open_positions(maze.grid);
    const Cells cut_off = without_reached(cells);
    const Unreached found = unreached(maze);
    CHECK(found.cells == cut_off.size());
    CHECK(found.first_cell == (cut_off.empty() ? std::nullopt : std::optional(cut_off.front())));
    CHECK(found.goals == without_reached(maze.goals));

    if (const std::optional<Position> loop = find_loop(maze)) {
      CHECK(is_on_loop(maze, *loop));
    } else {
      CHECK(std::ranges::none_of(cells, [&](Position at) { return is_on_loop(maze, at); }));
    }
  }
}

}  // namespace maze::test
