// What a file states about its grid, in a note, a JSON key or a variable: a legend, the ends, or a width.
#pragma once

#include <span>

#include "read/common/parsed_grid.hpp"
#include "read/regions/numbers.hpp"

namespace maze::reader {

using Notes = std::span<const std::string_view>;

struct Token {
  std::string_view text;
  bool is_quoted = false;
  bool is_joined = false;  ///< Whether it goes on a name, as in start_row or startRow.

  bool is_word() const { return text.size() > 1 && is_letter(text[0]); }
  bool is(std::string_view list) const { return is_listed(text, list); }
};

/// Words, numbers, line ends and other single characters, without blanks or quotes. It has a line end before
/// them and two after, so that looking around needs no check.
std::vector<Token> tokens_of(std::string_view text);

/// Whether a note has brackets, or ends where a list is assigned.
bool is_code(std::string_view text);

enum class Role : std::uint8_t { None, Start, Goal, Wall, Floor };

/// What a word such as "exit" or "walls" speaks of.
Role role_of(std::string_view word);

struct StatedLegend {
  struct Term {
    std::string symbol;
    Role role;
  };
  std::vector<Term> terms = {};
  /// False for a sentence that could not be parsed, and for a lone `walls = 0` in code, which may be a count.
  bool is_plain = true;
};

/// Such as `1 = open, 0 = wall`, `walls are X` or `"wall": 0`. Only the grid's own symbols count.
StatedLegend find_stated_legend(Notes notes, const std::function<bool(const std::string&)>& is_in_grid);

/// Such as `Start: row 0, column 3`, `goal = (4, 1)` or `"end": {"x": 4, "y": 1}`.
std::optional<StatedEnds> find_stated_ends(Notes notes, Size size);

/// Two or four numbers, as a start and perhaps a goal.
StatedEnds bare_ends(const char* at, const Numbers& numbers);

/// How many of a flat list's cells make a row.
std::optional<std::size_t> stated_width(Notes notes, std::size_t cells);

}  // namespace maze::reader
