// From a region to its readings: the sheet of symbols, its legends, its blanks, and what stands around it.
#include "read/blocks/blocks.hpp"

#include "read/blocks/frame.hpp"
#include "read/blocks/legends.hpp"
#include "read/blocks/outside.hpp"
#include "read/common/rule_symbols.hpp"

namespace maze::reader {
namespace {

/// Two mazes would each have a start.
void refuse_doubtful_gap(const Source& source, const Region& region, const ParsedGrid& parsed) {
  const auto is_single_start = [](const auto& marks) {
    return marks.second.size() == 1 && contains("SsAa2Pp", marks.first);
  };
  if (region.gap == nullptr || std::ranges::any_of(parsed.marks, is_single_start)) return;
  Offer as_one = lines_offer(source, region);
  as_one.assumes = "if it does not";
  refuse(source.error(region.gap, Code::SecondMaze, "this empty line may part two mazes"),
         {{"if it does, for the first", {"--grid", "1"}}, as_one});
}

}  // namespace

ParsedGrids read_blocks(const Source& source, const Region& region, const RowStyle& style) {
  if (style.split == Split::Packed) refuse_rule_words(source.options.rules);
  const std::vector<std::string_view> notes = notes_on(source, region);
  ParsedGrids all;
  for (FramedSheet& framed : read_sheets(source, region, style)) {
    const std::size_t first = all.size();
    for (ParsedGrid& filled : read_symbols(source, framed.sheet, notes)) {
      for (ParsedGrid& parsed : read_blanks(source, framed.sheet, std::move(filled), !framed.keeps_margin))
        all.push_back(std::move(parsed));
    }
    refuse_doubtful_gap(source, region, all[first]);
    for (ParsedGrid& parsed : std::span(all).subspan(first)) {
      parsed.assumptions.insert(parsed.assumptions.begin(), framed.assumptions.begin(),
                                framed.assumptions.end());
      parsed.costs = &parsed == &all.back() ? std::move(framed.sheet.weights) : framed.sheet.weights;
      if (framed.labelled.start || !framed.labelled.goals.empty()) parsed.own_ends = framed.labelled;
      if (notes.empty()) continue;
      // A size line may leave out the outer wall.
      const Size size = size_of(parsed.grid);
      std::vector<Size> others;
      if (size.rows > 2 && size.cols > 2 && !region.above.empty() &&
          analysis::survey_outer_wall(parsed.grid).mostly_wall)
        others.push_back({size.rows - 2, size.cols - 2});
      read_surroundings(source, region, parsed, others);
    }
  }
  return all;
}

}  // namespace maze::reader
