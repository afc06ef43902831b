#include "write/image/png_encoder.hpp"

#include <png.h>

#include <csetjmp>
#include <exception>
#include <new>

namespace maze::pictures {
namespace {

/// Keeps the two ways of failing apart: no exception passes through libpng, and none of its jumps passes
/// a destructor.
class Encoder {
 public:
  explicit Encoder(Sink& sink)
      : sink_(sink),
        png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) {
      png_destroy_write_struct(&png_, nullptr);
      throw std::bad_alloc();
    }
    png_set_write_fn(png_, this, on_bytes, [](png_structp) {});
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() { png_destroy_write_struct(&png_, &info_); }

  void begin(int width, int height) {
    guarded([&] {
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_IHDR(png_, info_, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), 8,
                   PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                   PNG_FILTER_TYPE_DEFAULT);
      // Flat colours repeat best unfiltered, and harder searching takes far longer for a little less.
      png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
      png_set_compression_level(png_, 5);
      png_write_info(png_, info_);
    });
  }

  void write(std::span<const std::byte> row) {
    guarded([&] { png_write_row(png_, reinterpret_cast<png_const_bytep>(row.data())); });
  }

  void end() {
    guarded([&] { png_write_end(png_, nullptr); });
  }

 private:
  // `calls` must own nothing. With a valid header and a sink that never jumps, libpng can only lack memory.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc();
    calls();
    if (failed_write_) std::rethrow_exception(failed_write_);
  }

  static void on_bytes(png_structp png, png_bytep bytes, std::size_t size) {
    Encoder& self = *static_cast<Encoder*>(png_get_io_ptr(png));
    if (self.failed_write_) return;
    try {
      self.sink_.write({reinterpret_cast<const char*>(bytes), size});
    } catch (...) {
      self.failed_write_ = std::current_exception();
    }
  }

  // Without these two, libpng prints.
  static void on_error(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  Sink& sink_;
  png_structp png_;
  png_infop info_;
  std::exception_ptr failed_write_;
};

}  // namespace

void encode_png(int width, int height, const std::function<std::span<const std::byte>()>& next_row,
                Sink& sink) {
  Encoder encoder(sink);
  encoder.begin(width, height);
  for (int y = 0; y < height; ++y) encoder.write(next_row());
  encoder.end();
}

}  // namespace maze::pictures
