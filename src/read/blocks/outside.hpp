// What the blanks of a grid are: floor, the outside of its outer wall, or the gap that a damaged row left.
#pragma once

#include "read/blocks/sheet.hpp"

namespace maze::reader {

/// What the options say of margins, the outside and missing cells: '' names those, where ' ' is open.
Meaning meaning_of_void(const ReadOptions& options);
/// An answer to a doubt about those.
Assumption about_void(const Finding& doubt, std::string assumes, Meaning meaning);

/// Whether an outer wall of any outline surrounds something, and each mark outside it stands at a door.
/// `bare` is open at the blanks and the marks.
bool has_outer_wall(const Grid& bare, const Grid& blanks);

/// Closes the outside, if `may_have_outside`. Gives rivals where blanks may be either. Throws InputError for
/// a short row or a blank that can only be a fault.
ParsedGrids read_blanks(const Source& source, const Sheet& sheet, ParsedGrid parsed, bool may_have_outside);

}  // namespace maze::reader
