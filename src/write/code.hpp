// The codes of the findings that are made in this folder. Scripts depend on their names.
#pragma once

#include <cstdint>
#include <string>

#include "maze/names.hpp"

namespace maze::writer {

enum class Code : std::uint8_t {
  // Why there is no path.
  NoPath,
  WallToRemove,
  More,
  LockedDoor,
  UnreachableItem,
  OneWayCell,
  OtherMoves,
  // What a layout cannot hold.
  LostGrid,
  LostEnds,
  LostMoves,
  LostRules,
  MovedEnd,
  NoLattice,
  TooManyCells,
  // What kept an input from being read or solved.
  TooManyStates,
  Unreadable,
  OutOfMemory,
};

constexpr Names<17> names_of(Code /*type*/) {
  return {"no-path",      "wall-to-remove", "more",       "locked-door",    "unreachable-item",
          "one-way-cell", "other-moves",    "lost-grid",  "lost-ends",      "lost-moves",
          "lost-rules",   "moved-end",      "no-lattice", "too-many-cells", "too-many-states",
          "unreadable",   "out-of-memory"};
}

/// As a Finding holds it.
inline std::string spelled(Code code) { return std::string(name(code)); }

}  // namespace maze::writer
