// A level's rules in a picture. Dear ground is brown, and cheap ground pale green. A door fills its cell with
// its lock's colour, and its key has the same colour and, where there is room, a letter.
#include <array>
#include <cmath>
#include <string>

#include "write/drawing/picture.hpp"

namespace maze::writer {
namespace {

constexpr Colour item_colour{0xCC, 0x4F, 0x9A};
constexpr Colour portal_colour{0x6A, 0x3D, 0xC8};
constexpr Colour one_way_colour{0x70, 0x7C, 0x88};
constexpr Colour cheap_ground{0xDD, 0xF3, 0xE4};
constexpr std::array<Colour, 6> lock_colours{{{0xC6, 0x28, 0x28},
                                              {0x00, 0x83, 0x8F},
                                              {0x8E, 0x24, 0xAA},
                                              {0x55, 0x7B, 0x0F},
                                              {0x39, 0x49, 0xAB},
                                              {0x8D, 0x5A, 0x2B}}};

constexpr int smallest_numbered_pitch = 30;
constexpr std::size_t most_numbered_pickups = 99;

Colour colour_of_mark(const Mark& mark) {
  switch (mark.kind) {
    case Mark::Item: return item_colour;
    case Mark::OneWay: return one_way_colour;
    case Mark::Portal: return portal_colour;
    default: return lock_colours[mark.number % lock_colours.size()];
  }
}

Colour ground_costing(int digit) {
  if (digit == 0) return cheap_ground;
  const auto darker = [&](int by) { return static_cast<std::uint8_t>(255 - by * digit); };
  return {darker(10), darker(13), darker(16)};
}

// Capitals and digits are strokes, so that a picture needs no font.
// A stroke is a run of points, each an x from 0 to 4 and a y from 0 (the top) to 6. A space lifts the pen.
constexpr std::array<std::string_view, 10> digit_strokes{
    "103041453616050110",          "112026 1636", "01103041420646",
    "01103041423323 334445361605", "36300444",    "4000033344453606",
    "30100105163645443303",        "004016",      "1302011030414233130405163645443313",
    "16364541301001021343"};
constexpr std::array<std::string_view, 26> capital_strokes{"062046 1434",
                                                           "0600304142334445360603 0333",
                                                           "4130100105163645",
                                                           "00304145360600",
                                                           "40000646 0333",
                                                           "400006 0333",
                                                           "41301001051636454323",
                                                           "0006 4046 0343",
                                                           "1030 2026 1636",
                                                           "4045361605",
                                                           "0006 400346",
                                                           "000646",
                                                           "0600234046",
                                                           "06004640",
                                                           "103041453616050110",
                                                           "06003041423303",
                                                           "103041453616050110 2446",
                                                           "06003041423303 2346",
                                                           "413010010213334445361605",
                                                           "0040 2026",
                                                           "000516364540",
                                                           "002640",
                                                           "0016233640",
                                                           "0046 4006",
                                                           "002340 2326",
                                                           "00400646"};

std::string_view strokes_of(char symbol) {
  const auto after = [&](char first) { return static_cast<std::size_t>(symbol - first); };
  if (after('0') < digit_strokes.size()) return digit_strokes[after('0')];
  if (after('A') < capital_strokes.size()) return capital_strokes[after('A')];
  return after('a') < capital_strokes.size() ? capital_strokes[after('a')] : "";
}

/// Adds the text, centred. Small letters become capitals, and any other character leaves a gap.
void add_lettering(std::vector<Stroke>& strokes, std::string_view text, Point centre, double height,
                   Colour colour) {
  const double unit = height / 6;
  Point corner{centre.x - (3 * static_cast<double>(text.size()) - 1) * unit, centre.y - 3 * unit};
  for (const char symbol : text) {
    bool is_lifted = true;
    for (std::string_view rest = strokes_of(symbol); !rest.empty(); rest.remove_prefix(is_lifted ? 1 : 2)) {
      if (is_lifted) strokes.push_back({colour, 1.1 * unit, {}});
      is_lifted = rest.front() == ' ';
      if (!is_lifted)
        strokes.back().points.push_back(
            {corner.x + (rest[0] - '0') * unit, corner.y + (rest[1] - '0') * unit});
    }
    corner.x += 6 * unit;
  }
}

}  // namespace

std::optional<Colour> Picture::colour_by_rules(Position at) const {
  const std::optional<Position> cell = board_.cell_of(at);
  if (!cell || look_ == Look::Plain || board_[at].is_wall()) return std::nullopt;
  const Mark* mark = board_.marks().at(*cell);
  if (mark != nullptr && (mark->kind == Mark::Door || !is_detailed())) return colour_of_mark(*mark);
  const std::optional<int> digit = board_.marks().cost_digit(*cell);
  return digit && board_[at].ground() == Ground::Open ? std::optional(ground_costing(*digit)) : std::nullopt;
}

void Picture::add_marks() {
  for (const auto& [cell, mark] : board_.marks().all()) add_mark(centre(board_.tile_of(cell)), mark);

  const std::vector<Pickup> pickups = board_.marks().pickups(board_.path());
  if (pitch_ < smallest_numbered_pitch || pickups.size() < 2 || pickups.size() > most_numbered_pickups)
    return;
  for (std::size_t turn = 0; turn < pickups.size(); ++turn) {
    const Point middle = centre(board_.tile_of(pickups[turn].cell));
    const Point corner{middle.x + odd_size_ * 0.36, middle.y - odd_size_ * 0.36};
    strokes_.push_back({palette::path, odd_size_ * 0.42, {corner, corner}});
    add_lettering(strokes_, std::to_string(turn + 1), corner, odd_size_ * 0.19, palette::wall);
  }
}

void Picture::add_mark(Point middle, const Mark& mark) {
  const double size = odd_size_;
  const Colour colour = colour_of_mark(mark);
  const auto add_disc_of = [&](Colour fill, double width) {
    strokes_.push_back({fill, size * width, {middle, middle}});
  };
  switch (mark.kind) {
    case Mark::Item: {
      constexpr std::array<Point, 5> diamond{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
      return strokes_.push_back({colour, size * 0.2, placed(diamond, middle, size * 0.13)});
    }
    case Mark::OneWay: {
      const double x = move_of(static_cast<Direction>(mark.number)).cols;
      const double y = move_of(static_cast<Direction>(mark.number)).rows;
      if (x == 0 && y == 0) return;
      const std::array<Point, 3> chevron{{{-x / 2 - y, x - y / 2}, {x / 2, y / 2}, {y - x / 2, -x - y / 2}}};
      return strokes_.push_back(
          {colour, size * 0.1, placed(chevron, middle, size * 0.32 / std::hypot(x, y))});
    }
    case Mark::Portal:
      add_disc_of(colour, 0.86);
      add_disc_of(palette::paper, 0.72);
      add_disc_of(colour, 0.6);
      return add_lettering(strokes_, std::to_string(mark.number + 1), middle, size * 0.28, palette::paper);
    case Mark::Key: {
      constexpr std::array<Point, 4> blade{{{0, 0}, {.38, .38}, {.3, .3}, {.19, .41}}};
      strokes_.push_back({colour, size * 0.13, placed(blade, middle, size)});
      middle = {middle.x - size * 0.11, middle.y - size * 0.11};
      add_disc_of(colour, 0.62);
      return add_lettering(strokes_, {&mark.letter, 1}, middle, size * 0.3, palette::paper);
    }
    case Mark::Door: return add_lettering(strokes_, {&mark.letter, 1}, middle, size * 0.5, palette::paper);
  }
}

}  // namespace maze::writer
