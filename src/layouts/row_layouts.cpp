#include "layouts/row_layouts.hpp"

#include "read/regions/lines_advice.hpp"
#include "read/regions/lists.hpp"
#include "read/regions/numbers.hpp"
#include "read/regions/tables.hpp"
#include "read/symbols/headings.hpp"

namespace maze {
namespace {

using Candidates = std::vector<const LayoutEntry*>;

class Election {
 public:
  Election(const Source& source, const Candidates& candidates)
      : source_(source), candidates_(candidates), mixer_(source), votes_(candidates.size()) {}

  /// A line that could as well be a size, a ruler or a row of any layout decides only where there is nothing
  /// else.
  void count(std::string_view line) {
    if (is_over() || (!source_.options.rules.weights && counts_up(glance(line)))) return;
    const LineMix mix = mixer_.mix_of(line);
    const bool is_weak =
        mix.digits > 0 ? !size_numbers(line).empty() : is_uniform(line) || mix.cells + mix.others == 0;
    const auto choice = std::ranges::find_if(
        candidates_, [&](const LayoutEntry* entry) { return entry->rows->could_be_row(mix, source_); });
    if (choice != candidates_.end())
      votes_[static_cast<std::size_t>(choice - candidates_.begin())] += is_weak ? 1 : full_vote;
  }

  bool is_over() const {
    return candidates_.size() == 1 || std::ranges::max(votes_) >= rows_to_decide * full_vote;
  }

  const LayoutEntry* winner() const {
    return *(candidates_.rbegin() + (std::max_element(votes_.rbegin(), votes_.rend()) - votes_.rbegin()));
  }

 private:
  static constexpr int full_vote = 3;
  static constexpr int rows_to_decide = 8;

  const Source& source_;
  const Candidates& candidates_;
  LineMixer mixer_;
  std::vector<int> votes_;
};

/// Rows in another layout, or with another wall, must not pass for notes.
void refuse_other_maze(const Source& source, std::string_view notes) {
  if (trim(notes).empty()) return;
  const LineMixer mixer(source);
  std::size_t rows = 0;
  const char* first = nullptr;
  bool varied = false;
  for (Lines rest(notes); const auto line = rest.next();) {
    const bool is_row = trim(*line).size() > 2 && !is_numbers(*line) && mixer.mix_of(*line).is_mostly_cells();
    rows = is_row ? rows + 1 : 0;
    if (rows == 1) first = line->data();
    varied = rows > 0 && (varied || !is_uniform(*line));
    if (rows >= 3 && varied)
      source.fail(first, "second-maze", "these lines look like a second maze; pick one with --lines");
  }
}

void refuse_lone_row(const Source& source, const Region& region) {
  const auto is_text = [](std::string_view notes) {
    for (Lines rest(notes); const auto line = rest.next();) {
      if (!is_numbers(*line) && !is_fence(*line) && line->find_first_not_of(field_punctuation) != line->npos)
        return true;
    }
    return false;
  };
  if (region.in_code || contains(region.text, '\n')) return;
  if (contains("[{(", trim(region.text).substr(0, 1)) && unwrap(region.text) != region.text &&
      !source.options.first_line) {
    source.fail(region.text.data(), "no-maze",
                "a flat list does not say where its rows end; write a list for each row");
  }
  if (!source.options.grid && (is_text(region.above) || is_text(region.below))) {
    source.fail(region.text.data(), "no-maze",
                "one row amid other text is no maze; if it is, give its line with --lines");
  }
}

ParsedGrid read_region(Source& source, const Region& region, const ReadRegion& read) {
  try {
    if (region.doubtful_gap != nullptr) {
      source.warn(
          region.doubtful_gap, "second-maze",
          "this empty line was skipped, but it may part two mazes; if so, pick one with --grid or --lines");
    }
    ParsedGrid parsed = read(source, region);
    check_surroundings(source, region, parsed);
    return parsed;
  } catch (const InputError& error) {
    const std::string& code = error.finding().code;
    const bool is_about_lines = code == "stray-line" || code == "size-mismatch" || code == "ragged-row";
    if (!is_about_lines && code != "unknown-symbol") throw;
    // Where numbers give the ends, those go first, or a rare symbol would be taken for one.
    std::vector<Advice> advice = advise_on_lines(source, region, is_about_lines);
    for (const Advice& own : advice_in(error)) advice.push_back(own);
    throw Refusal(error.finding(), std::move(advice));
  }
}

}  // namespace

FoundGrids find_row_grids(const Source& source, const Candidates& candidates) {
  std::vector<Region> regions = find_list_regions(source);
  if (regions.empty()) regions = find_table_regions(source);

  Election election(source, candidates);
  for (Lines lines(regions.empty() ? source.range : ""); !election.is_over() && !lines.rest().empty();)
    election.count(lines.next().value());
  if (!regions.empty())
    regions.front().rows([&](std::string_view row) {
      std::string cells(glance(row));
      if (regions.front().split == Split::Bars) std::ranges::replace(cells, '|', ',');
      election.count(cells);
    });
  const LayoutEntry* const winner = election.winner();
  if (regions.empty()) regions = find_line_regions(source, winner->rows->look);
  return {winner, grids_in(std::move(regions), winner->rows->read)};
}

std::vector<FoundGrid> grids_in(std::vector<Region> regions, const ReadRegion& read) {
  std::vector<FoundGrid> grids;
  grids.reserve(regions.size());
  for (Region& region : regions) {
    const char* const at =
        region.in_code ? region.text.data()
                       : region.above.data() + (region.above.starts_with('\n') && !grids.empty() ? 1 : 0);
    std::string name = region.name;
    grids.push_back(
        {[region = std::move(region), read](Source& each) { return alone(read_region(each, region, read)); },
         at, std::move(name)});
  }
  return grids;
}

void check_surroundings(const Source& source, const Region& region, ParsedGrid& parsed) {
  const Size size = size_of(parsed.grid);
  std::vector<Size> sizes{size};
  sizes.insert(sizes.end(), parsed.other_sizes.begin(), parsed.other_sizes.end());
  if (!parsed.grid.has_thin_walls() && !stated_size(region).empty() && !fits(stated_size(region), size) &&
      survey_outer_wall(parsed.grid).mostly_wall) {
    sizes.push_back({size.rows - 2, size.cols - 2});
  }
  check_numbers(source, region, sizes);
  parsed.notes = {region.above, region.below};
  for (const std::string_view notes : parsed.notes) {
    if (!region.in_code) refuse_other_maze(source, notes);
  }
  if (size.rows == 1) refuse_lone_row(source, region);
}

}  // namespace maze
