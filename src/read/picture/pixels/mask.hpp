// A bit for each pixel. The stages work on whole words and runs of these, and so cost less than decoding did.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "read/picture/pixels/box.hpp"

namespace maze::reader::pictures {

/// The pixels of a row from `left` up to `right`.
struct Run {
  int row;
  int left;
  int right;
};

class Mask {
 public:
  /// Every pixel starts clear.
  Mask(int rows, int cols);

  /// Set where `test_for(row)(col)` holds.
  template <class TestFor>
  static Mask where(int rows, int cols, TestFor test_for) {
    Mask mask(rows, cols);
    for (int row = 0; row < rows; ++row) {
      const auto test = test_for(row);
      int col = 0;
      for (std::uint64_t& word : mask.words(row)) {
        std::array<std::uint8_t, 64> flags{};  // Compilers test many pixels at once if the results are bytes.
        const auto count = static_cast<std::size_t>(std::min(64, cols - col));
        for (std::size_t bit = 0; bit < count; ++bit)
          flags[bit] = test(static_cast<std::size_t>(col) + bit) ? 1 : 0;
        word = packed(flags);
        col += 64;
      }
    }
    return mask;
  }

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  Box box() const { return {0, 0, rows_, cols_}; }

  /// False off the mask.
  bool at(Position pixel) const {
    return box().contains(pixel) &&
           (words(pixel.row)[static_cast<std::size_t>(pixel.col / 64)] >> pixel.col % 64 & 1U) != 0;
  }
  /// The 64 pixels from `first` on, with `first` as the lowest bit. Those off the mask are clear.
  std::uint64_t bits_from(Position first) const;
  /// The first column from `from` on and before `end` that has this value, or else `end`.
  int find(Position from, int end, bool value) const;
  /// The whole run of set pixels that this one is in.
  Run run_at(Position pixel) const;
  std::size_t count() const;

  void set(Run run, bool value = true);
  void set(Position pixel, bool value = true) { set(Run{pixel.row, pixel.col, pixel.col + 1}, value); }
  /// Sets what lies from 1 to `times` steps on from a set pixel. A step is at most one row and one column.
  void smear(Position step, int times);

  /// What lies in a box, which may reach past the mask.
  Mask part(Box box) const;
  /// The set pixels that have a clear one, or the edge, on some side.
  Mask rim() const;
  friend Mask operator~(Mask mask);
  Mask& operator&=(const Mask& other);
  Mask& operator-=(const Mask& other);

 private:
  static std::uint64_t packed(const std::array<std::uint8_t, 64>& flags);
  std::span<const std::uint64_t> words(int row) const {
    return {words_.data() + static_cast<std::size_t>(row) * stride_, stride_};
  }
  std::span<std::uint64_t> words(int row) {
    return {words_.data() + static_cast<std::size_t>(row) * stride_, stride_};
  }
  /// ORs a row of `other`, from a column on, into a row of this.
  void merge_row(int row, std::span<const std::uint64_t> other, int first_col);
  void clear_spare_bits(int row);

  int rows_;
  int cols_;
  std::size_t stride_;
  std::vector<std::uint64_t> words_;  // The bits past a row's end are always clear.
};

inline Mask operator&(Mask a, const Mask& b) { return std::move(a &= b); }
inline Mask operator-(Mask a, const Mask& b) { return std::move(a -= b); }

}  // namespace maze::reader::pictures
