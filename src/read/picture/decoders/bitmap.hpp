// A decoded picture. Brightness, colour and transparency are kept apart, because most stages look at only one
// of them, and a grey picture needs no memory for the others.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "maze/grid.hpp"

namespace maze::reader::pictures {

/// The pixels from `top` and `left`, up to `bottom` and `right`.
struct Box {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;

  static Box around(Position pixel) { return {pixel.row, pixel.col, pixel.row + 1, pixel.col + 1}; }

  int rows() const { return bottom - top; }
  int cols() const { return right - left; }
  int longer_side() const { return std::max(rows(), cols()); }
  int shorter_side() const { return std::min(rows(), cols()); }
  std::int64_t area() const { return std::int64_t{rows()} * cols(); }
  /// Of two middle rows or columns, the first.
  Position middle() const { return {top + (rows() - 1) / 2, left + (cols() - 1) / 2}; }

  bool contains(Position at) const {
    return at.row >= top && at.row < bottom && at.col >= left && at.col < right;
  }
  bool contains(Box other) const { return with(other) == *this; }
  /// The rows or the columns between the two, whichever are more. It is negative if they overlap.
  int gap_to(Box other) const {
    return std::max({other.top - bottom, top - other.bottom, other.left - right, left - other.right});
  }

  Box grown(int by) const { return {top - by, left - by, bottom + by, right + by}; }
  Box with(Box other) const {
    return {std::min(top, other.top), std::min(left, other.left), std::max(bottom, other.bottom),
            std::max(right, other.right)};
  }
  Box within(Box other) const {
    return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
            std::min(right, other.right)};
  }
  /// The same pixels, counted from the corner of `frame`.
  Box seen_from(Box frame) const {
    return {top - frame.top, left - frame.left, bottom - frame.top, right - frame.left};
  }

  bool operator==(const Box&) const = default;
};

inline std::int64_t squared_distance(Position a, Position b) {
  const std::int64_t rows = a.row - b.row;
  const std::int64_t cols = a.col - b.col;
  return rows * rows + cols * cols;
}

/// A colour as brightness, and as how far it leans to blue and to red: JPEG's Y, Cb and Cr.
struct Shade {
  std::uint8_t brightness = 255;
  std::int8_t blue = 0;
  std::int8_t red = 0;
  std::uint8_t clear = 0;  ///< How transparent it is. The other three are as it looks on white.

  static constexpr Shade of(int red, int green, int blue) {
    return {static_cast<std::uint8_t>((19595 * red + 38470 * green + 7471 * blue + 32768) >> 16),
            static_cast<std::int8_t>((32767 * blue - 11058 * red - 21709 * green + 32768) >> 16),
            static_cast<std::int8_t>((32767 * red - 27438 * green - 5329 * blue + 32768) >> 16)};
  }

  static constexpr Shade of(int red, int green, int blue, int alpha) {
    if (alpha == 255) return of(red, green, blue);
    const auto on_white = [&](int channel) { return 255 - ((255 - channel) * alpha + 127) / 255; };
    Shade shade = of(on_white(red), on_white(green), on_white(blue));
    shade.clear = static_cast<std::uint8_t>(255 - alpha);
    return shade;
  }

  bool is_grey() const { return blue == 0 && red == 0; }

  std::array<std::uint8_t, 3> rgb() const {
    const auto channel = [&](int lean) {
      return static_cast<std::uint8_t>(std::clamp(brightness + ((lean + 32768) >> 16), 0, 255));
    };
    return {channel(91881 * red), channel(-22554 * blue - 46802 * red), channel(116130 * blue)};
  }

  bool operator==(const Shade&) const = default;
};

/// What a picture may have besides brightness.
struct Planes {
  bool colour = false;
  bool transparency = false;

  static Planes of(std::span<const Shade> palette) {
    return {!std::ranges::all_of(palette, &Shade::is_grey), std::ranges::any_of(palette, &Shade::clear)};
  }
};

class Bitmap {
 public:
  /// The pixels are left unset, so that memory is only taken as a file's data fills it.
  Bitmap(int rows, int cols, Planes planes) : rows_(rows), cols_(cols) {
    const std::size_t pixels = index({rows, 0});
    brightness_ = std::make_unique_for_overwrite<std::uint8_t[]>(pixels);
    if (planes.transparency) clear_ = std::make_unique_for_overwrite<std::uint8_t[]>(pixels);
    if (!planes.colour) return;
    blue_ = std::make_unique_for_overwrite<std::int8_t[]>(pixels);
    red_ = std::make_unique_for_overwrite<std::int8_t[]>(pixels);
  }

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  Box box() const { return {0, 0, rows_, cols_}; }
  Planes planes() const { return {blue_ != nullptr, clear_ != nullptr}; }

  Shade at(Position pixel) const {
    const std::size_t at = index(pixel);
    Shade shade = blue_ ? Shade{brightness_[at], blue_[at], red_[at]} : Shade{brightness_[at]};
    if (clear_) shade.clear = clear_[at];
    return shade;
  }
  const std::uint8_t* brightness(int row) const { return &brightness_[index({row, 0})]; }
  std::uint8_t* brightness(int row) { return &brightness_[index({row, 0})]; }
  /// These three only if it has their planes.
  const std::int8_t* blue(int row) const { return &blue_[index({row, 0})]; }
  const std::int8_t* red(int row) const { return &red_[index({row, 0})]; }
  const std::uint8_t* clear(int row) const { return &clear_[index({row, 0})]; }

  /// Sets every `step`th pixel of a row, from `first` on, to shade_of(0), shade_of(1) and so on.
  template <class ShadeOf>
  void fill_row(Position first, std::size_t step, ShadeOf shade_of) {
    const std::size_t count = (static_cast<std::size_t>(cols_ - first.col) + step - 1) / step;
    std::uint8_t* const brightness = &brightness_[index(first)];
    std::int8_t* const blue = blue_ ? &blue_[index(first)] : nullptr;
    std::int8_t* const red = red_ ? &red_[index(first)] : nullptr;
    std::uint8_t* const clear = clear_ ? &clear_[index(first)] : nullptr;
    for (std::size_t at = 0; at < count; ++at) {
      const Shade shade = shade_of(at);
      brightness[at * step] = shade.brightness;
      if (clear != nullptr) clear[at * step] = shade.clear;
      if (blue == nullptr) continue;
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
  std::unique_ptr<std::uint8_t[]> clear_;
};

}  // namespace maze::reader::pictures
