// Finds the drawings that have no posts.
#include "read/thin_walls/lattice.hpp"
#include "read/thin_walls/thin_walls.hpp"

namespace maze::reader {
namespace {

/// The characters that one kind of drawing is made with.
struct Pen {
  char level;
  std::string_view uprights;
  /// Whether the line below a top wall could be the first row of rooms.
  bool (*could_follow)(std::string_view top, std::string_view row);
  /// Whether level walls have lines to themselves, which may then be empty.
  bool has_wall_lines;
  ParsedGrids (*read)(const Source& source, const Region& region);
};

struct StrokeCount {
  std::size_t levels = 0;
  std::size_t uprights = 0;
  std::size_t doubled = 0;  ///< Uprights with no room between them.
  std::size_t others = 0;   ///< Besides spaces and dots.

  StrokeCount(std::string_view text, const Pen& pen) {
    bool after_upright = false;
    for (const char byte : text) {
      const bool is_upright = contains(pen.uprights, byte);
      levels += byte == pen.level ? 1 : 0;
      uprights += is_upright ? 1 : 0;
      doubled += is_upright && after_upright ? 1 : 0;
      others +=
          is_upright || byte == pen.level || contains(" .\n", byte) || continues_character(byte) ? 0U : 1U;
      after_upright = is_upright;
    }
  }
  std::size_t strokes() const { return levels + uprights; }
};

/// Nothing but a level wall, with perhaps a mark in its door. Only ! may stand in it, since | would make it a
/// row.
bool is_top_wall(std::string_view line, const Pen& pen) {
  if (!contains(glance(line), pen.level) || contains(glance(line), '|')) return false;
  const StrokeCount count(glance(line), pen);
  return count.others <= std::min<std::size_t>(2, count.levels / 2);
}

bool is_mostly_strokes(std::string_view line, const Pen& pen) {
  const StrokeCount count(glance(line), pen);
  return count.strokes() > 0 && count.strokes() * 2 >= count.others;
}

bool starts_drawing(std::string_view top, Lines below, const Pen& pen) {
  if (!is_top_wall(top, pen)) return false;
  const std::string_view row = below.next().value_or("");
  return is_mostly_strokes(row, pen) && pen.could_follow(top, row);
}

/// Nearly every second character of such a row is a floor, or a mark in its place.
bool could_be_bottom_row(std::string_view line, const Pen& pen) {
  const StrokeCount count(line, pen);
  return (count.levels + count.others) * 5 >= trim(line).size() * 2;
}

/// From a top wall to the last line of its drawing. `lines` is left after that.
std::string_view take_drawing(std::string_view top, Lines& lines, const Pen& pen) {
  std::string_view last = top;
  for (Lines ahead = lines; const auto line = ahead.next();) {
    const bool after_row = last.find_first_of(pen.uprights) != last.npos;
    const bool is_row = line->find_first_of(pen.uprights) != line->npos;
    const bool touches = line->data() == end_of(last) + 1;
    if (pen.has_wall_lines && touches && after_row && trim(*line).empty()) continue;
    // A line with no upright may be a row between two doors, unless the line before could end the drawing.
    const bool may_be_next_top = pen.has_wall_lines ? !after_row || !touches : could_be_bottom_row(last, pen);
    if (!is_mostly_strokes(*line, pen) || (!is_row && may_be_next_top && last.data() != top.data())) break;
    last = *line;
    lines = ahead;
  }
  return text_between(top.data(), end_of(last));
}

/// As against a banner of large letters, a box around a title, or a grid with a cell for each character.
bool is_drawing(std::string_view text, const Pen& pen) {
  const StrokeCount count(text, pen);
  return count.levels > 1 && count.uprights > 1 && count.doubled * 8 < count.uprights &&
         count.others * 3 <= count.strokes() + 3 && !contains(text, '\\') && !contains(text, '+');
}

/// After a slip in the outer wall, an inner wall can pass for it. The lines beyond that are then no notes.
void refuse_strokes_beside(const Source& source, const Region& region, const Pen& pen) {
  Lines below(region.below);
  below.next();  // The rest of the drawing's last line.
  for (const auto line : {Lines(region.above).next_from_end(), below.next()}) {
    if (!line || !is_mostly_strokes(*line, pen) || (is_uniform(*line) && !contains(*line, '|'))) continue;
    if (contains(*line, pen.level) || contains(*line, '|'))
      fail_broken_wall(source, line->data(), "this line does not fit the drawing beside it");
  }
}

std::vector<Region> drawings_in_lines(const Source& source, const Pen& pen) {
  // In lines. A large grid of another kind is not searched further.
  constexpr std::size_t longest_heading = 256;
  std::vector<Region> regions;
  if (!contains(source.range.substr(0, longest_preamble), pen.level)) return regions;
  for (Lines lines(source.range); const auto top = lines.next();) {
    if (regions.empty() && (lines.number() > longest_heading ||
                            text_between(source.range.data(), top->data()).size() > longest_preamble))
      break;
    if (!starts_drawing(*top, lines, pen)) continue;
    const std::string_view text = take_drawing(*top, lines, pen);
    if (is_drawing(text, pen)) regions.push_back({text, rows_of_lines(source, text)});
  }
  share_surroundings(source.range, regions);
  return regions;
}

/// Lists with a string for each line. Empty unless all the file's lists are drawings.
std::vector<Region> drawings_in_lists(const Source& source, const Pen& pen) {
  const std::string_view head = source.range.substr(0, longest_preamble);
  if (!contains(head, '|') || !contains(head, pen.level)) return {};
  const auto is_listed_drawing = [&](const Region& region) {
    if (!is_top_wall(region.rows.front(), pen)) return false;
    std::string text;
    for (const std::string_view row : region.rows) (text += row) += '\n';
    Lines lines(text);
    const std::string_view top = lines.next().value_or("");
    return starts_drawing(top, lines, pen) && is_drawing(text, pen);
  };
  std::vector<Region> regions = find_list_regions(source);
  if (!std::ranges::all_of(regions, is_listed_drawing)) regions.clear();
  return regions;
}

std::vector<FoundGrid> find_drawings(const Source& source, const Pen& pen) {
  const auto is_pen = [&](const std::string& symbol) {
    return symbol == std::string(1, pen.level) || contains(pen.uprights, symbol);
  };
  if (std::ranges::any_of(source.options.wall, is_pen) || std::ranges::any_of(source.options.open, is_pen))
    return {};
  std::vector<Region> regions = drawings_in_lines(source, pen);
  if (regions.empty()) regions = drawings_in_lists(source, pen);
  if (regions.empty()) return {};
  return grids_in(std::move(regions), [pen](const Source& each, const Region& region) {
    refuse_strokes_beside(each, region, pen);
    return pen.read(each, region);
  });
}

bool has_upright(std::string_view /*top*/, std::string_view row) {
  return row.find_first_of(underscore_uprights) != row.npos;
}

bool is_under_blanks(std::string_view top, std::string_view row) {
  bool has_bar = false;
  for (std::size_t column = 0; !row.empty(); ++column) {
    if (take_character(row) != "|") continue;
    if (column < top.size() && top[column] != ' ') return false;
    has_bar = true;
  }
  return has_bar;
}

}  // namespace

std::vector<FoundGrid> find_underscores(const Source& source) {
  return find_drawings(source, {'_', underscore_uprights, has_upright, false, read_underscores});
}

std::vector<FoundGrid> find_blank_posts(const Source& source) {
  return find_drawings(source, {'-', "|", is_under_blanks, true, read_blank_posts});
}

}  // namespace maze::reader
