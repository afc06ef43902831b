#pragma once

#include "text/sink.hpp"
#include "write/image/picture.hpp"

namespace maze {

void write_svg(const TileBoard& board, Sink& sink);

/// Strokes over a PNG file, which the SVG holds within it.
void write_svg_over_png(int width, int height, std::string_view png, std::span<const Stroke> strokes,
                        Sink& sink);

}  // namespace maze
