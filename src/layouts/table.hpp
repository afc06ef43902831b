// The table of layouts, and which of them a file is in.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

/// Empty if the source's bytes are in no binary format.
FoundGrids find_binary_grids(const Source& source);

/// At least one. Throws InputError.
FoundGrids find_text_grids(const Source& source);

}  // namespace maze
