// The paths that a list can mean. It is walked as it reads. If it is wrong so, it is walked again under each
// *excuse*: another way in which people often write a path. An excuse that works makes the answer invalid.
#include <algorithm>
#include <cmath>
#include <utility>

#include "text/format.hpp"
#include "verify/written.hpp"

namespace maze::verifier {
namespace {

using Kind = Token::Kind;
using Role = Token::Role;
using Cells = std::vector<Written<Position>>;

/// Turns a wrong verdict into a refusal, if the answer is right when it is read as `route`.
void excuse(Verdict& verdict, const Route& route, const Referee& referee, std::string_view message) {
  if (verdict.grade() != Grade::Wrong) return;
  const Verdict other = referee.walk(route);
  if (!other.is_right()) return;
  verdict = refusal(route.cells.empty() ? route.moves.front().offset : route.cells.front().offset, message);
  verdict.steps_if_excused = other.steps;
}

/// For a list that may hold a second path, or begin with a line such as the maze's size.
template <class Step>
void excuse_part(Verdict& verdict, const Route& whole, std::vector<Step> Route::*steps, std::size_t from,
                 std::size_t to, const Referee& referee) {
  if (verdict.grade() != Grade::Wrong) return;
  Route part;
  part.*steps = {(whole.*steps).data() + from, (whole.*steps).data() + to};
  excuse(verdict, part, referee, "this part is a right path without the rest; give one path, after 'Path:'");
  verdict.steps_if_excused.reset();
}

// Moves.

/// What parts a move from the one before it.
enum class Gap : std::uint8_t { None, Space, Mark, Line };

struct MoveList {
  Route route;
  std::vector<Gap> gaps;

  /// Where each group of moves begins, and then where the last ends.
  std::vector<std::size_t> groups(Gap parting) const {
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < gaps.size(); ++at) {
      if (at == 0 || gaps[at] >= parting) starts.push_back(at);
    }
    starts.push_back(gaps.size());
    return starts;
  }
};

/// On 4 moves, "SE" is two steps if it stands alone or among such runs as "SSEE", and no move among "E SE S".
bool has_compass_runs(std::span<const Token> tokens) {
  return tokens.size() == 1 || std::ranges::any_of(tokens, [](const Token& token) {
           return token.role == Role::Move && !move_named(token.word);
         });
}

MoveList read_moves(std::span<const Token> tokens, bool splits_pairs) {
  MoveList list;
  std::uint32_t line = 0;
  for (const Token& token : tokens) {
    if (token.role != Role::Move) continue;
    Gap gap = token.is_attached                           ? Gap::None
              : token.joint == ' ' && !token.starts_group ? Gap::Space
                                                          : Gap::Mark;
    if (std::exchange(line, token.line) != token.line) gap = Gap::Line;
    const bool is_run =
        !move_named(token.word) || (splits_pairs && notation_of(token.word) == Notation::Compass);
    const std::size_t size = is_run ? 1 : token.word.size();
    for (std::size_t at = 0; at < token.word.size(); at += size) {
      list.route.moves.push_back(
          {move_named(token.word.substr(at, size)).value_or(Direction::E), token.offset + at});
      list.gaps.push_back(at == 0 ? gap : Gap::None);
    }
  }
  return list;
}

std::optional<Direction> diagonal_of(Direction one, Direction other) {
  for (const Direction move : {Direction::SE, Direction::SW, Direction::NW, Direction::NE}) {
    if (Position{} + move == Position{} + one + other && one != Direction::Jump && other != Direction::Jump)
      return move;
  }
  return std::nullopt;
}

/// As in "DR, DR" and "down right, down". A pair inside a longer group counts only if all there are pairs.
Route with_pairs_as_diagonals(const MoveList& list, Gap parting) {
  const auto& moves = list.route.moves;
  const std::vector<std::size_t> starts = list.groups(parting);
  Route merged;
  for (std::size_t group = 0; group + 1 < starts.size(); ++group) {
    const std::size_t end = starts[group + 1];
    for (std::size_t at = starts[group]; at < end; ++at) {
      const auto diagonal = at + 1 < end ? diagonal_of(moves[at].value, moves[at + 1].value) : std::nullopt;
      if (!diagonal && end - starts[group] > 2) return list.route;
      merged.moves.push_back({diagonal.value_or(moves[at].value), moves[at].offset});
      at += diagonal ? 1U : 0U;
    }
  }
  return merged;
}

Verdict judge_moves(std::span<const Token> tokens, const Referee& referee) {
  const MoveList list = read_moves(tokens, !has_diagonals(referee.maze()) && has_compass_runs(tokens));
  const auto& moves = list.route.moves;
  if (has_diagonals(referee.maze()) && notation_of(tokens.front().word) != Notation::Letters) {
    for (std::size_t at = 1; at < moves.size(); ++at) {
      const bool is_upright = moves[at - 1].value == Direction::N || moves[at - 1].value == Direction::S;
      if (list.gaps[at] == Gap::None && is_upright && diagonal_of(moves[at - 1].value, moves[at].value))
        return refusal(moves[at].offset,
                       "this could be one diagonal step or two straight ones; put spaces between the moves");
    }
  }

  Verdict verdict = referee.walk(list.route);
  for (const Gap parting : {Gap::Space, Gap::Mark, Gap::Line}) {
    if (verdict.grade() != Grade::Wrong) break;
    if (has_diagonals(referee.maze())) {
      excuse(verdict, with_pairs_as_diagonals(list, parting), referee,
             "this is wrong as straight steps but right as diagonals; write a diagonal as a compass point, "
             "such as SE");
    }
    const std::vector<std::size_t> starts = list.groups(parting);
    const std::size_t last = starts[starts.size() - 2];
    if (last == 0 || last + 1 == moves.size()) continue;
    excuse_part(verdict, list.route, &Route::moves, 0, starts[1], referee);
    excuse_part(verdict, list.route, &Route::moves, last, moves.size(), referee);
  }
  return verdict;
}

// Cells.

struct CellList {
  Route route;  ///< Numbered as in the answer, and with x as the column.
  std::vector<std::size_t> line_starts;
  std::vector<Written<int>> thirds;  ///< The third number of each cell that has one.
  std::optional<Axes> axes;
  std::optional<Doubt> flaw;
};

int whole_number(const Token& token, CellList& list) {
  const double value = token.value();
  // No grid is wider, and neither a step nor a change of origin from here can overflow.
  if (value == std::floor(value) && std::abs(value) <= Grid::max_cells) return static_cast<int>(value);
  list.flaw = Doubt{token.offset, "this is no row or column of any maze"};
  return 0;
}

bool is_xy(std::optional<Axes> axes) { return axes == Axes::XY || axes == Axes::YX; }

CellList read_cells(const List& source, bool column_first) {
  constexpr std::string_view uneven = "only some cells have a direction; give one after each, or none";
  CellList list;
  bool is_numbered = false;  // As in a table that is headed "step row col".
  for (std::size_t at = 1; at < source.heading.size() && !list.axes; ++at) {
    list.axes = axes_named(source.heading[at - 1].word, source.heading[at].word);
    is_numbered = list.axes && has_word(source.heading.first(at), "step index");
  }
  auto& [cells, moves] = list.route;
  std::uint32_t line = 0;
  for (const Token& token : source.tokens) {
    if (token.role == Role::Heading) {
      moves.push_back({move_named(token.word).value_or(Direction::E), token.offset});
      if (moves.size() != cells.size()) list.flaw = Doubt{token.offset, uneven};
    }
    if (token.role != Role::Cell) continue;
    const Token* first = &token;
    const Token* second = first + 1;
    if (token.kind == Kind::Word) {
      const std::optional<Axes> axes = axes_named(first[0].word, first[2].word);
      if (!cells.empty() && is_xy(axes) != is_xy(list.axes))
        list.flaw = Doubt{token.offset, "the cells change labels here"};
      list.axes = axes;
      first += 1;
      second += 2;
    } else if (second[1].role == Role::InCell && is_numbered) {
      first = second++;
    } else if (second[1].role == Role::InCell) {
      list.thirds.push_back({whole_number(second[1], list), second[1].offset});
    }
    if (list.axes ? list.axes == Axes::ColRow || list.axes == Axes::XY : column_first)
      std::swap(first, second);
    if (std::exchange(line, token.line) != token.line) list.line_starts.push_back(cells.size());
    cells.push_back({{whole_number(*first, list), whole_number(*second, list)}, token.offset});
  }
  if (!moves.empty() && moves.size() + 1 < cells.size()) list.flaw = Doubt{moves.back().offset, uneven};
  return list;
}

/// The top frame of a stack is the goal's, whose cursor has not moved. Each other points to the frame above.
void read_cursors(CellList& list, const std::vector<Direction>& order) {
  auto& [cells, moves] = list.route;
  moves.clear();
  for (std::size_t frame = cells.size(); frame-- > 1;) {
    const auto [given, offset] =
        frame < list.thirds.size() ? list.thirds[frame] : Written<int>{-1, cells[frame].offset};
    const auto cursor = static_cast<std::size_t>(given);
    const bool is_move = cursor < (order.empty() ? move_table.size() : order.size());
    if (!is_move && cursor != number(Direction::Jump)) {
      list.flaw =
          Doubt{offset, "a frame needs a cursor: a place in the order of moves, from 0, or 8 for a jump"};
      return;
    }
    moves.push_back({is_move && !order.empty() ? order[cursor] : static_cast<Direction>(cursor), offset});
  }
  std::ranges::reverse(cells);
}

/// Each step may be given with both its cells, as in "(1,1)->(1,2), (1,2)->(1,3)".
void join_pairs(Cells& cells) {
  if (cells.size() < 4 || cells.size() % 2 == 1) return;
  Cells joined{cells.front()};
  for (std::size_t at = 0; at < cells.size(); at += 2) {
    if (cells[at].value != joined.back().value) return;
    joined.push_back(cells[at + 1]);
  }
  cells = std::move(joined);
}

/// The cells as the maze numbers them.
Route renumbered(Route route, int origin, bool exchanges) {
  for (auto& [cell, offset] : route.cells) {
    if (exchanges) std::swap(cell.row, cell.col);
    cell = {cell.row - origin, cell.col - origin};
  }
  return route;
}

/// 2 if a route runs between the start and a goal, 1 if it has only the start, and else 0.
int ends_fitted(const Route& route, const Referee& referee) {
  const Maze& maze = referee.maze();
  const Position first = route.cells.front().value;
  const Position last = route.cells.back().value;
  if (first != maze.start && last != maze.start) return 0;
  const Position other = first == maze.start ? last : first;
  return maze.grid.contains(other) && referee.is_goal(other) ? 2 : 1;
}

/// `if_so` says how the cells were renumbered, if they were.
void excuse_missing_ends(Verdict& verdict, const Route& route, const Referee& referee,
                         std::string_view if_so) {
  if (verdict.grade() != Grade::Wrong || ends_fitted(route, referee) > 0) return;
  for (const bool backwards : {false, true}) {
    Route whole{.cells = {{referee.maze().start, route.cells.front().offset}}};
    whole.cells.insert(whole.cells.end(), route.cells.begin(), route.cells.end());
    if (backwards) std::reverse(whole.cells.begin() + 1, whole.cells.end());
    excuse(verdict, whole, referee,
           formatted("the path is right only with the start put back{}; list every cell", if_so));

    const Position last = whole.cells.back().value;
    whole.cells.emplace_back();
    for (std::size_t move = 0; move < move_count && referee.maze().grid.is_open(last); ++move) {
      const Position next = whole.cells.back().value = referee.aim(last, static_cast<Direction>(move));
      if (referee.ways_out(last)[move] && referee.is_goal(next))
        excuse(verdict, whole, referee,
               formatted("the path is right only with both ends put back{}; list every cell", if_so));
    }
  }
}

/// For a path that is given by its ends and its corners alone. One that merely skips a cell is wrong.
void excuse_corners(Verdict& verdict, const Route& route, const Referee& referee, std::string_view if_so) {
  if (verdict.grade() != Grade::Wrong) return;
  const Grid& grid = referee.maze().grid;
  // So that a few corners cannot ask for more work than the maze did.
  const std::size_t most = static_cast<std::size_t>(grid.rows()) * static_cast<std::size_t>(grid.cols());
  Route whole{.cells = {route.cells.front()}};
  Position heading{};
  for (const auto& [corner, offset] : std::span(route.cells).subspan(1)) {
    Position at = whole.cells.back().value;
    if (!grid.contains(at) || !grid.contains(corner)) return;
    const Position step{std::clamp(corner.row - at.row, -1, 1), std::clamp(corner.col - at.col, -1, 1)};
    if (std::exchange(heading, step) == step) return;
    while (at != corner) {
      at = {at.row + step.row, at.col + step.col};
      if (!grid.contains(at) || whole.cells.size() == most) return;
      whole.cells.push_back({at, offset});
    }
  }
  excuse(verdict, whole, referee,
         formatted("the path is right only with the cells between its corners put back{}; list every cell",
                   if_so));
}

void excuse_numbering(Verdict& verdict, const CellList& list, const Referee& referee) {
  const JudgeOptions& options = referee.options();
  const std::string exchange = list.axes    ? "with its labels exchanged"
                               : options.xy ? "with the row first (drop --xy)"
                                            : "with the column first (--xy)";
  const std::string recount = formatted("counted from {0} (--origin {0})", 1 - options.origin);
  for (const bool recounts : {false, true}) {
    for (const bool exchanges : {false, true}) {
      if (verdict.grade() != Grade::Wrong) return;
      const Route route = renumbered(list.route, recounts ? 1 - options.origin : options.origin, exchanges);
      const std::string how =
          (exchanges ? exchange : "") + (exchanges && recounts ? " and " : "") + (recounts ? recount : "");
      if (!how.empty()) excuse(verdict, route, referee, "the path is wrong as read, but right " + how);
      const std::string if_so = how.empty() ? how : ", and " + how;
      excuse_missing_ends(verdict, route, referee, if_so);
      excuse_corners(verdict, route, referee, if_so);
    }
  }
}

/// Numbers that mean something else, such as this or another maze, may have been taken for cells.
bool may_be_other_numbers(const CellList& list, const Grid& grid, bool has_start) {
  const Cells& cells = list.route.cells;
  std::size_t jumps = 0;
  std::size_t diagonals = 0;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    const auto apart = [&](int Position::*axis) {
      return std::abs(std::int64_t{cells[at].value.*axis} - cells[at - 1].value.*axis);
    };
    jumps += std::max(apart(&Position::row), apart(&Position::col)) != 1 ? 1U : 0U;
    diagonals += apart(&Position::row) == 1 && apart(&Position::col) == 1 ? 1U : 0U;
  }
  const std::size_t lines = list.line_starts.size();
  const std::size_t numbers = 2 * cells.size() + list.thirds.size();
  const bool is_table = lines > 1 && numbers % lines == 0;
  if (is_table && std::cmp_equal(lines, grid.rows()) && std::cmp_equal(numbers / lines, grid.cols()))
    return true;
  if (is_table && lines > 2 && numbers > 2 * lines && (jumps + diagonals) * 2 > cells.size()) return true;
  // A few cells from the start are a path, however they jump.
  constexpr std::size_t few = 4;
  return (!has_start || cells.size() > few) && jumps * 2 >= cells.size();
}

/// Why cells that no excuse makes right still cannot be called wrong. Empty if they can.
std::string_view doubt_about(const CellList& list, const Route& as_read, Code fault, const Referee& referee) {
  const Cells& cells = as_read.cells;
  const int ends = ends_fitted(as_read, referee);
  if (cells.size() == 1 || may_be_other_numbers(list, referee.maze().grid, ends > 0))
    return "these numbers read neither as a list of cells nor as a drawing of this maze";
  if (list.thirds.size() < cells.size() || !as_read.moves.empty()) return {};
  const auto counts_up = [](const auto& one, const auto& next) {
    return next.value.row - 1 == one.value.row;
  };
  if (ends < 2 && std::equal(cells.begin(), cells.end() - 1, cells.begin() + 1, counts_up))
    return "the first number may count the steps; if so, head the table 'step row col'";
  // The textbook's stack stops at the cell before the goal.
  return fault == Code::WrongEnd ? "the last triple's direction may lead to the goal; list every cell" : "";
}

Verdict judge_cells(const List& source, const Referee& referee) {
  const JudgeOptions& options = referee.options();
  CellList list = read_cells(source, options.xy);
  const std::size_t offset = source.tokens.front().offset;
  if (!list.thirds.empty() && list.thirds.front().value == -1) {
    read_cursors(list, referee.maze().order);
  } else if (list.route.moves.empty() && list.thirds.empty()) {
    join_pairs(list.route.cells);
  }
  if (list.flaw) return refusal(list.flaw->offset, list.flaw->message);

  Route as_read = renumbered(list.route, options.origin, false);
  if (is_xy(list.axes) && !options.xy) {
    Route rival = renumbered(list.route, options.origin, true);
    const int lead = ends_fitted(as_read, referee) - ends_fitted(rival, referee);
    if (lead == 0 && referee.walk(as_read).grade() != referee.walk(rival).grade())
      return refusal(offset,
                     "x could be the column or the row here; label the cells row and col, or use --xy");
    if (lead < 0) as_read = std::move(rival);
  }

  Verdict verdict = referee.walk(as_read);
  excuse_numbering(verdict, list, referee);
  const std::size_t size = as_read.cells.size();
  if (const auto& lines = list.line_starts; lines.size() > 1 && lines.back() < size) {
    excuse_part(verdict, as_read, &Route::cells, lines[1], size, referee);
    if (lines.back() + 1 < size) excuse_part(verdict, as_read, &Route::cells, 0, lines[1], referee);
  }
  if (verdict.grade() != Grade::Wrong) return verdict;
  const std::string_view doubt = doubt_about(list, as_read, verdict.fault->code, referee);
  return doubt.empty() ? verdict : refusal(offset, doubt);
}

}  // namespace

Verdict judge_list(const List& list, const Referee& referee) {
  Verdict verdict =
      list.tokens.front().role == Role::Cell ? judge_cells(list, referee) : judge_moves(list.tokens, referee);
  if (verdict.grade() == Grade::Invalid) return verdict;
  std::optional<Doubt> doubt = verdict.is_right() ? list.if_right : list.if_wrong;
  if (const auto& fault = verdict.fault; fault && !doubt) {
    if (fault->code == Code::WrongStart || fault->code == Code::WrongEnd || fault->code == Code::ItemsLeft)
      doubt = list.if_short;
  }
  return doubt ? refusal(doubt->offset, doubt->message) : verdict;
}

}  // namespace maze::verifier
