#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "text/sink.hpp"

namespace maze::pictures {

/// Asks for each row in turn, from the top: a byte each of red, green and blue for each pixel.
void encode_png(int width, int height, const std::function<std::span<const std::byte>()>& next_row,
                Sink& sink);

}  // namespace maze::pictures
