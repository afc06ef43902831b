// Tries each expectation on a maze that is well formed.
#include "check/expectations.hpp"

#include <algorithm>
#include <stdexcept>

#include "analysis/loops.hpp"
#include "analysis/reach.hpp"
#include "check/code.hpp"
#include "maze/explain.hpp"
#include "read/common/legend.hpp"
#include "read/common/rule_symbols.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"

namespace maze::checker {
namespace {

std::string and_more(std::size_t count, std::string_view noun) {
  return count > 1 ? formatted(" (the first of {})", counted(count, noun)) : "";
}

class Inspection {
 public:
  Inspection(const Reading& reading, Expect expect, const Expectations& wanted)
      : reading_(reading), maze_(reading.maze), expect_(expect), wanted_(applicable(wanted, expect)) {}

  std::vector<Finding> run() {
    if (!has_ends(reading_)) {
      check_without_ends();
    } else if (expect_ == Expect::Solved) {
      check_solved();
    } else if (expect_ == Expect::NoPath) {
      check_no_path();
    } else {
      check_shape(maze_);
    }
    if (wanted_.size) check_size(*wanted_.size);
    if (wanted_.enclosed) check_enclosed();
    if (!wanted_.counts.empty()) check_counts();
    return std::move(findings_);
  }

 private:
  void error(Code code, std::string message, Spot spot) {
    findings_.push_back(reading_.finding(Severity::Error, name(code), std::move(message), spot));
  }

  std::string cell(Position at) const { return reading_.numbering.name(at); }

  void check_without_ends() {
    if (expect_ == Expect::NoPath || !first_meaningless(wanted_, Expect::Valid).empty()) {
      findings_.push_back(
          file_finding(Code::NoEnds, "what is expected of this map needs ends; give --start and --goal"));
    }
    const std::optional<Position> first = analysis::first_open_cell(maze_.grid);
    if (!first || !wants_every_cell()) return;
    // Any cell may stand in for the start, once the rules that depend on where a path starts are gone.
    Maze from_first = maze_;
    from_first.start = *first;
    from_first.rules.locks.clear();
    from_first.rules.one_way.clear();
    check_shape(from_first);
  }

  void check_no_path() {
    const std::optional<Path> path = maze_.rules.has_errands() ? backtrack(maze_) : shortest_path(maze_);
    if (!path) return;
    error(Code::Expect,
          formatted("--expect no-path, but a path of {} leads from {} to {}, with --moves {}",
                    counted(path->steps(), "step"), cell(maze_.start), cell(path->last_cell()),
                    name(maze_.moves)),
          {path->last_cell()});
  }

  void check_solved() {
    const bool needs_path = may_squeeze() || wanted_.unique;
    const auto [steps, path] = solve(maze_, {.path = needs_path, .steps = needs_path});
    if (!steps) {
      findings_ = no_path_findings(reading_, explain(maze_));
      return;  // The other expectations of a solved maze would only repeat that.
    }
    if (may_squeeze()) warn_of_squeeze("every path", maze_, path.value());
    if (wanted_.shortest_cost) check_cost(*wanted_.shortest_cost);
    if (wanted_.shortest_steps) check_steps(*wanted_.shortest_steps);
    if (wanted_.unique) check_unique(path.value());
    check_shape(maze_);
  }

  /// A matrix allows diagonal steps between two walls by default, which its owner may not know.
  bool may_squeeze() const {
    return reading_.layout == Layout::Matrix && reading_.has_default_moves &&
           maze_.moves == MoveRule::Eight && !has_warned_;
  }

  void warn_of_squeeze(std::string_view paths, const Maze& maze, const Path& path) {
    const std::optional<analysis::Step> step = analysis::needed_squeeze(maze, path);
    if (!step) return;
    has_warned_ = true;
    findings_.push_back(reading_.finding(
        Severity::Warning, name(Code::Squeeze),
        formatted("{} squeezes between two walls, as from {} to {}; if that is meant, give --moves 8", paths,
                  cell(step->from), cell(step->from + step->move)),
        {step->from}));
  }

  void warn_of_squeeze_to_targets(Maze maze) {
    const std::optional<Position> target = analysis::first_behind_squeeze(
        maze, wants_every_cell() ? analysis::Targets::OpenCells : analysis::Targets::Goals);
    if (!target) return;
    maze.goals = {*target};
    if (const std::optional<Path> way = backtrack(maze))
      warn_of_squeeze("every path to " + cell(*target), maze, *way);
  }

  void check_cost(CostRange wanted) {
    const double cost = path_cost(maze_, shortest_path(maze_).value());
    const double slack = 1e-6 + cost * 1e-14;  // A cost with sqrt2 in it can only be given rounded.
    if (cost + slack >= wanted.min && cost - slack <= wanted.max) return;
    error(Code::ShortestCost,
          formatted("the cheapest path from {} costs {:.15g}, not {}, with --moves {}", cell(maze_.start),
                    cost, spelled(wanted), name(maze_.moves)),
          {maze_.start});
  }

  void check_steps(CountRange wanted) {
    const std::size_t steps = fewest_steps(maze_).value_or(0);
    if (steps >= wanted.min && steps <= wanted.max) return;
    error(Code::ShortestSteps,
          formatted("the shortest path from {} has {}, not {}, with --moves {}", cell(maze_.start),
                    counted(steps, "step"), spelled(wanted), name(maze_.moves)),
          {maze_.start});
  }

  void check_unique(const Path& path) {
    const std::optional<analysis::Fork> fork = analysis::first_fork(maze_, path);
    if (!fork) return;
    const bool diagonal = is_diagonal(fork->one_way) || is_diagonal(fork->other_way);
    error(Code::Unique,
          formatted("the path forks at {}: both {} and {} lead to a goal{}", cell(fork->cell),
                    name(fork->one_way), name(fork->other_way),
                    diagonal ? "; if diagonal steps are not meant, give --moves 4" : ""),
          {fork->cell});
  }

  bool wants_every_cell() const { return wanted_.connected || wanted_.perfect; }

  /// --all-goals, --connected and --perfect.
  void check_shape(const Maze& maze) {
    if (!wanted_.all_goals && !wants_every_cell()) return;
    if (may_squeeze()) warn_of_squeeze_to_targets(maze);
    const analysis::Unreached cut_off = analysis::unreached(maze);
    if (wanted_.all_goals && !cut_off.goals.empty()) {
      error(Code::AllGoals,
            formatted("the goal at {} cannot be reached{}", cell(cut_off.goals.front()),
                      and_more(cut_off.goals.size(), "such goal")),
            {cut_off.goals.front()});
    }
    if (wants_every_cell() && cut_off.first_cell) {
      error(wanted_.connected ? Code::Connected : Code::Perfect,
            formatted("the open cell at {} cannot be reached from {}{}", cell(*cut_off.first_cell),
                      cell(maze.start), and_more(cut_off.cells, "such cell")),
            {*cut_off.first_cell});
    }
    if (wanted_.perfect) check_loops(maze);
  }

  void check_loops(Maze maze) {
    maze.moves = MoveRule::Four;
    if (const std::optional<Position> at = analysis::find_loop(maze))
      return error(Code::Perfect, formatted("the cell at {} is on a loop", cell(*at)), {*at});
    if (maze_.moves == MoveRule::Four) return;
    maze.moves = maze_.moves;
    if (const std::optional<Position> at = analysis::find_loop(maze)) {
      error(Code::Perfect,
            formatted("the cell at {} is on a loop, but only diagonal steps make loops here; try --moves 4",
                      cell(*at)),
            {*at});
    }
  }

  void check_size(GridSize wanted) {
    const Grid& grid = maze_.grid;
    if (grid.rows() == wanted.rows && grid.cols() == wanted.cols) return;
    // Points at the first row or column too many, or else at the last that there is.
    const Position at = grid.rows() != wanted.rows ? Position{std::min(wanted.rows, grid.rows() - 1), 0}
                                                   : Position{0, std::min(wanted.cols, grid.cols() - 1)};
    error(Code::Size,
          formatted("the grid is {}x{}{}, not {}x{}", grid.rows(), grid.cols(),
                    grid.has_thin_walls() ? " rooms" : "", wanted.rows, wanted.cols),
          {at});
  }

  void check_enclosed() {
    const std::vector<Spot> holes = holes_in_outer_wall(reading_);
    if (holes.empty()) return;
    const Spot& hole = holes.front();
    error(Code::Enclosed,
          formatted("the outer wall is open {} {}, which is not {}{}",
                    hole.side ? formatted("on the {} side of", name(*hole.side)) : "at", cell(hole.cell),
                    hole.side ? "an end's door" : "an end", and_more(holes.size(), "such opening")),
          hole);
  }

  struct SymbolTally {
    const ExpectedCount& wanted;
    std::vector<std::string> symbols;
    std::size_t count = 0;
    std::optional<Position> first_too_many = {};
  };

  void check_counts() {
    std::vector<SymbolTally> tallies;
    tallies.reserve(wanted_.counts.size());
    for (const ExpectedCount& each : wanted_.counts) {
      tallies.push_back({each, reader::symbols_in(each.symbol)});
      for (std::string& symbol : tallies.back().symbols) symbol = reader::canonical_symbol(symbol);
    }
    for (Position at; at.row < maze_.grid.rows(); ++at.row) {
      std::vector<std::string> row = reading_.source->symbols(at.row);
      if (row.empty()) {
        return findings_.push_back(
            file_finding(Code::BadOptions, "the cells of this file have no symbols to --count"));
      }
      at.col = 0;
      for (std::string& symbol : row) {
        if (symbol.size() > 1) symbol = reader::canonical_symbol(symbol);
        for (SymbolTally& tally : tallies) {
          if (std::ranges::count(tally.symbols, symbol) > 0 && tally.count++ == tally.wanted.range.max)
            tally.first_too_many = at;
        }
        ++at.col;
      }
    }
    for (const SymbolTally& tally : tallies) check_count(tally);
  }

  void check_count(const SymbolTally& tally) {
    if (tally.count >= tally.wanted.range.min && !tally.first_too_many) return;
    error(Code::Count,
          formatted("{} is on {}, not {}{}", quoted_symbol(tally.wanted.symbol), counted(tally.count, "cell"),
                    spelled(tally.wanted.range), tally.first_too_many ? "; this is the first too many" : ""),
          {tally.first_too_many.value_or(Position{})});
    if (!tally.first_too_many) findings_.back().cell.reset();  // It points at the grid, and at no one cell.
  }

  const Reading& reading_;
  const Maze& maze_;
  const Expect expect_;
  const Expectations wanted_;
  bool has_warned_ = false;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> inspect(const Reading& reading, Expect expect, const Expectations& wanted) {
  return Inspection(reading, expect, wanted).run();
}

}  // namespace maze::checker

namespace maze {

std::vector<Finding> check(const Reading& reading, const Expectations& expectations) {
  const Expect expect = expectations.solvable ? Expect::Solved : Expect::NoPath;
  const Rules& rules = reading.maze.rules;
  const checker::RuleKinds kinds{!rules.locks.empty(), !rules.items.empty(), !rules.one_way.empty()};
  if (const auto why = checker::unsound_expectation(checker::applicable(expectations, expect), kinds))
    throw std::invalid_argument(*why);
  return checker::inspect(reading, expect, expectations);
}

}  // namespace maze
