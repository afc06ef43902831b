// What a layout hands on: the grids that it finds in a file, and for each its cells, before ends are chosen.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "analysis/outer_wall.hpp"
#include "read/common/legend.hpp"
#include "read/common/source.hpp"
#include "read/common/text_map.hpp"

namespace maze::reader {

using Positions = std::vector<Position>;

/// What a reading takes for granted, where the file does not settle it.
struct Assumption {
  Finding doubt;  ///< The cause and its place. Rivals that answer the same doubt have the same one.
  Offer offer;    ///< What this reading makes of it, and the options that say so.
  /// Set if the evidence leaves no rival, but is only the maze's shape. It is the code of the warning.
  std::optional<Code> guess = {};
  bool is_fault = false;  ///< Whether the file is refused even if all its rivals agree.
  /// Whether it is about symbols. Its offer then names the reading's walls and floors, besides its own
  /// options.
  bool names_symbols = false;
  bool names_space =
      false;  ///< Whether its own options open the space, so that the floors must be named too.
};

/// Ends that a layout works out by its own means. Either may be missing, and options win over both.
struct OwnEnds {
  std::optional<Position> start = {};
  Positions goals = {};
  EndsRule rule = EndsRule::Marks;
};

/// Pairs of numbers beside the grid that may be its ends, as they are written.
struct StatedEnds {
  enum class Form : std::uint8_t {
    Keys,   ///< Data that names the row and the column, which are then known to count from 0.
    Prose,  ///< Prose that names them.
    Pairs,  ///< The end is named, but not which number is the row.
    Terse,  ///< Names such as `sx` may mean the ends, or anything else.
    Bare,   ///< Not even the end is named.
  };
  const char* at = nullptr;  ///< Null if the notes are not in the file.
  Form form = Form::Pairs;
  std::optional<Position> start = {};
  Positions goals = {};

  Words lines = {};  ///< For bare numbers, the --lines that leaves them out.

  /// Whether the file says that they are ends at all.
  bool are_named() const { return form != Form::Terse && form != Form::Bare; }
};

/// What holds for a layout's mazes unless an option says otherwise.
struct Habits {
  Layout layout = Layout::Characters;
  MoveRule moves = MoveRule::Four;
  DiagonalCost diagonal_cost = DiagonalCost::One;
};

struct ParsedGrid {
  Grid grid;                          ///< A symbol whose meaning is unknown is open here.
  std::optional<Legend> legend = {};  ///< A picture has none.
  /// The cells of each symbol that is a mark or unknown, by its canonical spelling.
  std::map<std::string, Positions, std::less<>> marks = {};
  RowMap map = {};
  std::optional<OwnEnds> own_ends = {};
  std::shared_ptr<const SourceMap> source = {};  ///< For a layout whose cells do not stand in rows of text.
  /// The error, where a layout finds no ends and knows that the shared rules would find wrong ones.
  std::optional<Finding> no_ends = {};
  CellCosts costs = {};          ///< Where they were read along with the cells.
  bool has_odd_weights = false;  ///< Whether those leave out some numbers, such as 0 or 1,5.
  std::vector<Assumption> assumptions = {};
  std::string walls_in_words = {};    ///< For -v.
  std::optional<Habits> habits = {};  ///< Where the symbols decide them, and not the format.

  // The rest is for the layouts of text.

  Words pairs = {};  ///< Marks that beat the usual ones: a start's symbol, a goal's, and any rival goal's.
  Words doubtful_marks = {};  ///< Those that may be no ends at all, but tiles.
  std::optional<StatedEnds> stated_ends = {};
  /// A fault beside the grid that is only a note if marks or options give both ends.
  std::optional<Assumption> unless_marked = {};
  // The symbols that no option names yet, for an offer.
  Words walls = {};
  Words floors = {};
  bool has_stated_legend = false;
  std::optional<analysis::OuterWall> outer_wall = {};  ///< Where it does not run along the grid's edge.
};

/// The readings that a layout's evidence cannot part, likeliest first. There is at least one.
using ParsedGrids = std::vector<ParsedGrid>;

inline ParsedGrids alone(ParsedGrid parsed) {
  ParsedGrids one;
  one.push_back(std::move(parsed));
  return one;
}

struct FoundGrid {
  std::function<ParsedGrids(Source&)> read;  ///< Throws InputError.
  const char* at = nullptr;                  ///< Where it starts in the text, with its heading.
  std::string name = {};                     ///< For --grid.
  bool is_default = false;  ///< Whether it is the one to read where there are several and --grid picks none.
  bool is_evident = true;   ///< False for lines that are read only because the user named the file.
};

/// A layout. It finds nothing in a file of another format, and throws InputError for a broken one of its own.
using FindGrids = std::vector<FoundGrid> (*)(const Source& source);

}  // namespace maze::reader
