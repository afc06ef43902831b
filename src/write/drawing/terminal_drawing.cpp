#include "write/drawing/terminal_drawing.hpp"

#include <array>
#include <string_view>

#include "core/move_set.hpp"
#include "text/names.hpp"

namespace maze::writer {
namespace {

// The terminal's own sixteen colours, which its theme keeps readable on its background.
namespace style {
constexpr std::string_view plain = "0";
constexpr std::string_view wall = "0;2";  // Dim, since bright black is the background in some themes.
constexpr std::string_view path = "0;1;33";
constexpr std::string_view reached = "0;36";
constexpr std::string_view popped = "0;1;31";
constexpr std::string_view fading = "0;31";
constexpr std::string_view start = "0;1;97;44";
constexpr std::string_view goal = "0;30;42";
constexpr std::string_view to_remove = "0;1;97;41";
constexpr std::string_view mark = "0;1;35";
constexpr std::string_view cost = "0";
constexpr std::string_view top = "0;30;43";
}  // namespace style

constexpr std::array<std::string_view, 9> arrows{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗", "↷"};
constexpr std::array<std::string_view, 9> one_way_arrows{"⇒", "⇘", "⇓", "⇙", "⇐", "⇖", "⇑", "⇗", "↷"};
constexpr std::array<std::string_view, 10> portal_rings{"①", "②", "③", "④", "⑤", "⑥", "⑦", "⑧", "⑨", "⑩"};
constexpr std::string_view cost_digits = "0123456789";

// Indexed by the walls that meet at a post: 1 east, 2 south, 4 west, 8 north.
constexpr std::array<std::string_view, 16> posts{" ", "╶", "╷", "┌", "╴", "─", "┐", "┬",
                                                 "╵", "└", "│", "├", "┘", "┴", "┤", "┼"};

/// Three characters. A tile three columns wide shows all, two leaves out the left, and one keeps the middle.
struct Glyph {
  std::string_view style;
  std::string_view middle;
  std::string_view right = " ";
  std::string_view left = " ";
};

Glyph filled(std::string_view style, std::string_view symbol) { return {style, symbol, symbol, symbol}; }

bool is_narrow(const TileBoard& board, int row_or_col) {
  return board.has_thin_walls() && row_or_col % 2 == 0;
}

int width_of(const TileBoard& board, int col) {
  if (!board.contains({0, col})) return 1;
  if (!board.has_thin_walls()) return columns_per_tile;
  return is_narrow(board, col) ? 1 : 3;
}

std::string_view wall_symbol(const TileBoard& board, Position at) {
  const bool flat = is_narrow(board, at.row);
  const bool upright = is_narrow(board, at.col);
  if (!flat) return upright ? "│" : "█";
  if (!upright) return "─";
  std::size_t walls = 0;
  for (const Direction side : core::MoveSet::straight()) {
    if (board.contains(at + side) && board[at + side].is_wall()) walls |= 1U << number(side) / 2;
  }
  return posts[walls];
}

std::string_view frame_symbol(const TileBoard& board, Position at) {
  if (board.contains({0, at.col})) return "─";
  if (board.contains({at.row, 0})) return "│";
  if (at.row < 0) return at.col < 0 ? "┌" : "┐";
  return at.col < 0 ? "└" : "┘";
}

std::string_view mark_symbol(const Mark& mark) {
  if (mark.kind == Mark::OneWay) return one_way_arrows[mark.number];
  if (mark.kind == Mark::Portal) return portal_rings[mark.number % portal_rings.size()];
  return {&mark.letter, 1};
}

std::string_view both_ways(Direction move) { return move_of(move).rows == 0 ? "↔" : "↕"; }

/// A mark has its arrow beside it. An arrow has beside it the way out on a later visit, or else the cost. Two
/// opposite arrows become one with two heads, so that a corridor walked both ways stays readable.
std::optional<Glyph> glyph_by_rules(const TileBoard& board, Position at) {
  const Tile tile = board[at];
  const std::optional<Position> cell = board.cell_of(at);
  const std::optional<Direction> arrow = tile.arrow();
  const std::optional<Direction> other = board.other_arrow(at);
  if (other && arrow && !cell) return Glyph{style::path, both_ways(*arrow)};
  if (!cell || tile.is_wall()) return std::nullopt;
  if (const Mark* mark = board.marks().at(*cell); mark != nullptr && tile.ground() != Ground::TopOfStack) {
    const std::string_view idle = tile.ground() == Ground::Reached ? "·"
                                  : mark->kind == Mark::Door       ? "▒"
                                                                   : " ";
    return Glyph{style::mark, mark_symbol(*mark), arrow ? arrows[number(*arrow)] : idle};
  }
  const std::optional<int> digit = board.marks().cost_digit(*cell);
  const std::string_view cost = digit ? cost_digits.substr(static_cast<std::size_t>(*digit), 1) : " ";
  if (arrow && other == opposite(*arrow) && !is_diagonal(*arrow))
    return Glyph{style::path, both_ways(*arrow), cost};
  if (arrow) return Glyph{style::path, arrows[number(*arrow)], other ? arrows[number(*other)] : cost};
  return digit && tile.ground() == Ground::Open ? std::optional(Glyph{style::cost, cost}) : std::nullopt;
}

/// What the symbols cannot show.
void write_notes(const TileBoard& board, Numbering numbering, Sink& sink) {
  const LevelMarks& marks = board.marks();
  if (!marks.digits_are_costs()) {
    sink.print("Costs: blank is 1, 0 is less, and 2 to 9 rise evenly to {:.15g}.\n", marks.dearest());
  }
  for (const Pickup& pickup : marks.pickups(board.path())) {
    sink.print("Step {}: {} at {}\n", pickup.steps, mark_symbol(*marks.at(pickup.cell)),
               numbering.name(pickup.cell));
  }
}

Glyph glyph_of(const TileBoard& board, Position at) {
  if (!board.contains(at)) return filled(style::plain, frame_symbol(board, at));
  const Tile tile = board[at];
  const std::optional<Direction> arrow = tile.arrow();
  if (at == board.start()) {
    if (tile.is_goal()) return {style::start, "S", "G"};
    // With thin walls the doorway has the arrow.
    return {style::start, "S", arrow && !board.has_thin_walls() ? arrows[number(*arrow)] : " "};
  }
  if (tile.is_goal()) return {style::goal, "G", arrow ? arrows[number(*arrow)] : " "};
  if (board.has_rules()) {
    if (const std::optional<Glyph> glyph = glyph_by_rules(board, at)) return *glyph;
  }
  if (arrow) return {style::path, arrows[number(*arrow)]};
  const bool is_cell = !is_narrow(board, at.row) && !is_narrow(board, at.col);
  switch (tile.ground()) {
    case Ground::Wall: return filled(style::wall, wall_symbol(board, at));
    case Ground::WallToRemove: return filled(style::to_remove, "X");
    case Ground::Reached: return {style::reached, is_cell ? "·" : " "};
    case Ground::TopOfStack: return {style::top, "@"};
    case Ground::JustPopped: return {style::popped, "●"};
    case Ground::Fading: return {style::fading, "•"};
    // Spaces look the same in the walls' colour, which saves a change at nearly every tile.
    default: return {style::wall, " "};
  }
}

}  // namespace

int draw_tiles(const TileBoard& board, Position first, int count, bool colour, Sink& sink) {
  std::string_view current = style::plain;
  const auto change_to = [&](std::string_view style) {
    if (colour && style != current) sink.print("\x1b[{}m", current = style);
  };
  std::int64_t columns = 0;
  for (Position at = first; at.col < first.col + count; ++at.col) {
    const Glyph glyph = glyph_of(board, at);
    const int width = width_of(board, at.col);
    change_to(glyph.style);
    if (width > 2) sink.write(glyph.left);
    sink.write(glyph.middle);
    if (width > 1) sink.write(glyph.right);
    columns += width;
  }
  change_to(style::plain);
  return static_cast<int>(columns);
}

void write_text_drawing(const TileBoard& board, bool colour, Numbering numbering, Sink& sink) {
  const int frame = frame_tiles(board);
  for (int row = -frame; row < board.rows() + frame; ++row) {
    draw_tiles(board, {row, -frame}, board.cols() + 2 * frame, colour, sink);
    sink.write("\n");
  }
  write_notes(board, numbering, sink);
}

}  // namespace maze::writer
