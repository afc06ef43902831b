// The way from bytes to a maze: bytes, layout, regions, symbols, readings. Each stage hands a value on.
#include <utility>

#include "read/blocks/blocks.hpp"
#include "read/picture/picture_layout.hpp"
#include "read/readings/rivals.hpp"
#include "read/rooms/rooms.hpp"
#include "read/thin_walls/thin_walls.hpp"
#include "read/tiled/tiled.hpp"
#include "text/printable.hpp"

namespace maze::reader {

struct LayoutEntry {
  Layout layout;
  FindGrids find;
  std::string_view walls_in_words = {};  ///< Empty where the layout says it for each grid.
};

struct Found {
  const LayoutEntry* entry = nullptr;
  std::vector<FoundGrid> grids = {};
};

namespace {

// The layouts.

std::vector<FoundGrid> find_picture(const Source& source) {
  if (!pictures::is_picture(source.range) && source.options.layout != Layout::Png) return {};
  return {{pictures::read_picture}};
}

/// Any other text has its grids in lists, tables or lines, whose rows draw thin walls or are cells.
std::vector<FoundGrid> find_rows(const Source& source) {
  const auto read = [](const Source& each, const Region& region, const RowStyle& style) {
    return style.is_drawing ? read_thin_walls(each, region) : read_blocks(each, region, style);
  };
  std::vector<Region> regions = find_list_regions(source);
  if (regions.empty()) regions = find_table_regions(source);
  if (!regions.empty()) {
    const bool is_evident = regions.front().rows.size() > 1 && regions.front().is_evident;
    std::vector<FoundGrid> grids =
        grids_in(std::move(regions), [read](const Source& each, const Region& region) {
          return read(each, region, style_of_rows(each, region.rows, region.split));
        });
    grids.front().is_evident = is_evident;
    return grids;
  }
  const std::optional<RowStyle> style = elect_style(source, source.range);
  if (style) regions = find_line_regions(source, *style);
  if (regions.empty()) {
    source.fail(
        trim(source.range).data(), Code::NoMaze,
        "no line looks like a row of a maze; if its symbols are unusual, name them with --wall and --open");
  }
  const bool is_evident = style->is_evident && std::ranges::any_of(regions, [](const Region& each) {
                            return each.rows.size() > 1;
                          });
  std::vector<FoundGrid> grids = grids_in(
      std::move(regions),
      [read, style = *style](const Source& each, const Region& region) { return read(each, region, style); });
  grids.front().is_evident = is_evident;
  return grids;
}

/// These are told before the bytes are decoded as text.
constexpr std::array binary_layouts{
    LayoutEntry{Layout::Png, find_picture, "dark"},
    LayoutEntry{Layout::Rooms, find_maz, "as each room lists them"},
};

/// In the order in which they are asked. A layout with several formats has an entry for each.
constexpr std::array text_layouts{
    LayoutEntry{Layout::Tiled, find_tiled},
    LayoutEntry{Layout::MovingAi, find_movingai},
    LayoutEntry{Layout::Rooms, find_json_rooms, "as each room lists them"},
    LayoutEntry{Layout::Rooms, find_num, "as each room lists them"},
    LayoutEntry{Layout::Rooms, find_wall_matrices, "as each room lists them"},
    LayoutEntry{Layout::Rooms, find_bitmasks, "as each room lists them"},
    LayoutEntry{Layout::ThinWalls, find_underscores, "lines"},
    LayoutEntry{Layout::ThinWalls, find_blank_posts, "lines"},
    LayoutEntry{Layout::ThinWalls, find_rows, "lines"},
    LayoutEntry{Layout::Matrix, find_rows},
    LayoutEntry{Layout::Characters, find_rows},
};

Found find_grids(const Source& source, std::span<const LayoutEntry> layouts) {
  for (const LayoutEntry& entry : layouts) {
    if (source.options.layout.value_or(entry.layout) != entry.layout) continue;
    if (std::vector<FoundGrid> grids = entry.find(source); !grids.empty()) return {&entry, std::move(grids)};
  }
  return {};
}

// What the options pick of a file.

std::string_view lines_wanted(std::string_view text, const ReadOptions& options) {
  if (trim(text).empty()) fail(Code::Empty, "the input is empty");
  Lines lines(text);
  while (lines.number() + 1 < options.first_line.value_or(1) && lines.next()) continue;
  std::string_view range = lines.rest();
  while (options.last_line && lines.number() < *options.last_line && lines.next()) continue;
  if (options.last_line) range.remove_suffix(lines.rest().size());
  if (trim(range).empty()) {
    fail(Code::Empty, formatted("the lines that --lines gives are empty; the input has {}",
                                counted(place_after(trim_end(text)).line, "line")));
  }
  return range;
}

/// Such as "2 grids ('easy', 'hard')".
std::string grids_in_words(const std::vector<FoundGrid>& grids) {
  constexpr std::size_t most_named = 4;
  Words names;
  for (const FoundGrid& grid : std::span(grids).first(std::min(grids.size(), most_named))) {
    if (!grid.name.empty()) names.push_back(quoted_symbol(grid.name));
  }
  return counted(grids.size(), "grid") + (names.empty() ? "" : formatted(" ({})", joined(names, ", ")));
}

std::size_t index_of_wanted(const std::vector<FoundGrid>& grids, const std::string& wanted) {
  const std::size_t number = to_number<std::size_t>(wanted).value_or(0);
  if (number >= 1 && number <= grids.size()) return number - 1;
  auto found = std::ranges::find(grids, wanted, &FoundGrid::name);
  if (found == grids.end())
    found = std::ranges::find(grids, lower_case(wanted),
                              [](const FoundGrid& each) { return lower_case(each.name); });
  if (found != grids.end() && !wanted.empty()) return static_cast<std::size_t>(found - grids.begin());
  fail(Code::NoSuchGrid,
       formatted("--grid {} matches nothing: the file has {}", quoted_symbol(wanted), grids_in_words(grids)));
}

/// Leaves the grids that --grid picks. If it picks none of several, the first is read for the sake of the
/// options to offer, and this gives the fault.
std::optional<Assumption> pick_grids(const Source& source, std::vector<FoundGrid>& grids) {
  const std::optional<std::string>& wanted = source.options.grid;
  if (wanted == "all" || (!wanted && grids.size() == 1)) return std::nullopt;
  std::optional<Assumption> fault;
  auto picked = wanted ? grids.begin() + static_cast<std::ptrdiff_t>(index_of_wanted(grids, *wanted))
                       : std::ranges::find_if(grids, &FoundGrid::is_default);
  if (picked == grids.end()) {
    picked = grids.begin();
    fault = {source.error(
                 grids[1].at != nullptr ? grids[1].at : source.range.data(), Code::SecondMaze,
                 formatted("the file has {}; pick one with --grid or --lines, or take each with --grid all",
                           grids_in_words(grids))),
             {"if the first is meant", {"--grid", "1"}},
             {},
             true};
  }
  grids = {std::move(*picked)};
  return fault;
}

/// With its positions counted from 0.
ReadOptions meant(ReadOptions given) {
  const auto convert = [&](GivenEnd& end) {
    if (auto* const position = std::get_if<Position>(&end))
      *position = Numbering{given.one_based}.meant(*position);
  };
  if (given.start) convert(*given.start);
  for (GivenEnd& goal : given.goals) convert(goal);
  return given;
}

}  // namespace
}  // namespace maze::reader

namespace maze {

struct MazeFile::Contents {
  ReadOptions options;
  ReadContext context;
  std::shared_ptr<std::string> bytes;  ///< Decoded, unless they are in a binary format.
  std::string_view range = {};
  reader::Found found = {};
  std::vector<reader::Locator> locators = {};  ///< For each grid.
  std::optional<reader::Assumption> unpicked = {};

  void find() {
    using namespace reader;
    range = *bytes;
    found = find_grids({Locator(*bytes), range, options, context, bytes}, binary_layouts);
    if (found.entry == nullptr) {
      *bytes = decode_text(std::move(*bytes));
      range = lines_wanted(*bytes, options);
    }
    const Source source{Locator(*bytes), range, options, context, bytes};
    if (found.entry == nullptr) found = find_grids(source, text_layouts);
    if (found.entry == nullptr)
      reader::fail(Code::NoMaze, formatted("this is not in the layout {}; leave out --layout",
                                           name(options.layout.value())));
    unpicked = pick_grids(source, found.grids);
    for (Locator locator = source.locator; const FoundGrid& grid : found.grids) {
      if (grid.at != nullptr) locator = locator.anchored_at(grid.at);
      locators.push_back(locator);
    }
  }

  Reading read(std::size_t index, const PathWanted* wanted) const {
    using namespace reader;
    Source source{locators.at(index), range, options, context, bytes};
    const auto count_as_user = [&](Finding& finding) {
      if (finding.cell) finding.cell = Numbering{options.one_based}.shown(*finding.cell);
    };
    try {
      ParsedGrids grids = found.grids[index].read(source);
      for (ParsedGrid& parsed : grids) {
        if (!parsed.habits) parsed.habits = Habits{found.entry->layout};
        if (parsed.walls_in_words.empty()) parsed.walls_in_words = found.entry->walls_in_words;
        if (unpicked) parsed.assumptions.insert(parsed.assumptions.begin(), *unpicked);
      }
      Reading reading = choose_reading(source, std::move(grids), wanted);
      std::ranges::for_each(reading.warnings, count_as_user);
      return reading;
    } catch (const InputError& error) {
      Finding finding = error.finding();
      if (unpicked)
        refuse(unpicked->doubt,
               std::ranges::count(finding.options, "--grid") > 0 ? finding.readings : std::vector<Offer>());
      count_as_user(finding);
      throw InputError(std::move(finding));
    }
  }
};

MazeFile::MazeFile(std::string bytes, const ReadOptions& options)
    : MazeFile(std::move(bytes),
               [all = options]() mutable {
                 if (!all.grid) all.grid = "all";
                 return all;
               }(),
               {}) {}

MazeFile::MazeFile(std::string bytes, const ReadOptions& options, const ReadContext& context) {
  check_rule_options(options.rules);
  if (bytes.size() > options.max_bytes) reader::refuse_too_many_bytes(options.max_bytes);
  auto contents = std::make_shared<Contents>(
      Contents{reader::meant(options), context, std::make_shared<std::string>(std::move(bytes))});
  contents->find();
  contents_ = std::move(contents);
}

std::size_t MazeFile::size() const { return contents_->found.grids.size(); }

Reading MazeFile::read(std::size_t index) const { return contents_->read(index, nullptr); }

Reading MazeFile::read_to_solve(std::size_t index, const PathWanted& wanted) const {
  return contents_->read(index, &wanted);
}

Reading read_maze(std::string bytes, const ReadOptions& options, const ReadContext& context) {
  const MazeFile file(std::move(bytes), options, context);
  if (file.size() > 1)
    reader::fail(reader::Code::BadOptions,
                 formatted("--grid all gives {} grids here, where one maze is wanted", file.size()));
  return file.read(0);
}

bool holds_grid(std::string_view head) {
  using namespace reader;
  const ReadOptions options{.grid = "all"};
  const ReadContext context;
  try {
    if (find_grids({Locator(head), head, options, context}, binary_layouts).entry != nullptr) return true;
    // A head may stop in the middle of a character. In UTF-16, a line's end may have a zero byte after it.
    if (const std::size_t end = head.rfind('\n'); head.size() >= sniffed_bytes && end != head.npos)
      head = head.substr(0, head.starts_with("\xFF\xFE") ? (end + 2) / 2 * 2 : end + 1);
    const std::string text = decode_text(std::string(head));
    return !trim(text).empty() &&
           find_grids({Locator(text), text, options, context}, text_layouts).grids.front().is_evident;
  } catch (const InputError& error) {
    return error.finding().code != name(Code::NotText) && error.finding().code != name(Code::NoMaze);
  }
}

}  // namespace maze
