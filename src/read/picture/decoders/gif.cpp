// Of an animation, the first frame. What it leaves bare is transparent.
#include <gif_lib.h>

#include <vector>

#include "read/picture/decoders/decode.hpp"

namespace maze::reader::pictures {
namespace {

constexpr Shade bare = Shade::of(0, 0, 0, 0);

class GifDecoder {
 public:
  explicit GifDecoder(const Encoded& file) : file_(file), rest_(file.bytes) {
    int error = 0;
    gif_.reset(DGifOpen(this, on_read, &error));
    if (gif_ == nullptr) give_up(error);
  }

  Bitmap decode() {
    find_frame();
    const GifImageDesc& frame = gif_->Image;
    // As in browsers, the screen grows to hold the frame.
    const int rows = std::max(gif_->SHeight, frame.Top + frame.Height);
    const int cols = std::max(gif_->SWidth, frame.Left + frame.Width);
    if (frame.Width == 0 || frame.Height == 0) file_.damaged("it has no pixels");
    file_.admit(static_cast<std::size_t>(rows), static_cast<std::size_t>(cols));
    check_length(static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols));
    read_palette();

    Planes planes = Planes::of(palette_);
    planes.transparency |= frame.Height < rows || frame.Width < cols;
    Bitmap bitmap(rows, cols, planes);
    if (frame.Interlace) {
      for (const auto& [first, step] : {std::pair{0, 8}, {4, 8}, {2, 4}, {1, 2}})
        read_pass(bitmap, first, step);
    } else {
      read_pass(bitmap, 0, 1);
    }
    for (int row = 0; row < rows; ++row) {
      if (row < frame.Top || row >= frame.Top + frame.Height)
        bitmap.fill_row(row, [](std::size_t) { return bare; });
    }
    return bitmap;
  }

 private:
  struct Closer {
    void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
  };

  void find_frame() {
    for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != IMAGE_DESC_RECORD_TYPE;) {
      check(DGifGetRecordType(gif_.get(), &record));
      if (record == TERMINATE_RECORD_TYPE) file_.damaged("it has no frame");
      if (record != EXTENSION_RECORD_TYPE) continue;
      int code = 0;
      GifByteType* block = nullptr;
      check(DGifGetExtension(gif_.get(), &code, &block));
      if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
        DGifExtensionToGCB(block[0], block + 1, &control_);
      while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block));
    }
    check(DGifGetImageDesc(gif_.get()));
  }

  /// The frame's data is a chain of blocks, each led by its length. A code gives at most 4096 pixels.
  void check_length(std::size_t pixels) const {
    std::size_t at = 0;
    while (at < rest_.size() && rest_[at] != 0) at += 1 + number_at(rest_, at, 1, ByteOrder::Little);
    if (at >= rest_.size()) file_.cut_off();
    if (pixels / 4096 > at) file_.damaged("it is too short for its size");
  }

  void read_palette() {
    const ColorMapObject* map = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    if (map == nullptr) file_.damaged("it has no palette");
    for (int index = 0; index < std::max(map->ColorCount, control_.TransparentColor + 1); ++index) {
      const bool clear = index == control_.TransparentColor || index >= map->ColorCount;
      palette_.push_back(
          clear ? bare
                : Shade::of(map->Colors[index].Red, map->Colors[index].Green, map->Colors[index].Blue));
    }
  }

  void read_pass(Bitmap& bitmap, int first, int step) {
    const GifImageDesc& frame = gif_->Image;
    std::vector<GifPixelType> line(static_cast<std::size_t>(frame.Width));
    const auto left = static_cast<std::size_t>(frame.Left);
    for (int row = first; row < frame.Height; row += step) {
      check(DGifGetLine(gif_.get(), line.data(), frame.Width));
      if (std::ranges::max(line) >= palette_.size()) file_.damaged("a pixel is not in its palette");
      bitmap.fill_row(frame.Top + row, [&](std::size_t col) {
        return col >= left && col - left < line.size() ? palette_[line[col - left]] : bare;
      });
    }
  }

  void check(int status) const {
    if (status == GIF_ERROR) give_up(gif_->Error);
  }

  [[noreturn]] void give_up(int error) const {
    if (rest_.empty()) file_.cut_off();
    const char* problem = GifErrorString(error);
    file_.damaged(problem != nullptr ? problem : "it cannot be decoded");
  }

  static int on_read(GifFileType* gif, GifByteType* into, int wanted) {
    std::string_view& rest = static_cast<GifDecoder*>(gif->UserData)->rest_;
    const std::size_t count = rest.copy(reinterpret_cast<char*>(into), static_cast<std::size_t>(wanted));
    rest.remove_prefix(count);
    return static_cast<int>(count);
  }

  const Encoded& file_;
  std::string_view rest_;
  std::unique_ptr<GifFileType, Closer> gif_;
  GraphicsControlBlock control_{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
  std::vector<Shade> palette_;
};

}  // namespace

Bitmap decode_gif(const Encoded& file) { return GifDecoder(file).decode(); }

}  // namespace maze::reader::pictures
