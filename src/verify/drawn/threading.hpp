// Puts the marks of a drawing in order: a path from the start that uses each of them once.
#pragma once

#include <functional>
#include <span>

#include "search/level.hpp"
#include "verify/drawn/marks.hpp"

namespace maze {

/// Whether the inks allow a step from one mark to another.
using StepTest = std::function<bool(const Mark& from, Direction move, const Mark& to)>;
/// Takes a path, as its marks in order, and says whether to look no further.
using PathTaker = std::function<bool(std::span<const Mark* const>)>;

struct Threading {
  enum class Outcome : std::uint8_t {
    Taken,
    NoMore,     ///< Each path, if there is any, was offered.
    BreaksOff,  ///< No goal can be reached.
    LeftOver,   ///< A mark can lie on no path.
    Undecided,
  };

  Outcome outcome = Outcome::NoMore;
  const Mark* culprit = nullptr;  ///< For BreaksOff and LeftOver.
  std::size_t reached = 0;        ///< How many marks are joined to the start.
};

/// Doors count as open. Marks in a crowd make this the search for a Hamiltonian path, so its work is bounded
/// by a multiple of their number.
Threading thread_marks(const Level& level, std::span<const Mark> marks, const StepTest& allows,
                       const PathTaker& take);

}  // namespace maze
