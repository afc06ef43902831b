#include "read/picture/picture_ends.hpp"

#include "read/picture/marks.hpp"
#include "read/picture/pixels/colours.hpp"
#include "read/picture/pixels/regions.hpp"
#include "text/format.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::reader::pictures {
namespace {

/// A mark or a door: what could be an end.
struct Candidate {
  Box box;
  Position pixel;
  std::string_view colour = {};
};

using Candidates = std::vector<Candidate>;

class EndFinder {
 public:
  EndFinder(const FloorPlan& plan, std::span<const ColourSpot> marks, const ReadOptions& options)
      : plan_(plan), marks_(marks), options_(options) {}

  PictureEnds find() {
    if (options_.start) given_start_ = resolve(*options_.start, "start");
    for (const GivenEnd& goal : options_.goals)
      std::ranges::copy(resolve(goal, "goal"), std::back_inserter(given_goals_));
    if (!options_.start || options_.goals.empty()) add_own_ends();

    const auto any_outside = [&](const Pixels& pixels) {
      return std::ranges::any_of(pixels, [&](Position pixel) { return plan_.is_outside(pixel); });
    };
    const bool start_outside = any_outside(options_.start ? given_start_ : ends_.start);
    const bool goal_outside = any_outside(options_.goals.empty() ? ends_.goals : given_goals_);
    ends_.outside_is_open = start_outside || goal_outside;
    if (start_outside && goal_outside) {
      warn("ends-outside",
           "both ends lie outside the outer wall, so the path may go round it; give ends in its openings as "
           "ROW,COLpx",
           {});
    }
    return std::move(ends_);
  }

 private:
  Pixels resolve(const GivenEnd& end, std::string_view role) {
    if (const auto* cell = std::get_if<Position>(&end)) {
      const bool on_grid = Box{0, 0, plan_.blocks.rows(), plan_.blocks.cols()}.contains(*cell);
      return on_grid ? Pixels{plan_.blocks.middle_of(*cell)} : Pixels{};
    }
    const auto& word = std::get<std::string>(end);
    Pixels pixels;
    if (const auto pixel = parse_pixel(word)) {
      pixels.push_back(entrance_for(*pixel, role));
    } else if (const auto colour = parse_colour(word)) {
      for (const ColourSpot& spot : spots_of_colour(marks_, *colour))
        pixels.push_back(entrance_for(candidate(spot).pixel, role));
      if (pixels.empty())
        fail("no-ends",
             formatted("--{} {}: the picture has no spot of that colour; give a pixel as ROW,COLpx", role,
                       word));
    } else {
      fail("no-ends",
           formatted("--{} {} is neither ROW,COL, a pixel as ROW,COLpx, nor a colour such as red or #ff0000",
                     role, quoted_symbol(word)));
    }
    return ends_.named[word] = pixels;
  }

  /// A pixel outside the maze stands for the nearest door, unless the start has taken that.
  Position entrance_for(Position pixel, std::string_view role) const {
    const Box picture = plan_.walls.box();
    const std::string end = formatted("the {}, {},", role, pixel_word(pixel));
    if (!picture.contains(pixel))
      fail("end-off-grid", formatted("{} is off the picture, which runs from 0,0px to {}", end,
                                     pixel_word({picture.bottom - 1, picture.right - 1})));
    if (plan_.is_outside(pixel) && !plan_.doors().empty()) {
      const Position door = std::ranges::min(plan_.doors(), {}, [&](const Door& one) {
                              return squared_distance(one.middle, pixel);
                            }).middle;
      if (given_start_ != Pixels{door}) return door;
      fail(
          "end-off-grid",
          formatted("{} is outside the maze, by the opening that is the start; give a pixel inside it", end));
    }
    if (!plan_.blocks.box.contains(pixel))
      fail("end-off-grid", formatted("{} is outside a maze that has no opening", end));
    if (walls_at(pixel).at(pixel)) {
      fail("end-on-wall", formatted("{} is on a wall; give another as ROW,COLpx, with the row first, or "
                                    "--wall light if the walls are the light pixels",
                                    end));
    }
    return pixel;
  }

  const Mask& walls_at(Position pixel) const {
    return plan_.body.outline && !plan_.is_outside(pixel) ? plan_.body.outline->walls : plan_.walls;
  }

  Candidate candidate(const ColourSpot& spot) const {
    const Position middle = spot.box.middle();
    Position pixel = most_central(walls_at(middle), spot.box, false).value_or(middle);
    if (const Door* door = plan_.is_outside(pixel) ? door_beside(spot, plan_) : nullptr) pixel = door->middle;
    return {spot.box.with(Box::around(pixel)), pixel, colour_name(spot.colour)};
  }

  bool is_at(const Candidate& place, const Pixels& pixels) const {
    const Box near = place.box.grown(std::max(plan_.body.corridor, plan_.blocks.wall));
    return std::ranges::any_of(pixels, [&](Position pixel) { return near.contains(pixel); });
  }

  void add_own_ends() {
    const auto allows = [&](EndsRule rule) { return options_.ends.value_or(rule) == rule; };
    Candidates doors;
    for (const Door& door : allows(EndsRule::Openings) ? plan_.doors() : std::span<const Door>())
      doors.push_back({door.box, door.middle});
    const ColourSpots ordered = start_and_goals(marks_);
    Candidates marks;
    if (allows(EndsRule::Marks)) {
      for (const ColourSpot& spot : ordered.empty() ? marks_ : ordered) marks.push_back(candidate(spot));
    }
    drop_stray_marks(marks, doors);

    if (marks.size() > 1 && marks.size() == ordered.size()) return settle(marks, EndsRule::Marks);
    if (marks.size() == 2) return settle_in_reading_order(marks);
    if (marks.size() == 1 && settle_with_a_door(marks.front(), doors)) return;
    if (doors.size() == 2 && !has_open_corners()) return settle(doors, EndsRule::Openings);
    const Candidates& lone = marks.size() == 1 && !is_given(marks.front()) ? marks : doors;
    if (lone.size() == 1 && (options_.start || !options_.goals.empty()) && !is_given(lone.front()))
      return settle({lone.front(), lone.front()}, &lone == &marks ? EndsRule::Marks : EndsRule::Openings);
    if (!options_.ends) refuse_unless_rules_may_tell(marks, doors);
  }

  /// Colour outside the maze and away from its doors is decoration, unless the ends can be nothing else.
  void drop_stray_marks(Candidates& marks, const Candidates& doors) const {
    Candidates inside = marks;
    std::erase_if(inside, [&](const Candidate& mark) { return plan_.is_outside(mark.pixel); });
    if (inside.size() == 2 && inside[0].pixel == inside[1].pixel) inside.pop_back();
    const bool on_grid = std::ranges::all_of(
        marks, [&](const Candidate& mark) { return plan_.blocks.box.contains(mark.pixel); });
    if (inside.size() + doors.size() >= 2 || marks.size() != 2 || !on_grid) marks = std::move(inside);
  }

  bool is_given(const Candidate& place) const {
    return is_at(place, given_start_) || is_at(place, given_goals_);
  }

  /// Such a grid goes from corner to corner, as in any layout. A corner that is only nicked has no way on.
  bool has_open_corners() const {
    const Blocks& blocks = plan_.blocks;
    const auto is_open = [&](Position cell) {
      return !plan_.walls.at(blocks.middle_of(cell)) && !plan_.is_outside(blocks.middle_of(cell));
    };
    const Position last{blocks.rows() - 1, blocks.cols() - 1};
    return !options_.ends && plan_.is_lattice() && is_open({0, 0}) && is_open(last) &&
           (is_open({0, 1}) || is_open({1, 0})) &&
           (is_open(last + Direction::W) || is_open(last + Direction::N));
  }

  /// The first is the start, unless an option has put the other end there.
  void settle(Candidates found, EndsRule rule) {
    const bool exchanged = (is_at(found[1], given_start_) && !is_at(found[0], given_start_)) ||
                           (is_at(found[0], given_goals_) && !is_at(found[1], given_goals_));
    if (exchanged) std::swap(found[0], found[1]);
    ends_.start = {found[0].pixel};
    for (const Candidate& goal : std::span(found).subspan(1)) ends_.goals.push_back(goal.pixel);
    ends_.rule = rule;
  }

  void settle_in_reading_order(Candidates two) {
    std::ranges::sort(two, {}, &Candidate::pixel);
    settle(two, EndsRule::Marks);
    if (is_given(two[0]) || is_given(two[1])) return;
    const std::string start = pixel_word(two[0].pixel);
    const std::string goal = pixel_word(two[1].pixel);
    std::vector<std::string> advice;
    if (!options_.start) advice = {"--start", start};
    if (options_.goals.empty()) advice.insert(advice.end(), {"--goal", goal});
    warn("guessed-ends",
         formatted("the {} spot is taken as the start and the {} one as the goal, as they come in reading "
                   "order; confirm it with {}",
                   two[0].colour, two[1].colour, joined(advice, " ")),
         advice);
  }

  /// One mark pairs with the one door that it is not at. It is the start if it is green or stands in a door
  /// that comes first.
  bool settle_with_a_door(const Candidate& mark, const Candidates& doors) {
    Candidates others = doors;
    std::erase_if(others,
                  [&](const Candidate& door) { return door.box.gap_to(mark.box) <= plan_.body.corridor; });
    if (others.size() != 1) return false;
    const bool first = mark.colour == "green" || (doors.size() == 2 && mark.pixel < others[0].pixel);
    settle(first ? Candidates{mark, others[0]} : Candidates{others[0], mark}, EndsRule::Marks);
    return true;
  }

  /// The rules that all layouts share know only a grid's edge, which is the outline only in a lattice.
  void refuse_unless_rules_may_tell(const Candidates& marks, const Candidates& doors) {
    const bool edge_is_outline =
        !plan_.body.outline ||
        (plan_.blocks.is_walled && (plan_.is_lattice() || !plan_.walls.at(plan_.blocks.middle_of({1, 1}))));
    const bool is_one_room = plan_.blocks.rows() == 3 && plan_.blocks.cols() == 3;  // Its mark is both ends.
    if (edge_is_outline && (marks.empty() || is_one_room) && (doors.size() != 1 || plan_.is_lattice()))
      return;
    std::vector<std::string> places;
    for (const Candidate& door : std::span(doors).first(std::min<std::size_t>(doors.size(), 6)))
      places.push_back(pixel_word(door.pixel));
    const std::string marked =
        marks.size() == 1 ? formatted("one {} spot, at {},", marks[0].colour, pixel_word(marks[0].pixel))
                          : "no two spots of colour,";
    const bool one_is_known = marks.size() + doors.size() == 1;
    const char* wanted = options_.start || (one_is_known && options_.goals.empty()) ? "--goal"
                         : options_.goals.empty()                                   ? "--start and --goal"
                                                                                    : "--start";
    ends_.refusal = {Severity::Error, "no-ends",
                     formatted("the maze has {} and {}{}{}; give {} as a pixel, ROW,COLpx, or as a colour",
                               marked, counted(doors.size(), "opening"),
                               doors.empty()                  ? ""
                               : doors.size() > places.size() ? ", as at "
                                                              : ", at ",
                               joined(places, " and "), wanted)};
  }

  void warn(std::string code, std::string message, std::vector<std::string> advice) {
    ends_.warnings.push_back(warning(std::move(code), std::move(message), std::move(advice)));
  }

  const FloorPlan& plan_;
  std::span<const ColourSpot> marks_;
  const ReadOptions& options_;
  Pixels given_start_;
  Pixels given_goals_;
  PictureEnds ends_;
};

}  // namespace

PictureEnds find_ends(const FloorPlan& plan, std::span<const ColourSpot> marks, const ReadOptions& options) {
  return EndFinder(plan, marks, options).find();
}

}  // namespace maze::reader::pictures
