#include "write/route_pixels.hpp"

#include "read/picture/picture_map.hpp"

namespace maze {

void write_route_pixels(const Reading& reading, const Path& path, Sink& sink) {
  const auto* map = reader::pictures::PictureMap::of(reading);
  if (map == nullptr) return;
  std::string_view before = R"(,"route_px":[)";
  const auto write = [&](Position cell) {
    const Position pixel = map->blocks.middle_of(cell);
    sink.print("{}[{},{}]", std::exchange(before, ","), pixel.row, pixel.col);
  };
  std::optional<Direction> heading;
  path.for_each_step([&](Position from, Direction move, Position to) {
    const bool leaps = reader::pictures::squared_distance(from, to) > 2;
    if (leaps || move != heading) write(from);
    heading = leaps ? std::nullopt : std::optional(move);
  });
  write(path.last_cell());
  sink.write("]");
}

}  // namespace maze
