// Splits a row into symbols. A symbol is a view into the file's text, so it knows its own place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "text/text.hpp"

namespace maze::reader {

enum class Split : std::uint8_t {
  Packed,      ///< Each character is a symbol.
  EveryOther,  ///< Each second character is.
  Fields,      ///< Semicolons, commas, tabs or spaces stand between symbols, which may be in quotes.
  Bars,        ///< The same with `|`, as in a Markdown table.
};

inline bool has_fields(Split split) { return split == Split::Fields || split == Split::Bars; }

/// What may stand between fields or around them, and is never part of one.
inline constexpr std::string_view field_punctuation = " \t\n,;\"'[]{}";

/// An empty field counts as a space.
inline bool is_blank_symbol(std::string_view symbol) {
  return symbol.empty() || symbol == " " || symbol == "\t";
}

class Symbols {
 public:
  Symbols(std::string_view row, Split split);

  std::optional<std::string_view> next() {
    // The common cases, in line: an ASCII character with another after it, and a field of one digit.
    if (rest_.size() < 2 || !is_ascii(static_cast<char>(rest_[0] | rest_[1]))) return next_any();
    const std::string_view symbol(rest_.data(), 1);
    if (split_ == Split::Packed) {
      rest_.remove_prefix(1);
    } else if (rest_[1] == separator_ && is_digit(rest_[0])) {
      rest_.remove_prefix(separator_ == ',' && rest_.size() > 3 && rest_[2] == ' ' && is_digit(rest_[3]) ? 3
                                                                                                         : 2);
    } else {
      return next_any();
    }
    return symbol;
  }

  /// Passes up to `most` blank symbols, and says how many there were.
  std::size_t skip_blanks(std::size_t most = std::string_view::npos);

  std::string_view rest() const { return rest_; }

  /// In a regular row of one-byte symbols, the byte that follows each, or NUL for none.
  char separator() const { return separator_; }
  /// Passes symbols that were seen to be regular.
  void skip_regular(std::size_t count) { rest_.remove_prefix(separator_ == '\0' ? count : 2 * count); }

 private:
  std::optional<std::string_view> next_any();
  std::string_view next_field();
  void skip_padding();

  std::string_view rest_;
  Split split_;
  char separator_ = '\0';
};

/// Counted in symbols from the start of a row.
struct Extent {
  std::size_t first = 0;  ///< The first that is not blank.
  std::size_t end = 0;    ///< One past the last that is not blank, or 0 if all are.
  std::size_t count = 0;  ///< All of them.
};

Extent measure(std::string_view row, Split split);

/// A row without the blank symbols at its end.
std::string_view trim_row(std::string_view row, Split split);

/// The inside of a line that is one quoted string or one list, as in source code. Any other line is itself.
std::string_view unwrap(std::string_view line);

/// Without the selector that asks for an emoji's coloured form, which editors add and drop at will.
std::string_view without_selector(std::string_view symbol);

}  // namespace maze::reader
