#include <png.h>

#include <csetjmp>
#include <cstring>
#include <optional>
#include <vector>

#include "read/picture/decoders/decode.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::reader::pictures {
namespace {

class PngDecoder {
 public:
  explicit PngDecoder(const Encoded& file)
      : file_(file),
        rest_(file.bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;

  Bitmap decode() {
    read_header();
    const std::size_t rows = png_get_image_height(png_, info_);
    const std::size_t cols = png_get_image_width(png_, info_);
    file_.admit(rows, cols);
    // Deflate packs at most 1032 bytes into one, so a header cannot win memory that no data will fill.
    if (rows * png_get_rowbytes(png_, info_) / 1100 > file_.bytes.size())
      file_.damaged(formatted("it is cut off, or too short for {}x{} pixels", cols, rows));
    if (!find_chunk("IEND")) file_.cut_off();

    choose_samples();
    const Planes planes =
        type() == PNG_COLOR_TYPE_PALETTE ? Planes::of(palette_) : Planes{channels() > 2, channels() % 2 == 0};
    Bitmap bitmap(static_cast<int>(rows), static_cast<int>(cols), planes);
    samples_.resize(png_get_rowbytes(png_, info_));
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_pass(bitmap, {0, 0}, {1, 1});
    } else {
      // An interlaced picture comes as seven sparse ones.
      for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
        read_pass(bitmap, {PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
                  {PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)});
      }
    }
    guarded([&] { png_read_end(png_, nullptr); });
    return upright(std::move(bitmap), find_chunk("eXIf").value_or(""));
  }

 private:
  int type() const { return png_get_color_type(png_, info_); }
  std::size_t channels() const { return png_get_channels(png_, info_); }

  /// After the signature, each chunk is its length, its name, its data and a checksum.
  std::optional<std::string_view> find_chunk(std::string_view wanted) const {
    for (std::size_t at = 8; at + 12 <= file_.bytes.size();) {
      const std::size_t length = number_at(file_.bytes, at, 4, ByteOrder::Big);
      if (file_.bytes.substr(at + 4, 4) == wanted) return file_.bytes.substr(at + 8, length);
      at += 12 + length;
    }
    return std::nullopt;
  }

  void read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    guarded([&] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);             // --max-cells is the limit.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Only pixels matter.
      png_read_info(png_, info_);
    });
  }

  /// A byte for each sample: a palette's index, or grey or RGB with any alpha after it.
  void choose_samples() {
    if (type() == PNG_COLOR_TYPE_PALETTE) read_palette();
    guarded([&] {
      if (type() != PNG_COLOR_TYPE_PALETTE) png_set_expand(png_);
      png_set_packing(png_);
      png_set_scale_16(png_);
      png_read_update_info(png_, info_);
    });
  }

  void read_palette() {
    png_colorp colours = nullptr;
    png_bytep alphas = nullptr;
    int count = 0;
    int with_alpha = 0;
    png_get_PLTE(png_, info_, &colours, &count);
    png_get_tRNS(png_, info_, &alphas, &with_alpha, nullptr);
    palette_.fill({0});  // libpng shows an index past the palette as black.
    for (int index = 0; index < count; ++index) {
      const auto [red, green, blue] = colours[index];
      palette_.at(static_cast<std::size_t>(index)) =
          Shade::of(red, green, blue, index < with_alpha ? alphas[index] : 255);
    }
  }

  void read_pass(Bitmap& bitmap, Position first, Position step) {
    const png_byte* const samples = samples_.data();
    const Shade* const palette = palette_.data();
    for (Position at = first; at.row < bitmap.rows() && at.col < bitmap.cols(); at.row += step.row) {
      if (type() == PNG_COLOR_TYPE_GRAY && step.col == 1) {
        guarded([&] { png_read_row(png_, bitmap.brightness(at.row), nullptr); });
        continue;
      }
      guarded([&] { png_read_row(png_, samples_.data(), nullptr); });
      const auto fill = [&](auto shade_of) {
        bitmap.fill_row(at, static_cast<std::size_t>(step.col), [=, size = channels()](std::size_t pixel) {
          return shade_of(samples + pixel * size);
        });
      };
      switch (type()) {
        case PNG_COLOR_TYPE_PALETTE: fill([=](const png_byte* s) { return palette[s[0]]; }); break;
        case PNG_COLOR_TYPE_GRAY: fill([](const png_byte* s) { return Shade{s[0]}; }); break;
        case PNG_COLOR_TYPE_GA:
          fill([](const png_byte* s) { return Shade::of(s[0], s[0], s[0], s[1]); });
          break;
        case PNG_COLOR_TYPE_RGB: fill([](const png_byte* s) { return Shade::of(s[0], s[1], s[2]); }); break;
        default: fill([](const png_byte* s) { return Shade::of(s[0], s[1], s[2], s[3]); });
      }
    }
  }

  /// libpng's errors jump back to here, past destructors, so `call` must own nothing.
  template <class Call>
  void guarded(const Call& call) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      if (contains(problem_.data(), "memory")) throw std::bad_alloc();
      file_.damaged(problem_.data());
    }
    call();
  }

  static void on_error(png_structp png, png_const_charp message) {
    auto& problem = static_cast<PngDecoder*>(png_get_error_ptr(png))->problem_;
    std::string_view(message).copy(problem.data(), problem.size() - 1);
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is cut off");
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
  }

  const Encoded& file_;
  std::string_view rest_;
  std::array<char, 128> problem_{};
  std::array<Shade, 256> palette_{};
  std::vector<png_byte> samples_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Bitmap decode_png(const Encoded& file) { return PngDecoder(file).decode(); }

}  // namespace maze::reader::pictures
