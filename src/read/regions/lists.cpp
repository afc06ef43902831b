// Finds the grids that are written as lists, in JSON or source code, or as Markdown tables.
#include "read/regions/notes.hpp"
#include "read/regions/region.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

bool is_opener(char byte) { return byte == '[' || byte == '{'; }
// Square and curly brackets differ in one bit.
constexpr auto is_bracket = [](char byte) { return (byte | 0x20) == '{' || (byte | 0x20) == '}'; };
bool is_quote(char byte) { return byte == '"' || byte == '\''; }
char closer_of(char opener) { return opener == '[' ? ']' : opener == '{' ? '}' : opener; }

/// What a program puts around each row of a list, without changing it.
constexpr std::array<std::string_view, 8> row_wrappers{
    "vec!", "new int[]", "new char[]", "new[]", "list(", ")", ".toCharArray()", ".ToCharArray()"};

/// Passes commas, white space, comments and wrappers. Only `after_row` can a bare `#` not be a cell.
std::string_view skip_gap(std::string_view rest, bool after_row = false) {
  while (true) {
    while (!rest.empty() && (is_blank(rest[0]) || rest[0] == '\n' || rest[0] == ',')) rest.remove_prefix(1);
    if (rest.empty() || is_bracket(rest[0]) || is_quote(rest[0]) || is_digit(rest[0])) return rest;
    const auto is_next = [&](std::string_view some) { return rest.starts_with(some); };
    if (const auto wrapper = std::ranges::find_if(row_wrappers, is_next); wrapper != row_wrappers.end()) {
      rest.remove_prefix(wrapper->size());
      continue;
    }
    const std::string_view end = is_next("/*") ? "*/" : "\n";
    if (end == "\n" && !is_next("//") && !is_next("-- ") && !is_next(after_row ? "#" : "# ")) return rest;
    rest.remove_prefix(std::min(rest.find(end, end.size()), rest.size() - end.size()) + end.size());
  }
}

/// Where a walk along a list stopped, and unless that is after its closing bracket, what should stand there.
struct Stop {
  std::string_view rest;
  std::string expected = {};
};

/// Visits each row of the list that `rest` starts with. Rows are in quotes, or else in brackets.
template <class Visit>
Stop walk_list(std::string_view rest, bool strings, const Visit& visit) {
  const char outer = closer_of(rest.front());
  for (rest = skip_gap(rest.substr(1)); !rest.starts_with(outer); rest = skip_gap(rest.substr(1), true)) {
    if (rest.empty() || !(strings ? is_quote : is_opener)(rest.front()))
      return {rest, formatted("a row or '{}'", outer)};
    const char inner = closer_of(rest.front());
    const auto ends_row = [&](char byte) {
      return strings ? byte == inner || byte == '\n' : is_bracket(byte);
    };
    const std::string_view row =
        text_between(rest.data() + 1, std::find_if(rest.data() + 1, end_of(rest), ends_row));
    rest.remove_prefix(row.size() + 1);
    if (!rest.starts_with(inner)) return {rest, formatted("a cell or '{}'", inner)};
    if (strings ? row.empty() : trim(row).empty()) return {rest, "a cell"};
    visit(row);
  }
  return {rest.substr(1)};
}

/// The last word before a list that could be its key or its variable.
std::string name_before(std::string_view text) {
  const auto in_name = [](char byte) {
    return is_letter(byte) || is_digit(byte) || contains("_-", byte) || !is_ascii(byte);
  };
  text = trim_end(text);
  if (!text.ends_with(':') && !text.ends_with('=')) return "";
  text = trim_end(text.substr(0, text.size() - 1));
  while (text.ends_with(']') && contains(text, '[')) text = text.substr(0, text.rfind('['));
  if (text.size() > 1 && is_quote(text.back())) {
    const std::string_view key = text.substr(0, text.size() - 1);
    return std::string(key.substr(key.rfind(text.back()) + 1));
  }
  return {std::find_if_not(text.rbegin(), text.rend(), in_name).base(), text.end()};
}

/// Whether most of a row is what mazes are made of, as against a name or a sentence.
bool is_mostly_cells(const Source& source, std::string_view row) {
  const auto is_odd = [](char byte) { return is_letter(byte) && !contains(letter_marks, byte); };
  return std::ranges::none_of(glance(row), is_odd) || could_be_any_row(source, row);
}

class ListFinder {
 public:
  explicit ListFinder(const Source& source) : source_(source) {}

  std::vector<Region> find() {
    const std::string_view head = source_.range.substr(0, longest_preamble);
    if (!contains(head, '[') && !contains(head, '{')) return {};
    const auto opens_list = [&](char byte) {
      const std::string_view symbol(&byte, 1);
      return is_opener(byte) && !is_among(symbol, source_.options.wall) &&
             !is_among(symbol, source_.options.open);
    };
    for (std::string_view rest = source_.range;
         !rest.empty() && (rest.data() < end_of(head) || !grids_.empty());) {
      rest = opens_list(rest.front()) ? try_list(rest) : rest.substr(1);
    }
    // Source code and JSON have other lists too, so those count only where there is no likelier one.
    if (grids_.empty() && broken_) refuse(*broken_);
    if (grids_.empty() && others_.empty() && too_deep_) refuse(*too_deep_);
    std::vector<Region> regions = std::move(grids_.empty() ? others_ : grids_);
    if (regions.empty() && !flat_.empty() && flat_lines_ < 2) regions.push_back(cut_into_rows(flat_));
    share_surroundings(source_.range, regions);
    for (Region& region : regions) region.name = name_before(region.above);
    return regions;
  }

 private:
  /// Returns where to look next.
  std::string_view try_list(std::string_view text) {
    const std::string_view first = skip_gap(text.substr(1));
    const bool strings = !first.empty() && is_quote(first.front());
    if (!too_deep_ && text.starts_with("[[[")) too_deep_ = {text.substr(2), "a cell or ']'"};
    if (!first.empty() && (is_digit(first.front()) || first.front() == '-')) return try_flat_list(text);
    if (!strings && (first.empty() || !is_opener(first.front()) || !starts_row(first.substr(1))))
      return first;

    constexpr std::size_t rows_to_judge = 5;
    Region region{{}, {}, strings ? std::nullopt : std::optional(Split::Fields), true};
    std::size_t known_rows = 0;
    std::size_t positions = 0;
    bool has_cell_strings = false;
    const Stop stop = walk_list(text, strings, [&](std::string_view row) {
      region.rows.push_back(row);
      if (region.rows.size() > rows_to_judge) return source_.check_size(region.rows.size(), 1);
      known_rows += is_mostly_cells(source_, row) ? 1U : 0U;
      positions += is_position(row) ? 1U : 0U;
      has_cell_strings =
          has_cell_strings || count_characters(row) < 2 || (contains(row, '.') && to_number<double>(row));
    });
    const std::size_t rows = region.rows.size();
    const bool is_grid = known_rows * 2 > std::min(rows, rows_to_judge) &&
                         (strings || (positions == 0 && !is_named_for_places(text)));
    const bool is_whole_file = text_between(text.data(), stop.rest.data()) == trim(source_.range);
    if (strings && (!stop.expected.empty() || !is_grid || has_cell_strings || (rows < 2 && !is_whole_file)))
      return stop.rest;
    if (!stop.expected.empty()) {
      if (is_grid && rows > 1) refuse(stop);
      if (!broken_) broken_ = stop;
      return stop.rest;
    }
    region.text = text_between(text.data(), stop.rest.data());
    region.is_evident = is_grid;
    (is_grid ? grids_ : others_).push_back(std::move(region));
    return stop.rest;
  }

  /// Keeps the longest list of bare numbers. Where several have a line each, those lines are the rows.
  std::string_view try_flat_list(std::string_view text) {
    constexpr std::size_t shortest = 9;  // Bytes: more than a position or a subscript takes.
    const char* const end = std::find_if(text.data() + 1, end_of(text), is_bracket);
    const std::string_view rest = text_between(end, end_of(text));
    if (!rest.starts_with(closer_of(text.front()))) return rest;
    const std::string_view list = text_between(text.data(), end + 1);
    const std::string_view before = text_between(source_.range.data(), text.data());
    const std::size_t last = before.find_last_not_of(" \t");
    const bool starts_line = last == before.npos || before[last] == '\n';

    flat_lines_ += starts_line && !contains(list, '\n') ? 1U : 0U;
    if (list.size() >= std::max(shortest, flat_.size()) && !is_named_for_places(text) &&
        (is_data_ || contains(list, '\n') || list.size() * 2 > source_.range.size()))
      flat_ = list;
    return rest;
  }

  /// MATLAB ends each row with a semicolon. Any other flat list needs a width from the text around it.
  Region cut_into_rows(std::string_view list) const {
    Region region{list, {}, Split::Fields, true};
    std::string_view cells = trim(list.substr(1, list.size() - 2));
    if (contains(cells, ';')) {
      for (; !cells.empty(); cells.remove_prefix(std::min(region.rows.back().size() + 1, cells.size())))
        region.rows.push_back(cells.substr(0, cells.find(';')));
      return region;
    }
    const std::array notes{text_between(source_.range.data(), list.data()),
                           text_between(end_of(list), end_of(source_.range)),
                           std::string_view(source_.context.notes)};
    const std::optional<std::size_t> width = stated_width(notes, measure(cells, Split::Fields).end);
    if (!width) {
      const Region lines{line_around(list, cells.data()) == line_around(list, end_of(cells)) ? "" : cells};
      const bool has_own_lines = !lines.text.empty() &&
                                 !contains(line_around(list, cells.data()), list.front()) &&
                                 !contains(line_around(list, end_of(cells)), list.back());
      reader::refuse(
          source_.error(
              list.data(), Code::NoMaze,
              "a flat list does not say where its rows end; write a list for each row, or give its width"),
          has_own_lines ? std::vector{lines_offer(source_, lines)} : std::vector<Offer>());
    }
    for (Symbols fields(cells, Split::Fields); !trim(fields.rest()).empty();) {
      const char* const start = fields.rest().data();
      for (std::size_t col = 0; col < *width && fields.next(); ++col) continue;
      region.rows.push_back(text_between(start, fields.rest().data()));
      source_.check_size(region.rows.size(), *width);
    }
    return region;
  }

  /// Not if it is a deeper list, an object with keys, a wiki's [[Link]] or a template's {{name}}.
  static bool starts_row(std::string_view inside) {
    const std::string_view row =
        text_between(inside.data(), std::find_if(inside.data(), end_of(inside), is_bracket));
    const bool is_link = row.size() > 2 && std::ranges::all_of(row, is_letter);
    const bool is_deeper = row.size() < inside.size() && is_opener(inside[row.size()]);
    return !is_link && !is_deeper && !contains(row, "\":") && !contains(row, ": ");
  }

  /// Two numbers, of which one is no cell of a matrix: a row of a list of moves or of places.
  static bool is_position(std::string_view row) {
    return glance(row).find_first_of("-456789") != row.npos && is_digit(trim(row).back()) &&
           std::ranges::count(row, ',') == 1;
  }

  bool is_named_for_places(std::string_view list) const {
    constexpr std::size_t longest_name = 64;
    const std::string_view before = text_between(source_.range.data(), list.data());
    return is_listed(
        name_before(before.substr(before.size() - std::min(before.size(), longest_name))),
        " path paths solution route moves directions dirs start starts goal goals end ends exit exits ");
  }

  [[noreturn]] void refuse(Stop stop) const {
    const char* at = stop.rest.empty() ? end_of(trim_end(source_.range)) : stop.rest.data();
    source_.fail(
        at, Code::BadBrackets,
        formatted("expected {}, but found {}; a maze is one list of rows, and a row is one list of cells",
                  stop.expected,
                  stop.rest.empty() ? "the end of the text" : quoted_symbol(take_character(stop.rest))));
  }

  const Source& source_;
  bool is_data_ = trim(source_.range).starts_with('{');
  std::vector<Region> grids_;
  std::vector<Region> others_;
  std::string_view flat_;
  std::size_t flat_lines_ = 0;
  std::optional<Stop> broken_;
  std::optional<Stop> too_deep_;
};

std::string_view without_outer_bars(std::string_view line) {
  line = trim(line);
  if (line.starts_with('|')) line.remove_prefix(1);
  if (line.ends_with('|')) line.remove_suffix(1);
  return line;
}

/// Such as |---|:-:|, which stands under a table's first line.
bool is_table_rule(std::string_view line) {
  line = without_outer_bars(line);
  if (line.find_first_not_of("|-: ") != line.npos || !contains(line, '|')) return false;
  for (Symbols fields(line, Split::Bars); const auto field = fields.next();) {
    if (!contains(*field, '-')) return false;
  }
  return true;
}

bool has_words(std::string_view row) {
  int balance = 0;
  for (Symbols fields(glance(row), Split::Bars); const auto field = fields.next();)
    balance += count_characters(*field) > 2 && custom_of(*field) == 0 && !is_number(*field) ? 1 : -1;
  return balance >= 0;
}

}  // namespace

std::vector<Region> find_list_regions(const Source& source) { return ListFinder(source).find(); }

std::vector<Region> find_table_regions(const Source& source) {
  std::vector<Region> regions;
  if (!contains(source.range.substr(0, longest_preamble), '|')) return regions;
  std::string_view header;
  bool in_drawing = false;  // Thin walls can look like a table's rule, but not just under a drawing's top.
  for (Lines lines(source.range); const auto line = lines.next();) {
    if (in_drawing || !contains(header, '|') || !is_table_rule(*line)) {
      in_drawing = !trim(*line).empty() && (in_drawing || contains(header, '|') || contains(header, "--") ||
                                            contains(header, "+-") || contains(header, "__"));
      header = *line;
      continue;
    }
    // Markdown demands a first line, so people put the first row there, leave it empty, or name the columns.
    Region region{header, {}, Split::Bars};
    region.has_header =
        header.find_first_not_of("| ") != header.npos && !has_words(without_outer_bars(header));
    if (region.has_header) region.rows.push_back(without_outer_bars(header));
    for (Lines ahead = lines; contains(ahead.next().value_or(""), '|');) {
      const std::string_view row = lines.next().value();
      region.rows.push_back(without_outer_bars(row));
      region.text = text_between(header.data(), end_of(row));
    }
    if (region.text != header && !has_words(region.rows[region.rows.size() / 2]))
      regions.push_back(std::move(region));
    header = "";
  }
  share_surroundings(source.range, regions);
  return regions;
}

}  // namespace maze::reader
