// The drawings and pictures of maze/draw.hpp, written to a Sink and not to a stream.
#pragma once

#include "maze/draw.hpp"
#include "text/sink.hpp"

namespace maze {

void draw(const Maze& maze, DrawingFormat format, Sink& sink);
void draw(const Reading& reading, const std::optional<Path>& path, DrawingFormat format, Sink& sink,
          std::span<const Spot> walls_to_remove);

}  // namespace maze
