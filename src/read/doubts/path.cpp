#include "read/doubts/doubts.hpp"
#include "text/names.hpp"

namespace maze {
namespace {

/// The path that the user will see, but for any rules, which may make it slow to find.
std::optional<Path> likely_path(const Doubted& doubted) {
  const Maze& maze = doubted.reading.maze;
  const Maze plain{maze.grid, maze.start, maze.goals, maze.moves, maze.diagonal_cost};
  return shortest_path(plain);
}

bool is_open_line(const Grid& grid, Position at, Direction along) {
  while (grid.is_open(at)) at = at + along;
  return !grid.contains(at);
}

void doubt_outside(const Doubted& doubted) {
  const Grid& grid = doubted.reading.maze.grid;
  const Legend& legend = doubted.parsed.legend.value();
  const auto is_floor = [&](const SymbolCount& each) {
    return each.symbol != " " && legend.meaning(each.symbol) == Meaning::Open;
  };
  const auto is_wall = [&](const SymbolCount& each) { return legend.meaning(each.symbol) == Meaning::Wall; };
  const auto is_warned = [](const Finding& warning) { return warning.code == "blank-edge"; };
  if (count_of(doubted.parsed, " ") == nullptr || std::ranges::none_of(doubted.parsed.counts, is_wall) ||
      std::ranges::any_of(doubted.parsed.counts, is_floor) ||
      legend.is_among(" ", doubted.source.options.open) ||
      std::ranges::any_of(doubted.source.warnings, is_warned)) {
    return;
  }
  const Position last{grid.rows() - 1, grid.cols() - 1};
  const bool top = is_open_line(grid, {}, Direction::E);
  const bool left = is_open_line(grid, {}, Direction::S);
  const bool bottom = is_open_line(grid, last, Direction::W);
  const bool right = is_open_line(grid, last, Direction::N);
  const std::optional<Path> path = top || left || bottom || right ? likely_path(doubted) : std::nullopt;
  if (!path || path->steps() < 2) return;
  const std::vector<Position> cells = path->cells();
  const auto outside = std::find_if(cells.begin() + 1, cells.end() - 1, [&](Position at) {
    return (top && at.row == 0) || (left && at.col == 0) || (bottom && at.row == last.row) ||
           (right && at.col == last.col);
  });
  if (outside == cells.end() - 1) return;
  doubted.warn(*outside, "outside-path",
               "the path runs along an edge that has no wall, and so may be outside the maze; if the spaces "
               "here are floor, give --open ' '");
}

void doubt_diagonals(const Doubted& doubted) {
  const ReadOptions& options = doubted.source.options;
  const auto is_drawn_wall = [&](const SymbolCount& each) {
    return !to_number<double>(each.symbol) && doubted.parsed.legend->meaning(each.symbol) == Meaning::Wall;
  };
  if (options.moves || options.layout || doubted.reading.maze.moves != MoveRule::Eight ||
      std::ranges::none_of(doubted.parsed.counts, is_drawn_wall))
    return;
  const std::optional<Path> path = likely_path(doubted);
  if (!path) return;
  const auto diagonal = std::ranges::find_if(path->moves, is_diagonal);
  if (diagonal == path->moves.end()) return;
  doubted.warn(path->cells()[static_cast<std::size_t>(diagonal - path->moves.begin())], "doubtful-moves",
               "the path steps diagonally here only because its digits made this a matrix; give --moves 4, "
               "or confirm it with --moves 8");
}

}  // namespace

void doubt_path(const Doubted& doubted) {
  if (!doubted.parsed.legend || doubted.reading.maze.goals.empty()) return;
  if (!doubted.reading.maze.rules.wrap) doubt_outside(doubted);
  doubt_diagonals(doubted);
  if (doubted.parsed.blank_row_beside_doors != nullptr && !likely_path(doubted)) {
    doubted.source.warn(doubted.parsed.blank_row_beside_doors, "blank-edge",
                        "this blank row was taken for a margin, though it could join the openings beside it; "
                        "if it is floor, write the floor as '.'");
  }
}

}  // namespace maze
