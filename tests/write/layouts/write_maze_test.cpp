#include <set>
#include <sstream>

#include "maze/generate.hpp"
#include "maze/write.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/reading.hpp"
#include "text/names.hpp"

namespace maze::test {
namespace {

struct Written {
  std::string bytes;
  std::vector<Finding> lost;

  const Finding* find(std::string_view code) const {
    const auto found = std::ranges::find(lost, code, &Finding::code);
    return found == lost.end() ? nullptr : &*found;
  }
};

Written written_as(const Maze& maze, Layout layout) {
  std::ostringstream out;
  std::vector<Finding> lost = write_maze(maze, layout, out);
  return {out.str(), std::move(lost)};
}

template <class Choice>
Choice choice_named(std::string_view word) {
  const auto names = names_of(Choice{});
  return static_cast<Choice>(std::ranges::find(names, word) - names.begin());
}

/// With the options that the losses name.
Maze read_as_advised(const Written& written) {
  ReadOptions options{.ends_optional = true};
  for (const Finding& loss : written.lost) {
    for (auto word = loss.options.begin(); word != loss.options.end(); ++word) {
      const auto cell = [&] {
        return Position{std::stoi(word[1]), std::stoi(word[1].substr(word[1].find(',') + 1))};
      };
      if (*word == "--start") options.start = cell();
      if (*word == "--goal") options.goals.emplace_back(cell());
      if (*word == "--wall") options.wall.push_back(word[1]);
      if (*word == "--pixels") options.pixels = true;
      if (*word == "--layout") options.layout = choice_named<Layout>(word[1]);
      if (*word == "--moves") options.moves = choice_named<MoveRule>(word[1]);
      if (*word == "--diagonal-cost") options.diagonal_cost = choice_named<DiagonalCost>(word[1]);
    }
  }
  return read_maze(written.bytes, options).maze;
}

std::set<Position> goal_set(const Maze& maze) { return {maze.goals.begin(), maze.goals.end()}; }

}  // namespace

TEST_CASE("a generated maze comes back whole from any two layouts in turn") {
  Random random(13);
  for (const Layout first : written_layouts()) {
    for (const Layout second : written_layouts()) {
      GenerateOptions options{
          .rows = between(random, 2, 6), .cols = between(random, 2, 6), .seed = random(), .braid = 0.3};
      CAPTURE(name(first), name(second), options.rows, options.cols, options.seed);
      Maze maze = generate(options);
      for (const Layout layout : {first, second}) {
        const Written written = written_as(maze, layout);
        CHECK(written.find("lost-grid") == nullptr);
        CHECK((written.find("lost-ends") != nullptr) == (layout == Layout::MovingAi));
        CHECK(read_maze(written.bytes, {.ends_optional = true}).layout == layout);
        maze = read_as_advised(written);
      }
      options.walls = second == Layout::ThinWalls ? WallStyle::Thin : WallStyle::Blocks;
      const Maze expected = generate(options);
      CHECK(maze.grid == expected.grid);
      CHECK(maze.start == expected.start);
      CHECK(maze.goals == expected.goals);
    }
  }
}

TEST_CASE("any blocks read back from any text layout, and what is lost is named with its cure") {
  Random random(7);
  for (int trial = 0; trial < 150; ++trial) {
    const Maze maze = random_maze(random, between(random, 1, 7), between(random, 1, 7));
    for (const Layout layout : {Layout::Matrix, Layout::Characters, Layout::MovingAi}) {
      const Written written = written_as(maze, layout);
      CAPTURE(sketch_of(maze), written.bytes);
      REQUIRE(written.find("lost-grid") == nullptr);
      if (layout != Layout::MovingAi && !goal_set(maze).contains(maze.start))
        CHECK(written.find("lost-ends") == nullptr);
      const Maze back = read_as_advised(written);
      CHECK(back.grid == maze.grid);
      CHECK(back.start == maze.start);
      CHECK(goal_set(back) == goal_set(maze));
      CHECK(naive_costs(back) == naive_costs(maze));
    }
  }
}

TEST_CASE("any blocks read back from a picture, if need be with the options that the warning names") {
  Random random(8);
  int beyond_cure = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const Maze maze = random_maze(random, between(random, 1, 7), between(random, 1, 7));
    CAPTURE(sketch_of(maze));
    Written written;
    try {
      written = written_as(maze, Layout::Png);
    } catch (const InputError& error) {
      // A picture of one tone is no maze, and in a few tiny ones some walls pass for an outline.
      CHECK(error.finding().code == "lost-grid");
      if (sketch_of(maze).find('#') != std::string::npos) CHECK(++beyond_cure < 4);
      continue;
    }
    const Maze back = read_as_advised(written);
    CHECK(back.grid == maze.grid);
    CHECK(back.start == maze.start);
    CHECK(goal_set(back) == goal_set(maze));
  }
}

TEST_CASE("any rooms read back from thin walls, and take twice the steps as blocks") {
  Random random(9);
  for (int trial = 0; trial < 150; ++trial) {
    Maze rooms = random_maze(random, between(random, 1, 5), between(random, 1, 5), WallStyle::Thin);
    const Maze blocks = read_as_advised(written_as(rooms, Layout::Characters));
    CAPTURE(sketch_of(blocks));
    CHECK(naive_cheapest(blocks).value_or(-2) == 2 * naive_cheapest(rooms).value_or(-1));
    const Written drawn = written_as(rooms, Layout::ThinWalls);
    CAPTURE(drawn.bytes);
    CHECK(naive_cheapest(read_as_advised(drawn)) == naive_cheapest(rooms));
  }
}

TEST_CASE("a plainer spelling is used only where the usual one would not read back") {
  CHECK(written_as(sketch({"#####", "#S.E#", "#####"}), Layout::Characters).bytes == "#####\n#S E#\n#####\n");
  CHECK(written_as(sketch({"....", ".S#E", "...."}), Layout::Characters).bytes == "....\n.S#E\n....\n");
  CHECK(written_as(sketch({"S#..", "...E"}), Layout::Matrix).bytes == "2 1 0 0\n0 0 0 3\n");
  CHECK(written_as(sketch({".#SE", "....", "...."}), Layout::Matrix).bytes ==
        "3 4\n0 1 2 3\n0 0 0 0\n0 0 0 0\n");
}

TEST_CASE("blocks that are no lattice are refused before anything is written") {
  const auto refusal = [](const std::vector<std::string_view>& rows) {
    std::ostringstream out;
    try {
      write_maze(sketch(rows), Layout::ThinWalls, out);
    } catch (const InputError& error) {
      return error.finding().code + ' ' + to_string(error.finding().cell.value_or(Position{-1, -1})) +
             out.str();
    }
    return out.str();
  };
  CHECK(refusal({"####", "#SE#", "####"}) == "no-lattice -1,-1");
  CHECK(refusal({"##.##", "#S.E#", "#####"}) == "no-lattice 0,2");
  CHECK(refusal({"#####", "#SE##", "#####"}) == "no-lattice 1,3");
}

TEST_CASE("a grid that no options would read back is not written") {
  Maze rooms = generate({.rows = 3, .cols = 3, .walls = WallStyle::Thin});
  rooms.grid.set_open({1, 1}, false);  // A drawing has no solid rooms.
  std::ostringstream out;
  CHECK_THROWS_AS(write_maze(rooms, Layout::ThinWalls, out), InputError);
  CHECK(out.str().empty());
}

TEST_CASE("an end in a doorway moves into a room, with a warning unless it is in the outer wall") {
  const Written outer = written_as(sketch({"#S###", "#...E", "#####"}), Layout::ThinWalls);
  CHECK(outer.bytes == "+   +---+\n| S   E  \n+---+---+\n");
  CHECK(outer.lost.empty());
  const Written inner = written_as(sketch({"#####", "#SE.#", "#####"}), Layout::ThinWalls);
  CHECK(inner.bytes == "+---+---+\n| S   E |\n+---+---+\n");
  CHECK(inner.find("moved-end") != nullptr);
}

TEST_CASE("other moves are a note, unless they change the verdict") {
  const auto severity = [](const std::vector<std::string_view>& rows) {
    const Written written = written_as(sketch(rows, MoveRule::Eight), Layout::Characters);
    return written.lost.empty() ? "none" : name(written.lost.front().severity);
  };
  CHECK(severity({"#####", "#S.E#", "#####"}) == "none");
  CHECK(severity({"S.", "#E"}) == "note");
  CHECK(severity({"S#.", "#E."}) == "warning");
}

TEST_CASE("rules are lost with a warning, and ends must be open") {
  Maze maze = sketch({"S.#", "..E"});
  maze.rules.wrap = true;
  CHECK(written_as(maze, Layout::Characters).find("lost-rules") != nullptr);
  maze.goals = {{0, 2}};
  CHECK_THROWS_AS(written_as(maze, Layout::Characters), std::invalid_argument);
}

}  // namespace maze::test
