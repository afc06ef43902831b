#include "read/common/legend.hpp"

#include <cmath>

#include "read/common/rule_symbols.hpp"
#include "read/common/split.hpp"
#include "text/printable.hpp"

namespace maze::reader {

bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty() || word[0] == ' ') return false;
  const auto is_same = [](char written, char listed) {
    return (is_letter(written) ? written | 0x20 : written) == listed;
  };
  const char first = static_cast<char>(is_letter(word[0]) ? word[0] | 0x20 : word[0]);
  for (std::size_t at = list.find(first); at != list.npos && at + word.size() < list.size();
       at = list.find(first, at + 1)) {
    if (list[at - 1] == ' ' && list[at + word.size()] == ' ' &&
        std::equal(word.begin(), word.end(), &list[at], is_same))
      return true;
  }
  return false;
}

int custom_of(std::string_view symbol) {
  if (symbol == "#" || symbol == "█") return firm_custom + 1;
  if (is_blank_symbol(symbol)) return -firm_custom - 1;
  if (is_listed(symbol, " . 0 empty floor open path free · ⬜ □ ░ ")) return -firm_custom;
  if (is_listed(symbol, " 1 % x w wall ▓ ■ ⬛ 🧱 ")) return firm_custom;
  if (is_listed(symbol, " * m | -1 🟥 ")) return 1;
  return is_listed(symbol, " - _ o e f p ") ? -1 : 0;
}

std::string canonical_symbol(std::string_view symbol) {
  if (symbol.size() == 1) return {symbol[0]};
  std::string spelled(symbol.empty() ? " " : without_selector(symbol));
  // Without a point or an exponent, 01 is more likely two cells run together than the number 1.
  if (spelled.size() == 1 || spelled.find_first_of(".,eE") == spelled.npos) return spelled;
  std::string pointed = spelled;
  std::ranges::replace(pointed, ',', '.');
  const std::optional<double> value = to_number<double>(pointed);
  return value ? formatted("{}", *value + 0.0) : spelled;
}

bool is_among(std::string_view symbol, const Words& some) {
  return std::ranges::any_of(
      some, [&](const std::string& each) { return canonical_symbol(each) == canonical_symbol(symbol); });
}

bool is_number(std::string_view symbol) {
  if (symbol.size() == 1) return is_digit(symbol[0]);
  return std::ranges::any_of(symbol, is_digit) && to_number<double>(canonical_symbol(symbol)).has_value();
}

Legend::Legend(const Defaults& defaults, const ReadOptions& options) : weights_(options.rules.weights) {
  if (options.wall.empty() != options.open.empty())
    rest_ = options.wall.empty() ? Meaning::Wall : Meaning::Open;
  std::fill(ascii_.begin() + '!', ascii_.end(), rest_);

  const auto set_each = [&](std::string_view symbols, Meaning meaning) {
    while (!symbols.empty()) set(take_character(symbols), meaning);
  };
  if (!names_cells(options)) {
    set_each(defaults.open, Meaning::Open);
    set_each(defaults.walls, Meaning::Wall);
  }
  for (const std::string& symbol : options.open) set(symbol, Meaning::Open);
  set_each(defaults.marks, Meaning::Mark);
  if (weights_) set_each("0123456789", Meaning::Ruled);
  for (const std::string& symbol : rule_symbols(options.rules)) set(symbol, Meaning::Ruled);
  for (const std::string& symbol : options.wall) {
    // Beside --open ' ', the empty symbol stands for where a file has no cells.
    if (symbol.empty() && std::ranges::count(options.open, " ") > 0) continue;
    if (is_among(symbol, options.open))
      fail(Code::BadOptions, formatted("both --wall and --open name {}", quoted_symbol(symbol)));
    set(symbol, Meaning::Wall);
  }
  for (const std::string& symbol : end_symbols(options)) {
    if (is_among(symbol, options.wall))
      fail(Code::BadOptions, formatted("both --wall and an end name {}", quoted_symbol(symbol)));
    set(symbol, Meaning::Mark);
  }
}

void Legend::set(std::string_view symbol, Meaning meaning) {
  const auto is_one_byte = [](std::string_view text) { return text.size() == 1 && is_ascii(text[0]); };
  if (is_one_byte(symbol)) {
    ascii_[static_cast<unsigned char>(symbol[0])] = meaning;
  } else if (const std::string spelled = canonical_symbol(symbol); is_one_byte(spelled)) {
    ascii_[static_cast<unsigned char>(spelled[0])] = meaning;
  } else {
    others_[spelled] = meaning;
  }
}

Meaning Legend::look_up(std::string_view symbol) const {
  const std::string spelled = canonical_symbol(symbol);
  if (spelled.size() == 1 && is_ascii(spelled[0])) return ascii_[static_cast<unsigned char>(spelled[0])];
  if (const auto listed = others_.find(spelled); listed != others_.end()) return listed->second;
  if (weights_) {
    if (const std::optional<double> weight = weight_of(spelled))
      return *weight < 0 || std::isinf(*weight) ? Meaning::Wall : Meaning::Ruled;
    if (std::ranges::any_of(spelled, is_digit)) return Meaning::Unknown;  // A mistyped number.
  }
  // A separator inside a field means that the row was split wrongly, and NumPy prints ... for what it omits.
  const bool is_damage = spelled.find_first_of(field_punctuation) != spelled.npos || spelled == "...";
  return is_damage ? Meaning::Unknown : rest_;
}

}  // namespace maze::reader
