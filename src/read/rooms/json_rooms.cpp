// Each room is an object with a flag for each side. It stands where it says, or else where its list puts it.
#include <algorithm>
#include <utility>

#include "read/regions/region.hpp"
#include "read/rooms/json_scan.hpp"
#include "read/rooms/rooms.hpp"

namespace maze::reader {
namespace {

/// How many rooms each row has, going by the lists or, for a flat one, by the width that is given beside it.
std::size_t listed_width(const Source& source, const JsonGrid& grid) {
  if (grid.row_lengths.empty()) {
    if (grid.cols.value_or(0) > 0) return *grid.cols;
    source.fail(
        grid.text.data(), Code::NoMaze,
        "a flat list does not say where its rows end; write a list for each row, or give each room its "
        "row and col");
  }
  const std::size_t width = grid.row_lengths.front();
  for (std::size_t passed = 0; const std::size_t length : grid.row_lengths) {
    if (length != width) {
      source.fail(grid.rooms[passed].position.at, Code::RaggedRow,
                  formatted("this row has {} where the first has {}", counted(length, "room"), width));
    }
    passed += length;
  }
  return width;
}

bool rooms_say_where(const JsonGrid& grid) {
  return std::ranges::all_of(grid.rooms, &JsonPosition::is_whole, &JsonRoom::position);
}

std::vector<PlacedRoom> place_json_rooms(const Source& source, const JsonGrid& grid) {
  // Positions that do not fill a rectangle from 0,0 may be pixels, or count from 1. Lists of rows say more.
  const auto extent = [&](std::optional<std::size_t> JsonPosition::*axis) {
    const auto along = [&](const JsonRoom& room) { return (room.position.*axis).value(); };
    return along(std::ranges::max(grid.rooms, {}, along)) + 1;
  };
  const bool say_where =
      rooms_say_where(grid) && (grid.row_lengths.empty() ||
                                extent(&JsonPosition::row) * extent(&JsonPosition::col) == grid.rooms.size());
  const std::size_t width = say_where ? 0 : listed_width(source, grid);
  std::vector<PlacedRoom> placed;
  for (const JsonRoom& room : grid.rooms) {
    const JsonPosition& position = room.position;
    placed.push_back({position.at, say_where ? position.row.value() : placed.size() / width,
                      say_where ? position.col.value() : placed.size() % width, room.bits});
  }
  return placed;
}

std::vector<WallCode> codes_of(const JsonGrid& grid) {
  std::vector<WallCode> codes = all_wall_codes();
  std::erase_if(codes, [&](const WallCode& code) {
    return (grid.has_named_sides && code.masks != WallCode().masks) || (grid.says_walls && !code.set_is_wall);
  });
  return codes;
}

RoomRecords json_records(const Source& source, const JsonGrid& grid, std::span<const PlacedRoom> placed) {
  RoomRecords records = arrange_rooms(source, placed);
  records.codes = codes_of(grid);
  return records;
}

/// Lists may be columns, as in `grid[x][y]`, and y may count upwards. Where the sides have names, the rooms
/// agree in only one of these arrangements. Empty unless one of them fits far better than `placed`.
std::vector<PlacedRoom> turned_to_agree(const Source& source, const JsonGrid& grid,
                                        std::span<const PlacedRoom> placed, const CodeFit& as_placed) {
  if (!grid.has_named_sides || as_placed.one_sided == 0) return {};
  std::vector<PlacedRoom> best;
  std::size_t faults_to_beat = (as_placed.faults() + 1) / 2;
  const auto weigh = [&](const std::vector<PlacedRoom>& turned) {
    const std::size_t faults = json_records(source, grid, turned).fit().faults();
    if (faults >= faults_to_beat) return;
    faults_to_beat = faults;
    best = turned;
  };
  const auto upside_down = [](std::vector<PlacedRoom> rooms) {
    count_rows_downwards(rooms);
    return rooms;
  };
  std::vector<PlacedRoom> rooms(placed.begin(), placed.end());
  weigh(upside_down(rooms));
  for (PlacedRoom& room : rooms) std::swap(room.row, room.col);
  weigh(rooms);
  weigh(upside_down(rooms));
  return best;
}

/// False if it is not sure which room the position means.
bool mark_json_end(const Source& source, const JsonGrid& grid, std::span<const PlacedRoom> placed,
                   bool is_turned, const JsonEnd& written, ParsedGrid& parsed) {
  const JsonPosition& position = written.position;
  PlacedRoom room{position.at, position.row.value(), position.col.value(), 0};
  if (rooms_say_where(grid) && position.is_x_y == grid.rooms.front().position.is_x_y) {
    const auto named = std::ranges::find_if(grid.rooms, [&](const JsonRoom& each) {
      return each.position.row == position.row && each.position.col == position.col;
    });
    if (named != grid.rooms.end()) {
      room = placed[static_cast<std::size_t>(named - grid.rooms.begin())];
    } else if (const Size size = size_of(parsed.grid); room.row < size.rows && room.col < size.cols) {
      return false;
    }
  } else if (position.is_x_y || is_turned) {
    return false;  // Some call the row x, or a list of columns its rows.
  }
  mark_written_end(source, parsed, written.end, position.at, room.row, room.col);
  return true;
}

/// Keys beside the grid win over flags in its rooms.
void mark_json_ends(const Source& source, const JsonGrid& grid, std::span<const PlacedRoom> placed,
                    bool is_turned, ParsedGrid& parsed) {
  for (const RoomEnd end : {RoomEnd::Start, RoomEnd::Goal}) {
    bool is_given = false;
    for (const JsonEnd& written : grid.ends) {
      if (written.end == end && mark_json_end(source, grid, placed, is_turned, written, parsed))
        is_given = true;
    }
    for (std::size_t each = 0; each < placed.size() && !is_given; ++each) {
      if (end == RoomEnd::Start ? grid.rooms[each].is_start : grid.rooms[each].is_goal)
        mark_written_end(source, parsed, end, placed[each].at, placed[each].row, placed[each].col);
    }
  }
}

ParsedGrid read_json_rooms(const Source& source, const JsonGrid& grid, std::string_view around) {
  if (grid.stray != nullptr)
    source.fail(grid.stray, Code::BadRooms,
                "this is no whole room: each needs true or false for all four sides");
  const std::vector<PlacedRoom> placed = place_json_rooms(source, grid);
  RoomRecords records = json_records(source, grid, placed);
  const std::vector<PlacedRoom> turned = turned_to_agree(source, grid, placed, records.fit());
  const bool is_turned = !turned.empty();
  ParsedGrid parsed = read_rooms(source, is_turned ? json_records(source, grid, turned) : std::move(records));
  mark_json_ends(source, grid, is_turned ? turned : placed, is_turned, parsed);
  if (parsed.marks.empty()) {
    read_surroundings(source,
                      {.text = grid.text,
                       .in_code = true,
                       .above = text_between(around.data(), grid.text.data()),
                       .below = text_between(end_of(grid.text), end_of(around))},
                      parsed);
    if (is_turned && parsed.stated_ends && parsed.stated_ends->are_named())
      parsed.stated_ends->form = StatedEnds::Form::Pairs;
  }
  return parsed;
}

}  // namespace

std::vector<FoundGrid> find_json_rooms(const Source& source) {
  const std::string_view text = trim(source.range);
  if (!(text.starts_with('{') || text.starts_with('[')) || !has_room_keys(text)) return {};
  const auto found = std::make_shared<const std::vector<JsonGrid>>(scan_json_rooms(source));
  std::vector<FoundGrid> grids;
  for (std::size_t index = 0; index < found->size(); ++index) {
    const JsonGrid& grid = (*found)[index];
    const char* const from = index == 0 ? text.data() : end_of((*found)[index - 1].text);
    const char* const to = index + 1 == found->size() ? end_of(text) : (*found)[index + 1].text.data();
    const std::string_view around =
        text_between(std::min(from, grid.text.data()), std::max(to, end_of(grid.text)));
    grids.push_back(
        {[found, &grid, around](Source& each) { return alone(read_json_rooms(each, grid, around)); },
         grid.text.data(), grid.name});
  }
  return grids;
}

}  // namespace maze::reader
