#include "read/picture/grid_lines.hpp"

#include <cstdlib>

#include "read/picture/pixels/regions.hpp"

namespace maze::reader::pictures {
namespace {

/// If lines cut the set pixels into equal squares, the most that a line can be thick. `side` is the usual
/// length of a run of set pixels. The middle of the picture is taken to speak for the rest.
std::optional<int> thickest_line_between(const Mask& tiles, int side) {
  constexpr int least_side = 4;
  constexpr std::size_t least_tiles = 6;
  if (side < least_side) return std::nullopt;
  const Mask window = tiles.part(Box::around(tiles.box().middle()).grown(6 * side).within(tiles.box()));
  std::vector<Region> squares = find_regions(window, Touch::Sides, least_side);
  std::erase_if(squares, [&](const Region& region) {
    const int misfit = std::max(std::abs(region.box.rows() - side), std::abs(region.box.cols() - side));
    return misfit > 1 + side / 8 || region.area * 5 < region.box.area() * 4;
  });
  if (squares.size() < least_tiles) return std::nullopt;

  Box box = squares.front().box;
  std::int64_t area = 0;
  for (const Region& square : squares) {
    box = box.with(square.box);
    area += square.area;
  }
  // Between the squares there must be both lines and whole tiles of the other tone. With only lines, they are
  // shut rooms. With none, they are pillars.
  const int thickest = side / 4;
  const Mask between = ~window.part(box);
  const auto all = static_cast<std::int64_t>(between.count());
  const auto wide = static_cast<std::int64_t>(without_slivers(between, thickest + 1).count());
  const bool mostly_squares = area * 5 >= (box.area() - all) * 4;
  const bool has_both = wide >= std::int64_t{side} * side && all - wide >= std::int64_t{3} * side;
  return mostly_squares && has_both ? std::optional(thickest) : std::nullopt;
}

}  // namespace

Mask without_grid_lines(Mask walls) {
  const Mask floor = ~walls;
  if (const auto line = thickest_line_between(floor, usual_gap(walls)))
    return without_slivers(walls, *line + 1);
  // Filling only the cracks would leave a hole where two tiles of wall meet at a corner, so each tile grows.
  if (const auto line = thickest_line_between(walls, usual_gap(floor))) {
    for (const Position step : {Position{0, 1}, {1, 0}}) walls.smear(step, *line);
  }
  return walls;
}

}  // namespace maze::reader::pictures
