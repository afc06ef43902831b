// Results and drawings of mazes with rules.
#include "maze/draw.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/printed.hpp"
#include "write/drawing/picture.hpp"

namespace maze::writer {
namespace {

using namespace test;

std::string level_drawing(const Maze& maze) {
  return printed_by([&](std::ostream& out) { draw(maze, shortest_path(maze), DrawingFormat::Text, out); });
}

Maze wrapping_level() {
  Maze maze = sketch_level({"#######", "SO#O.##", "####.##", "E###..."});
  maze.rules.wrap = true;
  return maze;
}

TEST_CASE("each notation follows a path through jumps and wraps") {
  const Path path = shortest_path(wrapping_level()).value();
  CHECK(printed_as(PathFormat::Path, path) ==
        "1 0 E\n1 1 jump\n1 3 E\n1 4 S\n2 4 S\n3 4 E\n3 5 E\n3 6 E\n3 0 -\n");
  CHECK(printed_as(PathFormat::Stack, path) ==
        "3 0 -1\n3 6 0\n3 5 0\n3 4 0\n2 4 2\n1 4 2\n1 3 0\n1 1 8\n1 0 0\n");
  CHECK(printed_as(PathFormat::Directions, path) == "E jump E S S E E E\n");
  CHECK_THAT(printed_by([&](std::ostream& out) { write_json({"-"}, Reading{wrapping_level()}, path, out); }),
             has("[[1,0],[1,1],[1,3],[1,4],[2,4],[3,4],[3,5],[3,6],[3,0]]"));
}

TEST_CASE("a drawing shows the rules, both ways along a corridor, and the order of the errands") {
  CHECK(level_drawing(sketch_level({"###########", "#a.S5AO#O*#", "###7B^###E#", "###########"})) ==
        "██████████████████████\n"
        "██a→↔ S←→5A→①↷██①→*↓██\n"
        "██████7 B▒⇑ ██████G ██\n"
        "██████████████████████\n"
        "Step 2: a at 1,1\n"
        "Step 9: * at 1,9\n");
}

TEST_CASE("costs that no digit holds are drawn to a scale") {
  Maze maze = sketch_level({"######", "#S.E##", "#111##", "######"});
  maze.rules.costs.set({2, 1}, 0.5);
  maze.rules.costs.set({2, 2}, 20);
  maze.rules.costs.set({2, 3}, 100);
  CHECK(level_drawing(maze).ends_with(
      "██0 3 9 ████\n████████████\nCosts: blank is 1, 0 is less, and 2 to 9 rise evenly to 100.\n"));
}

TEST_CASE("a picture's path breaks at each leap, and stays inside the picture") {
  const Maze maze = wrapping_level();
  const TileBoard board(maze, shortest_path(maze), {});
  const Picture picture(board);
  const auto is_line = [](const Stroke& stroke) {
    return stroke.colour == palette::path && stroke.points.front().x != stroke.points.back().x;
  };
  CHECK(std::ranges::count_if(picture.strokes(), is_line) == 3);

  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze level = random_level(random, 6);
    const TileBoard any_board(level, backtrack(level), {});
    const Picture any(any_board);
    const auto is_inside = [&](Point at) {
      return at.x >= 0 && at.x < any.width() && at.y >= 0 && at.y < any.height();
    };
    REQUIRE(std::ranges::all_of(any.strokes(), [&](const Stroke& stroke) {
      return stroke.points.size() > 1 && std::ranges::all_of(stroke.points, is_inside);
    }));
  }
}

}  // namespace
}  // namespace maze::writer
