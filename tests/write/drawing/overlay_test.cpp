#include <sstream>

#include "maze/draw.hpp"
#include "read/picture/decoders/decode.hpp"
#include "support/catch.hpp"
#include "support/painting.hpp"
#include "support/printed.hpp"
#include "write/drawing/overlay.hpp"

namespace maze::test {
namespace {

std::string image_of(DrawingFormat format, const Reading& reading) {
  const std::optional<Path> path = backtrack(reading.maze);
  std::ostringstream out;
  draw(reading, path, format, out);
  return out.str();
}

/// How many pixels of `before`'s colour the PNG has changed.
int painted_over(const Canvas& canvas, Rgb before, const std::string& png) {
  const reader::pictures::Bitmap after = reader::pictures::decode(png, [](std::size_t, std::size_t) {});
  REQUIRE(std::pair(after.rows(), after.cols()) == std::pair(canvas.rows, canvas.cols));
  int changed = 0;
  for (int row = 0; row < canvas.rows; ++row) {
    for (int col = 0; col < canvas.cols; ++col)
      changed += canvas[{row, col}] == before && after.at({row, col}).rgb() != before ? 1 : 0;
  }
  return changed;
}

}  // namespace

TEST_CASE("the library draws no path or wall that is off the grid") {
  const Reading reading = read_maze("S.E\n");
  std::ostringstream out;
  CHECK_THROWS_AS(draw(reading, Path{{}, {Direction::N}}, DrawingFormat::Text, out), std::invalid_argument);
  const std::vector<Spot> walls{{{7, 7}}};
  CHECK_THROWS_AS(draw(reading.maze, std::nullopt, DrawingFormat::Svg, out, walls), std::invalid_argument);
}

TEST_CASE("route_px is the pixels at which a path starts, turns and ends") {
  const Reading reading = read_maze(ppm_of(painted(maze_with_doors(2, 1).grid)));
  const Path path{{0, 1}, {Direction::S, Direction::E, Direction::E, Direction::S}};
  const auto json_of = [&](const Reading& read) {
    return printed_by([&](std::ostream& out) { write_json({"-"}, read, path, out); });
  };
  CHECK_THAT(json_of(reading), has(R"(,"route_px":[[21,28],[28,28],[28,43],[36,43]])"));
  CHECK_THAT(json_of(read_maze("S...\n....\n...E\n")), !has("route_px"));
}

TEST_CASE("a tidy route keeps to the middle of a corridor that the path zigzags through") {
  Maze hall{Grid(60, 11), {0, 5}, {{59, 5}}, MoveRule::Four};
  for (int cell = 0; cell < 60 * 11; ++cell) hall.grid.set_open({cell / 11, cell % 11});
  const std::vector<Position> cells = backtrack(hall).value_or(Path{}).cells();
  CHECK(writer::tidy_route(hall.grid, cells, 11) == std::vector{hall.start, hall.goals[0]});
}

TEST_CASE("the path is drawn over a picture that is no lattice, clear of its walls") {
  const Canvas canvas = painted(maze_with_doors(4, 3).grid, {3, 22}).tilted(3);
  const Reading reading = read_maze(ppm_of(canvas));
  const std::string png = image_of(DrawingFormat::Png, reading);
  CHECK(painted_over(canvas, black, png) == 0);
  CHECK(painted_over(canvas, white, png) > 300);
  CHECK_THAT(image_of(DrawingFormat::Svg, reading),
             has("href=\"data:image/png;base64,iVBORw0KGgo") && has("stroke=\"#e69f00\""));
}

TEST_CASE("a lattice is drawn afresh") {
  CHECK_THAT(image_of(DrawingFormat::Svg, read_maze(ppm_of(painted(maze_with_doors(4, 3).grid)))),
             !has("<image"));
}

}  // namespace maze::test
