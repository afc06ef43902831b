// Which pixels are dark and which are light.
#pragma once

#include <optional>

#include "read/picture/mask.hpp"

namespace maze::reader::pictures {

/// Tones that differ by less are one tone to the eye.
inline constexpr int least_contrast = 6;

struct Tones {
  Shade dark;
  Shade light;
  int threshold = 0;  ///< The least brightness that is light.
  int levels = 0;     ///< How many levels of brightness the picture uses.

  int contrast() const { return light.brightness - dark.brightness; }
  /// The brightness that is `percent` of the way from dark to light.
  int between(int percent) const { return dark.brightness + (contrast() * percent + 99) / 100; }
  std::pair<Shade, Shade> wall_and_floor(bool light_walls) const {
    return light_walls ? std::pair(light, dark) : std::pair(dark, light);
  }
};

/// How many pixels have each brightness.
class Histogram {
 public:
  void add(int brightness) { ++levels_[static_cast<std::size_t>(brightness)].count; }
  void add(Shade shade);
  std::int64_t count(int from, int to) const;
  int levels_used() const;
  /// The middle one of the pixels in a range of brightness, or `otherwise` if there are none.
  Shade median(int from, int to, Shade otherwise) const;
  /// Otsu's method, on a range of brightness: the split that leaves the most variance between the
  /// two sides, and that variance's share of the whole.
  std::pair<int, double> best_split(int from, int to) const;
  /// The tones, darkest first. Each is a heap of pixels that a valley parts from any larger heap, and that
  /// has more than `strays` pixels besides.
  std::vector<int> peaks(int strays) const;

 private:
  struct Level {
    std::int64_t count = 0;
    std::int64_t blue = 0;
    std::int64_t red = 0;
  };
  const Level& at(int brightness) const { return levels_.at(static_cast<std::size_t>(brightness)); }

  std::array<Level, 256> levels_{};
};

/// Gives transparency a tone that nothing opaque has. Tells whether the picture is light lines on nothing,
/// which are then shown on black.
bool set_transparency_apart(Bitmap& bitmap);

/// In a photograph, the paper in the shade may be darker than the ink in the light. This makes the paper
/// equally bright everywhere, and leaves a drawing's flat tones alone.
void even_out_light(Bitmap& bitmap);

/// Nothing if the picture has only one tone. `percent` is the user's threshold, if there is one.
std::optional<Tones> find_tones(const Bitmap& bitmap, std::optional<double> percent);

/// From 0 to 1: how much of the spread in brightness two flat tones would account for.
double tone_clarity(const Bitmap& bitmap);

Mask darker_than(int threshold, const Bitmap& bitmap, Box box);

/// Whether the walls cut the floor into single squares, as on squared paper, which no maze does.
bool is_squared_paper(const Mask& floor);

}  // namespace maze::reader::pictures
