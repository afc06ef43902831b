// Micromouse files count x and y from the bottom left, with y upwards. The mouse starts there, and runs to
// the centre.
#include <set>

#include "read/rooms/room_records.hpp"
#include "read/rooms/rooms.hpp"

namespace maze::reader {
namespace {

/// One, two or four rooms.
void mark_centre(ParsedGrid& parsed) {
  const Grid& grid = parsed.grid;
  for (int row = (grid.rows() - 1) / 2; row <= grid.rows() / 2; ++row) {
    for (int col = (grid.cols() - 1) / 2; col <= grid.cols() / 2; ++col)
      mark_end(parsed, RoomEnd::Goal, {row, col});
  }
}

ParsedGrid read_mouse_rooms(const Source& source, RoomRecords records, bool goal_is_centre = true) {
  ParsedGrid parsed = read_rooms(source, std::move(records));
  // Nothing else would show that a .num has lost its last columns.
  if (const analysis::OuterWall wall = analysis::survey_outer_wall(parsed.grid); !wall.openings.empty()) {
    fail_at_room(source, parsed.map, wall.openings.front().gaps.front(), Code::BadRooms,
                 "a micromouse maze is closed all round, but this room is open to the outside; the file may "
                 "be cut short");
  }
  mark_end(parsed, RoomEnd::Start, {parsed.grid.rows() - 1, 0});
  if (goal_is_centre) mark_centre(parsed);
  return parsed;
}

constexpr std::size_t classic_side = 16;
constexpr std::size_t half_size_side = 32;  // Each contest puts the goal of these somewhere else.

ParsedGrid read_maz(const Source& source, std::size_t side) {
  constexpr char open_to_north = 0x0E;
  if (source.range.front() != open_to_north) {
    fail(Code::BadRooms,
         "the first room of this .maz is not the start, open only to the north, so the order of its rooms is "
         "unknown");
  }
  RoomRecords records{side};
  for (std::size_t y = side; y-- > 0;) {
    for (std::size_t x = 0; x < side; ++x)
      records.bits.push_back(static_cast<std::uint8_t>(source.range[x * side + y]));
  }
  return read_mouse_rooms(source, std::move(records), side == classic_side);
}

/// Its row is y, until the height is known.
std::optional<PlacedRoom> room_in_line(std::string_view line) {
  Symbols fields(line, Split::Fields);
  const auto x = to_number<std::uint32_t>(fields.next().value_or(""));
  const auto y = to_number<std::uint32_t>(fields.next().value_or(""));
  if (!x || !y) return std::nullopt;
  PlacedRoom room{line.data(), *y, *x, 0};
  for (const std::uint8_t mask : WallCode().masks) {
    const std::optional<std::string_view> wall = fields.next();
    if (wall != "0" && wall != "1") return std::nullopt;
    if (wall == "1") room.bits |= mask;
  }
  return fields.next() ? std::nullopt : std::optional(room);
}

struct NumLines {
  std::vector<PlacedRoom> rooms = {};
  const char* other_line = nullptr;  ///< The first that is no room, where the reading stopped.
};

NumLines scan_num(std::string_view text, std::size_t most_rooms = SIZE_MAX) {
  constexpr std::size_t longest_line = 128;
  NumLines found;
  for (Lines lines(text); found.rooms.size() < most_rooms && !lines.rest().empty();) {
    const std::string_view line = trim(lines.next().value());
    if (line.empty()) continue;
    const std::optional<PlacedRoom> room = line.size() <= longest_line ? room_in_line(line) : std::nullopt;
    if (!room) return {std::move(found.rooms), line.data()};
    found.rooms.push_back(*room);
  }
  return found;
}

RoomRecords num_records(const Source& source, NumLines lines) {
  if (lines.other_line != nullptr) {
    source.fail(lines.other_line, Code::BadRooms,
                "each line of a .num is X Y N E S W, with 1 for a wall and 0 for none");
  }
  count_rows_downwards(lines.rooms);
  return arrange_rooms(source, lines.rooms);
}

/// The rows of a matrix start with few different pairs of numbers.
bool has_own_positions(std::span<const PlacedRoom> rooms) {
  std::set<std::pair<std::size_t, std::size_t>> positions;
  for (const PlacedRoom& room : rooms) positions.emplace(room.row, room.col);
  return rooms.size() >= 4 && positions.size() * 2 > rooms.size();
}

/// A matrix of six columns may have its marks 2 and 3, or an index, where a .num has x and y. Where those do
/// not settle it, the lines must make a whole maze with hardly a fault.
bool is_num(const Source& source, NumLines lines) {
  const auto count_past_one = [&](std::size_t PlacedRoom::*axis) {
    return std::ranges::count_if(lines.rooms, [&](const PlacedRoom& room) { return room.*axis > 1; });
  };
  if (count_past_one(&PlacedRoom::row) > 2 && count_past_one(&PlacedRoom::col) > 2) return true;
  try {
    const RoomRecords records = num_records(source, std::move(lines));
    return records.fit().faults() <= (records.bits.size() > 4 ? 1 : 0);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::vector<FoundGrid> find_maz(const Source& source) {
  const std::string_view bytes = source.range;
  const std::size_t side = bytes.size() == classic_side * classic_side ? classic_side : half_size_side;
  const auto is_room = [](char byte) { return static_cast<unsigned char>(byte) <= all_sides; };
  if (bytes.size() != side * side || !std::ranges::all_of(bytes, is_room)) return {};
  if (bytes.find_first_not_of(std::string_view("\0\t\n\r", 4)) == bytes.npos) return {};  // It is only blank.
  return {{[side](Source& each) { return alone(read_maz(each, side)); }}};
}

std::vector<FoundGrid> find_num(const Source& source) {
  constexpr std::size_t sample = 64;  // Lines: enough to spare a tall matrix the rest.
  if (!may_be_rooms(source.options) || !has_own_positions(scan_num(source.range, sample).rooms)) return {};
  if (source.options.layout != Layout::Rooms && !is_num(source, scan_num(source.range))) return {};
  return {
      {[](Source& each) { return alone(read_mouse_rooms(each, num_records(each, scan_num(each.range)))); }}};
}

}  // namespace maze::reader
