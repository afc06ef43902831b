#include "read/thin_walls/thin_walls.hpp"

#include "read/symbols/rectangle.hpp"
#include "read/symbols/strokes.hpp"
#include "read/thin_walls/lattice.hpp"
#include "read/thin_walls/room_marks.hpp"
#include "text/format.hpp"

namespace maze {
namespace {

struct Glyph {
  const char* at;
  MoveSet arms;
};

class ThinReader {
 public:
  ThinReader(Source& source, Lattice lattice)
      : source_(source),
        width_(lattice.width),
        across_(lattice.map.col_pitch),
        down_(lattice.map.row_pitch),
        blank_posts_(lattice.blank_posts),
        parsed_{.grid = source.new_grid(lattice.rows(), lattice.cols(), WallStyle::Thin),
                .map = std::move(lattice.map)},
        marks_(source, parsed_) {}

  ParsedGrid read() {
    const std::vector<std::string_view>& lines = parsed_.map.rows;
    std::optional<std::string_view> short_line;
    for (std::size_t y = 0; y < lines.size(); ++y) {
      above_.swap(line_);
      if (!scan(lines[y], y) && !short_line) short_line = lines[y];
      if (y % down_ == 0) read_level_walls(y);
      if (y > 0 && (y % down_ != 0 || down_ == 1)) read_upright_walls(y);
    }
    if (blank_posts_) require_top_and_bottom(source_, parsed_);
    if (short_line) warn_of_short_row(source_, *short_line);
    marks_.finish();
    parsed_.other_sizes = {{lines.size(), width_}};
    return std::move(parsed_);
  }

 private:
  /// Fills `line_`, notes the marks, and refuses strokes that are off the lattice. False if the line is
  /// short.
  bool scan(std::string_view line, std::size_t y) {
    line_.clear();
    const bool on_posts = y % down_ == 0;
    for (Symbols symbols(line, Split::Packed); const auto symbol = symbols.next();) {
      const std::size_t x = line_.size();
      if (x == width_ && trim(text_between(symbol->data(), end_of(line))).empty()) break;
      if (x == width_) fail_broken_wall(source_, symbol->data(), "this line runs on past the last post");
      const MoveSet arms = *symbol == " " || marks_.is_named(*symbol) ? MoveSet() : arms_of(*symbol);
      line_.push_back({symbol->data(), arms});
      if (!arms.empty()) {
        const bool fits = x % across_ == 0 ? (on_posts && !blank_posts_) || arms == upright_arms
                                           : on_posts && arms == level_arms;
        if (!fits) fail_broken_wall(source_, symbol->data(), "this stroke is not in line with the posts");
      } else if (*symbol != " ") {
        marks_.add(*symbol, place_of(x, y));
      }
    }
    const bool whole = line_.size() == width_ || (on_posts && blank_posts_);
    line_.resize(width_, {end_of(line), MoveSet()});
    return whole;
  }

  DrawnPlace place_of(std::size_t x, std::size_t y) const {
    const Position past{static_cast<int>(y / down_), static_cast<int>(x / across_)};
    const Position room{std::min(past.row, parsed_.grid.rows() - 1),
                        std::min(past.col, parsed_.grid.cols() - 1)};
    const bool on_level = y % down_ == 0;
    const bool on_upright = x % across_ == 0;
    return {room, on_level || on_upright,
            (on_level && y > 0 && past.row == room.row) || (on_upright && x > 0 && past.col == room.col)};
  }

  void read_level_walls(std::size_t y) {
    const int row = static_cast<int>(y / down_);
    for (int col = 0; col < parsed_.grid.cols(); ++col) {
      const std::span<const Glyph> side(&line_[static_cast<std::size_t>(col) * across_], across_ + 1);
      // With no character between two posts, a wall is where their arms meet.
      const bool wall = across_ > 1
                            ? !side[1].arms.empty()
                            : side[0].arms.contains(Direction::E) && side[1].arms.contains(Direction::W);
      for (const Glyph& glyph : side.subspan(1, across_ - 1)) {
        if (glyph.arms.empty() == wall) fail_broken_wall(source_, glyph.at, "this wall is only partly drawn");
      }
      if (wall) parsed_.grid.set_wall({std::max(row - 1, 0), col}, row == 0 ? Direction::N : Direction::S);
    }
  }

  void read_upright_walls(std::size_t y) {
    const int row = static_cast<int>((y - 1) / down_);
    for (int col = 0; col <= parsed_.grid.cols(); ++col) {
      const Glyph& here = line_[static_cast<std::size_t>(col) * across_];
      const Glyph& above = above_[static_cast<std::size_t>(col) * across_];
      if (y % down_ > 1 && here.arms != above.arms) {
        fail_broken_wall(source_, here.at, "this wall is only partly drawn");
      }
      const bool wall = here.arms.contains(Direction::N) && (down_ > 1 || above.arms.contains(Direction::S));
      if (wall) parsed_.grid.set_wall({row, std::max(col - 1, 0)}, col == 0 ? Direction::W : Direction::E);
    }
  }

  Source& source_;
  std::size_t width_;
  std::size_t across_;
  std::size_t down_;
  bool blank_posts_;
  ParsedGrid parsed_;
  RoomMarks marks_;
  std::vector<Glyph> line_;
  std::vector<Glyph> above_;
};

bool could_be_drawing(const LineMix& mix, const Source& source) {
  const auto is_stroke = [](const std::string& symbol) { return !arms_of(symbol).empty(); };
  if (std::ranges::any_of(source.options.wall, is_stroke) ||
      (!names_cells(source.options) && std::ranges::any_of(source.unusual_bulk, is_stroke)))
    return false;
  int uprights = 0;
  for (std::string_view rest = mix.line; !rest.empty();)
    uprights += arms_of(take_character(rest)) == upright_arms ? 1 : 0;
  const bool has_rooms = mix.others >= 2 && mix.cells == 0 && uprights * 2 > mix.others;
  return has_rooms || (mix.others > 0 && is_line_of_posts(mix.line));
}

/// Whatever its doors, a line of posts that is mostly drawn could close a drawing.
double drawn_wall_share(std::string_view line) {
  line = trim(line);
  const auto gaps = static_cast<std::size_t>(std::ranges::count(line, ' '));
  return is_line_of_posts(line) && gaps * 3 <= count_characters(line) ? 1 : 0;
}

RowLook drawing_look(const Source& source, const Region* /*rows*/) {
  // A line of dashes may only underline a title, so the grid is not sought from it. The post o is a letter,
  // so it is not counted as a cell, or words would look like rows.
  std::string anchors = std::string(stroke_characters()) + "o";
  for (const std::string_view ruler : {"-", "─", "━", "═"}) anchors.erase(anchors.find(ruler), ruler.size());
  static const RowLook strokes{.anchors = Alphabet(anchors),
                               .cells = Alphabet(stroke_characters()),
                               .marks = {},
                               .dashes_are_cells = false,
                               .spaces_are_cells = true,
                               .wall_share = drawn_wall_share};
  RowLook look = strokes;
  look.marks = Alphabet(special_characters(source.options));
  return look;
}

ParsedGrid read_thin_walls(Source& source, const Region& region) {
  return ThinReader(source, find_lattice(source, region)).read();
}

}  // namespace

ParsedGrid read_blank_posts(Source& source, const Region& region) {
  return ThinReader(source, find_blank_lattice(source, region)).read();
}

const RowStyle thin_wall_rows{could_be_drawing, drawing_look, read_thin_walls};

}  // namespace maze
