// Solves a maze without loops by filling in its dead ends until only the path is left.
//
// A cell with fewer than two ways out lies on no path between the ends, so it can be filled in, and that may
// make a dead end of the cell before it. The order doesn't matter, so unlike a wave this never waits for a
// front: it takes all the dead ends of a tile at once, and goes on to the tiles that they lead to.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "search/quick_looks.hpp"
#include "search/threads.hpp"
#include "search/tuned/tiles.hpp"
#include "search/tuned/tuned.hpp"

namespace maze::inline search {
namespace {

/// The cells of a tile that have a way out on each side.
struct Ways {
  TileBits e, s, w, n;

  TileBits two_or_more() const { return (e & w) | (s & n) | ((e | w) & (s | n)); }
  TileBits three_or_more() const { return (e & w & (s | n)) | (s & n & (e | w)); }

  /// For one cell.
  MoveSet as_moves() const {
    const auto move = [](TileBits cell, Direction way) { return (cell != 0 ? 1U : 0U) << number(way); };
    return MoveSet(move(e, Direction::E) | move(s, Direction::S) | move(w, Direction::W) |
                   move(n, Direction::N));
  }
};

/// Copies of some tiles, with an array for each word so that the compiler can fill several tiles at once.
struct TileBatch {
  static constexpr std::size_t capacity = 64;
  using Words = std::array<TileBits, capacity>;

  /// Fills a few cells of each dead end. Ways out of a tile are taken to stay open. A fixed number of rounds
  /// is quicker than a test for the last one, which no processor could predict.
  void fill(std::size_t count) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return fill_four_at_once(count);
#endif
    fill_each(count);
  }

#ifdef __x86_64__
  [[gnu::target("avx2"), gnu::flatten]] void fill_four_at_once(std::size_t count) { fill_each(count); }
#endif

  void fill_each(std::size_t count) {
    for (std::size_t at = 0; at < count; ++at) {
      TileBits cells = open[at];
      TileBits before = cells;
#pragma GCC unroll 8
      for (int round = 0; round < 8; ++round) {
        const Ways ways{e[at] & (cells >> 1U | east_column), s[at] & (cells >> 8U | south_row),
                        w[at] & (cells << 1U | west_column), n[at] & (cells << 8U | north_row)};
        before = cells;
        cells &= ways.two_or_more() | ends[at];
      }
      earlier[at] = before;
      open[at] = cells;
    }
  }

  Words e, s, w, n;
  Words ends;
  Words open;
  Words earlier;  ///< What was open before the last round.
};

class Filling {
 public:
  explicit Filling(const Maze& maze)
      : tiling_(maze.grid),
        open_(tiling_.cut(maze.grid.open_cells())),
        steps_(maze),
        ends_{tiling_.patch(maze.start), tiling_.patch(maze.goals.front())} {}

  /// Each thread fills a band of tiles. A seam lies between two bands, so that neither thread reads what the
  /// other writes, and the seams are filled afterwards.
  void fill_dead_ends(unsigned threads) {
    const TileIndex seam = tiling_.spare_tiles();
    const Tiles all{seam, end_of_tiles()};
    constexpr TileIndex fewest_seams_in_a_band = 32;
    const TileIndex bands = std::clamp<TileIndex>(all.end / seam / fewest_seams_in_a_band, 1, threads);
    const auto border = [&](std::size_t band) { return static_cast<TileIndex>(all.end * band / bands); };
    share_work(bands, threads, [&](std::size_t band) {
      const Tiles own{border(band) + seam, border(band + 1)};
      fill(own, own);
    });
    for (TileIndex band = 1; band < bands; ++band) fill({border(band), border(band) + seam}, all);
  }

  /// How many cells are left, unless a walk from an end could have a choice to make.
  std::optional<std::size_t> corridor_cells() const {
    std::size_t cells = 0;
    for (TileIndex tile = tiling_.spare_tiles(); tile < end_of_tiles(); ++tile) {
      if (open_[tile] == 0) continue;
      const Ways ways = ways_out({tile, open_[tile]});
      if ((ways.three_or_more() | (ways.two_or_more() & ends_in(tile))) != 0) return std::nullopt;
      cells += static_cast<std::size_t>(detail::count_bits(open_[tile]));
    }
    return cells;
  }

  /// Follows the corridor from an end for so many moves, and returns the last cell, unless it stops short.
  [[gnu::flatten]] std::optional<Position> walk(Position end, std::span<Direction> moves) const {
    Patch at = tiling_.patch(end);
    std::size_t made = 0;
    while (made < moves.size()) {
      TileBits open = open_[at.tile] ^ at.cells;
      for (TileBits next = 0; made < moves.size() && (next = spread_within(movers(at)) & open) != 0;
           open ^= next)
        moves[made++] = move_between(std::exchange(at.cells, next), next);
      if (made == moves.size()) break;

      MoveSet exits = ways_out(at).as_moves();
      if (made > 0) exits = exits - MoveSet::of(opposite(moves[made - 1]));
      if (exits.empty()) return std::nullopt;
      at = tiling_.patch_beside(at, moves[made++] = exits.first());
    }
    return tiling_.position(at);
  }

 private:
  struct Tiles {
    TileIndex first;
    TileIndex end;
  };

  TileIndex end_of_tiles() const { return tiling_.tiles() - tiling_.spare_tiles(); }

  /// Fills some tiles, and those within bounds that their dead ends lead to. Tiles that are due again go
  /// first, while they are still in the cache.
  [[gnu::flatten]] void fill(Tiles unvisited, Tiles bounds) {
    std::vector<TileIndex> due;
    std::array<TileIndex, TileBatch::capacity> taken;
    TileBatch batch;
    std::size_t waiting = 0;
    const auto has_more = [&] { return waiting > 0 || unvisited.first < unvisited.end; };
    while (has_more()) {
      std::size_t count = 0;
      while (count < taken.size() && has_more()) {
        const TileIndex tile = waiting > 0 ? due[--waiting] : unvisited.first++;
        if (tile < bounds.first || tile >= bounds.end) continue;
        taken[count] = tile;
        copy_out(tile, batch, count++);
      }
      batch.fill(count);
      due.resize(std::max(due.size(), waiting + 5 * count));
      TileIndex* end = due.data() + waiting;
      for (std::size_t at = 0; at < count; ++at) end = copy_back(taken[at], batch, at, end);
      waiting = static_cast<std::size_t>(end - due.data());
    }
  }

  TileBits ends_in(TileIndex tile) const {
    return (tile == ends_[0].tile ? ends_[0].cells : 0) | (tile == ends_[1].tile ? ends_[1].cells : 0);
  }

  Movers movers(Patch from) const { return steps_.movers<TileSteps::Kind::BetweenThinWalls>(from); }

  Ways ways_out(Patch from) const {
    const Movers go = movers(from);
    const Sides open(open_, from.tile, tiling_.across());
    return {go.e & open.e, go.s & open.s, go.w & open.w, go.n & open.n};
  }

  void copy_out(TileIndex tile, TileBatch& batch, std::size_t at) const {
    const Ways ways = ways_out({tile, open_[tile]});
    batch.e[at] = ways.e;
    batch.s[at] = ways.s;
    batch.w[at] = ways.w;
    batch.n[at] = ways.n;
    batch.ends[at] = ends_in(tile);
    batch.open[at] = open_[tile];
  }

  /// Writes back one tile of the batch, and lists at `due` the tiles that may now have more dead ends. A tile
  /// that is twice in the batch has nothing left to fill the second time, and so lists none.
  TileIndex* copy_back(TileIndex tile, const TileBatch& batch, std::size_t at, TileIndex* due) {
    const TileBits filled = open_[tile] & ~batch.open[at];
    open_[tile] ^= filled;
    const auto list_if_filled = [&](TileBits cells, TileIndex listed) {
      *due = listed;
      due += (cells & filled) != 0 ? 1 : 0;
    };
    list_if_filled(batch.earlier[at], tile);
    list_if_filled(batch.e[at] & east_column, tile + 1);
    list_if_filled(batch.s[at] & south_row, tile + tiling_.across());
    list_if_filled(batch.w[at] & west_column, tile - 1);
    list_if_filled(batch.n[at] & north_row, tile - tiling_.across());
    return due;
  }

  Tiling tiling_;
  Plane open_;
  TileSteps steps_;
  std::array<Patch, 2> ends_;
};

/// Cells with as many links among them as there are cells must hold a loop. If the maze is all in one piece
/// this finds any loop, and it stops within a few rows if there are many.
bool shows_loop(const Grid& grid) {
  const Cell last = grid.cell({grid.rows() - 1, grid.cols() - 1});
  std::ptrdiff_t spare_cells = 0;
  for (Cell first = grid.cell({0, 0}); first <= last; first = first + 64) {
    const std::uint64_t open = grid.open_cells().run(first);
    const auto linked = [&](int offset, const CellSet& walls) {
      return open & grid.open_cells().run(first + offset) & ~walls.run(first + offset);
    };
    spare_cells += detail::count_bits(open ^ linked(-1, grid.east_walls())) -
                   detail::count_bits(linked(-grid.padded_cols(), grid.south_walls()));
    if (spare_cells <= 0 && open != 0) return true;
  }
  return false;
}

}  // namespace

bool suits_filling(const Maze& maze) {
  if (!maze.grid.has_thin_walls() || maze.goals.size() != 1) return false;
  // Between nearer ends, waves are likely to see too little of the maze for it to matter that they are
  // slower.
  const int far = std::max(maze.grid.rows(), maze.grid.cols()) / 4;
  const Position goal = maze.goals.front();
  return std::abs(goal.row - maze.start.row) + std::abs(goal.col - maze.start.col) > far &&
         !shows_loop(maze.grid);
}

std::optional<Path> only_path(const Maze& maze, unsigned threads) {
  Filling filling(maze);
  filling.fill_dead_ends(threads);
  const std::optional<std::size_t> cells = filling.corridor_cells();
  if (!cells) return std::nullopt;

  // Each end walks half of the corridor. They miss each other if it is broken, or a ring is left elsewhere.
  Path path{maze.start, std::vector<Direction>(*cells - 1)};
  const std::array halves{std::span(path.moves).first(*cells / 2), std::span(path.moves).subspan(*cells / 2)};
  std::array<std::optional<Position>, 2> reached;
  share_work(2, *cells < steps_that_repay_a_thread ? 1 : threads, [&](std::size_t half) {
    reached[half] = filling.walk(half == 0 ? maze.start : maze.goals.front(), halves[half]);
    if (half == 1) turn_round(halves[half]);
  });
  if (!reached[0] || reached[0] != reached[1]) return std::nullopt;
  return path;
}

}  // namespace maze::inline search
