// What a layout's reader gives back: a grid whose ends are not yet chosen.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "read/code.hpp"
#include "read/legend/legend.hpp"
#include "read/regions/numbers.hpp"
#include "read/source.hpp"
#include "read/symbols/text_map.hpp"

namespace maze {

/// Ends that a layout works out by its own means. Either may be missing, and options win over both.
struct OwnEnds {
  std::optional<Position> start = {};
  std::vector<Position> goals = {};
  EndsRule rule = EndsRule::Marks;
};

struct SymbolCount {
  std::string symbol;
  std::size_t count = 0;
  Position first = {};
  const char* written_at = nullptr;  ///< Of that first cell.
};

/// More than one cell, and more than a tenth of the grid: too many to be an end or a slip.
inline bool is_in_bulk(std::size_t count, const Grid& grid) {
  return count > 1 &&
         count * 10 > static_cast<std::size_t>(grid.rows()) * static_cast<std::size_t>(grid.cols());
}

/// Whether so many of the cells on a grid's rim are as many as an outer wall with a few doors has.
inline bool holds_rim(std::size_t count, std::size_t rim_cells) { return count * 6 >= rim_cells * 5; }

/// What a reading takes for granted, where the file does not settle it.
struct Assumption {
  Finding doubt;  ///< The cause and its place. Rivals that answer the same doubt have the same one.
  Offer offer;    ///< What this reading makes of it, and the options that say so.
  /// Set if the evidence leaves no rival, but is only the maze's shape. It is the code of the warning.
  std::optional<reader::Code> guess = {};
};

struct ParsedGrid {
  Grid grid;
  std::optional<Legend> legend = {};                                     ///< A picture has none.
  std::map<std::string, std::vector<Position>, std::less<>> marks = {};  ///< By canonical symbol.
  RowMap map = {};
  std::vector<SymbolCount> counts = {};  ///< Where a symbol fills a cell: each once, as the legend spells it.
  std::optional<OwnEnds> own_ends = {};
  std::shared_ptr<const SourceMap> source = {};  ///< For a layout whose cells do not stand in rows of text.
  std::vector<std::string_view> notes = {};      ///< The text around the grid, which may speak of it.
  const char* blank_row_beside_doors = nullptr;  ///< Taken for a margin, though it could join two openings.
  std::vector<Size> other_sizes = {};  ///< What a size line may count besides the cells, such as characters.
  /// The error, where a layout finds no ends and knows that the shared rules would find wrong ones.
  std::optional<Finding> no_ends = {};
  CellCosts costs = {};  ///< Where they were read along with the cells. Otherwise `place_rules` finds them.
  std::vector<Assumption> assumptions = {};
  std::string walls_in_words = {};  ///< For -v. If empty, the legend or the layout says it.
};

/// The readings that a layout's evidence cannot part, likeliest first. There is at least one.
using ParsedGrids = std::vector<ParsedGrid>;

inline ParsedGrids alone(ParsedGrid parsed) {
  ParsedGrids one;
  one.push_back(std::move(parsed));
  return one;
}

/// Whether it has only 0 and 1, and nothing says which of them is the wall.
inline bool is_unmarked_matrix(const ParsedGrid& parsed, const ReadOptions& options) {
  const auto is_bit = [&](const SymbolCount& each) {
    return (each.symbol == "0" || each.symbol == "1") &&
           parsed.legend.value().meaning(each.symbol) != Meaning::Ruled;
  };
  return !names_cells(options) && parsed.counts.size() == 2 &&
         parsed.legend.value().rest() == Meaning::Unknown && std::ranges::all_of(parsed.counts, is_bit);
}

}  // namespace maze
