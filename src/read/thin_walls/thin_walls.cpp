#include "read/thin_walls/thin_walls.hpp"

#include "read/common/strokes.hpp"
#include "read/thin_walls/lattice.hpp"

namespace maze::reader {
namespace {

struct Glyph {
  const char* at;
  core::MoveSet arms;
};

class ThinReader {
 public:
  ThinReader(const Source& source, Lattice lattice)
      : source_(source),
        width_(lattice.width),
        across_(lattice.map.col_pitch),
        down_(lattice.map.row_pitch),
        blank_posts_(lattice.blank_posts),
        parsed_{.grid = source.new_grid(lattice.rows(), lattice.cols(), WallStyle::Thin),
                .map = std::move(lattice.map)},
        marks_(source, parsed_) {}

  ParsedGrids read(const Region& region) {
    const std::vector<std::string_view>& lines = parsed_.map.rows;
    std::string_view cut_line;
    bool is_whole = true;
    for (std::size_t y = 0; y < lines.size(); ++y) {
      above_.swap(line_);
      is_whole = scan(lines[y], y);
      if (!is_whole && cut_line.empty() &&
          (may_be_cut(lines[y]) || (y % down_ == 0 && lines[y].starts_with('+'))))
        cut_line = lines[y];
      if (y % down_ == 0) read_level_walls(y);
      if (y > 0 && (y % down_ != 0 || down_ == 1)) read_upright_walls(y);
    }
    if (blank_posts_) require_top_and_bottom(source_, parsed_);
    // Box drawing may leave out the corner beside a door.
    if (!is_whole && is_ascii(line_.front().at[0]))
      source_.fail(end_of(lines.back()), Code::RaggedRow,
                   "this last line stops short of the last post, so the file may be cut");
    mark_micromouse_ends(lines.front());
    const Size in_characters{lines.size(), width_};
    return finish_drawing(source_, region, std::move(parsed_), {&in_characters, 1}, cut_line);
  }

 private:
  /// A contest's maze runs from its bottom left to its four centre rooms.
  void mark_micromouse_ends(std::string_view top) {
    constexpr int side = 16;
    if (parsed_.grid.rows() != side || parsed_.grid.cols() != side || !top.starts_with('o') ||
        !parsed_.marks.empty())
      return;
    parsed_.own_ends = {Position{side - 1, 0},
                        {{side / 2 - 1, side / 2 - 1},
                         {side / 2 - 1, side / 2},
                         {side / 2, side / 2 - 1},
                         {side / 2, side / 2}}};
  }

  /// Fills `line_`, notes the marks, and refuses strokes that are off the lattice. False if the line is
  /// short.
  bool scan(std::string_view line, std::size_t y) {
    line_.clear();
    const bool on_posts = y % down_ == 0;
    for (Symbols symbols(line, Split::Packed); const auto symbol = symbols.next();) {
      const std::size_t x = line_.size();
      if (x == width_ && trim(text_between(symbol->data(), end_of(line))).empty()) break;
      if (x == width_) fail_broken_wall(source_, symbol->data(), "this line runs on past the last post");
      const bool is_space = symbol->size() == 1 && symbol->front() == ' ';
      const core::MoveSet arms = is_space || marks_.is_named(*symbol) ? core::MoveSet() : arms_of(*symbol);
      line_.push_back({symbol->data(), arms});
      if (!arms.empty()) {
        const bool fits = x % across_ == 0 ? (on_posts && !blank_posts_) || arms == upright_arms
                                           : on_posts && arms == level_arms;
        if (!fits) fail_broken_wall(source_, symbol->data(), "this stroke is not in line with the posts");
      } else if (!is_space) {
        marks_.add(*symbol, place_of(x, y));
      }
    }
    const bool whole = line_.size() == width_ || (on_posts && blank_posts_);
    line_.resize(width_, {end_of(line), core::MoveSet()});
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

  const Source& source_;
  std::size_t width_;
  std::size_t across_;
  std::size_t down_;
  bool blank_posts_;
  ParsedGrid parsed_;
  RoomMarks marks_;
  std::vector<Glyph> line_;
  std::vector<Glyph> above_;
};

}  // namespace

ParsedGrids read_thin_walls(const Source& source, const Region& region) {
  return ThinReader(source, find_lattice(source, region)).read(region);
}

ParsedGrids read_blank_posts(const Source& source, const Region& region) {
  return ThinReader(source, find_blank_lattice(source, region)).read(region);
}

}  // namespace maze::reader
