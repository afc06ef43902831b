#include <cmath>

#include "read/picture/stages.hpp"

namespace maze::reader::pictures {
namespace {

/// In degrees. Pixels whose hues are closer belong together.
constexpr double same_hue = 40;
/// A picture with more patches is a photograph or is dithered, and they mark nothing.
constexpr std::size_t most_patches = 2000;
/// In pixels: how far a colour runs into its neighbours.
constexpr int blend_width = 2;

/// Brightness plays no part, since JPEG blurs colour more than brightness.
Mask coloured_pixels(const Bitmap& bitmap, Shade wall, Shade floor) {
  constexpr double least_lean = 26;  // From every blend of wall and floor. JPEG's noise leans less.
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
  const auto belongs = [&](Position at) {
    return coloured.at(at) && have_like_hues(first, bitmap.at(at), same_hue);
  };
  ColourSpot patch{Box::around(seed), first};
  const auto take = [&](Position at) {
    Run run{at.row, at.col, at.col + 1};
    while (belongs({run.row, run.left - 1})) --run.left;
    while (belongs({run.row, run.right})) ++run.right;
    coloured.set(run, false);
    patch.runs.push_back(run);
  };
  std::array<double, 3> sums{};
  double weights = 0;
  take(seed);
  for (std::size_t done = 0; done < patch.runs.size(); ++done) {
    const Run run = patch.runs[done];
    patch.box = patch.box.with(run.box());
    patch.area += run.right - run.left;
    for (int col = run.left; col < run.right; ++col) {
      const Shade shade = bitmap.at({run.row, col});
      const double weight = 1 + shade.blue * shade.blue + shade.red * shade.red;
      sums = {sums[0] + weight * shade.brightness, sums[1] + weight * shade.blue,
              sums[2] + weight * shade.red};
      weights += weight;
      for (const int row : {run.row - 1, run.row + 1}) {
        if (belongs({row, col})) take({row, col});
      }
    }
  }
  patch.colour = {static_cast<std::uint8_t>(std::lround(sums[0] / weights)),
                  static_cast<std::int8_t>(std::lround(sums[1] / weights)),
                  static_cast<std::int8_t>(std::lround(sums[2] / weights))};
  return patch;
}

/// Two solid dots stay two, however close they are. Crumbs, and the letters of a word, join their neighbours.
bool belongs_to(const ColourSpot& smaller, const ColourSpot& larger) {
  constexpr double crumb_size = 1.0 / 8;  // Of the larger one's area.
  constexpr double solid = 0.7;           // A disc fills more of its box, and a letter less.
  constexpr double letter_gap = 0.75;     // Of a word's height.
  const auto is_solid = [&](const ColourSpot& spot) { return share(spot.area, spot.box.area()) >= solid; };
  const int gap = larger.box.gap_to(smaller.box);
  const bool crumb = share(smaller.area, larger.area) < crumb_size;
  if (!larger.is_small || (!crumb && is_solid(smaller) && is_solid(larger))) return false;
  return (crumb && gap < blend_width) || (share(gap, larger.box.shorter_side()) <= letter_gap &&
                                          have_like_hues(smaller.colour, larger.colour, same_hue));
}

Spots gathered(Spots patches) {
  constexpr int most_rounds = 8;  // This only bounds the work.
  std::ranges::stable_sort(patches, std::greater(), &ColourSpot::area);
  for (std::size_t before = 0, round = 0; before != patches.size() && round < most_rounds; ++round) {
    before = patches.size();
    Spots spots;
    for (ColourSpot& patch : patches) {
      const auto home =
          std::ranges::find_if(spots, [&](const ColourSpot& spot) { return belongs_to(patch, spot); });
      if (home == spots.end()) {
        spots.push_back(std::move(patch));
      } else {
        home->box = home->box.with(patch.box);
        home->area += patch.area;
        home->runs.insert(home->runs.end(), patch.runs.begin(), patch.runs.end());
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

bool is_surrounded(const ColourSpot& spot, const Mask& mask) {
  constexpr double all_but_grain = 0.95;
  const Box inner = spot.box.grown(spot.box.shorter_side() / 8).within(mask.box());  // Past its blended rim.
  const Box outer = inner.grown(1).within(mask.box());
  return share(mask.part(outer).count() - mask.part(inner).count(), outer.area() - inner.area()) >
         all_but_grain;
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
  const bool may_be_doorway = across + down == 2 && across != down && !is_surrounded(spot, dark);
  // The corners of the next rooms are tried too, on the side of the picture's middle.
  const Position in{middle.row * 2 < dark.rows() ? 1 : -1, middle.col * 2 < dark.cols() ? 1 : -1};
  if (dark_among({{in.row, 3 * in.col}, {3 * in.row, in.col}, {3 * in.row, 3 * in.col}}) > 0) return false;
  return dark.box().contains(Box::around(middle).grown(block)) && across + down > 0 && !may_be_doorway &&
         dark_among({{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) == 0;
}

}  // namespace

Spots find_spots(const Bitmap& bitmap, const Tones& tones, const Mask& dark) {
  constexpr int marks_across = 3;  // A mark is at most a third of the picture across.
  constexpr double branching =
      0.25;  // Walls fill less of their box than a word does, and span several corridors.
  constexpr int largest_grain = 4;  // In pixels. It is also dull, and under a quarter of a corridor.
  if (!bitmap.planes().colour) return {};
  Mask coloured = coloured_pixels(bitmap, tones.dark, tones.light);
  if (coloured.count() == 0) return {};
  const int corridor = usual_gap(dark);
  const auto judge_size = [&](ColourSpot& spot) {
    const bool is_maze =
        spot.box.shorter_side() > marks_across * corridor && share(spot.area, spot.box.area()) < branching;
    spot.is_small = !is_maze &&
                    spot.box.longer_side() <= std::max(1, bitmap.box().longer_side() / marks_across) &&
                    spot.area <= std::max<std::int64_t>(1, bitmap.box().area() / marks_across / marks_across);
  };
  Spots patches;
  for_each_pixel(coloured, [&](Position pixel) {
    if (patches.size() <= most_patches) judge_size(patches.emplace_back(take_patch(coloured, pixel, bitmap)));
  });
  if (patches.size() > most_patches) return {};

  Spots spots = gathered(std::move(patches));
  std::ranges::for_each(spots, judge_size);
  std::erase_if(spots, [&](const ColourSpot& spot) {
    return spot.box.longer_side() <= std::min(largest_grain, corridor / 4) && !is_strong(spot.colour);
  });
  std::ranges::sort(spots, {}, [](const ColourSpot& spot) { return spot.box.middle(); });
  return spots;
}

// A pixel at the spot's rim is a blend of floor, spot and wall. Solving for the shares tells a dark fringe,
// which must go, from a wall that the colour has run into, which must stay.
void wipe_spot(const ColourSpot& spot, const Bitmap& bitmap, Shade wall, Shade floor, Mask& walls) {
  const Vector to_wall = from_to(floor, wall);
  const Vector to_spot = from_to(floor, spot.colour);
  const double wall_wall = dot(to_wall, to_wall);
  const double wall_spot = dot(to_wall, to_spot);
  const double determinant = std::max(1.0, wall_wall * dot(to_spot, to_spot) - wall_spot * wall_spot);
  constexpr double least_of_spot = 0.1;  // Less is grain.
  const auto is_spot = [&](Position at) {
    const Vector pixel = from_to(floor, bitmap.at(at));
    const double of_spot =
        std::min(1.0, (dot(pixel, to_spot) * wall_wall - dot(pixel, to_wall) * wall_spot) / determinant);
    const bool mostly_wall = 2 * (dot(pixel, to_wall) - of_spot * wall_spot) > wall_wall;
    return of_spot > least_of_spot && !mostly_wall;
  };
  for (const Run run : spot.runs) {
    const Box near = run.box().grown(blend_width).within(walls.box());
    for (int row = near.top; row < near.bottom; ++row) {
      for (int col = near.left; (col = walls.find({row, col}, near.right, true)) < near.right; ++col) {
        if (is_spot({row, col})) walls.set(Position{row, col}, false);
      }
    }
  }
}

void wipe_ring(Box dot, Mask& walls) {
  constexpr int least_ringed_dot = 5;  // A smaller one is a cell, and a ring round that is a wall.
  if (dot.shorter_side() < least_ringed_dot) return;
  const Box near = dot.grown(blend_width + 1 + dot.shorter_side() / 3);
  const Mask pieces = walls.part(near);
  for (const Region& piece : find_regions(pieces, Touch::Corners, dot.shorter_side())) {
    if (pieces.box().grown(-1).contains(piece.box) &&
        piece.box.contains(dot.seen_from(near).grown(-blend_width)))
      take_region(walls, {piece.seed.row + near.top, piece.seed.col + near.left}, Touch::Corners);
  }
}

bool spots_lie_on_dark(const Spots& spots, const Mask& dark) {
  constexpr double mostly_dark = 2.0 / 3;  // Thin walls leave this much floor.
  constexpr double same_width = 0.25;      // Blocks of one size differ by less, even when resampled.
  constexpr double least_floor = 0.36;     // Blocks leave half, less a margin.
  if (spots.size() != 2 || !std::ranges::all_of(spots, &ColourSpot::is_small)) return false;
  const double dark_share = share(dark.count(), dark.box().area());
  const int light_width = usual_gap(dark);
  const auto fits_only_dark = [&](const ColourSpot& spot) {
    return is_surrounded(spot, dark) || spot.box.shorter_side() > 2 * light_width;
  };
  if (dark_share >= mostly_dark && std::ranges::all_of(spots, fits_only_dark)) return true;
  const auto is_wider = [&](const ColourSpot& spot) { return spot.box.shorter_side() > light_width; };
  if (dark_share >= mostly_dark && std::ranges::all_of(spots, is_wider)) {
    const Plan negative = plan_of(~dark);
    if (negative.outline && negative.doors().empty()) return true;  // Corridors would leave gaps in it.
  }
  const int dark_width = usual_gap(~dark);
  const auto is_within_dark = [&](const ColourSpot& spot) { return is_surrounded(spot, dark); };
  if (dark_width > light_width * (1 + same_width) && std::ranges::all_of(spots, is_within_dark)) return true;
  // Obstacles on open ground may happen to stand as a room's ways out do, but they cover less of it.
  return dark_share > least_floor && share(std::abs(dark_width - light_width), dark_width) <= same_width &&
         std::ranges::all_of(spots,
                             [&](const ColourSpot& spot) { return is_in_dark_room(spot, dark, dark_width); });
}

}  // namespace maze::reader::pictures
