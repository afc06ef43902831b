// Tries each expectation on a maze that is well formed.
#include <algorithm>
#include <stdexcept>

#include "analysis/loops.hpp"
#include "analysis/outer_wall.hpp"
#include "analysis/reach.hpp"
#include "check/level_expectations.hpp"
#include "maze/check.hpp"
#include "maze/explain.hpp"
#include "maze/search.hpp"
#include "text/names.hpp"

namespace maze {
namespace {

std::string and_more(std::size_t count, std::string_view noun) {
  return count > 1 ? formatted(" (the first of {})", counted(count, noun)) : "";
}

class Inspection {
 public:
  Inspection(const Reading& reading, const Expectations& wanted)
      : reading_(reading), maze_(reading.maze), wanted_(wanted) {}

  std::vector<Finding> run() {
    if (!maze_.has_ends()) {
      check_bare_map();
    } else if (!wanted_.solvable) {
      check_no_path();
    } else {
      check_solved();
    }
    if (wanted_.size) check_size(*wanted_.size);
    if (wanted_.enclosed) check_enclosed();
    add(check_counts(reading_, wanted_.counts));
    return std::move(findings_);
  }

 private:
  void add(const std::vector<Finding>& more) { findings_.insert(findings_.end(), more.begin(), more.end()); }

  void error(std::string code, std::string message, Spot spot) {
    findings_.push_back(reading_.source->finding(Severity::Error, std::move(code), std::move(message), spot));
  }

  // An expectation that needs ends cannot be tried on a map without them, and so must fail.
  void check_bare_map() {
    if (!wanted_.solvable || wanted_.shortest_steps || wanted_.shortest_cost || wanted_.unique ||
        wanted_.all_goals) {
      findings_.push_back(
          {.code = "no-ends", .message = "what is expected of this map needs ends; give --start and --goal"});
    }
    if (!wanted_.solvable || !(wanted_.connected || wanted_.perfect)) return;
    if (const std::optional<Position> first = first_open_cell(maze_.grid)) {
      check_shape({.grid = maze_.grid, .start = *first, .moves = maze_.moves, .rules = maze_.rules});
    }
  }

  void check_no_path() {
    if (const std::optional<Path> path =
            maze_.rules.has_errands() ? backtrack(maze_) : shortest_path(maze_)) {
      error("expect",
            formatted("--expect no-path, but a path of {} leads from {} to {}, with --moves {}",
                      counted(path->steps(), "step"), to_string(maze_.start), to_string(path->last_cell()),
                      name(maze_.moves)),
            {path->last_cell()});
    }
  }

  // With no path, the other expectations of a solved maze would only repeat that.
  void check_solved() {
    const bool may_squeeze =
        reading_.layout == Layout::Matrix && reading_.assumed.moves && maze_.moves == MoveRule::Eight;
    const auto [steps, path] =
        solve(maze_, {.path = may_squeeze || wanted_.unique, .steps = may_squeeze || wanted_.unique});
    if (!steps) return add(no_path_findings(reading_, explain(maze_)));
    if (may_squeeze) warn_of_squeeze(path.value());
    if (wanted_.shortest_cost) add(check_shortest_cost(reading_, *wanted_.shortest_cost));
    if (wanted_.shortest_steps) check_steps(*wanted_.shortest_steps);
    if (wanted_.unique) check_unique(path.value());
    if (wanted_.all_goals || wanted_.connected || wanted_.perfect) check_shape(maze_);
  }

  void warn_of_squeeze(const Path& path) {
    if (const std::optional<Step> step = needed_squeeze(maze_, path))
      return warn_of_squeeze("every path", *step);
    const bool all_cells = wanted_.connected || wanted_.perfect;
    if (!all_cells && !wanted_.all_goals) return;
    const std::optional<Position> target =
        first_behind_squeeze(maze_, all_cells ? Targets::OpenCells : Targets::Goals);
    if (!target) return;
    Maze to_target = maze_;
    to_target.goals = {*target};
    const std::optional<Path> way = backtrack(to_target);
    const std::optional<Step> step = way ? needed_squeeze(to_target, *way) : std::nullopt;
    if (step) warn_of_squeeze(formatted("every path to {}", to_string(*target)), *step);
  }

  void warn_of_squeeze(std::string_view paths, Step step) {
    findings_.push_back(reading_.source->finding(
        Severity::Warning, "squeeze",
        formatted("{} squeezes between two walls, as from {} to {}; if that is meant, give --moves 8", paths,
                  to_string(step.from), to_string(step.from + step.move)),
        {step.from}));
  }

  void check_steps(CountRange wanted) {
    const std::size_t steps = fewest_steps(maze_).value_or(0);
    if (steps >= wanted.min && steps <= wanted.max) return;
    error("shortest-steps",
          formatted("the shortest path from {} has {}, not {}, with --moves {}", to_string(maze_.start),
                    counted(steps, "step"), to_string(wanted), name(maze_.moves)),
          {maze_.start});
  }

  void check_unique(const Path& path) {
    const std::optional<Fork> fork = first_fork(maze_, path);
    if (!fork) return;
    const bool diagonal = is_diagonal(fork->one_way) || is_diagonal(fork->other_way);
    error("unique",
          formatted("the path forks at {}: both {} and {} lead to a goal{}", to_string(fork->cell),
                    name(fork->one_way), name(fork->other_way),
                    diagonal ? "; if diagonal steps are not meant, give --moves 4" : ""),
          {fork->cell});
  }

  void check_shape(const Maze& maze) {
    const Unreached cut_off = unreached(maze);
    if (wanted_.all_goals && !cut_off.goals.empty()) {
      error("all-goals",
            formatted("the goal at {} cannot be reached{}", to_string(cut_off.goals.front()),
                      and_more(cut_off.goals.size(), "such goal")),
            {cut_off.goals.front()});
    }
    if ((wanted_.connected || wanted_.perfect) && cut_off.first_cell) {
      error(wanted_.connected ? "connected" : "perfect",
            formatted("the open cell at {} cannot be reached from {}{}", to_string(*cut_off.first_cell),
                      to_string(maze.start), and_more(cut_off.cells, "such cell")),
            {*cut_off.first_cell});
    }
    if (wanted_.perfect) check_loops(maze);
  }

  void check_loops(Maze maze) {
    maze.moves = MoveRule::Four;
    if (const std::optional<Position> cell = find_loop(maze)) {
      error("perfect", formatted("the cell at {} is on a loop", to_string(*cell)), {*cell});
      return;
    }
    maze.moves = maze_.moves;
    if (const std::optional<Position> corner =
            maze.moves != MoveRule::Four ? find_loop(maze) : std::nullopt) {
      error("perfect",
            formatted("the cell at {} is on a loop, but only diagonal steps make loops here; try --moves 4",
                      to_string(*corner)),
            {*corner});
    }
  }

  void check_size(GridSize wanted) {
    const Grid& grid = maze_.grid;
    if (grid.rows() == wanted.rows && grid.cols() == wanted.cols) return;
    // Points at the first row or column too many, or else at the last that there is.
    const Position at = grid.rows() != wanted.rows ? Position{std::min(wanted.rows, grid.rows() - 1), 0}
                                                   : Position{0, std::min(wanted.cols, grid.cols() - 1)};
    error("size",
          formatted("the grid is {}x{}{}, not {}x{}", grid.rows(), grid.cols(),
                    grid.has_thin_walls() ? " rooms" : "", wanted.rows, wanted.cols),
          {at});
  }

  void check_enclosed() {
    const std::vector<Spot> gaps = leaks(maze_);
    if (gaps.empty()) return;
    const Spot& gap = gaps.front();
    error("enclosed",
          formatted("the outer wall is open {} {}, which is not {}{}",
                    gap.side ? formatted("on the {} side of", name(*gap.side)) : "at", to_string(gap.cell),
                    gap.side ? "an end's door" : "an end", and_more(gaps.size(), "such opening")),
          gap);
  }

  const Reading& reading_;
  const Maze& maze_;
  const Expectations& wanted_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> check(const Reading& reading, const Expectations& expectations) {
  const Rules& rules = reading.maze.rules;
  const RuleKinds kinds{!rules.locks.empty(), !rules.items.empty(), !rules.one_way.empty()};
  if (const std::optional<Finding> error = unsound_expectation(expectations, kinds))
    throw std::invalid_argument(error->message);
  return Inspection(reading, expectations).run();
}

}  // namespace maze
