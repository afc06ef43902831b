// Tells the layout from the content.
#pragma once

#include "maze/read.hpp"

namespace maze {

bool is_png(std::string_view bytes);

Layout detect_text_layout(std::string_view text, const ReadOptions& options);

}  // namespace maze
