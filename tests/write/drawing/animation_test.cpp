#include "maze/animation.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {
namespace {

using Screen = std::vector<std::string>;

/// The screen after each push and each pop.
struct Film : Animation {
  Film(const Maze& maze, Window size) : Animation(maze), window(size) { backtrack(maze, *this); }

  void push(Position cell, std::optional<Direction> entered_by) final {
    Animation::push(cell, entered_by);
    screens.push_back(render(window, false));
  }
  void pop(Position cell) final {
    Animation::pop(cell);
    screens.push_back(render(window, false));
  }

  Window window;
  std::vector<Screen> screens;
};

std::ptrdiff_t characters(const std::string& line) {
  return std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

TEST_CASE("an animation shows the stack beside the maze, and dead ends fade") {
  const Film film(sketch({"E    S  "}), {5, 60});
  REQUIRE(film.screens.size() == 10);
  CHECK(film.screens[2] == Screen{"push 0 7",                                  //
                                  "┌────────────────┐        row col cursor",  //
                                  "│G         S→→ @ │          0   5  0 E",    //
                                  "└────────────────┘          0   6  0 E",    //
                                  "                      top   0   7 -1"});
  CHECK(film.screens[3][0] == "pop 0 7");
  CHECK_THAT(film.screens[3][2], has("S→@ ● "));
  CHECK_THAT(film.screens[5][2], has("@ S←● • "));
  CHECK(film.screens[9] == Screen{"solved in 5 steps: the stack is the path",  //
                                  "┌────────────────┐        row col cursor",  //
                                  "│G ← ← ← ← S←· · │        4 more",          //
                                  "└────────────────┘          0   1  4 W",    //
                                  "                      top   0   0 -1"});
}

TEST_CASE("an animation with no path ends with all that was reached") {
  const Screen last = Film(sketch({"S  #E"}), {5, 60}).screens.back();
  CHECK_THAT(last[0], has("no path"));
  CHECK_THAT(last[2], has("S · · ██G"));
}

TEST_CASE("an animation fits any window, and keeps the top of the stack in sight") {
  Random random(6);
  for (int trial = 0; trial < 200; ++trial) {
    const Maze maze = random_maze(random, 14);
    const Window window{between(random, 1, 12), between(random, 1, 45)};
    CAPTURE(trial, window.lines, window.columns);
    const std::vector<Screen> screens = Film(maze, window).screens;
    CHECK(std::ranges::all_of(screens, [&](const Screen& screen) {
      return std::ssize(screen) <= window.lines && std::ranges::all_of(screen, [&](const auto& line) {
               return characters(line) <= window.columns;
             });
    }));
    if (window.lines < 2 || window.columns < 3) continue;
    CHECK(std::ranges::all_of(screens, [&](const Screen& screen) {
      // Only a top frame on an end has no symbol of its own. The stack's own letters follow its numbers.
      return std::any_of(screen.begin() + 1, screen.end(), [](const std::string& line) {
        return line.find_first_of("@SG") < line.find_first_of("0123456789");
      });
    }));
  }
}

}  // namespace maze::test
