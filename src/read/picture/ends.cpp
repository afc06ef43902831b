#include <charconv>

#include "read/picture/stages.hpp"

#include "read/picture/decoders/decode.hpp"
#include "text/format.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"

namespace maze::reader::pictures {
namespace {

/// The door that something outside the maze stands at, as a word or an arrow does.
const Door* door_beside(Box box, const Plan& plan) {
  constexpr int farthest = 3;  // In corridors, and a word's height more.
  const auto gap = [&](const Door& door) { return door.box.gap_to(box); };
  const auto nearest = std::ranges::min_element(plan.doors(), {}, gap);
  if (nearest == plan.doors().end()) return nullptr;
  // Where cells are single pixels, nobody places a mark to within three of them.
  constexpr int least_corridor = 8;
  return gap(*nearest) <= farthest * std::max(plan.corridor, least_corridor) + box.shorter_side() ? &*nearest
                                                                                                  : nullptr;
}

std::string outside_message(std::string_view end, Position pixel) {
  return formatted(
      "the {}, at {}, is outside the outer wall and at no opening; give a pixel inside, or --pixels "
      "to make the margin floor",
      end, pixel_word(pixel));
}

class EndFinder {
 public:
  EndFinder(const Plan& plan, const Spots& marks, const ReadOptions& options)
      : plan_(plan), marks_(marks), options_(options) {}

  PictureEnds find() {
    if (options_.start) given_start_ = resolve(*options_.start, "start");
    for (const GivenEnd& goal : options_.goals)
      std::ranges::copy(resolve(goal, "goal"), std::back_inserter(given_goals_));
    for (const Ends& ends : {given_start_, given_goals_})
      ends_.given.insert(ends_.given.end(), ends.begin(), ends.end());
    if (!options_.start || options_.goals.empty()) add_own_ends();
    for (const End& end : ends_.all()) {
      if (options_.pixels && plan_.is_outside(end.pixel)) ends_.open_outside = {plan_.walls.box()};
    }
    return std::move(ends_);
  }

 private:
  Ends resolve(const GivenEnd& given, std::string_view role) {
    if (const auto* cell = std::get_if<Position>(&given))
      return at_cell(Numbering{options_.one_based}.meant(*cell), role);
    const auto& word = std::get<std::string>(given);
    Ends ends;
    if (const auto pixel = parse_pixel(word)) {
      ends.push_back(placed({*pixel}, role));
    } else if (const auto colour = parse_colour(word)) {
      for (const ColourSpot& spot : spots_of_colour(marks_, *colour))
        ends.push_back(placed(end_at(spot), role));
      if (ends.empty())
        refuse(Code::NoEnds,
               formatted("--{} {}: the picture has no spot of that colour; give a pixel as ROW,COLpx", role,
                         word));
    } else {
      refuse(
          Code::NoEnds,
          formatted("--{} {} is neither ROW,COL, a pixel as ROW,COLpx, nor a colour such as red or #ff0000",
                    role, quoted_symbol(word)));
    }
    return ends_.named[word] = ends;
  }

  /// A cell cannot be moved to its door, so the way between them is opened.
  Ends at_cell(Position cell, std::string_view role) {
    if (!Box{0, 0, plan_.blocks.rows(), plan_.blocks.cols()}.contains(cell)) return {};
    const End end{plan_.blocks.middle_of(cell)};
    if (plan_.is_outside(end.pixel) && !options_.pixels) {
      const Door* door = door_beside(end.box, plan_);
      if (door == nullptr) refuse(Code::EndOffGrid, outside_message(role, end.pixel));
      ends_.open_outside.push_back(door->box.with(end.box).grown(1).within(plan_.walls.box()));
    }
    return {end};
  }

  End placed(End end, std::string_view role) const {
    const Box picture = plan_.walls.box();
    const std::string named = formatted("the {}, {},", role, pixel_word(end.pixel));
    if (!picture.contains(end.pixel))
      refuse(Code::EndOffGrid, formatted("{} is off the picture, which runs from 0,0px to {}", named,
                                         pixel_word({picture.bottom - 1, picture.right - 1})));
    end = moved_to_door(end);
    if (is_stray(end)) refuse(Code::EndOffGrid, outside_message(role, end.pixel));
    if (end.colour.empty() && end.box.area() > 1 &&
        std::ranges::count(given_start_, end.pixel, &End::pixel) > 0)
      refuse(Code::EndOffGrid,
             formatted("{} is outside the maze, by the opening that is the start; give a pixel inside it",
                       named));
    if (plan_.is_wall(end.pixel))
      refuse(Code::EndOnWall,
             formatted("{} is on a wall; give another as ROW,COLpx, with the row first, or --wall light if "
                       "the walls are the light pixels",
                       named));
    return end;
  }

  End moved_to_door(End end) const {
    const Door* door = plan_.is_outside(end.pixel) ? door_beside(end.box, plan_) : nullptr;
    return door == nullptr ? end : End{door->middle, end.box.with(door->box), end.colour};
  }

  bool is_stray(const End& end) const { return plan_.is_outside(end.pixel) && !options_.pixels; }

  /// At the pixel of floor that is nearest to the spot's middle.
  End end_at(const ColourSpot& spot) const {
    const Position middle = spot.box.middle();
    std::pair best{std::numeric_limits<std::int64_t>::max(), middle};
    for (Position at{spot.box.top, 0}; at.row < spot.box.bottom; ++at.row) {
      for (at.col = spot.box.left; at.col < spot.box.right; ++at.col) {
        if (!plan_.is_wall(at)) best = std::min(best, {squared_distance(at, middle), at});
      }
    }
    return {best.second, spot.box, colour_name(spot.colour)};
  }

  bool is_at(const End& place, const Ends& ends) const {
    const Box near = place.box.grown(std::max(plan_.corridor, plan_.blocks.wall));
    return std::ranges::any_of(ends, [&](const End& end) { return near.contains(end.pixel); });
  }

  void add_own_ends() {
    const auto allows = [&](EndsRule rule) { return options_.ends.value_or(rule) == rule; };
    Ends doors;
    for (const Door& door : allows(EndsRule::Openings) ? plan_.doors() : std::span<const Door>())
      doors.push_back({door.middle, door.box});
    const Spots ordered = start_and_goals(marks_);
    Ends marks;
    Ends strays;  // Colour outside the maze is decoration, unless it is plainly meant for an end.
    for (const ColourSpot& spot : !allows(EndsRule::Marks) ? Spots() : ordered.empty() ? marks_ : ordered) {
      const End mark = moved_to_door(end_at(spot));
      (is_stray(mark) ? strays : marks).push_back(mark);
    }
    if (!strays.empty() && ends_.given.empty() && (!ordered.empty() || marks.size() + doors.size() < 2)) {
      const std::string spot = formatted("{} spot", strays[0].colour);
      ends_.refusal = {Severity::Error, name(Code::EndOffGrid), outside_message(spot, strays[0].pixel)};
      return;
    }
    if (marks.size() == 2 && marks[0].pixel == marks[1].pixel) marks.pop_back();

    if (marks.size() > 1 && marks.size() == ordered.size()) return settle(marks, EndsRule::Marks);
    if (marks.size() == 2) return settle_in_reading_order(marks, doors);
    // In a maze of one shut room, the start's mark covers the goal's.
    const bool is_one_room =
        plan_.blocks.rows() == 3 && plan_.blocks.cols() == 3 && plan_.outline && doors.empty();
    if (marks.size() == 1 && is_one_room) return settle({marks[0], marks[0]}, EndsRule::Marks);
    if (marks.size() == 1 && settle_with_a_door(marks.front(), doors)) return;
    if (doors.size() == 2) return settle(doors, EndsRule::Openings);
    const Ends& lone = marks.size() == 1 && !is_at(marks.front(), ends_.given) ? marks : doors;
    if (lone.size() == 1 && !ends_.given.empty() && !is_at(lone.front(), ends_.given))
      return settle({lone.front(), lone.front()}, &lone == &marks ? EndsRule::Marks : EndsRule::Openings);
    if (!options_.ends) refuse_unless_rules_may_tell(marks, doors);
  }

  /// The first is the start, unless an option has put the other end there.
  void settle(Ends found, EndsRule rule) {
    const bool exchanged = (is_at(found[1], given_start_) && !is_at(found[0], given_start_)) ||
                           (is_at(found[0], given_goals_) && !is_at(found[1], given_goals_));
    if (exchanged) std::swap(found[0], found[1]);
    ends_.own = std::move(found);
    ends_.rule = rule;
  }

  /// Two marks that stand at the two doors say no more than the doors do, and are no guess.
  void settle_in_reading_order(Ends two, const Ends& doors) {
    std::ranges::sort(two, {}, &End::pixel);
    const bool at_doors = doors.size() == 2 && is_at(doors[0], two) && is_at(doors[1], two);
    ends_.is_guess = !at_doors && !is_at(two[0], ends_.given) && !is_at(two[1], ends_.given);
    settle(std::move(two), EndsRule::Marks);
  }

  /// One mark pairs with the one door that it is not at. It is the start if it is green, or stands in a door
  /// that comes first.
  bool settle_with_a_door(const End& mark, const Ends& doors) {
    Ends others = doors;
    std::erase_if(others, [&](const End& door) { return door.box.gap_to(mark.box) <= plan_.corridor; });
    if (others.size() != 1) return false;
    const bool first = mark.colour == "green" || (doors.size() == 2 && mark.pixel < others[0].pixel);
    settle(first ? Ends{mark, others[0]} : Ends{others[0], mark}, EndsRule::Marks);
    return true;
  }

  /// The rules that all layouts share know only a grid's edge, which is the outline only in a lattice.
  void refuse_unless_rules_may_tell(const Ends& marks, const Ends& doors) {
    // Corner to corner along a blank margin would say nothing of a drawing whose outer wall was not found.
    const bool goes_round = !plan_.outline && !plan_.is_lattice() &&
                            holds_a_maze(~plan_.walls, 2 * plan_.corridor) &&
                            plan_.walls.part(plan_.walls.box().grown(-1)).count() == plan_.walls.count();
    const bool edge_is_outline = (!plan_.outline && !goes_round) ||
                                 (plan_.outline && plan_.blocks.is_walled &&
                                  (plan_.is_lattice() || !plan_.walls.at(plan_.blocks.middle_of({1, 1}))));
    if (edge_is_outline && marks.empty() && (doors.size() != 1 || plan_.is_lattice())) return;
    constexpr std::size_t most_listed = 3;
    std::vector<std::string> places;
    for (const End& door : std::span(doors).first(std::min(doors.size(), most_listed)))
      places.push_back(pixel_word(door.pixel));
    if (doors.size() > most_listed) places.emplace_back("...");
    const std::string marked =
        marks.size() == 1 ? formatted("one {} spot ({})", marks[0].colour, pixel_word(marks[0].pixel))
                          : "no two spots of colour";
    const bool one_is_known = marks.size() + doors.size() == 1;
    const char* wanted = options_.start || (one_is_known && options_.goals.empty()) ? "--goal"
                         : options_.goals.empty()                                   ? "--start and --goal"
                                                                                    : "--start";
    ends_.refusal = {Severity::Error, name(Code::NoEnds),
                     formatted("the maze has {} and {}{}; give {} as ROW,COLpx or a colour", marked,
                               counted(doors.size(), "opening"),
                               doors.empty() ? "" : formatted(" ({})", joined(places, " ")), wanted)};
  }

  const Plan& plan_;
  const Spots& marks_;
  const ReadOptions& options_;
  Ends given_start_;
  Ends given_goals_;
  PictureEnds ends_;
};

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

Spots choose_marks(const Spots& spots, const Mask& walls, const ReadOptions& options) {
  Spots marks = spots;
  std::erase_if(marks, [&](const ColourSpot& spot) {
    return !spot.is_small || is_named(spot, options.wall) || is_named(spot, options.open);
  });
  if (marks.size() > 2) {
    const Plan plan = plan_of(walls);
    std::erase_if(marks, [&](const ColourSpot& spot) {
      return plan.is_outside(spot.box.middle()) && door_beside(spot.box, plan) == nullptr;
    });
  }
  if (marks.size() > 2) marks = start_and_goals(marks);
  const auto add = [&](const ColourSpot& spot) {
    if (std::ranges::count(marks, spot) == 0) marks.push_back(spot);
  };
  for (const GivenEnd& end : given_ends(options)) {
    const auto* word = std::get_if<std::string>(&end);
    if (word == nullptr) continue;
    if (const auto colour = parse_colour(*word)) std::ranges::for_each(spots_of_colour(spots, *colour), add);
    const auto pixel = parse_pixel(*word);
    for (const ColourSpot& spot : spots) {
      if (pixel && spot.is_small && spot.box.contains(*pixel)) add(spot);
    }
  }
  return marks;
}

PictureEnds find_ends(const Plan& plan, const Spots& marks, const ReadOptions& options) {
  return EndFinder(plan, marks, options).find();
}

}  // namespace maze::reader::pictures
