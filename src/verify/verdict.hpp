// The values that the stages of judging hand on: what an answer says, and what we make of it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/verify.hpp"

namespace maze::verifier {

/// A value, and the byte of the answer at which it is written.
template <class Value>
struct Written {
  Value value;
  std::size_t offset = 0;
};

/// One path that an answer can mean. It need not be legal.
struct Route {
  std::vector<Written<Position>> cells = {};   ///< From either end. Empty if only moves are given.
  std::vector<Written<Direction>> moves = {};  ///< With cells, the move out of each, if that is given too.
};

enum class Code : std::uint8_t {
  WrongStart,
  BadStep,
  LockedDoor,
  ItemsLeft,
  ChangedWall,
  NotOnePath,
  WrongEnd,
  WrongDirection,
  WrongCount,
  NotShortest,
  HasPath,
  BadAnswer,  ///< The answer is invalid. Every other code makes it wrong.
};

inline std::size_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

/// The offset of a fault that lies in the answer as a whole.
inline constexpr std::size_t nowhere = std::string_view::npos;

struct Fault {
  Code code = Code::BadAnswer;
  std::size_t offset = nowhere;
  std::string message = {};
  std::optional<Position> cell = {};
};

/// What a right path measures, to check the numbers that the answer gives for it.
struct Measures {
  std::size_t diagonals = 0;
  double cost = 0;
  bool may_cost_more = false;  ///< Two moves join the same two cells, and the cheaper was taken.
};

struct Verdict {
  std::optional<Fault> fault = {};
  std::optional<std::size_t> steps = {};
  Measures measures = {};
  /// For a list that is invalid because only an unusual reading makes it right: the steps of that reading.
  std::optional<std::size_t> steps_if_excused = {};

  bool is_right() const { return !fault; }
  Grade grade() const {
    return !fault ? Grade::Right : fault->code == Code::BadAnswer ? Grade::Invalid : Grade::Wrong;
  }
};

/// Neither right nor wrong. The message should say how to write the answer so that it can be graded.
inline Verdict refusal(std::size_t offset, std::string_view message) {
  return {Fault{Code::BadAnswer, offset, std::string(message)}};
}

/// Whether a word is in a list of words that single spaces part.
inline bool is_one_of(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != list.npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

/// With these, an author takes back what came before.
inline constexpr std::array<std::string_view, 6> retractions{"wait",    "actually", "correction",
                                                             "instead", "oops",     "sorry"};

}  // namespace maze::verifier
