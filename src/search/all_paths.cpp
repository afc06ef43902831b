// Backtracking that goes on after each goal, and so must unmark the cells that it leaves. If it unmarked them
// all, it would try every walk through a dead region, and those are exponentially many.
//
// So, as in Johnson's search for circuits, a cell that is left without having led to a goal is dead: all its
// steps land on dead cells or on the path. That stays true until the path gives up a cell that did lead to a
// goal. Then the dead cells that lead to that one come back to life, and each of them has a way to a goal.
// Between two paths, a cell therefore dies at most once.
#include "maze/all_paths.hpp"

#include <stdexcept>

#include "search/common/level_searches.hpp"

namespace maze::search {
namespace {

/// A step is tight if the cheapest cost of where it starts, plus its own, is the cheapest cost of where it
/// lands. A path from the start is a cheapest one exactly if all its steps are tight.
class CheapestSteps {
 public:
  explicit CheapestSteps(const Level& level)
      : prices_(level.prices()), numbers_(level), costs_(numbers_.count(padded_size(level.grid())), -1) {
    std::optional<double> cheapest;
    StanceSearch(level).run(level.start(), [&](Stance at, double cost, auto offer) {
      if (cheapest && !prices_.is_at_most(cost, *cheapest)) return true;
      costs_[numbers_.of(at)] = cost;
      if (level.is_goal(at.cell)) {
        cheapest = cheapest.value_or(cost);
      } else {
        level.successors(at, offer);
      }
      return false;
    });
  }

  /// False, too, for a step that lands further away than the nearest goal is.
  bool is_tight(Stance from, const Successor& step) const {
    return prices_.is_at_most(costs_[numbers_.of(from)] + step.cost, costs_[numbers_.of(step.to)]);
  }

 private:
  const Prices& prices_;
  StanceNumbers numbers_;
  std::vector<double> costs_;  // Negative where it is not known.
};

class PathWalk {
 public:
  /// With `cheapest`, it takes only tight steps.
  PathWalk(const Level& level, const CheapestSteps* cheapest)
      : level_(level),
        cheapest_(cheapest),
        numbers_(level),
        off_path_(open_cells(level.grid())),
        dead_(numbers_.count(padded_size(level.grid()))),
        path_{level.maze().start} {}

  std::size_t run(const PathVisitor& visit) {
    std::size_t count = 0;
    for (push(level_.start()); !stack_.empty();) {
      if (level_.is_goal(stack_.back().at.cell)) {
        ++count;
        if (!visit(path_)) break;
        fruitful_ = stack_.size();
        pop();
      } else if (const std::optional<Successor> step = next_step()) {
        path_.add(position(stack_.back().at), step->move, position(step->to));
        push(step->to);
      } else {
        pop();
      }
    }
    return count;
  }

 private:
  struct Visit {
    Stance at;
    int tried = 0;  ///< How many of its successors.
  };

  Position position(Stance at) const { return position_of(level_.grid(), at.cell); }
  bool is_allowed(Stance from, const Successor& step) const {
    return cheapest_ == nullptr || cheapest_->is_tight(from, step);
  }

  std::optional<Successor> next_step() {
    Visit& top = stack_.back();
    std::optional<Successor> next;
    int seen = 0;
    level_.successors(top.at, [&](const Successor& step) {
      if (next || ++seen <= top.tried) return;
      if (off_path_.contains(step.to.cell) && !dead_[numbers_.of(step.to)] && is_allowed(top.at, step))
        next = step;
    });
    top.tried = seen;
    return next;
  }

  void push(Stance at) {
    stack_.push_back({at});
    off_path_.erase(at.cell);
  }

  void pop() {
    const Stance left = stack_.back().at;
    stack_.pop_back();
    off_path_.insert(left.cell);
    if (!stack_.empty()) path_.moves.pop_back();
    if (!path_.leaps.empty() && path_.leaps.back().move == path_.moves.size()) path_.leaps.pop_back();
    if (stack_.size() < fruitful_) {
      fruitful_ = stack_.size();
      revive_toward(left.cell);
    } else {
      dead_[numbers_.of(left)] = true;
    }
  }

  void revive_toward(Cell freed) {
    reviving_.run(freed, [&](Cell cell, auto add) {
      const Position at = position_of(level_.grid(), cell);
      for (std::size_t move = 0; move <= number(Direction::Jump); ++move) {
        const Position beside = level_.aim(at, static_cast<Direction>(move));
        if (!level_.grid().is_open(beside)) continue;
        if (revive_if_leading(cell_at(level_.grid(), beside), cell)) add(cell_at(level_.grid(), beside));
      }
      return false;
    });
  }

  /// Where turns cost something, a cell lives or dies apart for each heading. Says whether any came back.
  bool revive_if_leading(Cell from, Cell to) {
    bool revived = false;
    for (std::size_t state = numbers_.count(index(from)); state < numbers_.count(index(from) + 1); ++state) {
      if (!dead_[state]) continue;
      const Stance stance = numbers_.stance(state);
      level_.successors(stance, [&](const Successor& step) {
        if (step.to.cell == to && is_allowed(stance, step)) dead_[state] = false;
      });
      revived = revived || !dead_[state];
    }
    return revived;
  }

  const Level& level_;
  const CheapestSteps* cheapest_;
  StanceNumbers numbers_;
  CellSet off_path_;
  std::vector<bool> dead_;
  std::vector<Visit> stack_;
  std::size_t fruitful_ = 0;  // So many frames, from the bottom, have led to a goal.
  Flood<Cell> reviving_;
  Path path_;
};

void refuse_errands(const Maze& maze) {
  if (maze.rules.has_errands()) {
    throw std::invalid_argument("with keys or items a path may repeat cells, so its paths cannot be listed");
  }
}

}  // namespace
}  // namespace maze::search

namespace maze {

std::size_t for_each_path(const Maze& maze, const PathVisitor& visit) {
  search::refuse_errands(maze);
  const search::Level level(maze, search::Prices());
  return search::PathWalk(level, nullptr).run(visit);
}

std::size_t for_each_shortest_path(const Maze& maze, const PathVisitor& visit) {
  search::refuse_errands(maze);
  const search::Level level(maze);
  const search::CheapestSteps cheapest(level);
  return search::PathWalk(level, &cheapest).run(visit);
}

}  // namespace maze
