// From four bits for each room to a grid with thin walls. All the formats of the rooms layout come this way.
#pragma once

#include "read/common/parsed_grid.hpp"
#include "read/regions/numbers.hpp"
#include "read/rooms/wall_code.hpp"

namespace maze::reader {

struct RoomRecords {
  std::size_t cols = 0;
  std::vector<std::uint8_t> bits = {};         ///< In reading order.
  RowMap map = {};                             ///< Where each room is written. A binary file has no rows.
  std::vector<WallCode> codes = {WallCode()};  ///< Those that the format allows.

  std::size_t rows() const { return bits.size() / cols; }
  std::uint8_t bits_of(Position room) const {
    return bits[static_cast<std::size_t>(room.row) * cols + static_cast<std::size_t>(room.col)];
  }
  CodeFit fit() const { return best_fit(bits, cols, codes); }
};

/// Throws InputError if no one code fits, a wall is stored on only one of its sides, or weights are wanted.
ParsedGrid read_rooms(const Source& source, RoomRecords records);

[[noreturn]] void fail_at_room(const Source& source, const RowMap& map, Spot spot, Code code,
                               std::string message);

enum class RoomEnd : std::uint8_t { Start, Goal };

/// Ends that the file gives count as marks, so that an option may replace either, and a lone one is no guess.
void mark_end(ParsedGrid& parsed, RoomEnd end, Position room);

/// The same for a position that is written at `at`. Throws InputError if it is off the grid.
void mark_written_end(const Source& source, ParsedGrid& parsed, RoomEnd end, const char* at, std::size_t row,
                      std::size_t col);

/// A room of a format in which each says where it is, so that they may come in any order.
struct PlacedRoom {
  const char* at;
  std::size_t row;
  std::size_t col;
  std::uint8_t bits;
};

/// For rooms whose rows were counted from the bottom.
void count_rows_downwards(std::span<PlacedRoom> rooms);

/// `rooms` is in the order of the file. Throws InputError unless they fill a rectangle from 0,0, each once.
RoomRecords arrange_rooms(const Source& source, std::span<const PlacedRoom> rooms);

/// Whether numbers that could be rooms may be taken so. Options that name symbols mean cells.
bool may_be_rooms(const ReadOptions& options);

}  // namespace maze::reader
