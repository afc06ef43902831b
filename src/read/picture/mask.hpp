// A bit for each pixel, and the connected regions of those that are set. The stages work on whole words and
// runs of these bits, and so cost less than decoding did.
#pragma once

#include <bit>
#include <limits>
#include <vector>

#include "read/picture/decoders/bitmap.hpp"
#include "search/common/flood.hpp"

namespace maze::reader::pictures {

inline double share(std::int64_t part, std::int64_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(1, whole));
}

/// The pixels of a row from `left` up to `right`.
struct Run {
  int row;
  int left;
  int right;

  Box box() const { return {row, left, row + 1, right}; }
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
  std::int64_t count() const;

  void set(Run run, bool value = true);
  void set(Position pixel, bool value = true) { set(Run{pixel.row, pixel.col, pixel.col + 1}, value); }
  void set(Box box, bool value = true) {
    for (int row = box.top; row < box.bottom; ++row) set(Run{row, box.left, box.right}, value);
  }
  /// Sets what lies from 1 to `times` steps on from a set pixel. A step is at most one row and one column.
  void smear(Position step, int times);

  /// What lies in a box, which may reach past the mask.
  Mask part(Box box) const;
  /// The set pixels that have a clear one, or the edge, on some side.
  Mask rim() const;
  friend Mask operator~(Mask mask);
  Mask& operator&=(const Mask& other);
  Mask& operator|=(const Mask& other);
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

/// Walls that meet at a corner are joined, and so the floor on the other two sides of it is not.
enum class Touch : std::uint8_t { Sides, Corners };

struct Region {
  Position seed;  ///< One of its pixels.
  Box box;
  std::int64_t area = 0;
  std::int64_t runs = 0;
};

/// Clears the region that a set pixel is in, and calls `visit(run)` for each of its runs. It stops early once
/// it has cleared `enough` pixels.
template <class Visit>
Region take_region(Mask& mask, Position seed, Touch touch, Visit visit,
                   std::int64_t enough = std::numeric_limits<std::int64_t>::max()) {
  Region region{seed, Box::around(seed)};
  const auto take = [&](Position pixel) {
    const Run run = mask.run_at(pixel);
    mask.set(run, false);
    region.box = region.box.with(run.box());
    region.area += run.right - run.left;
    ++region.runs;
    visit(run);
    return run;
  };
  const int reach = touch == Touch::Corners ? 1 : 0;
  search::Flood<Run>().run(take(seed), [&](Run run, auto add) {
    if (region.area >= enough) return true;
    const int end = std::min(run.right + reach, mask.cols());
    for (const int row : {run.row - 1, run.row + 1}) {
      if (row < 0 || row >= mask.rows()) continue;
      for (int col = std::max(run.left - reach, 0); (col = mask.find({row, col}, end, true)) < end;)
        add(take({row, col}));
    }
    return false;
  });
  return region;
}

inline Region take_region(Mask& mask, Position seed, Touch touch) {
  return take_region(mask, seed, touch, [](Run) {});
}

/// Calls `visit(pixel)` for each set pixel in reading order. It may clear pixels, which are then passed over.
template <class Visit>
void for_each_pixel(const Mask& mask, Visit visit) {
  for (int row = 0; row < mask.rows(); ++row) {
    for (int col = 0; (col = mask.find({row, col}, mask.cols(), true)) < mask.cols(); ++col)
      visit(Position{row, col});
  }
}

using Regions = std::vector<Region>;

/// The regions that are at least `least_side` pixels high or wide.
Regions find_regions(Mask mask, Touch touch, int least_side);

/// The usual number of clear pixels between two set ones, across or down: of walls, a corridor's width.
int usual_gap(const Mask& mask);

/// With all that lies within `by` rows and columns of a set pixel.
Mask grown(Mask mask, int by);

/// Only those set pixels that are part of a set square with this side.
Mask without_slivers(const Mask& mask, int side);

}  // namespace maze::reader::pictures
