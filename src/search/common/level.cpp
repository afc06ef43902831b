#include "search/common/level.hpp"

#include <stdexcept>

namespace maze::search {

CellSet checked_goals(const Maze& maze) {
  check_ends(maze);
  CellSet goals(padded_size(maze.grid));
  for (const Position goal : maze.goals) goals.insert(cell_at(maze.grid, goal));
  return goals;
}

Level::Level(const Maze& maze, Prices prices, bool has_ends)
    : maze_(maze),
      prices_(prices),
      goals_(maze.grid, {}),
      steps_(maze.grid, maze.moves),
      order_(core::checked_order(maze.grid, maze.moves, maze.order)),
      special_(padded_size(grid())),
      featured_(padded_size(grid())) {
  if (has_ends) {
    check_ends(maze);
    goals_ = core::Goals(maze.grid, maze.goals);
  }
  if (maze.rules.has_errands()) add_errands(has_ends ? std::optional(maze.start) : std::nullopt);
  add_passages();
}

Level::Feature& Level::add_feature(Position at) {
  if (!grid().is_open(at)) throw std::invalid_argument("a rule names a cell that is not open");
  const Cell cell = cell_at(grid(), at);
  if (!featured_.contains(cell)) {
    if (!feature_numbers_)
      feature_numbers_ = std::make_unique_for_overwrite<std::uint32_t[]>(padded_size(grid()));
    featured_.insert(cell);
    feature_numbers_[index(cell)] = static_cast<std::uint32_t>(features_.size());
    features_.emplace_back();
  }
  return features_[feature_number(cell)];
}

// The points get the first features, so that a feature's number gives its point.
void Level::add_errands(std::optional<Position> start) {
  const auto add_point = [&](Position at) -> Feature& {
    Feature& feature = add_feature(at);
    if (features_.size() > points_.size() + 1) points_.push_back(cell_at(grid(), at));
    return feature;
  };
  if (start) add_point(*start);
  const auto locks = static_cast<TokenId>(maze_.rules.locks.size());
  for (TokenId lock = 0; lock < locks; ++lock) {
    const Lock& given = maze_.rules.locks[lock];
    for (const Position door : given.doors) {
      if (door == start) continue;
      Feature& feature = add_point(door);
      if (feature.lock < lock) throw std::invalid_argument("a door belongs to two locks");
      feature.lock = lock;
      mark_special_around(door);
    }
    if (given.doors.empty()) continue;  // Its keys are not worth a detour.
    for (const Position key : given.keys) add_point(key).tokens.push_back(lock);
  }
  for (const Position item : maze_.rules.items) {
    std::vector<TokenId>& tokens = add_point(item).tokens;
    if (tokens.empty() || tokens.back() < locks) tokens.push_back(locks + static_cast<TokenId>(items_++));
  }
}

void Level::add_passages() {
  for (const auto& [one, other] : maze_.rules.portals) {
    for (const auto& [from, to] : {Portal{one, other}, Portal{other, one}}) {
      Feature& feature = add_feature(from);
      if (feature.twin) throw std::invalid_argument("a cell is more than one end of a portal");
      feature.twin = to;
      special_.insert(cell_at(grid(), from));
    }
  }
  for (const auto& [cell, way_out] : maze_.rules.one_way) {
    Feature& feature = add_feature(cell);
    if (feature.way_out.value_or(way_out) != way_out)
      throw std::invalid_argument("a one-way cell has two ways out");
    feature.way_out = way_out;
    special_.insert(cell_at(grid(), cell));
  }
  if (!maze_.rules.wrap) return;
  for (int row = 0; row < grid().rows(); ++row) {
    const bool is_edge = row == 0 || row == grid().rows() - 1;
    const int stride = is_edge ? 1 : std::max(grid().cols() - 1, 1);
    for (int col = 0; col < grid().cols(); col += stride) special_.insert(cell_at(grid(), {row, col}));
  }
}

void Level::mark_special_around(Position at) {
  for (const Direction move : MoveSet::all()) special_.insert(cell_at(grid(), aim(at, move)));
}

Position Level::aim(Position from, Direction move) const {
  if (move == Direction::Jump) return feature_at(cell_at(grid(), from)).twin.value_or(from);
  const Position to = from + move;
  if (!maze_.rules.wrap || grid().contains(to)) return to;
  return {(to.row + grid().rows()) % grid().rows(), (to.col + grid().cols()) % grid().cols()};
}

// As Steps::from, but the neighbours may lie across an edge, and a door beside a diagonal step is a wall.
MoveSet Level::moves_between_walls(Position at) const {
  core::Neighbourhood open = 0;
  core::Neighbourhood doors_beside = 0;
  MoveSet walled;
  for (const Direction move : has_diagonals(maze_) ? MoveSet::all() : MoveSet::straight()) {
    const Position to = aim(at, move);
    if (!grid().is_open(to)) continue;
    const core::Neighbourhood bit = 1U << ((move_of(move).rows + 1) * 3 + move_of(move).cols + 1);
    open |= bit;
    if (!is_diagonal(move) && lock_at(cell_at(grid(), to)) != no_lock) doors_beside |= bit;
    if (grid().has_thin_walls() && (grid().has_wall(at, move) || grid().has_wall(to, opposite(move)))) {
      walled = walled | MoveSet::of(move);
    }
  }
  const MoveSet diagonals = core::legal_moves(maze_.moves)[open & ~doors_beside] - MoveSet::straight();
  return (core::legal_moves(MoveRule::Four)[open] | diagonals) - walled;
}

Level::Ways Level::ways_from(Cell cell) const {
  const Position at = position_of(grid(), cell);
  const Feature& feature = feature_at(cell);
  const bool walls_say_all = !maze_.rules.wrap && maze_.rules.locks.empty();
  const MoveSet moves = walls_say_all ? steps_.from(cell) : moves_between_walls(at);
  Ways ways;
  const auto add = [&](Direction move) {
    if (feature.way_out.value_or(move) == move)
      ways.ways[ways.count++] = {move, cell_at(grid(), aim(at, move))};
  };
  for (MoveSet left = moves; !left.empty(); left = left - MoveSet::of(order_.first(left)))
    add(order_.first(left));
  if (feature.twin) add(Direction::Jump);
  return ways;
}

void Level::extend(Path& path, Cell from, std::span<const Direction> moves) const {
  Position at = position_of(grid(), from);
  for (const Direction move : moves) {
    const Position to = aim(at, move);
    path.add(at, move, to);
    at = to;
  }
}

Path Level::path_from(Cell from, std::span<const Direction> moves) const {
  Path path{position_of(grid(), from)};
  extend(path, from, moves);
  return path;
}

Inventory Level::first_inventory() const {
  Inventory held(maze_.rules.locks.size(), items_);
  held.add(tokens_at(start().cell));
  return held;
}

}  // namespace maze::search
