#include "maze/generate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "core/move_set.hpp"
#include "core/padded.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {

using core::MoveSet;

namespace {

/// For each room in reading order, a bit for each direction that it has a door in.
std::vector<MoveSet> doors_of(const Maze& maze) {
  const int stride = maze.grid.has_thin_walls() ? 1 : 2;
  std::vector<MoveSet> doors;
  for (int row = stride - 1; row < maze.grid.rows(); row += stride) {
    for (int col = stride - 1; col < maze.grid.cols(); col += stride) {
      doors.emplace_back();
      for (const Direction side : MoveSet::straight()) {
        if (naive_is_legal(maze, {row, col}, side)) doors.back() = doors.back() | MoveSet::of(side);
      }
    }
  }
  return doors;
}

int dead_ends(const Maze& maze) {
  int count = 0;
  for (const MoveSet doors : doors_of(maze)) count += doors.size() == 1 ? 1 : 0;
  return count;
}

GenerateOptions random_options(Random& random, int least, int most) {
  return {.rows = between(random, least, most),
          .cols = between(random, least, most),
          .seed = random(),
          .algorithm = static_cast<Generator>(between(random, 0, 1))};
}

}  // namespace

TEST_CASE("a generated maze is a spanning tree of its rooms, in either style of wall") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    GenerateOptions options = random_options(random, 1, 9);
    CAPTURE(options.rows, options.cols, options.seed);
    const auto rooms = static_cast<std::size_t>(options.rows) * static_cast<std::size_t>(options.cols);
    const Maze blocks = generate(options);
    CHECK(open_cells(blocks.grid).size() == 2 * rooms - 1);
    CHECK(naive_costs(blocks).size() == 2 * rooms - 1);
    CHECK(blocks.start == Position{1, 1});
    CHECK(blocks.goals == std::vector<Position>{{2 * options.rows - 1, 2 * options.cols - 1}});
    options.walls = WallStyle::Thin;
    CHECK((doors_of(generate(options)) == doors_of(blocks)));
  }
}

TEST_CASE("Wilson's algorithm gives each of the 192 trees on 3x3 rooms equally often") {
  constexpr int trees = 192;
  constexpr int expected = 100;
  std::map<std::vector<std::uint64_t>, int> counts;
  for (std::uint64_t seed = 0; seed < std::uint64_t{trees} * expected; ++seed) {
    const Maze maze = generate({.rows = 3, .cols = 3, .seed = seed, .algorithm = Generator::Wilson});
    const auto words = open_cells(maze.grid).words();
    ++counts[{words.begin(), words.end()}];
  }
  REQUIRE(counts.size() == trees);
  double chi_squared = 0;
  for (const auto& [tree, count] : counts) chi_squared += std::pow(count - expected, 2) / expected;
  // With 191 degrees of freedom, an even draw passes this 999 times in 1000. The seeds are fixed.
  CHECK(chi_squared < 257);
}

TEST_CASE("braiding opens the share of dead ends asked for, and closes nothing") {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    GenerateOptions options = random_options(random, 2, 15);
    const Maze perfect = generate(options);
    options.braid = between(random, 0, 4) / 4.0;
    CAPTURE(options.rows, options.cols, options.seed, options.braid);
    const Maze braided = generate(options);
    const auto extra =
        dead_ends(perfect) - dead_ends(braided) - std::lround(options.braid * dead_ends(perfect));
    CHECK((extra == 0 || extra == 1));
    const std::vector<MoveSet> before = doors_of(perfect);
    CHECK(
        std::ranges::equal(before, doors_of(braided), [](MoveSet a, MoveSet b) { return (a - b).empty(); }));
  }
}

TEST_CASE("braiding rounds a half up, even one that floating point puts just below") {
  GenerateOptions options{.rows = 20, .cols = 22, .seed = 14};
  REQUIRE(dead_ends(generate(options)) == 45);
  options.braid = 0.7;
  CHECK(dead_ends(generate(options)) == 45 - 32);
}

// A walk among the rooms would take hours here.
TEST_CASE("Wilson's algorithm makes a long strip at once") {
  constexpr int length = 500'000;
  for (const auto& [rows, cols] : {std::pair{2, length}, {length, 2}}) {
    const Maze maze = generate({.rows = rows, .cols = cols, .algorithm = Generator::Wilson});
    CHECK(open_cells(maze.grid).size() == 4 * length - 1);
  }
}

TEST_CASE("a long corridor is made at once, and braiding leaves its ends alone") {
  const Maze maze = generate({.rows = 1, .cols = 300'000, .algorithm = Generator::Wilson, .braid = 1});
  CHECK(open_cells(maze.grid).size() == 599'999);
}

TEST_CASE("generate refuses impossible options") {
  constexpr int most = std::numeric_limits<int>::max();
  CHECK_THROWS_AS(generate({.rows = 0}), std::length_error);
  CHECK_THROWS_WITH(generate({.rows = 0}), has("at least one row"));
  CHECK_THROWS_WITH(generate({.rows = most}), has("is over 2000000000 cells"));
  CHECK_THROWS_AS(generate({.cols = -1}), std::length_error);
  CHECK_THROWS_AS(generate({.rows = most, .cols = most}), std::length_error);
  CHECK_THROWS_AS(generate({.rows = 30'000, .cols = 30'000}), std::length_error);
  for (const double braid : {-0.1, 1.1, std::nan("")}) {
    CHECK_THROWS_AS(generate({.braid = braid}), std::invalid_argument);
  }
}

}  // namespace maze::test
