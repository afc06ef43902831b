// Dial's search, for small whole costs: a ring of buckets, one for each cost that is still to come, stands in
// for a heap. A cell costs the same from every side, so the first step onto it is the cheapest.
//
// Where steps can be reversed, a second wave spreads from the goals, and each cell belongs to the wave that
// enters it first. Its label is its cost from that wave's source, the cell's own included, and is no more
// than its cost from the other's. So where a cheapest path passes from one wave to the other, the two labels
// add up to no more than that path's cost, and the least such sum is the answer.
//
// The search waits mostly on memory, so all that it knows of a cell is in one byte: its cost until it is
// entered, and then the wave and the move that entered it.
#include <algorithm>
#include <bit>
#include <cstring>
#include <unordered_map>

#include "core/padded.hpp"
#include "search/common/threads.hpp"
#include "search/tuned/tuned.hpp"

namespace maze::search {
namespace {

/// A byte below this is the cost of a cell that is yet to be entered. A wall has exactly this, and an entered
/// cell has it together with its wave's bit and the number of the move that entered it.
constexpr std::uint8_t closed = 0xC0;
constexpr std::uint8_t from_start = 0x10;
constexpr std::uint8_t from_goals = 0x20;
constexpr std::uint8_t move_bits = 0x0F;

std::uint8_t dearest_cell(const Prices& prices) {
  if (prices.cells() == nullptr) return 1;
  std::uint8_t dearest = 0;
  for (const std::uint8_t cost : cost_bytes(*prices.cells())) dearest = std::max(dearest, cost);
  return dearest;
}

std::vector<std::uint8_t> costs_and_walls(const Level& level) {
  const CellCosts* costs = level.prices().cells();
  std::vector<std::uint8_t> bytes = costs != nullptr
                                        ? std::vector(cost_bytes(*costs).begin(), cost_bytes(*costs).end())
                                        : std::vector<std::uint8_t>(padded_size(level.grid()), 1);
  for (std::size_t first = 0; first < bytes.size(); first += 64) {
    for (std::uint64_t walls = ~open_cells(level.grid()).words()[first / 64]; walls != 0;
         walls &= walls - 1) {
      const std::size_t cell = first + static_cast<std::size_t>(std::countr_zero(walls));
      if (cell < bytes.size()) bytes[cell] = closed;
    }
  }
  return bytes;
}

/// Whether, in a sample, more than a third of the cells differ in cost from their neighbour.
bool is_rough(std::span<const std::uint8_t> bytes) {
  constexpr std::size_t most_samples = 1021;  // A prime, so that they seldom fall in one column.
  std::size_t samples = 0;
  std::size_t changes = 0;
  for (std::size_t at = 1; at < bytes.size(); at += bytes.size() / most_samples + 1) {
    if (bytes[at] == closed || bytes[at - 1] == closed) continue;
    ++samples;
    changes += bytes[at] != bytes[at - 1] ? 1U : 0U;
  }
  return changes * 3 > samples;
}

/// Where a cell's successors are just its open neighbours, the bytes can say which those are.
template <Direction... Moves>
auto neighbours_in(const Grid& grid) {
  return [row = padded_cols(grid)](Cell cell, auto offer) {
    (offer(Moves, cell + (move_of(Moves).rows * row + move_of(Moves).cols)), ...);
  };
}

class BucketSearch {
 public:
  explicit BucketSearch(const Level& level)
      : level_(level),
        bytes_(costs_and_walls(level)),
        dearest_(dearest_cell(level.prices())),
        // The search on rough ground would take the high bits of a larger cost for a wave's.
        is_rough_(dearest_ < from_start && is_rough(bytes_)),
        // With an order of moves, the path must be the one that a plain queue finds.
        has_two_waves_(level.maze().rules.one_way.empty() && level.maze().order.empty()) {}

  std::optional<Path> run(unsigned threads) {
    if (level_.is_goal(level_.start().cell)) return Path{level_.maze().start};
    Wave forward = new_wave(from_start);
    Wave backward = new_wave(from_goals);
    add_source(forward, level_.start().cell, 0);
    for (const Position goal : level_.maze().goals) {
      const Cell cell = cell_at(level_.grid(), goal);
      if (bytes_[index(cell)] < closed) add_source(backward, cell, bytes_[index(cell)]);
    }
    for (std::size_t label = spread_side_by_side(forward, backward, threads); !is_settled(label); ++label) {
      const bool forward_lives = spread(forward, label);
      const bool backward_lives = has_two_waves_ && spread(backward, label);
      const bool is_sealed = border_.empty() && (!forward_lives || (has_two_waves_ && !backward_lives));
      if (is_sealed || (!forward_lives && !backward_lives)) break;
    }
    return best_ ? std::optional(path_through(*best_)) : std::nullopt;
  }

 private:
  struct Entry {
    Cell cell;
    unsigned byte;
  };

  /// Aligned so that two threads write to no line of the cache in common.
  struct alignas(128) Wave {
    std::uint8_t side;
    std::vector<std::vector<Cell>> ring;
    std::size_t last_due = 0;  ///< No waiting cell has a higher label.
    std::vector<Cell> due = {};
    std::vector<Entry> entries = {};
  };

  /// A step from the start's wave into the goals'.
  struct Meeting {
    std::size_t cost;
    Cell from;
    Direction move;
    Cell to;
  };

  Wave new_wave(std::uint8_t side) const {
    return {side, std::vector<std::vector<Cell>>(std::bit_ceil(dearest_ + 1)), dearest_};
  }

  void add_source(Wave& wave, Cell cell, std::size_t label) {
    wave.ring[label].push_back(cell);
    bytes_[index(cell)] = closed | wave.side;
  }

  /// Gives each wave a thread for as long as they are too far apart to touch, and returns the next label. A
  /// wave moves at most a cell for each label, unless it can leap or a cell costs nothing.
  std::size_t spread_side_by_side(Wave& forward, Wave& backward, unsigned threads) {
    if (threads < 2 || !has_two_waves_ || level_.maze().goals.empty() || changes_steps(level_.maze().rules))
      return 0;
    if (std::memchr(bytes_.data(), 0, bytes_.size()) != nullptr) return 0;
    constexpr std::size_t labels_that_repay_a_thread = 32;
    for (std::size_t label = 0;;) {
      Separation apart(level_.maze());
      for (std::size_t bucket = 0; bucket < forward.ring.size(); ++bucket) {
        for (const Cell cell : forward.ring[bucket]) apart.add_from_start(position_of(level_.grid(), cell));
        for (const Cell cell : backward.ring[bucket]) apart.add_from_goals(position_of(level_.grid(), cell));
      }
      const std::size_t labels = apart.steps() / 2;
      if (labels < labels_that_repay_a_thread) return label;
      share_work(2, threads, [&](std::size_t job) {
        for (std::size_t next = 0; next + 1 < labels; ++next)
          spread(job == 0 ? forward : backward, label + next);
      });
      label += labels - 1;
    }
  }

  /// The labels of two neighbours differ by at most the dearest cell, so any cheaper meeting has been seen.
  bool is_settled(std::size_t label) const {
    return best_ && (has_two_waves_ ? 2 * label >= best_->cost + dearest_ : label >= best_->cost);
  }

  /// Steps out of the cells that have this label. False once none is left waiting.
  bool spread(Wave& wave, std::size_t label) {
    // Cells that cost nothing join the bucket at hand, so it is emptied until it stays empty.
    for (std::vector<Cell>& bucket = wave.ring[label & (wave.ring.size() - 1)]; !bucket.empty();) {
      wave.due.clear();
      wave.due.swap(bucket);
      step_out(wave, label);
      wave.last_due = label + dearest_;
    }
    return label < wave.last_due;
  }

  void step_out(Wave& wave, std::size_t label) {
    using enum Direction;
    const Maze& maze = level_.maze();
    const auto step_to = [&](auto around) {
      is_rough_ ? step_out_on_rough_ground(wave, label, around)
                : step_out_on_even_ground(wave, label, around);
    };
    if (!changes_steps(maze.rules) && maze.order.empty() && !maze.grid.has_thin_walls()) {
      if (maze.moves == MoveRule::Four) return step_to(neighbours_in<E, S, W, N>(maze.grid));
      if (maze.moves == MoveRule::Eight) return step_to(neighbours_in<E, SE, S, SW, W, NW, N, NE>(maze.grid));
    }
    step_to([this](Cell cell, auto offer) {
      level_.successors({cell}, [&](const Successor& step) { offer(step.move, step.to.cell); });
    });
  }

  /// Calls `offer(move, to, byte)` for each step that `around` gives out of each due cell, which may be into
  /// a wall. `offer` returns the byte unless it is a cost, so that the cells beside the other wave can be
  /// noted.
  template <class Around, class Offer>
  void look_around(const Wave& wave, std::size_t label, Around around, Offer offer) {
    // These are locals, since a store to a byte could change any member for all that the compiler knows.
    const std::uint8_t* const bytes = bytes_.data();
    const std::span<const Cell> due = wave.due;
    const unsigned side = wave.side;
    const int row = padded_cols(level_.grid());
    constexpr std::size_t look_ahead = 12;
    for (std::size_t next = 0; next < due.size(); ++next) {
      const std::uint8_t* const soon = bytes + index(due[std::min(next + look_ahead, due.size() - 1)]);
      __builtin_prefetch(soon - row);
      __builtin_prefetch(soon);
      __builtin_prefetch(soon + row);
      unsigned sides = side;
      around(due[next], [&](Direction move, Cell to) { sides |= offer(move, to, bytes[index(to)]); });
      if ((sides & from_start) != 0 && (sides & from_goals) != 0) meet(due[next], side, label);
    }
  }

  // Unless it is flattened, g++ makes a call for each of eight moves, which takes twice as long.
  template <class Around>
  [[gnu::flatten]] void step_out_on_even_ground(Wave& wave, std::size_t label, Around around) {
    std::uint8_t* const bytes = bytes_.data();
    std::vector<Cell>* const ring = wave.ring.data();
    const std::size_t last = wave.ring.size() - 1;
    const unsigned entered = closed | wave.side;
    look_around(wave, label, around, [=](Direction move, Cell to, unsigned byte) {
      if (byte >= closed) return byte;
      bytes[index(to)] = static_cast<std::uint8_t>(entered | number(move));
      ring[(label + byte) & last].push_back(Cell{to});
      return 0U;
    });
  }

  /// The same without a branch on whether a cell is new, which on rough ground no processor can predict. Each
  /// pass writes every entry, and moves on only past those that it keeps.
  template <class Around>
  [[gnu::flatten]] void step_out_on_rough_ground(Wave& wave, std::size_t label, Around around) {
    std::uint8_t* const bytes = bytes_.data();
    const unsigned entered = closed | wave.side;
    if (wave.entries.size() < wave.due.size() * 9) wave.entries.resize(wave.due.size() * 9);
    Entry* offered = wave.entries.data();
    look_around(wave, label, around, [&](Direction move, Cell to, unsigned byte) {
      *offered = {to, entered | static_cast<unsigned>(move)};
      offered += byte < closed ? 1 : 0;
      return byte;
    });
    Entry* taken = wave.entries.data();
    for (const auto [cell, mark] : std::span(wave.entries.data(), offered)) {
      const unsigned byte = bytes[index(cell)];
      const unsigned is_new = byte < closed ? 1 : 0;
      bytes[index(cell)] = static_cast<std::uint8_t>(byte + is_new * (mark - byte));
      *taken = {cell, byte};
      taken += is_new;
    }
    const std::size_t last = wave.ring.size() - 1;
    for (const auto& [cell, cost] : std::span(wave.entries.data(), taken))
      wave.ring[(label + cost) & last].push_back(cell);
  }

  /// Only the cells on the border keep their labels. A meeting is priced once both of its cells have one.
  [[gnu::noinline]] void meet(Cell cell, unsigned side, std::size_t label) {
    border_.emplace(cell, label);
    level_.successors({cell}, [&](const Successor& step) {
      const Cell other = step.to.cell;
      if ((bytes_[index(other)] & side) != 0) return;
      const auto known = border_.find(other);
      if (known == border_.end() && !level_.is_goal(other)) return;
      const std::size_t cost =
          label + (known != border_.end() ? known->second : static_cast<std::size_t>(step.cost));
      if (best_ && cost >= best_->cost) return;
      best_ = side == from_start ? Meeting{cost, cell, step.move, other}
                                 : Meeting{cost, other, opposite(step.move), cell};
    });
  }

  Path path_through(const Meeting& meeting) const {
    const auto came_by = [&](Cell at) { return static_cast<Direction>(bytes_[index(at)] & move_bits); };
    std::vector<Direction> moves = level_.retrace(level_.start().cell, meeting.from, came_by);
    moves.push_back(meeting.move);
    for (Cell at = meeting.to; !level_.is_goal(at); at = level_.back(at, came_by(at)))
      moves.push_back(opposite(came_by(at)));
    return level_.path_from(level_.start().cell, moves);
  }

  const Level& level_;
  std::vector<std::uint8_t> bytes_;
  std::size_t dearest_;
  bool is_rough_;
  bool has_two_waves_;
  std::unordered_map<Cell, std::size_t> border_;
  std::optional<Meeting> best_;
};

}  // namespace

bool fits_buckets(const Prices& prices) {
  return prices.only_landing_matters() && prices.are_whole() && dearest_cell(prices) < closed;
}

std::optional<Path> cheapest_by_buckets(const Level& level, unsigned threads) {
  return BucketSearch(level).run(threads);
}

}  // namespace maze::search
