#include "read/picture/openings.hpp"

#include "read/picture/pixels/regions.hpp"

namespace maze::reader::pictures {
namespace {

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

}  // namespace

// A dent in the outer wall is a gap too, but it is shallower than it is wide. A sharp dent looks like a door
// to one shut room, so such gaps count only where there are not two that lead far in.
std::vector<Door> find_doors(Mask floor, const Mask& rim, int corridor) {
  constexpr int far_in_rooms = 8;
  // Cracks, and the slivers along a ragged wall, are no doors.
  if (const int side = std::min(corridor / 4, 8); side > 1) floor = without_slivers(floor, side);
  std::vector<Door> deep;
  std::vector<Door> far;
  Mask gaps = floor & rim;
  for_each_pixel(gaps, [&](Position pixel) {
    const Door door = take_gap(gaps, pixel);
    const std::int64_t square = squared_distance({door.box.rows(), door.box.cols()}, {});
    const std::int64_t far_in = std::max(square, std::int64_t{far_in_rooms} * corridor * corridor);
    const std::int64_t area = area_behind(floor, door.middle, far_in);
    if (area * 3 >= square * 2) deep.push_back(door);
    if (area >= far_in) far.push_back(door);
  });
  std::vector<Door>& doors = far.size() >= 2 ? far : deep;
  std::ranges::sort(doors, {}, &Door::middle);
  return std::move(doors);
}

}  // namespace maze::reader::pictures
