#include "read/picture/decoders/decode.hpp"

#include <gif_lib.h>

#include "support/catch.hpp"
#include "support/painting.hpp"
#include "support/reading.hpp"

namespace maze::test {
namespace {

using namespace std::string_literals;

/// Rows of '#' for dark, '.' for light and 'r' for red, with / between them. Or else the error's message.
std::string decoded(const std::string& file) {
  try {
    const reader::pictures::Bitmap bitmap = reader::pictures::decode(file, [](std::size_t, std::size_t) {});
    std::string sketch;
    for (int row = 0; row < bitmap.rows(); ++row) {
      if (row > 0) sketch += '/';
      for (int col = 0; col < bitmap.cols(); ++col) {
        const reader::pictures::Shade shade = bitmap.at({row, col});
        sketch += shade.red > 90 ? 'r' : shade.brightness < 128 ? '#' : '.';
      }
    }
    return sketch;
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string little(std::int64_t number, int size = 4) {
  std::string bytes;
  for (; size > 0; --size, number >>= 8) bytes += static_cast<char>(number & 255);
  return bytes;
}

/// `table` is the palette or the masks.
std::string bmp_of(int cols, int rows, int bits, int coding, const std::string& table,
                   const std::string& pixels) {
  const std::int64_t entries = bits <= 8 ? std::ssize(table) / 4 : 0;
  return "BM" + little(0, 8) + little(54 + std::ssize(table)) + little(40) + little(cols) + little(rows) +
         little(1, 2) + little(bits, 2) + little(coding) + little(0, 12) + little(entries) + little(0) +
         table + pixels;
}

std::string bmp_palette() { return little(0) + little(0xFFFFFF) + little(0xFF0000); }

struct GifStyle {
  bool interlaced = false;
  int offset = 0;
  int transparent = NO_TRANSPARENT_COLOR;
};

/// Each digit is an index into black, white, red and black.
std::string gif_of(const std::vector<std::string>& rows, GifStyle style = {}) {
  std::string file;
  const auto append = [](GifFileType* to, const GifByteType* bytes, int count) {
    static_cast<std::string*>(to->UserData)->append(bytes, bytes + count);
    return count;
  };
  GifFileType* gif = EGifOpen(&file, append, nullptr);
  std::array<GifColorType, 4> colours{{{0, 0, 0}, {255, 255, 255}, {255, 0, 0}, {0, 0, 0}}};
  const ColorMapObject palette{4, 2, false, colours.data()};
  const auto height = static_cast<int>(rows.size());
  const auto width = static_cast<int>(rows[0].size());
  EGifPutScreenDesc(gif, width + style.offset, height + style.offset, 2, 0, &palette);
  const GraphicsControlBlock control{DISPOSAL_UNSPECIFIED, false, 0, style.transparent};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, extension.data());
  EGifPutImageDesc(gif, style.offset, style.offset, width, height, style.interlaced, nullptr);
  for (const std::string& row : rows) {
    for (const char digit : row) EGifPutPixel(gif, static_cast<GifPixelType>(digit - '0'));
  }
  EGifCloseFile(gif, nullptr);
  return file;
}

std::string with_orientation(const std::string& jpeg, char orientation) {
  return jpeg.substr(0, 2) + "\xFF\xE1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
         orientation + std::string(6, '\0') + jpeg.substr(2);
}

}  // namespace

TEST_CASE("each kind of Netpbm picture is decoded") {
  CHECK(decoded("P2\n# a remark\n3 2 15\n0 15\n0 15 15 1\n") == "#.#/..#");
  CHECK(decoded("P3 2 1 255 255 0 0 255 255 255") == "r.");
  CHECK(decoded("P4\n9 2\n\xA0\xFF\x40\x7F") == "#.#.....#/.#.......");
  CHECK(decoded("P5 3 1 255\n\n \xFF") == "##.");
  CHECK(decoded("P5 2 1 65535\n\x00\xFF\xFF\x00"s) == "#.");
  CHECK(decoded("P6 2 1 1\n\1\0\0\1\1\1"s) == "r.");
  CHECK(decoded("P2 2 1 15 0 16") == "this Netpbm picture is damaged: a sample is above its maximum, 15");
}

TEST_CASE("a plain PBM may be wrapped anywhere") {
  for (const char* file : {"P1\n3 2\n1010\n01\n", "P1 3 2 1 0\r\n1 0 # a remark\r\n0 1", "P1 3 2 101001"})
    CHECK(decoded(file) == "#.#/..#");
  CHECK(decoded("P1\n3 2\n1010\n0\n") == "this Netpbm picture is damaged: it is cut off");
  CHECK(decoded("P1\n3 2\n1010\n011\n") ==
        "this Netpbm picture is damaged: it has more pixels than its header says");
}

TEST_CASE("spare bytes before a JPEG's markers are passed over") {
  const std::string file = jpeg_of(painted(maze_with_doors(2, 1).grid), {.progressive = true});
  for (const std::size_t at : {file.find("\xFF\xDB"), file.rfind("\xFF\xDA"), file.size() - 2})
    CHECK(decoded(std::string(file).insert(at, "spare bytes, and many of them")) == decoded(file));
}

TEST_CASE("a text that starts as a picture might is still text") {
  for (const char* text :
       {"P1\n2 2\n0 1\n1 0\n", "P2\n0 1 0\n1 0 0\n", "P3\n#S#\n#E#\n", "BM\n0 0 0 0 0 0\n0 0 0 0 0 0\n"})
    CHECK(reader::pictures::format_name(text).empty());
}

TEST_CASE("each kind of BMP is decoded") {
  CHECK(decoded(bmp_of(3, 2, 1, 0, bmp_palette().substr(0, 8), little(0x40) + little(0xC0))) == "..#/#.#");
  CHECK(decoded(bmp_of(3, -2, 4, 0, bmp_palette(), little(0x2001) + little(0x0011))) == "#.r/..#");
  CHECK(decoded(bmp_of(2, 1, 8, 0, bmp_palette(), little(0x0102))) == "r.");
  CHECK(decoded(bmp_of(2, 1, 16, 0, "", little(0x7FFF7C00))) == "r.");
  CHECK(decoded(bmp_of(2, 1, 16, 3, little(0xF800) + little(0x7E0) + little(0x1F), little(0xF800))) == "r#");
  CHECK(decoded(bmp_of(1, 2, 24, 0, "", little(0xFF0000) + little(0xFFFFFF))) == "./r");
  CHECK(decoded(bmp_of(2, 1, 32, 0, "", little(0xFF0000) + little(0))) == "r#");
  CHECK(decoded(bmp_of(2, 1, 32, 0, "", little(0xFF000000) + little(0))) == "#.");
  const std::string masks = little(0xFF0000) + little(0xFF00) + little(0xFF) + little(0xFF000000);
  CHECK(decoded(bmp_of(2, 1, 32, 6, masks, little(0xFF000000) + little(0))) == "#.");
  CHECK(decoded(bmp_of(5, 2, 8, 1, bmp_palette(), "\5\1\0\0\2\0\0\3\1\2\1\0\0\1"s)) == "##.r./.....");
  CHECK(decoded(bmp_of(6, 1, 4, 2, bmp_palette(), "\3\x01\0\3\x21\x20\0\1"s)) == "#.#r.r");
  CHECK(decoded(bmp_of(2, 1, 8, 0, bmp_palette(), little(3))) ==
        "this BMP is damaged: a pixel is not in its palette");
  CHECK(decoded(bmp_of(2, 2, 8, 1, bmp_palette(), "\2\1\0\1"s)) == "this BMP is damaged: it is cut off");
}

TEST_CASE("a GIF's first frame is decoded, on white") {
  CHECK(decoded(gif_of({"012", "110"})) == "#.r/..#");
  CHECK(decoded(gif_of({"00", "11", "22", "01", "10"}, {.interlaced = true})) == "##/#./rr/.#/..");
  CHECK(decoded(gif_of({"03"}, {.offset = 1, .transparent = 3})) == ".../.#.");
}

TEST_CASE("a JPEG is shown as its Exif tag says") {
  Canvas canvas(2, 3, white);
  canvas.fill({0, 0}, 1, 2, black);
  const std::string file = jpeg_of(canvas, {.quality = 100});
  const std::array shown{"##./...",  ".##/...",  ".../.##",  ".../##.",
                         "#./#./..", ".#/.#/..", "../.#/.#", "../#./#."};
  for (char orientation = 1; const char* expected : shown)
    CHECK(decoded(with_orientation(file, orientation++)) == expected);
}

TEST_CASE("a file cut anywhere is refused, and the error names its format") {
  const Canvas canvas = painted(maze_with_doors(2, 1).grid, {1, 2, 0});
  const std::string gif = gif_of({"0120", "1101"});
  const std::vector<std::pair<std::string, std::string>> files{
      {"JPEG", jpeg_of(canvas)},
      {"JPEG", jpeg_of(canvas, {.progressive = true})},
      {"Netpbm", ppm_of(canvas)},
      {"GIF", gif.substr(0, gif.size() - 1)},  // What follows the first frame is not needed.
      {"BMP", bmp_of(4, 2, 8, 0, bmp_palette(), little(1) + little(2))},
      {"BMP", bmp_of(2, 2, 8, 1, bmp_palette(), "\2\1\0\0\2\0\0\1"s)}};
  for (const auto& [format, file] : files) {
    CHECK_FALSE(decoded(file).starts_with("this"));
    for (std::size_t length = 18; length < file.size(); ++length) {
      CAPTURE(format, length);
      CHECK(decoded(file.substr(0, length)).starts_with("this " + format));
    }
  }
}

TEST_CASE("a JPEG that lacks its middle or has very many scans is refused") {
  const Canvas canvas = painted(maze_with_doors(4, 1).grid);
  std::string file = jpeg_of(canvas);
  CHECK(decoded(file.erase(file.size() / 2, file.size() / 3)).starts_with("this JPEG is damaged"));

  file = jpeg_of(canvas, {.progressive = true});
  const std::size_t second = file.find("\xFF\xC4", file.find("\xFF\xDA"));
  CHECK(decoded(file.substr(0, second) + "\xFF\xD9") == "this JPEG is damaged: it is cut off");
  const std::size_t last = file.rfind("\xFF\xDA");
  const std::string scan = file.substr(last, file.size() - 2 - last);
  for (int copy = 0; copy < 100; ++copy) file.insert(last, scan);
  CHECK(decoded(file) == "this JPEG has more than 100 scans; save it again");
}

TEST_CASE("a header that promises a huge picture wins no memory") {
  CHECK(outcome("P5 900000 900000 255 abc") == "too-many-cells 0:0");
  CHECK(outcome("P5 9000 9000 255 abc") == "bad-picture 0:0");
  CHECK(outcome(bmp_of(9000, 9000, 8, 1, bmp_palette(), "\0\1"s)) == "bad-picture 0:0");
  CHECK(outcome(gif_of({"01"}, {.offset = 9000})) == "bad-picture 0:0");
  std::string jpeg = jpeg_of(Canvas(8, 8, white), {.progressive = true});
  CHECK(outcome(jpeg.replace(jpeg.find("\xFF\xC2") + 5, 4, "\x20\x01\x20\x01")) == "bad-picture 0:0");
}

TEST_CASE("a format that is not read is named") {
  CHECK(decoded("RIFF1234WEBPVP8 ") == "WebP pictures are not read; save this one as PNG");
  CHECK(decoded("II*\0"s) == "TIFF pictures are not read; save this one as PNG");
}

}  // namespace maze::test
