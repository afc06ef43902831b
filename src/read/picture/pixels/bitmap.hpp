// A decoded picture, laid on white. Brightness and colour are kept apart, as in JPEG, because most stages
// look at only one of them and a grey picture needs no memory for the other.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "maze/grid.hpp"

namespace maze::reader::pictures {

/// A colour as brightness, and as how far it leans to blue and to red: Y, Cb and Cr.
struct Shade {
  std::uint8_t brightness = 255;
  std::int8_t blue = 0;
  std::int8_t red = 0;

  static constexpr Shade of(int red, int green, int blue) {
    return {static_cast<std::uint8_t>((19595 * red + 38470 * green + 7471 * blue + 32768) >> 16),
            static_cast<std::int8_t>((32767 * blue - 11058 * red - 21709 * green + 32768) >> 16),
            static_cast<std::int8_t>((32767 * red - 27438 * green - 5329 * blue + 32768) >> 16)};
  }

  static constexpr Shade on_white(int red, int green, int blue, int alpha) {
    if (alpha == 255) return of(red, green, blue);
    const auto laid = [&](int channel) { return 255 - ((255 - channel) * alpha + 127) / 255; };
    return of(laid(red), laid(green), laid(blue));
  }

  bool is_grey() const { return blue == 0 && red == 0; }
  std::array<std::uint8_t, 3> rgb() const;

  bool operator==(const Shade&) const = default;
};

inline bool has_colour(std::span<const Shade> palette) {
  return !std::ranges::all_of(palette, &Shade::is_grey);
}

class Bitmap {
 public:
  /// The pixels are left unset, so that memory is only taken as a file's data fills it.
  Bitmap(int rows, int cols, bool coloured);

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  bool is_coloured() const { return blue_ != nullptr; }

  Shade at(Position pixel) const {
    const std::size_t at = index(pixel);
    return is_coloured() ? Shade{brightness_[at], blue_[at], red_[at]} : Shade{brightness_[at]};
  }
  const std::uint8_t* brightness(int row) const { return &brightness_[index({row, 0})]; }
  std::uint8_t* brightness(int row) { return &brightness_[index({row, 0})]; }
  /// These two only if it is coloured.
  const std::int8_t* blue(int row) const { return &blue_[index({row, 0})]; }
  const std::int8_t* red(int row) const { return &red_[index({row, 0})]; }

  /// Sets every `step`th pixel of a row, from `first` on, to shade_of(0), shade_of(1) and so on.
  template <class ShadeOf>
  void fill_row(Position first, std::size_t step, ShadeOf shade_of) {
    const std::size_t count = (static_cast<std::size_t>(cols_ - first.col) + step - 1) / step;
    std::uint8_t* const brightness = &brightness_[index(first)];
    if (!is_coloured()) {
      for (std::size_t at = 0; at < count; ++at) brightness[at * step] = shade_of(at).brightness;
      return;
    }
    std::int8_t* const blue = &blue_[index(first)];
    std::int8_t* const red = &red_[index(first)];
    for (std::size_t at = 0; at < count; ++at) {
      const Shade shade = shade_of(at);
      brightness[at * step] = shade.brightness;
      blue[at * step] = shade.blue;
      red[at * step] = shade.red;
    }
  }

  template <class ShadeOf>
  void fill_row(int row, ShadeOf shade_of) {
    fill_row({row, 0}, 1, shade_of);
  }

 private:
  std::size_t index(Position pixel) const {
    return static_cast<std::size_t>(pixel.row) * static_cast<std::size_t>(cols_) +
           static_cast<std::size_t>(pixel.col);
  }

  int rows_;
  int cols_;
  std::unique_ptr<std::uint8_t[]> brightness_;
  std::unique_ptr<std::int8_t[]> blue_;
  std::unique_ptr<std::int8_t[]> red_;
};

}  // namespace maze::reader::pictures
