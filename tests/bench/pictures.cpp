// Times a large scan beside only decoding it, and the refusal of hostile files.
#include <png.h>

#include <cstdio>  // jpeglib.h needs FILE.
#include <fstream>
#include <memory>
#include <random>

#include <jpeglib.h>

#include "parts.hpp"
#include "process.hpp"
#include "support/painting.hpp"
#include "text/format.hpp"

namespace maze::bench {
namespace {

using namespace test;

constexpr int scan_side = 4000;

/// 50 by 50 rooms, tilted, with a caption and a scanner's grain.
Canvas scan() {
  Canvas canvas = painted(maze_with_doors(50, 1).grid, {8, 64, 196, {40, 40, 45}, {240, 238, 230}});
  canvas.write({100, 1500}, 100, black);
  canvas = canvas.tilted(1.5);
  std::minstd_rand random(1);
  for (Rgb& pixel : canvas.pixels) {
    const auto grain = random() % 9;
    for (std::uint8_t& channel : pixel) channel = static_cast<std::uint8_t>(channel + grain);
  }
  return canvas;
}

}  // namespace

void make_pictures() {
  const auto save = [](const char* name, const std::string& bytes) {
    std::ofstream(name, std::ios::binary) << bytes;
  };
  const Canvas canvas = scan();
  save("colour.jpg", jpeg_of(canvas, {.quality = 85}));
  save("grey.jpg", jpeg_of(canvas, {.quality = 85, .grey = true}));
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = image.height = scan_side;
  image.format = PNG_FORMAT_RGB;
  image.flags = PNG_IMAGE_FLAG_FAST;
  png_image_write_to_file(&image, "colour.png", 0, canvas.pixels.data(), 0, nullptr);

  std::string file = jpeg_of(canvas, {.progressive = true});
  save("cut-short.jpg", file.substr(0, file.size() * 9 / 10));
  std::string huge = file;
  save("huge-header.jpg",
       huge.replace(huge.find("\xFF\xC2") + 5, 4, "\x55\x55\x55\x55").substr(0, 100'000) + "\xFF\xD9");
  const std::string last_scan = file.substr(file.rfind("\xFF\xDA"), 40) + '\0';
  file.resize(file.size() - 2);
  for (int copy = 0; copy < 10'000; ++copy) file += last_scan;
  save("many-scans.jpg", file + "\xFF\xD9");
}

void decode_only(const std::string& file) {
  const auto pixels = std::make_unique_for_overwrite<unsigned char[]>(std::size_t{3} * scan_side * scan_side);
  if (file.ends_with(".png")) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    png_image_begin_read_from_file(&image, file.c_str());
    if (png_image_finish_read(&image, nullptr, pixels.get(), 0, nullptr) == 0)
      throw std::runtime_error(image.message);
    return;
  }
  std::FILE* in = std::fopen(file.c_str(), "rb");
  if (in == nullptr) throw std::runtime_error("cannot read " + file);
  jpeg_decompress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_decompress(&jpeg);
  jpeg_stdio_src(&jpeg, in);
  jpeg_read_header(&jpeg, TRUE);
  jpeg_start_decompress(&jpeg);
  for (JSAMPLE* row = pixels.get(); jpeg.output_scanline < scan_side;
       row += std::ptrdiff_t{scan_side} * jpeg.output_components)
    jpeg_read_scanlines(&jpeg, &row, 1);
  jpeg_destroy_decompress(&jpeg);
  std::fclose(in);
}

void time_pictures(const std::string& self) {
  run({self, "--make-pictures"});
  for (const char* file : {"grey.jpg", "colour.jpg", "colour.png"}) {
    for (const char* search : {"--no-shortest", "--shortest"}) {
      const auto [ratio, ours, plain] =
          compare({MAZE_COMMAND, search, "--format", "summary", file}, {self, "--decode", file}, 9);
      if (!ours.output.starts_with("solved")) throw std::runtime_error(formatted("wrong answer: {}", file));
      std::puts(formatted("{:11}{:14}{:.1f}x the time of decoding, {:.1f} bytes a pixel", file, search, ratio,
                          ours.peak_bytes / scan_side / scan_side)
                    .c_str());
    }
  }
  for (const char* file : {"huge-header.jpg", "cut-short.jpg", "many-scans.jpg"}) {
    const Timed refusal = run({"sh", "-c", R"("$0" "$1" 2>&1; test $? = 2)", MAZE_COMMAND, file});
    if (refusal.output.find("this JPEG") == std::string::npos)
      throw std::runtime_error(formatted("wrong answer: {}", file));
    std::puts(
        formatted("{:16}refused in {:.3f} s and {:.0f} MB", file, refusal.seconds, refusal.peak_bytes / 1e6)
            .c_str());
  }
}

}  // namespace maze::bench
