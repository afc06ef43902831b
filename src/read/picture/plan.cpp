// An enlarged maze is bands, down and across, that are in turn as thick as a wall and as wide as a corridor,
// and in which no pixel differs from its neighbour. So every line at which the picture changes must be the
// border of a band, and the coarsest bands with that property lose nothing.
#include <cstdlib>
#include <numeric>

#include "core/padded.hpp"
#include "read/picture/stages.hpp"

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
  int walled_sides = 0;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Cuts& other = inner.at(1 - axis);
    for (const int line : {inner.at(axis).front(), inner.at(axis).back() - 1}) {
      walled_sides +=
          2 * walls_on(axis, line, other.front(), other.back()) > other.back() - other.front() ? 1 : 0;
    }
  }
  // Fewer than three bands hold no corridor between walls: that is a lone obstacle on open ground.
  if (walled_sides < 4 || inner[0].size() <= 3 || inner[1].size() <= 3) return false;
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

/// Crops a blank margin from a walled maze. If walls then have one thickness and corridors one width, each
/// block of pixels becomes a cell. Any other picture keeps a cell for each pixel.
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

/// If lines cut the set pixels into equal squares, the most that a line can be thick. `side` is the usual
/// length of a run of set pixels.
std::optional<int> thickest_line_between(const Mask& tiles, int side) {
  constexpr int tile_for_line = 4;  // A tile is at least so many times as wide as a line.
  constexpr int least_tiles = 6;    // Fewer could be squares by chance.
  constexpr double nearly_all = 0.8;
  const int thickest = side / tile_for_line;
  if (thickest == 0) return std::nullopt;
  // The middle of the picture is taken to speak for the rest.
  const Mask window =
      tiles.part(Box::around(tiles.box().middle()).grown(least_tiles * side).within(tiles.box()));
  Regions squares = find_regions(window, Touch::Sides, tile_for_line);
  std::erase_if(squares, [&](const Region& region) {
    const int misfit = std::max(std::abs(region.box.rows() - side), std::abs(region.box.cols() - side));
    return misfit > 1 + thickest / 2 || share(region.area, region.box.area()) < nearly_all;
  });
  if (std::ssize(squares) < least_tiles) return std::nullopt;

  Box box = squares.front().box;
  std::int64_t area = 0;
  for (const Region& square : squares) {
    box = box.with(square.box);
    area += square.area;
  }
  // Between the squares there must be both lines and a whole tile of the other tone. With only lines, they
  // are shut rooms. With none, they are pillars.
  const Mask between = ~window.part(box);
  const std::int64_t wide = without_slivers(between, thickest + 1).count();
  const bool has_both =
      wide >= std::int64_t{side} * side && between.count() - wide >= std::int64_t{least_tiles} * side / 2;
  return has_both && share(area, box.area() - between.count()) >= nearly_all ? std::optional(thickest)
                                                                             : std::nullopt;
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

Plan plan_of(Mask walls) {
  const Blocks blocks = coarsest_blocks(walls);
  const int corridor = usual_gap(walls);
  Plan plan{std::move(walls), blocks, corridor};
  if (blocks.is_walled && plan.is_lattice()) {
    plan.outline = outline_of_box(plan.walls, blocks.box, corridor);
    return plan;
  }
  std::tie(plan.corridor, plan.outline) = find_outline(plan.walls);
  if (!plan.outline) return plan;
  // Obstacles on open ground may happen to shut in a cell or two, and are no maze for that.
  if (plan.is_lattice() && !holds_a_maze(plan.outline->inside, blocks.wall + blocks.corridor))
    return {std::move(plan.walls), blocks, corridor};
  // Without its specks and captions, it may be a lattice after all.
  plan.blocks = coarsest_blocks(plan.outline->walls);
  if (!plan.blocks.is_walled || !plan.is_lattice()) plan.blocks = blocks;
  return plan;
}

// The floor of a closed maze also looks like walls with gaps. So there must be a second sign: the floor's
// lines are the thinner ones, or they run along the picture's edge as an outer wall does. That
// last sign even outweighs doors, which the floor of a maze of blocks may seem to have.
std::optional<Plan> likelier_negative(const Plan& plan) {
  constexpr double clearly_wider = 1.5;
  const bool has_doors = plan.doors().size() == 1 || plan.doors().size() == 2;
  if (has_doors && (plan.blocks.is_walled || !plan.is_lattice())) return std::nullopt;
  Mask floor = ~plan.walls;
  const double walls_to_floor = share(usual_gap(floor), usual_gap(plan.walls));
  const bool has_thinner_lines = !has_doors && walls_to_floor > clearly_wider;
  const bool may_be_margin = plan.blocks.is_walled || (!has_doors && walls_to_floor < 1);
  const auto runs_along_edge = [&] { return !may_be_margin && coarsest_blocks(floor).is_walled; };
  if (!has_thinner_lines && !runs_along_edge()) return std::nullopt;
  Plan negative = plan_of(std::move(floor));
  return negative.doors().size() == 2 ? std::optional(std::move(negative)) : std::nullopt;
}

Grid grid_of(const Blocks& blocks, const Mask& floor) {
  Grid grid(blocks.rows(), blocks.cols());
  const int step = blocks.wall == 1 && blocks.corridor == 1 ? 64 : 1;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); col += step) {
      const std::uint64_t wanted = ~std::uint64_t{0} >> (64 - std::min(step, grid.cols() - col));
      open_cells(grid).insert_run(cell_at(grid, {row, col}),
                                  floor.bits_from(blocks.middle_of({row, col})) & wanted);
    }
  }
  return grid;
}

}  // namespace maze::reader::pictures
