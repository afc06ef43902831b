#include "judging.hpp"
#include "text/names.hpp"

namespace maze::test {
TEST_CASE("a path is read in every notation") {
  using namespace std::string_literals;
  const std::string answer = GENERATE(
      "RRDD"s, "rrdd\n", "R R D D", "RR\nDD\n", "['R', 'R', 'D', 'D']", "E E S S", "EESS",
      "right, right, down, down", "Right -> Right -> Down -> Down", "down-down-right-right",
      "east east south south", "YES\n4\nRRDD\n", "YES 4 RRDD", "4\nRRDD", "Steps: 4\nPath: RRDD",
      "\xEF\xBB\xBFYES\r\n4\r\nRRDD\r\n", "\xFF\xFER\0R\0D\0D\0"s, "“RRDD”", "1 1\n1 2\n1 3\n2 3\n3 3\n",
      "1 1 1 2 1 3 2 3 3 3", "3,3 2,3 1,3 1,2 1,1", "1,1-1,2-1,3-2,3-3,3", "(1,1)→(1,2)→(1,3)→(2,3)→(3,3)",
      "{{1,1},{1,2},{1,3},{2,3},{3,3}}", "YES\n4\n1 1\n1 2\n1 3\n2 3\n3 3\n",
      "row,col\n1,1\n1,2\n1,3\n2,3\n3,3\n", "```text\nRRDD\n```\n", "1.0 1.0\n1e+00 2e+00\n1. 3.\n2 3\n3 3",
      "[[\n 1,\n 1\n],[\n 1,\n 2\n],[1,3],[2,3],[3,3]]",
      R"([{"row":1,"col":1},{"row":1,"col":2},{"row":1,"col":3},{"row":2,"col":3},{"row":3,"col":3}])",
      "1 1 E\n1 2 E\n1 3 S\n2 3 S\n3 3 -\n", "3 3 N\n2 3 N\n1 3 W\n1 2 W\n1 1 -\n",
      "3 3 -1\n2 3 2\n1 3 2\n1 2 0\n1 1 0\n",
      R"({"status":"solved","steps":4,"cost":4,"path":[[1,1],[1,2],[1,3],[2,3],[3,3]]})");
  CAPTURE(answer);
  CHECK(verdict(answer, ring(), {.shortest = true}) == "right");
  CHECK(judge(answer).steps == std::size_t{4});
}

TEST_CASE("what could be misread is refused") {
  const std::string answer =
      GENERATE(as<std::string>(), "", " \n", "4", "-1", "forty-two bananas", "RR S S", "R2 D2", "RRDD\n7",
               "NO RRDD", "RR?DD", "1 1\n1\n", "1,1 1,2 1", "1.5 1", "1,1\n1,\n1,3\n2,\n", "99999999999 1",
               "1 1 E\n1 2\n1 3 S\n", "1 1 E\n1 2\n1 3\n", "3 3 -1\n2 3 9\n", "3 3 -1\n2 3\n", "\xFF",
               R"({"path":)", R"({"path":[]})", R"({"path":[[1,1.5]]})", R"({"path":[[1,1e999]]})",
               R"({"status":"invalid"})", R"({"status":"no-path","path":[[1,1]]})",
               R"({"steps":-1,"path":"RRDD"})", "0．0 0．0", R"({"status":"no-path"} {"a":1})");
  CAPTURE(answer);
  CHECK(judge(answer).grade == Grade::Invalid);
}

TEST_CASE("joined moves are refused where they could be a diagonal") {
  const Maze maze = ring(MoveRule::Eight);
  CHECK(verdict("EESS", maze) == "right");
  CHECK(verdict("E SE S", maze) == "right");
  CHECK_THAT(verdict("SSEE", maze), has("bad-answer 1:3"));
  CHECK_THAT(verdict("right down-right down", maze), has("bad-answer 1:12"));
}

TEST_CASE("the first bad step is named, with its place and its fault") {
  CHECK(verdict("RDRD") == "bad-step 1:2 step 2, from 1,2 to 2,2, runs into a wall");
  CHECK(verdict("1 1\n1 3\n2 3\n3 3") == "bad-step 2:1 step 1, from 1,1 to 1,3, is a jump");
  CHECK_THAT(verdict("1 1\n0 1\n3 3"), has("2:1 step 1, from 1,1 to 0,1, runs into a wall"));
  CHECK_THAT(verdict("1 1\n1 1\n"), has("stays in place"));
  CHECK_THAT(verdict("E SE S"), has("1:3 step 2, from 1,2 to 2,3, is diagonal"));
  CHECK_THAT(verdict("E SE S", ring(MoveRule::EightNoCut)), has("cuts a corner"));
  CHECK_THAT(verdict("SE", sketch({"S#", "#E"}, MoveRule::EightNoSqueeze)), has("squeezes"));
  CHECK_THAT(verdict("(0,0) (-1,0)", sketch({"SE"})), has("leaves the grid"));
  CHECK_THAT(verdict(R"({"path":[[1,1],[2,2]]})"), has("bad-step 1:17"));
}

TEST_CASE("a path must run from the start to a goal") {
  CHECK_THAT(verdict("RRD"), has("wrong-end 1:3 the path ends at 2,3"));
  CHECK_THAT(verdict("RRDDL"), has("wrong-end"));
  CHECK_THAT(verdict("1 1 E\n1 2 E\n1 3 S\n2 3 S\n3 3 W\n"), has("wrong-end"));
  CHECK_THAT(verdict("YES"), has("wrong-end"));
  CHECK_THAT(verdict("1 3\n2 3\n3 3"), has("wrong-start 1:1"));
}

TEST_CASE("cells that are right in another numbering are invalid, and the message says which") {
  const Maze hook = sketch({"######", "#S   #", "#### #", "####E#"});
  const std::pair<const char*, const char*> cases[] = {
      {"1,1 2,1 3,1 4,1 4,2 4,3", "right with the column first (--xy)"},
      {"2,2 2,3 2,4 2,5 3,5 4,5", "right counted from 1 (--origin 1)"},
      {"2,2 3,2 4,2 5,2 5,3 5,4", "(--xy) and counted from 1"},
      {"1,2 1,3 1,4 2,4 3,4", "the start put back"},
      {"3,4 2,4 1,4 1,3 1,2", "the start put back"},
      {"1,2 1,3 1,4 2,4", "both ends put back"},
      {"1,1 1,4 3,4", "between its corners put back"},
      {"4,3 4,1 1,1", "between its corners put back, and with the column first"},
      {"2,1 3,1 4,1 4,2", "both ends put back, and with the column first"},
  };
  for (const auto& [answer, hint] : cases) CHECK_THAT(verdict(answer, hook), has("bad-answer") && has(hint));
  CHECK_THAT(verdict("1,1 1,2 1,3 1,4 2,4", hook), has("wrong-end"));
  CHECK(verdict("2,2 3,2 4,2 5,2 5,3 5,4", hook, {.origin = 1, .xy = true}) == "right");
  CHECK_THAT(verdict("1,1 1,2 1,3 1,4 2,4 3,4", hook, {.origin = 1}), has("--origin 0"));
  CHECK_THAT(verdict("1,1 1,2 1,3 1,4 2,4 3,4", hook, {.xy = true}), has("drop --xy"));
  CHECK_THAT(verdict("1,1 2,1 2,2", hook, {.xy = true}), has("from 2,1 to 2,2"));
  CHECK(verdict("row,col\n1,1\n1,2\n1,3\n1,4\n2,4\n3,4", hook, {.xy = true}) == "right");
  CHECK(verdict("Moves: RRRDD\nCells: 1,2 1,3 1,4 2,4 3,4", hook) == "right");
  CHECK_THAT(verdict("1,1 3,1 3,4", hook), has("bad-step"));
}

TEST_CASE("triples are graded by their cells") {
  for (const char* answer : {"(1,1,1) (1,2,1) (1,3,2) (2,3,2) (3,3,0)", "1,1,0 1,2,0 1,3,2 2,3,2 3,3,-1",
                             "1 1 7\n1 2 7\n1 3 7\n2 3 7\n3 3"})
    CHECK(verdict(answer) == "right");
  CHECK_THAT(verdict("(1,1,1) (1,2,2) (2,2,2) (3,2,1) (3,3,0)"), has("bad-step"));
}

TEST_CASE("on four moves SE is two steps, unless it stands among single points") {
  CHECK(verdict("SE", sketch({"S#", " E"})) == "right");
  CHECK(verdict("YES\n2\nnw", sketch({"E ", "#S"})) == "right");
  CHECK(verdict("EE\nSE", sketch({"S  #", "## E"})) == "right");
  CHECK_THAT(verdict("E E SE", sketch({"S  #", "## E"})), has("bad-step"));
}

TEST_CASE("what an answer says about its path is checked") {
  CHECK_THAT(verdict("YES\n5\nRRDD"), has("wrong-count 2:1"));
  CHECK_THAT(verdict("5\n1 1\n1 2\n1 3\n2 3\n3 3"), has("count moves, not cells"));
  CHECK_THAT(verdict("1 1 E\n1 2 S\n1 3 S\n2 3 S\n3 3 -"), has("wrong-direction 2:5"));
  CHECK_THAT(verdict("3 3 -1\n2 3 2\n1 3 0\n1 2 0\n1 1 0"), has("wrong-direction 3:5"));
  CHECK_THAT(verdict(R"({"cost":3,"path":[[1,1],[1,2],[1,3],[2,3],[3,3]]})"), has("wrong-count"));
}

TEST_CASE("NO is right exactly when there is no path") {
  const std::string answer =
      GENERATE(as<std::string>(), "NO\n", "no path", "No path found.",
               "no path from 1,1 to 1,5 with --moves 8-no-cut\n", R"({"status":"no-path"})");
  CHECK(verdict(answer, sketch({"S#E"})) == "right");
  CHECK_THAT(verdict(answer), has("has-path"));
}

TEST_CASE("no moves solve a maze whose start is a goal") {
  Maze maze = ring();
  maze.goals = {maze.start};
  for (const char* answer : {"\n", "YES\n0\n", "1 1 -\n", "1 1 -1\n"})
    CHECK(verdict(answer, maze) == "right");
}

TEST_CASE("the shortest path is the cheapest one") {
  CHECK(verdict("RLRRDD") == "right");
  CHECK_THAT(verdict("RLRRDD", ring(), {.shortest = true}), has("has 6 steps, 2 more than the shortest, 4"));
  Maze maze = sketch({"S E", "   "}, MoveRule::Eight);
  CHECK(verdict("SE NE", maze, {.shortest = true}) == "right");
  maze.diagonal_cost = DiagonalCost::Sqrt2;
  CHECK_THAT(verdict("SE NE", maze, {.shortest = true}), has("not-shortest"));
}

TEST_CASE("random paths are right exactly when a naive walk says so") {
  for (unsigned seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = random_maze(random, 6);
    Path path = backtrack(maze).value_or(Path{maze.start});
    if (seed % 2 == 0 || path.moves.empty()) {
      const auto move = static_cast<Direction>(between(random, 0, 7));
      const auto at = path.moves.begin() + between(random, 0, static_cast<int>(path.steps()));
      path.moves.insert(at, {move, opposite(move)});
    }
    std::string moves;
    std::string cells;
    for (const Direction move : path.moves) moves += formatted("{} ", name(move));
    for (const Position cell : path.cells()) cells += formatted("({}) ", to_string(cell));
    const Grade wanted = naive_solves(maze, path) ? Grade::Right : Grade::Wrong;
    CHECK(judge(moves, maze).grade == wanted);
    // Wrong cells are refused where they happen to be right in another reading.
    const Judgement listed = judge(cells, maze);
    if (wanted == Grade::Right || listed.grade != Grade::Invalid) {
      CHECK(listed.grade == wanted);
    } else {
      CHECK_THAT(verdict(listed), has("but right") || has("put back") || has("as a drawing"));
    }
  }
}

TEST_CASE("cells are read in any usual punctuation") {
  const std::string answer = GENERATE(
      as<std::string>(), "YES 4 1,1 1,2 1,3 2,3 3,3", "4: 1,1 1,2 1,3 2,3 3,3", "4 1 1 1 2 1 3 2 3 3 3",
      "4,1,1,1,2,1,3,2,3,3,3", "3,3,-1 2,3,2 1,3,2 1,2,0 1,1,0", "4 3 3 -1 2 3 2 1 3 2 1 2 0 1 1 0",
      "[1][1] [1][2] [1][3] [2][3] [3][3]", "[1,1][1,2][1,3][2,3][3,3]",
      "[\n\t[\n\t\t1,\n\t\t1\n\t],\n[\n1,\n2\n],[1,3],[2,3],[3,3]]",
      "｛1，1｝－｛1，2｝－｛1，3｝｜＜2；3＞｜＜3；3＞。",
      R"({"steps":4.0,"path":[[1.0,1.0],[1e0,2],[1,3],[2,3],[3,3.0]]})", "1,1 ⇒ 1,2 ⟶ 1,3 – 2,3—3,3",
      "3,3 ← 2,3 ← 1,3 ← 1,2 ← 1,1", "（1，1），（1，2），（1，3），（2，3），（3，3）",
      "* (1,1)\n* (1,2)\n* (1,3)\n* (2,3)\n* (3,3)\n", "array([[1, 1],\n  [1, 2], [1, 3], [2, 3], [3, 3]])",
      "array([[1, 1], [1, 2], [1, 3], [2, 3], [3, 3]], dtype=int32)");
  CAPTURE(answer);
  CHECK(verdict(answer) == "right");
}

TEST_CASE("numbers are never paired anew, nor a sign dropped") {
  const std::string answer = GENERATE(as<std::string>(), "1,1,0 1,2,0 1,3,2 2,3,2", "1 1 0, 1 2 0",
                                      "[1,1,0][1,2,0]", "[1 1 0\n1 2 0]", "1,1 1,2 1,3 2,3 3", "(1,1) (–1,2)",
                                      "→→↓↓", "no path from 1,1 to 3,3\nRRDD");
  CAPTURE(answer);
  CHECK(judge(answer).grade == Grade::Invalid);
  CHECK_THAT(verdict("-1\n"), has("write NO"));
}

TEST_CASE("a path may walk through a goal and come back") { CHECK(verdict("RRDDLR") == "right"); }

}  // namespace maze::test
