// The maze's body is its longest piece of wall and the pieces that fit with it, which leaves out specks and
// captions. The outside is then all that a probe, four corridors wide, can sweep from beyond the picture
// without crossing the body. It cannot enter a door, but it follows any shape, tilted, round or hollow. And
// wherever it touches a wall, no path can pass along the outside of that wall.
#include "read/picture/outline.hpp"

#include "read/picture/wall_pieces.hpp"

namespace maze::reader::pictures {
namespace {

/// Doors part a maze's walls into a few long pieces, at most a corridor apart. Shorter ones lie among them.
class BodyPieces {
 public:
  BodyPieces(const Pieces& pieces, const Region& longest, int corridor)
      : longest_(longest), corridor_(corridor), box_(longest.box) {
    constexpr int most_rounds = 32;
    Box before;
    for (int round = 0; round < most_rounds && box_ != before; ++round) {
      before = box_;
      for (const Region& piece : pieces) {
        if (is_long_and_near(piece)) box_ = box_.with(piece.box);
      }
    }
  }

  bool has(const Region& piece) const {
    const int side = piece.box.longer_side();
    // If the maze is tilted, the piece at a corner sticks out a little.
    return piece.seed == longest_.seed || (side >= corridor_ && box_.grown(side / 6).contains(piece.box));
  }

 private:
  bool is_long_and_near(const Region& piece) const {
    const int side = piece.box.longer_side();
    const bool is_long = side * 2 >= longest_.box.longer_side() ||
                         (side > 3 * corridor_ && piece.box.gap_to(box_) < -corridor_);
    const bool is_border = piece.box.contains(box_.grown(2 * corridor_));
    // A rule under a title is long too, but no wall branches from it.
    const bool is_rule = piece.box.shorter_side() * 2 < corridor_ &&
                         std::abs(piece.box.gap_to(box_) - corridor_) * 8 > corridor_;
    return is_long && !is_border && !is_rule && piece.box.gap_to(box_) * 2 <= corridor_ * 3;
  }

  const Region& longest_;
  int corridor_;
  Box box_;
};

/// The probe is an octagon, which is a point smeared in four directions.
Mask out_of_probes_reach(const Mask& body, Box box, int corridor) {
  const int unit = std::min(corridor, box.shorter_side() / 3 + 1);
  const int straight = std::max(3, unit * 17 / 10);
  const int slant = std::max(1, unit * 12 / 10);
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

/// The probe touches only the tips of a wall that zigzags, as round hexagons, or that has ticks on it. Such a
/// wall still shuts in much floor, and has at most two ways to it.
bool has_jagged_wall(const Mask& body, const Mask& inside, const Mask& rim, int corridor) {
  constexpr int least_corridor = 5;  // Narrower ones are cells, and then a gap in the rim is no dent.
  constexpr std::size_t least_rooms = 25;
  const auto width = static_cast<std::size_t>(corridor);
  if (corridor < least_corridor || inside.count() < least_rooms * width * width) return false;
  const int deepest_dent = corridor * 2 / 5;
  Mask near_body = body;
  for (const Position step : {Position{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) near_body.smear(step, deepest_dent);
  if ((rim & near_body).count() * 8 < rim.count() * 7) return false;

  Mask floor = inside - body;
  const std::vector<Door> doors = find_doors(floor, rim, corridor);
  const auto is_narrow = [&](const Door& door) { return door.box.longer_side() <= 4 * corridor; };
  if (doors.size() > 2 || !std::ranges::all_of(doors, is_narrow)) return false;
  std::int64_t within = 0;
  for (const Door& door : doors) {
    if (floor.at(door.middle)) within += take_region(floor, door.middle, Touch::Sides).area;
  }
  for_each_pixel(floor & rim, [&](Position dent) {
    if (floor.at(dent)) take_region(floor, dent, Touch::Sides);
  });
  return (static_cast<std::size_t>(within) + floor.count()) * 3 >= inside.count();
}

Body body_of(const Pieces& pieces, const Mask& walls) {
  if (pieces.empty()) return {usual_gap(walls)};
  const Region& longest = *std::ranges::max_element(pieces, {}, length_of);
  const auto is_sizeable = [&](const Region& piece) {
    return piece.box.longer_side() * 8 >= longest.box.longer_side();
  };
  Mask body = only(pieces, walls, is_sizeable);
  const int corridor = usual_gap(body.part(longest.box));

  const BodyPieces chosen(pieces, longest, corridor);
  Box box = longest.box;
  for (const Region& piece : pieces) {
    if (chosen.has(piece)) box = box.with(piece.box);
  }
  // Most of the body has been traced already, so only the pieces that differ are traced now.
  Mask untraced = walls;
  for (const Region& piece : pieces) {
    const bool wanted = chosen.has(piece);
    if (wanted == is_sizeable(piece)) continue;
    take_region(untraced, piece.seed, Touch::Corners, [&](Run run) { body.set(run, wanted); });
  }

  Mask inside = out_of_probes_reach(body, box, corridor);
  const Mask rim = inside.rim();
  const bool has_floor = (inside - walls).count() * 10 >= inside.count();
  const bool has_smooth_wall = (rim & body).count() * 4 >= rim.count() * 3;
  if (!has_floor || (!has_smooth_wall && !has_jagged_wall(body, inside, rim, corridor))) return {corridor};

  Mask kept = walls;
  for_each_pixel((walls - body) & rim, [&](Position pixel) {
    if (kept.at(pixel)) take_region(kept, pixel, Touch::Corners);
  });
  kept &= inside;
  std::vector<Door> doors = find_doors(inside - kept, rim, corridor);
  // Many gaps at the picture's very edge are corridors that it cuts off, and it bounds them as a wall would.
  if (box == walls.box() && doors.size() > 2) return {corridor};
  return {corridor, Outline{std::move(inside), std::move(kept), std::move(doors)}};
}

}  // namespace

Body find_body(const Mask& walls) {
  constexpr int least_piece = 3;
  const Pieces pieces = find_regions(walls, Touch::Corners, least_piece);
  if (const Pieces unframed = without_frames(pieces, walls); unframed.size() < pieces.size()) {
    // A frame is the outer wall after all, unless it holds a maze with a wall and doors of its own.
    Body body = body_of(unframed, walls);
    if (body.outline && (body.outline->doors.size() == 1 || body.outline->doors.size() == 2) &&
        body.outline->inside.count() > std::size_t{9} * static_cast<std::size_t>(body.corridor) *
                                           static_cast<std::size_t>(body.corridor))
      return body;
  }
  return body_of(pieces, walls);
}

Outline outline_of_box(const Mask& walls, Box box, int corridor) {
  Mask inside(walls.rows(), walls.cols());
  for (int row = box.top; row < box.bottom; ++row) inside.set(Run{row, box.left, box.right});
  std::vector<Door> doors = find_doors(inside - walls, inside.rim(), corridor);
  return {std::move(inside), walls, std::move(doors)};
}

}  // namespace maze::reader::pictures
