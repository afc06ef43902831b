// Finds drawings that have no posts: those of underscores, and those of dashes with blanks between. One of
// their lines could be a ruler or a row of characters, so they are told by their shape as a whole.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

std::vector<FoundGrid> find_underscores(const Source& source);
std::vector<FoundGrid> find_blank_posts(const Source& source);

}  // namespace maze
