#include "write/image/raster.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace maze {

Colour blend(Colour under, Colour over, double cover) {
  const auto mix = [&](double from, double to) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, cover)));
  };
  return {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue)};
}

double distance_to_segment(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point offset{point.x - from.x, point.y - from.y};
  const double length_squared = along.x * along.x + along.y * along.y;
  const double share = length_squared == 0
                           ? 0
                           : std::clamp((offset.x * along.x + offset.y * along.y) / length_squared, 0.0, 1.0);
  return std::hypot(offset.x - share * along.x, offset.y - share * along.y);
}

double StrokePainter::Segment::top() const { return std::min(from.y, to.y) - reach; }
double StrokePainter::Segment::bottom() const { return std::max(from.y, to.y) + reach; }

StrokePainter::StrokePainter(std::span<const Stroke> strokes) {
  for (const Stroke& stroke : strokes) {
    for (std::size_t point = 1; point < stroke.points.size(); ++point) {
      // Ink thins out over the pixel that straddles the stroke's edge, which smooths it.
      segments_.push_back(
          {stroke.points[point - 1], stroke.points[point], stroke.width / 2 + 0.5, stroke.colour});
    }
  }
  waiting_.resize(segments_.size());
  std::iota(waiting_.begin(), waiting_.end(), std::size_t{0});
  std::ranges::sort(waiting_, std::greater(), [&](std::size_t segment) { return segments_[segment].top(); });
}

void StrokePainter::paint_next_row(std::span<Colour> pixels) {
  ++y_;
  for (; !waiting_.empty() && segments_[waiting_.back()].top() < y_ + 1; waiting_.pop_back()) {
    crossing_.insert(waiting_.back());
  }
  std::erase_if(crossing_, [&](std::size_t segment) { return segments_[segment].bottom() < y_; });
  for (const std::size_t segment : crossing_) paint(segments_[segment], pixels);
}

void StrokePainter::paint(const Segment& segment, std::span<Colour> pixels) const {
  const double left = std::min(segment.from.x, segment.to.x) - segment.reach;
  const double right = std::max(segment.from.x, segment.to.x) + segment.reach;
  const auto end = static_cast<std::size_t>(std::clamp(right + 1, 0.0, static_cast<double>(pixels.size())));
  for (auto x = static_cast<std::size_t>(std::max(left, 0.0)); x < end; ++x) {
    const Point centre{static_cast<double>(x) + 0.5, y_ + 0.5};
    const double cover = segment.reach - distance_to_segment(centre, segment.from, segment.to);
    if (cover > 0) pixels[x] = blend(pixels[x], segment.colour, std::min(cover, 1.0));
  }
}

Raster::Raster(const TileBoard& board, const Picture& picture)
    : board_(board),
      picture_(picture),
      painter_(picture.strokes()),
      pixels_(static_cast<std::size_t>(picture.width())) {}

std::span<const Colour> Raster::next_row() {
  ++y_;
  paint_tiles();
  painter_.paint_next_row(pixels_);
  return pixels_;
}

void Raster::paint_tiles() {
  std::ranges::fill(pixels_, palette::paper);
  if (tile_row_ < board_.rows() && y_ == picture_.edge(tile_row_ + 1)) ++tile_row_;
  if (!board_.contains({tile_row_, 0})) return;
  for (int col = 0; col < board_.cols(); ++col) {
    std::fill(pixels_.begin() + picture_.edge(col), pixels_.begin() + picture_.edge(col + 1),
              picture_.colour_of({tile_row_, col}));
  }
}

}  // namespace maze
