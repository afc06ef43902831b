// What every part of the command shares: the words that it is given, and the ways in which it can end.
#pragma once

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "maze/names.hpp"

namespace maze::cli {

/// The exit status. Of several, the highest wins.
enum class Status : std::uint8_t { Yes, No, Trouble };

/// The codes of the findings that the command makes or looks for.
enum class Code : std::uint8_t { BadOptions, NoMap, Empty };
constexpr Names<3> names_of(Code /*type*/) { return {"bad-options", "no-map", "empty"}; }

/// The words of a command line.
using Words = std::vector<std::string>;

/// Empty unless the whole text is one number in that range. It is decimal, whatever zeros it starts with.
template <class Number>
std::optional<Number> number_in(std::string_view text, Number least, Number most) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole = error == std::errc() && end == text.data() + text.size();
  return is_whole && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

/// Bad usage. Its message says what is wrong and what to do.
using UsageError = std::invalid_argument;

}  // namespace maze::cli
