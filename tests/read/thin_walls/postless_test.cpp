// Drawings with no posts: underscores, and dashes with blanks between.

#include "maze/generate.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/reading.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::test {
namespace {

struct Handwriting {
  char level;
  char upright;
  char no_upright;  ///< Between two rooms of a row.
  std::size_t width = 1;
  std::size_t height = 1;
  std::string margin = {};
};

std::string draw_without_posts(const Grid& grid, const Handwriting& hand) {
  std::string text;
  const auto draw_line = [&](int row, bool has_uprights, std::optional<Direction> level) {
    std::string line =
        hand.margin + (has_uprights && grid.has_wall({row, 0}, Direction::W) ? hand.upright : ' ');
    for (int col = 0; col < grid.cols(); ++col) {
      line.append(hand.width, level && grid.has_wall({row, col}, *level) ? hand.level : ' ');
      line += has_uprights && grid.has_wall({row, col}, Direction::E) ? hand.upright
              : level                                                 ? hand.no_upright
                                                                      : ' ';
    }
    (text += trim_end(line)) += '\n';
  };
  draw_line(0, false, Direction::N);
  for (int row = 0; row < grid.rows(); ++row) {
    for (std::size_t line = 1; line < hand.height; ++line) draw_line(row, true, std::nullopt);
    draw_line(row, hand.level == '_', Direction::S);
  }
  return text;
}

}  // namespace

TEST_CASE("drawings without posts read back") {
  const std::vector<Handwriting> hands{{'_', '|', ' '},       {'_', '|', '_'},
                                       {'_', '|', '.'},       {'_', '!', ' ', 1, 1, "_"},
                                       {'_', '|', ' ', 2},    {'_', '|', ' ', 3, 2, "  "},
                                       {'-', '|', ' ', 1, 2}, {'-', '|', ' ', 3, 2, "  "}};
  Random random(1);
  for (std::size_t trial = 0; trial < 800; ++trial) {
    const Handwriting& hand = hands[trial % hands.size()];
    const int least = hand.width == 1 ? 3 : 5;
    Grid grid = generate({between(random, least, 9), between(random, least, 9), random(), Generator::Wilson,
                          0, WallStyle::Thin})
                    .grid;
    grid.set_wall({0, between(random, 0, 2)}, Direction::N, false);
    grid.set_wall({grid.rows() - 1, between(random, 0, 2)}, Direction::S, false);
    const std::string text = formatted("A maze!\n{} {}\n{}\nThat is all!\n", grid.rows(), grid.cols(),
                                       draw_without_posts(grid, hand));
    CAPTURE(text);
    const Reading reading = read_maze(text);
    REQUIRE(reading.layout == Layout::ThinWalls);
    REQUIRE(reading.maze.grid == grid);
    REQUIRE(reading.warnings.empty());
  }
}

TEST_CASE("a mark takes the place of a floor, which is open but in the outer wall") {
  const Reading reading = read_maze(" _ _\n|S  |\n|_|E|\n");
  CHECK(sketch_of(reading.maze) == "S./.E");
  CHECK(!reading.maze.grid.has_wall({0, 0}, Direction::S));
  CHECK(reading.maze.grid.has_wall({1, 1}, Direction::S));
  const std::vector<Spot> spots{{{1, 1}}, {{1, 1}, Direction::W}, {{0, 1}, Direction::N}};
  CHECK(reading.source->places(spots) == std::vector<Place>{{3, 4}, {3, 3}, {1, 4}});
  CHECK(reading.source->symbols(1) == std::vector<std::string>{"_", "E"});
  CHECK(outcome(" _ S _\n|_  | E\n|_ _ _|\n") == ".SE/...");
  CHECK(outcome("3 3\n_!_!_!\n_!S  !\n_!_!G!\n") == "S./.E");
}

TEST_CASE("a fault in a drawing without posts is reported at its place") {
  CHECK(outcome(" _ _ _ _\n|S| | | |\n|  |   E|\n|_|_|_|_|\n") == "broken-wall 3:4");
  CHECK(outcome(" _ _\n| S |\n|_|E|\n") == "broken-wall 2:3");
  CHECK(outcome(" _ _\n|S|?|\n|_ E|\n") == "unknown-symbol 2:4");
  CHECK(outcome(" _ _ _\n|S _  |\n| |  E|\n") == "broken-wall 3:1");
  CHECK(outcome(" __ __\n|S  _ |\n|__|_E|\n") == "broken-wall 2:6");
  CHECK(outcome(" _ _\n|S  |\n|_|E|\n _ _\n|S  |\n|_|E|\n") == "second-maze 4:1");
  CHECK(outcome(" -- -\n|   |\n - -\n|S E|\n - -\n").starts_with("broken-wall"));
  CHECK(outcome("|   |\n - -\n|S E|\n - -\n") == "broken-wall 1:1");
  CHECK(outcome(" - - -\n|S   E|\n - -\n|     |\n") == "broken-wall 4:1");
  CHECK(outcome(" - -\n|S E|\n - -\n\n - -\n|S E|\n - -\n") == "second-maze 4:1");
}

TEST_CASE("floors on lines of their own are no rows of rooms") {
  const Reading narrow = read_maze(" _ _ _\n|S|   |\n   _\n|   |E|\n _ _ _\n");
  const Reading wide = read_maze(" ___ ___ ___\n| S |       |\n     ___\n|       | E |\n ___ ___ ___\n");
  const Grid usual = read_maze(" _ _ _\n|S|_  |\n|_ _|E|\n").maze.grid;
  for (const Reading* reading : {&narrow, &wide}) {
    CHECK(reading->maze.grid == usual);
    CHECK(reading->warnings.empty());
  }
  CHECK(outcome(" _ _ _\n|S|_  |\n|   |E|\n _ _ _\n") == "broken-wall 4:1");
}

TEST_CASE("a top wall that is shifted sideways is not taken for doors") {
  CHECK(outcome("_ _ _\n| |_  |\n|_ _|_|\n") == "broken-wall 1:1");
  CHECK(outcome("   _\n| |_  |\n|_ _|_|\n") == "S.E/...");
}

TEST_CASE("a drawing without posts may be a list of strings") {
  CHECK(outcome(R"({"maze": [" _ _ _", "|S _  |", "|_ _|E|"]})") == "S../..E");
  CHECK(outcome("rows = [\n  ' - - ',\n  '|S E|',\n  ' - - ',\n]\n") == "SE");
}

TEST_CASE("a drawing without posts that is cut short is never read as fewer rooms") {
  const std::string text = " _ _ _ _\n|S  |   |\n| |  _| |\n|_|_ _|E|";
  for (std::size_t length = 0; length < text.size(); ++length) {
    CAPTURE(text.substr(0, length));
    CHECK(contains(outcome(text.substr(0, length)), ':'));  // Of the place of an error or a warning.
  }
}

TEST_CASE("rulers, banners and grids of characters are not taken for such drawings") {
  CHECK(outcome("Level 1\n_______\n\n#####\n#S.E#\n#####\n") == "#####/#S.E#/#####");
  CHECK(outcome(" __  __\n|  \\/  |\n|_|\\/|_|\n\n#####\n#S.E#\n#####\n#####\n#####\n").ends_with("#####"));
  CHECK(outcome("___\n|_|\nS_E\n", {.wall = {"|"}}) == ".../#.#/S.E");
}

}  // namespace maze::test
