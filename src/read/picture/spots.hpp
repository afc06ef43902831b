// Spots: patches of a colour that is neither the walls' nor the floor's. Small ones may mark the ends.
#pragma once

#include <optional>
#include <string_view>

#include "read/picture/plan.hpp"
#include "read/picture/tones.hpp"

namespace maze::reader::pictures {

struct ColourSpot {
  Box box;
  Shade colour;
  std::int64_t area = 0;
  bool is_small = false;
  std::vector<Run> runs = {};

  bool operator==(const ColourSpot& other) const { return box == other.box && colour == other.colour; }
};

using Spots = std::vector<ColourSpot>;

/// A name such as `red`, or `#f00` or `#ff0000`, in either letter case.
std::optional<Shade> parse_colour(std::string_view text);

/// Red, orange, yellow, green, cyan, blue or purple, by its hue alone.
std::string_view colour_name(Shade colour);

/// Whether its channels differ by more than half their range, which no tint of paper or of grain does.
bool is_strong(Shade colour);

/// Whether the hues are within so many degrees, which must be under 90. Grey has no hue.
bool have_like_hues(Shade a, Shade b, double degrees);

/// The spots that are nearest to a colour, if any is like it.
Spots spots_of_colour(const Spots& spots, Shade colour);

/// Whether any of the words of --wall or --open is the spot's colour.
bool is_named(const ColourSpot& spot, const std::vector<std::string>& words);

/// Where the colours say which end is which, the start and then each goal. Else nothing.
Spots start_and_goals(const Spots& spots);

/// In reading order. The letters of a word make one spot.
Spots find_spots(const Bitmap& bitmap, const Tones& tones, const Mask& dark);

inline void paint(const ColourSpot& spot, Mask& mask) {
  for (const Run run : spot.runs) mask.set(run);
}

/// Makes floor of a spot, but leaves the walls beside it.
void wipe_spot(const ColourSpot& spot, const Bitmap& bitmap, Shade wall, Shade floor, Mask& walls);

/// Makes floor of any ring that is drawn round a dot.
void wipe_ring(Box dot, Mask& walls);

/// Whether there are two spots, and they could not stand in corridors of the light tone.
bool spots_lie_on_dark(const Spots& spots, const Mask& dark);

}  // namespace maze::reader::pictures
