#pragma once

#include "formats/scene.hpp"
#include "formats/sink.hpp"

namespace maze {

void write_svg(const Scene& scene, Sink& sink);

}  // namespace maze
