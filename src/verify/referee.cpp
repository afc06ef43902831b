#include "verify/referee.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "search/common/level.hpp"
#include "text/format.hpp"
#include "text/names.hpp"

namespace maze::verifier {

struct Referee::Rulebook : search::Level {
  using Level::Level;
};

/// Follows one route from the start. Each check gives the fault that it finds, if any.
class Referee::Walk {
 public:
  explicit Walk(const Referee& referee)
      : referee_(referee),
        level_(*referee.rules_),
        maze_(referee.maze_),
        here_(maze_.start),
        held_(level_.first_inventory()) {
    costs_.fill(unreached);
    costs_[number(level_.start().heading)] = 0;
  }

  std::optional<Fault> follow_moves(const Route& route) {
    for (const auto& [move, offset] : route.moves) {
      if (auto fault = step(Moves().set(number(move)), offset)) return fault;
    }
    return check_end();
  }

  std::optional<Fault> follow_cells(const Route& route) {
    const auto& [cells, named] = route;
    // A direction after the last cell leads to one more.
    Written<Position> last = cells.back();
    if (named.size() == cells.size() && maze_.grid.contains(last.value))
      last = {level_.aim(last.value, named.back().value), named.back().offset};
    const bool backwards = cells.front().value != maze_.start;
    if (backwards && last.value != maze_.start) {
      return fault_here(
          Code::WrongStart, cells.front().offset,
          formatted("the path begins at {}, but the start is {}", show(cells.front().value), show(here_)));
    }

    std::optional<Fault> misnamed;
    const std::size_t steps = std::max(cells.size() - 1, named.size());
    for (std::size_t done = 0; done < steps; ++done) {
      const std::size_t next = backwards ? steps - done - 1 : done + 1;
      const auto& [to, offset] = next < cells.size() ? cells[next] : last;
      Moves joining = moves_to(to);
      if (joining.none()) return bad_step(to, offset, to == here_ ? "stays in place" : "is a jump");
      if (!named.empty()) {
        const auto& [given, place] = named[backwards ? next : done];
        const auto as_listed = [&](Direction move) { return backwards ? opposite(move) : move; };
        if (joining[number(as_listed(given))]) {
          joining = Moves().set(number(as_listed(given)));
        } else if (!misnamed) {
          misnamed = Fault{Code::WrongDirection, place,
                           formatted("step {} is given as {}, but its cells make it {}", done + 1,
                                     maze::name(given), maze::name(as_listed(first_of(joining))))};
        }
      }
      if (auto fault = step(joining, offset)) return fault;
    }
    if (auto fault = check_end()) return fault;
    return misnamed;
  }

  Measures measures() const {
    return {diagonals_, static_cast<double>(std::ranges::min(costs_)), had_choice_};
  }

 private:
  // The extra digits keep the rounding of a million steps below what parts two costs.
  using Costs = std::array<long double, move_count>;
  static constexpr long double unreached = std::numeric_limits<long double>::infinity();

  static Direction first_of(Moves moves) {
    return static_cast<Direction>(std::countr_zero(moves.to_ulong()));
  }

  /// There may be two: a step and a jump, or opposite steps round a grid that is two cells wide.
  Moves moves_to(Position to) const {
    Moves moves;
    for (std::size_t move = 0; move < move_count; ++move)
      moves[move] = level_.aim(here_, static_cast<Direction>(move)) == to;
    return to == here_ ? moves.reset(number(Direction::Jump)) : moves;
  }

  /// Makes any of some moves that land on one cell. Which is cheapest may depend on the turn that follows,
  /// so this keeps the least cost of arriving with each heading.
  std::optional<Fault> step(Moves choices, std::size_t offset) {
    std::optional<search::Successor> made;
    Costs costs;
    costs.fill(unreached);
    for (std::size_t heading = 0; heading < move_count; ++heading) {
      if (costs_[heading] == unreached) continue;
      level_.successors({cell_at(maze_.grid, here_), static_cast<Direction>(heading)},
                        [&](const search::Successor& way) {
                          if (!choices[number(way.move)]) return;
                          made = way;
                          long double& least = costs[number(way.to.heading)];
                          least = std::min(least, costs_[heading] + way.cost);
                        });
    }
    const Position to = level_.aim(here_, first_of(choices));
    if (!made) return bad_step(to, offset, obstacle(first_of(choices)));
    if (!held_.opens(made->lock))
      return bad_step(to, offset, "meets a door before its key", Code::LockedDoor);
    held_.add(level_.tokens_at(made->to.cell));
    here_ = to;
    offset_ = offset;
    costs_ = costs;
    ++steps_;
    diagonals_ += is_diagonal(made->move) ? 1U : 0U;
    had_choice_ = had_choice_ || choices.count() > 1;
    return std::nullopt;
  }

  std::string obstacle(Direction move) const {
    const Grid& grid = maze_.grid;
    const Position to = level_.aim(here_, move);
    if (const auto way_out = level_.only_way_out(cell_at(grid, here_)); way_out && way_out != move)
      return formatted("leaves a one-way cell whose way out is {}", maze::name(*way_out));
    if (move == Direction::Jump) return "is a jump where there is no portal";
    if (!grid.contains(to)) return "leaves the grid";
    if (is_diagonal(move) && !has_diagonals(maze_)) return "is diagonal, and the moves are 4";
    if (!grid.is_open(to) || !is_diagonal(move)) return "runs into a wall";
    return maze_.moves == MoveRule::EightNoCut ? "cuts a corner, and the moves are 8-no-cut"
                                               : "squeezes between two walls, and the moves are 8-no-squeeze";
  }

  std::optional<Fault> check_end() const {
    if (level_.is_finished(cell_at(maze_.grid, here_), held_)) return std::nullopt;
    if (held_.items_left() == 0 || !(maze_.goals.empty() || referee_.is_goal(here_)))
      return fault_here(Code::WrongEnd, offset_,
                        formatted("the path ends at {}, which is not a goal", show(here_)));
    // An item's own token comes after those of any locks that it opens.
    const Position missed = *std::ranges::find_if(maze_.rules.items, [&](Position item) {
      return !held_.has(level_.tokens_at(cell_at(maze_.grid, item)).back());
    });
    return Fault{Code::ItemsLeft, offset_,
                 formatted("the path leaves {} unvisited, first the one at {}",
                           counted(held_.items_left(), "item"), show(missed)),
                 missed};
  }

  Fault bad_step(Position to, std::size_t offset, std::string_view why, Code code = Code::BadStep) const {
    return fault_here(code, offset,
                      formatted("step {}, from {} to {}, {}", steps_ + 1, show(here_), show(to), why));
  }
  Fault fault_here(Code code, std::size_t offset, std::string message) const {
    return {code, offset, std::move(message), here_};
  }
  std::string show(Position cell) const { return referee_.name(cell); }

  const Referee& referee_;
  const search::Level& level_;
  const Maze& maze_;
  Position here_;
  std::size_t offset_ = 0;  // Of the last step.
  search::Inventory held_;
  Costs costs_{};  // By heading.
  std::size_t steps_ = 0;
  std::size_t diagonals_ = 0;
  bool had_choice_ = false;
};

Referee::Referee(const Maze& maze, JudgeOptions options)
    : maze_(maze), options_(options), rules_(std::make_unique<const Rulebook>(maze)) {
  if (!options.shortest) {
    is_solvable_ = has_path(maze);
  } else if (const std::optional<Path> best = shortest_path(maze)) {
    is_solvable_ = true;
    // It is priced as the answers will be, so that both sums round alike.
    Route route;
    for (const Direction move : best->moves) route.moves.push_back({move});
    least_cost_ = walk(route).measures.cost;
  }
}

Referee::~Referee() = default;

bool Referee::is_goal(Position cell) const { return rules_->is_goal(cell_at(maze_.grid, cell)); }

Moves Referee::ways_out(Position cell) const {
  Moves moves;
  rules_->successors({cell_at(maze_.grid, cell)},
                     [&](const search::Successor& way) { moves.set(number(way.move)); });
  return moves;
}

Position Referee::aim(Position from, Direction move) const { return rules_->aim(from, move); }

Verdict Referee::walk(const Route& route) const {
  Walk walk(*this);
  Verdict verdict{route.cells.empty() ? walk.follow_moves(route) : walk.follow_cells(route),
                  std::max(route.moves.size() + 1, route.cells.size()) - 1};
  verdict.measures = walk.measures();
  const double cost = verdict.measures.cost;
  if (verdict.is_right() && least_cost_ && search::is_dearer(cost, *least_cost_)) {
    const bool in_steps = maze_.diagonal_cost == DiagonalCost::One && !maze_.rules.changes_costs();
    verdict.fault = {Code::NotShortest, nowhere,
                     formatted("the path {} {:.10g}{}, {:.10g} more than the shortest, {:.10g}",
                               in_steps ? "has" : "costs", cost, in_steps ? " steps" : "",
                               cost - *least_cost_, *least_cost_)};
  }
  return verdict;
}

std::string Referee::name(Position cell) const {
  return Numbering{options_.origin == 1}.name(options_.xy ? Position{cell.col, cell.row} : cell);
}

}  // namespace maze::verifier
