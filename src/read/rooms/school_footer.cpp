#include "read/rooms/school_footer.hpp"

#include <algorithm>
#include <utility>

namespace maze::reader {
namespace {

/// The last line that is not empty, without any remark.
std::string_view take_last_line(Lines& lines) {
  lines = Lines(trim_end(lines.rest()));
  const std::string_view line = lines.next_from_end().value_or("");
  return trim(line.substr(0, line.find('#')));
}

/// It may have a label, as in `Entry: (5, 2)`.
std::optional<FooterEnd> footer_end_in(std::string_view line) {
  const auto is_in_label = [](char byte) { return is_letter(byte) || byte == ' ' || byte == '='; };
  const std::string_view pair =
      text_between(std::find_if_not(line.data(), end_of(line), is_in_label), end_of(line));
  if (!is_numbers(pair) || !contains(pair, ',') || contains(pair, '-')) return std::nullopt;
  const Numbers x_y = numbers_in(pair, 3);
  return x_y.size() == 2 ? std::optional(FooterEnd{line, x_y[0], x_y[1]}) : std::nullopt;
}

bool is_path_line(std::string_view line) {
  return !line.empty() && line.find_first_not_of("NESW") == line.npos;
}

void add_moves(std::string_view letters, PathShift& shift) {
  shift.east += std::ranges::count(letters, 'E') - std::ranges::count(letters, 'W');
  shift.south += std::ranges::count(letters, 'S') - std::ranges::count(letters, 'N');
}

PathShift shift_between(const FooterEnd& start, const FooterEnd& goal) {
  return {static_cast<std::ptrdiff_t>(goal.x - start.x), static_cast<std::ptrdiff_t>(goal.y - start.y)};
}

/// The school draws a 42 with rooms that are closed on all sides. They are no part of the maze.
void fill_sealed_rooms(Grid& grid) {
  for (Position room; room.row < grid.rows(); ++room.row) {
    for (room.col = 0; room.col < grid.cols(); ++room.col) {
      if (std::ranges::all_of(room_sides, [&](Direction side) { return grid.has_wall(room, side); }))
        grid.set_open(room, false);
    }
  }
}

}  // namespace

std::optional<SchoolFooter> find_school_footer(std::string_view text) {
  constexpr std::size_t most_path_lines = 64;
  constexpr std::size_t most_notes = 2;  // Such as a seed, or a path in another form.
  Lines lines(text);
  PathShift path;
  std::size_t path_lines = 0;
  std::optional<FooterEnd> goal;
  for (std::size_t notes = 0; !goal;) {
    const std::string_view line = take_last_line(lines);
    if (is_path_line(line)) {
      add_moves(line, path);
      if (++path_lines > most_path_lines) return std::nullopt;
    } else if (goal = footer_end_in(line); !goal && (is_packed_hex(line) || ++notes > most_notes)) {
      return std::nullopt;
    }
  }
  const std::optional<FooterEnd> start = footer_end_in(take_last_line(lines));
  if (!start) return std::nullopt;
  // Labels are not the school's, so the path must show that these are the ends, and that x comes first.
  const bool has_label = is_letter(start->line.front()) || is_letter(goal->line.front());
  if (has_label && (path_lines == 0 || path != shift_between(*start, *goal))) return std::nullopt;
  // Rooms along the bottom wall have its bit, 4, which a matrix's cells lack.
  const std::string_view row = take_last_line(lines);
  if (!is_packed_hex(row) || row.find_first_not_of("0123") == row.npos) return std::nullopt;
  return SchoolFooter{*start, *goal, path_lines > 0, path};
}

ParsedGrid read_school_rooms(const Source& source, RoomRecords records, const SchoolFooter& footer) {
  // The school fixes the code, so another is taken only if it fits better.
  const std::vector<WallCode> schools{WallCode()};
  if (best_fit(records.bits, records.cols, schools).faults() <= records.fit().faults())
    records.codes = schools;
  ParsedGrid parsed = read_rooms(source, std::move(records));
  fill_sealed_rooms(parsed.grid);
  if (end_of(footer.goal.line) == end_of(source.range) && footer.goal.y > 0 &&
      footer.goal.y * 10 < size_of(parsed.grid).rows && source.options.goals.empty())
    source.fail(end_of(source.range), Code::BadRooms,
                "the file stops here, so the goal may have lost a digit; end the line, or give --goal");
  // Some programs write the row first. Their path shows it.
  const PathShift shift = shift_between(footer.start, footer.goal);
  const bool is_row_first = footer.path != shift && footer.path == PathShift{shift.south, shift.east};
  for (const auto& [role, end] :
       {std::pair(RoomEnd::Start, footer.start), std::pair(RoomEnd::Goal, footer.goal)})
    mark_written_end(source, parsed, role, end.line.data(), is_row_first ? end.x : end.y,
                     is_row_first ? end.y : end.x);
  return parsed;
}

}  // namespace maze::reader
