// Storage for the grid. Names in maze::detail may change in any release.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace maze::detail {

struct Storage;

/// An index into the padded grid. Its own type keeps it from being mixed up with a row or a count.
enum class Cell : std::uint32_t {};

constexpr std::size_t index(Cell cell) { return static_cast<std::size_t>(cell); }
constexpr Cell operator+(Cell cell, int offset) {
  return Cell{static_cast<std::uint32_t>(cell) + static_cast<std::uint32_t>(offset)};
}

/// For processors that may lack the instruction, std::popcount calls a library. This takes a third of the
/// time.
constexpr int count_bits(std::uint64_t word) {
  word -= word >> 1U & 0x5555'5555'5555'5555;
  word = (word & 0x3333'3333'3333'3333) + (word >> 2U & 0x3333'3333'3333'3333);
  return static_cast<int>(((word + (word >> 4U)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56U);
}

/// A bit for each cell of a padded grid, so that 16 million cells fit in a processor's cache.
class CellSet {
 public:
  CellSet() = default;
  // One spare word, so that 64 cells can be read or written from any cell, even the last.
  explicit CellSet(std::size_t cells) : words_(cells / 64 + 2) {}

  bool contains(Cell cell) const { return (words_[index(cell) / 64] & bit(cell)) != 0; }
  void insert(Cell cell) { words_[index(cell) / 64] |= bit(cell); }
  void erase(Cell cell) { words_[index(cell) / 64] &= ~bit(cell); }

  /// The 64 cells from `first` on, with `first` as the lowest bit.
  std::uint64_t run(Cell first) const {
    const std::size_t word = index(first) / 64;
    const std::size_t shift = index(first) % 64;
    return words_[word] >> shift | words_[word + 1] << 1 << (63 - shift);
  }

  /// The first three cells of that run. Two bytes hold them, and are quicker to fetch than two words.
  unsigned three(Cell first) const {
    if constexpr (std::endian::native != std::endian::little) return static_cast<unsigned>(run(first) & 7U);
    std::uint16_t bytes = 0;
    std::memcpy(&bytes, reinterpret_cast<const char*>(words_.data()) + index(first) / 8, sizeof bytes);
    return unsigned{bytes} >> index(first) % 8 & 7U;
  }

  void insert_run(Cell first, std::uint64_t bits) {
    const std::size_t word = index(first) / 64;
    const std::size_t shift = index(first) % 64;
    words_[word] |= bits << shift;
    words_[word + 1] |= bits >> 1 >> (63 - shift);
  }

  std::size_t size() const {
    std::size_t count = 0;
    for (const std::uint64_t word : words_) count += static_cast<std::size_t>(count_bits(word));
    return count;
  }

  std::span<const std::uint64_t> words() const { return words_; }
  std::span<std::uint64_t> words() { return words_; }

  bool operator==(const CellSet&) const = default;

 private:
  static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << index(cell) % 64; }

  std::vector<std::uint64_t> words_;
};

}  // namespace maze::detail
