// Small mazes for tests, and slow, plainly right answers about them that share no code with the library.
#pragma once

#include <map>
#include <optional>
#include <ostream>
#include <random>
#include <string_view>
#include <vector>

#include "maze/search.hpp"

namespace maze {

std::ostream& operator<<(std::ostream& out, Position at);

}  // namespace maze

namespace maze::test {

using Random = std::mt19937;

/// From `low` to `high`, both included.
int between(Random& random, int low, int high);

/// '#' is a wall, 'S' the start and each 'E' a goal.
Maze sketch(const std::vector<std::string_view>& rows, MoveRule moves = MoveRule::Four);

/// Random walls, ends (with one to three goals), move rule and diagonal cost.
Maze random_maze(Random& random, int rows, int cols, WallStyle style = WallStyle::Blocks);
/// The same at a random size up to `side`, and with thin walls one time in five.
Maze random_maze(Random& random, int side);

bool naive_is_legal(const Maze& maze, Position from, Direction direction);
std::vector<Position> naive_neighbours(const Maze& maze, Position from);
std::optional<std::vector<Position>> naive_backtrack(const Maze& maze);
/// The cheapest cost of each cell that the start reaches.
std::map<Position, double> naive_costs(const Maze& maze);
std::optional<double> naive_cheapest(const Maze& maze);
/// Whether the path goes from the start to a goal by legal steps.
bool naive_solves(const Maze& maze, const Path& path);

}  // namespace maze::test
