#include "read/common/strokes.hpp"

#include "text/text.hpp"

namespace maze::reader {
namespace {

// Unicode's box drawing block, U+2500 to U+257F, and a hex digit for each: 1 east, 2 south, 4 west, 8 north.
constexpr std::string_view strokes =
    "─━│┃┄┅┆┇┈┉┊┋┌┍┎┏┐┑┒┓└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿"
    "╀╁╂╃╄╅╆╇╈╉╊╋╌╍╎╏═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬╭╮╯╰╱╲╳╴╵╶╷╸╹╺╻╼╽╾╿"
    "+-|";
constexpr std::string_view box_arms =
    "55aa55aa55aa333366669999ccccbbbbbbbbeeeeeeee77777777ddddddddffff"
    "ffffffffffff55aa5a333666999cccbbbeee777dddfff36c9000481248125a5a";

}  // namespace

core::MoveSet arms_of_box_drawing(std::string_view character) {
  if (character.size() != 3 || character[0] != '\xE2' || (character[1] & 0xFE) != 0x94) return {};
  const char digit = box_arms[static_cast<std::size_t>((character[1] & 1) << 6 | (character[2] & 0x3F))];
  const auto arms = static_cast<unsigned>(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
  return core::MoveSet((arms & 1U) | (arms & 2U) << 1U | (arms & 4U) << 2U | (arms & 8U) << 3U);
}

bool is_line_of_posts(std::string_view line) {
  int posts = 0;
  int walls = 0;
  int others = 0;
  for (line = line.substr(0, 256); !line.empty();) {
    const std::string_view character = take_character(line);
    const core::MoveSet arms = arms_of(character);
    if (arms == level_arms) {
      ++walls;
    } else if (!(arms & level_arms).empty()) {
      ++posts;
      if (character.size() > 1) ++walls;  // A box's corner has its walls in it.
    } else if (arms.empty() && character != " ") {
      ++others;
    }
  }
  return posts > 0 && walls > 0 && posts + walls > 2 * others + 2;
}

std::string_view stroke_characters() { return strokes; }

}  // namespace maze::reader
