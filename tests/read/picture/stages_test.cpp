#include "read/picture/stages.hpp"
#include "read/picture/decoders/decode.hpp"
#include "support/catch.hpp"
#include "support/painting.hpp"

namespace maze::reader::pictures {
namespace {

using namespace test;

Bitmap bitmap_of(const Canvas& canvas) {
  return decode(ppm_of(canvas), [](std::size_t, std::size_t) {});
}

Mask dark_pixels(const Canvas& canvas) {
  const Bitmap bitmap = bitmap_of(canvas);
  return darker_than(find_tones(bitmap, {}).value().threshold, bitmap, {0, 0, canvas.rows, canvas.cols});
}

std::vector<Position> door_middles(const Canvas& canvas) {
  const Plan plan = plan_of(dark_pixels(canvas));
  std::vector<Position> middles;
  for (const Door& door : plan.doors()) middles.push_back(door.middle);
  return middles;
}

}  // namespace

TEST_CASE("two tones are split between them, whatever they are") {
  const Grid grid = maze_with_doors(4, 1).grid;
  const std::int64_t walls = dark_pixels(painted(grid)).count();
  for (const auto& [ink, paper] :
       {std::pair{Rgb{10, 10, 10}, Rgb{60, 60, 60}}, {{190, 190, 190}, white}, {pure_red, {255, 250, 200}}})
    CHECK(dark_pixels(painted(grid, {.ink = ink, .paper = paper})).count() == walls);
}

TEST_CASE("a flat grey is drawn, and is not taken for shade") {
  Canvas canvas = painted(maze_with_doors(6, 3).grid);
  canvas.fill({0, 0}, 60, canvas.cols, {128, 128, 128});
  canvas.fill({60, 0}, 20, canvas.cols, {205, 205, 205});
  Bitmap bitmap = bitmap_of(canvas);
  even_out_light(bitmap);
  CHECK(bitmap.at({0, 0}).brightness == 128);
  CHECK(bitmap.at({70, 0}).brightness == 205);
}

TEST_CASE("thin blended lines get a threshold at which they have no holes") {
  const Canvas canvas = painted(maze_with_doors(8, 3).grid, {1, 7, 10}).tilted(20.0 / 3);
  CHECK(find_regions(dark_pixels(canvas), Touch::Corners, 1).size() == 2);
}

TEST_CASE("a spot is a colour that is neither the walls' nor the floor's, and a word is one spot") {
  Canvas canvas = painted(maze_with_doors(6, 1).grid, {.ink = pure_blue});
  canvas.write({4, 20}, 4, pure_red);
  canvas.disc(Style().middle_of({3, 3}), 4, pure_green);
  const Spots spots = find_spots(bitmap_of(canvas), {Shade::of(0, 0, 255), {}}, dark_pixels(canvas));
  REQUIRE(spots.size() == 2);
  CHECK(spots[0].box == Box{4, 20, 11, 46});
  CHECK(colour_name(spots[0].colour) == "red");
  CHECK(spots[1].box.middle() == Style().middle_of({3, 3}));
  CHECK(colour_name(spots[1].colour) == "green");
}

TEST_CASE("colours and pixels are parsed whole or not at all") {
  CHECK(parse_colour("#F00") == Shade::of(255, 0, 0));
  CHECK(parse_colour("#ffa500") == Shade::of(255, 165, 0));
  CHECK(parse_colour("Red") == Shade::of(255, 0, 0));
  CHECK(parse_pixel("12,30px") == Position{12, 30});
  for (const char* text :
       {"", "#", "#ff00", "#ff000g", "reddish", "12px", "1,2", "1,2px3", "99999999999,1px"}) {
    CHECK_FALSE(parse_colour(text));
    CHECK_FALSE(parse_pixel(text));
  }
}

TEST_CASE("the outline leaves out specks, captions, rules and frames") {
  const Style style{.margin = 40};
  Canvas canvas = painted(maze_with_doors(6, 2).grid, style);
  const std::vector<Position> doors = door_middles(canvas);
  REQUIRE(doors == std::vector<Position>{{40, 48}, {132, 123}});
  canvas[{38, 60}] = black;
  canvas.write({29, 35}, 9, black);
  canvas.fill({138, 30}, 1, 120, black);
  CHECK(door_middles(canvas) == doors);
  for (const int far : {2, canvas.rows - 4}) {
    canvas.fill({far, 2}, 2, canvas.cols - 4, black);
    canvas.fill({2, far}, canvas.rows - 4, 2, black);
  }
  CHECK(door_middles(canvas) == doors);
  CHECK(plan_of(dark_pixels(canvas)).blocks.rows() == 13);
}

TEST_CASE("an arrow in a door neither splits nor shuts it") {
  Canvas canvas = painted(maze_with_doors(6, 2).grid);
  const std::vector<Position> doors = door_middles(canvas);
  canvas.fill({6, 27}, 22, 4, black);
  CHECK(door_middles(canvas) == doors);
}

TEST_CASE("the outline follows a hollow shape, whose inner corner is no door") {
  Grid grid = maze_with_doors(14, 5).grid;
  for (int row = 0; row <= 14; ++row) {
    for (int col = 14; col < grid.cols(); ++col) grid.set_open({row, col}, row < 14 && col > 14);
  }
  const Style style{2, 7, 10};
  const Plan plan = plan_of(dark_pixels(painted(grid, style)));
  CHECK(plan.is_outside(style.middle_of({7, 21})));
  CHECK(plan.doors().size() == 2);
}

TEST_CASE("obstacles on open ground have no outline") {
  Canvas canvas(100, 100, white);
  canvas.fill({10, 20}, 60, 8, black);
  canvas.fill({30, 50}, 60, 8, black);
  canvas.disc({20, 80}, 9, black);
  CHECK_FALSE(plan_of(dark_pixels(canvas)).outline);
}

}  // namespace maze::reader::pictures
