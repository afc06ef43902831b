// Which pixels are dark and which are light.
#pragma once

#include <optional>

#include "read/picture/pixels/bitmap.hpp"
#include "read/picture/pixels/mask.hpp"

namespace maze::reader::pictures {

struct Tones {
  Shade dark;
  Shade light;
  int threshold = 128;  ///< The least brightness that is light.
  /// Pixels of a third tone, well between the two. A blend at the edge of a wall is none.
  double mid_share = 0;
  double grey_mid_share = 0;
  /// Those of them that are grey and count as light, for each dark pixel. They may be paler walls.
  double pale_for_each_dark = 0;
  /// Whether the walls are pale and of no one tone, so that the threshold is a guess.
  bool is_faint = false;
  bool is_single = false;  ///< Whether the picture has only one tone.

  bool has_third_tone() const { return pale_for_each_dark >= 0.25 || mid_share >= 0.1; }
};

/// `percent` is the user's threshold, if there is one.
Tones find_tones(const Bitmap& bitmap, std::optional<double> percent);

Mask darker_than(int threshold, const Bitmap& bitmap, Box box);

}  // namespace maze::reader::pictures
