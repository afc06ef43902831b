// Colours as people name and compare them.
#pragma once

#include <optional>
#include <string_view>

#include "read/picture/pixels/bitmap.hpp"

namespace maze::reader::pictures {

/// A name such as `red`, or `#f00` or `#ff0000`, in either letter case.
std::optional<Shade> parse_colour(std::string_view text);

/// Red, orange, yellow, green, cyan, blue or purple, by its hue alone.
std::string_view colour_name(Shade colour);

/// Whether the hues are within so many degrees, which must be under 90. Grey has no hue.
bool have_like_hues(Shade a, Shade b, double degrees);

double colour_distance(Shade a, Shade b);

/// Whether its channels differ by more than half their range.
bool is_strong(Shade colour);

}  // namespace maze::reader::pictures
