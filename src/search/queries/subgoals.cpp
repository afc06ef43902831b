#include "search/queries/subgoals.hpp"

#include <array>
#include <bit>
#include <numbers>

#include "core/padded.hpp"
#include "search/common/threads.hpp"
#include "search/tuned/quick_looks.hpp"

namespace maze::search {
namespace {

/// What an odd number must be multiplied by to leave 1, modulo 2^64. Each round doubles the bits that are
/// right.
constexpr std::uint64_t inverse_of(std::uint64_t odd) {
  std::uint64_t inverse = odd;
  for (int round = 0; round < 5; ++round) inverse *= 2 - odd * inverse;
  return inverse;
}

// Straight steps add nothing to the low 30 bits of a cost, so those are the count of diagonal steps times
// `diagonal_step`. Half of that is odd, and so can be divided out modulo a power of two.
Cost count_diagonals(Cost cost) {
  static_assert(diagonal_step % 4 == 2);
  constexpr std::uint64_t inverse = inverse_of(diagonal_step / 2);
  return static_cast<Cost>(static_cast<std::uint64_t>(cost / 2) * inverse % (straight_step / 2));
}

Position ahead(Position from, Direction direction, int steps) {
  return {from.row + move_of(direction).rows * steps, from.col + move_of(direction).cols * steps};
}

constexpr int word_cells = 64;

/// Which are open of the 64 cells that begin some way from one, even if that is beyond the padding.
std::uint64_t open_run(const Grid& grid, Cell from, int offset) {
  const std::int64_t first = static_cast<std::int64_t>(index(from)) + offset;
  if (first < 0) return first > -word_cells ? open_cells(grid).run(Cell{}) << -first : 0;
  return index(from + offset) < padded_size(grid) ? open_cells(grid).run(from + offset) : 0;
}

/// Of 64 cells, the open ones with a diagonal neighbour that is a wall while the two beside it are open.
std::uint64_t at_corners(const Grid& grid, Cell first) {
  const auto open = [&](int offset) { return open_run(grid, first, offset); };
  std::uint64_t corners = 0;
  for (const int row : {-padded_cols(grid), padded_cols(grid)}) {
    corners |= open(row) & ((open(-1) & ~open(row - 1)) | (open(1) & ~open(row + 1)));
  }
  return corners & open(0);
}

/// How many cells come before the next stop, going onward for 1 or back for -1. It may give up counting at
/// `limit`.
int clear_run(const CellSet& stops, Cell from, int way, int limit = std::numeric_limits<int>::max()) {
  const std::size_t next = index(from + (word_cells + way));
  const std::uint64_t* word = &stops.words()[next / word_cells];
  const auto passed = static_cast<int>(way > 0 ? next % word_cells : ~next % word_cells);
  const auto clear = [&](std::uint64_t bits) {
    return way > 0 ? std::countr_zero(bits) : std::countl_zero(bits);
  };
  if (const std::uint64_t rest = way > 0 ? *word >> passed : *word << passed; rest != 0) return clear(rest);
  int length = word_cells - passed;
  for (word += way; length < limit && *word == 0; word += way) length += word_cells;
  return length < limit ? length + clear(*word) : length;
}

}  // namespace

Distance Metric::distance(Cost cost) const {
  const Cost diagonals = diagonal_ == diagonal_step ? count_diagonals(cost) : 0;
  const Cost straights = (cost - diagonals * diagonal_step) / straight_step;
  return {static_cast<std::size_t>(straights + diagonals),
          static_cast<double>(straights) + static_cast<double>(diagonals) * std::numbers::sqrt2};
}

Subgoals::Subgoals(const Grid& grid, Metric metric)
    : grid_(grid),
      metric_(metric),
      steps_(grid, MoveRule::EightNoCut),
      is_subgoal_(padded_size(grid)),
      stops_by_row_(padded_size(grid) + word_cells),
      stops_by_column_(padded_size(grid) + word_cells) {
  const auto for_each_position = [&](Cell first, std::uint64_t cells, auto visit) {
    for (; cells != 0; cells &= cells - 1) visit(position_of(grid, first + std::countr_zero(cells)));
  };
  for (Cell first{}; index(first) < padded_size(grid); first = first + word_cells) {
    const std::uint64_t subgoals = at_corners(grid, first);
    is_subgoal_.insert_run(first, subgoals);
    subgoals_before_.push_back(static_cast<Vertex>(positions_.size()));
    for_each_position(first, subgoals, [&](Position at) { positions_.push_back(at); });

    const std::uint64_t stops = ~open_cells(grid).run(first) | subgoals;
    const std::uint64_t in_reach =
        open_run(grid, first, -padded_cols(grid)) | open_run(grid, first, padded_cols(grid));
    stops_by_row_.insert_run(first + word_cells, stops);
    for_each_position(first, stops & in_reach,
                      [&](Position at) { stops_by_column_.insert(by_column(at) + word_cells); });
  }
}

// Each leg is found from its first end in reading order. A sweep stops at the next subgoal on its diagonal,
// so all of them together pass a cell twice at most.
Graph Subgoals::graph(unsigned threads) const {
  struct Share {
    std::vector<Link> legs;
    std::vector<Vertex> sources;  // By leg.
  };
  constexpr std::size_t subgoals_in_a_share = 512;
  const MoveSet onward = MoveSet::all() - MoveSet::after(static_cast<int>(Direction::SW));
  std::vector<Share> shares((positions_.size() + subgoals_in_a_share - 1) / subgoals_in_a_share);
  share_work(shares.size(), threads, [&](std::size_t job) {
    Share share;
    const std::size_t end = std::min((job + 1) * subgoals_in_a_share, positions_.size());
    for (auto from = static_cast<Vertex>(job * subgoals_in_a_share); from < end; ++from) {
      add_legs(positions_[from], onward, share.legs);
      share.sources.resize(share.legs.size(), from);
    }
    shares[job] = std::move(share);
  });
  const auto for_each_leg = [&](auto visit) {
    for (const auto& [legs, sources] : shares) {
      for (std::size_t leg = 0; leg < legs.size(); ++leg) visit(sources[leg], legs[leg]);
    }
  };

  // Sized once, with room for a few shortcuts: growing so many lists would take longer than finding the legs.
  std::vector<std::uint32_t> counts(positions_.size(), 2);
  for_each_leg([&](Vertex from, Link leg) {
    ++counts[from];
    ++counts[leg.to];
  });
  Graph graph(positions_.size());
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) graph[vertex].reserve(counts[vertex]);
  for_each_leg([&](Vertex from, Link leg) {
    graph[from].push_back(leg);
    graph[leg.to].emplace_back(from, leg.cost);
  });
  return graph;
}

void Subgoals::join(Position at, std::vector<Link>& legs) const {
  legs.clear();
  if (is_subgoal_.contains(cell_at(grid_, at))) {
    legs.emplace_back(vertex(cell_at(grid_, at)), 0);
  } else {
    add_legs(at, MoveSet::all(), legs);
  }
}

[[gnu::flatten]] bool Subgoals::is_in_sight(Position from, Position to) const {
  while (from != to) {
    const Direction move = toward(from, to);
    if (!steps_.from(cell_at(grid_, from)).contains(move)) return false;
    from = from + move;
  }
  return true;
}

Vertex Subgoals::vertex(Cell subgoal) const {
  const std::size_t word = index(subgoal) / 64;
  const std::uint64_t earlier = is_subgoal_.words()[word] << 1U << (63 - index(subgoal) % 64);
  return subgoals_before_[word] + static_cast<Vertex>(detail::count_bits(earlier));
}

Cell Subgoals::by_column(Position at) const {
  return Cell{} + ((at.col + 1) * (grid_.rows() + 2) + at.row + 1);
}

void Subgoals::add_if_subgoal(Position from, Position to, std::vector<Link>& legs) const {
  if (is_subgoal_.contains(cell_at(grid_, to)))
    legs.emplace_back(vertex(cell_at(grid_, to)), metric_.between(from, to));
}

[[gnu::flatten]] void Subgoals::add_legs(Position from, MoveSet directions, std::vector<Link>& legs) const {
  std::array<int, move_table.size()> runs{};
  for (const Direction straight : MoveSet::straight()) {
    const Move& move = move_of(straight);
    const int run = runs[number(straight)] = move.rows == 0
                                                 ? clear_run(stops_by_row_, cell_at(grid_, from), move.cols)
                                                 : clear_run(stops_by_column_, by_column(from), move.rows);
    if (directions.contains(straight)) add_if_subgoal(from, ahead(from, straight, run + 1), legs);
  }
  using enum Direction;
#pragma GCC unroll 4  // Each sweep is then compiled for its own direction.
  for (const Direction diagonal : {SE, SW, NW, NE}) {
    if (!directions.contains(diagonal)) continue;
    const Move& move = move_of(diagonal);
    sweep(from, move, runs[number(move.cols > 0 ? E : W)], runs[number(move.rows > 0 ? S : N)], legs);
  }
}

/// Goes along a diagonal, and looks from each cell along its row and its column. The two parallelograms that
/// this covers start with the given width and height, and narrow to stay clear.
void Subgoals::sweep(Position from, Move diagonal, int width, int height, std::vector<Link>& legs) const {
  const int next_row = diagonal.rows * padded_cols(grid_);
  const int next_by_column = diagonal.cols * (grid_.rows() + 2) + diagonal.rows;
  Cell cell = cell_at(grid_, from);
  Cell in_column = by_column(from);
  for (Position at = from; (width > 0 || open_cells(grid_).contains(cell + diagonal.cols)) &&
                           (height > 0 || open_cells(grid_).contains(cell + next_row));) {
    at = {at.row + diagonal.rows, at.col + diagonal.cols};
    cell = cell + (next_row + diagonal.cols);
    in_column = in_column + next_by_column;
    if (stops_by_row_.contains(cell + word_cells)) {
      add_if_subgoal(from, at, legs);
      return;
    }
    if (const int run = clear_run(stops_by_row_, cell, diagonal.cols, width); run < width) {
      width = run;
      add_if_subgoal(from, {at.row, at.col + diagonal.cols * (run + 1)}, legs);
    }
    if (const int run = clear_run(stops_by_column_, in_column, diagonal.rows, height); run < height) {
      height = run;
      add_if_subgoal(from, {at.row + diagonal.rows * (run + 1), at.col}, legs);
    }
  }
}

}  // namespace maze::search
