// A board laid out in pixels. There are only two things to paint, so SVG and PNG come out alike: tiles of
// flat colour, and strokes over them.
//
// Where cells are large, the path is a line with arrowheads and the ends are lettered discs. Where they are
// too small for that, each of these fills its own tiles. A mark that is easy to miss gets a ring.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "write/drawing/tile_board.hpp"

namespace maze::writer {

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
inline constexpr Colour pale_wall{0xB4, 0xBC, 0xC6};
inline constexpr Colour frame{0xB0, 0xB8, 0xC0};
inline constexpr Colour reached{0xAA, 0xD9, 0xF4};
inline constexpr Colour path{0xE6, 0x9F, 0x00};
inline constexpr Colour start{0x00, 0x72, 0xB2};
inline constexpr Colour goal{0x00, 0x9E, 0x73};
inline constexpr Colour to_remove{0xD5, 0x5E, 0x00};
}  // namespace palette

/// `cover` is from 0 to 1.
Colour blend(Colour under, Colour over, double cover);

struct Point {
  double x;
  double y;
};

double distance_to_segment(Point point, Point from, Point to);

/// A shape that is drawn around the origin, scaled and moved.
std::vector<Point> placed(std::span<const Point> shape, Point centre, double scale);

/// A line through at least two points, with round ends and joints. Two equal points make a disc.
struct Stroke {
  Colour colour;
  double width;
  std::vector<Point> points;
};

enum class Look : std::uint8_t {
  Bold,
  Plain,  ///< Nothing is dark but the walls and every post, and nothing is drawn over them.
};

class Picture {
 public:
  /// The board must outlive the picture.
  explicit Picture(const TileBoard& board, Look look = Look::Bold);

  int width() const { return edge(board_.cols()) + margin_; }
  int height() const { return edge(board_.rows()) + margin_; }
  /// The pixel at which a row or a column of tiles begins.
  int edge(int tile) const { return margin_ + tile / 2 * (even_size_ + odd_size_) + tile % 2 * even_size_; }

  Colour colour_of(Position at) const;
  /// From the bottom one up.
  const std::vector<Stroke>& strokes() const { return strokes_; }

 private:
  struct Badge;

  bool is_detailed() const;
  Point centre(Position at) const;
  std::size_t tiles_per_cell() const { return board_.has_thin_walls() ? 2 : 1; }
  double disc_radius(Position at) const;
  void add_frame();
  void add_badges();
  void add_ring(const Badge& badge, Position at);
  void add_disc(const Badge& badge, Position at);

  // In picture_path.cpp.
  void add_path();
  void add_line(double width, double offset);
  void add_dots(Point from, Point to, double width);
  void add_arrowhead(Point middle, Direction direction, double scale);

  // In picture_marks.cpp.
  std::optional<Colour> colour_by_rules(Position at) const;
  void add_marks();
  void add_mark(Point middle, const Mark& mark);

  const TileBoard& board_;
  Look look_;
  int pitch_;      // Pixels from one cell to the next.
  int even_size_;  // Of tiles in even rows and columns, which is where thin walls stand.
  int odd_size_;
  int ring_radius_;
  int margin_;
  Colour wall_colour_;
  Colour start_colour_;
  Colour goal_colour_;
  std::vector<Stroke> strokes_;
};

}  // namespace maze::writer
