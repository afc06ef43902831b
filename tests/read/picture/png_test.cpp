#include <png.h>
#include <zlib.h>

#include <array>

#include "support/catch.hpp"
#include "support/reading.hpp"

namespace maze::test {
namespace {

using Picture = std::vector<std::string>;

struct Encoding {
  int type = PNG_COLOR_TYPE_RGB;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
};

/// '#' is black, 'w' white, 'g' pale grey and 'r' red. The rest is white, or clear black where there is an
/// alpha channel.
std::vector<png_byte> encode_row(const std::string& row, Encoding encoding) {
  const bool alpha = (encoding.type & PNG_COLOR_MASK_ALPHA) != 0;
  const bool rgb = (encoding.type & ~PNG_COLOR_MASK_ALPHA) == PNG_COLOR_TYPE_RGB;
  const int light = alpha                                     ? 0
                    : encoding.type == PNG_COLOR_TYPE_PALETTE ? 1
                                                              : (1 << std::min(encoding.depth, 8)) - 1;
  std::vector<png_byte> bytes;
  const auto put = [&](int sample) {
    bytes.insert(bytes.end(), encoding.depth == 16 ? 2 : 1, static_cast<png_byte>(sample));
  };
  for (const char pixel : row) {
    for (int channel = 0; channel < (rgb ? 3 : 1); ++channel) {
      put(pixel == '.'                   ? light
          : pixel == 'w'                 ? 255
          : pixel == 'g'                 ? 200
          : pixel == 'r' && channel == 0 ? 200
                                         : 0);
    }
    if (alpha) put(pixel == '.' ? 0 : 255);
  }
  return bytes;
}

std::string png_of(const Picture& picture, Encoding encoding = {}) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(bytes, bytes + count);
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, static_cast<png_uint_32>(picture[0].size()),
               static_cast<png_uint_32>(picture.size()), encoding.depth, encoding.type, encoding.interlace,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  const std::array<png_color, 2> palette{{{0, 0, 0}, {255, 255, 255}}};
  if (encoding.type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette.data(), 2);
  png_write_info(png, info);
  png_set_packing(png);
  for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
    for (const std::string& row : picture) png_write_row(png, encode_row(row, encoding).data());
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

Picture enlarged(const Picture& picture, std::size_t wall, std::size_t corridor, std::size_t margin) {
  Picture large;
  for (std::size_t row = 0; row < picture.size(); ++row) {
    std::string line(margin, '.');
    for (std::size_t col = 0; col < picture[row].size(); ++col)
      line.append(col % 2 == 0 ? wall : corridor, picture[row][col]);
    large.insert(large.end(), row % 2 == 0 ? wall : corridor, line.append(2 * margin, '.'));
  }
  large.insert(large.begin(), margin, std::string(large[0].size(), '.'));
  large.insert(large.end(), margin, std::string(large[0].size(), '.'));
  return large;
}

Picture small_maze() { return {"#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"}; }
constexpr std::string_view small_sketch = "#S#####/#...#.#/###.#.#/#.....#/#####E#";

}  // namespace

TEST_CASE("every colour type and depth gives the same maze, interlaced or not") {
  const auto [type, depth] = GENERATE(table<int, int>({{0, 1},
                                                       {0, 2},
                                                       {0, 4},
                                                       {0, 8},
                                                       {0, 16},
                                                       {2, 8},
                                                       {2, 16},
                                                       {3, 1},
                                                       {3, 8},
                                                       {4, 8},
                                                       {4, 16},
                                                       {6, 8},
                                                       {6, 16}}));
  CAPTURE(type, depth);
  CHECK(outcome(png_of(small_maze(), {type, depth})) == small_sketch);
  CHECK(outcome(png_of(small_maze(), {type, depth, PNG_INTERLACE_ADAM7})) == small_sketch);
}

TEST_CASE("an enlarged picture reads as its blocks") {
  for (const std::size_t wall : {1U, 2U, 5U}) {
    for (const std::size_t corridor : {1U, 2U, 5U, 14U, 31U}) {
      for (const std::size_t margin : {0U, 3U}) {
        CAPTURE(wall, corridor, margin);
        CHECK(outcome(png_of(enlarged(small_maze(), wall, corridor, margin))) == small_sketch);
      }
    }
  }
}

TEST_CASE("--pixels, or an uneven picture, gives a cell for each pixel") {
  Picture picture = enlarged(small_maze(), 2, 4, 0);
  CHECK(read_maze(png_of(picture), {.pixels = true}).maze.grid.cols() == 20);
  picture[3][3] = '#';
  CHECK(read_maze(png_of(picture)).maze.grid.cols() == 20);
}

TEST_CASE("white walls on nothing are walls, and no guess") {
  Picture picture = enlarged(small_maze(), 2, 5, 3);
  for (std::string& row : picture) std::ranges::replace(row, '#', 'w');
  for (const int type : {PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGBA}) {
    CHECK(outcome(png_of(picture, {type})) == small_sketch);
    CHECK(outcome(png_of(picture, {type}), {.wall = {"light"}}) == small_sketch);
  }
}

TEST_CASE("a clear margin does not join white walls on a black floor") {
  Picture picture = enlarged({"w#wwwww", "w###w#w", "www#w#w", "w#####w", "wwwww#w"}, 2, 12, 3);
  CHECK(outcome(png_of(picture, {PNG_COLOR_TYPE_RGBA}), {.wall = {"light"}}) == small_sketch);
}

TEST_CASE("beside black walls, white on nothing is a third tone, unless it is the floor") {
  const Encoding clear{PNG_COLOR_TYPE_RGBA};
  CHECK(outcome(png_of({"#.#####", "#...#.#", "###w#.#", "#.....#", "#####.#"}, clear)) == "mid-tones 0:0");
  const Picture floored{"#w#####", "#www#w#", "###w#w#", "#wwwww#", "#####w#"};
  CHECK(outcome(png_of(enlarged(floored, 2, 5, 3), clear)) == small_sketch);
}

TEST_CASE("pale walls on a white floor are not lost to a clear margin") {
  const Picture picture{"gwggggg", "gwwwgwg", "gggwgwg", "gwwwwwg", "gggggwg"};
  CHECK(outcome(png_of(enlarged(picture, 2, 12, 3), {PNG_COLOR_TYPE_RGBA})) == small_sketch);
}

TEST_CASE("a clear hole in a white floor is a third tone") {
  CHECK(outcome(png_of({"#w#####", "#www#w#", "###.#w#", "#wwwww#", "#####w#"}, {PNG_COLOR_TYPE_RGBA})) ==
        "mid-tones 0:0");
}

TEST_CASE("a PNG is shown as its eXIf chunk says, wherever that stands") {
  using namespace std::string_literals;
  Picture upside_down = small_maze();
  std::ranges::reverse(upside_down);
  const std::string body = "eXIfMM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x04\0\0\0\0\0\0"s;
  const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
  std::string chunk = "\0\0\0\x1A"s + body;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) chunk += static_cast<char>(sum >> shift);
  const std::string file = png_of(upside_down);
  for (const char* before : {"IDAT", "IEND"})
    CHECK(outcome(std::string(file).insert(file.find(before) - 4, chunk)) == small_sketch);
}

TEST_CASE("a damaged or oversized picture is refused") {
  const std::string file = png_of(small_maze());
  for (std::size_t length = 4; length < file.size(); ++length)
    CHECK(outcome(file.substr(0, length)) == "bad-picture 0:0");
  CHECK(outcome(file, {.max_cells = 62}) == "too-many-cells 0:0");
  CHECK(outcome(file, {.max_cells = 63}) == small_sketch);
  CHECK(outcome("S.E\n", {.layout = Layout::Png}) == "bad-picture 0:0");
}

}  // namespace maze::test
