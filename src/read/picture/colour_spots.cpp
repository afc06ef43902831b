#include "read/picture/colour_spots.hpp"

#include <cmath>
#include <deque>

#include "read/picture/pixels/colours.hpp"
#include "read/picture/pixels/regions.hpp"

namespace maze::reader::pictures {
namespace {

/// In degrees. Pixels whose hues are closer belong together.
constexpr double same_hue = 40;
/// A picture with more patches is a photograph or is dithered, and they mark nothing.
constexpr std::size_t most_patches = 2000;

/// Brightness plays no part, since JPEG blurs colour more than brightness.
Mask coloured_pixels(const Bitmap& bitmap, Shade wall, Shade floor, double least_lean) {
  const double blue = wall.blue - floor.blue;
  const double red = wall.red - floor.red;
  // Thin coloured lines are paler on the whole than at their strongest, so blends run on past the tone that
  // has more colour.
  const double overrun = std::hypot(blue, red) > least_lean ? 1 : 0;
  const bool wall_has_more = std::hypot(wall.blue, wall.red) > std::hypot(floor.blue, floor.red);
  const double least_share = wall_has_more ? 0 : -overrun;
  const double most_share = wall_has_more ? 1 + overrun : 1;
  const auto slot = [](int to_blue, int to_red) {
    return static_cast<std::size_t>(to_blue + 128) / 4 * 64 + static_cast<std::size_t>(to_red + 128) / 4;
  };
  std::vector<std::uint8_t> is_coloured(std::size_t{64} * 64);
  for (int to_blue = -126; to_blue < 128; to_blue += 4) {
    for (int to_red = -126; to_red < 128; to_red += 4) {
      const double x = to_blue - floor.blue;
      const double y = to_red - floor.red;
      const double share =
          std::clamp((x * blue + y * red) / std::max(1.0, blue * blue + red * red), least_share, most_share);
      is_coloured[slot(to_blue, to_red)] = std::hypot(x - share * blue, y - share * red) > least_lean ? 1 : 0;
    }
  }
  return Mask::where(bitmap.rows(), bitmap.cols(), [&](int row) {
    return [&slot, table = is_coloured.data(), blues = bitmap.blue(row),
            reds = bitmap.red(row)](std::size_t col) { return table[slot(blues[col], reds[col])] != 0; };
  });
}

/// Clears the pixels of one hue around `seed`. The strongest count most for the colour, as the rim is
/// blended.
ColourSpot take_patch(Mask& coloured, Position seed, const Bitmap& bitmap) {
  const Shade first = bitmap.at(seed);
  ColourSpot patch{Box::around(seed), first};
  std::array<double, 3> sums{};
  double weights = 0;
  coloured.set(seed, false);
  for (std::deque frontier{seed}; !frontier.empty(); frontier.pop_front()) {
    const Position at = frontier.front();
    const Shade shade = bitmap.at(at);
    const double weight = 1 + shade.blue * shade.blue + shade.red * shade.red;
    sums = {sums[0] + weight * shade.brightness, sums[1] + weight * shade.blue, sums[2] + weight * shade.red};
    weights += weight;
    patch.box = patch.box.with(Box::around(at));
    ++patch.area;
    for (const Direction side : {Direction::E, Direction::S, Direction::W, Direction::N}) {
      if (!coloured.at(at + side) || !have_like_hues(first, bitmap.at(at + side), same_hue)) continue;
      coloured.set(at + side, false);
      frontier.push_back(at + side);
    }
  }
  patch.colour = {static_cast<std::uint8_t>(std::lround(sums[0] / weights)),
                  static_cast<std::int8_t>(std::lround(sums[1] / weights)),
                  static_cast<std::int8_t>(std::lround(sums[2] / weights))};
  return patch;
}

/// Two solid dots stay two, however close they are. Letters and crumbs join their neighbours.
bool belongs_to(const ColourSpot& smaller, const ColourSpot& larger) {
  const auto is_solid = [](const ColourSpot& spot) { return spot.area * 10 >= spot.box.area() * 7; };
  const int gap = larger.box.gap_to(smaller.box);
  const bool crumb = smaller.area * 8 < larger.area;
  if (crumb && gap < 2 && larger.is_small) return true;
  if (!crumb && is_solid(smaller) && is_solid(larger)) return false;
  return larger.is_small && gap * 4 <= larger.box.shorter_side() * 3 &&
         gap <= 2 * smaller.box.longer_side() + 2 && have_like_hues(smaller.colour, larger.colour, same_hue);
}

std::vector<ColourSpot> gathered(std::vector<ColourSpot> patches) {
  std::ranges::stable_sort(patches, std::greater(), &ColourSpot::area);
  for (std::size_t before = 0, rounds = 0; before != patches.size() && rounds < 8; ++rounds) {
    before = patches.size();
    std::vector<ColourSpot> spots;
    for (const ColourSpot& patch : patches) {
      const auto home =
          std::ranges::find_if(spots, [&](const ColourSpot& spot) { return belongs_to(patch, spot); });
      if (home == spots.end()) {
        spots.push_back(patch);
      } else {
        home->box = home->box.with(patch.box);
        home->area += patch.area;
      }
    }
    patches = std::move(spots);
  }
  return patches;
}

using Vector = std::array<double, 3>;

Vector from_to(Shade from, Shade to) {
  return {1.0 * to.brightness - from.brightness, 1.0 * to.blue - from.blue, 1.0 * to.red - from.red};
}

double dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/// Takes away a piece of wall that encloses a dot and is little larger.
void wipe_ring(Box dot, Mask& walls) {
  constexpr int least_ringed_dot = 5;
  if (dot.shorter_side() < least_ringed_dot) return;
  const Box near = dot.grown(3 + dot.shorter_side() / 3);
  Mask pieces = walls.part(near);
  for (const Region& piece : find_regions(pieces, Touch::Corners, dot.shorter_side())) {
    if (!pieces.box().grown(-1).contains(piece.box) || !piece.box.contains(dot.seen_from(near).grown(-2)))
      continue;
    take_region(walls, {piece.seed.row + near.top, piece.seed.col + near.left}, Touch::Corners);
  }
}

bool is_surrounded(const ColourSpot& spot, const Mask& mask) {
  const Box inner = spot.box.grown(spot.box.shorter_side() / 8).within(mask.box());
  const Box outer = inner.grown(1).within(mask.box());
  const auto set = static_cast<std::int64_t>(mask.part(outer).count() - mask.part(inner).count());
  return set * 20 > (outer.area() - inner.area()) * 19;
}

/// Where walls and corridors are blocks of one size, a room has a wall at each corner and a way out at a
/// side.
bool is_in_dark_room(const ColourSpot& spot, const Mask& dark, int block) {
  const Position middle = spot.box.middle();
  const auto dark_among = [&](std::initializer_list<Position> steps) {
    return std::ranges::count_if(steps, [&](Position step) {
      return dark.at({middle.row + step.row * block, middle.col + step.col * block});
    });
  };
  const auto across = dark_among({{0, -1}, {0, 1}});
  const auto down = dark_among({{-1, 0}, {1, 0}});
  const bool may_be_doorway = across + down == 2 && across != down;
  // The corners of the next rooms are tried too, on the side of the picture's middle.
  const Position in{middle.row * 2 < dark.rows() ? 1 : -1, middle.col * 2 < dark.cols() ? 1 : -1};
  if (dark_among({{in.row, 3 * in.col}, {3 * in.row, in.col}, {3 * in.row, 3 * in.col}}) > 0) return false;
  return dark.box().contains(Box::around(middle).grown(block)) && across + down > 0 && !may_be_doorway &&
         dark_among({{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) == 0;
}

}  // namespace

std::vector<ColourSpot> find_spots(const Bitmap& bitmap, Shade wall, Shade floor, Strength least) {
  if (!bitmap.is_coloured()) return {};
  Mask coloured = coloured_pixels(bitmap, wall, floor, least == Strength::Plain ? 26 : 14);
  const auto judge_size = [&](ColourSpot& spot) {
    spot.is_small = spot.box.longer_side() <= std::max(1, coloured.box().longer_side() / 3) &&
                    spot.area <= std::max<std::int64_t>(1, coloured.box().area() / 9);
  };
  std::vector<ColourSpot> patches;
  for_each_pixel(coloured, [&](Position pixel) {
    if (patches.size() <= most_patches) judge_size(patches.emplace_back(take_patch(coloured, pixel, bitmap)));
  });
  if (patches.size() > most_patches)
    return {{coloured.box(), std::ranges::max(patches, {}, &ColourSpot::area).colour}};

  std::vector<ColourSpot> spots = gathered(std::move(patches));
  std::int64_t largest = 0;
  for (ColourSpot& spot : spots) {
    judge_size(spot);
    if (spot.is_small) largest = std::max(largest, spot.area);
  }
  // Beside a real mark, what is tiny and far smaller is noise.
  std::erase_if(spots, [&](const ColourSpot& spot) { return spot.area < 100 && spot.area * 40 < largest; });
  std::ranges::sort(spots, {}, [](const ColourSpot& spot) { return spot.box.middle(); });
  return spots;
}

void drop_grain(std::vector<ColourSpot>& spots, int corridor) {
  constexpr int largest_grain = 4;
  std::erase_if(spots, [&](const ColourSpot& spot) {
    return spot.box.longer_side() <= std::min(largest_grain, corridor / 4) && !is_strong(spot.colour);
  });
}

// A pixel at the spot's rim is a blend of floor, spot and wall. Solving for the shares tells a dark fringe,
// which must go, from a wall that the colour has run into, which must stay.
void wipe_spot(const ColourSpot& spot, const Bitmap& bitmap, Shade wall, Shade floor, Mask& walls) {
  const Vector to_wall = from_to(floor, wall);
  const Vector to_spot = from_to(floor, spot.colour);
  const double wall_wall = dot(to_wall, to_wall);
  const double wall_spot = dot(to_wall, to_spot);
  const double determinant = std::max(1.0, wall_wall * dot(to_spot, to_spot) - wall_spot * wall_spot);
  const Box near = spot.box.grown(2).within(walls.box());
  for (int row = near.top; row < near.bottom; ++row) {
    for (int col = near.left; (col = walls.find({row, col}, near.right, true)) < near.right; ++col) {
      const Vector pixel = from_to(floor, bitmap.at({row, col}));
      const double of_spot =
          std::min(1.0, (dot(pixel, to_spot) * wall_wall - dot(pixel, to_wall) * wall_spot) / determinant);
      const bool mostly_wall = 2 * (dot(pixel, to_wall) - of_spot * wall_spot) > wall_wall;
      if (of_spot > 0.1 && !mostly_wall) walls.set(Position{row, col}, false);
    }
  }
  wipe_ring(spot.box, walls);
}

bool spots_lie_on_dark(std::span<const ColourSpot> spots, const Mask& dark) {
  if (spots.size() != 2 || !std::ranges::all_of(spots, &ColourSpot::is_small)) return false;
  const double dark_share = static_cast<double>(dark.count()) / static_cast<double>(dark.box().area());
  const int light_width = usual_gap(dark);
  const auto fits_only_dark = [&](const ColourSpot& spot) {
    return is_surrounded(spot, dark) || spot.box.shorter_side() > 2 * light_width;
  };
  if (dark_share >= 2.0 / 3 && std::ranges::all_of(spots, fits_only_dark)) return true;
  // Obstacles on open ground may happen to stand as a room's ways out do, but they cover less of it.
  const int dark_width = usual_gap(~dark);
  return dark_share > 0.36 && std::abs(dark_width - light_width) * 4 <= dark_width &&
         std::ranges::all_of(spots,
                             [&](const ColourSpot& spot) { return is_in_dark_room(spot, dark, dark_width); });
}

}  // namespace maze::reader::pictures
