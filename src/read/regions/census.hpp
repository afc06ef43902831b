// What a glance at one line shows, and the style of rows that it is held against.
#pragma once

#include <array>
#include <string_view>

#include "read/common/legend.hpp"
#include "read/common/split.hpp"

namespace maze::reader {

/// The start of a line says enough about it, however long it is.
inline std::string_view glance(std::string_view line) { return trim(line).substr(0, 128); }

/// Whether a line is one character over and over.
bool is_uniform(std::string_view line);

/// The first or the last line of a Markdown code block.
inline bool is_fence(std::string_view line) { return trim(line).starts_with("```"); }

inline bool is_empty_line(std::string_view line) { return line.find_first_not_of(" \t\n,;\"") == line.npos; }

/// Some symbols, with a table for the ASCII ones, since each line of a file is held against them.
class SymbolSet {
 public:
  SymbolSet() = default;
  explicit SymbolSet(std::string_view characters);

  void add(std::string_view symbol);
  bool has(std::string_view symbol) const {
    if (symbol.size() == 1 && is_ascii(symbol[0])) return ascii_[static_cast<unsigned char>(symbol[0])];
    return std::ranges::find(others_, symbol) != others_.end();
  }

 private:
  std::array<bool, 128> ascii_{};
  Words others_;
};

struct RowStyle {
  Split split = Split::Packed;
  SymbolSet cells = {};  ///< What the rows are mostly made of.
  SymbolSet marks = {};  ///< What may stand in a row, but does not make a line one.
  /// What rules name. That may be every letter, so in a line with spaces they count only as marks do.
  SymbolSet ruled = {};
  std::size_t width = 0;    ///< Of most rows that voted, in symbols.
  bool is_numeric = false;  ///< Whether most cells are numbers. Any number is then a cell.
  bool is_drawing = false;  ///< Whether the rows draw thin walls.
  bool blanks_are_cells = false;
  bool is_evident = false;  ///< Whether several lines could be nothing but rows.
};

/// What a glance at a line shows. Blanks are not counted.
struct Census {
  std::size_t cells = 0;
  std::size_t marks = 0;
  std::size_t others = 0;
  std::size_t longest_run = 0;  ///< Of cells, marks and blanks that stand together.
  bool has_word = false;
  bool starts_with_cell = false;
  bool ends_with_cell = false;

  bool is_mostly_known() const { return !has_word && cells + marks > others; }
};

Census take_census(std::string_view line, const RowStyle& style);

/// How often each symbol but a blank occurs in a few lines.
class Counts {
 public:
  using Count = std::pair<std::string_view, std::size_t>;

  void add(std::string_view symbol, std::size_t count = 1) {
    if (is_blank_symbol(symbol)) return;
    total_ += count;
    const auto is_same = [&](const Count& each) {
      return each.first[0] == symbol[0] && each.first == symbol;
    };
    if (const auto known = std::ranges::find_if(counts_, is_same); known != counts_.end()) {
      known->second += count;
    } else {
      counts_.emplace_back(symbol, count);
    }
  }
  void add_line(std::string_view line, Split split) {
    for (Symbols symbols(glance(line), split); const auto symbol = symbols.next();) add(*symbol);
  }
  void add_all(const Counts& more) {
    for (const auto& [symbol, count] : more.counts_) add(symbol, count);
  }
  void clear() {
    counts_.clear();
    total_ = 0;
  }

  const std::vector<Count>& counts() const { return counts_; }
  std::size_t total() const { return total_; }

 private:
  std::vector<Count> counts_;
  std::size_t total_ = 0;
};

bool is_fence_or_header(std::string_view line);

/// By commas, semicolons or tabs.
bool is_delimited(std::string_view line);
/// The same, or by spaces.
bool has_separators(std::string_view line);

/// Whether a line is part of a drawing of thin walls.
bool is_drawn(std::string_view line);

}  // namespace maze::reader
