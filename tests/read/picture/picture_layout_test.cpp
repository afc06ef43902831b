#include <random>

#include "maze/draw.hpp"
#include "maze/generate.hpp"
#include "read/picture/picture_map.hpp"
#include "support/catch.hpp"
#include "support/painting.hpp"
#include "support/printed.hpp"
#include "support/reading.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

Position pixel_of(const Reading& reading, Position cell) {
  return reader::pictures::PictureMap::of(reading)->blocks.middle_of(cell);
}

std::vector<Position> end_cells(const Canvas& canvas, const ReadOptions& options = {}) {
  const Maze maze = read_maze(ppm_of(canvas), options).maze;
  return {maze.start, maze.goals.at(0)};
}

/// A closed maze of 5 by 5 rooms, with a dot in the first room and one in the last.
Canvas dotted(Rgb first, Rgb last, const Style& style = {}) {
  Canvas canvas = painted(generate({.rows = 5, .cols = 5, .seed = 4}).grid, style);
  canvas.disc(style.middle_of({1, 1}), 4, first);
  canvas.disc(style.middle_of({9, 9}), 4, last);
  return canvas;
}

Canvas rings(bool walled_off) {
  Canvas canvas(121, 121, white);
  for (const int radius : {55, 40, 25}) {
    canvas.disc({60, 60}, radius, black);
    canvas.disc({60, 60}, radius - 2, white);
  }
  canvas.fill({2, 55}, 8, 11, white);
  if (!walled_off) canvas.fill({95, 55}, 8, 11, white);
  canvas.fill({55, 80}, 11, 8, white);
  return canvas;
}

}  // namespace

TEST_CASE("scale, margin, tones, specks, a caption, a tilt and JPEG noise change neither verdict") {
  constexpr std::array<std::pair<Rgb, Rgb>, 4> tones{{{black, white},
                                                      {{20, 20, 20}, {110, 110, 110}},
                                                      {{150, 150, 150}, {250, 250, 250}},
                                                      {{20, 40, 160}, {255, 245, 210}}}};
  for (unsigned seed = 0; seed < 32; ++seed) {
    std::mt19937 random(seed);
    const auto from = [&](int least, int most) {
      return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
    };
    const bool walled_off = seed % 2 == 1;
    const auto [ink, paper] = tones.at(random() % tones.size());
    const Style style{from(2, 4), from(6, 12), from(17, 24), ink, paper};
    Canvas canvas = painted(maze_with_doors(from(3, 6), seed, walled_off).grid, style);
    for (int specks = from(0, 6); specks > 0; --specks)
      canvas.fill({canvas.rows - from(3, style.margin - 3), from(1, canvas.cols - 3)}, 2, 2, ink);
    if (from(0, 1) == 1) canvas.write({from(3, style.margin - 11), from(5, 20)}, 5, ink);
    if (from(0, 1) == 1) canvas = canvas.tilted(from(-50, 50) / 10.0);
    CAPTURE(seed);
    CHECK(picture_verdict(from(0, 1) == 1 ? jpeg_of(canvas, {from(50, 90)}) : ppm_of(canvas)) ==
          (walled_off ? "no-path" : "solved"));
  }
}

TEST_CASE("obstacles on open ground get no outline that changes the verdict") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    std::mt19937 random(seed);
    constexpr int side = 15;
    Maze maze{Grid(side, side), {4, 2}, {{9, 12}}, MoveRule::Four};
    for (int cell = 0; cell < side * side; ++cell)
      maze.grid.set_open({cell / side, cell % side}, random() % 10 > seed % 4);
    const int block = seed % 3 == 0 ? 6 : 1;
    const Style style{block, block, 0};
    for (const Position end : {maze.start, maze.goals[0]}) maze.grid.set_open(end);
    Canvas canvas = painted(maze.grid, style);
    for (const auto& [end, colour] : {std::pair{maze.start, pure_green}, {maze.goals[0], pure_red}})
      canvas.fill({style.edge(end.row), style.edge(end.col)}, block, block, colour);
    CAPTURE(seed);
    CHECK(picture_verdict(ppm_of(canvas)) == (fewest_steps(maze) ? "solved" : "no-path"));
  }
}

TEST_CASE("a caption does not keep a lattice from reading as its blocks") {
  const Maze maze = maze_with_doors(5, 7);
  Canvas canvas = painted(maze.grid);
  canvas.write({5, 30}, 6, black);
  CHECK(outcome(ppm_of(canvas)) == sketch_of(maze));
}

TEST_CASE("green is the start and red the goal, and other colours are a guess") {
  const std::vector<Position> backwards{{9, 9}, {1, 1}};
  CHECK(end_cells(dotted(pure_red, pure_green)) == backwards);
  CHECK(picture_verdict(jpeg_of(dotted(pure_red, pure_green), {.quality = 40})) == "solved");

  const Canvas others = dotted(pure_blue, {255, 165, 0});
  CHECK(picture_verdict(ppm_of(others)) == "no-ends");
  const Reading guessed = read_maze(ppm_of(others), {.guess = true});
  CHECK(guessed.maze.start == Position{1, 1});
  REQUIRE(guessed.warnings.size() == 1);
  CHECK(joined(guessed.warnings[0].options, " ") == "--start 28,28px --goal 88,88px");
  CHECK(picture_verdict(ppm_of(others), {.start = "28,28px", .goals = {"88,88px"}}) == "solved");
  CHECK(end_cells(others, {.start = "#ffa500", .goals = {"blue"}}) == backwards);
  CHECK(end_cells(others, {.start = "orange"}) == backwards);
  CHECK(picture_verdict(ppm_of(others), {.start = "green"}) == "no-ends");
  CHECK(picture_verdict(ppm_of(others), {.start = "S"}) == "no-ends");
}

TEST_CASE("a ring drawn round a dot does not shut it in") {
  const Style style{.corridor = 24};
  Canvas canvas = dotted(pure_green, pure_red, style);
  canvas.disc(style.middle_of({1, 1}), 8, black);
  canvas.disc(style.middle_of({1, 1}), 6, pure_green);
  CHECK(picture_verdict(ppm_of(canvas)) == "solved");
}

TEST_CASE("coloured words at the doors say which is the start") {
  const Maze maze = maze_with_doors(5, 2);
  Canvas canvas = painted(maze.grid);
  canvas.write({8, 18}, 3, pure_red);
  canvas.write({102, 78}, 3, pure_green);
  CHECK(end_cells(canvas) == std::vector{maze.goals[0], maze.start});
}

TEST_CASE("a pixel counts from the picture's corner, and one in the margin stands for the nearest door") {
  const Maze maze = maze_with_doors(5, 2);
  const Canvas canvas = painted(maze.grid);
  CHECK(end_cells(canvas, {.start = "43,58px", .goals = {"110,100px"}}) ==
        std::vector{Position{3, 5}, maze.goals[0]});
  CHECK(end_cells(canvas, {.start = "110,100px"}) == std::vector{maze.goals[0], maze.start});
  CHECK(picture_verdict(ppm_of(canvas), {.start = "20,20px"}) == "end-on-wall");
  CHECK(picture_verdict(ppm_of(canvas), {.start = "118,0px"}) == "end-off-grid");
}

TEST_CASE("a round maze with one opening asks for the other end") {
  CHECK(picture_verdict(ppm_of(rings(false))) == "no-ends");
  CHECK(picture_verdict(ppm_of(rings(true)), {.goals = {"60,60px"}}) == "no-path");
  const Reading reading = read_maze(ppm_of(rings(false)), {.goals = {"60,60px"}});
  CHECK(fewest_steps(reading.maze));
  CHECK(reader::pictures::squared_distance(pixel_of(reading, reading.maze.start), {5, 60}) <= 2);

  Canvas marked = rings(false);
  marked.disc({60, 60}, 5, pure_red);
  CHECK(end_cells(marked) == std::vector<Position>{reading.maze.start, {60, 60}});
}

TEST_CASE("ends outside the outer wall and at no door are an error") {
  const Style style{.margin = 70};
  const Canvas open = painted(maze_with_doors(5, 2, true).grid, style);
  const ReadOptions far{.start = "140,2px", .goals = {"70,215px"}};
  CHECK(picture_verdict(ppm_of(open), far) == "end-off-grid");
  CHECK(picture_verdict(ppm_of(open), {.start = far.start, .goals = far.goals, .pixels = true}) == "solved");
  CHECK(picture_verdict(ppm_of(rings(false)), {.start = Position{120, 0}, .goals = {Position{60, 60}}}) ==
        "end-off-grid");

  Canvas marked = open;
  marked.disc({140, 6}, 4, pure_green);
  marked.disc({70, 210}, 4, pure_red);
  CHECK(picture_verdict(ppm_of(marked)) == "end-off-grid");
}

TEST_CASE("a cell beside a door is joined to it, and opens no way round") {
  for (const bool walled_off : {false, true}) {
    CHECK(
        picture_verdict(ppm_of(rings(walled_off)), {.start = Position{1, 60}, .goals = {Position{60, 60}}}) ==
        (walled_off ? "no-path" : "solved"));
  }
}

TEST_CASE("an outer wall that two doors set apart is kept, however short it is") {
  for (const int cols : {4, 12}) {
    Grid grid = generate({.rows = 4, .cols = cols, .seed = 3}).grid;
    for (int row = 0; row < grid.rows(); ++row) grid.set_open({row, grid.cols() - 2});
    for (int row = 0; row < grid.rows(); ++row) grid.set_open({row, grid.cols() - 3}, row == 3);
    Canvas canvas = painted(grid);
    canvas.write({5, 30}, 3, black);
    CHECK(picture_verdict(ppm_of(canvas)) == "solved");
    CHECK(read_maze(ppm_of(canvas)).maze.grid.cols() == grid.cols());
  }
}

TEST_CASE("light walls on a dark floor are a guess, or are read when asked") {
  const Style negative{.ink = white, .paper = black};
  const Maze maze = maze_with_doors(5, 3);
  const std::string file = ppm_of(painted(maze.grid, negative));
  CHECK(outcome(file, {.guess = true}) == sketch_of(maze) + " guessed-symbols 0:0");
  CHECK(picture_verdict(file) == "ambiguous");
  CHECK(outcome(file, {.wall = {"light"}}) == sketch_of(maze));
  CHECK(picture_verdict(ppm_of(dotted(pure_green, pure_red, negative)), {.guess = true}) ==
        "solved guessed-symbols");
}

TEST_CASE("dots on a dark floor are not sealed in it, however thick the light walls are") {
  for (const int wall : {6, 12}) {
    const Style negative{.wall = wall, .corridor = 12, .margin = 0, .ink = white, .paper = black};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      CAPTURE(wall, seed);
      Grid grid = generate({.rows = 6, .cols = 6, .seed = seed}).grid;
      for (const Position door : {Position{0, 1}, Position{12, 11}}) grid.set_open(door);
      Canvas canvas = painted(grid, negative);
      canvas.disc(negative.middle_of({1, 1}), 3, pure_green);
      canvas.disc(negative.middle_of({11, 11}), 3, pure_red);
      CHECK(picture_verdict(ppm_of(canvas), {.guess = true}) == "solved guessed-symbols");
    }
  }
}

TEST_CASE("light blocks along the edge are the outer wall, though the dark floor seems to have two doors") {
  const Style negative{.wall = 1, .corridor = 1, .margin = 0, .ink = white, .paper = black};
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const std::string file = ppm_of(painted(maze_with_doors(7, seed).grid, negative));
    CHECK(picture_verdict(file, {.guess = true}) == "solved guessed-symbols");
  }
}

TEST_CASE("light walls that are thicker than the corridors are not taken for the floor") {
  const Style negative{.wall = 4, .corridor = 2, .margin = 0, .ink = white, .paper = black};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const std::string file = ppm_of(painted(maze_with_doors(8, seed).grid, negative));
    CHECK(picture_verdict(file, {.guess = true}) != "no-path");
    CHECK(picture_verdict(file, {.wall = {"light"}}) == "solved");
  }
}

TEST_CASE("the two marks of a picture with no walls are not taken for walls") {
  Canvas canvas(1, 3, white);
  canvas[{0, 0}] = reader::pictures::own_start_rgb;
  canvas[{0, 2}] = reader::pictures::own_goal_rgb;
  CHECK(outcome(ppm_of(canvas)) == "S.E");
}

TEST_CASE("a generated maze's own picture reads back with its ends") {
  for (const int rooms : {2, 70}) {
    Maze maze = generate({.rows = 2, .cols = rooms, .seed = 1});
    std::swap(maze.start, maze.goals[0]);
    CHECK(outcome(printed_by([&](std::ostream& out) { draw(maze, DrawingFormat::Png, out); })) ==
          sketch_of(maze));
  }
}

}  // namespace maze::test
