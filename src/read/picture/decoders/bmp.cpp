// Windows and OS/2 bitmaps: a palette of up to 8 bits, which may be run-length coded, or 16, 24 or 32 bits of
// colour. Rows are padded to four bytes, and run from the bottom unless the height is negative.
#include <bit>
#include <cstdlib>
#include <utility>
#include <vector>

#include "read/picture/decoders/decode.hpp"
#include "text/format.hpp"

namespace maze::reader::pictures {
namespace {

constexpr std::size_t file_header_size = 14;
constexpr std::size_t oldest_header_size = 12;

enum class BmpCoding : std::uint32_t { Plain = 0, Runs8 = 1, Runs4 = 2, Masks = 3, MasksWithAlpha = 6 };

class BmpDecoder {
 public:
  explicit BmpDecoder(const Encoded& file) : file_(file), header_size_(field(14, 4)) {
    if (file.bytes.size() < file_header_size + header_size_) file.cut_off();
    const bool old = header_size_ == oldest_header_size;
    const std::int64_t height = static_cast<std::int32_t>(old ? field(20, 2) : field(22, 4));
    cols_ = field(18, old ? 2 : 4);
    rows_ = static_cast<std::size_t>(std::abs(height));
    top_down_ = height < 0;
    bits_ = field(old ? 24 : 28, 2);
    coding_ = old ? BmpCoding::Plain : static_cast<BmpCoding>(field(30, 4));
    data_ = file.bytes.substr(std::min<std::size_t>(field(10, 4), file.bytes.size()));
  }

  Bitmap decode() {
    file_.admit(rows_, cols_);
    if (!is_known_kind()) {
      refuse(Code::BadPicture, formatted("a BMP of {} bits with compression {} is not read; save it as PNG",
                                         bits_, static_cast<std::uint32_t>(coding_)));
    }
    if (bits_ <= 8) read_palette();
    if (bits_ > 8) read_masks();
    const bool in_runs = coding_ == BmpCoding::Runs8 || coding_ == BmpCoding::Runs4;
    // Two bytes of runs give at most 255 pixels.
    if (in_runs ? rows_ * cols_ / 128 > data_.size()
                : (rows_ - 1) * stride() + (cols_ * bits_ + 7) / 8 > data_.size())
      file_.cut_off();
    Bitmap bitmap(static_cast<int>(rows_), static_cast<int>(cols_),
                  bits_ > 8 ? Planes{true, masks_[3] != 0} : Planes::of(palette_));
    for (std::size_t stored = 0; stored < rows_; ++stored) {
      const int row = static_cast<int>(top_down_ ? stored : rows_ - 1 - stored);
      if (in_runs) {
        const std::vector<std::uint8_t> line = next_line_of_runs();
        bitmap.fill_row(row, [&](std::size_t col) { return entry(line[col]); });
      } else {
        read_line(data_.substr(stored * stride()), row, bitmap);
      }
    }
    return bitmap;
  }

 private:
  std::uint32_t field(std::size_t at, std::size_t size) const {
    return number_at(file_.bytes, at, size, ByteOrder::Little);
  }

  std::size_t stride() const { return (cols_ * bits_ + 31) / 32 * 4; }

  bool is_known_kind() const {
    switch (coding_) {
      case BmpCoding::Plain: return bits_ == 24 || (std::has_single_bit(bits_) && bits_ <= 32);
      case BmpCoding::Runs8: return bits_ == 8;
      case BmpCoding::Runs4: return bits_ == 4;
      case BmpCoding::Masks:
      case BmpCoding::MasksWithAlpha: return bits_ == 16 || bits_ == 32;
    }
    return false;
  }

  void read_palette() {
    const bool old = header_size_ == oldest_header_size;
    const std::size_t most = std::size_t{1} << bits_;
    const std::size_t count = old || field(46, 4) == 0 ? most : std::min<std::size_t>(field(46, 4), most);
    for (std::size_t at = file_header_size + header_size_; palette_.size() < count; at += old ? 3 : 4) {
      const auto channel = [&](std::size_t byte) { return static_cast<int>(field(at + byte, 1)); };
      palette_.push_back(Shade::of(channel(2), channel(1), channel(0)));
    }
  }

  void read_masks() {
    const bool has_alpha = header_size_ >= 56 || coding_ == BmpCoding::MasksWithAlpha;
    if (coding_ != BmpCoding::Plain) {
      masks_ = {field(54, 4), field(58, 4), field(62, 4), has_alpha ? field(66, 4) : 0};
    } else if (bits_ == 16) {
      masks_ = {0x7C00U, 0x3E0U, 0x1FU, 0U};
    } else {
      // The fourth byte is spare by the rules, but programs such as Pillow keep alpha there.
      masks_ = {0xFF0000U, 0xFF00U, 0xFFU, bits_ == 32 ? 0xFF000000U : 0U};
    }
    // Alpha that is 0 everywhere was never set, and viewers show the picture as opaque.
    bool shows = false;
    for (std::size_t at = 0; at < std::min(data_.size(), rows_ * stride()) && masks_[3] != 0 && !shows;
         at += bits_ / 8)
      shows = (number_at(data_, at, bits_ / 8, ByteOrder::Little) & masks_[3]) != 0;
    if (!shows) masks_[3] = 0;
  }

  Shade entry(std::size_t index) const {
    if (index >= palette_.size()) file_.damaged("a pixel is not in its palette");
    return palette_[index];
  }

  /// The first pixel is in a byte's highest bits.
  std::uint8_t index_at(std::string_view packed, std::size_t pixel) const {
    const unsigned byte = static_cast<std::uint8_t>(packed[pixel * bits_ / 8]);
    return static_cast<std::uint8_t>(byte >> (8 - bits_ - pixel * bits_ % 8) & ((1U << bits_) - 1));
  }

  void read_line(std::string_view line, int row, Bitmap& bitmap) const {
    if (bits_ <= 8) return bitmap.fill_row(row, [&](std::size_t col) { return entry(index_at(line, col)); });
    const std::size_t size = bits_ / 8;
    if (coding_ == BmpCoding::Plain && bits_ > 16) {
      const auto* const bgr = reinterpret_cast<const std::uint8_t*>(line.data());
      const bool has_alpha = masks_[3] != 0;
      return bitmap.fill_row(row, [=](std::size_t col) {
        const std::uint8_t* const pixel = bgr + col * size;
        return Shade::of(pixel[2], pixel[1], pixel[0], has_alpha ? pixel[3] : 255);
      });
    }
    bitmap.fill_row(row, [&](std::size_t col) {
      const std::uint64_t pixel = number_at(line, col * size, size, ByteOrder::Little);
      const auto channel = [&](std::uint32_t mask) {
        return mask == 0 ? 255 : static_cast<int>((pixel & mask) * 255 / mask);
      };
      return Shade::of(channel(masks_[0]), channel(masks_[1]), channel(masks_[2]), channel(masks_[3]));
    });
  }

  std::string_view take(std::size_t count) {
    if (count > data_.size()) file_.cut_off();
    return std::exchange(data_, data_.substr(count)).substr(0, count);
  }

  /// Pairs of a count and a value. After a count of 0, the value 0 ends the line, 1 ends the picture, 2 skips
  /// pixels, and any other is a number of pixels that follow as they are.
  std::vector<std::uint8_t> next_line_of_runs() {
    std::vector<std::uint8_t> line;
    while (true) {
      const std::string_view pair = take(2);
      const std::size_t count = static_cast<std::uint8_t>(pair[0]);
      const std::size_t value = static_cast<std::uint8_t>(pair[1]);
      if (count == 0 && value < 2 && line.size() >= cols_) return line;
      if (count == 0 && value <= 2) file_.damaged("it leaves pixels out");
      const std::string_view packed = count > 0 ? pair.substr(1) : take((value * bits_ + 15) / 16 * 2);
      for (std::size_t pixel = 0; pixel < (count > 0 ? count : value) && line.size() < cols_; ++pixel)
        line.push_back(index_at(packed, count > 0 ? pixel % (8 / bits_) : pixel));
    }
  }

  const Encoded& file_;
  std::size_t header_size_;
  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  std::size_t bits_ = 0;
  bool top_down_ = false;
  BmpCoding coding_ = BmpCoding::Plain;
  std::string_view data_;
  std::vector<Shade> palette_;
  std::array<std::uint32_t, 4> masks_{};  ///< Red, green, blue and alpha.
};

}  // namespace

// Two letters alone could start a text.
bool is_bmp(std::string_view bytes) {
  constexpr std::array header_sizes{12U, 40U, 52U, 56U, 64U, 108U, 124U};
  return bytes.starts_with("BM") && bytes.size() >= file_header_size + 4 &&
         std::ranges::count(header_sizes, number_at(bytes, file_header_size, 4, ByteOrder::Little)) > 0;
}

Bitmap decode_bmp(const Encoded& file) { return BmpDecoder(file).decode(); }

}  // namespace maze::reader::pictures
