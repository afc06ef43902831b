// What can be wrong with a file, or assumed about it. docs/reading.md says what each means.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/text.hpp"

namespace maze::reader {

enum class Code : std::uint8_t {
  Empty,
  NotText,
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
  BadRecord,
  NoRecords,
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

/// In the order of the enum. Scripts depend on them.
inline constexpr auto code_names = std::to_array<std::string_view>(
    {"empty",           not_text_code,  "no-maze",        "unknown-symbol", "ambiguous",
     "ragged-row",      "stray-line",   "size-mismatch",  "second-maze",    "no-such-grid",
     "bad-brackets",    "broken-wall",  "one-sided-wall", "bad-rooms",      "unclear-walls",
     "bad-header",      "bad-map",      "bad-picture",    "mid-tones",      "bad-record",
     "no-records",      "no-ends",      "two-starts",     "end-on-wall",    "end-off-grid",
     "bad-weight",      "bad-portal",   "bad-options",    "too-many-bytes", "too-many-cells",
     "guessed-symbols", "guessed-ends", "only-4-moves"});
static_assert(code_names.size() == static_cast<std::size_t>(Code::OnlyFourMoves) + 1);

inline std::string name(Code code) { return std::string(code_names.at(static_cast<std::size_t>(code))); }

}  // namespace maze::reader
