// The way from bytes to a maze: the layout and its grids, and then for each the cells, the ends and the
// doubts.
#include <utility>

#include "layouts/advised.hpp"
#include "layouts/pick_grids.hpp"
#include "layouts/table.hpp"
#include "read/doubts/doubts.hpp"
#include "read/regions/bulk.hpp"
#include "read/rivals.hpp"
#include "read/rules/place_rules.hpp"
#include "read/rules/rule_symbols.hpp"
#include "text/names.hpp"

namespace maze {
namespace {

std::string_view lines_wanted(std::string_view text, const ReadOptions& options) {
  if (trim(text).empty()) fail("empty", "the input is empty");
  Lines lines(text);
  while (lines.number() + 1 < options.first_line.value_or(1) && lines.next()) continue;
  std::string_view range = lines.rest();
  while (options.last_line && lines.number() < *options.last_line && lines.next()) continue;
  if (options.last_line) range.remove_suffix(lines.rest().size());
  if (trim(range).empty()) {
    fail("empty", formatted("the lines that --lines gives are empty; the input has {}",
                            counted(place_after(trim_end(text)).line, "line")));
  }
  return range;
}

/// Leaves the maze without ends where it may do without.
void add_ends(Source& source, ParsedGrid& parsed, const Habits& habits, Reading& reading) {
  const ReadOptions& options = source.options;
  const bool none_given = !options.start && options.goals.empty() && !options.ends;
  const bool may_lack_ends =
      none_given && options.rules.collect.empty() &&
      (options.ends_optional || (source.hooks.allows_bare_map && habits.ends.unmarked == UnmarkedEnds::None));
  try {
    ChosenEnds ends = choose_ends(parsed, options, habits.ends, *reading.source);
    reading.maze.start = ends.start;
    reading.maze.goals = std::move(ends.goals);
    reading.ends = ends.rule;
    source.warnings.insert(source.warnings.end(), ends.warnings.begin(), ends.warnings.end());
  } catch (const InputError& error) {
    if (!may_lack_ends || error.finding().code == "two-starts") {
      std::vector<Advice> advice = advise_on_noted_ends(parsed, options);
      for (const Advice& own : advice_in(error)) advice.push_back(own);
      throw Refusal(error.finding(), std::move(advice));
    }
    // A mark that gives no end is left out, and must not vanish silently.
    if (error.finding().cell && !parsed.marks.empty()) {
      source.warnings.push_back(error.finding());
      source.warnings.back().severity = Severity::Warning;
    }
  }
  if (!options.rules.collect.empty() && !reading.maze.has_ends()) {
    throw InputError(reading.source->finding(
        Severity::Error, "no-ends", "the start is here, but there is neither a goal nor an item to --collect",
        {reading.maze.start}));
  }
  reading.assumed.one_is_wall = none_given && is_unmarked_matrix(parsed, options);
}

Reading finish(Source& source, ParsedGrid parsed, const LayoutEntry& entry) {
  const ReadOptions& options = source.options;
  const Habits& habits = entry.habits;
  // Rooms have no diagonal steps, whatever was asked for a batch of mixed layouts.
  const MoveRule moves =
      parsed.grid.has_thin_walls()
          ? MoveRule::Four
          : options.moves.value_or(options.rules.any() ? habits.moves_under_rules : habits.moves);
  if (options.moves.value_or(moves) != moves) {
    source.warnings.push_back(
        {Severity::Warning, "only-4-moves", "thin walls allow no diagonal steps, so --moves 4 was used"});
  }
  if (!parsed.source && parsed.map.split == Split::Packed) refuse_rule_words(options.rules);
  Reading reading{
      .maze = {.grid = Grid(1, 1),
               .moves = moves,
               .diagonal_cost = options.diagonal_cost.value_or(habits.diagonal_cost)},
      .layout = entry.layout,
      .wall_symbol = habits.walls_in_words.empty() && parsed.legend ? parsed.legend->walls_in_words()
                                                                    : std::string(habits.walls_in_words),
      .source = parsed.source ? parsed.source
                              : std::make_shared<TextMap>(source.whole_text, source.locator,
                                                          std::move(parsed.map), parsed.grid.cols())};
  reading.maze.rules = place_rules(parsed, options, *reading.source);
  reading.assumed.moves = !options.moves;
  if (!source.hooks.ignores_ends) add_ends(source, parsed, habits, reading);
  std::swap(reading.maze.grid, parsed.grid);
  for (const auto doubt : {doubt_inversion, doubt_symbols, doubt_notes, doubt_path})
    doubt({source, parsed, reading});
  reading.warnings = std::move(source.warnings);
  return reading;
}

ReadOptions meant(ReadOptions given) {
  const auto convert = [&](GivenEnd& end) {
    if (auto* const position = std::get_if<Position>(&end))
      *position = Numbering{given.one_based}.meant(*position);
  };
  if (given.start) convert(*given.start);
  for (GivenEnd& goal : given.goals) convert(goal);
  return given;
}

ReadOptions with_all_grids_by_default(ReadOptions options) {
  if (!options.grid) options.grid = "all";
  return options;
}

}  // namespace

struct MazeFile::Contents {
  /// The grids that some options pick.
  struct Picked {
    FoundGrids found = {};
    std::string_view range = {};
    std::vector<std::string> unusual_bulk = {};
    std::vector<Locator> locators = {};  ///< For each grid.
  };

  ReadOptions options;
  ReadContext hooks;
  std::shared_ptr<std::string> bytes;  ///< Decoded, unless they are in a binary format.
  bool is_binary = false;
  /// Only for --grid all. One grid is sought anew for each piece of advice, which may move it.
  Picked all = {};

  Picked pick(const ReadOptions& with) const {
    Source source{Locator(*bytes), is_binary ? std::string_view(*bytes) : lines_wanted(*bytes, with), with,
                  hooks};
    if (!is_binary) source.unusual_bulk = find_unusual_bulk(source);
    Picked picked{is_binary ? find_binary_grids(source) : find_text_grids(source), source.range,
                  source.unusual_bulk};
    pick_grids(source, picked.found.grids);
    for (Locator locator = source.locator; const FoundGrid& grid : picked.found.grids) {
      if (grid.at != nullptr) locator = locator.anchored_at(grid.at);
      picked.locators.push_back(locator);
    }
    return picked;
  }

  Reading read(const Picked& picked, std::size_t index, const ReadOptions& with,
               const PathWanted* wanted) const {
    Source source{picked.locators.at(index), picked.range, with, hooks, picked.unusual_bulk, {}, bytes};
    std::vector<reader::Candidate> candidates;
    std::exception_ptr first_error;
    for (ParsedGrid& parsed : picked.found.grids[index].read(source)) {
      std::vector<Assumption> assumptions = parsed.assumptions;
      const std::string walls = parsed.walls_in_words;
      try {
        candidates.push_back({finish(source, std::move(parsed), *picked.found.entry), assumptions});
        if (!walls.empty()) candidates.back().reading.wall_symbol = walls;
      } catch (const InputError&) {
        if (!first_error) first_error = std::current_exception();
      }
    }
    if (candidates.empty()) std::rethrow_exception(first_error);
    return reader::settle(std::move(candidates), with.guess, wanted);
  }

  Reading read(std::size_t index, const PathWanted* wanted) const {
    Reading reading = read_advised(options, [&](const ReadOptions& with) {
      return wants_all_grids(options) ? read(all, index, with, wanted)
                                      : read(pick(with), index, with, wanted);
    });
    reading.numbering = {options.one_based};
    return reading;
  }
};

MazeFile::MazeFile(std::string bytes, const ReadOptions& options)
    : MazeFile(std::move(bytes), with_all_grids_by_default(options), {}) {}

MazeFile::MazeFile(std::string bytes, const ReadOptions& options, const ReadContext& hooks) {
  check_rule_options(options.rules);
  if (bytes.size() > options.max_bytes) refuse_too_many_bytes(options.max_bytes);
  auto contents = std::make_shared<Contents>(
      Contents{meant(options), hooks, std::make_shared<std::string>(std::move(bytes))});
  std::string& held = *contents->bytes;
  contents->is_binary = find_binary_grids({Locator(held), held, options, hooks}).entry != nullptr;
  if (!contents->is_binary) held = decode_text(std::move(held));
  if (wants_all_grids(options)) contents->all = contents->pick(contents->options);
  contents_ = std::move(contents);
}

std::size_t MazeFile::size() const { return std::max<std::size_t>(contents_->all.found.grids.size(), 1); }

Reading MazeFile::read(std::size_t index) const { return contents_->read(index, nullptr); }

Reading read_maze(std::string bytes, const ReadOptions& options, const ReadContext& hooks) {
  const MazeFile file(std::move(bytes), options, hooks);
  if (file.size() > 1)
    fail("bad-options", formatted("--grid all gives {} grids here, where one maze is wanted", file.size()));
  return file.read(0);
}

Reading MazeFile::read_to_solve(std::size_t index, const PathWanted& wanted) const {
  return contents_->read(index, &wanted);
}

Finding Reading::finding(Severity severity, std::string code, std::string message, Spot spot) const {
  Finding found = source->finding(severity, std::move(code), std::move(message), spot);
  if (found.cell) found.cell = numbering.shown(*found.cell);
  return found;
}

bool holds_grid(std::string_view head) {
  try {
    return read_maze(std::string(head), {.guess = true, .ends_optional = true}).maze.grid.rows() > 1;
  } catch (const InputError& error) {
    const std::string& code = error.finding().code;
    return code != "empty" && code != "not-text" && code != "no-maze";
  }
}

void refuse_too_many_bytes(std::size_t limit) {
  fail("too-many-bytes",
       formatted("the input has more than {} bytes, the limit that --max-bytes sets", limit));
}

}  // namespace maze
