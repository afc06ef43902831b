#include <random>

#include "support/catch.hpp"
#include "support/painting.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

constexpr Rgb unknown_grey{205, 205, 205};

/// Two rooms in an unknown land, with a patch in the doorway between them.
Canvas two_rooms(int side, Rgb doorway, bool has_long_way) {
  Canvas canvas(side, side, unknown_grey);
  canvas.fill({5, 5}, 50, 50, black);
  canvas.fill({6, 6}, 48, 48, white);
  canvas.fill({5, 30}, has_long_way ? 45 : 50, 1, black);
  canvas.fill({10, 30}, 2, 1, doorway);
  return canvas;
}

ReadOptions across() { return {.start = "10,10px", .goals = {"10,50px"}}; }

/// What `solve` makes of it: the steps, "no-path", or the options on offer.
std::string solved(const std::string& file, const ReadOptions& options, bool shortest) {
  try {
    const auto steps = fewest_steps(MazeFile(file, options).read_to_solve(0, {.shortest = shortest}).maze);
    return steps ? std::to_string(*steps) : "no-path";
  } catch (const InputError& error) {
    std::string offers = error.finding().code;
    for (const Offer& offer : error.finding().readings) offers += " | " + joined(offer.options, " ");
    return offers;
  }
}

}  // namespace

TEST_CASE("an occupancy map's grey gives rivals, however much of the map it is") {
  for (const int side : {60, 400}) {
    CAPTURE(side);
    const std::string parted = ppm_of(two_rooms(side, unknown_grey, false));
    CHECK(solved(parted, across(), false) == "mid-tones | --threshold 90 | --threshold 40");
    ReadOptions told = across();
    told.threshold = 90;
    CHECK(picture_verdict(parted, told) == "no-path");
    told.threshold = 40;
    CHECK(picture_verdict(parted, told) == "solved");

    const std::string round = ppm_of(two_rooms(side, unknown_grey, true));
    CHECK(solved(round, across(), false) == "120");
    CHECK(solved(round, across(), true).starts_with("mid-tones"));
    CHECK(picture_verdict(round, across()) == "mid-tones");
  }
}

TEST_CASE("pale walls inside a black outer wall are not walked through") {
  for (const Rgb pale : {Rgb{128, 128, 128}, {211, 211, 211}, {240, 240, 240}}) {
    const Grid grid = maze_with_doors(6, 3, true).grid;
    const Style style{.ink = pale};
    Canvas canvas = painted(grid, style);
    for (Position at; at.row < canvas.rows; ++at.row) {
      for (at.col = 0; at.col < canvas.cols; ++at.col) {
        const bool is_inner =
            std::min(at.row, at.col) >= style.edge(1) && std::max(at.row, at.col) < style.edge(12);
        if (!is_inner && canvas[at] == pale) canvas[at] = black;
      }
    }
    for (const std::string& file : {ppm_of(canvas), jpeg_of(canvas, {.quality = 90})}) {
      const std::string result = solved(file, {}, false);
      CAPTURE(pale[0], result);
      CHECK((result == "no-path" || result.starts_with("mid-tones")));
    }
  }
}

TEST_CASE("white walls on a grey floor, inside a black outer wall, are not walked through") {
  const Style style{.ink = white, .paper = {150, 150, 150}};
  const Maze maze = maze_with_doors(6, 3, true);
  Canvas canvas = painted(maze.grid, style);
  for (Position at; at.row < canvas.rows; ++at.row) {
    for (at.col = 0; at.col < canvas.cols; ++at.col) {
      const bool is_inner =
          std::min(at.row, at.col) >= style.edge(1) && std::max(at.row, at.col) < style.edge(12);
      if (!is_inner) canvas[at] = canvas[at] == white ? black : white;
    }
  }
  CHECK(solved(ppm_of(canvas), {}, false).starts_with("mid-tones"));
}

TEST_CASE("a white patch on a tinted floor is floor") {
  const Style style{.paper = {205, 205, 205}};
  const Maze maze = maze_with_doors(6, 3);
  const Position patch = shortest_path(maze).value().cells().at(5);
  Canvas canvas = painted(maze.grid, style);
  canvas.fill({style.edge(patch.row), style.edge(patch.col)}, style.corridor, style.corridor, white);
  CHECK(picture_verdict(ppm_of(canvas)) == "solved");
}

TEST_CASE("a thin grey gate among crisp black walls is in doubt") {
  for (const int wall : {1, 2}) {
    const Style style{.wall = wall};
    const Maze maze = maze_with_doors(6, 3);
    const std::vector<Position> path = shortest_path(maze).value().cells();
    const Position gate = path[path.size() / 4 * 2];
    const auto side = [&](int band) { return style.edge(band + 1) - style.edge(band); };
    Canvas canvas = painted(maze.grid, style);
    canvas.fill({style.edge(gate.row), style.edge(gate.col)}, side(gate.row), side(gate.col),
                {100, 100, 100});
    CHECK(solved(ppm_of(canvas), {}, false).starts_with("mid-tones"));
  }
}

TEST_CASE("a door that a grey shuts is in doubt, whichever tone the walls have") {
  for (const Style& style : {Style{}, Style{.ink = white, .paper = black}}) {
    const Maze maze = maze_with_doors(6, 3);
    Canvas canvas = painted(maze.grid, style);
    const Rgb grey = style.ink == black ? unknown_grey : Rgb{60, 60, 60};
    canvas.fill({style.edge(0), style.edge(maze.start.col)}, style.wall, style.corridor, grey);
    CHECK(solved(ppm_of(canvas), {.guess = true}, false).starts_with("mid-tones"));
  }
}

TEST_CASE("a grey block among thin blended walls is in doubt, though they look as pale") {
  const Style style{.wall = 1, .corridor = 14};
  const Maze maze = maze_with_doors(6, 3);
  const std::vector<Position> path = shortest_path(maze).value().cells();
  const Position cell = path[path.size() / 4 * 2 + 1];
  for (const Rgb grey : {Rgb{100, 100, 100}, {128, 128, 128}}) {
    Canvas canvas = painted(maze.grid, style);
    canvas.fill({style.edge(cell.row), style.edge(cell.col)}, style.corridor, style.corridor, grey);
    CHECK(solved(ppm_of(canvas.tilted(4)), {}, false).starts_with("mid-tones"));
  }
}

TEST_CASE("a colour that marks no end gives rivals, which --wall and --open settle") {
  const Style style;
  const Maze maze = maze_with_doors(6, 3);
  const std::vector<Position> path = shortest_path(maze).value().cells();
  const Position cell = path[path.size() / 4 * 2 + 1];
  for (const auto& [name, colour] : {std::pair{"blue", pure_blue}, {"yellow", Rgb{255, 255, 0}}}) {
    Canvas canvas = painted(maze.grid, style);
    canvas.fill({style.edge(cell.row), style.edge(cell.col)}, style.corridor, style.corridor, colour);
    const std::string file = ppm_of(canvas);
    CHECK(solved(file, {}, false) == formatted("mid-tones | --wall {0} | --open {0}", name));
    CHECK(picture_verdict(file, {.wall = {name}}) == "no-path");
    CHECK(picture_verdict(file, {.open = {name}}) == "solved");
  }
}

TEST_CASE("a grey that the ends stand on, or that lies outside, is no doubt") {
  for (const auto& [floor, page] : {std::pair{unknown_grey, white}, {white, unknown_grey}}) {
    const Style style{.wall = 2, .paper = floor};
    Canvas canvas = painted(maze_with_doors(6, 3).grid, style);
    for (const int edge : {0, canvas.rows - style.margin}) {
      canvas.fill({edge, 0}, style.margin, canvas.cols, page);
      canvas.fill({0, edge}, canvas.rows, style.margin, page);
    }
    CHECK(picture_verdict(ppm_of(canvas)) == "solved");
  }
}

TEST_CASE("a grey page that shows in the doors does not shut them") {
  const Style style{.wall = 2};
  Canvas canvas = painted(maze_with_doors(6, 3).grid, style);
  for (Position at; at.row < canvas.rows; ++at.row) {
    for (at.col = 0; at.col < canvas.cols; ++at.col) {
      const bool is_inner =
          std::min(at.row, at.col) >= style.edge(1) && std::max(at.row, at.col) < style.edge(12);
      if (!is_inner && canvas[at] == white) canvas[at] = unknown_grey;
    }
  }
  CHECK(picture_verdict(ppm_of(canvas)) == "solved");
}

TEST_CASE("a picture of one tone is no maze, though it be grainy or shaded") {
  for (const Rgb tone : {white, black, pure_blue})
    CHECK(picture_verdict(ppm_of(Canvas(40, 50, tone))) == "no-maze");
  std::mt19937 random(1);
  for (const int fade : {0, 90}) {
    Canvas canvas(150, 150, white);
    for (Position at; at.row < canvas.rows; ++at.row) {
      for (at.col = 0; at.col < canvas.cols; ++at.col)
        canvas[at].fill(static_cast<std::uint8_t>(230 - fade * at.col / canvas.cols +
                                                  static_cast<int>(random() % 8 + random() % 8)));
    }
    CHECK(picture_verdict(ppm_of(canvas)) == "no-maze");
  }
}

}  // namespace maze::test
