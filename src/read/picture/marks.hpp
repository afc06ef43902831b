// Which spots of colour mark ends, and which end each marks.
#pragma once

#include <string>

#include "maze/read.hpp"
#include "read/picture/colour_spots.hpp"
#include "read/picture/floor_plan.hpp"

namespace maze::reader::pictures {

using ColourSpots = std::vector<ColourSpot>;

/// ROW,COLpx, as --start and --goal take it.
std::string pixel_word(Position pixel);
std::optional<Position> parse_pixel(std::string_view text);

/// The start, if it is given, and then each goal.
std::vector<GivenEnd> given_ends(const ReadOptions& options);

/// The spots that are nearest to a colour, if any is like it.
ColourSpots spots_of_colour(std::span<const ColourSpot> spots, Shade colour);

/// Where the colours say which end is which, the start and then each goal. Else nothing.
ColourSpots start_and_goals(std::span<const ColourSpot> spots);

/// The door that a spot outside the maze stands at, as a word or an arrow does.
const Door* door_beside(const ColourSpot& spot, const FloorPlan& plan);

/// Up to two small spots, or those among more that the options name or whose colours tell.
ColourSpots choose_marks(const ColourSpots& spots, const Mask& walls, const ReadOptions& options);

}  // namespace maze::reader::pictures
