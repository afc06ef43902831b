// The 42 school's files: hex rooms, two ends and a path.

#include "read/rooms/school_footer.hpp"

#include "read/rooms/writing.hpp"

namespace maze::test {

TEST_CASE("the school's footer gives the ends as x,y, at any size") {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Grid grid = generated_rooms(random, 1, 5);
    if (grid.rows() * grid.cols() == 1) continue;
    const auto hex = [&](Position at) { return formatted("{:x}", stored_bits(grid, at)); };
    const Reading reading =
        require_rooms(write_each_room(grid, {""}, hex) +
                          formatted("\n{},0  # entry (x,y)\n0,{}\nSW\n", grid.cols() - 1, grid.rows() - 1),
                      grid);
    CHECK(reading.maze.start == Position{0, grid.cols() - 1});
    CHECK(reading.maze.goals == std::vector{Position{grid.rows() - 1, 0}});
    CHECK(reading.warnings.empty());
  }
  CHECK(outcome("953\nAFA\nC56\n\n0,0\n2,1\nEES\n") == "S../.#E/...");
  CHECK(outcome("953\nAFA\nC56\n\n0,0\n2,1\n", {.start = Position{2, 0}}) == ".../.#E/S..");
  CHECK(outcome("953\nAFA\nC56\n\n0,0\n3,1\nEES\n") == "end-off-grid 6:1");
  CHECK(outcome("953\nAGA\nC56\n\n0,0\n2,1\nEES\n") == "bad-rooms 2:2");
  CHECK(outcome("953\nAFA\nC5\n\n0,0\n2,1\nEES\n") == "ragged-row 3:3");
  CHECK(outcome("913\n802\n802\n802\n", {.layout = Layout::Rooms}) == "bad-rooms 4:1");
  CHECK(outcome("DF\n\n0,0\n1,0\nE\n") == "one-sided-wall 1:1");
}

TEST_CASE("a footer may have labels, a wrapped path and a note") {
  const std::string rooms = "953\nAFA\nC56\n";
  CHECK(outcome(rooms + "Entry: (0, 0)\nExit: (2, 1)\nEES\n") == "S../.#E/...");
  CHECK(outcome(rooms + "\nENTRY=0,0\nEXIT=2,1\nEES\n") == "S../.#E/...");
  CHECK(outcome(rooms + "\n0,0\n2,1\nEE\nS\nseed 42\n") == "S../.#E/...");
  CHECK(!reader::find_school_footer(rooms + "\nExit: 2,1\nEntry: 0,0\nEES\n"));
  CHECK(!reader::find_school_footer(rooms + "\n0,0\n2,1\nEES\n953\n"));
}

TEST_CASE("a footer whose path shows that the row comes first is read that way") {
  const std::string swapped = "953\nAFA\nC56\n\n0,0\n1,2\nEES\n";
  CHECK(outcome(swapped) == "S../.#E/...");
  CHECK(outcome(swapped, {.start = Position{0, 0}, .goals = {Position{1, 2}}}) == "S../.#E/...");
  // A path that is merely wrong is for verify to judge.
  CHECK(outcome("953\nAFA\nC56\n\n0,0\n1,2\nEE\n") == "S../.#./.E.");
}

TEST_CASE("a footer that is cut short never gives another goal unseen") {
  std::string text = "B\n";
  for (int row = 1; row < 12; ++row) text += "A\n";
  text += "E\n\n0,0\n0,12\nSSSSSSSSSSSS\n";
  const std::size_t goal_line = text.find("0,12");
  for (std::size_t length = goal_line; length <= text.size(); ++length) {
    const std::string result = outcome(text.substr(0, length));
    CAPTURE(length, result);
    if (length >= goal_line + 4) {
      CHECK(result == "S/./././././././././././E");
    } else {
      CHECK(contains(result, ':'));  // Of the place of an error or a warning.
    }
  }
}

}  // namespace maze::test
