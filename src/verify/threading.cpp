// Puts the marks of a drawing in order, by backtracking with two aids. A mark that is not the end needs a way
// in and a way out, so no step may leave one with fewer. And the mark with the fewest free neighbours is
// tried first (Warnsdorff's rule). An unlucky early choice is costly to undo, so the search starts afresh
// with other tie-breaks.
#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "search/common/flood.hpp"
#include "verify/drawn.hpp"

namespace maze::verifier {
namespace {

using Outcome = Threading::Outcome;

/// Moves as a small bit set, since there is one for each cell.
using MoveBits = std::uint16_t;

constexpr MoveBits bit_of(Direction move) { return static_cast<MoveBits>(1U << number(move)); }

template <class Visit>
void each_move(unsigned moves, Visit visit) {
  for (; moves != 0; moves &= moves - 1) visit(static_cast<Direction>(std::countr_zero(moves)));
}

/// 8 points to begin from, both ways round the compass, under each of 3 first rules. See `best_move`.
constexpr unsigned attempts = 48;
/// The steps that an attempt may take beyond a few for each mark. The first is the likeliest to succeed.
constexpr std::size_t first_allowance = 200'000;
constexpr std::size_t later_allowance = 5'000;
/// No further attempt begins after this many steps, which take about a second.
constexpr std::size_t most_work = 10'000'000;

class Threader {
 public:
  Threader(const Table<Mark>& marks, const Referee& referee)
      : marks_(marks),
        referee_(referee),
        maze_(referee.maze()),
        nodes_(maze_.grid.rows(), maze_.grid.cols()) {}

  Threading run(const StepTest& allows, const PathTaker& take) {
    link_marks(allows);
    Threading result{Outcome::Undecided, maze_.start, owed_};
    if (std::ranges::none_of(reached_, [&](Position cell) { return may_end(cell); }))
      return {Outcome::BreaksOff, reached_.back(), owed_};
    if (const std::optional<Position> cell = left_over()) {
      // Arrows or numbers that fan out from the start are a search's tree, and may hold a right path.
      return {allows && nodes_[*cell].is_reached ? Outcome::Flood : Outcome::LeftOver, *cell, owed_};
    }

    if (!allows && is_flood()) {
      // It is never right, so a short search is enough, to see whether it is plainly wrong.
      const Outcome outcome =
          search(0, first_allowance, [](std::span<const Position> /*path*/) { return true; });
      result.outcome = outcome == Outcome::NoMore ? outcome : Outcome::Flood;
      return result;
    }
    for (unsigned attempt = 0;
         attempt < attempts && work_ < most_work && result.outcome == Outcome::Undecided; ++attempt)
      result.outcome =
          search(attempt, 4 * reached_.size() + (attempt == 0 ? first_allowance : later_allowance), take);
    return result;
  }

 private:
  struct Node {
    MoveBits ways = 0;      ///< To other marks.
    MoveBits links = 0;     ///< Its ways, and the reverse of those that lead to it.
    std::uint8_t free = 0;  ///< The links to marks that the path has not yet left behind.
    bool is_reached : 1 = false;
    bool is_used : 1 = false;
  };

  bool may_end(Position cell) const { return maze_.goals.empty() || referee_.is_goal(cell); }
  bool is_owed(Position cell) const { return marks_[cell] == Mark::Drawn; }
  int links_needed(Position cell) const { return !is_owed(cell) ? 0 : may_end(cell) ? 1 : 2; }
  unsigned ways_out(Position cell) const { return static_cast<unsigned>(referee_.ways_out(cell).to_ulong()); }

  /// Links the marks that the start reaches.
  void link_marks(const StepTest& allows) {
    search::Flood<Position>().run(maze_.start, [&](Position from, const auto& add) {
      reached_.push_back(from);
      owed_ += is_owed(from) ? 1U : 0U;
      if (marks_[from] == Mark::OnlyLast) return false;
      each_move(ways_out(from), [&](Direction move) {
        const Position to = referee_.aim(from, move);
        if (marks_[to] == Mark::None || to == from || to == maze_.start ||
            (allows && !allows(from, move, to)))
          return;
        nodes_[from].ways |= bit_of(move);
        nodes_[from].links |= bit_of(move);
        nodes_[to].links |= bit_of(opposite(move));
        if (!nodes_[to].is_reached) add(to);
        nodes_[to].is_reached = true;
      });
      return false;
    });
  }

  std::optional<Position> left_over() const {
    for (int row = 0; row < maze_.grid.rows(); ++row) {
      for (int col = 0; col < maze_.grid.cols(); ++col) {
        if (std::popcount(nodes_[{row, col}].links) < links_needed({row, col})) return Position{row, col};
      }
    }
    return std::nullopt;
  }

  /// A search that marks what it visits gives the same drawing as a path that winds through a whole room.
  bool is_flood() const {
    bool is_closed = true;
    bool forks = false;
    for (const Position cell : reached_) {
      if (referee_.is_goal(cell)) continue;
      const unsigned ways = ways_out(cell);
      int branches = 0;
      each_move(ways, [&](Direction move) {
        is_closed = is_closed && marks_[referee_.aim(cell, move)] != Mark::None;
        // A diagonal step across a bend of the corridor is no branch of it.
        const unsigned sides = 1U << (number(move) + 1) % 8 | 1U << (number(move) + 7) % 8;
        branches += is_diagonal(move) && (ways & sides) != 0 ? 0 : 1;
      });
      if (!is_closed) return false;
      forks = forks || branches > (cell == maze_.start ? 1 : 2);
    }
    return forks && owed_ > 0;
  }

  /// Returns the moves that are worth trying from the cell.
  MoveBits enter(Position cell) {
    nodes_[cell].is_used = true;
    unused_ -= is_owed(cell) ? 1U : 0U;
    std::optional<Position> forced;  // It would be stranded if the path went on to any other mark.
    bool is_stuck = false;
    each_move(nodes_[cell].links, [&](Direction move) {
      const Position other = referee_.aim(cell, move);
      if (--nodes_[other].free >= links_needed(other) || nodes_[other].is_used) return;
      is_stuck = is_stuck || forced.value_or(other) != other;
      forced = other;
    });
    MoveBits moves = 0;
    each_move(nodes_[cell].ways, [&](Direction move) {
      const Position to = referee_.aim(cell, move);
      if (!is_stuck && !nodes_[to].is_used && forced.value_or(to) == to) moves |= bit_of(move);
    });
    return moves;
  }

  void leave(Position cell) {
    nodes_[cell].is_used = false;
    unused_ += is_owed(cell) ? 1U : 0U;
    each_move(nodes_[cell].links, [&](Direction move) { ++nodes_[referee_.aim(cell, move)].free; });
  }

  /// Most students' paths come from backtracking in some order, which the same order retraces with no
  /// mistake. So later attempts go by the compass alone, and then by the compass with straight moves first.
  Direction best_move(Position from, MoveBits moves, unsigned attempt) const {
    const auto rank = [&](Direction move) {
      const Position to = referee_.aim(from, move);
      const std::size_t turn = (number(move) * (attempt / 8 % 2 == 0 ? 1 : 7) + attempt) % 8;
      const std::size_t first = attempt < 16 ? nodes_[to].free : attempt < 32 ? 0 : number(move) % 2;
      return std::tuple(unused_ == 0 ? !may_end(to) : may_end(to) && unused_ > 1, first, turn);
    };
    auto best = static_cast<Direction>(std::countr_zero(moves));
    each_move(moves & (moves - 1U), [&](Direction move) { best = rank(move) < rank(best) ? move : best; });
    return best;
  }

  Outcome search(unsigned attempt, std::size_t allowance, const PathTaker& take) {
    unused_ = owed_;
    for (const Position cell : reached_) {
      nodes_[cell].free = static_cast<std::uint8_t>(std::popcount(nodes_[cell].links));
      nodes_[cell].is_used = false;
    }
    std::vector<Position> path;
    std::vector<MoveBits> untried;
    const auto is_taken_at = [&](Position cell) {
      path.push_back(cell);
      untried.push_back(enter(cell));
      if (unused_ > 0 || !may_end(cell)) return false;
      work_ += path.size();
      return take(path);
    };
    if (is_taken_at(maze_.start)) return Outcome::Taken;
    for (const std::size_t limit = work_ + allowance; work_ < limit; ++work_) {
      if (untried.back() != 0) {
        const Direction move = best_move(path.back(), untried.back(), attempt);
        untried.back() ^= bit_of(move);
        if (is_taken_at(referee_.aim(path.back(), move))) return Outcome::Taken;
        continue;
      }
      leave(path.back());
      path.pop_back();
      untried.pop_back();
      if (path.empty()) return Outcome::NoMore;
    }
    return Outcome::Undecided;
  }

  const Table<Mark>& marks_;
  const Referee& referee_;
  const Maze& maze_;
  Table<Node> nodes_;
  std::vector<Position> reached_;  // Nearest first.
  std::size_t owed_ = 0;           // The drawn marks among those.
  std::size_t unused_ = 0;         // The drawn marks that the path has yet to use.
  std::size_t work_ = 0;
};

}  // namespace

Threading thread_marks(const Table<Mark>& marks, const Referee& referee, const StepTest& allows,
                       const PathTaker& take) {
  return Threader(marks, referee).run(allows, take);
}

}  // namespace maze::verifier
