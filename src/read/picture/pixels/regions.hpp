// Connected pixels, and what can be measured of a mask.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "read/picture/pixels/mask.hpp"

namespace maze::reader::pictures {

/// Walls that meet at a corner are joined, and so the floor on the other two sides of it is not.
enum class Touch : std::uint8_t { Sides, Corners };

struct Region {
  Position seed;  ///< One of its pixels.
  Box box;
  std::int64_t area = 0;
  std::int64_t runs = 0;
};

/// Clears the region that a set pixel is in, and calls `visit(run)` for each of its runs. It stops early once
/// it has cleared `enough` pixels.
template <class Visit>
Region take_region(Mask& mask, Position seed, Touch touch, Visit visit,
                   std::int64_t enough = std::numeric_limits<std::int64_t>::max()) {
  Region region{seed, Box::around(seed)};
  std::vector<Run> frontier;
  const auto take = [&](Position pixel) {
    const Run run = mask.run_at(pixel);
    mask.set(run, false);
    region.box = region.box.with({run.row, run.left, run.row + 1, run.right});
    region.area += run.right - run.left;
    ++region.runs;
    visit(run);
    frontier.push_back(run);
  };
  const int reach = touch == Touch::Corners ? 1 : 0;
  for (take(seed); !frontier.empty() && region.area < enough;) {
    const Run run = frontier.back();
    frontier.pop_back();
    const int end = std::min(run.right + reach, mask.cols());
    for (const int row : {run.row - 1, run.row + 1}) {
      if (row < 0 || row >= mask.rows()) continue;
      for (int col = std::max(run.left - reach, 0); (col = mask.find({row, col}, end, true)) < end;)
        take({row, col});
    }
  }
  return region;
}

inline Region take_region(Mask& mask, Position seed, Touch touch) {
  return take_region(mask, seed, touch, [](Run) {});
}

/// Calls `visit(pixel)` for each set pixel in reading order. It may clear pixels, which are then passed over.
template <class Visit>
void for_each_pixel(const Mask& mask, Visit visit) {
  for (int row = 0; row < mask.rows(); ++row) {
    for (int col = 0; (col = mask.find({row, col}, mask.cols(), true)) < mask.cols(); ++col)
      visit(Position{row, col});
  }
}

/// The regions that are at least `least_side` pixels high or wide.
std::vector<Region> find_regions(Mask mask, Touch touch, int least_side);

/// The usual number of clear pixels between two set ones, across or down: of walls, a corridor's width.
int usual_gap(const Mask& mask);

/// Only those set pixels that are part of a set square with this side.
Mask without_slivers(const Mask& mask, int side);

/// Of the pixels in a box that have this value, the nearest to its middle.
std::optional<Position> most_central(const Mask& mask, Box box, bool value);

}  // namespace maze::reader::pictures
