// The quick answers: what a walker can reach, and some walk that fetches it all.
#include <algorithm>
#include <memory>

#include "core/padded.hpp"
#include "search/common/flood.hpp"
#include "search/errands/errands.hpp"

namespace maze::search {
namespace {

/// Each search for the nearest point may see much of the grid, as in a comb with an item on each tooth. Once
/// they have seen each open cell so many times over, the walker fetches the rest in one round trip.
constexpr std::size_t most_looks_at_each_cell = 16;
/// Going to the nearest point makes a shorter path, so any grid may have this many looks at cells. They take
/// only some milliseconds.
constexpr std::size_t looks_always_allowed = 4'000'000;

class Walker {
 public:
  Walker(const Level& level, Inventory held)
      : level_(level),
        so_far_{.path = {level.maze().start}, .held = std::move(held)},
        here_(level.start().cell),
        wanted_(padded_size(level.grid())),
        unseen_(open_cells(level.grid())),
        came_by_(std::make_unique_for_overwrite<Direction[]>(padded_size(level.grid()))),
        most_looks_(level.maze().rules.one_way.empty()
                        ? std::max(looks_always_allowed, most_looks_at_each_cell * unseen_.size())
                        : SIZE_MAX) {}

  Attempt follow(const std::vector<Stage>& stages) {
    bool moving = true;
    for (const Stage& stage : stages) {
      for (const Cell point : stage) wanted_.insert(point);
      for (const Cell point : stage) {
        while (moving && !is_finished() && is_wanted(point)) {
          moving = looks_ > most_looks_ && so_far_.held.items_left() > 0 ? go_round_all() : go_to_nearest();
        }
      }
    }
    if (moving && !is_finished() && so_far_.held.items_left() == 0) go_to_nearest();
    so_far_.finished = is_finished();
    return std::move(so_far_);
  }

 private:
  bool is_finished() const { return level_.is_finished(here_, so_far_.held); }
  bool is_wanted(Cell cell) const {
    return wanted_.contains(cell) && !so_far_.held.has_all(level_.tokens_at(cell));
  }

  void step(Direction move) {
    const Position from = position_of(level_.grid(), here_);
    const Position to = level_.aim(from, move);
    so_far_.path.add(from, move, to);
    here_ = cell_at(level_.grid(), to);
    so_far_.held.add(level_.tokens_at(here_));
  }

  /// Floods from here, through the doors that are open, until `stop(cell)` holds.
  template <class Stop>
  std::optional<Cell> look(Stop stop) {
    looks_ += seen_.size();
    for (const Cell cell : seen_) unseen_.insert(cell);  // Most looks are short, so only these are cleared.
    seen_.assign(1, here_);
    unseen_.erase(here_);
    return flood_.run(here_, [&](Cell cell, auto add) {
      if (stop(cell)) return true;
      level_.successors({cell}, unseen_, [&](const Successor& next) {
        if (!so_far_.held.opens(next.lock)) return;
        unseen_.erase(seen_.emplace_back(next.to.cell));
        came_by_[index(next.to.cell)] = next.move;
        add(next.to.cell);
      });
      return false;
    });
  }

  /// Goes to the nearest cell that is wanted or that finishes the level, if there is one.
  bool go_to_nearest() {
    const auto target =
        look([&](Cell cell) { return is_wanted(cell) || level_.is_finished(cell, so_far_.held); });
    if (!target) return false;
    for (const Direction move :
         level_.retrace(here_, *target, [&](Cell cell) { return came_by_[index(cell)]; })) {
      step(move);
      if (is_finished()) break;
    }
    return true;
  }

  /// Backtracks through the ways to all that is wanted and in reach, if there is any. Steps must be
  /// reversible.
  bool go_round_all() {
    CellSet to_visit(padded_size(level_.grid()));
    std::size_t left = 0;
    look([&](Cell cell) {
      if (!is_wanted(cell)) return false;
      for (; cell != here_ && !to_visit.contains(cell); cell = level_.back(cell, came_by_[index(cell)])) {
        to_visit.insert(cell);
        ++left;
      }
      return false;
    });
    if (left == 0) return false;
    for (std::vector<Direction> stack; left > 0 && !is_finished();) {
      std::optional<Direction> onward;
      level_.successors({here_}, to_visit,
                        [&](const Successor& next) { onward = onward.value_or(next.move); });
      if (onward) {
        step(stack.emplace_back(*onward));
        to_visit.erase(here_);
        --left;
      } else {
        step(opposite(stack.back()));
        stack.pop_back();
      }
    }
    return true;
  }

  const Level& level_;
  Attempt so_far_;
  Cell here_;
  CellSet wanted_;
  CellSet unseen_;
  std::vector<Cell> seen_;
  std::unique_ptr<Direction[]> came_by_;
  Flood<Cell> flood_;
  std::size_t looks_ = 0;
  std::size_t most_looks_;
};

}  // namespace

Exploration explore(const Level& level) {
  const Grid& grid = level.grid();
  Exploration found{.reached = CellSet(padded_size(grid)), .held = level.first_inventory()};
  CellSet unseen = open_cells(grid);
  std::vector<std::vector<Cell>> doors_waiting(level.maze().rules.locks.size());

  unseen.erase(level.start().cell);
  Flood<Cell>().run(level.start().cell, [&](Cell cell, auto add) {
    found.reached.insert(cell);
    for (const TokenId token : level.tokens_at(cell)) {
      found.held.add({&token, 1});
      if (token >= doors_waiting.size()) continue;
      for (const Cell door : doors_waiting[token]) add(door);
      doors_waiting[token].clear();
    }
    level.successors({cell}, unseen, [&](const Successor& step) {
      unseen.erase(step.to.cell);
      if (found.held.opens(step.lock)) return add(step.to.cell);
      doors_waiting[step.lock].push_back(step.to.cell);
      found.shut_doors.push_back(step.to.cell);
    });
    return false;
  });

  std::erase_if(found.shut_doors, [&](Cell door) { return found.reached.contains(door); });
  const auto ends_at = [&](Position at) {
    return found.reached.contains(cell_at(grid, at)) && level.is_finished(cell_at(grid, at), found.held);
  };
  found.may_finish = ends_at(level.maze().start) || std::ranges::any_of(level.maze().goals, ends_at);
  return found;
}

Attempt attempt_errands(const Level& level, Inventory held) {
  const std::vector<Stage> stages = plan_stages(level, held);
  return Walker(level, std::move(held)).follow(stages);
}

}  // namespace maze::search
