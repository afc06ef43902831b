#include "read/picture/pixels/regions.hpp"

namespace maze::reader::pictures {

std::vector<Region> find_regions(Mask mask, Touch touch, int least_side) {
  std::vector<Region> regions;
  for_each_pixel(mask, [&](Position pixel) {
    const Region region = take_region(mask, pixel, touch);
    if (region.box.longer_side() >= least_side) regions.push_back(region);
  });
  return regions;
}

// A line meets a corridor across or along it. Those met across are the most and the shortest, so the gap a
// third of the way up the sorted list is one of them.
int usual_gap(const Mask& mask) {
  constexpr int most_lines = 48;
  constexpr std::size_t enough_gaps = 100'000;
  std::vector<int> gaps;
  const int row_step = mask.rows() / most_lines | 1;  // An odd step meets both walls and rooms of a lattice.
  for (int row = row_step / 2; row < mask.rows(); row += row_step) {
    for (int col = mask.find({row, 0}, mask.cols(), true); col < mask.cols() && gaps.size() < enough_gaps;) {
      const int first_clear = mask.find({row, col}, mask.cols(), false);
      col = mask.find({row, first_clear}, mask.cols(), true);
      if (col < mask.cols()) gaps.push_back(col - first_clear);
    }
  }
  // The columns are walked together, since the mask is stored by rows.
  const int col_step = mask.cols() / most_lines | 1;
  std::vector<Position> last_set;
  for (int col = col_step / 2; col < mask.cols(); col += col_step) last_set.push_back({-1, col});
  for (int row = 0; row < mask.rows() && gaps.size() < enough_gaps; ++row) {
    for (Position& last : last_set) {
      if (!mask.at({row, last.col})) continue;
      if (last.row >= 0 && row - last.row > 1) gaps.push_back(row - last.row - 1);
      last.row = row;
    }
  }
  if (gaps.empty()) return std::max(1, mask.box().shorter_side() / 16);
  const auto third = gaps.begin() + std::ssize(gaps) / 3;
  std::ranges::nth_element(gaps, third);
  return *third;
}

Mask without_slivers(const Mask& mask, int side) {
  const Box framed = mask.box().grown(1);
  Mask blocked = ~mask.part(framed);
  for (const Position step : {Position{0, -1}, {-1, 0}}) blocked.smear(step, side - 1);
  Mask covered = ~std::move(blocked);
  for (const Position step : {Position{0, 1}, {1, 0}}) covered.smear(step, side - 1);
  return covered.part(mask.box().seen_from(framed));
}

std::optional<Position> most_central(const Mask& mask, Box box, bool value) {
  const Position middle = box.middle();
  std::optional<Position> best;
  for (int row = box.top; row < box.bottom; ++row) {
    for (int col = box.left; (col = mask.find({row, col}, box.right, value)) < box.right; ++col) {
      if (!best || squared_distance({row, col}, middle) < squared_distance(*best, middle)) best = {row, col};
    }
  }
  return best;
}

}  // namespace maze::reader::pictures
