#include "read/picture/wall_pieces.hpp"

namespace maze::reader::pictures {
namespace {

bool is_bar(const Region& piece) { return piece.area == piece.box.area(); }

bool is_closed(const Region& piece, const Mask& walls) {
  const Box room = piece.box.grown(1);
  Mask unreached = ~only({piece}, walls, [](const Region&) { return true; }).part(room);
  take_region(unreached, {0, 0}, Touch::Sides);
  return unreached.count() * 8 > static_cast<std::size_t>(piece.box.area());
}

}  // namespace

Pieces without_frames(Pieces pieces, const Mask& walls) {
  constexpr int most_rings = 4;  // More than these are a maze's own.
  Pieces large = pieces;
  std::erase_if(large,
                [&](const Region& piece) { return piece.box.longer_side() * 8 < walls.box().longer_side(); });
  const auto may_be_frame = [&](const Region& piece) {
    if (piece.box.longer_side() * 2 < walls.box().longer_side()) return false;
    if (piece.runs * 10 <= std::int64_t{piece.box.rows()} * 22)
      return true;  // A plain ring has two in a row.
    std::int64_t held = 0;
    for (const Region& other : large) held += piece.box.grown(-1).contains(other.box) ? length_of(other) : 0;
    return held * 2 >= length_of(piece);
  };
  const bool few_rings = std::ranges::count_if(large, [&](const Region& piece) {
                           return !is_bar(piece) && may_be_frame(piece);
                         }) <= most_rings;
  std::erase_if(pieces, [&](const Region& piece) {
    return may_be_frame(piece) && (is_bar(piece) || (few_rings && is_closed(piece, walls)));
  });
  return pieces;
}

}  // namespace maze::reader::pictures
