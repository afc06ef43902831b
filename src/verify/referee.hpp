// Knows the maze and its rules. However a path was written or drawn, this is what walks it.
#pragma once

#include <bitset>
#include <memory>

#include "verify/verdict.hpp"

namespace maze::verifier {

/// The eight moves and the jump.
inline constexpr std::size_t move_count = number(Direction::Jump) + 1;
/// Bit n stands for direction n.
using Moves = std::bitset<move_count>;

class Referee {
 public:
  /// Solves the maze, which must outlive it. Throws as the searches do.
  Referee(const Maze& maze, JudgeOptions options);
  ~Referee();

  const Maze& maze() const { return maze_; }
  const JudgeOptions& options() const { return options_; }
  bool is_solvable() const { return is_solvable_; }

  // These take a cell of the grid.
  bool is_goal(Position cell) const;
  /// The legal moves, with every door open.
  Moves ways_out(Position cell) const;
  /// Where a move lands, legal or not. That may be off the grid.
  Position aim(Position from, Direction move) const;

  /// Right or wrong, and never invalid.
  Verdict walk(const Route& route) const;

  /// For messages, which number cells as the answers do.
  std::string name(Position cell) const;

 private:
  struct Rulebook;
  class Walk;

  const Maze& maze_;
  JudgeOptions options_;
  std::unique_ptr<const Rulebook> rules_;
  bool is_solvable_ = false;
  std::optional<double> least_cost_;  // Only if a path must be a cheapest one.
};

}  // namespace maze::verifier
