// A breadth-first search over tiles.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "search/tuned/tiles.hpp"

namespace maze::search {

/// The depth at which a wave came to each cell of a tile, modulo 3, in two bits that are clear if none did.
/// That is enough to walk back to a source, because the depths of two cells a step apart differ by at most
/// one.
struct Labels {
  TileBits low = 0;
  TileBits high = 0;

  /// The same depth in every cell.
  static Labels of(std::size_t depth) {
    return {depth % 3 != 0 ? ~TileBits{} : 0, depth % 3 != 1 ? ~TileBits{} : 0};
  }
  /// Of the depth before that.
  Labels earlier() const { return {high, low ^ high}; }
  void add(TileBits cells, Labels depth) {
    low |= cells & depth.low;
    high |= cells & depth.high;
  }
  TileBits cells_like(Labels wanted) const { return ~((low ^ wanted.low) | (high ^ wanted.high)); }
};

/// The cells one step west of some, and one step east of others, that are still in the tile.
constexpr TileBits sideways(TileBits going_west, TileBits going_east) {
  return (going_west & ~west_column) >> 1U | (going_east & ~east_column) << 1U;
}

/// Calls `land` with the Patch that the movers reach in each of the nine tiles at and around their own, a
/// column at a time from the north-west. The corner ones are seldom reached, and may be left out if they are
/// not.
template <class Land>
inline void spread(const Movers& go, TileIndex tile, TileIndex across, Land land) {
  const auto out_west = [](TileBits cells) { return (cells & west_column) << 7U; };
  const auto out_east = [](TileBits cells) { return (cells & east_column) >> 7U; };
  const auto corner = [&](Patch patch) {
    if (patch.cells != 0) land(patch);
  };
  corner({tile - 1 - across, out_west(go.nw) << 56U});
  land({tile - 1, out_west(go.nw >> 8U | go.w | go.sw << 8U)});
  corner({tile - 1 + across, out_west(go.sw) >> 56U});
  land({tile - across, (sideways(go.nw, go.ne) | go.n) << 56U});
  land({tile, (sideways(go.nw, go.ne) | go.n) >> 8U | sideways(go.w, go.e) |
                  (sideways(go.sw, go.se) | go.s) << 8U});
  land({tile + across, (sideways(go.sw, go.se) | go.s) >> 56U});
  corner({tile + 1 - across, out_east(go.ne) << 56U});
  land({tile + 1, out_east(go.ne >> 8U | go.e | go.se << 8U)});
  corner({tile + 1 + across, out_east(go.se) >> 56U});
}

/// One breadth-first search, which takes a step from all the cells of a tile at once.
/// It is aligned so that two threads write to no line of the cache in common.
class alignas(128) Wave {
 public:
  /// Unless `labels` is null, the wave writes its depths there, by tile.
  Wave(const Tiling& tiling, Plane open, std::span<const Position> sources, Labels* labels)
      : across_(tiling.across()),
        unseen_(std::move(open)),
        listed_(std::make_unique<bool[]>(tiling.tiles())),
        labels_(labels),
        front_size_(sources.size()) {
    for (const Position source : sources) {
      const Patch patch = front_.emplace_back(tiling.patch(source));
      unseen_[patch.tile] &= ~patch.cells;
      if (labels_ != nullptr) labels_[patch.tile].add(patch.cells, Labels::of(0));
    }
  }

  /// The cells that are exactly `depth()` steps from the nearest source.
  std::span<const Patch> front() const { return {front_.data(), front_size_}; }
  std::size_t depth() const { return depth_; }

  TileBits unseen(TileIndex tile) const { return unseen_[tile]; }
  /// Those of some open cells that are within `depth()` steps.
  TileBits seen(Patch open) const { return open.cells & ~unseen_[open.tile]; }

  /// Goes no further from the patches of the front that `drops` picks.
  template <class Drops>
  void drop(Drops drops) {
    front_size_ = static_cast<std::size_t>(std::remove_if(front_.data(), front_.data() + front_size_, drops) -
                                           front_.data());
  }

  /// Moves the front one step on.
  void advance(const TileSteps& steps) {
    using enum TileSteps::Kind;
    switch (steps.kind()) {
      case Straight: return advance_by<Straight>(steps);
      case Any: return advance_by<Any>(steps);
      case PastCorners: return advance_by<PastCorners>(steps);
    }
  }

 private:
  template <TileSteps::Kind Known>
  [[gnu::flatten]] void advance_by(const TileSteps& steps) {
    // Each tile that gains cells is listed once, with the cells that were unseen before. Those of them that
    // are no longer unseen afterwards are the new front.
    const std::size_t room = std::min(9 * front_size_, unseen_.size()) + 1;
    if (next_.size() < room) next_.resize(room);
    Patch* end = next_.data();
    for (const Patch from : front()) {
      spread(steps.movers<Known>(from), from.tile, across_, [&](Patch to) {
        const TileBits before = unseen_[to.tile];
        if ((before & to.cells) == 0) return;
        unseen_[to.tile] = before & ~to.cells;
        // Writing first and then deciding whether to keep it saves a branch that is hard to predict.
        *end = {to.tile, before};
        end += std::exchange(listed_[to.tile], true) ? 0 : 1;
      });
    }
    const Labels label = Labels::of(++depth_);
    for (Patch& patch : std::span(next_.data(), end)) {
      patch.cells &= ~unseen_[patch.tile];
      listed_[patch.tile] = false;
      if (labels_ != nullptr) labels_[patch.tile].add(patch.cells, label);
    }
    front_size_ = static_cast<std::size_t>(end - next_.data());
    front_.swap(next_);
  }

  TileIndex across_;
  Plane unseen_;
  std::unique_ptr<bool[]> listed_;
  Labels* labels_;
  std::vector<Patch> front_;  // Only the first `front_size_` count. The rest is room for later fronts.
  std::vector<Patch> next_;
  std::size_t front_size_;
  std::size_t depth_ = 0;
};

}  // namespace maze::search
