#include "read/rooms/wall_code.hpp"

#include <algorithm>
#include <utility>

namespace maze::reader {
namespace {

/// How often each value of the four bits occurs.
using BitCounts = std::array<std::size_t, all_sides + 1>;

/// All that the fit of a code depends on, so that one pass over the rooms serves every code.
class RoomTally {
 public:
  RoomTally(std::span<const std::uint8_t> rooms, std::size_t cols) {
    for (std::size_t first = 0; first < rooms.size(); first += cols) {
      const auto row = rooms.subspan(first, cols);
      for (std::size_t col = 0; col < cols; ++col) {
        ++anywhere_[row[col]];
        if (col > 0) ++beside_[row[col - 1]][row[col]];
        if (first > 0) ++below_[rooms[first + col - cols]][row[col]];
      }
      ++on_rim_[1][row.back()];
      ++on_rim_[3][row.front()];
    }
    for (const std::uint8_t bits : rooms.first(cols)) ++on_rim_[0][bits];
    for (const std::uint8_t bits : rooms.last(cols)) ++on_rim_[2][bits];
  }

  CodeFit fit_of(const WallCode& code) const {
    CodeFit fit{code};
    const auto add_pairs = [&](std::size_t count, bool one_has_wall, bool other_has_wall) {
      if (one_has_wall != other_has_wall) fit.one_sided += count;
      if (!one_has_wall && !other_has_wall) fit.passages += count;
    };
    for (std::size_t bits = 0; bits <= all_sides; ++bits) {
      for (std::size_t next = 0; next <= all_sides; ++next) {
        add_pairs(beside_[bits][next], code.has_wall(bits, Direction::E), code.has_wall(next, Direction::W));
        add_pairs(below_[bits][next], code.has_wall(bits, Direction::S), code.has_wall(next, Direction::N));
      }
      for (std::size_t side = 0; side < room_sides.size(); ++side) {
        fit.rim += on_rim_[side][bits];
        if (!code.has_wall(bits, room_sides[side])) fit.doors += on_rim_[side][bits];
      }
    }
    return fit;
  }

  bool read_alike(const WallCode& one, const WallCode& other) const {
    for (std::size_t bits = 0; bits <= all_sides; ++bits) {
      const auto differs = [&](Direction side) {
        return one.has_wall(bits, side) != other.has_wall(bits, side);
      };
      if (anywhere_[bits] > 0 && std::ranges::any_of(room_sides, differs)) return false;
    }
    return true;
  }

 private:
  BitCounts anywhere_{};
  std::array<BitCounts, all_sides + 1> beside_{};  // By the bits of the left room.
  std::array<BitCounts, all_sides + 1> below_{};   // By those of the upper room.
  std::array<BitCounts, room_sides.size()> on_rim_{};
};

}  // namespace

std::vector<WallCode> all_wall_codes() {
  std::vector<WallCode> codes;
  WallCode code;
  do {
    codes.push_back({code.masks, true});
    codes.push_back({code.masks, false});
  } while (std::ranges::next_permutation(code.masks).found);
  return codes;
}

CodeFit best_fit(std::span<const std::uint8_t> rooms, std::size_t cols, std::span<const WallCode> codes) {
  const RoomTally tally(rooms, cols);
  const auto rank = [](const CodeFit& fit) { return std::pair(fit.one_sided, fit.doors); };
  CodeFit best = tally.fit_of(codes.front());
  for (const WallCode& code : codes.subspan(1)) {
    const CodeFit fit = tally.fit_of(code);
    if (rank(fit) < rank(best)) best = fit;
    if (rank(fit) == rank(best) && !tally.read_alike(code, best.code)) best.has_rival = true;
  }
  return best;
}

}  // namespace maze::reader
