// Finds the maze printed back in an answer. We know the maze, so its walls are sought as a pattern, and the
// symbols may be any. Each spacing is tried on each run of lines that are about as wide as the maze. The
// table that disagrees least with the walls is the drawing, if it agrees with most of them.
#include <algorithm>
#include <map>
#include <utility>

#include "text/text.hpp"
#include "verify/drawn.hpp"

namespace maze::verifier {
namespace {

using Block = Pattern::Block;
using Rows = std::span<const std::string_view>;
using Pieces = std::vector<std::string_view>;

/// How many blocks of a frame or an index may stand beside a row, on both sides together.
constexpr std::size_t most_margin = 4;
/// How many lines of a title or a frame may be as narrow as the maze, above it or below.
constexpr std::size_t most_lines_around = 3;
/// The most characters that a block may take, as the "-----" between two posts.
constexpr std::size_t widest_block = 5;
/// With fewer walls than this, a chance likeness is easy, so the size and the symbols must fit too. Half as
/// many will do where every block agrees.
constexpr std::size_t telling_walls = 8;
/// Short lines are filled out with blanks, which must not let a small answer claim much time.
constexpr std::size_t most_blocks_a_byte = 16;

/// It asks for an emoji's coloured form, and editors add and drop it at will.
constexpr std::string_view emoji_selector = "\uFE0F";

/// A printed block in its plainest form: " ## " is "#", "1.0" is "1", and a blank one is empty.
std::string_view ink_of(std::string_view printed) {
  printed = trim(printed);
  if (printed.size() < 2) return printed;
  if (printed.ends_with(emoji_selector)) printed.remove_suffix(emoji_selector.size());
  if (printed.empty()) return printed;
  if (is_digit(printed[0])) {
    const std::size_t point = printed.find_last_not_of('0');
    return point != printed.npos && printed[point] == '.' ? printed.substr(0, point) : printed;
  }
  std::string_view rest = printed;
  const std::string_view first = take_character(rest);
  while (rest.starts_with(first)) rest = trim(rest.substr(first.size()));
  return rest.empty() ? first : printed;
}

/// Takes a line apart into characters or fields, without the quotes or brackets of source code.
class Cutter {
 public:
  Cutter(std::string_view line, char separator) : rest_(trim_end(line)), separator_(separator) {
    if (separator == '\0') {
      const std::size_t opening = line.find_first_not_of(" [");
      if (opening == line.npos || !contains("'\"", line[opening]) || line.rfind(line[opening]) == opening)
        return;
      rest_ = trim_end(line.substr(0, line.rfind(line[opening])).substr(opening + 1));
      return;
    }
    rest_.remove_prefix(rest_.find_last_of("[{") + 1);
    rest_ = trim(rest_.substr(0, rest_.find_first_of("]}")));
    if (separator == '|' && rest_.starts_with('|')) rest_.remove_prefix(1);
  }

  bool is_done() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  /// Empty once the line runs out.
  std::string_view take(std::size_t characters = 1) {
    const char* const begin = rest_.data();
    if (separator_ != '\0') return take_field();
    for (; characters > 0 && !rest_.empty(); --characters) {
      take_character(rest_);
      if (rest_.starts_with(emoji_selector)) rest_.remove_prefix(emoji_selector.size());
    }
    return text_between(begin, rest_.data());
  }

 private:
  std::string_view take_field() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    const bool is_quoted = !rest_.empty() && contains("'\"", rest_[0]);
    const std::size_t closing = is_quoted ? rest_.find(rest_[0], 1) : 0;
    const std::size_t end = std::min(rest_.find(separator_, closing), rest_.size());
    const std::string_view field = is_quoted ? rest_.substr(0, closing).substr(1) : rest_.substr(0, end);
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    return field;
  }

  std::string_view rest_;
  char separator_;
};

/// Calls `visit(block, ink)` for each block. Returns whether nothing was left over on any line.
template <class Visit>
bool each_block(const Drawing& drawing, const Pattern& pattern, Visit visit) {
  const Spacing& spacing = drawing.spacing;
  bool is_all = true;
  for (int row = 0; const std::string_view line : drawing.rows) {
    Cutter cutter(line, spacing.separator);
    for (std::size_t skipped = 0; skipped < spacing.margin && !cutter.is_done(); ++skipped) cutter.take();
    for (int col = 0; col < pattern.cols(); ++col)
      visit(Position{row, col}, ink_of(cutter.take(col % 2 == 0 ? spacing.even : spacing.odd)));
    is_all = is_all && cutter.is_done();
    ++row;
  }
  return is_all;
}

/// The characters or fields of a line, up to a limit.
std::size_t pieces_in(std::string_view line, char separator, std::size_t most) {
  std::size_t pieces = 0;
  for (Cutter cutter(line, separator); !cutter.is_done() && pieces <= most; cutter.take()) ++pieces;
  return pieces;
}

/// The likeliest first.
std::vector<Spacing> spacings(bool thin_walls) {
  std::vector<Spacing> all{{}, {','}, {';'}, {'\t'}, {'|'}, {' '}};
  for (std::size_t wide = 2; wide <= widest_block; ++wide) {
    if (thin_walls) all.push_back({.odd = wide});
    all.push_back({.even = wide, .odd = wide});
  }
  return all;
}

/// Parts a list of the maze's rows on one line, as Python prints it. Returns whether the line is one.
bool add_listed_rows(std::string_view line, int height, Pieces& rows) {
  const std::size_t list = line.find('[');
  if (list == line.npos || list + 1 == line.size() || !contains("['\"", line[list + 1])) return false;
  const char opener = line[list + 1];
  const char closer = opener == '[' ? ']' : opener;
  line.remove_prefix(list + 1);
  if (std::ranges::count(line, opener) != (opener == closer ? 2 * height : height)) return false;
  if (count_characters(line.substr(1, line.find(closer, 1) - 1)) < 2)
    return false;  // It lists one row's cells.
  for (std::size_t begin = 0; (begin = line.find(opener)) != line.npos;) {
    rows.push_back(line.substr(begin, line.find(closer, begin + 1) - begin).substr(1));
    line = text_between(std::min(end_of(rows.back()) + 1, end_of(line)), end_of(line));
  }
  return true;
}

/// The commonest inks on the maze's walls.
std::array<std::string_view, 2> wall_inks(const Drawing& drawing, const Pattern& pattern) {
  std::array<std::map<std::string_view, std::size_t>, 2> counts;
  if (pattern.walls().count > 0) {
    each_block(drawing, pattern, [&](Position block, std::string_view ink) {
      if (pattern[block] == Block::Wall) ++counts.at(pattern.is_thin() && block.row % 2 == 1 ? 1 : 0)[ink];
    });
  }
  const auto commonest = [&](const auto& count) {
    const auto rank = [&](const auto& entry) {
      return std::pair(entry.second, pattern.walls().inks.contains(entry.first));
    };
    constexpr std::string_view no_ink = "\n";
    return count.empty() ? no_ink : std::ranges::max_element(count, {}, rank)->first;
  };
  return {commonest(counts[0]), commonest(counts.at(pattern.is_thin() ? 1 : 0))};
}

/// Beside its background, a mask has one ink, or numbers that all differ.
bool is_mask(const Drawing& drawing, const Pattern& pattern) {
  const std::string_view background = drawing.wall_inks[0];
  if (pattern.is_thin() || !is_one_of(background, "0 . - _")) return false;
  const Maze& maze = pattern.maze();
  std::set<std::string_view> inks;
  std::size_t marked = 0;
  each_block(drawing, pattern, [&](Position block, std::string_view ink) {
    if (ink == background || block == maze.start || (!maze.goals.empty() && block == maze.goals.front()))
      return;
    inks.insert(ink);
    ++marked;
  });
  return !inks.contains("") &&
         (inks.size() <= 1 || (inks.size() == marked && std::ranges::all_of(inks, is_numeral)));
}

/// For a maze with few walls: whether they have a usual ink, or any cell is as in the maze's file if there
/// are none. Each block that differs from the file must be one symbol or number, and no piece of a sentence.
bool has_known_inks(const Drawing& drawing, const Pattern& pattern) {
  const std::string_view wall = drawing.wall_inks[0];
  bool is_known = pattern.walls().inks.contains(wall) || is_one_of(wall, "# █ 0 1 | -");
  bool has_prose = false;
  std::vector<std::string> written;
  each_block(drawing, pattern, [&](Position block, std::string_view ink) {
    if (block.col == 0 && !pattern.is_thin()) written = pattern.written(block.row);
    if (!written.empty() && ink == written[static_cast<std::size_t>(block.col)]) {
      is_known = is_known || (pattern.walls().count == 0 && !ink.empty());
    } else if (!is_numeral(ink) && !pattern.is_thin()) {
      has_prose = has_prose || count_characters(ink) > 1 || is_one_of(ink, ", : = ( )") ||
                  (ink.empty() && pattern.walls().count == 0 && !written.empty());
    }
  });
  return is_known && !has_prose;
}

/// Works out a drawing's inks, and counts the blocks that disagree with the maze. Empty if it is no drawing.
std::optional<std::size_t> count_misfits(Drawing& drawing, const Pattern& pattern, bool is_framed) {
  drawing.wall_inks = wall_inks(drawing, pattern);
  std::size_t added = 0;
  std::size_t lost = 0;
  const bool is_exact = each_block(drawing, pattern,
                                   [&](Position block, std::string_view ink) {
                                     const bool is_wall = drawing.is_wall(pattern, block, ink);
                                     lost += pattern[block] == Block::Wall && !is_wall ? 1U : 0U;
                                     added += pattern[block] == Block::Open && is_wall ? 1U : 0U;
                                   }) &&
                        !is_framed;
  const std::size_t walls = pattern.walls().count;
  const std::size_t most = std::max<std::size_t>(walls / 4, 1);
  if (lost > most || (lost > 0 && lost == walls)) return std::nullopt;
  drawing.is_mask = is_exact && added > 0 && is_mask(drawing, pattern);
  const std::size_t misfits = lost + (drawing.is_mask ? 0 : added);
  if (misfits > most) return std::nullopt;

  const bool is_telling = walls >= (misfits == 0 && !drawing.is_mask ? telling_walls / 2 : telling_walls)
                              ? !drawing.wall_inks[0].empty() || pattern.walls().inks.contains("")
                              : is_exact && has_known_inks(drawing, pattern);
  return is_telling ? std::optional(misfits) : std::nullopt;
}

/// The ring of walls that the textbook adds, or a row of column numbers.
bool is_frame(std::string_view line) {
  std::string marks;
  std::ranges::copy_if(line, std::back_inserter(marks),
                       [](char byte) { return !contains(" \t,;|\"'[]{}", byte); });
  if (marks.size() < 3) return false;
  const auto is_alike = [&](char byte) { return byte == marks[0] || byte == marks[marks.size() / 2]; };
  return marks.starts_with("012") || marks.starts_with("123") || std::ranges::all_of(marks, is_alike);
}

struct Match {
  Drawing drawing;
  std::size_t misfits = 0;
};

/// The best match whose first row is `lines[top]`.
std::optional<Match> match_at(Rows lines, std::size_t top, Spacing spacing, const Pattern& pattern) {
  const auto width = static_cast<std::size_t>(pattern.cols());
  const Rows rows = lines.subspan(top, static_cast<std::size_t>(pattern.rows()));
  std::size_t indent = std::string_view::npos;
  std::size_t widest = 0;
  for (const std::string_view row : rows) {
    indent = std::min(indent, Cutter(row, spacing.separator).rest().find_first_not_of(" \t"));
    widest = std::max(widest, pieces_in(row, spacing.separator, row.size()));
  }
  if (indent == std::string_view::npos || spacing.separator != '\0') indent = 0;
  // The last block needs only its first character.
  const std::size_t needed = width / 2 * spacing.even + (width - 1) / 2 * spacing.odd + 1;
  const std::size_t last_margin =
      std::clamp(widest - std::min(widest, needed), indent, indent + most_margin * spacing.odd);

  std::optional<Match> best;
  const std::size_t bottom = top + rows.size();
  const bool has_top = top > 0 && is_frame(lines[top - 1]);
  const bool has_bottom = bottom < lines.size() && is_frame(lines[bottom]);
  for (; spacing.margin <= last_margin; spacing.margin = std::max(spacing.margin + 1, indent)) {
    const bool is_framed = spacing.margin > indent;
    Drawing drawing{text_between(lines[is_framed && has_top ? top - 1 : top].data(),
                                 end_of(lines[is_framed && has_bottom ? bottom : bottom - 1])),
                    {rows.begin(), rows.end()},
                    spacing};
    const std::optional<std::size_t> misfits = count_misfits(drawing, pattern, is_framed);
    // A mask is mostly background, which any shift of it would match too.
    if (misfits && !(drawing.is_mask && has_top) && (!best || *misfits < best->misfits))
      best = {std::move(drawing), *misfits};
  }
  return best;
}

void add_matches(Rows lines, Spacing spacing, const Pattern& pattern, std::vector<Match>& matches) {
  const auto height = static_cast<std::size_t>(pattern.rows());
  const auto width = static_cast<std::size_t>(pattern.cols());
  const std::size_t pair = spacing.even + spacing.odd;
  std::size_t widest = 0;
  std::size_t bytes = 0;
  for (std::size_t from = 0, at = 0; at <= lines.size(); ++at) {
    if (at < lines.size()) {
      const std::size_t pieces = pieces_in(trim(lines[at]), spacing.separator, (width + most_margin) * pair);
      const std::size_t blocks = (2 * pieces + pair - 1) / pair;
      if (blocks <= width + most_margin) {
        widest = std::max(widest, blocks);
        bytes += lines[at].size();
        continue;
      }
    }
    const Rows run = lines.subspan(from, at - from);
    const bool is_large_enough = widest * 3 >= width * 2 && bytes * most_blocks_a_byte >= height * width;
    for (std::size_t top = 0; is_large_enough && top + height <= run.size(); ++top) {
      if (top > most_lines_around && top + height + most_lines_around < run.size()) continue;
      if (std::optional<Match> match = match_at(run, top, spacing, pattern))
        matches.push_back(std::move(*match));
    }
    from = at + 1;
    widest = bytes = 0;
  }
}

}  // namespace

bool is_numeral(std::string_view ink) {
  return !ink.empty() && ink.size() < 10 && std::ranges::all_of(ink, is_digit);
}

bool is_stroke(std::string_view ink) {
  if (ink.size() == 1) return contains("+-|/\\", ink[0]);
  return ink >= "─" && ink < "▀";  // UTF-8 sorts as its characters do.
}

Position Pattern::cell_of(Position block) const {
  if (!is_thin()) return block;
  return {std::min(block.row / 2, maze().grid.rows() - 1), std::min(block.col / 2, maze().grid.cols() - 1)};
}

Block Pattern::operator[](Position block) const {
  const Grid& grid = maze().grid;
  const Position cell = cell_of(block);
  const Position middle = block_of(cell);
  if (block == middle) return grid.is_open(cell) ? Block::Open : is_thin() ? Block::Post : Block::Wall;
  for (const Direction side : {Direction::E, Direction::S, Direction::W, Direction::N}) {
    if (middle + side == block) return grid.has_wall(cell, side) ? Block::Wall : Block::Open;
  }
  return Block::Post;
}

std::vector<std::string> Pattern::written(int row) const {
  // The number that stands for a room's walls is not what a drawing shows in the room.
  if (reading_.layout == Layout::Rooms) return {};
  std::vector<std::string> inks = reading_.source->symbols(row);
  if (std::ssize(inks) != maze().grid.cols()) return {};
  for (std::string& ink : inks) ink = std::string(ink_of(ink));
  return inks;
}

const Pattern::Walls& Pattern::walls() const {
  std::call_once(survey_, [&] {
    for (int row = 0; row < rows(); ++row) {
      const std::size_t above = walls_.count;
      std::vector<std::string> inks;
      for (int col = 0; col < cols(); ++col) {
        if ((*this)[{row, col}] != Block::Wall) continue;
        if (walls_.count++ == above && !is_thin()) inks = written(row);
        if (!inks.empty()) walls_.inks.insert(inks[static_cast<std::size_t>(col)]);
      }
      walls_.in_each_row = walls_.in_each_row && walls_.count > above;
    }
  });
  return walls_;
}

Table<std::string_view> Drawing::inks(const Pattern& pattern) const {
  Table<std::string_view> table(pattern.rows(), pattern.cols());
  each_block(*this, pattern, [&](Position block, std::string_view ink) { table[block] = ink; });
  return table;
}

bool Drawing::is_wall(const Pattern& pattern, Position block, std::string_view ink) const {
  const std::string_view usual = wall_inks.at(static_cast<std::size_t>(block.row % 2));
  if (ink == usual || pattern.is_thin()) return ink == usual;
  const auto& written = pattern.walls().inks;
  if (written.contains(usual)) return written.size() > 1 && written.contains(ink);
  // Strokes join up, so they differ from block to block. On an open block they may be the path.
  return pattern[block] == Block::Wall && is_stroke(usual) && is_stroke(ink);
}

std::vector<Drawing> find_drawings(std::string_view text, const Pattern& pattern) {
  const auto height = static_cast<std::size_t>(pattern.rows());
  if (text.size() * most_blocks_a_byte < height * static_cast<std::size_t>(pattern.cols())) return {};
  Pieces lines;
  for (Lines all(text); const auto line = all.next();) {
    if (!add_listed_rows(*line, pattern.rows(), lines)) lines.push_back(*line);
  }
  if (lines.size() < height) return {};
  if (pattern.walls().in_each_row)
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });

  std::vector<Match> matches;
  for (const Spacing spacing : spacings(pattern.is_thin())) add_matches(lines, spacing, pattern, matches);
  std::ranges::stable_sort(matches, {}, &Match::misfits);
  std::map<const char*, Drawing> by_end;
  for (Match& match : matches) {
    const std::string_view own = match.drawing.text;
    const auto next = by_end.upper_bound(own.data());
    if (next == by_end.end() || next->second.text.data() >= end_of(own))
      by_end.emplace(end_of(own), std::move(match.drawing));
  }
  std::vector<Drawing> drawings;
  drawings.reserve(by_end.size());
  for (auto& [end, drawing] : by_end) drawings.push_back(std::move(drawing));
  return drawings;
}

}  // namespace maze::verifier
