#include "write/drawing/picture.hpp"

#include <png.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>
#include <stdexcept>

#include "maze/generate.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "write/drawing/image_files.hpp"

namespace maze::writer {
namespace {

using namespace test;

struct Pixels {
  int width;
  int height;
  std::vector<Colour> colours;

  Pixels(int columns, int rows) : width(columns), height(rows), colours(index(0, rows), palette::paper) {}
  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
  }
  Colour middle(const Picture& picture, Position tile) const {
    return colours[index((picture.edge(tile.col) + picture.edge(tile.col + 1)) / 2,
                         (picture.edge(tile.row) + picture.edge(tile.row + 1)) / 2)];
  }
};

Pixels as_png(const TileBoard& board) {
  const std::string bytes = collect([&](Sink& sink) { write_png(board, sink); });
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  REQUIRE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0);
  image.format = PNG_FORMAT_RGB;
  Pixels pixels(static_cast<int>(image.width), static_cast<int>(image.height));
  REQUIRE(png_image_finish_read(&image, nullptr, pixels.colours.data(), 0, nullptr) != 0);
  return pixels;
}

/// Paints the filled rectangles, and no strokes.
Pixels as_svg(const TileBoard& board) {
  pugi::xml_document document;
  REQUIRE(document.load_string(collect([&](Sink& sink) { write_svg(board, sink); }).c_str()));
  const pugi::xml_node svg = document.child("svg");
  Pixels pixels(svg.attribute("width").as_int(), svg.attribute("height").as_int());
  for (const pugi::xml_node path : svg.child("g").children("path")) {
    const unsigned long rgb = std::stoul(path.attribute("fill").value() + 1, nullptr, 16);
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(rgb >> shift); };
    std::istringstream data(path.attribute("d").value());
    char command = 0;
    for (int x = 0, y = 0, width = 0, height = 0, back = 0;
         data >> command >> x >> y >> command >> width >> command >> height >> command >> back >> command;) {
      for (int row = y; row < y + height; ++row) {
        std::fill_n(&pixels.colours.at(pixels.index(x, row)), width, Colour{byte(16), byte(8), byte(0)});
      }
    }
  }
  return pixels;
}

}  // namespace

TEST_CASE("a PNG shows the walls, and the path or else what was reached") {
  Random random(4);
  for (int trial = 0; trial < 30; ++trial) {
    const Maze maze = random_maze(random, 7);
    const std::optional<Path> path = backtrack(maze);
    const std::vector<Position> on_path = path ? path->cells() : std::vector<Position>();
    const std::map<Position, double> reached = naive_costs(maze);
    const TileBoard board(maze, path, {});
    const Picture picture(board);
    const Pixels pixels = as_png(board);
    for (Position cell; cell.row < maze.grid.rows(); ++cell.row) {
      for (cell.col = 0; cell.col < maze.grid.cols(); ++cell.col) {
        if (cell == maze.start || std::ranges::count(maze.goals, cell) > 0) continue;
        Colour wanted = maze.grid.is_open(cell) ? palette::paper : palette::wall;
        if (std::ranges::count(on_path, cell) > 0) wanted = palette::path;
        if (!path && reached.contains(cell)) wanted = palette::reached;
        CAPTURE(trial, cell);
        CHECK(pixels.middle(picture, board.tile_of(cell)) == wanted);
      }
    }
    CHECK(std::ranges::count(pixels.colours, palette::start) > 0);
  }
}

TEST_CASE("the merged blocks of an SVG cover exactly their tiles, at large and small scales") {
  Random random(5);
  for (const int side : {1, 2, 9, 40, 130, 1300}) {
    for (const WallStyle style : {WallStyle::Blocks, WallStyle::Thin}) {
      const Maze maze = random_maze(random, std::min(side, 12), side, style);
      const TileBoard board(maze, backtrack(maze), {});
      const Picture picture(board);
      const Pixels pixels = as_svg(board);
      int wrong = 0;
      for (Position at; at.row < board.rows(); ++at.row) {
        for (at.col = 0; at.col < board.cols(); ++at.col) {
          wrong += pixels.middle(picture, at) == picture.colour_of(at) ? 0 : 1;
        }
      }
      CAPTURE(side);
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("an SVG draws a straight wall as one rectangle, lying or standing") {
  const Maze maze = sketch({"###S#", "E   #", "    #"});
  const std::string svg = collect([&](Sink& sink) { write_svg(TileBoard(maze), sink); });
  CHECK(std::ranges::count(svg.substr(svg.find("<path")), 'z') == 2);
}

TEST_CASE("a wall to remove stands out at any scale") {
  for (const std::size_t width : {5U, 5000U}) {
    const Maze maze = sketch({"S#" + std::string(width, ' ') + "E"});
    const std::vector<Spot> walls{{{0, 1}}};
    CHECK(std::ranges::count(as_png(TileBoard(maze, std::nullopt, walls)).colours, palette::to_remove) > 10);
  }
}

TEST_CASE("a small disc gets a ring, and a cross has a least size") {
  const auto strokes_of = [](std::size_t cells, Colour colour) {
    const std::vector<Spot> walls{{{0, 1}}};
    const TileBoard board(sketch({"S#" + std::string(cells - 3, ' ') + "E"}), std::nullopt, walls);
    std::vector<Stroke> strokes = Picture(board).strokes();
    std::erase_if(strokes, [&](const Stroke& stroke) { return stroke.colour != colour; });
    return strokes;
  };
  for (const Colour colour : {palette::start, palette::goal, palette::to_remove}) {
    CHECK(strokes_of(46, colour).size() == 1);
    CHECK(strokes_of(47, colour).size() == 2);
    CHECK(strokes_of(109, colour).size() == 2);
  }
  CHECK(strokes_of(109, palette::to_remove).back().width == 18);
}

TEST_CASE("a maze of ten cells fills a slide") {
  const TileBoard board(sketch({"S        E"}));
  CHECK(Picture(board).width() >= 1200);
}

TEST_CASE("walls are pale only around a path among the tiniest cells") {
  const auto wall_colour = [](int rooms, bool solved) {
    const Maze maze = generate({.rows = 2, .cols = rooms});
    const TileBoard board = solved ? TileBoard(maze, backtrack(maze), {}) : TileBoard(maze);
    return Picture(board).colour_of({0, 0});
  };
  CHECK(wall_colour(200, true) == palette::pale_wall);
  CHECK(wall_colour(199, true) == palette::wall);
  CHECK(wall_colour(200, false) == palette::wall);
}

TEST_CASE("among tiny cells a direct path is drawn bolder than its cells, and a winding one is not") {
  const auto has_line = [](const Maze& maze) {
    const TileBoard board(maze, backtrack(maze), {});
    const Picture picture(board);
    return std::ranges::count(picture.strokes(), palette::path, &Stroke::colour) > 0;
  };
  CHECK(has_line(generate({.rows = 1, .cols = 200})));
  CHECK_FALSE(has_line(generate({.rows = 200, .cols = 200})));
}

TEST_CASE("a PNG may be wider than libpng's default limit") {
  const Maze maze = sketch({"S" + std::string(1'000'000, ' ') + "E"});
  CHECK_THAT(collect([&](Sink& sink) { write_png(TileBoard(maze), sink); }), has("IEND"));
}

TEST_CASE("a failed write comes out of the PNG writer as the sink's own exception") {
  int pieces = 0;
  Sink full([&](std::string_view) {
    ++pieces;
    throw std::domain_error("full");
  });
  CHECK_THROWS_AS(write_png(TileBoard(generate({.rows = 200, .cols = 200})), full), std::domain_error);
  CHECK(pieces == 1);
}

}  // namespace maze::writer
