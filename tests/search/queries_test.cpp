#include <atomic>
#include <cmath>
#include <new>
#include <set>
#include <stdexcept>
#include <thread>

#include "core/padded.hpp"
#include "maze/queries.hpp"
#include "search/common/states.hpp"
#include "search/common/threads.hpp"
#include "search/queries/road_map.hpp"
#include "search/tuned/tuned.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace maze::test {

using namespace search;
namespace {

/// Open ground with some rectangles of wall, each up to `size` cells across.
Maze boulders(Random& random, int rows, int cols, int count, int size) {
  Maze maze{.grid = Grid(rows, cols), .moves = MoveRule::EightNoCut, .diagonal_cost = DiagonalCost::Sqrt2};
  if (between(random, 0, 2) == 0) maze.moves = MoveRule::Four;
  if (between(random, 0, 2) == 0) maze.diagonal_cost = DiagonalCost::One;
  const auto fill = [&](Position first, int height, int width, bool open) {
    for (int row = first.row; row < std::min(rows, first.row + height); ++row) {
      for (int col = first.col; col < std::min(cols, first.col + width); ++col)
        maze.grid.set_open({row, col}, open);
    }
  };
  fill({0, 0}, rows, cols, true);
  for (; count > 0; --count) {
    fill({between(random, 0, rows - 1), between(random, 0, cols - 1)}, between(random, 1, size),
         between(random, 1, size), false);
  }
  return maze;
}

/// Opens the cells that it picks.
std::vector<Query> random_queries(Random& random, Grid& grid, std::size_t count) {
  const auto random_end = [&] {
    const Position at{between(random, 0, grid.rows() - 1), between(random, 0, grid.cols() - 1)};
    grid.set_open(at);
    return at;
  };
  std::vector<Query> queries(count);
  for (Query& query : queries) query = {random_end(), random_end()};
  return queries;
}

void require_cheapest(const Maze& maze, const std::optional<Path>& path) {
  const std::optional<Path> wanted = cheapest_by_two_queues(maze, maze.diagonal_cost);
  REQUIRE(path.has_value() == wanted.has_value());
  if (!path) return;
  REQUIRE(naive_solves(maze, *path));
  REQUIRE(path->cost(maze.diagonal_cost) == wanted->cost(maze.diagonal_cost));
}

void check_against_dijkstra(Random& random, Maze maze) {
  const std::vector<Query> queries = random_queries(random, maze.grid, 20);
  const PreparedMaze prepared(maze);
  for (const Query query : queries) {
    maze.start = query.start;
    maze.goals = {query.goal};
    CAPTURE(maze.start, maze.goals);
    const std::optional<Path> path = prepared.shortest_path(query);
    require_cheapest(maze, path);
    REQUIRE(prepared.distance(query) ==
            (path ? std::optional(Distance{path->steps(), path->cost(maze.diagonal_cost)}) : std::nullopt));
  }
}

}  // namespace

TEST_CASE("a prepared maze agrees with Dijkstra's search under every rule") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    check_against_dijkstra(random, random_maze(random, 20));
  }
}

TEST_CASE("a road map agrees with Dijkstra's search, with walls few or many and small or large") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int rows = between(random, 1, 50);
    const int cols = between(random, 1, 70);
    const int size = between(random, 1, 4);
    check_against_dijkstra(
        random, boulders(random, rows, cols, between(random, 0, rows * cols / size / size / 2), size));
  }
}

TEST_CASE("a road map sees further than a word of cells") {
  Random random(1);
  for (const int length : {62, 63, 64, 65, 66, 127, 128, 129, 900}) {
    for (int walls = 1; walls < 6; ++walls) {
      CAPTURE(length, walls);
      check_against_dijkstra(random, boulders(random, 5, length, walls, 4));
      check_against_dijkstra(random, boulders(random, length, 5, walls, 4));
    }
  }
}

TEST_CASE("landmarks in another part of the map mislead no search") {
  Random random(2);
  Maze maze = boulders(random, 60, 120, 700, 1);
  for (int row = 0; row < 60; ++row) {
    for (int col = 58; col < 64; ++col) maze.grid.set_open({row, col}, false);
  }
  REQUIRE(RoadMap(maze).hierarchy.core_size() > 0);
  for (int trial = 0; trial < 5; ++trial) check_against_dijkstra(random, maze);
}

TEST_CASE("a search nearby is right under every rule, or says that its budget ran out") {
  int undecided = 0;
  for (unsigned seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_level(random, 7);
    maze.rules.items.clear();
    maze.goals.resize(1, maze.start);
    const Level level = Level::without_ends(maze);
    if (level.lock_at(cell_at(maze.grid, maze.start)) != no_lock) continue;
    const std::optional<double> wanted = naive_level_cost(maze);
    for (const std::size_t budget : {std::size_t{6}, SIZE_MAX}) {
      const NearbyResult nearby =
          search_nearby(level, LeastCost(maze), maze.start, maze.goals.front(), budget);
      undecided += nearby.decided ? 0 : 1;
      if (!nearby.decided && budget != SIZE_MAX) continue;
      REQUIRE(nearby.path.has_value() == wanted.has_value());
      if (wanted) REQUIRE(std::abs(naive_walk(maze, *nearby.path).value() - *wanted) < 1e-9);
    }
  }
  CHECK(undecided > 50);
}

TEST_CASE("with an order of moves, a search nearby gives the path that a whole search gives") {
  using enum Direction;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_level(random, 6);
    maze.rules.items.clear();
    maze.goals.resize(1, maze.start);
    maze.order = {N, SW, W, SE, S, NE, E, NW};
    const Level level = Level::without_ends(maze);
    const LeastCost least(maze);
    if (level.lock_at(cell_at(maze.grid, maze.start)) != no_lock) continue;
    if (least.has_free_cells() && level.prices().counts_turns()) continue;
    REQUIRE(search_nearby(level, least, maze.start, maze.goals.front(), SIZE_MAX).path ==
            shortest_path(maze));
  }
}

TEST_CASE("a door stands open only for the query that starts on it") {
  const std::string wall(2000, '#');
  const std::string corridor = "S.A.E#a" + wall.substr(7);
  const PreparedMaze prepared(sketch_level({corridor, wall}));
  CHECK(prepared.distance({{0, 2}, {0, 4}}) == Distance{2, 2});
  CHECK_FALSE(prepared.distance({{0, 1}, {0, 4}}));
}

TEST_CASE("a cost tells its straight and diagonal steps apart") {
  const Metric metric({.grid = Grid(1, 1), .diagonal_cost = DiagonalCost::Sqrt2});
  for (const Cost diagonals : {0, 1, 7, 65'537, 19'999'999}) {
    const Cost cost = 20'000'000 * straight_step + diagonals * diagonal_step;
    CHECK(metric.distance(cost).steps == static_cast<std::size_t>(20'000'000 + diagonals));
  }
}

TEST_CASE("the number of threads changes no path, nor their order") {
  Random random(3);
  Maze maze = boulders(random, 150, 150, 2000, 2);
  const std::vector<Query> queries = random_queries(random, maze.grid, 300);
  for (const MoveRule moves : {MoveRule::EightNoCut, MoveRule::Eight}) {
    maze.moves = moves;
    maze.diagonal_cost = DiagonalCost::One;
    const PreparedMaze prepared(maze, queries);
    const auto paths_with = [&](unsigned threads) {
      std::vector<std::optional<Path>> paths;
      answer_in_order(prepared, queries, {true, threads},
                      [&](QueryAnswer answer) { paths.push_back(std::move(answer.path)); });
      return paths;
    };
    const auto wanted = paths_with(0);
    CHECK(wanted.size() == queries.size());
    CHECK(paths_with(4) == wanted);
  }
}

TEST_CASE("the number of threads that prepare a map changes no path") {
  Random random(4);
  Maze maze = boulders(random, 130, 130, 1700, 1);
  const RoadMap alone(maze, 1);
  const RoadMap shared(maze, 3);
  REQUIRE(shared.hierarchy.core_size() > 2000);
  RouteSearch one(alone);
  RouteSearch other(shared);
  for (int trial = 0; trial < 50; ++trial) {
    const auto any_subgoal = [&] {
      return alone.subgoals.position(static_cast<Vertex>(between(random, 0, 2000)));
    };
    const Query query{any_subgoal(), any_subgoal()};
    REQUIRE(one.path(query) == other.path(query));
  }
}

TEST_CASE("a frontier gives up each offer once, cheapest first to within its grain") {
  Random random(5);
  Frontier frontier;
  std::set<std::pair<Cost, Vertex>> waiting;
  Cost last = 0;
  for (Vertex vertex = 0; vertex < 5000 || !waiting.empty(); ++vertex) {
    if (vertex < 5000 && (waiting.empty() || between(random, 0, 2) != 0)) {
      const Cost estimate = last + (Cost{between(random, 0, 1000)} << between(random, 15, 40));
      frontier.push(estimate, vertex);
      waiting.emplace(estimate, vertex);
      continue;
    }
    const Frontier::Offer offer = frontier.pop_newest();
    REQUIRE(offer.estimate < waiting.begin()->first + Frontier::grain);
    REQUIRE(waiting.erase({offer.estimate, offer.vertex}) == 1);
    last = offer.estimate;
  }
  CHECK(frontier.empty());
}

TEST_CASE("a prepared maze needs no ends of its own, and refuses a query's end that is not open") {
  const PreparedMaze prepared({.grid = sketch({"#S E"}).grid, .moves = MoveRule::Four});
  CHECK(prepared.distance({{0, 3}, {0, 1}}) == Distance{2, 2});
  CHECK_THROWS_AS(prepared.distance({{0, 1}, {5, 0}}), std::invalid_argument);
  CHECK_THROWS_AS(prepared.shortest_path({{0, 0}, {0, 1}}), std::invalid_argument);
}

TEST_CASE("an exception on any thread reaches the one that shared the work") {
  const bool on_caller = GENERATE(false, true);
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> thrown = false;
  const auto do_job = [&](std::size_t /*job*/) {
    if ((std::this_thread::get_id() == caller) == on_caller) {
      thrown = true;
      throw std::bad_alloc();
    }
    while (!thrown) std::this_thread::yield();
  };
  CHECK_THROWS_AS(share_work(100, 3, do_job), std::bad_alloc);
}

}  // namespace maze::test
