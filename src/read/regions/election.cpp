// The lines of a file vote on how its rows are written, with no regard to what the symbols mean.
#include "read/common/rule_symbols.hpp"
#include "read/common/strokes.hpp"
#include "read/regions/headings.hpp"
#include "read/regions/numbers.hpp"
#include "read/regions/rows.hpp"

namespace maze::reader {
namespace {

/// The votes for one way to write rows.
struct Ballot {
  Counts symbols;
  std::vector<std::string_view> lines;
};

/// A character, a number or a word, but not cells that are run together, such as ## or 111.
bool is_one_symbol(std::string_view field) {
  if (count_characters(field) <= 1) return true;
  if (is_number(field))
    return field.find_first_of(".+-e") != field.npos ||
           (std::ranges::all_of(field, is_digit) && field[0] != '0' &&
            (field.size() < 3 || !is_uniform(field)));
  return field.size() > 2 && std::ranges::all_of(field, is_letter) && !is_uniform(field.substr(0, 2));
}

bool is_run(std::string_view field) { return count_characters(field) > 1 && is_uniform(field); }

/// Most of its fields are single symbols: three in four, or half where commas or --weights leave little
/// doubt.
bool has_fields(std::string_view line, const ReadOptions& options) {
  line = glance(line);
  if (line.find_first_of(" ,;\t.\"") == line.npos) return false;
  std::size_t fields = 0;
  std::size_t single = 0;
  for (Symbols symbols(line, Split::Fields); const auto field = symbols.next(); ++fields) {
    const bool is_name =
        is_delimited(line) && (std::ranges::all_of(*field, is_letter) || is_among(*field, options.wall) ||
                               is_among(*field, options.open));
    single += is_name || is_one_symbol(*field) ? 1U : 0U;
  }
  if (fields == 1) return line.ends_with(',') || (contains(line, '.') && is_number(line));
  return single * 4 >= fields * 3 ||
         ((options.rules.weights || is_delimited(line)) && single * 2 >= fields) ||
         (is_delimited(line) && is_numbers(line));
}

bool is_words(std::string_view line) {
  const auto is_in_words = [](char byte) { return is_letter(byte) || byte == ' '; };
  return contains(glance(line), ' ') && std::ranges::all_of(glance(line), is_in_words);
}

/// A line of large letters, as figlet draws them.
bool is_banner(std::string_view line) {
  return glance(line).find_first_not_of(" _|/\\()<>,'`") == line.npos &&
         glance(line).find_first_of("_\\") != line.npos;
}

/// The median, so that no damaged row sets it.
std::size_t usual_width(std::span<const std::string_view> lines, Split split) {
  std::vector<std::size_t> widths;
  for (const std::string_view line : lines.subspan(lines.size() > 3 ? lines.size() / 2 - 1 : 0)) {
    if (widths.size() < 3) widths.push_back(measure(line, split).end);
  }
  if (widths.size() < 3) return widths.empty() ? 0 : widths.back();
  return std::clamp(widths[1], std::min(widths[0], widths[2]), std::max(widths[0], widths[2]));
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
    if (evidence < Evidence::Numbers && could_be_heading(line)) return false;
    if (evidence == Evidence::Any) return true;

    RowStyle style = usual_;
    style.split = split;
    const bool has_digit = std::ranges::any_of(glance(line), is_digit);
    style.is_numeric = split == Split::Packed || has_digit;
    std::array<std::size_t, 2> commonest{};
    for (const auto& [symbol, count] : line_.counts()) {
      const bool is_repeated = count * 4 >= line_.total() &&
                               (count >= least_repeats || (count == 2 && line_.total() > 4 &&
                                                           !usual_.marks.has(symbol) && !is_words(line)));
      if (is_repeated || (symbol.size() > 1 && !has_digit &&
                          (std::abs(custom_of(symbol)) >= firm_custom || is_listed(symbol, " true false "))))
        style.cells.add(symbol);
      if (count > commonest[1]) commonest = {std::max(count, commonest[0]), std::min(count, commonest[0])};
    }
    const Census census = take_census(line, style);
    if (evidence == Evidence::Plain) {
      const bool is_ruler = split == Split::Packed && is_uniform(line) && !is_digit(glance(line)[0]);
      return !is_ruler && !is_banner(line) && !census.has_word && census.cells > census.others * 2;
    }
    if (is_uniform(line) && contains("=~", glance(line)[0])) return false;
    const std::size_t two_kinds = commonest[0] + commonest[1];
    if (census.has_word) return line_.total() > 3 && two_kinds * 4 >= line_.total() * 3;
    return census.is_mostly_known() || two_kinds * 3 >= line_.total() * 2;
  }

  void count(std::string_view line, std::optional<Split> given, Evidence evidence) {
    // Where a maze has many loops, a line may have posts and no walls, or a single upright.
    if (!given && may_be_drawing_ &&
        (is_drawn(line) || glance(line).find_first_not_of("+o| ") == line.npos)) {
      drawn_.lines.push_back(line);
      has_posts_ = has_posts_ || is_line_of_posts(glance(line));
    }
    Split split = given ? *given : has_fields(line, options_) ? Split::Fields : Split::Packed;
    bool has_vote = votes(line, split, evidence);
    if (!has_vote && split == Split::Fields && !is_delimited(line) && !options_.rules.weights)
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
    style.width = usual_width(winner.lines, style.split);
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

  bool could_be_heading(std::string_view line) const {
    return could_be_size(line) || (!options_.rules.weights && counts_up(glance(line)));
  }

  /// Two lines in three, since a room with marks in it may not look drawn.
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
  const Split split = has_fields(line, source.options) ? Split::Fields : Split::Packed;
  return is_uniform(line) || is_drawn(line) || Election(source).votes(line, split, Evidence::Plain);
}

}  // namespace maze::reader
