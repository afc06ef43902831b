#include "read/regions/rows.hpp"

#include <bit>

#include "read/common/rule_symbols.hpp"
#include "read/common/strokes.hpp"
#include "read/regions/headings.hpp"
#include "read/regions/numbers.hpp"

namespace maze::reader {
namespace {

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

/// The votes for one way to write rows.
struct Ballot {
  Counts symbols;
  std::vector<std::string_view> lines;
};

/// A character, a number or a word, but not cells that are run together, such as ## or 111.
bool is_one_symbol(std::string_view field) {
  if (count_characters(field) <= 1) return true;
  if (is_number(field))
    return field.find_first_of(".+-") != field.npos ||
           (std::ranges::all_of(field, is_digit) && field[0] != '0' &&
            (field.size() < 3 || !is_uniform(field)));
  return field.size() > 2 && std::ranges::all_of(field, is_letter) && !is_uniform(field.substr(0, 2));
}

bool is_run(std::string_view field) { return count_characters(field) > 1 && is_uniform(field); }

bool is_delimited(std::string_view line) { return glance(line).find_first_of(",;\t") != line.npos; }

bool has_separators(std::string_view line) { return is_delimited(line) || contains(glance(line), ' '); }

bool has_fields(std::string_view line) {
  line = glance(line);
  if (line.find_first_of(" ,;\t.\"") == line.npos) return false;
  std::size_t fields = 0;
  std::size_t single = 0;
  for (Symbols symbols(line, Split::Fields); const auto field = symbols.next(); ++fields)
    single +=
        is_one_symbol(*field) || (is_delimited(line) && std::ranges::all_of(*field, is_letter)) ? 1U : 0U;
  if (fields == 1) return line.ends_with(',') || (contains(line, '.') && is_number(line));
  return single * 4 >= fields * 3 || (is_delimited(line) && single * 2 >= fields) ||
         (is_delimited(line) && is_numbers(line));
}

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

/// How little evidence a vote may rest on. The next is tried only if no line votes.
enum class Evidence : std::uint8_t {
  Plain,    ///< Known or repeated symbols, of more than one kind.
  Slight,   ///< Few kinds of symbol, or nothing but marks. A ruler has that too.
  Numbers,  ///< Even what could be a size.
  Any,
};

class Election {
 public:
  explicit Election(const Source& source) : options_(source.options), usual_{.is_numeric = true} {
    static const SymbolSet usual_cells(std::string(usual_walls) + ".-_");
    static const SymbolSet usual_marks(std::string(letter_marks) + "PpH");
    usual_.cells = usual_cells;
    usual_.marks = usual_marks;
    for (const std::string& symbol : end_symbols(options_)) usual_.marks.add(symbol);
    for (const std::string& symbol : rule_symbols(options_.rules)) {
      usual_.marks.add(symbol);
      usual_.ruled.add(symbol);
    }
    for (const Words* named : {&options_.wall, &options_.open}) {
      for (const std::string& symbol : *named) {
        if (!is_blank_symbol(symbol)) named_.add(symbol);
        if (!is_blank_symbol(symbol)) usual_.cells.add(symbol);
        may_be_drawing_ = may_be_drawing_ && (named == &options_.open || arms_of(symbol).empty());
      }
    }
    if (options_.rules.weights) {
      for (const std::string_view wall : {"inf", "Inf", "INF", "Infinity", "∞"}) usual_.cells.add(wall);
    }
  }

  bool votes(std::string_view line, Split split, Evidence evidence) {
    line_.clear();
    if (is_empty_line(line) || (evidence != Evidence::Any && is_fence_or_header(line))) return false;
    line_.add_line(line, split);
    if (evidence < Evidence::Numbers && (could_be_size(line) || counts_up(glance(line)))) return false;
    if (evidence == Evidence::Any) return true;

    RowStyle style = usual_;
    style.split = split;
    const bool has_digit = std::ranges::any_of(glance(line), is_digit);
    style.is_numeric = split == Split::Packed || has_digit;
    std::array<std::size_t, 2> commonest{};
    for (const auto& [symbol, count] : line_.counts()) {
      const bool is_repeated =
          count * 4 >= line_.total() &&
          (count >= least_repeats || (count == 2 && line_.total() > 4 && !usual_.marks.has(symbol)));
      if (is_repeated || (symbol.size() > 1 && !has_digit &&
                          (std::abs(custom_of(symbol)) >= firm_custom || is_listed(symbol, " true false "))))
        style.cells.add(symbol);
      if (count > commonest[1]) commonest = {std::max(count, commonest[0]), std::min(count, commonest[0])};
    }
    const Census census = take_census(line, style);
    if (evidence == Evidence::Plain) {
      const bool is_ruler = split == Split::Packed && is_uniform(line) && !is_digit(glance(line)[0]);
      return !is_ruler && !census.has_word && census.cells > census.others * 2;
    }
    if (is_uniform(line) && contains("=~", glance(line)[0])) return false;
    const std::size_t two_kinds = commonest[0] + commonest[1];
    if (census.has_word) return line_.total() > 3 && two_kinds * 4 >= line_.total() * 3;
    return census.is_mostly_known() || two_kinds * 3 >= line_.total() * 2;
  }

  void count(std::string_view line, std::optional<Split> given, Evidence evidence) {
    if (!given && may_be_drawing_ && is_drawn(line)) {
      drawn_.lines.push_back(line);
      has_posts_ = has_posts_ || is_line_of_posts(glance(line));
    }
    Split split = given ? *given : has_fields(line) ? Split::Fields : Split::Packed;
    bool has_vote = votes(line, split, evidence);
    if (!has_vote && split == Split::Fields && !is_delimited(line))
      has_vote = votes(line, split = Split::Packed, evidence);
    if (!has_vote) {
      if (split == Split::Packed && line_.counts().size() == 1 && !could_be_size(line))
        rulers_.push_back(line_.counts()[0].first);
      if (turnout() < enough_votes / 2) abstained_.push_back(line);
      return;
    }
    Ballot& ballot = split == Split::Packed ? packed_ : fields_;
    ballot.symbols.add_all(line_);
    ballot.lines.push_back(line);
  }

  std::size_t turnout() const {
    return std::max(packed_.lines.size() + fields_.lines.size(), is_drawing() ? drawn_.lines.size() : 0);
  }
  bool is_over() const { return turnout() >= enough_votes; }

  RowStyle result(std::optional<Split> given, Evidence evidence) {
    if (is_drawing()) return drawing_style();
    RowStyle style{.split = given          ? *given
                            : fields_win() ? Split::Fields
                                           : Split::Packed,
                   .marks = usual_.marks,
                   .ruled = usual_.ruled};
    Ballot& winner = style.split == Split::Packed ? packed_ : fields_;
    if (style.split == Split::Packed) {
      for (const std::string_view line : fields_.lines) {
        if (is_delimited(line)) continue;
        winner.symbols.add_line(line, Split::Packed);
        winner.lines.push_back(line);
      }
    }
    if (!winner.lines.empty() && winner.lines.size() < enough_votes / 2) add_alike_lines(winner, style.split);
    learn(winner.symbols, style);
    const std::string_view middle = winner.lines.empty() ? "" : winner.lines[winner.lines.size() / 2];
    style.width = measure(middle, style.split).end;
    const bool is_framed = winner.lines.size() > 2 && winner.lines.front() == winner.lines.back() &&
                           custom_of(glance(winner.lines.front()).substr(0, 1)) >= firm_custom;
    style.is_evident =
        is_framed || (evidence == Evidence::Plain && winner.lines.size() + own_rulers(winner.symbols) > 1);
    return style;
  }

 private:
  /// No banner or table of contents is as tall, so further lines would not change the result.
  static constexpr std::size_t enough_votes = 8;
  /// Two of a symbol could be the ends.
  static constexpr std::size_t least_repeats = 3;

  bool could_be_size(std::string_view line) const {
    const bool is_wall_of_ones = trim(line).starts_with("111");
    return !options_.rules.weights && is_size_line(line) && !is_wall_of_ones;
  }

  bool is_drawing() const {
    if (options_.layout) return options_.layout == Layout::ThinWalls;
    return has_posts_ && drawn_.lines.size() > 1 &&
           drawn_.lines.size() * 3 >= (packed_.lines.size() + fields_.lines.size()) * 2;
  }

  RowStyle drawing_style() const {
    static const SymbolSet strokes(std::string(stroke_characters()) + ".");
    RowStyle style{.cells = strokes, .marks = usual_.marks, .is_drawing = true, .blanks_are_cells = true};
    style.marks.add("o");  // A post, but also a letter, which must not make words look like rows.
    style.is_evident = true;
    return style;
  }

  /// Lines of one symbol that the rows have too. They are rows, but did not vote.
  std::size_t own_rulers(const Counts& symbols) const {
    const auto is_own = [&](std::string_view symbol) {
      return std::ranges::count(symbols.counts(), symbol, &Counts::Count::first) > 0;
    };
    return static_cast<std::size_t>(std::ranges::count_if(rulers_, is_own));
  }

  /// A few votes do not show all of a grid's symbols, so lines of the same width have a say too.
  void add_alike_lines(Ballot& winner, Split split) {
    const std::size_t width = measure(winner.lines.front(), split).count;
    for (const std::string_view line : abstained_) {
      const bool is_ruler = is_uniform(line) && contains("-=*~", glance(line)[0]);
      if (!is_ruler && measure(line, split).count == width && votes(line, split, Evidence::Slight))
        winner.symbols.add_all(line_);
    }
  }

  bool is_bulk(const Counts::Count& each, const Counts& all) const {
    return each.second * 10 > all.total() && (each.second >= least_repeats || !usual_.marks.has(each.first));
  }

  /// Whether some symbol but a blank could be the floor.
  bool has_floor(const Counts& symbols) const {
    if (options_.rules.weights) return true;
    std::size_t kinds = 0;
    for (const Counts::Count& each : symbols.counts()) {
      const std::string symbol = canonical_symbol(each.first);
      if (is_among(symbol, options_.open) && !usual_.marks.has(symbol)) return true;
      if (custom_of(symbol) <= -firm_custom && !is_among(symbol, options_.wall)) return true;
      kinds += is_bulk(each, symbols) && !is_run(each.first) && (each.second > 1 || symbol == "-") ? 1U : 0U;
    }
    return kinds > 1;
  }

  /// Spaces separate cells only if they are not the floor, and leave rows of one width.
  bool fields_win() const {
    const std::vector<std::string_view>& lines = fields_.lines;
    const std::size_t packed = packed_.lines.size() + own_rulers(fields_.symbols);
    if (std::cmp_greater(std::ranges::count_if(lines, is_delimited), packed)) return true;
    if (lines.size() <= packed * 2 || std::ranges::count(options_.open, " ") > 0) return false;
    const auto width = [](std::string_view line) {
      return glance(line).size() < trim(line).size() ? 0 : measure(line, Split::Fields).end;
    };
    std::size_t alike = 1;
    for (std::size_t each = 1; each < lines.size(); ++each)
      alike += width(lines[each]) == width(lines[each - 1]) ? 1U : 0U;
    const auto is_numeral = [](const Counts::Count& each) {
      return is_number(each.first) && is_one_symbol(each.first) && !is_run(each.first);
    };
    const auto is_floor = [&](const Counts::Count& each) {
      return custom_of(each.first) <= -firm_custom && is_bulk(each, fields_.symbols);
    };
    if (std::ranges::count_if(fields_.symbols.counts(), is_numeral) > 1 ||
        std::ranges::any_of(fields_.symbols.counts(), is_floor))
      return true;
    return alike * 2 >= lines.size() && has_floor(fields_.symbols);
  }

  void learn(const Counts& symbols, RowStyle& style) const {
    style.cells = named_;
    std::size_t numbers = 0;
    std::size_t marks = 0;
    for (const Counts::Count& each : symbols.counts()) {
      const bool is_cell = is_bulk(each, symbols) || usual_.cells.has(each.first);
      if (is_cell || !is_letter(each.first[0]) || style.split != Split::Packed)
        (is_cell ? style.cells : style.marks).add(each.first);
      numbers += is_number(each.first) ? each.second : 0;
      marks += !is_cell && !is_number(each.first) ? each.second : 0;
    }
    style.is_numeric = numbers * 2 > symbols.total() - marks || (numbers > 0 && options_.rules.weights);
    if (!style.is_numeric) style.cells.add(".");
    const bool names_blank = is_among(" ", options_.open) || is_among(" ", options_.wall);
    style.blanks_are_cells = names_blank || !has_floor(symbols);
  }

  const ReadOptions& options_;
  RowStyle usual_;  // Before the rows are known, any usual symbol may be theirs.
  SymbolSet named_;
  bool may_be_drawing_ = true;
  bool has_posts_ = false;
  Counts line_;
  Ballot packed_;
  Ballot fields_;
  Ballot drawn_;
  std::vector<std::string_view> rulers_;
  std::vector<std::string_view> abstained_;
};

/// Spares the commonest files the vote, which would take half of their time: their first rows have one width,
/// and nothing but 0 and 1, or # and its floor, and marks.
std::optional<RowStyle> plain_style(const ReadOptions& options, std::span<const std::string_view> rows) {
  static const SymbolSet marks(std::string(letter_marks) + "Pp");
  if (rows.size() < 3 || rows[0].size() < 6 || names_cells(options) || options.layout || options.rules.any())
    return std::nullopt;
  std::array<bool, 256> has{};
  for (const std::string_view row : rows) {
    if (row.size() != rows[0].size()) return std::nullopt;
    for (const char byte : glance(row)) has[static_cast<unsigned char>(byte)] = true;
  }
  const auto has_only = [&](std::string_view bytes) {
    std::array<bool, 256> others = has;
    for (const char byte : bytes) others[static_cast<unsigned char>(byte)] = false;
    return others == std::array<bool, 256>{};
  };
  RowStyle style{.marks = marks, .is_evident = true};
  if (contains(glance(rows[0]), "##") && has_only("#. SEG")) {
    style.cells = SymbolSet("#.");
    style.blanks_are_cells = !has['.'];
  } else if (has['0'] && has['1'] && is_digit(rows[0][0]) &&
             has_only(is_digit(rows[0][1]) ? "0123SEG" : "0123SEG \t,")) {
    style.split = is_digit(rows[0][1]) ? Split::Packed : Split::Fields;
    style.cells = SymbolSet("01");
    style.is_numeric = true;
  } else {
    return std::nullopt;
  }
  for (const std::string& symbol : end_symbols(options)) style.marks.add(symbol);
  style.width = measure(rows[1], style.split).end;
  return style;
}

/// So many rows show a plain style.
constexpr std::size_t rows_to_sample = 5;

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

std::optional<RowStyle> elect_style(const Source& source, std::string_view text) {
  std::array<std::string_view, rows_to_sample> first;
  std::size_t sampled = 0;
  for (Lines lines(text); sampled < first.size() && !lines.rest().empty();)
    first[sampled++] = lines.next().value();
  if (std::optional<RowStyle> style = plain_style(source.options, std::span(first).first(sampled)))
    return style;

  constexpr std::size_t longest_heading = 1000;  // In lines that are not empty.
  for (const Evidence evidence : {Evidence::Plain, Evidence::Slight, Evidence::Numbers}) {
    Election election(source);
    std::size_t seen = 0;
    for (Lines lines(text); !election.is_over() && !lines.rest().empty() && seen < longest_heading;) {
      const std::string_view line = unwrap(lines.next().value());
      if (is_empty_line(line)) continue;
      election.count(line, std::nullopt, evidence);
      ++seen;
    }
    if (election.turnout() > 0) return election.result(std::nullopt, evidence);
  }
  return std::nullopt;
}

RowStyle style_of_rows(const Source& source, std::span<const std::string_view> rows,
                       std::optional<Split> split) {
  const std::optional<RowStyle> plain =
      plain_style(source.options, rows.first(std::min(rows.size(), rows_to_sample)));
  if (plain && split.value_or(plain->split) == plain->split) return *plain;
  Election election(source);
  for (auto row = rows.begin(); row != rows.end() && !election.is_over(); ++row)
    election.count(*row, split, Evidence::Any);
  return election.result(split, Evidence::Plain);
}

bool could_be_any_row(const Source& source, std::string_view line) {
  const Split split = has_fields(line) ? Split::Fields : Split::Packed;
  return is_uniform(line) || is_drawn(line) || Election(source).votes(line, split, Evidence::Plain);
}

RowJudge::RowJudge(const Source& source, const RowStyle& style)
    : source_(source), style_(style), text_end_(end_of(trim_end(source.range))) {}

bool RowJudge::is_plain_row(std::string_view line) const {
  line = unwrap(line);
  const Census census = take_census(line, style_);
  if (census.cells == 0 || !census.is_mostly_known() || is_fence_or_header(line)) return false;
  // A line of dashes may only underline a title.
  if (style_.is_drawing) return is_drawn(line) && !is_uniform(line);
  if (!is_numbers(line))
    return style_.split == Split::Packed || measure(line, style_.split).count > 1 || style_.width == 1;
  if (!style_.is_numeric) return false;
  if (style_.split == Split::Packed && has_separators(line) && !style_.blanks_are_cells) return false;
  if (is_size_line(line) && line.find_first_of("xX×") != line.npos && !style_.cells.has("x") &&
      !style_.cells.has("X"))
    return false;
  const std::size_t width = width_of(line);
  const bool could_be_positions = style_.split != Split::Packed && width <= most_numbers_beside;
  return width == style_.width || (!could_be_positions && !is_size_line(line));
}

LineKind RowJudge::kind_of(std::string_view line, std::string_view row, bool touches) const {
  line = unwrap(line);
  if (is_empty_line(line)) return LineKind::Empty;
  if (is_fence_or_header(line)) return LineKind::Note;
  const Extent own = measure(line, style_.split);
  const Extent other = measure(unwrap(row), style_.split);
  if (touches && style_.split != Split::Packed && is_header(line, other.end)) return LineKind::Row;
  if (is_numbers(line)) return kind_of_numbers(line, row, touches);

  const Census census = take_census(line, style_);
  const bool as_wide = touches && (own.end == other.end || own.count == other.count);
  if (style_.split == Split::Packed && is_uniform(line) && own.end - own.first > 2 &&
      (style_.is_drawing || census.others > 0)) {
    const bool is_ruler = contains("-=_─━═", glance(line).substr(0, 1));
    return !as_wide ? LineKind::Note : is_ruler ? LineKind::Doubtful : LineKind::Row;
  }
  // Open ground may have nothing but a mark in a row.
  const bool may_be_ground =
      style_.blanks_are_cells && !style_.is_drawing && wall_share(row) < wall_with_doors;
  if (census.is_mostly_known() && (census.cells > 0 || touches || (may_be_ground && census.others == 0))) {
    const bool is_one_field = style_.split != Split::Packed && own.count == 1 && other.end > 2;
    return is_one_field ? LineKind::Note : LineKind::Row;
  }
  if (!touches) return LineKind::Note;
  // Whatever it holds, a line of the same width between two walls is a row. Beyond an outer wall, a line of
  // other symbols is none.
  if (as_wide && census.starts_with_cell && census.ends_with_cell && census.cells > 1 &&
      !contains(trim(line), ' '))
    return LineKind::Row;
  if (as_wide && (census.cells > 0 || census.marks > 1) && style_.split != Split::Packed &&
      is_delimited(line) && is_delimited(row))
    return LineKind::Row;
  const std::string_view text = trim(line);
  const bool is_between_walls = census.starts_with_cell && text.size() > 2 && text.front() == text.back() &&
                                (as_wide || text[1] != ' ');
  if (is_between_walls) return LineKind::Doubtful;
  if (census.others > census.cells + census.marks && census.others > 2 &&
      wall_share(row) >= wall_with_doors && census.longest_run < other.end - other.first)
    return LineKind::Note;
  if (!census.has_word) {
    const bool may_be_floor = style_.blanks_are_cells && own.end <= other.end && own.first > other.first;
    return as_wide || may_be_floor || census.cells * 2 >= other.end ? LineKind::Row : LineKind::Note;
  }
  // A row may share its line with other text, as in `maze = """#####` or `0 0 0  # exit`.
  const std::size_t width = other.end - other.first;
  if (as_wide && census.cells * 2 >= width)
    return style_.split == Split::Packed ? LineKind::Doubtful : LineKind::Row;
  const bool holds_row = (census.longest_run >= width && census.cells > 1) ||
                         census.cells * 4 >= std::max<std::size_t>(width, 5) * 3;
  return holds_row ? LineKind::Doubtful : LineKind::Note;
}

LineKind RowJudge::kind_of_numbers(std::string_view line, std::string_view row, bool touches) const {
  const std::size_t width = width_of(line);
  const std::size_t row_width = width_of(row);
  const bool is_packed = style_.split == Split::Packed;
  const bool is_split_alike = is_packed
                                  ? !has_separators(line) || (style_.blanks_are_cells && !is_size_line(line))
                                  : !is_size_line(line) || numbers_in(line, 3).size() == width;
  const bool numbers_columns = is_packed && contains(line, "1234");
  if (!is_split_alike || (numbers_columns && !source_.options.rules.weights)) return LineKind::Numbers;
  if (!style_.is_numeric) {
    if (!touches || width != row_width || is_size_line(line)) return LineKind::Numbers;
    return take_census(line, style_).others == 0 ? LineKind::Row : LineKind::Doubtful;
  }
  if (width == row_width) return LineKind::Row;
  if (!touches) return LineKind::Numbers;
  // A row that has lost a cell or two still has most of them, and only the grid's own digits.
  RowStyle own_digits = style_;
  own_digits.is_numeric = false;
  const bool is_own = take_census(line, own_digits).others == 0 || source_.options.rules.weights;
  const bool is_last = end_of(line) >= text_end_;
  const bool is_above = line.data() < row.data();
  if (is_above && is_size_line(line)) return LineKind::Numbers;
  // Two pairs together are a start and a goal.
  const char* const beyond = is_above ? line.data() - 1 : end_of(line) + 1;
  if (width == 2 && !is_packed && beyond > source_.range.data() && beyond < text_end_) {
    const std::string_view next = line_around(source_.range, beyond);
    if (is_numbers(next) && width_of(next) == 2 &&
        !(is_above && is_size_line(next) && next.data() == source_.range.data()))
      return LineKind::Numbers;
  }
  const bool is_piece_of_wall = width > 2 && wall_share(line) == 1;
  if (is_own && (is_last || width * 2 > row_width || is_piece_of_wall)) return LineKind::Row;
  return width > most_numbers_beside || (width > row_width && !is_above) ? LineKind::Row : LineKind::Numbers;
}

double RowJudge::wall_share(std::string_view row) const {
  row = unwrap(row);
  if (style_.is_drawing) {
    // Whatever its doors, a line of posts that is mostly drawn could close a drawing.
    const auto gaps = static_cast<std::size_t>(std::ranges::count(trim(row), ' '));
    return is_line_of_posts(row) && gaps * 3 <= count_characters(trim(row)) ? 1 : 0;
  }
  const ReadOptions& options = source_.options;
  Counts symbols;
  symbols.add_line(row, style_.split);
  if (symbols.total() == 0) return 0;
  const auto [symbol, count] = std::ranges::max(symbols.counts(), {}, &Counts::Count::second);
  const bool is_wall = options.wall.empty()
                           ? !is_among(symbol, options.open) &&
                                 (!options.open.empty() || custom_of(canonical_symbol(symbol)) >= 0)
                           : is_among(symbol, options.wall);
  return is_wall ? static_cast<double>(count) / static_cast<double>(measure(glance(row), style_.split).end)
                 : 0;
}

}  // namespace maze::reader
