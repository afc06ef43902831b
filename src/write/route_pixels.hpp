#pragma once

#include "maze/read.hpp"
#include "text/sink.hpp"

namespace maze {

/// If the maze came from a picture, JSON's `,"route_px":[...]`: the pixels at which the path starts, turns
/// and ends.
void write_route_pixels(const Reading& reading, const Path& path, Sink& sink);

}  // namespace maze
