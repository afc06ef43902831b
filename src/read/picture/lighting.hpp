// In a photograph, the paper in the shade may be darker than the ink in the light.
#pragma once

#include <optional>

#include "read/picture/pixels/bitmap.hpp"

namespace maze::reader::pictures {

/// The picture with its paper equally bright everywhere, if the light on it fades gradually. Flat tones,
/// which are drawn and not lit, give nothing.
std::optional<Bitmap> evenly_lit(const Bitmap& bitmap);

}  // namespace maze::reader::pictures
