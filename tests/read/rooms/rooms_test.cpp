// Bitmasks, two matrices and micromouse files: generated mazes read back, and faults are reported where they
// are.

#include "read/rooms/writing.hpp"

namespace maze::test {
namespace {

std::string write_maz(const Grid& grid) {
  std::string bytes;
  for (int x = 0; x < grid.cols(); ++x) {
    for (int y = 0; y < grid.rows(); ++y)
      bytes += static_cast<char>(stored_bits(grid, {grid.rows() - 1 - y, x}));
  }
  return bytes;
}

Grid mouse_maze(int side) {
  Grid grid = generate({.rows = side, .cols = side, .walls = WallStyle::Thin}).grid;
  grid.set_wall({side - 1, 0}, Direction::E);
  grid.set_wall({side - 1, 0}, Direction::N, false);
  return grid;
}

bool is_read_as_rooms(const std::string& text) {
  try {
    return read_maze(text, {.ends_optional = true}).layout == Layout::Rooms;
  } catch (const InputError&) {
    return false;
  }
}

constexpr std::string_view small_num =
    "0 0 0 0 1 1\n0 1 1 0 0 1\n0 2 1 0 1 1\n1 0 1 0 1 0\n1 1 1 1 1 0\n1 2 1 0 1 0\n2 0 0 1 1 0\n2 1 0 1 0 "
    "1\n2 2 1 1 0 0\n";

}  // namespace

TEST_CASE("bitmasks read back in every order of bits, for walls and for passages") {
  Random random(1);
  for (const WallCode& code : reader::all_wall_codes()) {
    for (int trial = 0; trial < 4; ++trial) {
      Grid grid = generated_rooms(random, 3, 12);
      if (trial % 2 == 0) grid.set_wall({}, Direction::N, false);
      if (trial % 2 == 0) grid.set_wall({grid.rows() - 1, grid.cols() - 1}, Direction::E, false);
      const auto decimal = [&](Position at) { return formatted("{}", stored_bits(grid, at, code)); };
      const auto hex = [&](Position at) { return formatted("{:X}", stored_bits(grid, at, code)); };
      const auto prefixed = [&](Position at) { return formatted("{:#04x}", stored_bits(grid, at, code)); };
      require_rooms(formatted("{} {}\n", grid.cols(), grid.rows()) + write_each_room(grid, {" "}, decimal),
                    grid);
      const auto dumped = [&](Position at) { return formatted("{:02X}", stored_bits(grid, at, code)); };
      require_rooms(write_each_room(grid, {" "}, dumped), grid);
      require_rooms("A title\n\n" + write_each_room(grid, {""}, hex), grid);
      require_rooms('[' + write_each_room(grid, {", ", "[", "]", ",\n"}, decimal) + ']', grid);
      require_rooms("int maze[9][9] = {\n" + write_each_room(grid, {", ", "{", "},"}, prefixed) + "};", grid);
    }
  }
}

TEST_CASE("a wall that is stored on one side is reported at its room, whatever the code") {
  Random random(3);
  for (const WallCode& code : reader::all_wall_codes()) {
    const Grid grid = generated_rooms(random, 4, 9);
    const Position slip{between(random, 0, grid.rows() - 2), between(random, 0, grid.cols() - 2)};
    const unsigned mask = code.masks.at(1 + random() % 2);
    const auto hex = [&](Position at) {
      return formatted("{:X}", stored_bits(grid, at, code) ^ (at == slip ? mask : 0));
    };
    CHECK(outcome(write_each_room(grid, {""}, hex)) ==
          formatted("one-sided-wall {}:{}", slip.row + 1, slip.col + 1));
  }
}

TEST_CASE("two matrices of walls read back, and each wall has its place") {
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const Grid grid = generated_rooms(random, 4, 9);
    const auto matrix = [&](Direction side) {
      return write_each_room(grid, {" "}, [&](Position at) { return grid.has_wall(at, side) ? "1" : "0"; });
    };
    const Reading reading = require_rooms(
        formatted("{} {}\n{}\n{}", grid.rows(), grid.cols(), matrix(Direction::E), matrix(Direction::S)),
        grid);
    const std::vector<Spot> spots{{{1, 1}, Direction::W}, {{1, 1}, Direction::N}};
    CHECK(reading.source->places(spots) ==
          std::vector<Place>{{3, 1}, {static_cast<std::size_t>(grid.rows()) + 3, 3}});
  }
}

TEST_CASE("a .num reads back in any order of lines") {
  Random random(6);
  for (int trial = 0; trial < 200; ++trial) {
    const Grid grid = generated_rooms(random, 2, 6);
    std::vector<std::string> lines;
    write_each_room(grid, {""}, [&](Position at) {
      std::string line = formatted("{} {}", at.col, grid.rows() - 1 - at.row);
      for (const Direction side : room_sides) line += grid.has_wall(at, side) ? " 1" : " 0";
      return lines.emplace_back(line);
    });
    const std::string top_left = lines.front();
    std::ranges::shuffle(lines, random);
    const Reading reading = require_rooms(joined(lines, "\n"), grid);
    CHECK(lines.at(reading.source->places(std::vector<Spot>(1)).front().line - 1) == top_left);
  }
}

TEST_CASE("a .num runs from the bottom left to the centre, and has each room once") {
  const std::string whole(small_num);
  CHECK(outcome(whole) == ".../.E./S..");
  CHECK(outcome(whole.substr(0, whole.find("\n2 0")), {.layout = Layout::Rooms}) == "bad-rooms 6:1");
  CHECK(outcome(whole + "1 1 1 1 1 0\n") == "bad-rooms 10:1");
  CHECK(outcome(whole + "3 2 1 1 1 1\n") == "bad-rooms 1:1");
  CHECK(outcome(whole + "3 2 1 1\n") == "bad-rooms 10:1");
  CHECK(outcome(whole + "20000 20000 1 1 1 1\n") == "bad-rooms 10:1");
  CHECK(outcome(whole + "900000 4000000000 1 1 1 1\n") == "too-many-cells 0:0");
}

TEST_CASE("a .maz is read by columns from the bottom left") {
  const Grid classic = mouse_maze(16);
  std::string bytes = write_maz(classic);
  const Maze maze = require_rooms(bytes, classic).maze;
  CHECK(maze.start == Position{15, 0});
  CHECK(maze.goals == std::vector<Position>{{7, 7}, {7, 8}, {8, 7}, {8, 8}});
  bytes[17] ^= 1;
  CHECK(outcome(bytes) == "one-sided-wall 0:0");
  bytes[0] = 0x0D;
  CHECK(outcome(bytes) == "bad-rooms 0:0");

  const Grid half_size = mouse_maze(32);
  CHECK(outcome(write_maz(half_size)) == "no-ends 0:0");
  CHECK(read_maze(write_maz(half_size), {.goals = {Position{}}}).maze.grid == half_size);
}

TEST_CASE("a matrix is not taken for rooms") {
  CHECK(outcome("2 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 0 1 0\n1 3 0 0 1 0\n") == "S...##/.##..#/#.#.#./#E..#.");
  CHECK(outcome("0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 0 1 0\n1 1 0 0 1 0\n") == "S...##/.##..#/#.#.#./##..#E");
  CHECK(outcome("0 0 0 0\n0 4 0 1\n0 8 9 0\n0 0 0 0\n") == "unknown-symbol 2:3");
  CHECK(outcome("3 3\n1 0 1\n1 0 1\n1 0 1\n\n1 1 1\n0 0 1\n1 1 1\n") == "second-maze 5:1");
  const std::string either = "13 5 5 7\n9 5 5 7\n12 5 5 7\n";
  CHECK(read_maze(either, {.ends_optional = true}).layout == Layout::Rooms);
  CHECK(read_maze(either, {.wall = {"7"}, .ends_optional = true}).layout == Layout::Matrix);
  CHECK(read_maze(either, {.ends_optional = true, .rules = {.weights = true}}).layout == Layout::Matrix);
  CHECK(outcome("5 5 5\n5 5 5\n5 5 5\n", {.layout = Layout::Rooms}) == "unclear-walls 1:1");
}

TEST_CASE("rooms that are cut short are never read as fewer rooms") {
  const std::string text = GENERATE(as<std::string>{}, "3 3\n13 5 3\n9 7 10\n12 5 6",
                                    "3 3\n0 0 1\n0 1 1\n0 0 1\n\n1 1 0\n0 1 0\n1 1 1",
                                    formatted("[[{},\n{}]]", left_room, right_room), "D53\n97A\nC56",
                                    std::string(trim_end(small_num)), write_maz(mouse_maze(16)));
  REQUIRE(is_read_as_rooms(text));
  for (std::size_t length = 0; length < text.size(); ++length) {
    CAPTURE(text.substr(0, length));
    CHECK(!is_read_as_rooms(text.substr(0, length)));
  }
}

}  // namespace maze::test
