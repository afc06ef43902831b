// What a layout gives the table of layouts. It is either a file format that knows its own grids, or a way to
// write rows, whose grids the shared stages find among the lines, lists and tables of any text.
#pragma once

#include <functional>

#include "read/ends.hpp"
#include "read/parsed_grid.hpp"
#include "read/regions/line_mix.hpp"
#include "read/regions/line_regions.hpp"

namespace maze {

struct FoundGrid {
  std::function<ParsedGrids(Source&)>
      read;  ///< Throws InputError. It may be called again, with other options.
  const char* at =
      nullptr;            ///< Where it starts in the text, with its heading. Each comes after the one before.
  std::string name = {};  ///< For --grid.
  bool is_default = false;  ///< Whether it is the one to read where there are several and --grid picks none.
};

/// Empty if the file is in another format. Throws InputError if it is in this one, but broken.
using FindGrids = std::vector<FoundGrid> (*)(const Source& source);

struct RowStyle {
  /// Whether a line could be a row. The layout with the most such lines reads the file.
  bool (*could_be_row)(const LineMix& mix, const Source& source);
  LookOf look;
  ParsedGrid (*read)(Source& source, const Region& region);
};

/// What holds for a layout's mazes unless an option says otherwise.
struct Habits {
  MoveRule moves = MoveRule::Four;
  DiagonalCost diagonal_cost = DiagonalCost::One;
  EndHabits ends = {};
  std::string_view walls_in_words = {};  ///< Empty where the symbols say it.
  MoveRule moves_under_rules = MoveRule::Four;
};

struct LayoutEntry {
  Layout layout;
  Habits habits;
  // Exactly one of these three is set.
  FindGrids in_bytes = nullptr;  ///< For a binary format, which is told before the bytes are decoded.
  FindGrids in_text = nullptr;
  const RowStyle* rows = nullptr;
};

struct FoundGrids {
  const LayoutEntry* entry = nullptr;
  std::vector<FoundGrid> grids = {};
};

}  // namespace maze
