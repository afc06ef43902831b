#include "read/picture/pixels/bitmap.hpp"

namespace maze::reader::pictures {

std::array<std::uint8_t, 3> Shade::rgb() const {
  const auto channel = [&](int lean) {
    return static_cast<std::uint8_t>(std::clamp(brightness + ((lean + 32768) >> 16), 0, 255));
  };
  return {channel(91881 * red), channel(-22554 * blue - 46802 * red), channel(116130 * blue)};
}

Bitmap::Bitmap(int rows, int cols, bool coloured) : rows_(rows), cols_(cols) {
  const std::size_t pixels = index({rows, 0});
  brightness_ = std::make_unique_for_overwrite<std::uint8_t[]>(pixels);
  if (!coloured) return;
  blue_ = std::make_unique_for_overwrite<std::int8_t[]>(pixels);
  red_ = std::make_unique_for_overwrite<std::int8_t[]>(pixels);
}

}  // namespace maze::reader::pictures
