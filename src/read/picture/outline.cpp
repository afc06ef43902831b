// The walls fall into connected pieces. The maze's body is the longest piece and those that fit with it,
// which leaves out specks, captions and frames. The outside is then all that a probe, four corridors wide,
// can sweep from beyond the picture without crossing the body. It cannot enter a door, but it follows any
// shape, tilted, round or hollow. And wherever it touches a wall, no path can pass along the outside of that
// wall.
#include <cstdlib>
#include <numbers>

#include "read/picture/stages.hpp"

namespace maze::reader::pictures {
namespace {

/// A piece under this share of the maze's size may be a letter, and says nothing of the maze's shape.
constexpr double letter_size = 1.0 / 8;

/// An area of more corridor widths, squared, is no dent and no lone room.
constexpr std::int64_t few_rooms = 8;

/// Two runs for each row of a plain ring, and many more for a maze. Solid shapes count as little as rings.
std::int64_t length_of(const Region& piece) { return piece.runs + piece.box.cols(); }

/// The walls, in those pieces for which `wanted(piece)` holds.
template <class Wanted>
Mask only(const Regions& pieces, const Mask& walls, Wanted wanted) {
  Mask rest = walls;
  for (const Region& piece : pieces) {
    if (wanted(piece)) take_region(rest, piece.seed, Touch::Corners);
  }
  return walls - rest;
}

bool is_ring(const Region& piece, const Mask& walls) {
  Mask shut_in = ~only({piece}, walls, [](const Region&) { return true; }).part(piece.box.grown(1));
  take_region(shut_in, {0, 0}, Touch::Sides);
  return share(shut_in.count(), piece.box.area()) > letter_size;
}

/// A frame, such as a page's border or the table under it, is a ring that holds wall of half its own length
/// or more without touching it.
Regions without_frames(Regions pieces, const Mask& walls) {
  constexpr std::size_t most_frames = 4;  // More rings than these are a maze's own.
  Regions large = pieces;
  std::erase_if(large, [&](const Region& piece) {
    return share(piece.box.longer_side(), walls.box().longer_side()) < letter_size;
  });
  Regions holders;
  std::ranges::copy_if(large, std::back_inserter(holders), [&](const Region& piece) {
    std::int64_t held = 0;
    for (const Region& other : large) held += piece.box.grown(-1).contains(other.box) ? length_of(other) : 0;
    return held * 2 >= length_of(piece);
  });
  if (holders.size() > most_frames) return pieces;
  std::erase_if(pieces, [&](const Region& piece) {
    return std::ranges::count(holders, piece.seed, &Region::seed) > 0 && is_ring(piece, walls);
  });
  return pieces;
}

/// Whether a piece is more of the maze that fills `box`. Doors part its walls into a few long pieces, a
/// corridor apart.
bool continues(const Region& piece, Box box, int corridor) {
  constexpr double widest_gap = 1.5;  // In corridors.
  constexpr int longest_letter = 3;   // In corridors.
  const int gap = piece.box.gap_to(box);
  const bool surrounds = piece.box.contains(box.grown(2 * corridor));
  if (surrounds || share(gap, corridor) > widest_gap) return false;

  // Two doors can set a whole side apart. Unlike a rule under a title, it ends where the other walls do.
  const auto meet = [&](int a, int b) { return std::abs(a - b) <= corridor; };
  const bool is_side = piece.box.rows() > piece.box.cols()
                           ? meet(piece.box.top, box.top) && meet(piece.box.bottom, box.bottom)
                           : meet(piece.box.left, box.left) && meet(piece.box.right, box.right);
  const int side = piece.box.longer_side();
  if (is_side && side > corridor) return true;
  const bool is_rule = gap > 0 && (piece.box.shorter_side() * 2 < corridor || piece.area == piece.box.area());
  return !is_rule && (side * 2 >= box.longer_side() || (side > longest_letter * corridor && gap < -corridor));
}

Box box_of_body(const Regions& pieces, const Region& longest, int corridor) {
  constexpr int most_rounds = 32;  // This only bounds the work.
  Box box = longest.box;
  Box before;
  for (int round = 0; round < most_rounds && box != before; ++round) {
    before = box;
    for (const Region& piece : pieces) {
      if (continues(piece, box, corridor)) box = box.with(piece.box);
    }
  }
  return box;
}

/// The probe is an octagon, which is a point smeared in four directions.
Mask out_of_probes_reach(const Mask& body, Box box, int corridor) {
  constexpr double octagon_side = 1.7;  // In corridors, which makes it four across.
  const int straight = std::max(3, static_cast<int>(corridor * octagon_side));
  const int slant = std::max(1, static_cast<int>(corridor * octagon_side / std::numbers::sqrt2));
  const auto smear_by_probe = [&](Mask& mask, int sign) {
    for (const Position step : {Position{0, sign}, {sign, 0}}) mask.smear(step, straight);
    for (const Position step : {Position{sign, sign}, {sign, -sign}}) mask.smear(step, slant);
  };
  const Box room{box.top - 1, box.left - slant - 1, box.bottom + straight + 2 * slant + 1,
                 box.right + straight + slant + 1};
  Mask blocked = body.part(room);
  smear_by_probe(blocked, 1);
  Mask free = ~std::move(blocked);
  Mask swept(room.rows(), room.cols());
  take_region(free, {0, 0}, Touch::Sides, [&](Run run) { swept.set(run); });
  smear_by_probe(swept, -1);
  return (~std::move(swept)).part(box.seen_from(room)).part(body.box().seen_from(box));
}

/// The area of floor that a pixel leads to, counted until it is `enough`.
std::int64_t area_behind(Mask& floor, Position pixel, std::int64_t enough) {
  std::vector<Run> taken;
  const Region region = take_region(
      floor, pixel, Touch::Sides, [&](Run run) { taken.push_back(run); }, enough);
  for (const Run run : taken) floor.set(run);
  return region.area;
}

Door take_gap(Mask& gaps, Position seed) {
  std::vector<Position> pixels;
  const Region gap = take_region(gaps, seed, Touch::Corners, [&](Run run) {
    for (int col = run.left; col < run.right; ++col) pixels.push_back({run.row, col});
  });
  return {gap.box, std::ranges::min(pixels, {}, [&](Position pixel) {
            return std::pair(squared_distance(pixel, gap.box.middle()), pixel);
          })};
}

// A dent in the outer wall is a gap too, but it is shallower than it is wide. A sharp dent looks like a door
// to one shut room, so such gaps count only where there are not two that lead far in.
std::vector<Door> find_doors(Mask floor, const Mask& rim, int corridor) {
  constexpr double least_depth = 2.0 / 3;  // Of the gap's width.
  constexpr int widest_crack = 8;          // In pixels. It is also under a quarter of a corridor.
  if (const int side = std::min(corridor / 4, widest_crack); side > 1) floor = without_slivers(floor, side);
  std::vector<Door> deep;
  std::vector<Door> far;
  Mask gaps = floor & rim;
  for_each_pixel(gaps, [&](Position pixel) {
    const Door door = take_gap(gaps, pixel);
    const std::int64_t square = squared_distance({door.box.rows(), door.box.cols()}, {});
    const std::int64_t far_in = std::max(square, few_rooms * corridor * corridor);
    const std::int64_t area = area_behind(floor, door.middle, far_in);
    if (share(area, square) >= least_depth) deep.push_back(door);
    if (area >= far_in) far.push_back(door);
  });
  std::vector<Door>& doors = far.size() >= 2 ? far : deep;
  std::ranges::sort(doors, {}, &Door::middle);
  return std::move(doors);
}

/// The probe touches only the tips of a wall that zigzags, as round hexagons, or that has ticks on it. Such a
/// wall is near the rim nearly everywhere, and has at most two ways in.
bool is_jagged_wall(const Mask& body, const Mask& inside, const Mask& rim, int corridor) {
  constexpr double deepest_dent = 0.4;  // In corridors. Half would reach across a door.
  constexpr double least_near = 7.0 / 8;
  const int dent = static_cast<int>(corridor * deepest_dent);
  if (dent <= 1 || !holds_a_maze(inside, corridor)) return false;
  return share((rim & grown(body, dent)).count(), rim.count()) >= least_near &&
         find_doors(inside - body, rim, corridor).size() <= 2;
}

/// The walls inside, but for loose pieces on the rim, such as an arrow or a speck in a door. As such a piece
/// touches no other, it shuts no way, but it would split the door in two.
Mask walls_within(const Mask& walls, const Mask& body, const Mask& inside, const Mask& rim) {
  Mask kept = walls;
  for_each_pixel((walls - body) & rim, [&](Position pixel) {
    if (kept.at(pixel)) take_region(kept, pixel, Touch::Corners);
  });
  return std::move(kept) & inside;
}

std::pair<int, std::optional<Outline>> outline_round(const Regions& pieces, const Mask& walls) {
  constexpr double least_floor = 0.1;     // With less inside it, the body is a solid obstacle.
  constexpr double least_wall = 3.0 / 4;  // Of the rim. Two doors of a small maze take up to a quarter.
  if (pieces.empty()) return {usual_gap(walls), std::nullopt};
  const Region& longest = *std::ranges::max_element(pieces, {}, length_of);
  const auto is_sizeable = [&](const Region& piece) {
    return share(piece.box.longer_side(), longest.box.longer_side()) >= letter_size;
  };
  Mask body = only(pieces, walls, is_sizeable);
  const int corridor = usual_gap(body.part(longest.box));

  // Most of the body has been traced already, so only the pieces that differ are traced now.
  const Box box = box_of_body(pieces, longest, corridor);
  Mask untraced = walls;
  for (const Region& piece : pieces) {
    const bool belongs =
        &piece == &longest || (piece.box.longer_side() >= corridor && box.contains(piece.box));
    if (belongs != is_sizeable(piece))
      take_region(untraced, piece.seed, Touch::Corners, [&](Run run) { body.set(run, belongs); });
  }

  Mask inside = out_of_probes_reach(body, box, corridor);
  const Mask rim = inside.rim();
  if (share((inside - walls).count(), inside.count()) < least_floor ||
      (share((rim & body).count(), rim.count()) < least_wall && !is_jagged_wall(body, inside, rim, corridor)))
    return {corridor, std::nullopt};
  Mask kept = walls_within(walls, body, inside, rim);
  std::vector<Door> doors = find_doors(inside - kept, rim, corridor);
  // Many gaps at the picture's very edge are corridors that it cuts off, and it bounds them as a wall would.
  if (box == walls.box() && doors.size() > 2) return {corridor, std::nullopt};
  return {corridor, Outline{std::move(inside), std::move(kept), std::move(doors)}};
}

}  // namespace

std::pair<int, std::optional<Outline>> find_outline(const Mask& walls) {
  constexpr int least_piece = 3;  // In pixels. A smaller one is a speck.
  const Regions pieces = find_regions(walls, Touch::Corners, least_piece);
  if (const Regions unframed = without_frames(pieces, walls); unframed.size() < pieces.size()) {
    // A frame is the outer wall after all, unless it holds a maze with a wall and doors of its own.
    auto found = outline_round(unframed, walls);
    const auto& [corridor, outline] = found;
    if (outline && (outline->doors.size() == 1 || outline->doors.size() == 2) &&
        outline->inside.count() > few_rooms * corridor * corridor)
      return found;
  }
  return outline_round(pieces, walls);
}

Outline outline_of_box(const Mask& walls, Box box, int corridor) {
  Mask inside(walls.rows(), walls.cols());
  inside.set(box);
  std::vector<Door> doors = find_doors(inside - walls, inside.rim(), corridor);
  return {std::move(inside), walls, std::move(doors)};
}

}  // namespace maze::reader::pictures
