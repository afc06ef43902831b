#include "formats/finder.hpp"

#include <fmt/format.h>

#include "formats/fill.hpp"
#include "formats/surroundings.hpp"

namespace maze {
namespace {

/// The start of a line says enough about it, however long it is.
std::string_view glance(std::string_view line) { return trim(line).substr(0, 256); }

/// Whether three different letters stand together that are not cells.
bool has_word(std::string_view line, const RowLook& look) {
  std::uint32_t letters = 0;
  for (const char byte : glance(line)) {
    const int letter = (byte | 0x20) - 'a';
    const bool in_word = letter >= 0 && letter < 26 && !contains(look.cells, byte);
    letters = in_word ? letters | 1U << letter : 0;
    if (in_word && std::popcount(letters) == 3) return true;
  }
  return false;
}

struct Census {
  std::size_t symbols = 0;
  std::size_t cells = 0;
  std::size_t familiar = 0;  ///< The cells and, outside words, marks and what `core` has.
  bool anchored = false;
  bool prose = false;

  bool mostly_familiar() const { return familiar * 2 > symbols; }
};

Census take_census(std::string_view line, const RowLook& look, std::string_view core = {}) {
  Census census{.prose = has_word(line, look)};
  for (std::string_view rest = glance(line); !rest.empty();) {
    const std::string_view symbol = take_character(rest);
    const bool cell = contains(look.cells, symbol);
    if (!cell && contains(look.filler, symbol)) continue;
    const bool anchor = contains(look.anchors, symbol);
    ++census.symbols;
    census.anchored = census.anchored || anchor;
    if (cell) ++census.cells;
    if (cell || (!census.prose && (anchor || contains(look.marks, symbol) || contains(core, symbol)))) {
      ++census.familiar;
    }
  }
  return census;
}

bool is_empty(std::string_view line) { return trim_row(line, Split::Fields).empty(); }

template <class Wanted>
std::string_view first_to_last(std::string_view text, Wanted wanted) {
  Lines lines(text);
  std::optional<std::string_view> first = lines.next();
  while (first && !wanted(*first)) first = lines.next();
  if (!first) return {};
  std::optional<std::string_view> last = lines.next_from_end();
  while (last && !wanted(*last)) last = lines.next_from_end();
  return text_between(first->data(), end_of(last.value_or(*first)));
}

class Extender {
 public:
  Extender(const Source& source, std::string_view core, const RowLook& look, Split split)
      : source_(source), core_(core), look_(look), split_(split) {}

  /// The outermost line that joins the core on one side. Within --lines, whatever is not words does.
  template <class Next>
  std::optional<std::string_view> outermost(Next next, bool trusted) {
    std::optional<std::string_view> joined;
    bool touching = true;
    while (const std::optional<std::string_view> line = next()) {
      if (!is_empty(*line) && !joins(unwrap(*line), touching, trusted)) break;
      touching = !is_empty(*line);
      if (touching) joined = line;
    }
    return joined;
  }

 private:
  bool joins(std::string_view line, bool touching, bool trusted) {
    if (is_fence(line) || trim(line).empty()) return false;
    const Census census = take_census(line, look_, some_of_core());
    const bool as_wide = measure(line, split_).end == width();
    if (is_numbers(line)) {
      const bool plain = census.cells == census.symbols;
      return as_wide && is_row(line, look_) && (plain || !fits(size_numbers(line), core_size()));
    }
    // A row may follow other text on its line, as in `maze = """#####`.
    const bool holds_a_row = census.cells >= 4 && census.cells * 4 >= width() * 3;
    if (!census.mostly_familiar() && !(touching && (as_wide || holds_a_row))) return trusted && !census.prose;

    const bool words = census.prose && !has_word(sample_rows(core_)[1], look_);
    std::string_view symbols = trim(line);
    const bool ruler =
        census.familiar == 0 && is_uniform(line) && contains("-=_~─━═", take_character(symbols));
    if (!trusted && (words || ruler)) {
      source_.fail(
          line.data(), "stray-line",
          "this line may be a damaged row, or no part of the maze; mend it, or give the grid's lines "
          "with --lines");
    }
    return true;
  }

  std::string_view some_of_core() const { return core_.substr(0, 4096); }

  std::size_t width() {
    if (width_ > 0) return width_;
    for (const std::string_view row : sample_rows(core_)) width_ = std::max(width_, measure(row, split_).end);
    return width_;
  }

  Size core_size() { return {place_after(core_).line, width()}; }

  const Source& source_;
  std::string_view core_;
  const RowLook& look_;
  Split split_;
  std::size_t width_ = 0;
};

}  // namespace

bool is_uniform(std::string_view line) {
  std::string_view rest = glance(line);
  const std::string_view first = rest.empty() ? rest : take_character(rest);
  while (!first.empty() && rest.starts_with(first)) rest.remove_prefix(first.size());
  return rest.size() < first.size();
}

bool is_row(std::string_view line, const RowLook& look) {
  const Census census = take_census(line, look);
  return census.anchored && !census.prose && (look.any_symbol || census.mostly_familiar()) && !is_fence(line);
}

std::string_view find_core(const Source& source, const RowLook& look) {
  const auto rows_in = [&](std::string_view text) {
    return first_to_last(text, [&](std::string_view line) { return is_row(line, look); });
  };
  std::string_view core = rows_in(source.range);
  for (std::size_t peeled = 0; !core.empty();) {
    Lines lines(core);
    const std::vector<std::size_t> numbers = size_numbers(lines.next().value_or(""));
    // One number that is larger than the file could count is a packed row.
    const bool is_size = numbers.size() == 2 || (numbers.size() == 1 && numbers[0] < source.text.size());
    peeled += numbers.size();
    if (!is_size || peeled > 2 || lines.rest().empty()) break;
    core = rows_in(lines.rest());
  }
  return core;
}

std::string_view find_core_or_all(const Source& source, const RowLook& look) {
  if (const std::string_view core = find_core(source, look); !core.empty()) return core;
  const std::string_view all = first_to_last(source.range, [](std::string_view line) {
    return !is_empty(line) && !is_fence(line) && !is_numbers(line);
  });
  if (all.empty() || (!look.any_symbol && has_word(all, look))) {
    source.fail(
        trim(source.range).data(), "no-maze",
        "no line looks like a row of a maze; if its symbols are unusual, name them with --wall and --open");
  }
  return all;
}

std::array<std::string_view, 3> sample_rows(std::string_view lines) {
  const auto row_at = [&](std::size_t offset) {
    offset = std::min(lines.find_first_not_of(" \t\n", offset), lines.size());
    return unwrap(line_around(lines, lines.data() + offset));
  };
  return {row_at(0), row_at(lines.size() / 2), row_at(lines.size())};
}

std::string_view extend_core(const Source& source, std::string_view core, const RowLook& look, Split split) {
  Lines above(text_between(source.range.data(), core.data()));
  Lines below(text_between(end_of(core), end_of(source.range)));
  below.next();
  Extender extender(source, core, look, split);
  const auto first =
      extender.outermost([&] { return above.next_from_end(); }, source.options.first_line.has_value());
  const auto last = extender.outermost([&] { return below.next(); }, source.options.last_line.has_value());
  return text_between(first.value_or(core).data(), end_of(last.value_or(core)));
}

}  // namespace maze
