// The values that options take. Each parser throws UsageError.
#pragma once

#include <limits>
#include <optional>
#include <string_view>
#include <utility>

#include "cli/system/status.hpp"
#include "maze/names.hpp"

namespace maze::cli {

std::size_t parse_number(std::string_view text, std::size_t least = 0,
                         std::size_t most = std::numeric_limits<std::size_t>::max());
double parse_real(std::string_view text, double least, double most);

/// `N`, which is both ends, or `FROM..TO`, in which either may be left out.
std::pair<std::optional<std::size_t>, std::optional<std::size_t>> parse_range(std::string_view text,
                                                                              std::size_t least = 0);
/// `ROWSxCOLS`.
std::pair<int, int> parse_size(std::string_view text);

/// `ROW,COL`, or else a symbol, a colour or a pixel, which the reader makes sense of.
GivenEnd parse_end(const std::string& text);

/// A compass point, or U, R, D or L, or the word for one of those, in either letter case.
Direction parse_direction(std::string_view text);

/// All eight directions or the four straight ones, such as `N,E,S,W` or `DLRU`.
std::vector<Direction> parse_order(std::string_view text);

/// A symbol, or a range such as a-z.
std::string parse_symbols(const std::string& text);

/// Splits `SYMBOL=VALUE`, whose symbol may itself be `=`. The error names the `form`.
std::pair<std::string, std::string> parse_assignment(const std::string& text, std::string_view form);

/// Refuses the empty name, which is what a script's unset variable gives.
std::string parse_file_name(const std::string& text);

/// Refuses rules that make no sense, or that clash with each other.
void require_sense(const RuleOptions& rules);

/// The names of some values of an enum that has `names_of`.
template <class Choices>
Words names_in(const Choices& choices) {
  Words names;
  for (const auto each : choices) names.emplace_back(name(each));
  return names;
}

}  // namespace maze::cli
