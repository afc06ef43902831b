// The road from a picture to a grid: decode, lighting, tones, spots of colour, grid lines, outline, openings,
// blocks, ends.
#include "read/picture/picture_layout.hpp"

#include <cmath>

#include "read/picture/decode.hpp"
#include "read/picture/grid_lines.hpp"
#include "read/picture/lighting.hpp"
#include "read/picture/marks.hpp"
#include "read/picture/picture_ends.hpp"
#include "read/picture/picture_map.hpp"
#include "read/picture/pixels/colours.hpp"
#include "read/picture/pixels/regions.hpp"
#include "read/picture/tones.hpp"
#include "text/format.hpp"

namespace maze::reader::pictures {
namespace {

class PictureReader {
 public:
  explicit PictureReader(Source& source)
      : source_(source),
        options_(source.options),
        bitmap_(decode(source.range, [&](std::size_t rows, std::size_t cols) { source.admit(rows, cols); })),
        tones_(find_tones(bitmap_, options_.threshold)) {}

  ParsedGrid read() {
    if (tones_.has_third_tone()) try_even_light();
    check_tones();
    Mask dark = darker_than(tones_.threshold, bitmap_, {0, 0, bitmap_.rows(), bitmap_.cols()});
    const ColourSpots spots = spots_in_picture(dark);
    FloorPlan plan = find_plan(spots, std::move(dark));
    if (options_.pixels) plan.blocks = {plan.walls.box()};
    const PictureEnds ends = find_ends(plan, marks_, options_);
    warn_of_unused_colours(spots, plan, ends);
    source_.warnings.insert(source_.warnings.end(), ends.warnings.begin(), ends.warnings.end());

    const auto cells_at = [&](Pixels pixels) {
      for (Position& pixel : pixels) pixel = plan.blocks.cell_at(pixel);
      return pixels;
    };
    ParsedGrid parsed{grid_of(plan.blocks, ends.outside_is_open ? ~plan.walls : plan.floor())};
    for (const auto& [word, pixels] : ends.named) parsed.marks[word] = cells_at(pixels);
    if (!ends.start.empty())
      parsed.own_ends = {cells_at(ends.start).front(), cells_at(ends.goals), ends.rule};
    parsed.no_ends = ends.refusal;
    parsed.source =
        std::make_shared<PictureMap>(plan.blocks, plan.body.corridor,
                                     plan.is_lattice() ? std::nullopt : std::optional(std::move(bitmap_)));
    return parsed;
  }

 private:
  /// The third tone may only be paper in the shade.
  void try_even_light() {
    std::optional<Bitmap> even = evenly_lit(bitmap_);
    if (!even) return;
    const Tones tones = find_tones(*even, {});
    if (tones.has_third_tone() || tones.is_faint || tones.is_single) return;
    bitmap_ = std::move(*even);
    tones_ = tones;
  }

  void check_tones() {
    const std::string percent = std::to_string(std::lround(tones_.threshold * 100.0 / 255));
    if (tones_.grey_mid_share >= 0.1) {
      throw InputError({.code = "mid-tones",
                        .message = formatted("{}% of the pixels are neither dark nor light; give the "
                                             "brightness under which a pixel is wall, as in --threshold {}",
                                             std::lround(tones_.mid_share * 100), percent),
                        .options = {"--threshold", percent}});
    }
    if (tones_.is_faint) {
      warn("mid-tones",
           formatted(
               "the walls are faint and uneven, so what is wall is a guess; confirm it with --threshold {}",
               percent),
           {"--threshold", percent});
    } else if (tones_.has_third_tone()) {
      warn("mid-tones",
           formatted("there is a third tone, between dark and light; confirm what is wall with --threshold "
                     "{}, or give another",
                     percent),
           {"--threshold", percent});
    }
  }

  /// In a photograph, one of a green and red pair may be dull.
  ColourSpots spots_in_picture(const Mask& dark) const {
    const auto spots_that_are = [&](Strength least) {
      ColourSpots spots = find_spots(bitmap_, tones_.dark, tones_.light, least);
      if (!spots.empty()) drop_grain(spots, usual_gap(dark));
      return spots;
    };
    ColourSpots spots = spots_that_are(Strength::Plain);
    const auto small = std::ranges::count_if(spots, &ColourSpot::is_small);
    if (small == 0 || small == 2 || !start_and_goals(spots).empty()) return spots;
    ColourSpots more = spots_that_are(Strength::Dull);
    return start_and_goals(more).empty() ? spots : more;
  }

  /// What --wall says, if it speaks of a picture.
  std::optional<bool> walls_are_light() const {
    for (const std::string& word : options_.wall) {
      if (word == "light" || word == "white") return true;
      if (word == "dark" || word == "black") return false;
    }
    return std::nullopt;
  }

  FloorPlan find_plan(const ColourSpots& spots, Mask dark) {
    const std::optional<bool> told = walls_are_light();
    const bool light = told ? *told : spots_lie_on_dark(spots, dark);
    if (light && !told) warn_of_light_walls();

    Mask walls = light ? ~dark : std::move(dark);
    marks_ = choose_marks(spots, walls, options_);
    for (const ColourSpot& mark : marks_)
      wipe_spot(mark, bitmap_, light ? tones_.light : tones_.dark, light ? tones_.dark : tones_.light, walls);
    FloorPlan plan = plan_of(options_.pixels ? std::move(walls) : without_grid_lines(std::move(walls)));
    if (told || !marks_.empty() || !given_ends(options_).empty() || options_.ends) return plan;
    std::optional<FloorPlan> negative = likelier_negative(plan);
    if (negative) warn_of_light_walls();
    return std::move(negative).value_or(std::move(plan));
  }

  void warn_of_light_walls() {
    warn("light-walls",
         "the light pixels are taken as the walls; confirm it with --wall light, or give --wall dark",
         {"--wall", "light"});
  }

  void warn_of_unused_colours(const ColourSpots& spots, const FloorPlan& plan, const PictureEnds& ends) {
    if (options_.threshold) return;
    const bool marks_were_passed_over =
        !ends.start.empty() && ends.rule != EndsRule::Marks && given_ends(options_).empty() && !options_.ends;
    for (const ColourSpot& spot : spots) {
      const bool is_mark = std::ranges::count(marks_, spot) > 0;
      const Position at = spot.box.middle();
      if (plan.is_outside(at) || (is_mark ? !marks_were_passed_over : !is_strong(spot.colour))) continue;
      return warn(
          "strong-colors",
          formatted("the {} around {} marks nothing{}", colour_name(spot.colour), pixel_word(at),
                    is_mark ? "; if it is an end, give its colour to --start or --goal"
                            : ", and is wall where it is dark; --threshold PERCENT sets what is dark"),
          {});
    }
  }

  void warn(std::string code, std::string message, std::vector<std::string> advice) {
    source_.warnings.push_back(warning(std::move(code), std::move(message), std::move(advice)));
  }

  Source& source_;
  const ReadOptions& options_;
  Bitmap bitmap_;
  Tones tones_;
  ColourSpots marks_;
};

}  // namespace
}  // namespace maze::reader::pictures

namespace maze {

bool is_picture(std::string_view bytes) { return !reader::pictures::format_name(bytes).empty(); }

ParsedGrid read_picture(Source& source) { return reader::pictures::PictureReader(source).read(); }

}  // namespace maze
