#pragma once

#include "core/steps.hpp"

namespace maze {

/// Every cell that legal steps lead to from the start, the start included. Goals do not stop it.
CellSet reachable_cells(const Maze& maze);

}  // namespace maze
