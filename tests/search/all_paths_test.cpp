#include "maze/all_paths.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "search/common/costs.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace maze::test {
namespace {

constexpr std::size_t most_paths = 150;

void shuffle_order(Maze& maze, Random& random) {
  for (int move = 0; move < 8; move += maze.moves == MoveRule::Four ? 2 : 1) {
    maze.order.push_back(static_cast<Direction>(move));
  }
  std::ranges::shuffle(maze.order, random);
}

std::vector<Direction> moves_to_try(const Maze& maze) {
  std::vector<Direction> moves = maze.order;
  moves.push_back(Direction::Jump);
  return moves;
}

/// Tries every walk that repeats no cell, in order. Gives nothing if there are too many to try.
std::optional<std::vector<Path>> every_path(const Maze& maze) {
  std::vector<Path> found;
  std::vector<Path> waiting{{maze.start}};
  const std::vector<Direction> moves = moves_to_try(maze);
  for (std::size_t tried = 0; !waiting.empty(); ++tried) {
    if (tried > 8 * most_paths || found.size() > most_paths) return std::nullopt;
    const Path path = waiting.back();
    waiting.pop_back();
    const std::vector<Position> cells = path.cells();
    if (std::ranges::count(maze.goals, cells.back()) > 0) {
      found.push_back(path);
      continue;
    }
    for (const Direction move : std::vector(moves.rbegin(), moves.rend())) {
      const std::optional<Position> to = naive_level_step(maze, cells.back(), move);
      if (to && std::ranges::count(cells, *to) == 0) waiting.emplace_back(path).add(cells.back(), move, *to);
    }
  }
  return found;
}

template <class ForEach>
std::vector<Path> listed(const Maze& maze, ForEach for_each) {
  std::vector<Path> paths;
  const std::size_t count = for_each(maze, [&](const Path& path) {
    paths.push_back(path);
    return true;
  });
  REQUIRE(count == paths.size());
  return paths;
}

std::optional<Path> first_of(const std::vector<Path>& paths) {
  return paths.empty() ? std::nullopt : std::optional(paths.front());
}

/// Says whether the maze had several paths, and few enough to try.
bool check_against_every_path(const Maze& maze) {
  const std::optional<std::vector<Path>> all = every_path(maze);
  if (!all) return false;
  REQUIRE(listed(maze, for_each_path) == *all);
  REQUIRE(backtrack(maze) == first_of(*all));

  std::vector<Path> cheapest = *all;
  const double least = naive_level_cost(maze).value_or(0);
  std::erase_if(cheapest, [&](const Path& path) { return naive_walk(maze, path).value() > least + 1e-9; });
  REQUIRE(listed(maze, for_each_shortest_path) == cheapest);
  REQUIRE(shortest_path(maze) == first_of(cheapest));
  return all->size() > 1;
}

/// The first cheapest way to finish, by trying every list of up to `most_steps` moves in order.
std::optional<std::vector<Direction>> first_cheapest_moves(const Maze& maze, std::size_t most_steps) {
  const double least = naive_level_cost(maze).value_or(-1);
  const std::vector<Direction> order = moves_to_try(maze);
  Maze unlocked = maze;
  unlocked.rules.locks.clear();
  for (std::vector<Path> waiting{{maze.start}}; !waiting.empty();) {
    const Path path = waiting.back();
    waiting.pop_back();
    if (naive_walk(maze, path) == least) return path.moves;
    for (auto move = order.rbegin(); move != order.rend() && path.steps() < most_steps; ++move) {
      const std::optional<Position> to = naive_level_step(unlocked, path.last_cell(), *move);
      if (to) waiting.emplace_back(path).add(path.last_cell(), *move, *to);
    }
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE("all paths, the cheapest and the first of each come in any order of moves") {
  int with_several = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_maze(random, 5);
    shuffle_order(maze, random);
    with_several += check_against_every_path(maze) ? 1 : 0;
  }
  CHECK(with_several > 40);
}

TEST_CASE("all paths are right under rules, with free cells too") {
  int with_several = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector rules{Rule::Weights, Rule::Costs, Rule::Turns, Rule::Portals, Rule::OneWay, Rule::Wrap};
    std::erase_if(rules, [&](Rule /*rule*/) { return between(random, 0, 2) > 0; });
    Maze maze = random_level(random, 4, rules);
    if (seed % 3 == 0) {
      maze.rules.costs = CellCosts(maze.grid);
      std::ranges::fill(search::cost_bytes(maze.rules.costs), 0);
    }
    shuffle_order(maze, random);
    with_several += check_against_every_path(maze) ? 1 : 0;
  }
  CHECK(with_several > 60);
}

TEST_CASE("with keys and items, an order picks the first cheapest path") {
  int compared = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_level(random, 4, {seed % 2 == 0 ? Rule::Items : Rule::Keys, Rule::Portals});
    maze.moves = MoveRule::Four;
    shuffle_order(maze, random);
    const std::optional<Path> path = shortest_path(maze);
    REQUIRE((path ? naive_walk(maze, *path) : std::nullopt) == naive_level_cost(maze));
    if (!path || path->steps() > 6) continue;
    REQUIRE(path->moves == first_cheapest_moves(maze, path->steps()));
    ++compared;
  }
  CHECK(compared > 50);
}

TEST_CASE("a dead room between two paths is not wandered in") {
  std::vector<std::string_view> rows{" E#                           ", " S                            "};
  rows.resize(30, "##                            ");
  const Maze maze = sketch(rows);
  CHECK(listed(maze, for_each_path).size() == 2);
  CHECK(listed(maze, for_each_shortest_path).size() == 1);
}

TEST_CASE("a visitor ends the listing, and what cannot be listed is refused") {
  const auto stop = [](const Path& /*path*/) { return false; };
  Maze maze = sketch({"S  ", "  E"}, MoveRule::Eight);
  CHECK(for_each_path(maze, stop) == 1);
  CHECK_THROWS_AS(for_each_path(sketch_level({"S*E"}), stop), std::invalid_argument);
  maze.order = {Direction::N, Direction::E, Direction::S, Direction::W};
  CHECK_THROWS_AS(backtrack(maze), std::invalid_argument);
  CHECK_THROWS_AS(for_each_path(maze, stop), std::invalid_argument);
}

}  // namespace maze::test
