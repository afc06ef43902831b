// Under a size line stand two matrices of that size. In the first, 1 is a wall to the right of a room, and in
// the second, one below it. The top and the left of the outer wall are not stored, and are closed.
#include "read/rooms/room_records.hpp"
#include "read/rooms/rooms.hpp"

namespace maze::reader {
namespace {

struct WallMatrices {
  Size size;
  RowMap map = {};               ///< The rows of both.
  std::vector<bool> walls = {};  ///< Likewise their cells.

  bool has_right_wall(std::size_t row, std::size_t col) const { return walls[row * size.cols + col]; }
  bool has_bottom_wall(std::size_t row, std::size_t col) const {
    return has_right_wall(size.rows + row, col);
  }
};

std::optional<WallMatrices> scan_wall_matrices(std::string_view text) {
  Lines lines(trim(text));
  const Numbers stated = size_numbers(lines.next().value_or(""));
  if (stated.empty()) return std::nullopt;
  const std::string_view first_row = trim(Lines(trim(lines.rest())).next().value_or(""));
  const Split split = first_row.find_first_not_of("01") == first_row.npos ? Split::Packed : Split::Fields;
  const std::size_t cols = measure(first_row, split).end;
  const Size size{stated.front() == cols ? stated.back() : stated.front(), cols};
  // One grid of that size is too short to be two, which spares it the rest.
  const std::size_t least_bytes = 2 * size.rows * (split == Split::Packed ? cols + 1 : 2 * cols) - 1;
  if (cols == 0 || !fits(stated, size) || lines.rest().size() < least_bytes) return std::nullopt;

  WallMatrices found{size, {.split = split}};
  while (const auto line = lines.next()) {
    const std::string_view row = trim_row(trim(*line), split);
    if (row.empty()) continue;
    found.map.rows.push_back(row);
    for (Symbols symbols(row, split); const auto symbol = symbols.next();) {
      if (symbol != "0" && symbol != "1") return std::nullopt;
      found.walls.push_back(symbol == "1");
    }
    if (found.walls.size() != found.map.rows.size() * cols) return std::nullopt;
  }
  return found.map.rows.size() == 2 * size.rows ? std::optional(std::move(found)) : std::nullopt;
}

/// Whether the matrix that starts at that row could be an ordinary maze: 1 all round, but for doors.
bool is_walled_all_round(const WallMatrices& found, std::size_t top) {
  const auto [rows, cols] = found.size;
  std::size_t edge = 0;
  std::size_t gaps = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t step = row == 0 || row == rows - 1 || cols == 1 ? 1 : cols - 1;
    for (std::size_t col = 0; col < cols; col += step, ++edge)
      gaps += found.has_right_wall(top + row, col) ? 0U : 1U;
  }
  return gaps <= std::min<std::size_t>(2, edge / 4);
}

bool looks_like_walls(const WallMatrices& found) {
  const auto [rows, cols] = found.size;
  std::size_t doors = 0;
  for (std::size_t row = 0; row < rows; ++row) doors += found.has_right_wall(row, cols - 1) ? 0U : 1U;
  for (std::size_t col = 0; col < cols; ++col) doors += found.has_bottom_wall(rows - 1, col) ? 0U : 1U;
  return doors <= std::min<std::size_t>(2, (rows + cols) / 4) && !is_walled_all_round(found, 0) &&
         !is_walled_all_round(found, rows);
}

RoomRecords records_of(const WallMatrices& found) {
  const auto [rows, cols] = found.size;
  RoomRecords records{cols, {}, found.map};
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t col = 0; col < cols; ++col) {
      records.bits.push_back(
          wall_bits({row == 0 || found.has_bottom_wall(row - 1, col), found.has_right_wall(row, col),
                     found.has_bottom_wall(row, col), col == 0 || found.has_right_wall(row, col - 1)}));
    }
  }
  records.map.locate = [height = static_cast<int>(rows)](Spot spot) {
    const auto [row, col] = spot.cell;
    if (row >= height) return Position{-1, 0};
    if (spot.side == Direction::S) return Position{height + row, col};
    if (spot.side == Direction::N && row > 0) return Position{height + row - 1, col};
    return Position{row, spot.side == Direction::W ? std::max(col - 1, 0) : col};
  };
  return records;
}

}  // namespace

std::vector<FoundGrid> find_wall_matrices(const Source& source) {
  if (!may_be_rooms(source.options)) return {};
  std::optional<WallMatrices> found = scan_wall_matrices(source.range);
  if (!found || (source.options.layout != Layout::Rooms && !looks_like_walls(*found))) return {};
  return {{[matrices = std::move(*found)](Source& each) {
    return alone(read_rooms(each, records_of(matrices)));
  }}};
}

}  // namespace maze::reader
