// What every stage of reading is given: the text, the options, and the means to point at a fault.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/read.hpp"
#include "read/common/code.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace maze::reader {

/// From pointers into a file's text to lines and columns, and back. It counts from an anchor, so that the
/// work for one grid of many does not grow with the file.
class Locator {
 public:
  explicit Locator(std::string_view text) : text_(text), anchor_(text.data()) {}

  std::string_view text() const { return text_; }
  Locator anchored_at(const char* at) const;

  Place place_of(const char* at) const;
  Excerpt excerpt_at(const char* at) const;
  /// Empty for a place that the text lacks.
  Excerpt excerpt_at(Place place) const;

 private:
  std::string_view text_;
  const char* anchor_;
  Place anchor_place_{1, 1};
};

struct Source {
  Locator locator;
  std::string_view range;      ///< The part of the text that --lines leaves, or the bytes of a binary file.
  const ReadOptions& options;  ///< Its positions count from 0, whatever `one_based` says.
  const ReadContext& context;
  std::shared_ptr<const std::string> whole_text = {};  ///< For a source map, which outlives the reading.

  Finding error(const char* at, Code code, std::string message) const;
  [[noreturn]] void fail(const char* at, Code code, std::string message) const;

  /// ROW,COL as the user counts.
  std::string name(Position at) const { return Numbering{options.one_based}.name(at); }

  /// Refuses a size past --max-cells.
  void check_size(std::size_t rows, std::size_t cols) const;
  /// The same, and then tells the caller that the memory is about to be taken.
  void admit(std::size_t rows, std::size_t cols) const;
  Grid new_grid(std::size_t rows, std::size_t cols, WallStyle style = WallStyle::Blocks) const;
};

/// Throws an InputError about the file as a whole.
[[noreturn]] void fail(Code code, std::string message);

/// Throws the error, with readings on offer.
[[noreturn]] void refuse(Finding error, std::vector<Offer> offers);

[[noreturn]] void refuse_too_many_bytes(std::size_t limit);

using Words = std::vector<std::string>;

/// Appends an option as it must be typed. A value that starts with a dash would be taken for another option,
/// and is therefore joined to its own.
void add_option(Words& words, std::string_view option, std::string_view value);

/// The symbols that --start and --goal name.
Words end_symbols(const ReadOptions& options);

inline bool names_cells(const ReadOptions& options) { return !options.wall.empty() || !options.open.empty(); }
inline bool gives_both_ends(const ReadOptions& options) { return options.start && !options.goals.empty(); }
/// Whether --lines gives both its bounds, and so says that those lines are one grid's rows.
inline bool gives_lines(const ReadOptions& options) { return options.first_line && options.last_line; }

}  // namespace maze::reader
