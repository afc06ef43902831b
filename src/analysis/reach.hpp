// What the start reaches, what it does not, and what it reaches only by squeezing: slipping diagonally
// between two walls.
#pragma once

#include <optional>
#include <vector>

#include "maze/search.hpp"

namespace maze::analysis {

/// Every cell that legal steps lead to from the start, the start included. Goals do not stop it. A door opens
/// once a key to it is among them.
detail::CellSet reachable_cells(const Maze& maze);

/// The first member of a set in reading order, given that it has none before `from`.
std::optional<detail::Cell> first_member(const detail::CellSet& cells, detail::Cell from = {});
std::optional<Position> first_open_cell(const Grid& grid);

/// What the start cannot reach.
struct Unreached {
  std::size_t cells = 0;
  std::optional<Position> first_cell = {};  ///< In reading order.
  std::vector<Position> goals = {};
};

Unreached unreached(const Maze& maze);

struct Step {
  Position from;
  Direction move;
};

/// If every path squeezes between two walls, the step by which this one last leaves what the start reaches
/// without squeezing.
std::optional<Step> needed_squeeze(const Maze& maze, const Path& path);

enum class Targets : std::uint8_t { Goals, OpenCells };

/// The first of them that the start reaches only by squeezing.
std::optional<Position> first_behind_squeeze(const Maze& maze, Targets targets);

}  // namespace maze::analysis
