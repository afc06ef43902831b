// These link with the core alone.
#include "maze/backtrack.hpp"

#include <array>
#include <stdexcept>
#include <string>

#include "support/catch.hpp"

namespace maze::test {
namespace {

using enum Direction;

Grid grid_of(const std::vector<std::string>& rows) {
  Grid grid(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < rows[row].size(); ++col) {
      grid.set_open({static_cast<int>(row), static_cast<int>(col)}, rows[row][col] == '0');
    }
  }
  return grid;
}

/// Rebuilds the lesson's frames, and keeps those from just before the push of one cell.
struct Snapshot : Watcher {
  using Frames = std::vector<std::array<int, 3>>;

  void push(Position cell, std::optional<Direction> entered_by) override {
    if (entered_by) frames.back()[2] = static_cast<int>(*entered_by);
    if (cell == before) kept = frames;
    frames.push_back({cell.row, cell.col, -1});
  }
  void pop(Position /*cell*/) override { frames.pop_back(); }

  Position before;
  Frames frames;
  Frames kept;
};

}  // namespace

TEST_CASE("the textbook maze gives the textbook's frames and path") {
  const Grid grid = grid_of({"1111111111", "1011101111", "1101011111", "1010000011", "1011101111",
                             "1100110001", "1011001101", "1111111111"});
  Snapshot snapshot;
  snapshot.before = {3, 7};
  const Path path = backtrack(grid, {1, 1}, {{6, 8}}, {.watcher = &snapshot}).value();
  CHECK(snapshot.kept == Snapshot::Frames{{1, 1, 1}, {2, 2, 1}, {3, 3, 0}, {3, 4, 0}, {3, 5, 0}, {3, 6, 0}});
  CHECK(path.moves == std::vector{SE, SE, E, E, E, SW, SE, E, E, S});
  CHECK(path.last_cell() == Position{6, 8});
  CHECK(path == backtrack(grid, {1, 1}, {{6, 8}}));
}

TEST_CASE("backtracking goes north, and never enters the start twice") {
  CHECK(backtrack(grid_of({"01", "01", "01"}), {2, 0}, {{0, 0}})->moves == std::vector{N, N});
  CHECK(backtrack(grid_of({"000"}), {0, 1}, {{0, 0}})->moves == std::vector{W});
}

TEST_CASE("each rule allows its own diagonal steps") {
  const auto first_move = [](const Grid& grid, MoveRule moves) {
    const auto path = backtrack(grid, {0, 0}, {{1, 1}}, {moves, {SE, E, S, SW, W, NW, N, NE}});
    return path ? std::optional(path->moves.front()) : std::nullopt;
  };
  CHECK(first_move(grid_of({"01", "10"}), MoveRule::Eight) == SE);
  CHECK(first_move(grid_of({"01", "10"}), MoveRule::EightNoSqueeze) == std::nullopt);
  CHECK(first_move(grid_of({"00", "10"}), MoveRule::EightNoSqueeze) == SE);
  CHECK(first_move(grid_of({"00", "10"}), MoveRule::EightNoCut) == E);
  CHECK(first_move(grid_of({"00", "00"}), MoveRule::EightNoCut) == SE);
  CHECK(first_move(grid_of({"00", "00"}), MoveRule::Four) == E);
}

TEST_CASE("a path may fill the whole grid") {
  CHECK(backtrack(grid_of({std::string(100'001, '0')}), {0, 0}, {{0, 100'000}})->steps() == 100'000);
}

TEST_CASE("bad ends, orders and sizes are refused") {
  Grid grid = grid_of({"010"});
  CHECK_THROWS_AS(backtrack(grid, {0, 0}, {{0, 1}}), std::invalid_argument);
  CHECK_THROWS_AS(backtrack(grid, {-1, 0}, {{0, 2}}), std::invalid_argument);
  CHECK_THROWS_AS(backtrack(grid, {0, 0}, {{0, 2}}, {MoveRule::Eight, {N, E, S, W}}), std::invalid_argument);
  CHECK_THROWS_AS(Grid(0, 1), std::length_error);
  CHECK_THROWS_AS(Grid(50'000, 50'000), std::length_error);
  CHECK_THROWS_AS(grid.set_open({1, 0}), std::out_of_range);
  CHECK_THROWS_AS(grid.set_wall({0, 0}, E), std::out_of_range);
}

}  // namespace maze::test
