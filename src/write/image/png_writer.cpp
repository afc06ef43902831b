#include "write/image/png_writer.hpp"

#include "write/image/png_encoder.hpp"
#include "write/image/raster.hpp"

namespace maze {

void write_png(const TileBoard& board, Sink& sink) {
  const Picture picture(board, board.is_bare() ? Look::Plain : Look::Bold);
  Raster raster(board, picture);
  write_png_rows(
      picture.width(), picture.height(), [&] { return raster.next_row(); }, sink);
}

void write_png_rows(int width, int height, const std::function<std::span<const Colour>()>& next_row,
                    Sink& sink) {
  static_assert(sizeof(Colour) == 3, "a row of colours is handed to the encoder as it is");
  pictures::encode_png(
      width, height, [&] { return std::as_bytes(next_row()); }, sink);
}

}  // namespace maze
