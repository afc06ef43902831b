// An enlarged maze is bands, down and across, that are in turn as thick as a wall and as wide as a corridor,
// and in which no pixel differs from its neighbour. So every line at which the picture changes must be the
// border of a band, and the coarsest bands with that property lose nothing.
#include "read/picture/blocks.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace maze::reader::pictures {
namespace {

/// The lines at which the picture changes along one axis, with its two ends.
using Cuts = std::vector<int>;
using Axes = std::array<Cuts, 2>;

Axes find_cuts(const Mask& pixels) {
  Axes cuts{Cuts{0}, Cuts{0}};
  std::vector<std::uint64_t> changes(static_cast<std::size_t>(pixels.cols()) / 64 + 1);
  for (int row = 0; row < pixels.rows(); ++row) {
    std::uint64_t differs = 0;
    for (int col = 0; col < pixels.cols(); col += 64) {
      const std::uint64_t run = pixels.bits_from({row, col});
      differs |= run ^ pixels.bits_from({row - 1, col});
      changes[static_cast<std::size_t>(col / 64)] |= run ^ pixels.bits_from({row, col - 1});
    }
    if (row > 0 && differs != 0) cuts[0].push_back(row);
  }
  for (int col = 1; col < pixels.cols(); ++col) {
    if ((changes[static_cast<std::size_t>(col / 64)] >> col % 64 & 1U) != 0) cuts[1].push_back(col);
  }
  cuts[0].push_back(pixels.rows());
  cuts[1].push_back(pixels.cols());
  return cuts;
}

/// Drops the outermost band on each side where it is blank, if what is left is mostly wall on every side.
/// Tells whether it is.
bool crop_margin(const Mask& pixels, Axes& cuts) {
  const auto walls_on = [&](std::size_t axis, int line, int from, int to) {
    int walls = 0;
    for (int at = from; at < to; ++at)
      walls += pixels.at(axis == 0 ? Position{line, at} : Position{at, line}) ? 1 : 0;
    return walls;
  };
  Axes inner = cuts;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const int length = cuts.at(1 - axis).back();
    Cuts& lines = inner.at(axis);
    if (lines.size() > 2 && walls_on(axis, lines.back() - 1, 0, length) == 0) lines.pop_back();
    if (lines.size() > 2 && walls_on(axis, 0, 0, length) == 0) lines.erase(lines.begin());
  }
  int balance = 0;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Cuts& other = inner.at(1 - axis);
    for (const int line : {inner.at(axis).front(), inner.at(axis).back() - 1}) {
      balance += 2 * walls_on(axis, line, other.front(), other.back()) > other.back() - other.front() ? 1 : 0;
    }
  }
  // Fewer than three bands hold no corridor between walls: that is a lone obstacle on open ground.
  if (balance < 4 || inner[0].size() <= 3 || inner[1].size() <= 3) return false;
  cuts = std::move(inner);
  return true;
}

struct Bands {
  int wall;
  int corridor;

  int period() const { return wall + corridor; }

  bool fits(const Axes& axes) const {
    return std::ranges::all_of(axes, [&](const Cuts& cuts) {
      const auto on_border = [&](int cut) {
        const int offset = (cut - cuts.front()) % period();
        return offset == 0 || offset == wall;
      };
      const bool ends_with_wall = (cuts.back() - cuts.front()) % period() == wall;
      return (ends_with_wall || wall == corridor) && std::ranges::all_of(cuts, on_border);
    });
  }
};

/// Equal bands always fit. Unequal ones start and end with a wall, so their period divides what is left.
Bands coarsest_bands(const Axes& axes) {
  int divisor = 0;
  for (const Cuts& cuts : axes) {
    for (const int cut : cuts) divisor = std::gcd(divisor, cut - cuts.front());
  }
  Bands best{divisor, divisor};
  if (axes[0].size() < 4 || axes[1].size() < 4) return best;

  const int wall = axes[0][1] - axes[0][0];
  const int length = std::min(axes[0].back() - axes[0].front(), axes[1].back() - axes[1].front()) - wall;
  for (int rooms = 1; length / rooms > std::max(best.period(), wall); ++rooms) {
    const Bands bands{wall, length / rooms - wall};
    if (length % rooms == 0 && bands.fits(axes)) return bands;
  }
  return best;
}

}  // namespace

Blocks coarsest_blocks(const Mask& walls) {
  Axes cuts = find_cuts(walls);
  const bool is_walled = crop_margin(walls, cuts);
  // A blank picture shows no enlargement.
  if (cuts[0].size() == 2 && cuts[1].size() == 2) return {walls.box()};
  const Bands bands = coarsest_bands(cuts);
  return {{cuts[0].front(), cuts[1].front(), cuts[0].back(), cuts[1].back()},
          bands.wall,
          bands.corridor,
          is_walled};
}

Grid grid_of(const Blocks& blocks, const Mask& floor) {
  Grid grid(blocks.rows(), blocks.cols());
  const int step = blocks.wall == 1 && blocks.corridor == 1 ? 64 : 1;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); col += step) {
      const std::uint64_t wanted = ~std::uint64_t{0} >> (64 - std::min(step, grid.cols() - col));
      grid.open_cells().insert_run(grid.cell({row, col}),
                                   floor.bits_from(blocks.middle_of({row, col})) & wanted);
    }
  }
  return grid;
}

}  // namespace maze::reader::pictures
