#include <numeric>

#include "read/thin_walls/lattice.hpp"

namespace maze::reader {
namespace {

/// A byte for each character of a line: `_`, `|` for either upright, a space, or `?` for anything else.
std::string strokes_of(std::string_view line) {
  std::string strokes;
  for (Symbols symbols(line, Split::Packed); const auto symbol = symbols.next();) {
    const char first = symbol->front();
    strokes += contains(underscore_uprights, first) ? '|' : first == '_' || first == ' ' ? first : '?';
  }
  return strokes;
}

bool has_uprights(std::string_view strokes) { return contains(strokes, '|'); }

/// Where the rooms are. Columns count characters.
struct FloorLattice {
  std::size_t left = 0;   ///< The column of the left wall.
  std::size_t right = 0;  ///< Of the right wall.
  std::size_t across = 2;
  std::size_t down = 1;
};

/// A maze of narrow rooms may happen to have no wall in every second place. Its floors then do not fit wide
/// ones.
bool floors_fill_rooms(std::span<const std::string> lines, const FloorLattice& lattice) {
  std::size_t floors = 0;
  std::size_t partial = 0;
  for (const std::string_view line : lines) {
    for (std::size_t x = lattice.left + 1; x < line.size(); x += lattice.across) {
      const std::string_view floor = line.substr(x, lattice.across - 1);
      if (!contains(floor, '_')) continue;
      ++floors;
      if (contains(floor, ' ')) ++partial;
    }
  }
  return partial * 8 <= floors;
}

/// The lines of a tall room have the same uprights, and only the last has floors. That one may also have no
/// uprights at all.
std::size_t room_height(std::span<const std::string> lines) {
  std::size_t down = lines.size() - 1;
  for (std::size_t y = 1; y + 1 < lines.size(); ++y) {
    const auto is_bar = [](char stroke) { return stroke == '|'; };
    const auto uprights = [&](std::size_t line) {
      return std::string_view(lines[line]).substr(0, lines[line].rfind('|') + 1);
    };
    const bool goes_on =
        !has_uprights(lines[y + 1]) || std::ranges::equal(uprights(y), uprights(y + 1), {}, is_bar, is_bar);
    if (contains(lines[y], '_') || !goes_on) down = std::gcd(down, y);
  }
  return down;
}

FloorLattice find_floor_lattice(std::span<const std::string> lines) {
  std::vector<bool> has_upright;
  for (const std::string& line : lines.subspan(1)) {
    for (std::size_t x = line.find('|'); x != line.npos; x = line.find('|', x + 1)) {
      has_upright.resize(std::max(has_upright.size(), x + 1));
      has_upright[x] = true;
    }
  }
  FloorLattice lattice{static_cast<std::size_t>(std::ranges::find(has_upright, true) - has_upright.begin()),
                       has_upright.size() - 1};
  has_upright.erase(has_upright.begin(), has_upright.begin() + static_cast<std::ptrdiff_t>(lattice.left));
  lattice.across = std::max<std::size_t>(pitch_of(has_upright), 2);
  const bool has_inner_upright = lattice.across < lattice.right - lattice.left;
  if (lattice.across % 2 == 0 && (!has_inner_upright || !floors_fill_rooms(lines, lattice)))
    lattice.across = 2;
  if (lattice.across > 2 || !has_uprights(lines.back())) lattice.down = room_height(lines);
  return lattice;
}

class UnderscoreReader {
 public:
  UnderscoreReader(const Source& source, RowMap map, const FloorLattice& lattice)
      : source_(source),
        lattice_(lattice),
        parsed_{.grid = source.new_grid((map.rows.size() - 1) / lattice.down,
                                        (lattice.right - lattice.left) / lattice.across, WallStyle::Thin),
                .map = std::move(map)},
        marks_(source, parsed_) {}

  ParsedGrids read(const Region& region, std::span<const std::string> strokes) {
    const std::vector<std::string_view>& lines = parsed_.map.rows;
    for (std::size_t y = 0; y < lines.size(); ++y) read_symbols(lines[y], strokes[y], y);
    for (std::size_t y = 0; y < lines.size(); y += lattice_.down) read_floors(strokes[y], y);
    require_top_and_bottom(source_, parsed_);
    // Taken for a row of rooms, it would be a corridor under the maze.
    if (lattice_.down == 1 && !has_uprights(strokes.back()))
      fail_broken_wall(source_, lines.back().data(), "this last line has floors, but no sides");
    // It may lack its last upright for a door, but not where the file ends without a newline.
    const bool stops_file = end_of(lines.back()) == end_of(source_.range);
    if (lattice_.down == 1 && strokes.back().size() < lattice_.right + (stops_file ? 1 : 0))
      source_.fail(end_of(lines.back()), Code::RaggedRow,
                   "this last line stops short, so the file may be cut");
    const auto is_short = [&](const std::string& line) {
      return line.size() <= lattice_.right && (lattice_.down == 1 || has_uprights(line)) && may_be_cut(line);
    };
    const auto cut = std::find_if(strokes.begin() + 1, strokes.end(), is_short);
    const std::string_view cut_line =
        cut == strokes.end() ? "" : lines[static_cast<std::size_t>(cut - strokes.begin())];

    // A size line may count the top wall as a row, and the left wall as a column.
    const Size size = size_of(parsed_.grid);
    const std::array other_sizes{Size{lines.size(), lattice_.right - lattice_.left + 1},
                                 Size{size.rows + 1, size.cols + 1}};
    parsed_.map.locate = [lattice = lattice_](Spot spot) {
      const auto across = static_cast<int>(lattice.across);
      const int into_room = spot.side == Direction::W ? 0 : spot.side == Direction::E ? across : across / 2;
      const int floor_line =
          (spot.cell.row + (spot.side == Direction::N ? 0 : 1)) * static_cast<int>(lattice.down);
      const bool is_level = spot.side == Direction::N || spot.side == Direction::S;
      return Position{floor_line - (is_level ? 0 : static_cast<int>(lattice.down / 2)),
                      static_cast<int>(lattice.left) + spot.cell.col * across + into_room};
    };
    return finish_drawing(source_, region, std::move(parsed_), other_sizes, cut_line);
  }

 private:
  int row_of(std::size_t y) const { return y == 0 ? 0 : static_cast<int>((y - 1) / lattice_.down); }

  /// Sets the upright walls, and notes the marks.
  void read_symbols(std::string_view line, std::string_view strokes, std::size_t y) {
    Symbols symbols(line, Split::Packed);
    for (std::size_t column = 0; const auto symbol = symbols.next(); ++column) {
      const char stroke = strokes[column];
      // Some programs print a floor to the left of the left wall.
      if (stroke == ' ' ||
          (stroke == '_' && column + lattice_.across > lattice_.left && column <= lattice_.right))
        continue;
      if (column < lattice_.left || column > lattice_.right)
        fail_broken_wall(source_, symbol->data(), "this is outside the outer wall");
      const std::size_t x = column - lattice_.left;
      const bool on_wall = x % lattice_.across == 0;
      const int col = static_cast<int>(x / lattice_.across);
      const Position room{row_of(y), std::min(col, parsed_.grid.cols() - 1)};
      if (stroke != '|') {
        marks_.add(*symbol, {room, on_wall || y == 0, on_wall && col > 0 && col == room.col});
      } else if (!on_wall) {
        fail_broken_wall(source_, symbol->data(), "this stroke is not in line with the other walls");
      } else if (y > 0) {
        parsed_.grid.set_wall(room, col == room.col ? Direction::W : Direction::E);
      }
    }
  }

  /// A mark takes the place of a floor. Inside, that is then open. In the bottom wall it is closed.
  void read_floors(std::string_view line, std::size_t y) {
    const bool is_bottom = y + 1 == parsed_.map.rows.size();
    for (int col = 0; col < parsed_.grid.cols(); ++col) {
      const std::size_t x = lattice_.left + static_cast<std::size_t>(col) * lattice_.across + 1;
      const std::string_view floor = line.substr(std::min(x, line.size()), lattice_.across - 1);
      if (contains(floor, '_') && contains(floor, ' ')) {
        Symbols symbols(parsed_.map.rows[y], Split::Packed);
        for (std::size_t passed = 0; passed < x + floor.find(' '); ++passed) symbols.next();
        fail_broken_wall(source_, symbols.rest().data(), "this wall is only partly drawn");
      }
      if (contains(floor, '_') || (is_bottom && !floor.empty() && !contains(floor, ' ')))
        parsed_.grid.set_wall({row_of(y), col}, y == 0 ? Direction::N : Direction::S);
    }
  }

  const Source& source_;
  FloorLattice lattice_;
  ParsedGrid parsed_;
  RoomMarks marks_;
};

}  // namespace

ParsedGrids read_underscores(const Source& source, const Region& region) {
  RowMap map{.rows = drawn_lines(source, region)};
  std::vector<std::string> strokes(map.rows.size());
  std::ranges::transform(map.rows, strokes.begin(), strokes_of);
  FloorLattice lattice = find_floor_lattice(strokes);
  lattice.right -= (lattice.right - lattice.left) % lattice.across;
  if (lattice.right == lattice.left)
    fail_broken_wall(source, map.rows[1].data(), "the walls of this drawing leave no space for rooms");
  refuse_mostly_missing(source, map.rows, lattice.right);
  return UnderscoreReader(source, std::move(map), lattice).read(region, strokes);
}

}  // namespace maze::reader
