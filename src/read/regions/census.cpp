#include "read/regions/census.hpp"

#include <bit>

#include "read/common/strokes.hpp"
#include "read/regions/numbers.hpp"

namespace maze::reader {
namespace {

/// Sees whether different letters that are no cells stand together, as marks seldom do.
class WordSpotter {
 public:
  bool completes_word(std::string_view symbol, bool is_cell, bool is_mark) {
    if (is_cell || symbol.empty() || !is_letter(symbol[0])) {
      letters_ = 0;
      has_other_ = false;
      return false;
    }
    letters_ |= 1U << ((symbol[0] | 0x20) - 'a');
    has_other_ = has_other_ || !is_mark;
    return has_other_ ? std::popcount(letters_) >= 2 : std::popcount(letters_) >= 3 && symbol[0] >= 'a';
  }

 private:
  std::uint32_t letters_ = 0;
  bool has_other_ = false;
};

}  // namespace

bool is_uniform(std::string_view line) {
  std::string_view rest = glance(line);
  const std::string_view first = rest.empty() ? rest : take_character(rest);
  while (!first.empty() && rest.starts_with(first)) rest.remove_prefix(first.size());
  return rest.size() < first.size();
}

SymbolSet::SymbolSet(std::string_view characters) {
  while (!characters.empty()) add(take_character(characters));
}

void SymbolSet::add(std::string_view symbol) {
  constexpr std::size_t most_others = 256;  // A list is slow to search, and a sample of it serves.
  if (symbol.size() == 1 && is_ascii(symbol[0])) {
    ascii_[static_cast<unsigned char>(symbol[0])] = true;
  } else if (others_.size() < most_others && !has(symbol)) {
    others_.emplace_back(without_selector(symbol));
  }
}

Census take_census(std::string_view line, const RowStyle& style) {
  Census census;
  WordSpotter words;
  const bool has_spaces = style.split == Split::Packed && contains(glance(line), ' ');
  std::size_t words_seen = 0;
  std::size_t run = 0;
  for (Symbols symbols(glance(line), style.split); const auto symbol = symbols.next();) {
    const bool is_cell = style.cells.has(*symbol) || (!has_spaces && style.ruled.has(*symbol)) ||
                         (style.is_numeric && is_number(*symbol));
    const bool is_mark = !is_cell && style.marks.has(*symbol);
    const bool is_blank = is_blank_symbol(*symbol);
    if (census.cells + census.marks + census.others == 0) census.starts_with_cell = is_cell;
    census.ends_with_cell = is_cell;
    if (!is_blank) ++(is_cell ? census.cells : is_mark ? census.marks : census.others);
    run = is_cell || is_mark || is_blank ? run + 1 : 0;
    if (census.cells > 0) census.longest_run = std::max(census.longest_run, run);
    const bool is_word = style.split == Split::Packed
                             ? words.completes_word(*symbol, is_cell, is_mark)
                             : !is_cell && !is_mark && std::ranges::count_if(*symbol, is_letter) > 1;
    words_seen += is_word ? 1U : 0U;
  }
  // Where cells are words, so are a level's items.
  census.has_word = words_seen > (style.split == Split::Packed || style.is_numeric ? 0 : census.cells / 2);
  return census;
}

/// P1 starts a Netpbm bitmap, which is a matrix if its lines are its rows.
bool is_fence_or_header(std::string_view line) {
  return is_fence(line) || starts_with_size(line) || line == "P1";
}

bool is_delimited(std::string_view line) { return glance(line).find_first_of(",;\t") != line.npos; }

bool has_separators(std::string_view line) { return is_delimited(line) || contains(glance(line), ' '); }

bool is_drawn(std::string_view line) {
  line = glance(line);
  if (is_line_of_posts(line)) return true;
  std::size_t uprights = 0;
  std::size_t others = 0;
  while (!line.empty()) {
    const std::string_view character = take_character(line);
    if (character != " ") ++(arms_of(character) == upright_arms ? uprights : others);
  }
  return uprights >= 2 && uprights * 2 >= others;
}

}  // namespace maze::reader
