// What the 42 school's programs write below their rooms: the start and the goal as x,y, and a path in the
// letters N, E, S and W.
#pragma once

#include "read/rooms/room_records.hpp"

namespace maze::reader {

inline constexpr std::string_view hex_digits = "0123456789ABCDEFabcdef";

inline bool is_hex_digit(char byte) { return is_digit(byte) || (is_letter(byte) && (byte | 0x20) <= 'f'); }

inline bool is_packed_hex(std::string_view row) {
  return !row.empty() && std::ranges::all_of(row, is_hex_digit);
}

struct FooterEnd {
  std::string_view line;
  std::size_t x;
  std::size_t y;
};

/// How far a path leads in all.
struct PathShift {
  std::ptrdiff_t east = 0;
  std::ptrdiff_t south = 0;
  bool operator==(const PathShift&) const = default;
};

struct SchoolFooter {
  FooterEnd start;
  FooterEnd goal;
  bool has_path;
  PathShift path;
};

std::optional<SchoolFooter> find_school_footer(std::string_view text);

/// The maze of the rooms above a footer, with its ends. Throws InputError.
ParsedGrid read_school_rooms(const Source& source, RoomRecords records, const SchoolFooter& footer);

}  // namespace maze::reader
