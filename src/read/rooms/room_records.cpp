#include "read/rooms/room_records.hpp"

#include <numeric>
#include <utility>

#include "read/common/rule_symbols.hpp"

namespace maze::reader {
namespace {

/// `side` is E or S.
[[noreturn]] void fail_one_sided(const Source& source, const RoomRecords& records, Position room,
                                 Direction side, bool has_wall) {
  fail_at_room(
      source, records.map, {room, side}, Code::OneSidedWall,
      formatted("the room at {} has {} wall to its {}, but the room at {} has {} there; mend one of them",
                source.name(room), has_wall ? "a" : "no", side == Direction::E ? "east" : "south",
                source.name(room + side), has_wall ? "none" : "one"));
}

WallCode choose_code(const Source& source, const RoomRecords& records) {
  const CodeFit fit = records.fit();
  const auto refuse = [&](std::string_view why) {
    fail_at_room(source, records.map, {}, Code::UnclearWalls,
                 formatted("these rooms do not show how their walls are stored, since {}", why));
  };
  if (records.codes.size() > 1 && fit.doors * 3 >= fit.rim) refuse("no reading closes the outer wall");
  if (fit.has_rival && fit.one_sided == 0) refuse("two orders of the bits fit equally well");
  const auto last_row = std::span(records.bits).last(records.cols);
  const auto is_door = [&](std::uint8_t bits) { return !fit.code.has_wall(bits, Direction::S); };
  if (records.codes.size() > 1 && fit.one_sided == 0 &&
      std::cmp_greater(std::ranges::count_if(last_row, is_door),
                       std::max<std::size_t>(1, records.cols / 4))) {
    fail_at_room(source, records.map, {{static_cast<int>(records.rows()) - 1, 0}}, Code::BadRooms,
                 "much of the bottom wall is missing in this last row, so the file may be cut short");
  }
  return fit.code;
}

}  // namespace

void fail_at_room(const Source& source, const RowMap& map, Spot spot, Code code, std::string message) {
  const TextMap places(nullptr, source.locator, map, 0);
  throw InputError(places.finding(Severity::Error, name(code), std::move(message), spot));
}

ParsedGrid read_rooms(const Source& source, RoomRecords records) {
  if (source.options.rules.weights)
    fail(Code::BadOptions, "only the walls of these rooms are read, so --weights has no numbers to take");
  Grid grid = source.new_grid(records.rows(), records.cols, WallStyle::Thin);
  const WallCode code = choose_code(source, records);
  for (Position room; room.row < grid.rows(); ++room.row) {
    for (room.col = 0; room.col < grid.cols(); ++room.col) {
      grid.set_open(room);
      for (const Direction side : room_sides) {
        const bool is_inner = grid.contains(room + side);
        if (is_inner && (side == Direction::N || side == Direction::W))
          continue;  // Its other room came first.
        const bool wall = code.has_wall(records.bits_of(room), side);
        if (is_inner && wall != code.has_wall(records.bits_of(room + side), opposite(side)))
          fail_one_sided(source, records, room, side, wall);
        if (wall) grid.set_wall(room, side);
      }
    }
  }
  return {.grid = std::move(grid), .map = std::move(records.map)};
}

void mark_end(ParsedGrid& parsed, RoomEnd end, Position room) {
  std::vector<Position>& rooms = parsed.marks[end == RoomEnd::Start ? "S" : "E"];
  if (rooms.empty() || rooms.back() != room) rooms.push_back(room);
}

void mark_written_end(const Source& source, ParsedGrid& parsed, RoomEnd end, const char* at, std::size_t row,
                      std::size_t col) {
  const Size size = size_of(parsed.grid);
  if (row < size.rows && col < size.cols)
    return mark_end(parsed, end, {static_cast<int>(row), static_cast<int>(col)});
  if (end == RoomEnd::Start ? source.options.start.has_value() : !source.options.goals.empty()) return;
  source.fail(
      at, Code::EndOffGrid,
      formatted("this end, in row {} and column {} from 0, is off the grid of {}x{} rooms; mend it, or "
                "give --start and --goal",
                row, col, size.rows, size.cols));
}

void count_rows_downwards(std::span<PlacedRoom> rooms) {
  const std::size_t top = std::ranges::max(rooms, {}, &PlacedRoom::row).row;
  for (PlacedRoom& room : rooms) room.row = top - room.row;
}

RoomRecords arrange_rooms(const Source& source, std::span<const PlacedRoom> rooms) {
  const std::size_t rows = std::ranges::max(rooms, {}, &PlacedRoom::row).row + 1;
  const std::size_t cols = std::ranges::max(rooms, {}, &PlacedRoom::col).col + 1;
  source.check_size(rows, cols);

  // Sorting takes memory only for the rooms that are there, whatever size they promise.
  std::vector<std::size_t> order(rooms.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  const auto index_of = [&](std::size_t each) { return rooms[each].row * cols + rooms[each].col; };
  std::ranges::sort(order, {}, [&](std::size_t each) { return std::pair(index_of(each), each); });

  RoomRecords records{cols};
  for (const std::size_t each : order) {
    if (index_of(each) < records.bits.size())
      source.fail(rooms[each].at, Code::BadRooms, "this room is given a second time; remove one of the two");
    if (index_of(each) > records.bits.size()) break;
    records.bits.push_back(rooms[each].bits);
  }
  if (const std::size_t next = records.bits.size(); next < rows * cols) {
    source.fail(
        rooms[order[std::min(next, order.size() - 1)]].at, Code::BadRooms,
        formatted("the rooms span {}x{}, but the one at {} (ROW,COL from the top left) is missing", rows,
                  cols, source.name(Position{static_cast<int>(next / cols), static_cast<int>(next % cols)})));
  }
  for (const PlacedRoom& room : rooms) records.map.rows.emplace_back(room.at, 0);
  records.map.locate = [order = std::move(order), cols](Spot spot) {
    const std::size_t index =
        static_cast<std::size_t>(spot.cell.row) * cols + static_cast<std::size_t>(spot.cell.col);
    return Position{index < order.size() ? static_cast<int>(order[index]) : -1, 0};
  };
  return records;
}

bool may_be_rooms(const ReadOptions& options) {
  return options.layout == Layout::Rooms || (!names_cells(options) && end_symbols(options).empty() &&
                                             !options.rules.weights && rule_symbols(options.rules).empty());
}

}  // namespace maze::reader
