// Bytes to pixels, in any picture format that we read.
#pragma once

#include <string_view>

#include "read/picture/decoders/decoder.hpp"

namespace maze::reader::pictures {

/// Such as "PNG", or empty if the bytes are no picture. It also names formats that we know but do not read.
std::string_view format_name(std::string_view bytes);

/// Throws InputError.
Bitmap decode(std::string_view bytes, const SizeCheck& check_size);

}  // namespace maze::reader::pictures
