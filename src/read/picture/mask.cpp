#include "read/picture/mask.hpp"

#include <cstring>

namespace maze::reader::pictures {
namespace {

constexpr std::uint64_t all_bits = ~std::uint64_t{0};

std::uint64_t bits_in_row(std::span<const std::uint64_t> row, int first_col) {
  const auto word = [&](int at) {
    return at >= 0 && at < std::ssize(row) ? row[static_cast<std::size_t>(at)] : 0;
  };
  const int shift = first_col & 63;
  return word(first_col >> 6) >> shift | word((first_col >> 6) + 1) << 1 << (63 - shift);
}

}  // namespace

Mask::Mask(int rows, int cols)
    : rows_(rows),
      cols_(cols),
      stride_((static_cast<std::size_t>(cols) + 63) / 64),
      words_(static_cast<std::size_t>(rows) * stride_) {}

std::uint64_t Mask::packed(const std::array<std::uint8_t, 64>& flags) {
  // The product gathers the lowest bit of each of eight bytes in its top byte.
  constexpr std::uint64_t gather =
      std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
  std::uint64_t word = 0;
  for (std::size_t first = 0; first < 64; first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &flags[first], 8);
    word |= eight * gather >> 56U << first;
  }
  return word;
}

std::uint64_t Mask::bits_from(Position first) const {
  return first.row >= 0 && first.row < rows_ ? bits_in_row(words(first.row), first.col) : 0;
}

int Mask::find(Position from, int end, bool value) const {
  const std::span<const std::uint64_t> row = words(from.row);
  for (int col = from.col; col < end; col = (col | 63) + 1) {
    const std::uint64_t word = row[static_cast<std::size_t>(col / 64)];
    const std::uint64_t found = (value ? word : ~word) >> col % 64;
    if (found != 0) return std::min(end, col + std::countr_zero(found));
  }
  return end;
}

Run Mask::run_at(Position pixel) const {
  int left = pixel.col;
  for (int more = 64; more == 64; left -= more) more = std::countl_one(bits_from({pixel.row, left - 64}));
  return {pixel.row, left, find(pixel, cols_, false)};
}

std::int64_t Mask::count() const {
  std::int64_t count = 0;
  for (const std::uint64_t word : words_) count += word == 0 ? 0 : std::popcount(word);
  return count;
}

void Mask::set(Run run, bool value) {
  const std::span<std::uint64_t> row = words(run.row);
  for (int col = run.left; col < run.right; col = (col | 63) + 1) {
    const std::uint64_t bits = all_bits >> (64 - std::min(64, run.right - col)) << col % 64;
    std::uint64_t& word = row[static_cast<std::size_t>(col / 64)];
    word = value ? word | bits : word & ~bits;
  }
}

// Each pass doubles the length of the smear. Rows are taken against the step, so each is read before it
// changes.
void Mask::smear(Position step, int times) {
  std::vector<std::uint64_t> copy(stride_);
  for (int done = 0; done < times;) {
    const int steps = std::min(done + 1, times - done);
    const int rows_on = step.row == 0 ? 0 : steps;
    for (int count = rows_on; count < rows_; ++count) {
      const int row = step.row > 0 ? rows_ - 1 - (count - rows_on) : count - rows_on;
      std::span<const std::uint64_t> from = words(row - step.row * steps);
      if (step.col == 0) {
        std::ranges::transform(words(row), from, words(row).begin(), [](auto a, auto b) { return a | b; });
        continue;
      }
      if (step.row == 0) from = {copy.begin(), std::ranges::copy(from, copy.begin()).out};
      merge_row(row, from, -step.col * steps);
    }
    done += steps;
  }
}

void Mask::merge_row(int row, std::span<const std::uint64_t> other, int first_col) {
  std::uint64_t* const into = words(row).data();
  const std::uint64_t* const from = other.data();
  const int count = static_cast<int>(stride_);
  const int skip = first_col >> 6;
  const int shift = first_col & 63;
  // From `first` to `last`, both words that give bits exist.
  const int first = std::clamp(-skip, 0, count);
  const int last = std::clamp(static_cast<int>(other.size()) - skip - 1, first, count);
  for (int at = first; at < last; ++at)
    into[at] |= from[at + skip] >> shift | from[at + skip + 1] << 1 << (63 - shift);
  if (first > 0) into[first - 1] |= bits_in_row(other, first_col + 64 * (first - 1));
  if (last < count) into[last] |= bits_in_row(other, first_col + 64 * last);
  clear_spare_bits(row);
}

void Mask::clear_spare_bits(int row) {
  if (cols_ % 64 != 0) words(row).back() &= all_bits >> (64 - cols_ % 64);
}

Mask Mask::part(Box box) const {
  Mask part(box.rows(), box.cols());
  for (int row = std::max(box.top, 0); row < std::min(box.bottom, rows_); ++row)
    part.merge_row(row - box.top, words(row), box.left);
  return part;
}

Mask Mask::rim() const {
  Mask rim = *this;
  for (int row = 1; row + 1 < rows_; ++row) {
    const std::span<const std::uint64_t> here = words(row);
    for (std::size_t at = 0; at < stride_; ++at) {
      const std::uint64_t left = here[at] << 1U | (at > 0 ? here[at - 1] >> 63U : 0);
      const std::uint64_t right = here[at] >> 1U | (at + 1 < stride_ ? here[at + 1] << 63U : 0);
      rim.words(row)[at] &= ~(left & right & words(row - 1)[at] & words(row + 1)[at]);
    }
  }
  return rim;
}

Mask operator~(Mask mask) {
  for (std::uint64_t& word : mask.words_) word = ~word;
  for (int row = 0; row < mask.rows_; ++row) mask.clear_spare_bits(row);
  return mask;
}

Mask& Mask::operator&=(const Mask& other) {
  std::ranges::transform(words_, other.words_, words_.begin(), [](auto a, auto b) { return a & b; });
  return *this;
}

Mask& Mask::operator|=(const Mask& other) {
  std::ranges::transform(words_, other.words_, words_.begin(), [](auto a, auto b) { return a | b; });
  return *this;
}

Mask& Mask::operator-=(const Mask& other) {
  std::ranges::transform(words_, other.words_, words_.begin(), [](auto a, auto b) { return a & ~b; });
  return *this;
}

Regions find_regions(Mask mask, Touch touch, int least_side) {
  Regions regions;
  for_each_pixel(mask, [&](Position pixel) {
    const Region region = take_region(mask, pixel, touch);
    if (region.box.longer_side() >= least_side) regions.push_back(region);
  });
  return regions;
}

// A line meets a corridor across or along it. Those met across are the most and the shortest, so the gap a
// third of the way up the sorted list is one of them.
int usual_gap(const Mask& mask) {
  constexpr int most_lines = 48;  // These two only bound the work.
  constexpr std::size_t enough_gaps = 100'000;
  std::vector<int> gaps;
  const int row_step = mask.rows() / most_lines | 1;  // An odd step meets both walls and rooms of a lattice.
  for (int row = row_step / 2; row < mask.rows(); row += row_step) {
    for (int col = mask.find({row, 0}, mask.cols(), true); col < mask.cols() && gaps.size() < enough_gaps;) {
      const int first_clear = mask.find({row, col}, mask.cols(), false);
      col = mask.find({row, first_clear}, mask.cols(), true);
      if (col < mask.cols()) gaps.push_back(col - first_clear);
    }
  }
  // The columns are walked together, since the mask is stored by rows.
  const int col_step = mask.cols() / most_lines | 1;
  std::vector<Position> last_set;
  for (int col = col_step / 2; col < mask.cols(); col += col_step) last_set.push_back({-1, col});
  for (int row = 0; row < mask.rows() && gaps.size() < enough_gaps; ++row) {
    for (Position& last : last_set) {
      if (!mask.at({row, last.col})) continue;
      if (last.row >= 0 && row - last.row > 1) gaps.push_back(row - last.row - 1);
      last.row = row;
    }
  }
  constexpr int usual_rooms = 16;  // Along a side, where there is nothing to measure.
  if (gaps.empty()) return std::max(1, mask.box().shorter_side() / usual_rooms);
  const auto third = gaps.begin() + std::ssize(gaps) / 3;
  std::ranges::nth_element(gaps, third);
  return *third;
}

Mask grown(Mask mask, int by) {
  for (const Position step : {Position{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) mask.smear(step, by);
  return mask;
}

Mask without_slivers(const Mask& mask, int side) {
  const Box framed = mask.box().grown(1);
  Mask blocked = ~mask.part(framed);
  for (const Position step : {Position{0, -1}, {-1, 0}}) blocked.smear(step, side - 1);
  Mask covered = ~std::move(blocked);
  for (const Position step : {Position{0, 1}, {1, 0}}) covered.smear(step, side - 1);
  return covered.part(mask.box().seen_from(framed));
}

}  // namespace maze::reader::pictures
