// A scene laid out in pixels. There are only two things to paint, so SVG and PNG come out alike: tiles of
// flat colour, and strokes over them.
//
// Where cells are large, the path is a line with arrowheads and the ends are lettered discs. Where they are
// too small for that, each of these fills its own tiles, and rings lead the eye to the ends.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/scene.hpp"

namespace maze {

struct Colour {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;

  bool operator==(const Colour&) const = default;
};

/// The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness.
namespace palette {
inline constexpr Colour paper{0xFF, 0xFF, 0xFF};
inline constexpr Colour wall{0x26, 0x32, 0x40};
inline constexpr Colour frame{0xB0, 0xB8, 0xC0};
inline constexpr Colour reached{0xAA, 0xD9, 0xF4};
inline constexpr Colour path{0xE6, 0x9F, 0x00};
inline constexpr Colour start{0x00, 0x72, 0xB2};
inline constexpr Colour goal{0x00, 0x9E, 0x73};
inline constexpr Colour to_remove{0xD5, 0x5E, 0x00};
}  // namespace palette

struct Point {
  double x;
  double y;
};

/// A line through at least two points, with round ends and joints. Two equal points make a disc.
struct Stroke {
  Colour colour;
  double width;
  std::vector<Point> points;
};

class Picture {
 public:
  /// The scene must outlive the picture.
  explicit Picture(const Scene& scene);

  int width() const { return edge(scene_.cols()) + margin_; }
  int height() const { return edge(scene_.rows()) + margin_; }
  /// The pixel at which a row or a column of tiles begins.
  int edge(int tile) const { return margin_ + tile / 2 * (even_size_ + odd_size_) + tile % 2 * even_size_; }

  Colour colour_of(Position at) const;
  /// From the bottom one up.
  const std::vector<Stroke>& strokes() const { return strokes_; }

 private:
  struct Badge;

  bool is_detailed() const;
  Point centre(Position at) const;
  void add_frame();
  void add_path();
  void add_arrowhead(Position at, Direction direction);
  void add_badges(const Badge& badge, bool (*is_wanted)(Tile));
  void add_badge(const Badge& badge, Position at);

  const Scene& scene_;
  int pitch_;      // Pixels from one cell to the next.
  int even_size_;  // Of tiles in even rows and columns, which is where thin walls stand.
  int odd_size_;
  int ring_radius_;
  int margin_;
  std::vector<Stroke> strokes_;
};

}  // namespace maze
