// Pictures that once gave a wrong verdict. Each is tried with a way through, and walled off.
#include "support/catch.hpp"
#include "support/painting.hpp"

namespace maze::test {
namespace {

template <class Paint>
void check_both_verdicts(Paint paint, const std::string& warnings = "") {
  CHECK(picture_verdict(ppm_of(paint(false)), {.guess = true}) == "solved" + warnings);
  CHECK(picture_verdict(ppm_of(paint(true)), {.guess = true}) == "no-path" + warnings);
}

/// Six by six rooms, with a green dot in the first door and a red one in the last.
Canvas with_dots_in_doors(const Style& style, bool walled_off) {
  const Maze maze = maze_with_doors(6, 3, walled_off);
  Canvas canvas = painted(maze.grid, style);
  canvas.disc(style.middle_of(maze.start), 3, pure_green);
  canvas.disc(style.middle_of(maze.goals[0]), 3, pure_red);
  return canvas;
}

/// The same rooms as blocks, with no doors. The first room and the last are painted.
Canvas with_painted_rooms(const Style& style, bool walled_off, Rgb first = pure_green) {
  Maze maze = maze_with_doors(6, 3, walled_off);
  for (const Position door : {maze.start, maze.goals[0]}) maze.grid.set_open(door, false);
  Canvas canvas = painted(maze.grid, style);
  canvas.fill({style.edge(1), style.edge(1)}, style.corridor, style.corridor, first);
  canvas.fill({style.edge(11), style.edge(11)}, style.corridor, style.corridor, pure_red);
  return canvas;
}

void add_frame(Canvas& canvas, int inset, int thickness) {
  const int length = canvas.rows - 2 * inset;
  for (const int at : {inset, canvas.rows - inset - thickness}) {
    canvas.fill({at, inset}, thickness, length, black);
    canvas.fill({inset, at}, length, thickness, black);
  }
}

}  // namespace

TEST_CASE("lines between tiles neither shut the floor nor open the walls") {
  for (const Rgb line : {black, white, Rgb{200, 200, 200}}) {
    check_both_verdicts([&](bool walled_off) {
      Canvas canvas = with_painted_rooms({12, 12, 0}, walled_off);
      for (int at = 0; at < canvas.rows; at += 12) {
        canvas.fill({at, 0}, 1, canvas.cols, line);
        canvas.fill({0, at}, canvas.rows, 1, line);
      }
      return canvas;
    });
  }
}

TEST_CASE("rooms that are all shut are not taken for tiles") {
  Grid grid(13, 13);
  for (int room = 0; room < 36; ++room) grid.set_open({room / 6 * 2 + 1, room % 6 * 2 + 1}, true);
  CHECK(picture_verdict(ppm_of(painted(grid, {2, 12})), {.start = "28,28px", .goals = {"28,42px"}}) ==
        "no-path");
}

TEST_CASE("no path runs between a maze and a frame that is tilted, double or written on") {
  const Style style{.margin = 30};
  check_both_verdicts([&](bool walled_off) {
    Canvas canvas = with_dots_in_doors(style, walled_off);
    add_frame(canvas, 18, 2);
    add_frame(canvas, 12, 2);
    return canvas.tilted(3);
  });
  check_both_verdicts([&](bool walled_off) {
    Canvas canvas = with_dots_in_doors(style, walled_off);
    add_frame(canvas, 0, 20);
    for (const int row : {6, canvas.rows - 14}) canvas.write({row, 10}, 18, white);
    return canvas;
  });
}

TEST_CASE("a window's title bar is no wall of the maze under it") {
  check_both_verdicts([](bool walled_off) {
    Canvas canvas = painted(maze_with_doors(8, 3, walled_off).grid);
    canvas.fill({0, 0}, 12, canvas.cols, black);
    return canvas;
  });
}

TEST_CASE("faint walls are found beside dark marks and a caption") {
  for (const int grey : {211, 240, 248}) {
    const auto tone = static_cast<std::uint8_t>(grey);
    check_both_verdicts([&](bool walled_off) {
      Canvas canvas = with_dots_in_doors({.ink = {tone, tone, tone}}, walled_off);
      canvas.write({3, 60}, 5, black);
      return canvas;
    });
  }
}

TEST_CASE("a jagged outer wall is an outline too") {
  const Style style;
  check_both_verdicts([&](bool walled_off) {
    Canvas canvas = with_dots_in_doors(style, walled_off);
    for (int band = 0; band <= 12; band += 2) {
      for (const int side : {style.margin - 4, canvas.rows - style.margin}) {
        canvas.fill({side, style.edge(band)}, 4, 2, black);
        canvas.fill({style.edge(band), side}, 2, 4, black);
      }
    }
    return canvas;
  });
}

TEST_CASE("marks in dark rooms show that the light blocks are the walls") {
  for (const int margin : {0, 16}) {
    const Style negative{8, 8, margin, white, black};
    check_both_verdicts([&](bool walled_off) { return with_painted_rooms(negative, walled_off); },
                        " guessed-symbols");
  }
}

TEST_CASE("marks that fill their dark rooms are too wide for the light lines") {
  check_both_verdicts(
      [](bool walled_off) {
        return with_painted_rooms({5, 9, 30, white, black}, walled_off);
      },
      " guessed-symbols");
}

TEST_CASE("a drawing whose outer wall is not found is not solved along its margin") {
  Grid grid = maze_with_doors(12, 3).grid;
  for (int at = 0; at < grid.rows(); ++at) {
    for (const int edge : {0, grid.rows() - 1}) grid.set_open({at, edge}), grid.set_open({edge, at});
  }
  CHECK(picture_verdict(ppm_of(painted(grid).tilted(2))) == "no-ends");
}

TEST_CASE("a mark of the colour opposite to the walls' is no blend of them") {
  const Style arcade{8, 8, 16, {33, 33, 255}, black};
  for (const bool walled_off : {false, true}) {
    const std::string file = ppm_of(with_painted_rooms(arcade, walled_off, {255, 255, 0}));
    CHECK(picture_verdict(file, {.guess = true})
              .starts_with(walled_off ? "no-path guessed-" : "solved guessed-"));
  }
}

TEST_CASE("specks of dull colour are no ends") {
  check_both_verdicts([](bool walled_off) {
    const Style style;
    Canvas canvas = painted(maze_with_doors(6, 3, walled_off).grid, style);
    canvas[style.middle_of({1, 1})] = {170, 170, 255};
    canvas[style.middle_of({1, 3})] = {255, 170, 170};
    return canvas;
  });
}

TEST_CASE("paper in the shade is floor") {
  for (const int darkest : {35, 70}) {
    check_both_verdicts([&](bool walled_off) {
      Canvas canvas = with_dots_in_doors({.ink = {40, 40, 40}, .paper = {240, 238, 230}}, walled_off);
      for (Position at; at.row < canvas.rows; ++at.row) {
        for (at.col = 0; at.col < canvas.cols; ++at.col) {
          const int percent = darkest + (100 - darkest) * (at.row + at.col) / (canvas.rows + canvas.cols);
          for (std::uint8_t& channel : canvas[at])
            channel = static_cast<std::uint8_t>(channel * percent / 100);
        }
      }
      return canvas;
    });
  }
}

}  // namespace maze::test
