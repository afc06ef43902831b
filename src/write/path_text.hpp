// A path as text.
#pragma once

#include "maze/finding.hpp"
#include "maze/search.hpp"
#include "text/sink.hpp"

namespace maze::writer {

/// `[[ROW,COL],...]`, with no line end. maze/print.hpp has the other notations.
void write_cell_list(const Path& path, Numbering numbering, Sink& sink);

}  // namespace maze::writer
