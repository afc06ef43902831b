// The header row and the index column that spreadsheets and pandas write: 0,1,2... or 1,2,3... or A,B,C...
#pragma once

#include <span>
#include <string_view>

#include "read/common/split.hpp"

namespace maze::reader {

/// Whether a line could number the columns of rows that have `width` fields, an index among them or not.
bool is_header(std::string_view line, std::size_t width);

/// Whether a line's fields count up through three or more.
bool counts_up(std::string_view line);

struct Headings {
  bool has_header = false;
  bool has_index = false;
  bool could_be_cells = false;  ///< Whether they are so short that a matrix with marks could have them.
};

Headings find_headings(std::span<const std::string_view> rows, Split split, bool has_weights);

}  // namespace maze::reader
