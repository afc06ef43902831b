// From a region to its rectangle: which rows count, where they start and how wide they are.
#pragma once

#include "read/blocks/sheet.hpp"
#include "read/regions/region.hpp"

namespace maze::reader {

/// A sheet of a region, and what it takes for granted.
struct FramedSheet {
  Sheet sheet;
  std::vector<Assumption> assumptions = {};
  bool keeps_margin = false;  ///< Whether blanks along a side were found to be cells.
  OwnEnds labelled = {};      ///< The doors that words beside the rows point at.
};

/// One, or two rivals where a heading or a margin may be cells. Throws InputError.
std::vector<FramedSheet> read_sheets(const Source& source, const Region& region, const RowStyle& style);

}  // namespace maze::reader
