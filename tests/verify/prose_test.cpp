// Paths amid what else a program prints.
#include "judging.hpp"

namespace maze::test {

TEST_CASE("a path is found amid prose") {
  for (const char* answer : {
           "Solving...\nStart: (1, 1)\nEnd: (3, 3)\nPath: RRDD\nTime: 0.003 s\n",
           "Path from S to E: RRDD",
           "(1,1) -> (3,3): RRDD",
           "Here's what we see:\nRRDD\nThat's all.",
           "Go right\nGo right\nGo down\nGo down\nYou are out!",
           "[Direction.RIGHT, Direction.RIGHT, Direction.DOWN, Direction.DOWN]",
           "Visited: (1,1) (2,1) (1,2) (3,1)\nPath: RRDD",
           "DFS search:\n1 1\n1 2\n1 3\n2 3\n3 3",
           "2024-03-01 12:00:01,250 INFO start\n2024-03-01 12:00:02,007 INFO path: RRDD",
           "路径为：\n(1,1)(1,2)(1,3)(2,3)(3,3)\n共4步",
           "\x1b[32mRRDD\x1b[0m",
           "Moves: RRDD\nCells: (1,1) (1,2) (1,3) (2,3) (3,3)",
           R"({"status":"ok","path":[[1,1],[1,2],[1,3],[2,3],[3,3]]})",
           R"({"moves":"RRDD"})",
           "1. RRDD",
           "Paths:\n1) RRDD",
           "RRDD 4",
           "- Move right to (1,2)\n- Move right to (1,3)\n- Move down to (2,3)\n- Move down to (3,3)",
           "Go right now\nGo right now\nGo down now\nGo down now",
           "RRDD DONE",
           "YES EESS END",
           "RRDD ✓",
           "RRDD is the path",
           "right, right, down, down, exit",
           "RRDD\n0.0012",
           "([(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)], 4)",
           "(1,1) -> (1,2) -> (1,3) -> (2,3) -> (3,3) -> NULL",
           "#1 (1,1)\n#2 (1,2)\n#3 (1,3)\n#4 (2,3)\n#5 (3,3)",
           "From (1,1) to (1,2)\nFrom (1,2) to (1,3)\nFrom (1,3) to (2,3)\nFrom (2,3) to (3,3)",
           "Start at (1,1)\nMove to (1,2)\nMove to (1,3)\nMove to (2,3)\nReached (3,3)",
           "Move order: N E S W\nPath: RRDD",
           "RRDD\nCleaning up",
           "(1,1) (1,2) (1,3) (2,3) (3,3)\nMaze 5 5",
           "E E S S\nReached E",
           "(1,1) (1,2) (1,3) (2,3) (3,3)\nSalida (3,3)",
       }) {
    CAPTURE(answer);
    CHECK(verdict(answer) == "right");
  }
}

TEST_CASE("a sentence that names the four moves is no path") {
  for (const char* legend :
       {"Use U/D/L/R.", "Give the path as UDLR letters.", "I may go up, down, left, right."}) {
    CAPTURE(legend);
    CHECK_THAT(verdict(legend), has("bad-answer"));
  }
  for (const char* longer : {"RRDD\nthen LURD", "First go up, down, left, right. Then RRDD."})
    CHECK_THAT(verdict(longer), has("bad-answer"));
  for (const char* path : {"UDLR", "Path: U D L R"}) CHECK_THAT(verdict(path), has("bad-step"));
}

TEST_CASE("a right path is refused where a cell or a move beside it may be a part of it") {
  for (const char* answer :
       {"RRDD oops L", "L oops RRDD", "RRDD\nalso LL", "RRDD, X, L", "RRDD RXD", "X RRDD", "RRDD↑",
        "E E S S Q", R"(["R","R","D","D","X"])", "right, right, down, down, lfet",
        "go right\ngo right\ngo down\ngo down\nfinally go left", "(1,1) (1,2) (1,3) (2,3) (3,3) also (3,2)",
        "(0,0) oops (1,1) (1,2) (1,3) (2,3) (3,3)"}) {
    CAPTURE(answer);
    CHECK_THAT(verdict(answer), has("right without it"));
  }
}

TEST_CASE("a length may count moves or cells, but steps are moves") {
  for (const char* right :
       {"Length: 4", "Length: 5", "The path has 5 cells and 4 moves.", "Nodes expanded: 9"})
    CHECK(verdict(formatted("Path: RRDD\n{}", right)) == "right");
  for (const char* wrong : {"Length: 6", "Steps: 5", "Found in 5 moves",
                            "It takes 9 steps to reach the goal.", "The path has 3 cells"})
    CHECK_THAT(verdict(formatted("Path: RRDD\n{}", wrong)), has("wrong-count 2:"));
  for (const char* doubtful :
       {"Recursive steps: 9", "Total steps: 9, length: 4", "Moves right: 2", "9",
        "It takes 2 moves to the corner.", "It took 12 steps to find the path.", "Distance: 2.83"})
    CHECK_THAT(verdict(formatted("Path: RRDD\n{}", doubtful)), has("bad-answer 2:"));
}

TEST_CASE("x and y are graded where the ends tell which is the column, or it makes no difference") {
  const Maze maze = sketch({"#S ", "##E"});
  CHECK(verdict("x=1 y=0\nx=2 y=0\nx=2 y=1", maze) == "right");
  CHECK(verdict("x=0 y=1\nx=0 y=2\nx=1 y=2", maze) == "right");
  CHECK(verdict("Path (x, y):\n(1,0) (2,0) (2,1)", maze) == "right");
  CHECK_THAT(verdict("x=1 y=0\nx=1 y=1\nx=2 y=1", maze), has("bad-step 2:1"));
  const char* const on_diagonal = "x,y\n1,1\n2,1\n3,1\n3,2\n3,3";
  const Maze one_way_round = sketch({"####", "#S  ", "### ", "###E"});
  CHECK(verdict(on_diagonal) == "right");  // The ring has both paths.
  CHECK_THAT(verdict(on_diagonal, one_way_round), has("x could be the column or the row"));
  CHECK(verdict(on_diagonal, one_way_round, {.xy = true}) == "right");
}

TEST_CASE("no path may be said in many words") {
  for (const char* answer : {
           "Sorry, there is no way out.",
           "The maze cannot be solved",
           "Path: None",
           "Target not reachable",
           "IMPOSSIBLE",
           "infeasible",
           "The goal is unreachable.",
           "Error: no path found",
           "Error: no solution",
           "Error: goal unreachable",
           "There is no such path.",
           "Cannot reach the goal",
           "Solving this maze is impossible.",
           "Answer: No",
           "No, there is no path.",
           "No path exists from S to E, because a wall blocks the way.",
           "❌ No path between (1,1) and (3,3)",
           "Visited: (0,0) (0,1) (0,2)\nPath not found",
           R"({"path":null})",
           R"({"solvable": false, "path": []})",
           R"({"file":"todo.txt","status":"no-path"})",
           "<think>RRDD?</think><answer>no solution</answer>",
       }) {
    CAPTURE(answer);
    CHECK(verdict(answer, sketch({"S#E"})) == "right");
    CHECK_THAT(verdict(answer), has("has-path"));
  }
}

TEST_CASE("no path must be said of the maze") {
  for (const char* answer : {
           "TODO: no solution",
           "no solution yet",
           "Traceback:\nNo path attribute",
           "ValueError: no path",
           "Error: no path given",
           "Error: path not found: maze.txt",
           "Timeout: no solution",
           "No route to host",
           "Error: no route",
           "Error: No such path",
           "No such path",
           "error: path does not exist",
           "Error: unreachable",
           "Error: no exit",
           "No goal found in the maze",
           "Out of memory\nNo path found",
           "Recursion limit reached. No path found.",
           "No path found so far",
           "at Solver.solve(Solver.java:12)\nNo path",
           "warning: unreachable code",
           "It is impossible to say.",
           "Cannot open the file\nNo path found",
           "I cannot solve this.",
           "If there is no path, print -1",
           "Is there no path?",
           "(2,2) is unreachable",
           "No path found within 1000 steps",
           "<think>no path</think>",
           "null",
           "Going down there is no way. So go right 2 and down 2.",
       }) {
    CAPTURE(answer);
    CHECK_THAT(verdict(answer, sketch({"S#E"})), has("bad-answer"));
    CHECK_THAT(verdict(answer), has("bad-answer"));
  }
}

TEST_CASE("only the last marked answer counts, and no thought does") {
  for (const std::string reply : {
           "<think>DDRR or RDRD? No path there.</think>\nThe path is @.",
           "RDRD hits a wall.\n</think>\n@",
           "<thinking><answer>DDRR</answer></thinking>@",
           "I put it in <answer></answer> tags, after RDRD.\n<ANSWER>\n@\n</ANSWER>\nOr DDRR.",
           "<answer>DD</answer> Sorry: <answer>@</answer><think><answer>DDRR</answer></think>",
           "\\boxed{DDRR} is one, but $$\\boxed{\\text{@}}$$",
           "Final answer: DDRR\nHmm.\n**Final Answer**: @",
           "DRDR fails.\n### Final Answer\n\n```text\n@\n```",
           "Final Answer: The final answer is $\\boxed{@}$. I hope it is correct.",
           "<answer>Final answer: @</answer> DDRR",
           "Final answer: @\n\nNote that DRDR would hit a wall, and DDRR is as long.",
           "Final answer:\n@\n\nExplanation: DRDR would hit a wall.",
           "<answer>@</answer>\nThat is my final answer\n",
           R"({"thought": "DRDR?", "final_answer": "@"})",
           R"({"reasoning": "DRDR has no way out", "path": "@"})",
       }) {
    CAPTURE(reply);
    const auto with = [&](const char* path) { return std::string(reply).replace(reply.find('@'), 1, path); };
    CHECK(verdict(with("RRDD")) == "right");
    CHECK(verdict(with("(1,1), (1,2), (1,3), (2,3), (3,3)")) == "right");
    CHECK_THAT(verdict(with("RDRD")), has("bad-step"));
  }
  CHECK(verdict("\\boxed{\\left(1,1\\right) \\to (1,2) \\rightarrow (1,3),\\ (2,3) \\to (3,3)}") == "right");
  CHECK_THAT(verdict("<think>RRDD</think>\n<answer>RDRD</answer>"), has("bad-step 2:10"));
  for (const char* reply :
       {"<think>RRDD", "<answer>RRDD</answer> no, <answer>DD", "Not RRDD.",
        "Final answer: RRDD\nWait, it is RDRD", "Path: RRDD\nActually, go down first.",
        "Final answer: RRDD\nLL UU", "Final answer: RRDD\nor RDRD", "Final answer: RRDD\nOops, I mean RDRD",
        "RRDD is wrong.", "RRDD hits a wall", "Going RDR is blocked.", "RRDD is one try.\n<answer>"})
    CHECK_THAT(verdict(reply), has("bad-answer"));
  CHECK(verdict("RDRD hits a wall. <answer>RRDD") == "right");
}

TEST_CASE("what may be right in a reading of its own is refused, not marked wrong") {
  for (const char* answer : {"6 -> 7 -> 8 -> 13 -> 18",
                             "Move right 2 steps\nMove down 2 steps",
                             "RRDD\nDDRR",
                             "Directions: U R D L\nRRDD",
                             "Path: RR\nand then\nPath: DD",
                             "Visited: (1,1) (2,1) (1,2) (3,1)",
                             "Start -> (1,2) -> (1,3) -> (2,3) -> End",
                             "No path\nPath: RRDD",
                             "Path: RRDD\nPath: L",
                             "2R 2D",
                             "Go right twice\nGo down twice",
                             "right, right, down x2",
                             "2 right, down, down",
                             "(1,1) -> (1,2) -> ... -> (3,3)",
                             "(1,1) (1,2) (1,3)\nthen down, down",
                             "RR↓↓",
                             "(1,1) (1,2) then right, down, down",
                             "1 1 1\n2 1 2\n3 1 3\n4 2 3\n5 3 3",
                             "5 5\n1 1\n1 2\n1 3\n2 3\n3 3",
                             "At (1,1) go right\nAt (1,2) go right\nAt (1,3) go down\nAt (2,3) go down"}) {
    CAPTURE(answer);
    CHECK_THAT(verdict(answer), has("bad-answer"));
  }
  const Maze diagonal = sketch({"S##", "# #", "##E"}, MoveRule::Eight);
  for (const char* answer : {"DR, DR", "down right\ndown right", "RDRD"})
    CHECK_THAT(verdict(answer, diagonal), has("right as diagonals"));
  CHECK_THAT(verdict("DR, DL", diagonal), has("bad-step"));
}

}  // namespace maze::test
