// The way from a maze's cells back to the picture that it was read from.
#pragma once

#include <optional>

#include "maze/read.hpp"
#include "read/picture/decoders/bitmap.hpp"

namespace maze::reader::pictures {

/// What a maze's own picture marks its ends with. They are pale, so that other programs take them for floor.
inline constexpr std::array<std::uint8_t, 3> own_start_rgb{0x94, 0xCC, 0xF4};
inline constexpr std::array<std::uint8_t, 3> own_goal_rgb{0x86, 0xDE, 0xB8};

/// How a box of pixels divides into cells. Rows and columns are in turn as thick as a wall and as wide as a
/// corridor.
struct Blocks {
  Box box;
  int wall = 1;
  int corridor = 1;
  bool is_walled = false;  ///< Whether each side of the box is mostly wall.

  int rows() const { return band_at(box.rows() - 1) + 1; }
  int cols() const { return band_at(box.cols() - 1) + 1; }
  /// The pixel must be in the box.
  Position cell_at(Position pixel) const {
    return {band_at(pixel.row - box.top), band_at(pixel.col - box.left)};
  }
  Position middle_of(Position cell) const {
    return {box.top + band_middle(cell.row), box.left + band_middle(cell.col)};
  }

 private:
  int period() const { return wall + corridor; }
  int band_at(int offset) const { return offset / period() * 2 + (offset % period() < wall ? 0 : 1); }
  int band_middle(int band) const {
    return band / 2 * period() + (band % 2 == 0 ? (wall - 1) / 2 : wall + (corridor - 1) / 2);
  }
};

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
