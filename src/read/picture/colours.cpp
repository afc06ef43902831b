// Colours as people name and compare them.
#include <cctype>
#include <charconv>
#include <cmath>
#include <numbers>

#include "read/picture/stages.hpp"

namespace maze::reader::pictures {
namespace {

struct NamedColour {
  std::string_view name;
  Shade shade;
};

constexpr std::array<NamedColour, 12> named_colours{{
    {"red", Shade::of(255, 0, 0)},
    {"orange", Shade::of(255, 150, 0)},
    {"yellow", Shade::of(255, 255, 0)},
    {"green", Shade::of(0, 200, 30)},
    {"cyan", Shade::of(0, 255, 255)},
    {"blue", Shade::of(0, 40, 255)},
    {"purple", Shade::of(140, 0, 170)},
    {"magenta", Shade::of(255, 0, 255)},
    {"pink", Shade::of(255, 130, 180)},
    {"violet", Shade::of(170, 70, 240)},
    {"brown", Shade::of(140, 70, 20)},
    {"lime", Shade::of(0, 255, 0)},
}};

double hue_cosine(Shade a, Shade b) {
  const double lengths = (a.blue * a.blue + a.red * a.red) * 1.0 * (b.blue * b.blue + b.red * b.red);
  return lengths == 0 ? 0 : (a.blue * b.blue + a.red * b.red) / std::sqrt(lengths);
}

double colour_distance(Shade a, Shade b) {
  return std::hypot(a.brightness - b.brightness, a.blue - b.blue, a.red - b.red);
}

template <class Wanted>
Spots spots_where(const Spots& spots, Wanted wanted) {
  Spots found;
  std::ranges::copy_if(spots, std::back_inserter(found), wanted);
  return found;
}

Spots spots_painted(const Spots& spots, Shade colour, double within) {
  return spots_where(spots,
                     [&](const ColourSpot& spot) { return colour_distance(spot.colour, colour) < within; });
}

/// Two dots of one paint, as JPEG leaves them, are no further apart.
constexpr double same_paint = 24;

std::optional<Shade> parse_hex_colour(std::string_view digits) {
  unsigned value = 0;
  const char* const end = digits.data() + digits.size();
  if ((digits.size() != 3 && digits.size() != 6) || std::from_chars(digits.data(), end, value, 16).ptr != end)
    return std::nullopt;
  const auto channel = [&](unsigned place) {
    return static_cast<int>(digits.size() == 3 ? (value >> 4 * place & 15U) * 17 : value >> 8 * place & 255U);
  };
  return Shade::of(channel(2), channel(1), channel(0));
}

}  // namespace

std::optional<Shade> parse_colour(std::string_view text) {
  if (text.starts_with('#')) return parse_hex_colour(text.substr(1));
  for (const auto& [name, shade] : named_colours) {
    if (std::ranges::equal(text, name, {}, [](unsigned char letter) { return std::tolower(letter); }))
      return shade;
  }
  return std::nullopt;
}

std::string_view colour_name(Shade colour) {
  // Each name with the hue at which it ends, in degrees of the usual colour wheel.
  constexpr std::array<std::pair<double, std::string_view>, 7> hues{{{17, "red"},
                                                                     {48, "orange"},
                                                                     {70, "yellow"},
                                                                     {170, "green"},
                                                                     {192, "cyan"},
                                                                     {255, "blue"},
                                                                     {330, "purple"}}};
  const auto [red, green, blue] = colour.rgb();
  const double hue =
      180 + std::atan2(std::numbers::sqrt3 * (blue - green), green + blue - 2 * red) * 180 / std::numbers::pi;
  const auto* const found = std::ranges::find_if(hues, [&](const auto& range) { return hue < range.first; });
  return found != hues.end() ? found->second : "red";
}

bool have_like_hues(Shade a, Shade b, double degrees) {
  return (a == b && !a.is_grey()) || hue_cosine(a, b) >= std::cos(degrees * std::numbers::pi / 180);
}

bool is_strong(Shade colour) {
  const auto [least, most] = std::ranges::minmax(colour.rgb());
  return most - least > 127;
}

bool is_named(const ColourSpot& spot, const std::vector<std::string>& words) {
  return std::ranges::any_of(words, [&](const std::string& word) {
    const std::optional<Shade> colour = parse_colour(word);
    return colour && !colour->is_grey() && colour_name(*colour) == colour_name(spot.colour);
  });
}

Spots spots_of_colour(const Spots& spots, Shade colour) {
  constexpr double same_name = 25;  // In degrees: a hue at the border of two names answers to both.
  const Spots like = spots_where(spots, [&](const ColourSpot& spot) {
    return !colour.is_grey() && (have_like_hues(spot.colour, colour, same_name) ||
                                 colour_name(spot.colour) == colour_name(colour));
  });
  const auto nearest = std::ranges::min_element(
      like, {}, [&](const ColourSpot& spot) { return colour_distance(spot.colour, colour); });
  return like.empty() ? like : spots_painted(like, nearest->colour, same_paint);
}

Spots start_and_goals(const Spots& spots) {
  const auto painted = [&](std::array<std::uint8_t, 3> rgb) {
    return spots_painted(spots, Shade::of(rgb[0], rgb[1], rgb[2]), same_paint);
  };
  const auto called = [&](std::string_view name) {
    return spots_where(
        spots, [&](const ColourSpot& spot) { return spot.is_small && colour_name(spot.colour) == name; });
  };
  Spots start = painted(own_start_rgb);
  Spots goals = painted(own_goal_rgb);
  if (start.size() != 1 || goals.empty()) {
    start = called("green");
    goals = called("red");
    if (start.size() != 1 || goals.size() != 1) return {};
  }
  goals.insert(goals.begin(), start.front());
  return goals;
}

}  // namespace maze::reader::pictures
