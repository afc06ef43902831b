// Paints a picture's pixels, and compresses them with libpng.
#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <exception>
#include <new>
#include <numeric>
#include <set>

#include "write/drawing/image_files.hpp"

namespace maze::writer {
namespace {

/// A text chunk, which comes straight after the header: its keyword, a NUL, and its text.
constexpr std::string_view png_signature{"Software\0maze --image", 21};

/// Paints strokes over rows of pixels, which it is given in turn from the top.
class StrokePainter {
 public:
  explicit StrokePainter(std::span<const Stroke> strokes);

  void paint_next_row(std::span<Colour> pixels);

 private:
  /// One straight piece of a stroke.
  struct Segment {
    Point from;
    Point to;
    double reach;  // The distance from its middle line at which no ink is left.
    Colour colour;

    double top() const;
    double bottom() const;
  };

  void paint(const Segment& segment, std::span<Colour> pixels) const;

  std::vector<Segment> segments_;     // In the order of painting, which the next two index.
  std::vector<std::size_t> waiting_;  // Those below this row, the nearest last.
  std::set<std::size_t> crossing_;
  int y_ = -1;
};

double StrokePainter::Segment::top() const { return std::min(from.y, to.y) - reach; }
double StrokePainter::Segment::bottom() const { return std::max(from.y, to.y) + reach; }

StrokePainter::StrokePainter(std::span<const Stroke> strokes) {
  for (const Stroke& stroke : strokes) {
    for (std::size_t point = 1; point < stroke.points.size(); ++point) {
      // Ink thins out over the pixel that straddles the stroke's edge, which smooths it.
      segments_.push_back(
          {stroke.points[point - 1], stroke.points[point], stroke.width / 2 + 0.5, stroke.colour});
    }
  }
  waiting_.resize(segments_.size());
  std::iota(waiting_.begin(), waiting_.end(), std::size_t{0});
  std::ranges::sort(waiting_, std::greater(), [&](std::size_t segment) { return segments_[segment].top(); });
}

void StrokePainter::paint_next_row(std::span<Colour> pixels) {
  ++y_;
  for (; !waiting_.empty() && segments_[waiting_.back()].top() < y_ + 1; waiting_.pop_back()) {
    crossing_.insert(waiting_.back());
  }
  std::erase_if(crossing_, [&](std::size_t segment) { return segments_[segment].bottom() < y_; });
  for (const std::size_t segment : crossing_) paint(segments_[segment], pixels);
}

void StrokePainter::paint(const Segment& segment, std::span<Colour> pixels) const {
  const double left = std::min(segment.from.x, segment.to.x) - segment.reach;
  const double right = std::max(segment.from.x, segment.to.x) + segment.reach;
  const auto end = static_cast<std::size_t>(std::clamp(right + 1, 0.0, static_cast<double>(pixels.size())));
  for (auto x = static_cast<std::size_t>(std::max(left, 0.0)); x < end; ++x) {
    const Point centre{static_cast<double>(x) + 0.5, y_ + 0.5};
    const double cover = segment.reach - distance_to_segment(centre, segment.from, segment.to);
    if (cover > 0) pixels[x] = blend(pixels[x], segment.colour, std::min(cover, 1.0));
  }
}

/// libpng fails by longjmp, and a sink by throwing. No exception may pass through libpng, and none of its
/// jumps may pass a destructor.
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

  void begin(int width, int height, bool is_signed) {
    guarded([&] {
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_IHDR(png_, info_, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), 8,
                   PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                   PNG_FILTER_TYPE_DEFAULT);
      // Flat colours repeat best unfiltered, and harder searching takes far longer for a little less.
      png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
      png_set_compression_level(png_, 5);
      png_write_info(png_, info_);
      if (is_signed)
        png_write_chunk(png_, as_png_bytes("tEXt"), as_png_bytes(png_signature.data()), png_signature.size());
    });
  }

  void write(std::span<const Colour> row) {
    guarded([&] { png_write_row(png_, as_png_bytes(row.data())); });
  }

  void end() {
    guarded([&] { png_write_end(png_, nullptr); });
  }

 private:
  static png_const_bytep as_png_bytes(const void* bytes) { return static_cast<png_const_bytep>(bytes); }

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

void write_png(const Painting& painting, Sink& sink) {
  static_assert(sizeof(Colour) == 3, "a row of colours is handed to libpng as it is");
  StrokePainter painter(painting.strokes);
  std::vector<Colour> pixels(static_cast<std::size_t>(painting.width));
  Encoder encoder(sink);
  encoder.begin(painting.width, painting.height, painting.is_signed);
  for (int row = 0; row < painting.height; ++row) {
    painting.paint_ground(row, pixels);
    painter.paint_next_row(pixels);
    encoder.write(pixels);
  }
  encoder.end();
}

void write_png(const TileBoard& board, Sink& sink) {
  const Picture picture(board, board.is_bare() ? Look::Plain : Look::Bold);
  int tile_row = -1;
  const auto paint_tiles = [&](int row, std::span<Colour> pixels) {
    std::ranges::fill(pixels, palette::paper);
    if (tile_row < board.rows() && row == picture.edge(tile_row + 1)) ++tile_row;
    if (!board.contains({tile_row, 0})) return;
    for (int col = 0; col < board.cols(); ++col) {
      std::fill(pixels.begin() + picture.edge(col), pixels.begin() + picture.edge(col + 1),
                picture.colour_of({tile_row, col}));
    }
  };
  write_png({picture.width(), picture.height(), paint_tiles, picture.strokes()}, sink);
}

bool is_signed_png(std::string_view head) {
  constexpr std::size_t text_at = 41;  // After the magic bytes, the header, and the chunk's length and type.
  return head.starts_with("\x89PNG") &&
         head.substr(std::min(text_at, head.size())).starts_with(png_signature);
}

}  // namespace maze::writer
