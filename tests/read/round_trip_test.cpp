// A random maze, written in any layout and dress, reads back the same, with the right place for each cell.

#include <filesystem>

#include "maze/read.hpp"
#include "read/blocks/regular_cells.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/reading.hpp"
#include "support/shell.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::test {
namespace {

/// Text that knows where it has got to.
class Page {
 public:
  explicit Page(Random& random)
      : line_end_(pick(random, {"\n", "\r\n", "\r", "\r\r\n"})),
        indent_(pick(random, {"", "  ", "\t"})),
        trailer_(pick(random, {"", "  "})),
        text_(pick(random, {"", "\uFEFF"})) {}

  static std::string pick(Random& random, const std::vector<std::string>& choices) {
    return choices[random() % choices.size()];
  }

  void write(std::string_view text) {
    text_ += text;
    at_.column += count_characters(text);
  }
  void start_row() { write(indent_); }
  void end_line() {
    text_ += trailer_ + line_end_;
    at_ = {at_.line + 1, 1};
  }
  void write_line(std::string_view text) {
    write(text);
    end_line();
  }
  void note(Spot spot) {
    spots_.push_back(spot);
    places_.push_back(at_);
  }

  void check_reads_as(const Maze& maze, Layout layout) const {
    CAPTURE(text_);
    const Reading reading = read_maze(text_, {.start = maze.start, .goals = {maze.goals.front()}});
    REQUIRE(reading.layout == layout);
    REQUIRE(reading.maze.grid == maze.grid);
    REQUIRE(reading.source->places(spots_) == places_);
  }

 private:
  std::string line_end_;
  std::string indent_;
  std::string trailer_;
  std::string text_;
  Place at_{1, 1};
  std::vector<Spot> spots_;
  std::vector<Place> places_;
};

struct MatrixStyle {
  Layout layout;
  std::string wall;
  std::string open;
  std::string between = {};
  std::string before = {};
  std::string after = {};
};

void write_heading(Page& page, Random& random, const Grid& grid) {
  if (random() % 2 == 0) {
    page.write_line("A random maze");
    page.end_line();
  }
  if (random() % 2 == 0) page.write_line(formatted("{} {}", grid.cols(), grid.rows()));
  if (random() % 2 == 0) page.write_line("```");
}

void write_blocks(Page& page, const Grid& grid, const MatrixStyle& style) {
  for (Position at; at.row < grid.rows(); ++at.row) {
    page.start_row();
    page.write(style.before);
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      if (at.col > 0) page.write(style.between);
      page.note({at});
      page.write(grid.is_open(at) ? style.open : style.wall);
    }
    page.write_line(style.after);
  }
}

void wall_in(Maze& maze) {
  Grid& grid = maze.grid;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      if (row == 0 || col == 0 || row == grid.rows() - 1 || col == grid.cols() - 1)
        grid.set_open({row, col}, false);
    }
  }
  grid.set_open(maze.start = maze.goals.front() = {1, 1});
}

void write_rooms(Page& page, const Grid& grid, const std::string& post, int width) {
  const auto write_posts = [&](int row, Direction side) {
    page.start_row();
    for (int col = 0; col < grid.cols(); ++col) {
      page.write(post);
      for (int part = 1; part <= width; ++part) {
        if (part == (width + 1) / 2) page.note({{row, col}, side});
        page.write(!grid.has_wall({row, col}, side) ? " " : post.size() > 1 ? "─" : "-");
      }
    }
    page.write_line(post);
  };
  const auto upright = [&](Position room, Direction side) {
    page.note({room, side});
    page.write(!grid.has_wall(room, side) ? " " : post.size() > 1 ? "│" : "|");
  };
  write_posts(0, Direction::N);
  for (int row = 0; row < grid.rows(); ++row) {
    page.start_row();
    upright({row, 0}, Direction::W);
    for (int col = 0; col < grid.cols(); ++col) {
      for (int part = 1; part <= width; ++part) {
        if (part == (width + 1) / 2) page.note({{row, col}});
        page.write(" ");
      }
      upright({row, col}, Direction::E);
    }
    page.end_line();
    write_posts(row, Direction::S);
  }
}

}  // namespace

TEST_CASE("grids of blocks read back, at widths around the fast path's blocks too") {
  const std::vector<MatrixStyle> styles{{Layout::Matrix, "1", "0"},
                                        {Layout::Matrix, "1", "0", " "},
                                        {Layout::Matrix, "1", "0", ","},
                                        {Layout::Matrix, "1", "0", "\t"},
                                        {Layout::Matrix, "1.0", "0.0", "; "},
                                        {Layout::Matrix, "1", "0", "\",\"", "\"", "\","},
                                        {Layout::Matrix, "1", "0", ", ", "[", "],"},
                                        {Layout::Characters, "#", "."},
                                        {Layout::Characters, "█", " "},
                                        {Layout::Characters, "X", " "},
                                        {Layout::Characters, "#", "-", " "},
                                        {Layout::Characters, "*", ".", ","},
                                        {Layout::MovingAi, "@", "."}};
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const MatrixStyle& style = styles[random() % styles.size()];
    const int cols =
        trial % 2 == 0 ? between(random, 3, 20) : 16 * between(random, 1, 8) + between(random, -1, 1);
    Maze maze = random_maze(random, between(random, 3, 7), cols);
    if (style.open == " " || style.open == "-") wall_in(maze);
    Page page(random);
    if (style.layout == Layout::MovingAi) {
      page.write_line("type octile");
      page.write_line(formatted("height {}", maze.grid.rows()));
      page.write_line(formatted("width {}", cols));
      page.write_line("map");
    } else {
      write_heading(page, random, maze.grid);
    }
    write_blocks(page, maze.grid, style);
    page.check_reads_as(maze, style.layout);
  }
}

TEST_CASE("thin walls read back at any room width") {
  Random random(2);
  for (int trial = 0; trial < 600; ++trial) {
    Maze maze = random_maze(random, between(random, 1, 6), between(random, 1, 6), WallStyle::Thin);
    maze.grid.set_wall({}, Direction::N);
    Page page(random);
    write_heading(page, random, maze.grid);
    write_rooms(page, maze.grid, Page::pick(random, {"+", "o", "┼"}), between(random, 1, 5));
    page.check_reads_as(maze, Layout::ThinWalls);
  }
}

TEST_CASE("vector instructions match the same cells as a plain loop") {
  Random random(4);
  for (int trial = 0; trial < 500; ++trial) {
    std::string bytes(128, ' ');
    for (char& byte : bytes) byte = "01, \xE2"[random() % 5];
    REQUIRE(reader::match_cells<1>(bytes.data(), '0', '\0') ==
            reader::match_cells_plainly<1>(bytes.data(), '0', '\0'));
    REQUIRE(reader::match_cells<2>(bytes.data(), '1', ',') ==
            reader::match_cells_plainly<2>(bytes.data(), '1', ','));
  }
}

TEST_CASE("one bad byte in a long regular row is found at its place") {
  const std::string between_cells = GENERATE("", ",");
  for (std::size_t bad = 0; bad < 150; ++bad) {
    std::string text;
    for (std::size_t cell = 0; cell < 450; ++cell) {
      text += cell == 150 + bad ? '7' : cell % 3 == 0 ? '1' : '0';
      text += cell % 150 == 149 ? "\n" : between_cells;
    }
    CHECK(outcome(text) == formatted("unknown-symbol 2:{}", bad * (1 + between_cells.size()) + 1));
  }
}

TEST_CASE("a sample cut off at any length gives a maze or an error") {
  std::size_t samples = 0;
  for (const char* folder : {MAZE_SOURCE_DIR "/mazes", MAZE_SOURCE_DIR "/tests/fuzz/seeds"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      const std::string bytes = entry.is_regular_file() ? read_file(entry.path()) : "";
      for (std::size_t length = 0; length <= bytes.size(); ++length)
        CHECK(!outcome(bytes.substr(0, length)).empty());
      ++samples;
    }
  }
  CHECK(samples > 10);
}

}  // namespace maze::test
