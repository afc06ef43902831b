// However a grid is dressed, it reads as it does bare.
#include <functional>

#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/reading.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

using Table = std::vector<std::vector<std::string>>;

struct Dress {
  std::string_view name;
  std::string before;
  std::string row_start;
  std::string between;
  std::string row_end;
  std::string after = {};
};

std::string dressed(const Table& table, const Dress& dress) {
  std::string text = dress.before;
  for (const auto& row : table) text += dress.row_start + joined(row, dress.between) + dress.row_end;
  return text + dress.after;
}

Table table_of(const Maze& maze, std::string_view symbols) {
  Table table(1);
  for (const char cell : sketch_of(maze)) {
    if (cell == '/') table.emplace_back();
    if (cell != '/') table.back().emplace_back(1, symbols[std::string_view("#.SE").find(cell)]);
  }
  return table;
}

/// `first` is the first column's heading: a digit or a letter.
Table with_headings(Table table, char first, bool index) {
  std::vector<std::string> header(index ? 1 : 0);
  for (std::size_t col = 0; col < table[0].size(); ++col) {
    header.push_back(first == 'A' ? std::string(1, static_cast<char>('A' + col))
                                  : std::to_string(col + (first == '1' ? 1 : 0)));
  }
  for (std::size_t row = 0; index && row < table.size(); ++row)
    table[row].insert(table[row].begin(), std::to_string(row + (first == '0' ? 0 : 1)));
  table.insert(table.begin(), header);
  return table;
}

std::string in_markdown(const Table& cells) {
  Table table = with_headings(cells, 'A', false);
  table.insert(table.begin() + 1, std::vector<std::string>(cells[0].size(), "---"));
  return dressed(table, {"", "", "| ", " | ", " |\n"});
}

}  // namespace

TEST_CASE("dress never changes the answer") {
  Random random(5);
  const Dress csv{"CSV", "", "", ",", "\n"};
  for (int round = 0; round < 120; ++round) {
    Maze maze = random_maze(random, between(random, 5, 9), between(random, 5, 9));
    maze.goals.resize(1);
    if (maze.start == maze.goals[0] || sketch_of(maze).find('#') == std::string::npos) continue;
    const bool in_digits = round % 2 == 0;
    const Table table = table_of(maze, in_digits ? "1023" : "#.SE");
    if (outcome(dressed(table, csv)).starts_with("ambiguous")) continue;  // Its 1s happen to join the marks.
    const std::string size = formatted("{} {}\n", table.size(), table[0].size());
    const std::string quote = in_digits ? "" : "'";
    std::vector<std::string> texts{in_markdown(table)};
    for (const Dress& dress : std::vector<Dress>{
             csv,
             {"a size line", size, "", " ", "\n"},
             {"a case count", "1\n" + size, "", "", "\n"},
             {"row strings", "[\n", "  \"", "", "\",\n", "]\n"},
             {"other keys", "{\"name\": \"one\", \"level\": 7, \"grid\": [\n", "\"", "", "\",\n",
              "], \"by\": \"\"}\n"},
             {"Python", "import sys\n\nMAZE = [\n", "    [" + quote, formatted("{0}, {0}", quote),
              quote + "],\n", "]\n\nprint(len(MAZE))\n"},
             {"Rust", "let maze = vec![\n", "vec![" + quote, formatted("{0},{0}", quote), quote + "],\n",
              "];\n"},
             {"Java", "char[][] maze = {\n", "\"", "", "\".toCharArray(),\n", "};\n"},
             {"remarks", "maze = [\n", "list(\"", "", "\"), #row\n", "]\n"},
             {"a padded size", formatted("{:02} {:02}\n", table.size(), table[0].size()), "", "", "\n"},
             {"C", "#include <stdio.h>\nint maze[9][9] = {\n", "{" + quote, formatted("{0},{0}", quote),
              quote + "},\n", "};\nint main(void) { return maze[0][0]; }\n"}})
      texts.push_back(dressed(table, dress));
    for (const char first : {'0', '1', 'A'}) {
      for (const bool index : {false, true})
        texts.push_back(dressed(with_headings(table, first, index), csv));
    }
    for (const std::string& text : texts) {
      CAPTURE(text);
      REQUIRE(outcome(text) == sketch_of(maze));
    }
  }
}

TEST_CASE("a title stays a title where the options name only the space") {
  CHECK(outcome("My maze\n######\n#S  E#\n######\n\nThe end\n", {.open = {" "}}) == "######/#S..E#/######");
  CHECK(outcome("A maze\nwwwww\nw   w\nwSwEw\nwwwww\n", {.open = {" "}}) == "#####/#...#/#S#E#/#####");
  CHECK(outcome("```\n***\n* *\nSG*\n") == "###/#.#/SE#");
}

TEST_CASE("each grid of a file reads as it does alone") {
  Random random(6);
  for (int round = 0; round < 60; ++round) {
    std::vector<std::string> alone;
    const int count = between(random, 1, 4);
    std::string text = round % 3 == 2 ? formatted("{}\n", count) : "";
    for (int grid = 1; grid <= count; ++grid) {
      Maze maze = random_maze(random, between(random, 4, 8), between(random, 9, 12));
      maze.goals = {{3, 3}};
      maze.start = {1, 1};
      maze.grid.set_open({0, 0}, false);
      for (const Position end : {maze.start, maze.goals[0]}) maze.grid.set_open(end);
      const std::array headings{std::string(grid > 1 ? "\n" : ""), formatted("\nLevel {}\n", grid),
                                formatted("{} {}\n", maze.grid.rows(), maze.grid.cols())};
      text += dressed(table_of(maze, "#.SE"),
                      {"", headings.at(static_cast<std::size_t>(round % 3)), "", "", "\n"});
      alone.push_back(sketch_of(maze));
    }
    CAPTURE(text);
    const MazeFile file(text);
    REQUIRE(file.size() == alone.size());
    CHECK(MazeFile(text, {.moves = MoveRule::Four}).size() == alone.size());
    for (std::size_t index = 0; index < alone.size(); ++index) {
      CHECK(sketch_of(file.read(index).maze) == alone[index]);
      CHECK(outcome(text, {.grid = std::to_string(index + 1)}) == alone[index]);
    }
  }
}

}  // namespace maze::test
