// The examples of release 1.1's manual, which must always build and print the same. Only their streams and
// one file's name differ from the manual's.
#include <maze/maze.hpp>
#include <sstream>

#include "support/catch.hpp"

TEST_CASE("release 1.1's example of a cheapest path") {
  std::ostringstream out;
  const maze::Reading reading = maze::read_maze("S..\n##.\n..E\n");  // Throws maze::InputError.
  if (const auto path = maze::shortest_path(reading.maze)) {
    out << path->steps() << " steps:";
    for (const maze::Direction move : path->moves) out << ' ' << maze::name(move);
    out << '\n';
  }
  CHECK(out.str() == "4 steps: E E S S\n");
}

TEST_CASE("release 1.1's example of reading a file") {
  std::ostringstream out;
  const maze::Reading reading =
      maze::read_maze(maze::load_file(MAZE_SOURCE_DIR "/tests/released/stored/levels/textbook.txt"));
  out << reading.maze.grid.rows() << " rows, " << maze::backtrack(reading.maze)->steps() << " steps\n";
  try {
    maze::read_maze("#####\n#S?E#\n#####\n");
  } catch (const maze::InputError& error) {
    out << error.finding().code << " in line " << error.finding().place.line << '\n';
  }
  CHECK(out.str() == "8 rows, 10 steps\nunknown-symbol in line 2\n");
}

TEST_CASE("release 1.1's example of several grids") {
  std::ostringstream out;
  const maze::MazeFile file("Easy one\nS.#\n..E\n\nHard one\nA#B\n...\n");
  for (std::size_t index = 0; index < file.size(); ++index) {
    const maze::Reading reading = file.read(index);
    const maze::Position goal = reading.maze.goals.front();
    out << "the goal is " << reading.source->symbols(goal.row).at(static_cast<std::size_t>(goal.col)) << '\n';
  }
  CHECK(out.str() == "the goal is E\nthe goal is B\n");
}

TEST_CASE("release 1.1's example of rules") {
  std::ostringstream out;
  maze::Maze level = maze::read_maze("k.S.D.E\n", {.rules = {.keys = {{"k", "D"}}}}).maze;
  level.rules.turn_cost = 0.25;
  const maze::Path path = maze::shortest_path(level).value();
  out << path.steps() << " steps cost " << maze::path_cost(level, path) << '\n';
  CHECK(out.str() == "8 steps cost 8.5\n");
}

TEST_CASE("release 1.1's example of every path") {
  std::ostringstream out;
  using enum maze::Direction;
  maze::Maze room = maze::read_maze("S..\n..E\n").maze;
  room.order = {S, W, E, N};
  maze::for_each_shortest_path(room, [&](const maze::Path& path) {
    for (const maze::Direction move : path.moves) out << maze::name(move);
    out << '\n';
    return true;
  });
  CHECK(out.str() == "SEE\nESE\nEES\n");
}

TEST_CASE("release 1.1's example of many queries") {
  std::ostringstream out;
  const maze::PreparedMaze prepared(maze::read_maze("S..\n##.\n..E\n").maze);
  for (const maze::Query query : {maze::Query{{0, 0}, {2, 0}}, maze::Query{{0, 2}, {2, 2}}}) {
    if (const auto distance = prepared.distance(query)) out << distance->steps << " steps\n";
  }
  CHECK(out.str() == "6 steps\n2 steps\n");
}

TEST_CASE("release 1.1's example of explaining and measuring") {
  std::ostringstream out;
  const maze::Reading reading = maze::read_maze("S.#.E\n");
  const maze::Explanation why = maze::explain(reading.maze);
  out << maze::no_path_findings(reading, why).front().message << '\n';
  out << maze::measure(reading.maze).regions << " regions\n";
  CHECK(out.str() ==
        "no path from 0,0 to 0,4 with --moves 4: the start reaches 2 open cells; to make a path, remove the "
        "wall at 0,2\n2 regions\n");
}

TEST_CASE("release 1.1's example of checking") {
  std::ostringstream out;
  const maze::Reading reading = maze::read_maze("S..\n.#.\n..E\n");
  for (const maze::Finding& finding : maze::check(reading, {.shortest_steps = {{.max = 4}}, .unique = true}))
    out << finding.code << ": " << finding.message << '\n';
  CHECK(out.str() == "unique: the path forks at 0,0: both E and S lead to a goal\n");
}

TEST_CASE("release 1.1's example of judging") {
  std::ostringstream out;
  const maze::Judge judge(maze::read_maze("S.#\n#.E\n"), {.shortest = true});
  for (const char* answer : {"Path: RDR", "RRD"}) {
    const maze::Judgement judgement = judge.judge(answer);
    out << (judgement.grade == maze::Grade::Right ? "right" : judgement.reason->code) << '\n';
  }
  CHECK(out.str() == "right\nbad-step\n");
}

TEST_CASE("release 1.1's example of generating, writing and drawing") {
  std::ostringstream out;
  const maze::Maze made = maze::generate({.rows = 2, .cols = 3, .seed = 7});
  maze::write_maze(made, maze::Layout::Characters, out);
  std::ostringstream picture;
  maze::draw(made, maze::shortest_path(made), maze::DrawingFormat::Png, picture);
  CHECK(out.str() == "#######\n#S    #\n##### #\n#    E#\n#######\n");
}
