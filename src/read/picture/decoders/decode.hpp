// Bytes to pixels. Each decoder gives every pixel or throws, so a cut file never reads as a maze with a blank
// half, and each looks for the file's end first, so that such a file costs little time or memory.
#pragma once

#include <functional>
#include <string_view>

#include "read/common/code.hpp"
#include "read/picture/decoders/bitmap.hpp"

namespace maze::reader::pictures {

/// Hears a picture's rows and columns before memory is taken for them, and throws if they are too many.
using SizeCheck = std::function<void(std::size_t, std::size_t)>;

/// Such as "PNG", or empty if the bytes are no picture. It also names formats that we know but do not read.
std::string_view format_name(std::string_view bytes);

/// Throws InputError.
Bitmap decode(std::string_view bytes, const SizeCheck& check_size);

/// Throws InputError.
[[noreturn]] void refuse(Code code, std::string message);

// The rest is what the decoders share.

struct Encoded {
  std::string_view bytes;
  std::string_view format;
  const SizeCheck& check_size;

  [[noreturn]] void damaged(std::string_view why) const;
  [[noreturn]] void cut_off() const { damaged("it is cut off"); }
  /// Refuses an empty picture, and one that is too large.
  void admit(std::size_t rows, std::size_t cols) const;
};

enum class ByteOrder : std::uint8_t { Little, Big };

/// The unsigned number in `size` bytes from `at`. Bytes past the end are left out.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size, ByteOrder order);

/// A camera stores its pixels as the sensor lies, and says in its Exif data, if any, how to show them.
Bitmap upright(Bitmap stored, std::string_view exif);

bool is_bmp(std::string_view bytes);
bool is_netpbm(std::string_view bytes);

Bitmap decode_bmp(const Encoded& file);
Bitmap decode_gif(const Encoded& file);
Bitmap decode_jpeg(const Encoded& file);
Bitmap decode_netpbm(const Encoded& file);
Bitmap decode_png(const Encoded& file);

}  // namespace maze::reader::pictures
