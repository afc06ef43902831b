// A third tone is a grey, such as an occupancy map's unknown or a paler wall, or a colour that marks no end.
// The blends along a wall's edge, a camera's grain and JPEG's ripples are greys too, but they lie close to
// the walls or come in crumbs, and their brightness is spread out where a tone's is heaped up.
#include <cstdlib>

#include "read/picture/stages.hpp"

namespace maze::reader::pictures {
namespace {

/// Past a mark's blended rim or the edge of a door, and short of the next wall.
int reach_from(Box box) { return 1 + box.longer_side() / 4; }

/// Pixels of the floor that an end stands on: a given one itself, those round a mark, and that behind a door.
std::vector<Position> footing_of(const End& end, const Plan& plan) {
  const int reach = reach_from(end.box);
  const Box around = end.box.grown(reach);
  const Position middle = end.colour.empty() ? end.pixel : around.middle();
  std::vector<Position> pixels{{around.top, middle.col},
                               {around.bottom - 1, middle.col},
                               {middle.row, around.left},
                               {middle.row, around.right - 1}};
  if (end.colour.empty() && end.box.area() == 1) pixels.push_back(middle);
  std::erase_if(pixels, [&](Position at) {
    const int off = reach / 2;  // At a door's very edge, the page may show.
    return !plan.walls.box().contains(at) || plan.is_wall(at) ||
           plan.is_outside({at.row - off, at.col - off}) || plan.is_outside({at.row + off, at.col + off});
  });
  return pixels;
}

/// Brightness is turned round where the walls are light, so that here walls are always the low levels.
class GreyFinder {
 public:
  explicit GreyFinder(const Sketch& sketch)
      : sketch_(sketch),
        plan_(sketch.plan),
        threshold_(sketch.light_walls ? 256 - sketch.tones.threshold : sketch.tones.threshold),
        walls_(below(threshold_)),
        is_soft_(sketch.tones.levels > most_flat_tones + std::ssize(sketch.marks)),
        fringe_(is_soft_ ? std::min(widest_fringe, (plan_.corridor + 1) / 4) : 0) {}

  void add_to(ThirdTone& third) const {
    const Mask inside = inside_without_spots();
    Mask calm = inside - (grown(walls_, fringe_) & grown(~walls_, fringe_));
    auto [from, to, lighter] = third_levels(histogram_in(calm));
    // Faint lines may be of many strengths, and then nothing tells a wall from a ghost of one.
    const Tones& tones = sketch_.tones;
    const bool is_uneven = is_soft_ && !sketch_.light_walls && tones.dark.brightness > tones.contrast() &&
                           tones.between(50) < threshold_;
    if (is_uneven) {
      from = std::min(from, tones.between(nearly_wall));
      calm |= (walls_ & inside) - grown(below(from), 1);
    }
    if (from == to && lighter == no_level) return;

    Mask other_tones = below(to) - below(from);
    if (lighter != no_level) other_tones |= ~below(lighter);
    const Mask grey = without_page(std::move(other_tones)) & inside;
    const Mask patches = grown(without_crumbs(grey & calm), fringe_ > 0 ? fringe_ + 1 : 0) & grey;
    const Mask floor = plan_.floor();
    Mask paler = patches & floor;
    Mask darker = patches - floor;
    if (!is_uneven && are_blended_lines(darker)) darker -= grey;
    if (paler.count() > 0 && is_squared_paper(floor - grey)) paler -= floor;
    if (paler.count() + darker.count() == 0) return;
    // Ripples may lighten the fringe between a patch and a wall, which is no way past.
    third.may_be_wall |= paler;
    third.may_be_wall |= grown(paler, fringe_) & grown(walls_, fringe_) & floor;
    third.may_be_floor |= darker;
    third.has_wall_option = (paler - below(lighter)).count() == 0;
    const char* const beyond_floor = sketch_.light_walls ? "darkest tone" : "lightest tone";
    third.names.emplace_back(third.has_wall_option ? "grey" : beyond_floor);
    third.as_wall = threshold_option(to);
    third.as_floor = threshold_option(from);
  }

 private:
  /// Per cent of the way to the floor. The dark grey of a black maze is wall.
  static constexpr int nearly_wall = 30;
  /// Pixels of blend and ripple beside a wall.
  static constexpr int widest_fringe = 3;

  /// What differs this much from the floor is no grain, heaped or not.
  static constexpr int beyond_grain = 64;
  static constexpr int no_level = 256;

  /// The third tones lie from `from` up to `to`, and from `lighter` on.
  struct Levels {
    int from = 0;
    int to = 0;
    int lighter = no_level;
  };

  /// A line that is drawn between two pixels is blended, and so paler than others. That happens to many of a
  /// picture's lines or to none, so a few among crisp ones are gates.
  bool are_blended_lines(const Mask& darker) const {
    constexpr double few = 0.1;
    return (is_soft_ || share(darker.count(), walls_.count()) > few) &&
           without_slivers(darker, std::min(plan_.corridor, widest_fringe)).count() == 0;
  }

  int level_of(Shade shade) const { return sketch_.light_walls ? 255 - shade.brightness : shade.brightness; }

  Mask below(int level) const {
    const Bitmap& bitmap = sketch_.bitmap;
    return sketch_.light_walls ? ~darker_than(256 - level, bitmap, bitmap.box())
                               : darker_than(level, bitmap, bitmap.box());
  }

  std::vector<std::string> threshold_option(int level) const {
    return {"--threshold", std::to_string(((sketch_.light_walls ? 256 - level : level) * 100 + 127) / 255)};
  }

  Mask inside_without_spots() const {
    Mask spots(walls_.rows(), walls_.cols());
    for (const ColourSpot& spot : sketch_.spots) {
      if (is_strong(spot.colour) || std::ranges::count(sketch_.marks, spot) > 0) paint(spot, spots);
    }
    // A mark's rim and any letter on it are blended, even where the walls are crisp.
    for (const ColourSpot& mark : sketch_.marks) spots.set(mark.box.grown(1).within(spots.box()));
    if (is_soft_ && !sketch_.spots.empty()) spots = grown(std::move(spots), widest_fringe);
    return plan_.outline ? plan_.outline->inside - spots : ~std::move(spots);
  }

  /// A grey page may show a little way into the doors.
  Mask without_page(Mask grey) const {
    if (!plan_.outline) return grey;
    const Mask page = grey - plan_.outline->inside;
    for (const Door& door : plan_.doors()) {
      const Box near = door.box.grown(reach_from(door.box)).within(grey.box());
      if (page.part(near).count() * 2 > (~plan_.outline->inside.part(near)).count()) grey.set(near, false);
    }
    return grey;
  }

  Histogram histogram_in(const Mask& area) const {
    Histogram histogram;
    for (int row = 0; row < area.rows(); ++row) {
      const std::uint8_t* const pixels = sketch_.bitmap.brightness(row);
      for (int col = 0; (col = area.find({row, col}, area.cols(), true)) < area.cols();) {
        const int end = area.find({row, col}, area.cols(), false);
        for (; col < end; ++col) histogram.add(level_of({pixels[col]}));
      }
    }
    return histogram;
  }

  /// The floor is the lightest tone that an end stands on, or with no ends the lightest of all.
  int floor_level() const {
    int level = -1;
    for (const End& end : sketch_.ends.all()) {
      for (const Position at : footing_of(end, plan_))
        level = std::max(level, level_of(sketch_.bitmap.at(at)));
    }
    return level < 0 ? 255 : level;
  }

  /// The levels that take in each tone between the wall and the floor, and any walls that are lighter than
  /// both.
  Levels third_levels(const Histogram& histogram) const {
    std::vector<int> tones = histogram.peaks();
    if (tones.empty()) return {};
    const int floor =
        std::ranges::min(tones, {}, [level = floor_level()](int tone) { return std::abs(tone - level); });
    // Thin lines that are blended look paler than their ink, which may be black.
    const bool hides_ink = is_soft_ && usual_gap(~walls_) <= widest_fringe && fringe_ > 1;
    const int wall = hides_ink ? 0
                               : std::min(tones.front(),
                                          level_of(sketch_.tones.wall_and_floor(sketch_.light_walls).first));
    tones.insert(tones.begin(), wall);
    Levels levels{threshold_, threshold_};
    for (std::size_t at = 1; at + 1 < tones.size() && tones[at] <= floor - least_contrast; ++at) {
      if ((tones[at] - wall) * 100 <= (floor - wall) * nearly_wall) continue;
      levels.from = std::min(levels.from, (tones[at - 1] + tones[at] + 1) / 2);
      levels.to = std::max(levels.to, (tones[at] + tones[at + 1] + 1) / 2);
    }
    if (histogram.count(threshold_, floor - beyond_grain) > 0)
      levels.to = std::max(levels.to, floor - beyond_grain);
    if (plan_.outline) levels.lighter = lighter_walls_from(histogram, floor, tones.back());
    return levels;
  }

  /// Light walls on a grey floor are far lighter than it, and cover about as much as walls do. A label or a
  /// halo does not, and nor does the true floor beside a grey line that the ends stand on.
  int lighter_walls_from(const Histogram& histogram, int floor, int lightest) const {
    constexpr double least = 0.1;
    constexpr double most = 1.25;
    const int between = (floor + lightest + 1) / 2;
    const double to_floor = share(histogram.count(between, no_level), histogram.count(threshold_, between));
    return lightest - floor >= beyond_grain && to_floor > least && to_floor < most ? between : no_level;
  }

  /// A crumb is under a third of a cell long, or in a soft picture under a third of a corridor.
  Mask without_crumbs(Mask patches) const {
    const int least = std::max(plan_.blocks.corridor, is_soft_ ? plan_.corridor : 0) / 3 + 1;
    Mask crumbs = patches;
    for (const Region& patch : find_regions(patches, Touch::Corners, least))
      take_region(crumbs, patch.seed, Touch::Corners);
    return std::move(patches) - crumbs;
  }

  const Sketch& sketch_;
  const Plan& plan_;
  int threshold_;
  Mask walls_;
  bool is_soft_;
  int fringe_;
};

/// A small spot may be the end, and a large one the floor that it stands on.
bool holds(const ColourSpot& spot, const End& end, const Plan& plan) {
  if (spot.is_small)
    return spot.box.contains(end.pixel) || (!end.colour.empty() && end.box.contains(spot.box));
  const std::vector<Position> footing = footing_of(end, plan);
  return !footing.empty() && std::ranges::all_of(footing, [&](Position at) {
    return std::ranges::any_of(spot.runs, [&](Run run) { return run.box().contains(at); });
  });
}

/// The marks that were passed over, and the strong colours that are no marks, unless the options name them.
std::vector<const ColourSpot*> idle_spots(const Sketch& sketch, const ReadOptions& options) {
  const Ends ends = sketch.ends.all();
  const Spots customary = start_and_goals(sketch.marks);
  std::vector<const ColourSpot*> idle;
  for (const ColourSpot& spot : sketch.spots) {
    const bool is_mark = std::ranges::count(sketch.marks, spot) > 0;
    const bool is_idle =
        is_mark ? !ends.empty() && std::ranges::count(customary, spot) == 0 : is_strong(spot.colour);
    if (is_idle && !is_named(spot, options.wall) && !is_named(spot, options.open) &&
        std::ranges::none_of(ends, [&](const End& end) { return holds(spot, end, sketch.plan); }))
      idle.push_back(&spot);
  }
  return idle;
}

void add_colours(const Sketch& sketch, const ReadOptions& options, ThirdTone& third) {
  constexpr double outer_wall_share = 0.25;
  const std::vector<const ColourSpot*> idle = idle_spots(sketch, options);
  if (idle.empty()) return;
  const Plan& plan = sketch.plan;
  Mask painted(plan.walls.rows(), plan.walls.cols());
  for (const ColourSpot* spot : idle) paint(*spot, painted);
  // Where so much of the outer wall is coloured, the walls are, and only pale colours are in doubt.
  const Mask rim = plan.outline ? plan.outline->inside.rim() : Mask(painted.rows(), painted.cols());
  const bool has_coloured_walls =
      share((rim & plan.walls & painted).count(), rim.count()) >= outer_wall_share;

  const auto [wall, floor] = sketch.tones.wall_and_floor(sketch.light_walls);
  Mask doubted(painted.rows(), painted.cols());
  Mask wiped = plan.walls;
  std::vector<std::string> names;
  for (const ColourSpot* spot : idle) {
    const bool has_wall_tone = (spot->colour.brightness < sketch.tones.threshold) != sketch.light_walls;
    const auto is_outside = [&](Run run) { return plan.is_outside({run.row, run.left}); };
    if ((has_coloured_walls && has_wall_tone) || std::ranges::all_of(spot->runs, is_outside)) continue;
    paint(*spot, doubted);
    wipe_spot(*spot, sketch.bitmap, wall, floor, wiped);
    if (std::ranges::count(names, colour_name(spot->colour)) == 0)
      names.emplace_back(colour_name(spot->colour));
  }
  third.may_be_wall |= doubted & plan.floor();
  third.may_be_floor |= (plan.outline ? plan.outline->walls & plan.outline->inside : plan.walls) - wiped;
  for (const std::string& name : names) {
    third.names.push_back(name);
    third.as_wall.insert(third.as_wall.end(), {"--wall", name});
    third.as_floor.insert(third.as_floor.end(), {"--open", name});
  }
}

}  // namespace

std::optional<ThirdTone> find_third_tone(const Sketch& sketch, const ReadOptions& options) {
  const Mask none(sketch.bitmap.rows(), sketch.bitmap.cols());
  ThirdTone third{none, none};
  if (!options.threshold) {
    GreyFinder(sketch).add_to(third);
    add_colours(sketch, options, third);
  }
  if (third.names.empty()) return std::nullopt;
  if (!third.has_wall_option) third.as_wall.clear();
  Mask all = third.may_be_wall;
  const Regions patches = find_regions(all |= third.may_be_floor, Touch::Corners, 1);
  if (patches.empty()) return std::nullopt;
  third.at = std::ranges::max(patches, {}, &Region::area).seed;
  return third;
}

}  // namespace maze::reader::pictures
