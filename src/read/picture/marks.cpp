#include "read/picture/marks.hpp"

#include <charconv>

#include "read/picture/picture_map.hpp"
#include "read/picture/pixels/colours.hpp"
#include "text/format.hpp"

namespace maze::reader::pictures {
namespace {

template <class Wanted>
ColourSpots spots_where(std::span<const ColourSpot> spots, Wanted wanted) {
  ColourSpots found;
  std::ranges::copy_if(spots, std::back_inserter(found), wanted);
  return found;
}

ColourSpots spots_painted(std::span<const ColourSpot> spots, std::array<std::uint8_t, 3> rgb) {
  return spots_where(spots, [&](const ColourSpot& spot) {
    return colour_distance(spot.colour, Shade::of(rgb[0], rgb[1], rgb[2])) < 12;
  });
}

ColourSpots spots_called(std::span<const ColourSpot> spots, std::string_view name) {
  return spots_where(
      spots, [&](const ColourSpot& spot) { return spot.is_small && colour_name(spot.colour) == name; });
}

}  // namespace

std::string pixel_word(Position pixel) { return formatted("{},{}px", pixel.row, pixel.col); }

std::optional<Position> parse_pixel(std::string_view text) {
  const auto take = [&](int& number, std::string_view after) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    if (error != std::errc() || !text.starts_with(after)) return false;
    text.remove_prefix(after.size());
    return true;
  };
  Position pixel;
  return take(pixel.row, ",") && take(pixel.col, "px") && text.empty() ? std::optional(pixel) : std::nullopt;
}

std::vector<GivenEnd> given_ends(const ReadOptions& options) {
  std::vector<GivenEnd> ends = options.goals;
  if (options.start) ends.insert(ends.begin(), *options.start);
  return ends;
}

ColourSpots spots_of_colour(std::span<const ColourSpot> spots, Shade colour) {
  ColourSpots like = spots_where(spots, [&](const ColourSpot& spot) {
    return !colour.is_grey() &&
           (have_like_hues(spot.colour, colour, 25) || colour_name(spot.colour) == colour_name(colour));
  });
  if (like.empty()) return like;
  const Shade nearest = std::ranges::min(like, {}, [&](const ColourSpot& spot) {
                          return colour_distance(spot.colour, colour);
                        }).colour;
  return spots_where(like,
                     [&](const ColourSpot& spot) { return colour_distance(spot.colour, nearest) < 24; });
}

ColourSpots start_and_goals(std::span<const ColourSpot> spots) {
  ColourSpots start = spots_painted(spots, own_start_rgb);
  ColourSpots goals = spots_painted(spots, own_goal_rgb);
  if (start.size() != 1 || goals.empty()) {
    start = spots_called(spots, "green");
    goals = spots_called(spots, "red");
    if (start.size() != 1 || goals.size() != 1) return {};
  }
  goals.insert(goals.begin(), start.front());
  return goals;
}

const Door* door_beside(const ColourSpot& spot, const FloorPlan& plan) {
  const auto gap = [&](const Door& door) { return door.box.gap_to(spot.box); };
  const std::span<const Door> doors = plan.doors();
  const auto nearest = std::ranges::min_element(doors, {}, gap);
  return nearest != doors.end() && gap(*nearest) <= 2 * plan.body.corridor + spot.box.shorter_side()
             ? &*nearest
             : nullptr;
}

ColourSpots choose_marks(const ColourSpots& spots, const Mask& walls, const ReadOptions& options) {
  ColourSpots marks = spots_where(spots, [](const ColourSpot& spot) { return spot.is_small; });
  if (marks.size() > 2) {
    const FloorPlan plan = plan_of(walls);
    std::erase_if(marks, [&](const ColourSpot& spot) {
      return plan.is_outside(spot.box.middle()) && door_beside(spot, plan) == nullptr;
    });
  }
  if (marks.size() > 2) marks = start_and_goals(marks);
  const auto add = [&](const ColourSpots& more) {
    for (const ColourSpot& spot : more) {
      if (std::ranges::count(marks, spot) == 0) marks.push_back(spot);
    }
  };
  for (const GivenEnd& end : given_ends(options)) {
    const auto* word = std::get_if<std::string>(&end);
    if (word == nullptr) continue;
    if (const auto colour = parse_colour(*word)) add(spots_of_colour(spots, *colour));
    if (const auto pixel = parse_pixel(*word))
      add(spots_where(spots,
                      [&](const ColourSpot& spot) { return spot.is_small && spot.box.contains(*pixel); }));
  }
  return marks;
}

}  // namespace maze::reader::pictures
