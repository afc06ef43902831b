// Walks an answer's path through the maze. However a path was printed, this is what judges it.
#pragma once

#include <span>

#include "maze/verify.hpp"
#include "search/level.hpp"
#include "verify/answer.hpp"

namespace maze {

/// All that the paths of one answer are held against.
struct Referee {
  const Level& level;
  std::optional<double> least_cost;  ///< Only if a path must be a cheapest one.
  int origin;
  std::string_view text;
  std::span<const Claim> claims;

  /// Right or wrong. Throws Unreadable if only a number that may be about something else is wrong.
  Judgement follow(Listing listing) const;

  /// Of a part of `text`.
  std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text.data());
  }
  Finding fault_at(std::size_t offset, std::string code, std::string message) const;
  /// Messages number cells as the answer does.
  std::string show(Position at) const;
};

}  // namespace maze
