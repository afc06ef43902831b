// What the decoders share. Each gives every pixel or throws, so a cut file never reads as a maze with a blank
// half, and each looks for the file's end first, so that such a file costs little time or memory.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "read/picture/pixels/bitmap.hpp"

namespace maze::reader::pictures {

/// Hears a picture's rows and columns before memory is taken for them, and throws if they are too many.
using SizeCheck = std::function<void(std::size_t, std::size_t)>;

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

bool is_bmp(std::string_view bytes);
bool is_netpbm(std::string_view bytes);

Bitmap decode_bmp(const Encoded& file);
Bitmap decode_gif(const Encoded& file);
Bitmap decode_jpeg(const Encoded& file);
Bitmap decode_netpbm(const Encoded& file);
Bitmap decode_png(const Encoded& file);

}  // namespace maze::reader::pictures
