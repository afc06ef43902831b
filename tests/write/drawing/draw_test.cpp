#include "maze/draw.hpp"

#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/printed.hpp"

namespace maze::test {
namespace {

std::string drawing(const Maze& maze, const std::vector<Spot>& walls = {}, bool colour = false) {
  return printed_by([&](std::ostream& out) {
    draw(maze, backtrack(maze), colour ? DrawingFormat::ColouredText : DrawingFormat::Text, out, walls);
  });
}

/// Two rooms by two, with a wall between the top two, which are the ends.
Maze horseshoe() {
  Maze maze{.grid = Grid(2, 2, WallStyle::Thin), .goals = {{0, 1}}};
  for (const Position room : {Position{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
    maze.grid.set_open(room);
    maze.grid.set_wall(room, room.row == 0 ? Direction::N : Direction::S);
    maze.grid.set_wall(room, room.col == 0 ? Direction::W : Direction::E);
  }
  maze.grid.set_wall({0, 0}, Direction::E);
  return maze;
}

std::string without_colour(std::string text) {
  for (std::size_t at = 0; (at = text.find('\x1b', at)) != std::string::npos;) {
    text.erase(at, text.find('m', at) + 1 - at);
  }
  return text;
}

}  // namespace

TEST_CASE("a drawing shows each step as an arrow") {
  CHECK(drawing(sketch({"######", "#S# ##", "## #E#", "######"}, MoveRule::Eight)) ==
        "████████████\n"
        "██S↘██↘ ████\n"
        "████↗ ██G ██\n"
        "████████████\n");
}

TEST_CASE("with no path a drawing shows what was reached and the walls to remove, in a frame if need be") {
  CHECK(drawing(sketch({"S # E"}), {{{0, 2}}}) ==
        "┌──────────┐\n"
        "│S · XX  G │\n"
        "└──────────┘\n");
}

TEST_CASE("thin walls are drawn thin") {
  Maze maze = horseshoe();
  CHECK(drawing(maze) ==
        "┌───┬───┐\n"
        "│ S │ G │\n"
        "│ ↓ ╵ ↑ │\n"
        "│ → → ↑ │\n"
        "└───────┘\n");
  maze.grid.set_wall({0, 1}, Direction::S);
  CHECK(drawing(maze, {{{0, 1}, Direction::S}}) ==
        "┌───┬───┐\n"
        "│ S │ G │\n"
        "│   └XXX┤\n"
        "│ ·   · │\n"
        "└───────┘\n");
}

TEST_CASE("a start that is a goal shows both letters") {
  Maze maze = sketch({"S"});
  maze.goals = {maze.start};
  CHECK_THAT(drawing(maze), has("SG"));
}

TEST_CASE("colour changes no symbol") {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Maze maze = random_maze(random, 12);
    const std::string coloured = drawing(maze, {}, true);
    CHECK_THAT(coloured, has("\x1b["));
    CHECK(without_colour(coloured) == drawing(maze));
  }
}

TEST_CASE("walls are dim, and not the bright black that some themes have for a background") {
  CHECK_THAT(drawing(sketch({"S#E"}), {}, true), has("\x1b[0;2m██"));
}

}  // namespace maze::test
