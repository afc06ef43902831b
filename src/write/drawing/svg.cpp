// A picture as SVG: its tiles as filled paths, and its strokes over them.
#include <algorithm>
#include <cmath>
#include <string>

#include "write/drawing/image_files.hpp"

namespace maze::writer {
namespace {

constexpr std::string_view svg_signature = R"(<svg xmlns="http://www.w3.org/2000/svg" class="drawn-by-maze")";

// XML parsers refuse very long attributes, so a large maze takes many path elements.
constexpr std::size_t longest_outline = 4000;

std::string hex(Colour colour) {
  return formatted("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

/// Tiles of one colour, from column `left` up to `right`, in each row since `top`.
struct Block {
  int left;
  int right;
  int top;
  Colour colour;
};

/// Gathers rectangles into one path element for each colour.
class Outlines {
 public:
  Outlines(const Picture& picture, Sink& sink) : picture_(picture), sink_(sink) {}

  void add(const Block& block, int bottom) {
    auto outline = std::ranges::find(outlines_, block.colour, &Outline::colour);
    if (outline == outlines_.end()) outline = outlines_.insert(outline, {block.colour, {}});
    const int x = picture_.edge(block.left);
    const int y = picture_.edge(block.top);
    const int width = picture_.edge(block.right) - x;
    outline->data += formatted("M{} {}h{}v{}h-{}z", x, y, width, picture_.edge(bottom) - y, width);
    if (outline->data.size() > longest_outline) write(*outline);
  }

  void finish() {
    for (Outline& outline : outlines_) write(outline);
  }

 private:
  struct Outline {
    Colour colour;
    std::string data;
  };

  void write(Outline& outline) {
    if (!outline.data.empty())
      sink_.print("<path fill=\"{}\" d=\"{}\"/>\n", hex(outline.colour), outline.data);
    outline.data.clear();
  }

  const Picture& picture_;
  Sink& sink_;
  std::vector<Outline> outlines_;
};

std::vector<Block> runs_in_row(const Picture& picture, int row, int cols) {
  std::vector<Block> runs;
  for (int col = 0; col < cols; ++col) {
    const Colour colour = picture.colour_of({row, col});
    if (colour == palette::paper) continue;
    if (!runs.empty() && runs.back().right == col && runs.back().colour == colour) {
      ++runs.back().right;
    } else {
      runs.push_back({col, col + 1, row, colour});
    }
  }
  return runs;
}

// A run that repeats the one above it makes that block taller. Any other block above is finished.
void write_tiles(const TileBoard& board, const Picture& picture, Sink& sink) {
  Outlines outlines(picture, sink);
  std::vector<Block> above;
  for (int row = 0; row < board.rows(); ++row) {
    std::vector<Block> runs = runs_in_row(picture, row, board.cols());
    auto run = runs.begin();
    for (const Block& block : above) {
      while (run != runs.end() && run->left < block.left) ++run;
      if (run != runs.end() && run->left == block.left && run->right == block.right &&
          run->colour == block.colour) {
        run->top = block.top;
      } else {
        outlines.add(block, row);
      }
    }
    above = std::move(runs);
  }
  for (const Block& block : above) outlines.add(block, board.rows());
  outlines.finish();
}

double rounded(double pixels) { return std::round(pixels * 10) / 10; }

void write_stroke(const Stroke& stroke, Sink& sink) {
  sink.print(R"(<path stroke="{}" stroke-width="{}" d=")", hex(stroke.colour), rounded(stroke.width));
  for (char command = 'M'; const Point point : stroke.points) {
    sink.print("{}{} {}", command, rounded(point.x), rounded(point.y));
    command = 'L';
  }
  sink.write("\"/>\n");
}

void write_opening(int width, int height, Sink& sink) {
  sink.write(svg_signature);
  sink.print(
      " width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"{2}\"/>\n",
      width, height, hex(palette::paper));
}

void write_strokes_and_close(std::span<const Stroke> strokes, Sink& sink) {
  sink.write("<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
  for (const Stroke& stroke : strokes) write_stroke(stroke, sink);
  sink.write("</g>\n</svg>\n");
}

void write_base64(std::string_view bytes, Sink& sink) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::size_t bits = 0;
    for (std::size_t byte = 0; byte < 3; ++byte)
      bits = bits << 8U | (byte < three.size() ? static_cast<std::uint8_t>(three[byte]) : 0U);
    for (std::size_t digit = 0; digit < 4; ++digit)
      sink.write(digit <= three.size() ? digits.substr(bits >> (18 - 6 * digit) & 63U, 1) : "=");
  }
}

}  // namespace

void write_svg(const TileBoard& board, Sink& sink) {
  const Picture picture(board);
  write_opening(picture.width(), picture.height(), sink);
  // Smoothed edges would show as seams between the blocks.
  sink.write("<g shape-rendering=\"crispEdges\">\n");
  write_tiles(board, picture, sink);
  sink.write("</g>\n");
  write_strokes_and_close(picture.strokes(), sink);
}

void write_svg(const Painting& painting, Sink& sink) {
  const Painting ground{painting.width, painting.height, painting.paint_ground};
  write_opening(ground.width, ground.height, sink);
  sink.print(R"(<image width="{}" height="{}" href="data:image/png;base64,)", ground.width, ground.height);
  write_base64(collect([&](Sink& png) { write_png(ground, png); }), sink);
  sink.write("\"/>\n");
  write_strokes_and_close(painting.strokes, sink);
}

bool is_signed_svg(std::string_view head) { return head.starts_with(svg_signature); }

}  // namespace maze::writer
