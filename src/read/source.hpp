// What every stage of reading is given: the text, the options, and the means to refuse or to warn.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "read/advice.hpp"
#include "read/locator.hpp"
#include "read/read.hpp"
#include "text/text.hpp"

namespace maze {

/// The end of each message about a line that may not belong to the grid at all.
inline constexpr std::string_view lines_hint =
    "if the line is no part of the maze, give the grid's with --lines";

struct Source {
  Locator locator;
  std::string_view range;  ///< The part of the text that --lines leaves, or the bytes of a binary file.
  const ReadOptions& options;
  const ReadContext& hooks;
  std::vector<std::string> unusual_bulk = {};  ///< What the rows are mostly made of, if no dialect is.
  std::vector<Finding> warnings = {};
  std::shared_ptr<const std::string> whole_text = {};  ///< For a source map, which outlives the reading.

  /// The walls and open symbols that the options name or, failing that, the unusual bulk.
  std::vector<std::string> named_cells() const;

  [[noreturn]] void fail(const char* at, std::string code, std::string message,
                         std::vector<Advice> advice = {}) const;
  void warn(const char* at, std::string code, std::string message);

  /// Refuses a size past --max-cells.
  void check_size(std::size_t rows, std::size_t cols) const;
  /// The same, and then tells the caller's hook that the memory is about to be taken.
  void admit(std::size_t rows, std::size_t cols) const;
  Grid new_grid(std::size_t rows, std::size_t cols, WallStyle style = WallStyle::Blocks) const;
};

/// The symbols that --start and --goal name.
std::vector<std::string> end_symbols(const ReadOptions& options);

/// The characters that may stand in a grid without being its walls or floor: the usual marks, and what
/// --start, --goal and the rules name.
std::string special_characters(const ReadOptions& options);

inline bool names_cells(const ReadOptions& options) { return !options.wall.empty() || !options.open.empty(); }

}  // namespace maze
