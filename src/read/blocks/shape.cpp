#include "read/blocks/shape.hpp"

#include "core/padded.hpp"
#include "read/blocks/outline.hpp"

namespace maze::reader {
namespace {

/// The likeliest ends of a reading, if it has any, with straight moves between them.
std::optional<Maze> maze_of(const Source& source, const ParsedGrid& parsed) {
  try {
    const Ending ending = find_endings(source, parsed, *detail::no_source()).front();
    const auto is_lack = [](const Assumption& each) {
      return each.is_fault && each.doubt.code != name(Code::UnknownSymbol);
    };
    if (ending.goals.empty() || std::ranges::any_of(ending.assumptions, is_lack)) return std::nullopt;
    return Maze{parsed.grid, ending.start, ending.goals, MoveRule::Four};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool is_joined(const std::optional<Maze>& maze) { return maze && has_path(*maze); }

bool has_way_out(const Grid& grid, Position cell) {
  return std::ranges::any_of(straight, [&](Direction way) { return grid.is_open(cell + way); });
}

bool ends_touch_floor(const Maze& maze) {
  return has_way_out(maze.grid, maze.start) && has_way_out(maze.grid, maze.goals.front());
}

bool an_end_touches_only_floor(const Maze& maze) {
  return std::ranges::any_of(std::array{maze.start, maze.goals.front()}, [&](Position end) {
    return std::ranges::all_of(straight, [&](Direction way) {
      return maze.grid.is_open(end + way) || !maze.grid.contains(end + way);
    });
  });
}

bool is_on_edge(const Grid& grid, Position at) {
  return at.row == 0 || at.col == 0 || at.row + 1 == grid.rows() || at.col + 1 == grid.cols();
}

/// The dead ends of the open cells, or of the walls, if there are just two and both are on the edge.
Positions tips_of(const Grid& grid, bool open) {
  const auto belongs = [&](Position at) { return grid.contains(at) && grid.is_open(at) == open; };
  Positions tips;
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      if (!belongs(at) ||
          std::ranges::count_if(straight, [&](Direction way) { return belongs(at + way); }) > 1)
        continue;
      if (!is_on_edge(grid, at) || tips.size() == 2) return {};
      tips.push_back(at);
    }
  }
  return tips.size() == 2 ? tips : Positions();
}

/// Spares a large maze its inverse: walls that miss a corner, meet the top edge often and branch have no
/// ends.
bool walls_lack_ends(const Grid& grid) {
  int meetings = 0;
  for (int col = 1; col < grid.cols(); ++col)
    meetings += grid.is_open({0, col - 1}) && !grid.is_open({0, col}) ? 1 : 0;
  constexpr int most_doors = 3;  // Two, and one that is only a corner.
  return grid.is_open({}) && meetings > most_doors && tips_of(grid, false).empty();
}

/// The cells of the grid's edge that bear neither a symbol nor an end.
std::size_t rim_gaps(const Sheet& sheet, const Tally& symbol) {
  const Grid& plane = sheet.plane;
  std::array<std::size_t, 2> common{};  // On the rim, as the plane tells them apart.
  for (Position at; at.row < plane.rows(); ++at.row) {
    const int step = at.row == 0 || at.row + 1 == plane.rows() ? 1 : std::max(plane.cols() - 1, 1);
    for (at.col = 0; at.col < plane.cols(); at.col += step) ++common.at(plane.is_open(at) ? 0 : 1);
  }
  const auto is_gap = [&](const Tally& each) { return &each != &symbol && each.count > 1; };
  std::size_t gaps = 0;
  for (const Tally& each : sheet.tallies) {
    const auto rare = static_cast<std::size_t>(
        std::ranges::count_if(each.cells, [&](Position at) { return is_on_edge(plane, at); }));
    common[1] -= rare;
    gaps += is_gap(each) ? rare : 0;
  }
  for (const std::size_t which : {0U, 1U}) {
    if (sheet.common.at(which) != Sheet::none && is_gap(sheet.tallies[sheet.common.at(which)]))
      gaps += common.at(which);
  }
  return gaps;
}

/// Whether the grid is rooms with a post between each four, inside an outer wall or with none.
bool is_lattice(const Grid& grid, bool is_walled) {
  constexpr int shortest_side = 5;
  if (grid.rows() < shortest_side || grid.cols() < shortest_side || grid.rows() % 2 == 0 ||
      grid.cols() % 2 == 0)
    return false;
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.col = at.row % 2; at.col < grid.cols(); at.col += 2) {
      if (grid.is_open(at) != ((at.row % 2 == 1) == is_walled)) return false;
    }
  }
  return true;
}

/// Whether four open cells make a square. It takes 64 cells at a time, since a large maze may have none.
bool has_block(const Grid& grid) {
  const detail::CellSet& open = open_cells(grid);
  for (detail::Cell cell = cell_at(grid, {}); cell < cell_at(grid, {grid.rows() - 1, 0}); cell = cell + 63) {
    const std::uint64_t upright_pairs = open.run(cell) & open.run(cell + padded_cols(grid));
    if ((upright_pairs & upright_pairs >> 1U) != 0) return true;
  }
  return false;
}

/// A winding corridor has no 2x2 block, and some row or column crosses it twice. A wall across a field, or a
/// block in it, is none.
bool winds(const Grid& grid) {
  if (has_block(grid)) return false;
  std::vector<int> column_crossings(static_cast<std::size_t>(grid.cols()));
  for (Position at; at.row < grid.rows(); ++at.row) {
    int crossings = 0;
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      if (!grid.is_open(at)) continue;
      if (!grid.is_open(at + Direction::W) && ++crossings > 1) return true;
      if (!grid.is_open(at + Direction::N) && ++column_crossings[static_cast<std::size_t>(at.col)] > 1)
        return true;
    }
  }
  return false;
}

/// Whether a marked maze's 1s make a way between the marks, where its 0s make none or only fill the rim.
bool ones_join_marks(const Maze& usual, const Grid& ones) {
  constexpr std::size_t thickest_wall = 3;  // In steps: one that the ends stand on either side of.
  if (fewest_steps({ones, usual.start, usual.goals, MoveRule::Four}).value_or(0) <= thickest_wall)
    return false;
  const analysis::OuterWall rim = analysis::survey_outer_wall(usual.grid);
  const auto rim_cells = static_cast<std::size_t>(2 * (ones.rows() + ones.cols()) - 4);
  return (rim.openings.size() == 1 && rim.openings.front().gaps.size() >= rim_cells) || !has_path(usual);
}

}  // namespace

bool closes_rim(const Sheet& sheet, const Tally& symbol) {
  // This decides what is wall, so it takes more than an outer wall does: five in six, not counting the ends.
  return rim_gaps(sheet, symbol) * 6 <=
         static_cast<std::size_t>(2 * (sheet.plane.rows() + sheet.plane.cols()) - 4);
}

Choice choose_wall(const Source& source, const Sheet& sheet, std::array<const Tally*, 2> symbols,
                   const ParsedGrids& readings) {
  const std::array mazes{maze_of(source, readings[0]), maze_of(source, readings[1])};
  const std::array joined{is_joined(mazes[0]), is_joined(mazes[1])};
  const std::array custom{custom_of(symbols[0]->symbol), custom_of(symbols[1]->symbol)};
  const std::size_t by_custom = custom[1] > custom[0] ? 1 : 0;
  const int firmness = std::abs(custom[0] - custom[1]);

  for (const std::size_t wall : {0U, 1U}) {
    const std::size_t floor = 1 - wall;
    const bool is_walled = closes_rim(sheet, *symbols[wall]);
    const bool custom_objects = custom[wall] < custom[floor];
    if (is_lattice(readings[wall].grid, is_walled) && (is_walled || !closes_rim(sheet, *symbols[floor])))
      return {wall, !custom_objects || (is_walled && custom[wall] > -firm_custom)};
    if (is_walled && custom[wall] > custom[floor]) return {wall, true};
    if (!is_walled || (mazes[wall] && !ends_touch_floor(*mazes[wall]))) continue;
    if (!mazes[wall] && joined[floor] && !custom_objects && rim_gaps(sheet, *symbols[wall]) > 0)
      return {wall, false};
    // Open ground closes the rim too, and its obstacles may happen to touch the ends.
    const bool may_be_ground =
        symbols[wall]->count > 3 * symbols[floor]->count || custom[wall] <= -firm_custom;
    if (may_be_ground && !joined[wall])
      return {custom_objects ? floor : wall,
              custom_objects && (custom[wall] <= -firm_custom || !mazes[wall])};
    // Against custom it takes more: an end that touches nothing else, or a rim with no gap at all.
    const bool is_strong =
        !mazes[wall] || an_end_touches_only_floor(*mazes[wall]) || rim_gaps(sheet, *symbols[wall]) == 0;
    return {wall, !custom_objects || (is_strong && custom[wall] > -firm_custom)};
  }
  if (firmness == 0) return {joined[1] && !joined[0] ? 1U : mazes[1] && !mazes[0] ? 1U : 0U, false};
  const bool path_objects = !joined[by_custom] && joined[1 - by_custom];
  const bool both_are_firm = custom[by_custom] >= firm_custom && custom[1 - by_custom] < 0;
  return {by_custom, !path_objects || both_are_firm};
}

std::optional<Words> ones_may_be_open(const Source& source, const Sheet& sheet, const ParsedGrid& usual,
                                      const std::function<ParsedGrid()>& inverse) {
  const ReadOptions& options = source.options;
  if (source.context.ignores_ends) return std::nullopt;
  if (options.start || !options.goals.empty() || options.ends) {
    // Ends that are all given on 1s leave no other reading.
    const auto is_on_wall = [&](const GivenEnd& end) {
      const auto* const at = std::get_if<Position>(&end);
      return at != nullptr && usual.grid.contains(*at) && !usual.grid.is_open(*at);
    };
    const bool are_on_ones = gives_both_ends(options) && is_on_wall(*options.start) &&
                             std::ranges::all_of(options.goals, is_on_wall);
    return are_on_ones && !analysis::survey_outer_wall(usual.grid).openings.empty() ? std::optional(Words())
                                                                                    : std::nullopt;
  }
  if (closes_rim(sheet, *sheet.find("1")) || (usual.marks.empty() && walls_lack_ends(usual.grid)))
    return std::nullopt;
  const ParsedGrid ones = inverse();
  if (!usual.marks.empty()) {
    const std::optional<Maze> maze = maze_of(source, usual);
    if (!maze) return is_joined(maze_of(source, ones)) ? std::optional(Words()) : std::nullopt;
    if (ones.grid.is_open(maze->start) && ones.grid.is_open(maze->goals.front()))
      return ones_join_marks(*maze, ones.grid) ? std::optional(Words()) : std::nullopt;
  }
  const Position last{ones.grid.rows() - 1, ones.grid.cols() - 1};
  if (ones.grid.is_open({}) && ones.grid.is_open(last))
    return (!maze_of(source, usual) || winds(ones.grid)) && is_joined(maze_of(source, ones))
               ? std::optional(Words())
               : std::nullopt;
  if (!winds(ones.grid)) return std::nullopt;
  if (const std::optional<Maze> maze = maze_of(source, ones);
      is_joined(maze) && maze->start != maze->goals.front())
    return Words();
  const Positions tips = corridor_tips(ones.grid);
  if (tips.empty() || !has_path({ones.grid, tips.front(), {tips.back()}, MoveRule::Four}))
    return std::nullopt;
  return Words{"--start", source.name(tips.front()), "--goal", source.name(tips.back())};
}

Positions corridor_tips(const Grid& grid) { return tips_of(grid, true); }

}  // namespace maze::reader
