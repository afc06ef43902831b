// Which of a sheet's symbols are wall and which are floor.
#pragma once

#include "read/blocks/sheet.hpp"
#include "read/regions/notes.hpp"

namespace maze::reader {

/// The cells that hold a number.
std::size_t count_numbers(const Sheet& sheet);

/// The grid that a legend makes of a sheet. Throws InputError for a symbol that can only be damage.
ParsedGrid fill(const Source& source, const Sheet& sheet, const Legend& legend);

/// Throws InputError where --wall names nothing, and a symbol that it leaves open must be the wall.
void refuse_idle_wall(const Source& source, const Sheet& sheet, const Legend& legend);

/// Weighs the options, then the notes, then custom, and then the maze's shape. Throws InputError.
ParsedGrids read_symbols(const Source& source, const Sheet& sheet, Notes notes);

}  // namespace maze::reader
