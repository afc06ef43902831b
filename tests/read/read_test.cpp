// What each kind of file is read as, and what each kind of fault is called.
#include "maze/read.hpp"

#include "support/catch.hpp"
#include "support/reading.hpp"
#include "text/names.hpp"

namespace maze::test {

TEST_CASE("a matrix reads the same however it is written") {
  const std::string text =
      GENERATE(as<std::string>{}, "010\n000\n", "0 1 0\n0 0 0", "0,1,0\r\n0,0,0\r\n", "0;1;0\r0;0;0\r",
               "0\t1\t0\r\r\n0\t0\t0\r\r\n", "  0  1  0\n  0  0  0\n", "0 1\t0\n0 0 0\n",
               "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\"\n", "0,1,0,\n0,0,0,\n,,,\n",
               "\"0\",\"1\",\"0\"\n\"\",\"\",\"\"\n0,0,0\n", ",0,1,0\n,0,0,0\n", "0,\t1,\t0\n0,\t0,\t0\n",
               "0.0 1.0 -0.0\n0. 0e0 0.000e+00\n", "0,0;1,0;0,0\n0;0;0E+00\n", "\uFEFF0,1,0\n0,0,0\n",
               "[[0,1,0],[0,0,0]]", "[0 1 0; 0 0 0]\n", "[[0 1 0]\n [0 0\n  0]]\n", "[0, 1, 0]\n[0, 0, 0]\n",
               "int maze[2][3] = {\n  {0,1,0}, // top\n  {0,0,0}, /* end */\n};\n",
               R"({"name": "a1", "grid": [[0,1,0],[0,0,0]]})", "[\n \"010\",\n \"000\"\n]\n",
               "2 3\n010\n000\n", "3,2,\n0,1,0\n0,0,0\n", "2\n3\n0 1 0\n0 0 0\n", "2\n010\n000\n",
               "2 x 3\nLevel one\n\n0 1 0\n\n0 0 0\n", "```\n010\n000\n```\n",
               "# a comment on it\n0 1 0\n0 0 0\nThe end\n", "********\n0 1 0\n0 0 0\n********\n",
               std::string("\xFE\xFF\0"
                           "0\0"
                           "1\0"
                           "0\0\n\0"
                           "0\0"
                           "0\0"
                           "0",
                           16));
  CAPTURE(text);
  CHECK(outcome(text) == "S#./..E");
  CHECK(read_maze(text).layout == Layout::Matrix);
}

TEST_CASE("characters read the same however they are dressed") {
  const std::string text = GENERATE(
      as<std::string>{}, "####\n#S E\n####\n", "████\n█s.g\n████", "%%%%\n%P .\n%%%%\n", "XXXX\nXA-B\nXXXX\n",
      "****\n*S F\n****\n", "# # # #\n# S . E\n# # # #\n", "#,#,#,#\n#,S,,E\n#,#,#,#\n",
      "#\t#\t#\t#\n#\tS\t \tE\n#\t#\t#\t#\n", "\t####\n\t#S E\n\t####\n",
      "      \n ####  \n #S E  \n ####  \n      \n", "3 4\n####\n#S E\n####\n", "Maze\n####\n#S E\n####\n",
      "####\n#S E\n####\n0 1 1 1\n", "# The first maze\n--------\n####\n#S E\n####\n========\nS = start\n",
      "##########\nXXXX\nXS E\nXXXX\n", "maze = [\n  '####',\n  '#S E',\n  '####',\n]\n",
      R"([["#","#","#","#"],["#","S"," ","E"],["#","#","#","#"]])");
  CAPTURE(text);
  CHECK(outcome(text) == "####/#S.E/####");
}

TEST_CASE("thin walls read the same in each style") {
  const std::string text =
      GENERATE(as<std::string>{}, "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n",
               "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n",
               "+--+--+\n|S |G |\n|  |  |\n+  +  +\n|     |\n|     |\n+--+--+\n",
               "+---+---+\n| S | G |\n|   +   |\n|       |\n+-------+\n",
               "┌─┬─┐\n│S│G│\n│ ╵ │\n│   │\n└───┘\n", "╔═╦═╗\n║S║G║\n║ ╨ ║\n║   ║\n╚═══╝\n",
               "╷ ╷ ╷\n│ ╵ │\n└───┘\n", "2 2\n+S+G+\n| | |\n+ + +\n|   |\n+-+-+\n",
               "Rooms\n\n5\n5\n  +-+-+\n  |S|G|\n  + + +\n  |   |\n  +-+-+\n");
  CAPTURE(text);
  const Reading reading =
      read_maze(text, {.layout = text.starts_with("╷") ? std::optional(Layout::ThinWalls) : std::nullopt});
  CHECK(reading.layout == Layout::ThinWalls);
  CHECK(sketch_of(reading.maze) == "SE/..");
  CHECK(fewest_steps(reading.maze) == 3);
}

TEST_CASE("named symbols replace the defaults") {
  CHECK(outcome("1 0 1\n1 1 1\n", {.wall = {"0"}}) == "S#./..E");
  CHECK(outcome("1 0 1\n1 1 1\n", {.open = {"1"}}) == "S#./..E");
  CHECK(outcome("0 9 4\n5 6 7\n", {.wall = {"9", "4.0"}}) == "S##/..E");
  CHECK(outcome("0 9\n5 0\n", {.wall = {"9"}, .open = {"0"}}) == "unknown-symbol 2:1");
  CHECK(outcome("1,,1\n2,,3\n", {.wall = {"1"}, .open = {""}}) == "#.#/S.E");
  CHECK(outcome("ST~E\n,~~~\n", {.wall = {"T"}}) == "S#.E/....");
  CHECK(outcome("S. #\n# .E\n", {.wall = {"#"}}) == "S..#/#..E");
  CHECK(outcome("🐭⬜\uFE0F⬛\uFE0F\n⬛⬜🧀\n", {.wall = {"⬛"}, .start = "🐭", .goals = {"🧀"}}) ==
        "S.#/#.E");
  CHECK(outcome("1,200\n201,0\n", {.start = "200", .goals = {"201"}}) == "#S/E.");
  CHECK(outcome("type octile\nheight 1\nwidth 4\nmap\n.TG@\n",
                {.start = Position{}, .goals = {Position{0, 2}}}) == "S#E#");
  CHECK(outcome("00\n00\n", {.wall = {"1"}, .open = {"1"}}) == "bad-options 0:0");
}

TEST_CASE("a Moving AI map may be read with weights") {
  const ReadOptions options{.start = Position{}, .goals = {Position{0, 2}}, .rules = {.weights = true}};
  const std::string header = "type octile\nheight 1\nwidth 3\nmap\n";
  CHECK(read_maze(header + "...\n", options).maze.rules.costs.at({0, 1}) == 1);
  CHECK(read_maze(header + ".5.\n", options).maze.rules.costs.at({0, 1}) == 5);
}

TEST_CASE("where a space is a cell, a row may have lost those at its end") {
  CHECK(outcome("#####\n  # #\n#\n#####\n") == "#####/S.#.#/#...E/#####");
  CHECK(outcome("S#E\n\n###\n") == "S#E/.../###");
  CHECK(outcome("S#E\n # \n   \n") == "S#E/.#./...");
  CHECK(outcome("  S\n ##\n  E\n") == "..S/.##/..E");
  CHECK(outcome("S  \n## \nE  \n") == "S../##./E..");
  CHECK(outcome("###\n   \n###\n") == "###/S.E/###");
  CHECK(outcome("# # # #\nS     E\n# # # #\n") == "####/S..E/####");
  CHECK(outcome("# # # #\nS     E\n# # # #\n", {.wall = {"#"}, .open = {" "}}) == "#.#.#.#/S.....E/#.#.#.#");
  CHECK(outcome("+-+-+\n S G\n+-+-+\n") == "SE");
}

TEST_CASE("a block in a field raises no doubt, but an empty line does") {
  CHECK(outcome("000\n010\n000\n") == "S../.#./..E");
  CHECK(outcome("000\n010\n000\n", {.wall = {"1"}}) == "S../.#./..E");
  CHECK(outcome("01\n00\n00\n\n00\n00\n10\n") == "second-maze 4:1");
}

TEST_CASE("a first row that looks like a size line stays a row") {
  CHECK(outcome("1 1\n0 0\n", {.start = Position{1, 0}, .goals = {Position{1, 1}}}) == "##/SE");
  std::string eleven_more = "11\n";
  for (int row = 0; row < 11; ++row) eleven_more += "00\n";
  CHECK(read_maze(eleven_more, {.start = Position{1, 0}, .goals = {Position{1, 1}}}).maze.grid.rows() == 12);
  CHECK(outcome("2 2\n0 1\n1 0\n") == "S#/#E");
}

TEST_CASE("--lines picks the grid, and places still count from the file's start") {
  CHECK(outcome("1 1\n3 4\n0 1 0\n0 0 0\n4 4\n", {.first_line = 3, .last_line = 4}) == "S#./..E");
  CHECK(outcome("1 1\n0 1 0\n0 7 0\n", {.first_line = 2}) == "unknown-symbol 3:3");
  CHECK(outcome("Corridor\nS.E\n", {.first_line = 2}) == "S.E");
  CHECK(outcome("S.E\n", {.first_line = 2}) == "empty 0:0");
}

TEST_CASE("each fault has its code and its place") {
  const auto [text, wanted] = GENERATE(table<std::string, std::string>({
      {" \n\n", "empty 0:0"},
      {"%PDF\xE0", "not-text 0:0"},
      {"##\n#\xE9\n", "not-text 2:2"},
      {std::string("0\0"
                   "1\0",
                   4),
       "not-text 1:2"},
      {"things to do\n", "no-maze 1:1"},
      {"YES\n3\nLLD\n", "no-maze 2:1"},
      {"Notes on it\nS.#.E\n", "no-maze 2:1"},
      {"version 1\n0 a.map 1 1 0 0 0 0 0\n", "no-maze 1:1"},
      {"0 0 0\n0 7 0\n0 0 0\n", "unknown-symbol 2:3"},
      {"0 0\n0 0.5\n", "unknown-symbol 2:3"},
      {"0 0\n0 0\n0 0\n0 01\n", "unknown-symbol 4:3"},
      {"0,0,0\n0,,0\n0,0,0\n", "unknown-symbol 2:3"},

      {"███\n█é█\n███\n", "unknown-symbol 2:2"},
      {"#. #\n# .#\n", "unknown-symbol 1:3"},
      {"S?E\n###\n", "unknown-symbol 1:2"},
      {"0 0 0\n0 0\n0 0 0\n", "ragged-row 2:4"},
      {"0 0\n0 0 0\n0 0 0\n", "ragged-row 1:4"},
      {"0 0 0\n0 0 0\n0 0 1 2\n", "ragged-row 3:7"},
      {"####\n# S#\n#####\n# E#\n####\n", "ragged-row 3:5"},
      {"..\nS.#.\n..#E\n", "ragged-row 1:3"},

      {"----\n#S.#\n#.E#\n", "stray-line 1:1"},
      {"maze = \"\"\"#####\n#S E#\n#####\n", "stray-line 1:1"},
      {"#.#\n#.#\n0 1 1 1\n", "stray-line 3:1"},
      {R"({"grid": [[0,0],[0,0]], "start": [1,0]})", "stray-line 1:26"},
      {"4 3\n#S#\n#E#\n", "size-mismatch 1:1"},
      {"2 3\n#S#\n#?#\n", "unknown-symbol 3:2"},
      {"111\n101\n111\n\n111\n101\n111\n", "second-maze 4:1"},
      {"###\nS E\n###\n\n###\nS E\n###\n", "second-maze 4:1"},
      {"+-+\n|S|\n+-+\n\n+-+\n|G|\n+-+\n", "second-maze 4:1"},
      {" \n ;\" \"\n  1x\n1 ,\1", "ragged-row 2:5"},
      {"[[0,0],[[0]]]", "bad-brackets 1:9"},
      {"[[0,0],[0,0]", "bad-brackets 1:13"},
      {"[[0,0},[0,0]]", "bad-brackets 1:6"},
      {"[[0 0]\n ...\n [0 0]]", "bad-brackets 2:2"},
      {"+---+---+\n| S  | G|\n+---+---+\n", "broken-wall 2:6"},
      {"+---+---+\n| S | G |\n+- -+---+\n", "broken-wall 3:3"},
      {"+-+-+\n|S|G|\n+ + +\n|   |\n", "broken-wall 4:1"},
      {"+--+\n|SG|\n+--+\n", "broken-wall 2:3"},
      {"type octile\nheight 2\nwidth x\nmap\n", "bad-header 3:1"},
      {"type octile\nheight 2\nwidth 1\nmap\n.\n", "size-mismatch 2:1"},
      {"type octile\nheight 1\nwidth 1\nmap\n.\n.\n", "size-mismatch 6:1"},
      {"type octile\nheight 99999999999999999999999\nwidth 1\nmap\n.\n", "too-many-cells 0:0"},
  }));
  CAPTURE(text);
  CHECK(outcome(text) == wanted);
}

TEST_CASE("a row with no wall in it is never dropped") {
  CHECK(outcome("S#E\n...\n\n...\n") == "S#E/.../...");
  CHECK(outcome("S#E#\n####\n.....\n") == "ragged-row 3:5");
  CHECK(outcome("S#E\n # \n ? \n") == "unknown-symbol 3:2");
  CHECK(outcome("S#E\n~#~\n~~~\n", {.wall = {"#"}}) == "S#E/.#./...");
  CHECK(outcome("S###E\n ### \n     \n") == "S###E/.###./.....");
  CHECK(outcome("xxxx\ns**e\nxxxx\n", {.open = {"*"}}) == "####/S..E/####");
  CHECK(outcome("XXX2\nXS.X\nXE.X\n") == "unknown-symbol 1:4");
  CHECK(outcome("S# \nE# \n  ?\n") == "unknown-symbol 3:3");
  CHECK(outcome("#  \nS E\n#  \n") == "#../S.E/#..");
  CHECK(outcome("SAB\n.#.\n..E\n") == "S../.#./..E");
  CHECK(outcome("xsxx\nx**x\nxxex\n", {.open = {"*"}}) == "#S##/#..#/##E#");
  CHECK(outcome("2 1\n0 3\n") == "S#/.E");
  CHECK(outcome("S, E\n0, 0\n") == "SE/..");
}

TEST_CASE("titles, rulers and notes change nothing in any layout") {
  const std::string maze = GENERATE("2 0 3\n1 1 1\n", "S-E\n###\n", "+-+-+-+\n|S   E|\n+-+-+-+\n",
                                    "type octile\nheight 1\nwidth 3\nmap\n.T.\n");
  const auto [above, below] =
      GENERATE(table<std::string, std::string>({{"Maze\n-----------\n\n", "\n--\n"},
                                                {"# S to E\n\n", ""},
                                                {"See [[Mazes]]\n```\n", "```\nThat is all.\n"}}));
  CAPTURE(above + maze + below);
  const ReadOptions ends{.start = Position{}, .goals = {Position{0, 2}}};
  CHECK(outcome(above + maze + below, ends) == outcome(maze, ends));
  CHECK(outcome(maze, ends).starts_with("S"));
}

TEST_CASE("another maze, or ends, beside the grid do not pass unseen") {
  CHECK(outcome("#####\n#S E#\n#####\n\n+--+--+\n|S |E |\n+--+--+\n") == "second-maze 1:1");
  CHECK(outcome("XXXXX\nXSXEX\nXXXXX\n\n#S.E\n#...\n") == "second-maze 4:1");
  CHECK(outcome("+-+-+\n|S G|\n+-+-+\n\n* a\n* b\n") == "SE");
  CHECK(outcome("#.###\n#...#\n###.#\n\n#.###\n#.#.#\n#...#\n###.#\n") == "second-maze 4:1");
  CHECK(outcome("0 0 0\n1 1 0\n\nstart: 0 2\n") == "..S/##E");
  CHECK(outcome(R"({"maze":[[0,0],[1,0]],"start":[0,1]})",
                {.start = Position{0, 1}, .goals = {Position{1, 1}}}) == ".S/#E");
  CHECK(outcome("S#E\n", {.wall = {"#X"}}) == "bad-options 1:2");
  CHECK(outcome("9×9\n#####\n#S E#\n#####\n") == "size-mismatch 1:1");
  CHECK(outcome("+--+--+\n|S |E |\n+  +  +\n|     |\n+--+-+\n") == "broken-wall 5:6");
}

TEST_CASE("short rows cannot make a small file into a huge grid") {
  std::string rooms = '+' + std::string(5000, '-') + "+\n";
  std::string blocks = 'S' + std::string(5000, ' ') + "E\n";
  for (int row = 0; row < 1000; ++row) {
    rooms += "|\n+\n";
    blocks += "#\n";
  }
  CHECK(outcome(rooms, {.layout = Layout::ThinWalls}) == "ragged-row 1:5003");
  CHECK(outcome(blocks) == "ragged-row 1:5003");
}

TEST_CASE("the limits hold on both sides") {
  CHECK(outcome("00\n00\n", {.max_cells = 16}) == "S./.E");
  CHECK(outcome("00\n00\n", {.max_cells = 15}) == "too-many-cells 0:0");
  CHECK(outcome("00\n00\n", {.max_bytes = 6}) == "S./.E");
  CHECK(outcome("00\n00\n", {.max_bytes = 5}) == "too-many-bytes 0:0");
}

}  // namespace maze::test
