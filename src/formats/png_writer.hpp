#pragma once

#include "formats/scene.hpp"
#include "formats/sink.hpp"

namespace maze {

/// Paints and compresses one row of pixels at a time, so the picture is never whole in memory.
void write_png(const Scene& scene, Sink& sink);

}  // namespace maze
