// Rooms and their ends in JSON.

#include "read/rooms/writing.hpp"

namespace maze::test {

TEST_CASE("JSON rooms read back in their usual spellings") {
  Random random(5);
  for (int trial = 0; trial < 20; ++trial) {
    const Grid grid = generated_rooms(random, 2, 6);
    const auto spelled = [&](std::string_view pattern, bool true_is_wall = true) {
      return [&grid, pattern, true_is_wall](Position at) {
        std::string room;
        for (std::size_t side = 0; const char byte : pattern) {
          if (byte == '?') {
            room += grid.has_wall(at, room_sides.at(side++)) == true_is_wall ? "true" : "false";
          } else {
            room += byte == 'Y'   ? std::to_string(at.row)
                    : byte == 'X' ? std::to_string(at.col)
                                  : std::string(1, byte);
          }
        }
        return room;
      };
    };
    const RowDress lists{",", "[", "]", ",\n"};
    const RowDress flat{",", "", "", ",\n"};
    require_rooms(
        '[' + write_each_room(grid, lists, spelled(R"({"north":?,"east":?,"south":?,"west":?})")) + ']',
        grid);
    require_rooms(
        '[' + write_each_room(grid, lists, spelled(R"({"up":?,"right":?,"down":?,"left":?})", false)) + ']',
        grid);
    require_rooms('[' + write_each_room(grid, lists, spelled(R"({"seen":true,"walls":[?,?,?,?]})")) + ']',
                  grid);
    require_rooms(
        '[' +
            write_each_room(grid, flat,
                            spelled(R"({"x":X,"y":Y,"walls":{"top":?,"right":?,"bottom":?,"left":?}})")) +
            ']',
        grid);
    require_rooms(R"({"cells":[)" +
                      write_each_room(grid, flat,
                                      spelled(R"({"topWall":?,"rightWall":?,"bottomWall":?,"leftWall":?})")) +
                      formatted(R"(],"width":{}}})", grid.cols()),
                  grid);
  }
}

TEST_CASE("JSON gives the ends, and drops no room") {
  const std::string rooms = formatted("[[{},\n{}]]", left_room, right_room);
  const auto with = [&](std::string_view keys) {
    return outcome(formatted("{{{},\n\"maze\":{}}}", keys, rooms));
  };
  CHECK(with(R"("start":{"row":0,"col":1},"end":{"row":0,"col":0})") == "ES");
  CHECK(with(R"("start":{"row":0,"col":1})") == "no-ends 3:1");
  CHECK(with(R"("start":{"row":0,"col":1},"end":{"row":1,"col":0})") == "end-off-grid 1:34");
  CHECK(with(R"("start":[0,1],"end":[0,0])") == "ES");
  CHECK(with(formatted("\"other\":{}", rooms)) == "second-maze 3:8");
  CHECK(outcome(formatted("[[{},\n{}]]", left_room, left_room)) == "one-sided-wall 1:3");
  CHECK(outcome(formatted("[[{},{}],\n[{{\"n\":true}}]]", left_room, right_room)) == "bad-rooms 2:1");
  CHECK(outcome(formatted("[[{},{}],\n[{}]]", left_room, right_room, left_room)) == "ragged-row 2:2");
  CHECK(outcome(formatted("[{},{}]", left_room, right_room)) == "no-maze 1:1");
  CHECK(outcome(formatted("[[{},\n{}", left_room, std::string(100'000, '['))) == "bad-brackets 2:62");
}

TEST_CASE("JSON rooms with named sides may be listed by columns, or from the bottom") {
  Random random(7);
  const bool by_columns = GENERATE(false, true);
  const bool from_bottom = GENERATE(false, true);
  const int unit = GENERATE(0, 1, 20);  // Of the x and y that each room gives, unless it is 0.
  const Grid grid = generated_rooms(random, 4, 7);
  const auto room_at = [&](Position listed) {
    const Position at = by_columns ? Position{listed.col, listed.row} : listed;
    return Position{from_bottom ? grid.rows() - 1 - at.row : at.row, at.col};
  };
  const auto written = [&](Position listed) {
    const auto wall = [&](Direction side) { return grid.has_wall(room_at(listed), side); };
    const std::string place = formatted(R"("x":{},"y":{},)", listed.col * unit, listed.row * unit);
    return formatted(R"({{{}"n":{},"e":{},"s":{},"w":{}}})", unit == 0 ? "" : place, wall(Direction::N),
                     wall(Direction::E), wall(Direction::S), wall(Direction::W));
  };
  const Grid lists = by_columns ? Grid(grid.cols(), grid.rows()) : grid;
  const std::string ends = formatted(R"("start":{{"x":{0},"y":0}},"end":{{"x":0,"y":{0}}},)", 2 * unit);
  const Maze maze = require_rooms(formatted(R"({{{}"maze":[{}]}})", unit == 0 ? "" : ends,
                                            write_each_room(lists, {",", "[", "]", ",\n"}, written)),
                                  grid)
                        .maze;
  if (unit == 0) return;
  CHECK(maze.start == room_at({0, 2}));
  CHECK(maze.goals == std::vector{room_at({2, 0})});
}

TEST_CASE("no key of JSON rooms silently overrules another") {
  const auto with = [&](std::string_view keys) {
    return outcome(formatted(R"({{"start":{{"row":0,"col":0}},{},"maze":[[13,5,7]]}})", keys),
                   {.layout = Layout::Rooms});
  };
  CHECK(with(R"("goal":{"row":0,"col":1},"exit":{"row":0,"col":2})") == "SEE");
  CHECK(with(R"("entry":{"row":0,"col":0},"exit":{"row":0,"col":2})") == "S.E");
  CHECK(with(R"("entry":{"row":0,"col":1},"exit":{"row":0,"col":2})") == "stray-line 1:3");

  const Reading reading = read_maze(
      formatted(R"([[{{"walls":{},"right":true}},{{"walls":{},"left":true}}]])", left_room, right_room),
      {.ends_optional = true});
  CHECK(!reading.maze.grid.has_wall({0, 0}, Direction::E));
}

TEST_CASE("keys give the ends of bitmasks too, if they say which is the row") {
  const std::string_view grid = "\n\"grid\":[[13,5,3],[9,7,10],[12,5,6]]}";
  CHECK(outcome(formatted(R"({{"start":{{"row":0,"col":1}},"goal":{{"row":1,"col":0}},{})", grid)) ==
        ".S./E../...");
  CHECK(outcome(formatted(R"({{"start":{{"x":0,"y":1}},"goal":{{"x":1,"y":0}},{})", grid)) == ".E./S../...");
}

TEST_CASE("rooms have no weights") {
  CHECK(outcome(formatted("[[{},{}]]", left_room, right_room), {.rules = {.weights = true}}) ==
        "bad-options 0:0");
}

}  // namespace maze::test
