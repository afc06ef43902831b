#include <csetjmp>
#include <cstdio>  // jpeglib.h needs FILE.
#include <vector>

#include <jpeglib.h>

#include <jerror.h>

#include "read/picture/decoders/decode.hpp"
#include "text/format.hpp"

namespace maze::reader::pictures {
namespace {

/// A scan of a few bytes can cost a pass over the whole picture. Encoders write about ten.
constexpr std::size_t most_scans = 100;

class JpegDecoder {
 public:
  explicit JpegDecoder(const Encoded& file) : file_(file) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = on_error;
    errors_.emit_message = on_message;
  }
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;

  Bitmap decode() {
    guarded([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(file_.bytes.data()), file_.bytes.size());
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
      jpeg_read_header(&jpeg_, TRUE);
    });
    file_.admit(jpeg_.image_height, jpeg_.image_width);
    check_scans();
    std::string exif;  // Copied, as libjpeg may free it.
    for (const auto* marker = jpeg_.marker_list; marker != nullptr && exif.empty(); marker = marker->next) {
      const std::string_view segment(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (segment.starts_with("Exif")) exif = segment;
    }
    return upright(read_pixels(), exif);
  }

 private:
  /// Walks the markers after the header. Coded data holds none, since it follows each 0xFF with a 0.
  void check_scans() const {
    const std::string_view rest = file_.bytes.substr(file_.bytes.size() - jpeg_.src->bytes_in_buffer);
    std::size_t scans = 1;
    for (std::size_t at = rest.find('\xFF'); at != rest.npos; at = rest.find('\xFF', at + 1)) {
      const std::uint32_t marker = number_at(rest, at + 1, 1, ByteOrder::Big);
      if (marker == JPEG_EOI) return check_length(at);
      if (marker == 0xDA && ++scans > most_scans)
        refuse(Code::BadPicture, formatted("this JPEG has more than {} scans; save it again", most_scans));
      const bool has_length = marker >= 0xC0 && marker != 0xFF && (marker < JPEG_RST0 || marker > JPEG_EOI);
      if (has_length) at += 1 + number_at(rest, at + 2, 2, ByteOrder::Big);
    }
    file_.cut_off();
  }

  /// Huffman codes take at least a bit for each block of 8 by 8 pixels. Arithmetic codes may take less, but
  /// they decode past the end of their data with no warning, so they are held to the same bound.
  void check_length(std::size_t coded_bytes) const {
    if (std::size_t{jpeg_.image_height} * jpeg_.image_width / 64 / 8 > coded_bytes)
      file_.damaged(formatted("it is too short for {}x{} pixels", jpeg_.image_width, jpeg_.image_height));
  }

  /// A progressive file that ends between two scans decodes as a blur, in which thin walls are lost.
  bool lacks_detail() const {
    return jpeg_.progressive_mode != 0 && std::ranges::count(jpeg_.coef_bits[0], -1) > 0;
  }

  Bitmap read_pixels() {
    if (jpeg_.jpeg_color_space == JCS_YCbCr) jpeg_.out_color_space = JCS_YCbCr;
    guarded([&] { jpeg_start_decompress(&jpeg_); });
    if (lacks_detail()) file_.cut_off();
    const auto channels = static_cast<std::size_t>(jpeg_.output_components);
    if (jpeg_.out_color_space == JCS_UNKNOWN) file_.damaged(formatted("it has {} channels", channels));
    Bitmap bitmap(static_cast<int>(jpeg_.output_height), static_cast<int>(jpeg_.output_width),
                  {.colour = channels > 1});
    std::vector<JSAMPLE> samples(channels * jpeg_.output_width);
    for (int row = 0; row < bitmap.rows(); ++row) {
      JSAMPLE* into = channels == 1 ? bitmap.brightness(row) : samples.data();
      guarded([&] { jpeg_read_scanlines(&jpeg_, &into, 1); });
      if (channels > 1) store(into, row, bitmap);
    }
    return bitmap;
  }

  void store(const JSAMPLE* samples, int row, Bitmap& bitmap) const {
    if (jpeg_.out_color_space == JCS_YCbCr) {
      return bitmap.fill_row(row, [=](std::size_t col) {
        const JSAMPLE* s = samples + 3 * col;
        return Shade{s[0], static_cast<std::int8_t>(s[1] - 128), static_cast<std::int8_t>(s[2] - 128)};
      });
    }
    // The four inks of CMYK are stored inverted, so the first three are as red, green and blue.
    const bool inks = jpeg_.out_color_space == JCS_CMYK;
    bitmap.fill_row(row, [=](std::size_t col) {
      const JSAMPLE* s = samples + (inks ? 4 : 3) * col;
      const int light = inks ? s[3] : 255;
      return Shade::of(s[0] * light / 255, s[1] * light / 255, s[2] * light / 255);
    });
  }

  /// libjpeg's errors jump back to here, past destructors, so `call` must own nothing.
  template <class Call>
  void guarded(const Call& call) {
    if (setjmp(jump_) != 0) {
      if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
      if (errors_.msg_code == JWRN_JPEG_EOF) file_.cut_off();
      std::array<char, JMSG_LENGTH_MAX> problem{};
      errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), problem.data());
      file_.damaged(problem.data());
    }
    call();
  }

  static void on_error(j_common_ptr jpeg) {
    std::longjmp(static_cast<JpegDecoder*>(jpeg->client_data)->jump_, 1);
  }

  /// After most warnings libjpeg would go on with made-up pixels. Those let pass are about the header,
  /// or about spare bytes before a marker, which cameras often leave.
  static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    const bool harmless = code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                          code == JWRN_NOT_SEQUENTIAL || code == JWRN_EXTRANEOUS_DATA;
    if (level < 0 && !harmless) on_error(jpeg);
  }

  const Encoded& file_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf jump_{};
};

}  // namespace

Bitmap decode_jpeg(const Encoded& file) { return JpegDecoder(file).decode(); }

}  // namespace maze::reader::pictures
