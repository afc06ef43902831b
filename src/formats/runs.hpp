// The fast way through a row: sixteen cells at a time, for as long as each is one of two known bytes.
// It decides nothing. The general reader tells it which bytes it last saw to be a wall and an open cell, and
// takes over at the first byte that is neither, so both ways give the same grid and the same errors.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace maze {

/// NUL, which no text has, stands for a byte not yet seen, and for no separator.
struct Pattern {
  char wall = '\0';
  char open = '\0';
  char separator = '\0';

  std::size_t stride() const { return separator == '\0' ? 1 : 2; }
};

struct Run {
  std::uint64_t open = 0;  ///< A bit for each cell, the first lowest.
  std::size_t length = 0;
};

/// A bit for each of the next sixteen cells that is `symbol` and its separator.
inline unsigned match_sixteen(const char* at, char symbol, const Pattern& pattern) {
#ifdef __SSE2__  // Every x86-64 processor has it.
  const auto load = [&](int offset) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at + offset));
  };
  if (pattern.stride() == 1) {
    return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(load(0), _mm_set1_epi8(symbol))));
  }
  const __m128i pair = _mm_set1_epi16(static_cast<std::int16_t>(symbol | pattern.separator << 8));
  return static_cast<unsigned>(
      _mm_movemask_epi8(_mm_packs_epi16(_mm_cmpeq_epi16(load(0), pair), _mm_cmpeq_epi16(load(16), pair))));
#else
  unsigned bits = 0;
  for (unsigned cell = 0; cell < 16; ++cell, at += pattern.stride()) {
    bits |= static_cast<unsigned>(at[0] == symbol && (pattern.stride() == 1 || at[1] == pattern.separator))
            << cell;
  }
  return bits;
#endif
}

/// Up to 64 cells, and no more than `most`. It may look past them, but never at `text_end` or beyond.
inline Run take_run(const char* at, const char* text_end, std::size_t most, const Pattern& pattern) {
  const auto block = static_cast<std::ptrdiff_t>(16 * pattern.stride());
  std::uint64_t open = 0;
  std::uint64_t known = 0;
  for (unsigned shift = 0; shift < 64 && text_end - at >= block; shift += 16, at += block) {
    const unsigned open_here = match_sixteen(at, pattern.open, pattern);
    const unsigned known_here = open_here | match_sixteen(at, pattern.wall, pattern);
    open |= std::uint64_t{open_here} << shift;
    known |= std::uint64_t{known_here} << shift;
    if (known_here != 0xFFFF) break;
  }
  const auto regular = static_cast<std::size_t>(std::countr_one(known));
  const std::size_t length = regular < most ? regular : most;
  return {length == 64 ? open : open & ((std::uint64_t{1} << length) - 1), length};
}

}  // namespace maze
