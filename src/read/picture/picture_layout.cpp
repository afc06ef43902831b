// The road from a picture to its readings: pixels, tones, spots of colour, the plan of the walls, the ends,
// and any third tone. Only this file knows the reader's shared stages.
#include "read/picture/picture_layout.hpp"

#include "read/picture/decoders/decode.hpp"
#include "read/picture/stages.hpp"
#include "text/format.hpp"

namespace maze::reader::pictures {
namespace {

/// What --wall says, if it speaks of a tone.
std::optional<bool> walls_are_light(const ReadOptions& options) {
  for (const std::string& word : options.wall) {
    if (word == "light" || word == "white") return true;
    if (word == "dark" || word == "black") return false;
  }
  return std::nullopt;
}

/// Finds the walls and the marks. `light` is whether the walls are known to be the light tone.
Sketch first_sketch(const Bitmap& bitmap, std::optional<bool> light, const ReadOptions& options) {
  const std::optional<Tones> tones = find_tones(bitmap, options.threshold);
  if (!tones) refuse(Code::NoMaze, "this picture has only one tone, so it shows no walls");
  Mask walls = darker_than(tones->threshold, bitmap, bitmap.box());
  Spots spots = find_spots(bitmap, *tones, walls);
  const bool light_walls = light ? *light : spots_lie_on_dark(spots, walls);
  if (light_walls) walls = ~std::move(walls);

  const auto [wall, floor] = tones->wall_and_floor(light_walls);
  for (const ColourSpot& spot : spots) {
    if (is_named(spot, options.open)) wipe_spot(spot, bitmap, wall, floor, walls);
    if (is_named(spot, options.wall)) paint(spot, walls);
  }
  Spots marks = choose_marks(spots, walls, options);
  for (const ColourSpot& mark : marks) {
    wipe_spot(mark, bitmap, wall, floor, walls);
    wipe_ring(mark.box, walls);
  }
  Plan plan = plan_of(options.pixels ? std::move(walls) : without_grid_lines(std::move(walls)));
  std::optional<Plan> negative;
  if (!light && marks.empty() && given_ends(options).empty() && !options.ends)
    negative = likelier_negative(plan);
  if (negative) plan = std::move(*negative);
  if (options.pixels) plan.blocks = {bitmap.box()};
  return {bitmap,           *tones,           light_walls != negative.has_value(),
          std::move(spots), std::move(marks), std::move(plan)};
}

Grid grid_of(const Sketch& sketch) {
  Mask ways(sketch.bitmap.rows(), sketch.bitmap.cols());
  for (const Box box : sketch.ends.open_outside) ways.set(box);
  Mask floor = sketch.plan.floor();
  floor |= std::move(ways) - sketch.plan.walls;
  return grid_of(sketch.plan.blocks, floor);
}

std::vector<Position> cells_of(const Ends& ends, const Blocks& blocks) {
  std::vector<Position> cells;
  for (const End& end : ends) cells.push_back(blocks.cell_at(end.pixel));
  return cells;
}

Assumption guess(Code code, std::string message, Offer offer) {
  const Code refusal = code == Code::GuessedEnds ? Code::NoEnds : Code::Ambiguous;
  return {{Severity::Error, name(refusal), std::move(message)}, std::move(offer), code};
}

Assumption guess_at_ends(const Ends& two, const ReadOptions& options) {
  Offer offer{formatted("if the {} one is the start", two[0].colour), {}};
  if (!options.start) offer.options = {"--start", pixel_word(two[0].pixel)};
  if (options.goals.empty()) offer.options.insert(offer.options.end(), {"--goal", pixel_word(two[1].pixel)});
  return guess(
      Code::GuessedEnds,
      formatted("only two spots of colour, {} and {}, suggest the ends", two[0].colour, two[1].colour),
      offer);
}

ParsedGrid reading_of(const Sketch& sketch, const ReadOptions& options) {
  const PictureEnds& ends = sketch.ends;
  ParsedGrid parsed{grid_of(sketch)};
  for (const auto& [word, named] : ends.named) parsed.marks[word] = cells_of(named, sketch.plan.blocks);
  if (const std::vector<Position> cells = cells_of(ends.own, sketch.plan.blocks); !cells.empty())
    parsed.own_ends = OwnEnds{cells.front(), {cells.begin() + 1, cells.end()}, ends.rule};
  parsed.no_ends = ends.refusal;
  parsed.walls_in_words = sketch.light_walls ? "light" : "dark";
  if (ends.is_guess) parsed.assumptions.push_back(guess_at_ends(ends.own, options));
  return parsed;
}

/// Sets each cell that has any of the pixels. The ends stay open.
void set_cells(const Mask& pixels, bool open, const Sketch& sketch, Grid& grid) {
  const Blocks& blocks = sketch.plan.blocks;
  for_each_pixel(pixels, [&](Position pixel) {
    if (blocks.box.contains(pixel)) grid.set_open(blocks.cell_at(pixel), open);
  });
  for (const End& end : sketch.ends.all()) {
    if (blocks.box.contains(end.pixel) && !sketch.plan.is_wall(end.pixel))
      grid.set_open(blocks.cell_at(end.pixel), true);
  }
}

ParsedGrids rivals_for(const ThirdTone& third, const Sketch& sketch, ParsedGrid parsed,
                       const ReadOptions& options) {
  const std::string tone = joined(third.names, " and the ");
  const Offer as_wall{formatted("if the {} is wall", tone), third.as_wall};
  const Offer as_floor{formatted("if the {} is floor", tone), third.as_floor};
  Finding doubt{Severity::Error, name(Code::MidTones),
                formatted("the {}, as at {}, may be wall or floor", tone, pixel_word(third.at))};
  // Where the ends themselves depend on it, there are no rivals to compare.
  const auto is_in_doubt = [&](const End& end) { return third.may_be_wall.at(end.pixel); };
  const bool has_ends = !sketch.ends.own.empty() || (options.start && !options.goals.empty()) || options.ends;
  if (!has_ends || std::ranges::any_of(sketch.ends.all(), is_in_doubt)) {
    doubt.readings = third.has_wall_option ? std::vector{as_wall, as_floor} : std::vector{as_floor};
    doubt.options = doubt.readings.front().options;
    if (!parsed.no_ends) throw InputError(doubt);
    parsed.no_ends->message += formatted(", or say what the {} is", tone);
    parsed.no_ends->readings = doubt.readings;
    parsed.no_ends->options = doubt.options;
  }
  ParsedGrids rivals{parsed, parsed};
  set_cells(third.may_be_wall, false, sketch, rivals[0].grid);
  set_cells(third.may_be_floor, true, sketch, rivals[1].grid);
  rivals[0].assumptions.insert(rivals[0].assumptions.begin(), {doubt, as_wall});
  rivals[1].assumptions.insert(rivals[1].assumptions.begin(), {doubt, as_floor});
  return rivals;
}

}  // namespace

bool is_picture(std::string_view bytes) { return !format_name(bytes).empty(); }

ParsedGrids read_picture(Source& source) {
  const ReadOptions& options = source.options;
  Bitmap bitmap = decode(source.range, [&](std::size_t rows, std::size_t cols) { source.admit(rows, cols); });
  std::optional<bool> light = walls_are_light(options);
  if (set_transparency_apart(bitmap) && !light) light = true;
  even_out_light(bitmap);

  Sketch sketch = first_sketch(bitmap, light, options);
  sketch.ends = find_ends(sketch.plan, sketch.marks, options);
  ParsedGrid parsed = reading_of(sketch, options);
  if (sketch.light_walls && !light) {
    parsed.assumptions.push_back(guess(Code::GuessedSymbols,
                                       "only the maze's shape says that the light pixels are the walls",
                                       {"if they are", {"--wall", "light"}}));
  }
  const std::optional<ThirdTone> third = find_third_tone(sketch, options);
  parsed.source = std::make_shared<PictureMap>(
      sketch.plan.blocks, sketch.plan.corridor,
      sketch.plan.is_lattice() ? std::nullopt : std::optional(std::move(bitmap)));
  return third ? rivals_for(*third, sketch, std::move(parsed), options) : alone(std::move(parsed));
}

}  // namespace maze::reader::pictures
