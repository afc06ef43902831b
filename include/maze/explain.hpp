// Why a maze has no path.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "maze/finding.hpp"
#include "maze/search.hpp"

namespace maze {

struct Reading;

struct Explanation {
  std::size_t reachable = 0;  ///< The open cells that the start reaches, itself included.
  /// A smallest set of walls whose removal makes a path, in that path's order. Of several such sets it is one
  /// with the fewest walls on the grid's edge. A thin wall between two rooms is the E or S side of one.
  std::vector<Spot> walls = {};
  std::optional<MoveRule> other_rule = {};  ///< The strictest other rule that gets through as things are.

  // Only under rules, where `walls` is empty unless removing walls before a goal is enough.

  /// It bars the way to an item or the goals, and its key is out of reach.
  std::optional<Position> locked_door = {};
  std::optional<Position> unreachable_item = {};
  /// Whether each thing can be reached by itself, and it is one-way cells that let no path have them all.
  bool is_one_way_trap = false;
  /// In such a trap, an item from which `unreachable_item` cannot be reached. If the two are the same, it is
  /// the goals that cannot.
  std::optional<Position> stuck_at = {};
  /// If something is out of reach only because of one-way cells, one that a path would leave the wrong way.
  std::optional<Position> one_way_cell = {};
};

/// A maze that has a path needs no wall removed and no other rule.
Explanation explain(const Maze& maze);

/// The explanation of a maze with no path, in words that point into its file: an error, and then notes.
std::vector<Finding> no_path_findings(const Reading& reading, const Explanation& explanation);

}  // namespace maze
