// What can be wrong with a file, or assumed about it. docs/reading.md says what each means.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace maze::reader {

enum class Code : std::uint8_t {
  Empty,
  NoMaze,
  UnknownSymbol,
  Ambiguous,
  RaggedRow,
  StrayLine,
  SizeMismatch,
  SecondMaze,
  NoSuchGrid,
  BadBrackets,
  BrokenWall,
  OneSidedWall,
  BadRooms,
  UnclearWalls,
  BadHeader,
  BadMap,
  BadPicture,
  MidTones,
  NoEnds,
  TwoStarts,
  EndOnWall,
  EndOffGrid,
  BadWeight,
  BadPortal,
  BadOptions,
  TooManyBytes,
  TooManyCells,
  GuessedSymbols,
  GuessedEnds,
  OnlyFourMoves,
};

/// As a Finding has it. Scripts depend on these.
inline std::string name(Code code) {
  constexpr auto names = std::to_array<std::string_view>(
      {"empty",          "no-maze",        "unknown-symbol",  "ambiguous",     "ragged-row",
       "stray-line",     "size-mismatch",  "second-maze",     "no-such-grid",  "bad-brackets",
       "broken-wall",    "one-sided-wall", "bad-rooms",       "unclear-walls", "bad-header",
       "bad-map",        "bad-picture",    "mid-tones",       "no-ends",       "two-starts",
       "end-on-wall",    "end-off-grid",   "bad-weight",      "bad-portal",    "bad-options",
       "too-many-bytes", "too-many-cells", "guessed-symbols", "guessed-ends",  "only-4-moves"});
  static_assert(names.size() == static_cast<std::size_t>(Code::OnlyFourMoves) + 1);
  return std::string(names.at(static_cast<std::size_t>(code)));
}

}  // namespace maze::reader
