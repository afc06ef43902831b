// A maze, and a path through it, as a picture or as text for a terminal.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string_view>

#include "maze/read.hpp"
#include "maze/search.hpp"

namespace maze {

enum class DrawingFormat : std::uint8_t { Text, ColouredText, Svg, Png };

/// The maze and its ends alone. A failed write shows in the stream's state.
void draw(const Maze& maze, DrawingFormat format, std::ostream& out);

/// With a path, which must be one of this maze. With none, it shows what the start reaches, and any
/// `walls_to_remove`, such as an Explanation's. Throws std::invalid_argument if either is off the grid.
void draw(const Maze& maze, const std::optional<Path>& path, DrawingFormat format, std::ostream& out,
          std::span<const Spot> walls_to_remove = {});

/// The same, but a maze that was read from a picture is drawn over that picture, unless it is a lattice.
void draw(const Reading& reading, const std::optional<Path>& path, DrawingFormat format, std::ostream& out,
          std::span<const Spot> walls_to_remove = {});

/// Whether a file that starts with these bytes is an SVG or a PNG that `draw` wrote, and so can be drawn
/// again. Its first hundred bytes are enough to tell.
bool is_drawn_picture(std::string_view head);

}  // namespace maze
