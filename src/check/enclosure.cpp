// Finds the holes in the outer wall, whatever its outline.
//
// A *gap* is an open cell, or a side of a room, from which one step leads off the grid or to the outside. An
// *opening* is a group of gaps that lie side by side. Each end excuses the one gap that it stands in or
// before, and a door may be wider than that gap.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "check/expectations.hpp"

namespace maze::checker {
namespace {

constexpr std::array straight_sides{Direction::N, Direction::E, Direction::S, Direction::W};
constexpr std::array diagonal_sides{Direction::NE, Direction::SE, Direction::SW, Direction::NW};

class Enclosure {
 public:
  explicit Enclosure(const Reading& reading)
      : maze_(reading.maze),
        grid_(maze_.grid),
        source_(*reading.source),
        ends_(maze_.goals.begin(), maze_.goals.end()) {
    if (maze_.has_ends()) ends_.insert(maze_.start);
    // The outside joins the grid's edge. So if none of the edge is outside, no other cell is a gap.
    for (int row = 0; row < grid_.rows(); ++row) {
      const bool is_edge = row == 0 || row == grid_.rows() - 1;
      for (int col = 0; col < grid_.cols(); col += is_edge ? 1 : std::max(1, grid_.cols() - 1)) {
        has_outside_ |= source_.is_outside({row, col});
        add_gaps({row, col});
      }
    }
    for (int row = 1; has_outside_ && row < grid_.rows() - 1; ++row) {
      for (int col = 1; col < grid_.cols() - 1; ++col) add_gaps({row, col});
    }
  }

  std::vector<Spot> holes() {
    std::vector<Spot> found;
    while (!gaps_.empty()) {
      const std::vector<Spot> opening = take_opening();
      std::vector<Spot> spare;
      for (const Spot& gap : opening) {
        if (!is_excused(gap)) spare.push_back(gap);
      }
      const bool is_door = spare.size() < opening.size() && could_be_door(opening);
      if (!spare.empty() && !is_door) found.push_back(spare.front());
    }
    std::ranges::stable_sort(found, {}, &Spot::cell);
    return found;
  }

 private:
  bool is_beyond(Position at) const { return !grid_.contains(at) || source_.is_outside(at); }

  void add_gaps(Position at) {
    if (!grid_.is_open(at) || is_beyond(at)) return;
    const auto leads_out = [&](Direction side) { return is_beyond(at + side); };
    if (grid_.has_thin_walls()) {
      for (const Direction side : straight_sides) {
        if (leads_out(side) && !grid_.has_wall(at, side)) gaps_.emplace(at, side);
      }
      return;
    }
    // Where the wall lacks a corner, a diagonal step squeezes out. Past an open cell, that cell is the gap.
    const auto squeezes_out = [&](Direction side) {
      const Position to = at + side;
      return leads_out(side) && !grid_.is_open({at.row, to.col}) && !grid_.is_open({to.row, at.col});
    };
    if (std::ranges::any_of(straight_sides, leads_out) ||
        (maze_.moves == MoveRule::Eight && std::ranges::any_of(diagonal_sides, squeezes_out))) {
      gaps_.emplace(at, std::nullopt);
    }
  }

  /// Removes the first gap and all that adjoin it, and gives them in reading order.
  std::vector<Spot> take_opening() {
    std::vector<Spot> opening;
    const auto take = [&](Position at) {
      const auto [first, last] = gaps_.equal_range(at);
      for (auto gap = first; gap != last; ++gap) opening.push_back({at, gap->second});
      gaps_.erase(first, last);
    };
    take(gaps_.begin()->first);
    for (std::size_t next = 0; next < opening.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
      const Position at = opening[next].cell;
      for (const Direction side : straight_sides) {
        if (!grid_.has_wall(at, side)) take(at + side);
      }
    }
    std::ranges::stable_sort(opening, {}, &Spot::cell);
    return opening;
  }

  /// Uses up the end that excuses a gap. An outside cell is open only to join an end to its door.
  bool is_excused(const Spot& gap) {
    const auto leads_to_end = [&](Direction side) {
      return gap.side.value_or(side) == side && grid_.is_open(gap.cell + side) && is_beyond(gap.cell + side);
    };
    if (std::ranges::any_of(straight_sides, leads_to_end)) return true;
    const auto end = ends_.find(gap.cell);
    if (end == ends_.end()) return false;
    ends_.erase(end);
    return true;
  }

  /// An opening that turns a corner, or takes half of its side, is a missing wall.
  bool could_be_door(const std::vector<Spot>& opening) const {
    const Spot& first = opening.front();
    const auto takes_part_of = [&](int Position::*line, int length) {
      const auto in_line = [&](const Spot& gap) {
        return gap.cell.*line == first.cell.*line && gap.side == first.side;
      };
      return std::ranges::all_of(opening, in_line) && std::ssize(opening) * 2 < length;
    };
    return takes_part_of(&Position::row, grid_.cols()) || takes_part_of(&Position::col, grid_.rows());
  }

  const Maze& maze_;
  const Grid& grid_;
  const SourceMap& source_;
  std::multiset<Position> ends_;  // Those that have excused no gap yet.
  bool has_outside_ = false;
  std::multimap<Position, std::optional<Direction>> gaps_;
};

}  // namespace

std::vector<Spot> holes_in_outer_wall(const Reading& reading) { return Enclosure(reading).holes(); }

}  // namespace maze::checker
