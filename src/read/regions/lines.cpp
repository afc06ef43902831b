// Finds the grids among the lines of a text.
#include "read/regions/region.hpp"

namespace maze::reader {
namespace {

bool is_one_empty_line(std::string_view gap) {
  return is_empty_line(gap) && std::ranges::count(gap, '\n') == 1;
}

/// Contests end a list of sized cases with a size of 0.
std::string_view without_closing_zeros(std::string_view range, const RowStyle& style) {
  const std::string_view last = trim(Lines(trim_end(range)).next_from_end().value_or(""));
  const bool could_be_row = style.is_numeric && measure(last, style.split).end == style.width;
  if ((last != "0" && last != "0 0") || could_be_row || !is_size_line(Lines(trim(range)).next().value_or("")))
    return range;
  return text_between(range.data(), last.data());
}

class RegionFinder {
 public:
  RegionFinder(const Source& source, const RowStyle& style)
      : source_(source),
        style_(style),
        judge_(source, style),
        range_(without_closing_zeros(source.range, style)),
        expects_several_(source.options.grid.has_value()) {}

  std::vector<Region> find() {
    std::vector<Region> regions = find_cores();
    // Rulers and the frames of titles are made of walls too.
    const auto is_ruler = [&](const Region& core) {
      return !contains(core.text, '\n') && is_uniform(core.text);
    };
    if (!std::ranges::all_of(regions, is_ruler) && !style_.is_numeric) std::erase_if(regions, is_ruler);

    const char* passed = range_.data();
    for (std::size_t index = 0; index < regions.size(); ++index) {
      const char* const next = index + 1 < regions.size() ? regions[index + 1].text.data() : end_of(range_);
      Region& region = regions[index];
      extend(region, text_between(passed, next), regions.size() > 1);
      region.rows = rows_of_lines(source_, region.text);
      if (!expects_several_ && !gives_lines(source_.options)) region.gap = doubtful_gap(region.rows);
      passed = std::min(end_of(region.text) + 1, next);
    }
    share_surroundings(range_, regions);
    return regions;
  }

 private:
  /// Each runs from a grid's first plain row to its last.
  std::vector<Region> find_cores() {
    std::vector<Region> cores;
    std::string_view row;
    std::size_t rows = 0;

    for (Lines lines(range_); const auto line = next_line(lines, row);) {
      if (!is_like(row, *line) && (!judge_.is_plain_row(*line) || is_size_of(*line, lines))) continue;
      const std::string_view gap = cores.empty() ? "" : text_between(end_of(row) + 1, line->data());
      const std::string_view after = gap.empty() ? "" : Lines(lines).next().value_or("");
      if (++rows == 2) is_double_spaced_ = is_one_empty_line(gap) && is_empty_line(after);
      if (cores.empty() || (!gap.empty() && parts_grids(row, gap, *line, after))) cores.push_back({*line});
      row = *line;
      cores.back().text = text_between(cores.back().text.data(), end_of(row));
      if (cores.size() == 1 && !expects_several_ && rows % rows_between_checks == 0)
        source_.check_size(rows, least_width(Lines(cores.back().text).next().value_or("")));
    }
    if (!cores.empty()) return cores;
    // Nothing but marks, or unknown symbols. The later stages will say what is wrong with them.
    for (Lines lines(range_); const auto line = lines.next();) {
      if (!is_empty_line(*line) && !is_fence(*line) && (style_.is_numeric || !is_numbers(*line))) row = *line;
    }
    if (!row.empty()) cores.push_back({row});
    return cores;
  }

  /// Among wide rows, a line that ends where the next row would is not searched for an earlier end. If it has
  /// one, that shows when the region is cut into rows.
  std::optional<std::string_view> next_line(Lines& lines, std::string_view row) const {
    constexpr std::size_t wide = 512;
    const std::string_view rest = lines.rest();
    if (row.size() < wide || expects_several_ || rest.size() <= row.size() || rest[row.size()] != '\n' ||
        !is_like(row, rest.substr(0, row.size())))
      return lines.next();
    lines = Lines(rest.substr(row.size() + 1));
    return rest.substr(0, row.size());
  }

  /// In cells, which may be drawn two characters wide. A drawing's rooms may be any width.
  std::size_t least_width(std::string_view row) const {
    return style_.is_drawing ? 1 : (judge_.width_of(row) + 1) / 2;
  }

  /// Spares a large grid a closer look at each row: such a line parts no grids, whatever else is in it.
  bool is_like(std::string_view row, std::string_view line) const {
    constexpr std::size_t longest_size_line = 5;
    return line.size() == row.size() && line.size() > longest_size_line && line.data() == end_of(row) + 1 &&
           style_.cells.has(line.substr(0, 1)) && (!expects_several_ || style_.cells.has(line.substr(2, 1)));
  }

  /// In a matrix of two columns, a size line looks like a row. It is none if it counts the rows below it.
  bool is_size_of(std::string_view line, Lines below) const {
    if (style_.width != 2 || source_.options.rules.weights || source_.options.first_line) return false;
    const Numbers size = size_numbers(line);
    if (size.size() != 2 || std::ranges::min(size) < 2 || std::ranges::count(size, 2U) == 0) return false;
    std::size_t rows = 0;
    while (rows < std::ranges::max(size) && judge_.width_of(below.next().value_or("")) == 2) ++rows;
    return fits(size, {rows, 2});
  }

  /// Whether an empty line has as many blank cells as a row beside it has cells.
  bool is_open_row(std::string_view line, std::string_view row) const {
    return style_.blanks_are_cells && measure(line, style_.split).count >= judge_.width_of(row);
  }

  double walled(std::string_view above, std::string_view below) const {
    return std::min(judge_.wall_share(above), judge_.wall_share(below));
  }

  /// Whether the lines between two plain rows part two grids. This is the one place that decides it.
  bool parts_grids(std::string_view above, std::string_view gap, std::string_view below,
                   std::string_view after) const {
    bool has_break = false;
    bool has_rows = false;
    for (Lines lines(gap); const auto line = lines.next();) {
      const LineKind kind = judge_.kind_of(*line, above, !has_break);
      if (kind == LineKind::Empty) {
        has_break = has_break || !is_open_row(*line, above);
        continue;
      }
      if (is_size_line(*line) && !source_.options.rules.weights) {
        const bool gives_width = std::ranges::count(size_numbers(*line), judge_.width_of(below)) > 0;
        if (expects_several_ || has_break || !style_.is_numeric || (gives_width && !after.empty()))
          return true;
      } else if (kind != LineKind::Row) {
        const bool is_labelled_row = line->size() > above.size() &&
                                     std::ranges::count(*line, glance(above)[0]) > 0 && !style_.is_numeric;
        // A line as wide as the rows on both sides of it is one of them, unless two things speak against it.
        const bool is_inside =
            !has_break &&
            (kind != LineKind::Note || judge_.width_of(*line) == judge_.width_of(above) || is_labelled_row);
        const int signs =
            (kind == LineKind::Note && !is_labelled_row) + expects_several_ + (walled(above, below) == 1);
        if (!is_inside || signs > 1) return true;
      }
      has_rows = true;
    }
    if (!has_break) return false;
    if (expects_several_ && !(is_double_spaced_ && is_one_empty_line(gap))) return true;
    if (has_rows) return false;
    const std::size_t width = judge_.width_of(below);
    const bool starts_new_width = !style_.blanks_are_cells && width == judge_.width_of(after);
    const bool is_ruler = is_uniform(above) || (is_uniform(below) && is_empty_line(after));
    return (width != judge_.width_of(above) &&
            (starts_new_width ||
             (is_ruler && !style_.is_numeric && !(is_double_spaced_ && style_.blanks_are_cells)))) ||
           walled(above, below) == 1;
  }

  /// Takes in the lines around a core that may be rows. Within --lines, the user has settled any doubt.
  void extend(Region& region, std::string_view room, bool among_grids) const {
    const auto grow = [&](Lines lines, bool upward, bool is_trusted) {
      bool touches = true;
      while (const auto line = upward ? lines.next_from_end() : lines.next()) {
        const std::string_view edge =
            line_around(region.text, upward ? region.text.data() : end_of(region.text));
        const LineKind kind = judge_.kind_of(*line, edge, touches || is_double_spaced_);
        if (kind == LineKind::Empty) {
          touches = touches && is_open_row(*line, edge);
          continue;
        }
        if (kind == LineKind::Numbers || kind == LineKind::Note) return;
        if (upward && is_size_of(*line, Lines(region.text))) return;
        if (!touches && !is_double_spaced_ && (among_grids || is_uniform(*line)) &&
            judge_.width_of(*line) != judge_.width_of(edge))
          return;
        if (kind == LineKind::Doubtful && !is_trusted) {
          // Among many titles, one is bound to look like a row. Outside an outer wall it is still none.
          if (!among_grids || judge_.wall_share(edge) < wall_with_doors) region.stray_line = *line;
          return;
        }
        region.text = upward ? text_between(line->data(), end_of(region.text))
                             : text_between(region.text.data(), end_of(*line));
        touches = true;
      }
    };
    const ReadOptions& options = source_.options;
    Lines below(text_between(end_of(region.text), end_of(room)));
    below.next();
    grow(below, false, options.last_line && end_of(room) == end_of(range_));
    grow(Lines(text_between(room.data(), region.text.data())), true,
         options.first_line && room.data() == range_.data());
  }

  /// The first empty line of a grid, if the rows above it could be a whole maze.
  const char* doubtful_gap(const std::vector<std::string_view>& lines) const {
    constexpr std::ptrdiff_t fewest_rows = 3;
    const auto is_gap = [&](std::string_view line) {
      return line.empty() || (!style_.blanks_are_cells && is_empty_line(line));
    };
    const auto gap = std::ranges::find_if(lines, is_gap);
    const std::ptrdiff_t height = gap - lines.begin();
    const auto below = std::find_if_not(gap, lines.end(), is_gap);
    if (below == lines.end() || height < fewest_rows) return nullptr;
    if (walled(*(gap - 1), *below) >= wall_with_doors) return gap->data();
    const std::ptrdiff_t rows = std::ssize(lines) - std::ranges::count_if(lines, is_gap);
    const bool is_one_walled_maze = walled(lines.front(), lines.back()) >= wall_with_doors;
    return !style_.blanks_are_cells && !is_one_walled_maze && rows % height == 0 ? gap->data() : nullptr;
  }

  const Source& source_;
  const RowStyle& style_;
  RowJudge judge_;
  std::string_view range_;
  bool expects_several_;
  bool is_double_spaced_ = false;
};

}  // namespace

std::vector<Region> find_line_regions(const Source& source, const RowStyle& style) {
  return RegionFinder(source, style).find();
}

}  // namespace maze::reader
