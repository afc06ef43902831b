// The way from a maze's cells back to the picture that it was read from.
#pragma once

#include <optional>

#include "maze/read.hpp"
#include "read/picture/blocks.hpp"
#include "read/picture/pixels/bitmap.hpp"

namespace maze::reader::pictures {

/// What a maze's own picture marks its ends with. They are pale, so that other programs take them for floor.
inline constexpr std::array<std::uint8_t, 3> own_start_rgb{0x94, 0xCC, 0xF4};
inline constexpr std::array<std::uint8_t, 3> own_goal_rgb{0x86, 0xDE, 0xB8};

class PictureMap : public SourceMap {
 public:
  PictureMap(Blocks cells, int corridor_pixels, std::optional<Bitmap> shown)
      : blocks(cells), corridor(corridor_pixels), bitmap(std::move(shown)) {}

  /// Null unless the maze was read from a picture.
  static const PictureMap* of(const Reading& reading) {
    return dynamic_cast<const PictureMap*>(reading.source.get());
  }

  std::vector<Place> places(std::span<const Spot> spots) const override {
    return std::vector<Place>(spots.size());
  }
  Excerpt excerpt(Place /*place*/) const override { return {}; }

  Blocks blocks;
  int corridor;                  ///< The usual width, in pixels.
  std::optional<Bitmap> bitmap;  ///< Kept, to draw on, where the picture is no lattice.
};

}  // namespace maze::reader::pictures
