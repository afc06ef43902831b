#include "read/regions/rows.hpp"

#include "read/common/strokes.hpp"
#include "read/regions/headings.hpp"
#include "read/regions/numbers.hpp"

namespace maze::reader {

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
  if (touches && style_.is_numeric && style_.width > 2 && without_remark(line) != line &&
      width_of(without_remark(line)) == width_of(without_remark(row)))
    return LineKind::Row;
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
  constexpr std::size_t narrowest = 5;  // In less, a title has three quarters of a row by chance.
  const bool holds_row =
      (census.longest_run >= width && census.cells > 1) || census.cells * 4 >= std::max(width, narrowest) * 3;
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
