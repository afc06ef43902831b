#include "write/image/lettering.hpp"

#include <array>

namespace maze {
namespace {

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

}  // namespace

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

}  // namespace maze
