#include "read/picture/pixels/mask.hpp"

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

std::size_t Mask::count() const {
  std::size_t count = 0;
  for (const std::uint64_t word : words_)
    count += word == 0 ? 0 : static_cast<std::size_t>(std::popcount(word));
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

Mask& Mask::operator-=(const Mask& other) {
  std::ranges::transform(words_, other.words_, words_.begin(), [](auto a, auto b) { return a & ~b; });
  return *this;
}

}  // namespace maze::reader::pictures
