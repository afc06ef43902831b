// A set of directions in one byte, so that "the next move to try" is one instruction and not a loop.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "maze/moves.hpp"

namespace maze::core {

/// Clockwise.
constexpr Direction turned(Direction direction, std::size_t eighths) {
  return static_cast<Direction>((number(direction) + eighths) % move_table.size());
}

/// A move's place in an order, from 0. Where the order does not name it, its place in the table.
constexpr std::size_t place_in(std::span<const Direction> order, Direction move) {
  for (std::size_t place = 0; place < order.size(); ++place) {
    if (order[place] == move) return place;
  }
  return number(move);
}

class MoveSet {
 public:
  constexpr MoveSet() = default;
  /// Bit n stands for direction n.
  constexpr explicit MoveSet(unsigned bits) : bits_(static_cast<std::uint8_t>(bits)) {}

  static constexpr MoveSet of(Direction direction) { return MoveSet(1U << number(direction)); }
  static constexpr MoveSet all() { return MoveSet(0b11111111); }
  static constexpr MoveSet straight() { return MoveSet(0b01010101); }
  /// The moves that follow a cursor in the table: all of them for -1.
  static constexpr MoveSet after(int cursor) { return MoveSet(0xFFU << (cursor + 1)); }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Direction direction) const { return !(*this & of(direction)).empty(); }
  constexpr Direction first() const { return static_cast<Direction>(std::countr_zero(bits())); }

  friend constexpr MoveSet operator&(MoveSet a, MoveSet b) { return MoveSet(a.bits() & b.bits()); }
  friend constexpr MoveSet operator|(MoveSet a, MoveSet b) { return MoveSet(a.bits() | b.bits()); }
  friend constexpr MoveSet operator-(MoveSet a, MoveSet b) { return MoveSet(a.bits() & ~b.bits()); }
  friend constexpr bool operator==(MoveSet, MoveSet) = default;

  // A set is its own iterator: what is left to visit, in the table's order.
  constexpr MoveSet begin() const { return *this; }
  static constexpr MoveSet end() { return {}; }
  constexpr Direction operator*() const { return first(); }
  constexpr void operator++() { *this = MoveSet(bits() & (bits() - 1)); }

 private:
  std::uint8_t bits_ = 0;
};

/// The order in which a search tries its moves, as tables.
class MoveOrder {
 public:
  explicit MoveOrder(std::span<const Direction> order) {
    MoveSet left = MoveSet::all();
    for (const Direction move : order) {
      // It is the first of each set that has it and no earlier move.
      for (unsigned bits = 0; bits < first_.size(); ++bits) {
        if (MoveSet(bits).contains(move) && (MoveSet(bits) - left).empty()) first_[bits] = move;
      }
      after_[number(move)] = left = left - MoveSet::of(move);
    }
  }

  /// The earliest of some moves.
  Direction first(MoveSet moves) const { return first_[moves.bits()]; }
  /// The moves that follow the direction numbered `cursor`: all of them for -1.
  MoveSet after(int cursor) const {
    return cursor < 0 ? MoveSet::all() : after_[static_cast<std::size_t>(cursor)];
  }

 private:
  std::array<Direction, 256> first_{};
  std::array<MoveSet, move_table.size()> after_{};
};

}  // namespace maze::core
