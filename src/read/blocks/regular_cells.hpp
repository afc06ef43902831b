// The fast way through a row: 64 cells at a time, for as long as each is one of two known bytes.
// It decides nothing. The general reader tells it which two bytes are common, and takes over at the first
// byte that is neither, so both ways give the same cells.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "maze/detail/cell_set.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace maze::reader {

/// NUL, which no text has, stands for a byte not yet seen, and for no separator.
struct Pattern {
  char one = '\0';
  char other = '\0';
  char separator = '\0';

  std::size_t stride() const { return separator == '\0' ? 1 : 2; }
};

/// A bit for each of the next 64 cells that is `symbol` and, with a stride of 2, its separator.
template <std::size_t Stride>
std::uint64_t match_cells_plainly(const char* at, char symbol, char separator) {
  std::uint64_t bits = 0;
  for (unsigned cell = 0; cell < 64; ++cell, at += Stride) {
    bits |= static_cast<std::uint64_t>(at[0] == symbol && (Stride == 1 || at[1] == separator)) << cell;
  }
  return bits;
}

/// The same, faster. The reader is optimised only lightly, so this has to ask to be inlined.
template <std::size_t Stride>
[[gnu::always_inline]] inline std::uint64_t match_cells(const char* at, char symbol, char separator) {
#ifdef __SSE2__  // Every x86-64 processor has it.
  const auto load = [](const char* from) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(from)); };
  const __m128i pair =
      _mm_set1_epi16(static_cast<std::int16_t>(symbol | (Stride == 1 ? symbol : separator) << 8));
  std::uint64_t bits = 0;
#pragma GCC unroll 4
  for (unsigned cell = 0; cell < 64; cell += 16, at += 16 * Stride) {
    const __m128i equal =
        Stride == 1 ? _mm_cmpeq_epi8(load(at), pair)
                    : _mm_packs_epi16(_mm_cmpeq_epi16(load(at), pair), _mm_cmpeq_epi16(load(at + 16), pair));
    bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(equal)) << cell;
  }
  return bits;
#else
  return match_cells_plainly<Stride>(at, symbol, separator);
#endif
}

/// Adds the cells of a regular run that bear `pattern.one`, from `first` on, and returns its length, which is
/// at most `most`. It may look further into `text`, but never past its end.
template <std::size_t Stride>
std::size_t take_run(std::string_view text, std::size_t most, Pattern pattern, detail::CellSet& cells,
                     detail::Cell first) {
  std::size_t taken = 0;
  for (; (taken + 64) * Stride <= text.size(); taken += 64) {
    const char* const at = &text[taken * Stride];
    // By itself, a processor fetches ahead only to the end of a page.
    __builtin_prefetch(&text[std::min(taken * Stride + 4096, text.size() - 1)]);
    const std::uint64_t ones = match_cells<Stride>(at, pattern.one, pattern.separator);
    const std::uint64_t known = ones | match_cells<Stride>(at, pattern.other, pattern.separator);
    if (~known != 0 || most - taken < 64) {
      const std::size_t last = std::min(static_cast<std::size_t>(std::countr_one(known)), most - taken);
      cells.insert_run(first + static_cast<int>(taken), ones & ((std::uint64_t{1} << last) - 1));
      return taken + last;
    }
    cells.insert_run(first + static_cast<int>(taken), ones);
  }
  return taken;
}

}  // namespace maze::reader
