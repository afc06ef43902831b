// Capitals and digits as strokes, so that a picture needs no font.
#pragma once

#include <string_view>
#include <vector>

#include "write/image/picture.hpp"

namespace maze {

/// Adds the text, centred. Small letters become capitals, and any other character leaves a gap.
void add_lettering(std::vector<Stroke>& strokes, std::string_view text, Point centre, double height,
                   Colour colour);

}  // namespace maze
