// A Tiled map may keep its tilesets and templates in other files.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "maze/read.hpp"

namespace maze {

/// A ReadContext::open_file for the map with this file name. It opens regular files of at most `max_bytes`,
/// and never waits on a FIFO or a device. For "-", which has no folder, it is empty.
std::function<std::string(const std::string&)> files_beside(const std::string& map,
                                                            std::size_t max_bytes = ReadOptions().max_bytes);

}  // namespace maze
