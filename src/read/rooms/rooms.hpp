// The rooms layout: a record of walls for each room. Each of these formats only gathers the records, and
// `room_records` makes the maze of them.
#pragma once

#include "read/common/parsed_grid.hpp"

namespace maze::reader {

/// Micromouse's binary .maz, a byte for each room.
std::vector<FoundGrid> find_maz(const Source& source);

/// Micromouse's .num, a line `X Y N E S W` for each room.
std::vector<FoundGrid> find_num(const Source& source);

/// JSON with an object for each room.
std::vector<FoundGrid> find_json_rooms(const Source& source);

/// A size line, a matrix of right walls and a matrix of bottom walls.
std::vector<FoundGrid> find_wall_matrices(const Source& source);

/// Rows of decimal or hex numbers from 0 to 15, perhaps with the 42 school's footer.
std::vector<FoundGrid> find_bitmasks(const Source& source);

}  // namespace maze::reader
