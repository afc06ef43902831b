// Patches of a colour that is neither the walls' nor the floor's. Small ones mark the ends.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/picture/pixels/bitmap.hpp"
#include "read/picture/pixels/mask.hpp"

namespace maze::reader::pictures {

struct ColourSpot {
  Box box;
  Shade colour;
  std::int64_t area = 0;
  bool is_small = false;

  bool operator==(const ColourSpot&) const = default;
};

/// How far a colour is from every blend of wall and floor. JPEG's noise may be dull, but is never plain.
enum class Strength : std::uint8_t { Dull, Plain };

/// In reading order. The letters of a word make one spot. The two shades may be given either way round.
std::vector<ColourSpot> find_spots(const Bitmap& bitmap, Shade wall, Shade floor,
                                   Strength least = Strength::Plain);

/// Drops what a camera's grain can make: spots that are neither strong nor a fair part of a corridor's width.
void drop_grain(std::vector<ColourSpot>& spots, int corridor);

/// Makes floor of a spot, and of any ring that is drawn round it, but leaves the walls beside it.
void wipe_spot(const ColourSpot& spot, const Bitmap& bitmap, Shade wall, Shade floor, Mask& walls);

/// Whether there are two spots, and they could not stand in corridors of the light tone.
bool spots_lie_on_dark(std::span<const ColourSpot> spots, const Mask& dark);

}  // namespace maze::reader::pictures
