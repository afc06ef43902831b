// The layout of pictures, whatever their file format. docs/tiled-and-pictures.md describes it for users.
#pragma once

#include <string_view>

#include "read/common/parsed_grid.hpp"

namespace maze::reader::pictures {

/// Told by the first bytes, before any are decoded as text.
bool is_picture(std::string_view bytes);

/// Throws InputError.
ParsedGrids read_picture(Source& source);

}  // namespace maze::reader::pictures
