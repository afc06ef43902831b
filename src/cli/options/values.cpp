#include "cli/options/values.hpp"

#include <algorithm>
#include <cctype>

namespace maze::cli {
namespace {

constexpr int largest_int = std::numeric_limits<int>::max();

bool same_letters(std::string_view one, std::string_view other) {
  const auto lowered = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(one, other, {}, lowered, lowered);
}

std::optional<int> coordinate_in(std::string text) {
  text.erase(text.find_last_not_of(" \t") + 1);
  text.erase(0, text.find_first_not_of(" \t"));
  return number_in(text, 0, largest_int);
}

}  // namespace

std::size_t parse_number(std::string_view text, std::size_t least, std::size_t most) {
  if (const auto number = number_in(text, least, most)) return *number;
  throw UsageError(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

double parse_real(std::string_view text, double least, double most) {
  if (const auto number = number_in(text, least, most)) return *number;
  throw UsageError(fmt::format("'{}' is not a number from {} to {}", text, least, most));
}

std::pair<std::optional<std::size_t>, std::optional<std::size_t>> parse_range(std::string_view text,
                                                                              std::size_t least) {
  const std::size_t dots = text.find("..");
  const std::string_view from_text = text.substr(0, dots);
  const std::string_view to_text = dots == text.npos ? text : text.substr(dots + 2);
  const auto from = number_in(from_text, least, SIZE_MAX);
  const auto to = number_in(to_text, from.value_or(least), SIZE_MAX);
  if ((from || from_text.empty()) && (to || to_text.empty()) && !text.empty()) return {from, to};
  throw UsageError(
      fmt::format("'{}' is neither a number from {} up nor a range such as 2..9, 2.. or ..9", text, least));
}

std::pair<int, int> parse_size(std::string_view text) {
  const std::size_t times = text.find_first_of("xX");
  const auto rows = number_in(text.substr(0, times), 1, largest_int);
  const auto cols = times == text.npos ? std::nullopt : number_in(text.substr(times + 1), 1, largest_int);
  if (rows && cols) return {*rows, *cols};
  throw UsageError(
      fmt::format("'{}' is not ROWSxCOLS, such as 10x20, with each from 1 to {}", text, largest_int));
}

GivenEnd parse_end(const std::string& text) {
  const std::size_t comma = text.find(',');
  if (comma == text.npos || text.size() == 1 || text.ends_with("px")) return text;
  const std::optional<int> row = coordinate_in(text.substr(0, comma));
  const std::optional<int> col = coordinate_in(text.substr(comma + 1));
  if (row && col) return Position{*row, *col};
  throw UsageError(fmt::format("'{}' is neither ROW,COL nor a symbol", text));
}

Direction parse_direction(std::string_view text) {
  static constexpr std::array<std::array<std::string_view, 3>, 4> straight_words{
      {{"r", "right", "east"}, {"d", "down", "south"}, {"l", "left", "west"}, {"u", "up", "north"}}};
  const auto is_given = [&](std::string_view word) { return same_letters(word, text); };
  for (const Direction move : all_directions) {
    if (is_given(name(move))) return move;
    if (!is_diagonal(move) && std::ranges::any_of(straight_words.at(number(move) / 2), is_given)) return move;
  }
  throw UsageError(
      fmt::format("'{}' is no direction; give N, NE, E, SE, S, SW, W or NW, or U, R, D or L", text));
}

std::vector<Direction> parse_order(std::string_view text) {
  constexpr std::string_view gaps = ", ";
  // Four letters in a row, as in DLRU, can only be the four straight moves.
  const bool run_together = text.size() == 4 && text.find_first_of(gaps) == text.npos;
  std::vector<Direction> order;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, run_together ? 1 : text.find_first_of(gaps));
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.empty()) continue;
    const Direction move = parse_direction(word);
    if (std::ranges::count(order, move) > 0) throw UsageError(fmt::format("'{}' is named twice", word));
    order.push_back(move);
  }
  if (!is_whole_order(order)) throw UsageError("name all eight moves, or just the four straight ones");
  return order;
}

std::string parse_symbols(const std::string& text) {
  require_sense({.collect = {text}});
  return text;
}

std::pair<std::string, std::string> parse_assignment(const std::string& text, std::string_view form) {
  const std::size_t equals = text.find('=', 1);
  if (equals == text.npos || equals + 1 == text.size())
    throw UsageError(fmt::format("'{}' is not {}", text, form));
  return {text.substr(0, equals), text.substr(equals + 1)};
}

std::string parse_file_name(const std::string& text) {
  if (text.empty()) throw UsageError("'' names no file");
  return text;
}

void require_sense(const RuleOptions& rules) {
  try {
    check_rule_options(rules);
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
}

}  // namespace maze::cli
