#include "read/thin_walls/lattice.hpp"

#include <numeric>

#include "read/common/strokes.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

struct Posts {
  std::vector<std::uint32_t> in_column;  ///< How many.
  std::vector<bool> in_line;
  bool box_drawing = false;

  std::vector<bool> columns_with(std::uint32_t least) const {
    std::vector<bool> columns(in_column.size());
    for (std::size_t column = 0; column < columns.size(); ++column)
      columns[column] = in_column[column] >= least;
    return columns;
  }
};

Posts find_posts(const std::vector<std::string_view>& lines) {
  Posts posts;
  for (const std::string_view line : lines) {
    bool on_posts = false;
    std::size_t column = 0;
    for (Symbols symbols(line, Split::Packed); const auto symbol = symbols.next(); ++column) {
      const core::MoveSet arms = arms_of(*symbol);
      if (arms.empty() || symbol->front() == '|') continue;
      posts.box_drawing = posts.box_drawing || symbol->size() > 1;
      on_posts = on_posts || arms != upright_arms;
      if (arms == level_arms) continue;
      if (column >= posts.in_column.size()) posts.in_column.resize(column + 1);
      ++posts.in_column[column];
    }
    posts.in_line.push_back(on_posts);
  }
  return posts;
}

/// Blank posts stand in the columns of the uprights, and at both ends of each level wall.
Posts infer_posts(const std::vector<std::string_view>& lines) {
  Posts posts;
  const auto add_post = [&](std::size_t column) {
    if (column >= posts.in_column.size()) posts.in_column.resize(column + 1);
    ++posts.in_column[column];
  };
  for (const std::string_view line : lines) {
    std::size_t column = 0;
    bool in_wall = false;
    for (Symbols symbols(line, Split::Packed); const auto symbol = symbols.next(); ++column) {
      const bool is_level = symbol == "-";
      if (is_level && !in_wall && column > 0) add_post(column - 1);
      if (symbol == "|" || (in_wall && !is_level)) add_post(column);
      in_wall = is_level;
    }
    if (in_wall) add_post(column);
    posts.in_line.push_back(contains(line, '-') || trim(line).empty());
  }
  return posts;
}

const char* first_line_out_of_step(const RowMap& map, const Posts& posts) {
  std::size_t line = 0;
  while (line + 1 < map.rows.size() && (line % map.row_pitch == 0 || !posts.in_line[line])) ++line;
  return map.rows[line].data();
}

Lattice lattice_of(const Source& source, RowMap map, const Posts& posts) {
  map.row_pitch = pitch_of(posts.in_line);
  map.col_pitch = pitch_of(posts.columns_with(1));
  const std::size_t least = posts.box_drawing ? 1 : 2;
  // One shifted line can hide the pitch of a small drawing. The others then say where the fault is.
  if (map.col_pitch < least) map.col_pitch = pitch_of(posts.columns_with(2));
  if (!posts.in_line.front())
    fail_broken_wall(source, map.rows.front().data(), "this line is above the first line of posts");
  if (map.row_pitch < least || map.col_pitch < least) {
    fail_broken_wall(source, map.rows.front().data(), "the posts of this drawing leave no space for rooms");
  }
  if ((map.rows.size() - 1) % map.row_pitch != 0) {
    fail_broken_wall(source, first_line_out_of_step(map, posts),
                     "from here on, the lines do not make whole rooms");
  }
  const std::size_t width = (posts.in_column.size() - 1) / map.col_pitch * map.col_pitch + 1;
  refuse_mostly_missing(source, map.rows, width);
  return {std::move(map), width};
}

}  // namespace

std::size_t pitch_of(const std::vector<bool>& has_post) {
  std::map<std::size_t, std::size_t> gaps;
  std::size_t count = 0;
  std::size_t divisor = 0;
  for (std::size_t at = 1, previous = 0; at < has_post.size(); ++at) {
    if (!has_post[at]) continue;
    ++gaps[at - previous];
    ++count;
    divisor = std::gcd(divisor, at - previous);
    previous = at;
  }
  if (gaps.empty()) return 0;
  const auto usual = std::ranges::max_element(gaps, {}, &decltype(gaps)::value_type::second);
  return divisor == 1 || usual->second * 4 >= count * 3 ? usual->first : divisor;
}

std::vector<std::string_view> drawn_lines(const Source& source, const Region& region) {
  // A drawing takes at most a few lines and characters for a room, so this refuses only what must be too
  // large.
  source.check_size(region.rows.size() / 16, 1);
  return unindented(region.rows);
}

Lattice find_lattice(const Source& source, const Region& region) {
  const std::vector<std::string_view> lines = drawn_lines(source, region);
  return lattice_of(source, {lines}, find_posts(lines));
}

Lattice find_blank_lattice(const Source& source, const Region& region) {
  const std::vector<std::string_view> lines = drawn_lines(source, region);
  Lattice lattice = lattice_of(source, {lines}, infer_posts(lines));
  lattice.blank_posts = true;
  return lattice;
}

void require_top_and_bottom(const Source& source, const ParsedGrid& parsed) {
  const Grid& grid = parsed.grid;
  const auto count_gaps = [&](int row, Direction side) {
    int gaps = 0;
    for (int col = 0; col < grid.cols(); ++col) gaps += grid.has_wall({row, col}, side) ? 0 : 1;
    return gaps;
  };
  if (count_gaps(grid.rows() - 1, Direction::S) > std::max(1, grid.cols() / 4))
    fail_broken_wall(source, parsed.map.rows.back().data(),
                     "this last line is no bottom wall, so the drawing may be cut short");
  if (grid.cols() - count_gaps(0, Direction::N) < (grid.cols() + 2) / 3)
    fail_broken_wall(source, parsed.map.rows.front().data(),
                     "this first line leaves most rooms open at the top, so it may be shifted sideways");
}

void fail_broken_wall(const Source& source, const char* at, std::string_view problem) {
  source.fail(at, Code::BrokenWall,
              formatted("{}; mend it, or give the drawing's --lines, or --layout characters", problem));
}

RoomMarks::RoomMarks(const Source& source, ParsedGrid& parsed)
    : source_(source),
      parsed_(parsed),
      legend_(parsed.legend.emplace(Legend({.open = ".", .marks = letter_marks}, source.options))) {
  if (legend_.meaning(".") < Meaning::Open && !is_among(".", source.options.wall))
    legend_.set(".", Meaning::Open);
  parsed.habits = {Layout::ThinWalls};
  parsed.walls_in_words = "lines";
  for (int row = 0; row < parsed.grid.rows(); ++row) {
    for (int col = 0; col < parsed.grid.cols(); ++col) parsed.grid.set_open({row, col});
  }
}

bool RoomMarks::is_named(std::string_view symbol) const {
  const Meaning meaning = legend_.meaning(symbol);
  return meaning == Meaning::Mark || meaning == Meaning::Ruled;
}

void RoomMarks::add(std::string_view symbol, const DrawnPlace& place) {
  const Meaning meaning = legend_.meaning(symbol);
  if (meaning == Meaning::Open) return;
  if (meaning == Meaning::Unknown && (place.between_rooms || printable(symbol) != symbol)) {
    source_.fail(symbol.data(), Code::UnknownSymbol,
                 quoted_symbol(symbol) + " is neither a stroke nor a mark in a room");
  }
  if (place.between_rooms) fail_broken_wall(source_, symbol.data(), "this mark stands between two rooms");
  if (place.on_wall && (meaning == Meaning::Wall || meaning == Meaning::Ruled))
    fail_broken_wall(source_, symbol.data(), "what an option names must stand in a room");

  // A symbol may fill its room, but a number of two digits is two symbols.
  const auto [held, is_new] = marked_rooms_.emplace(place.room, symbol);
  if (held->second != symbol || (!is_new && meaning == Meaning::Ruled && is_digit(symbol[0])))
    fail_broken_wall(source_, symbol.data(), "this room has two symbols");
  if (meaning == Meaning::Wall) {
    parsed_.grid.set_open(place.room, false);
  } else if (is_new && meaning != Meaning::Ruled) {
    parsed_.marks[std::string(symbol)].push_back(place.room);
  }
}

bool may_be_cut(std::string_view short_line) {
  return !trim(short_line).empty() && (short_line.ends_with(' ') || short_line.ends_with('-'));
}

ParsedGrids finish_drawing(const Source& source, const Region& region, ParsedGrid parsed,
                           std::span<const Size> other_sizes, std::string_view cut_line) {
  read_surroundings(source, region, parsed, other_sizes);
  // Without marks the gap is wanted as a door. With both, no path depends on it. With one, the other may be
  // lost.
  if (cut_line.empty() || parsed.marks.empty()) return alone(std::move(parsed));
  const Finding doubt = source.error(end_of(cut_line), Code::RaggedRow,
                                     "this line is short, so it may have a door or have lost a wall");
  if (parsed.marks.size() == 1 && source.options.goals.empty() && !source.options.ends)
    throw InputError(doubt);
  ParsedGrids rivals{parsed, parsed};
  rivals.front().assumptions.push_back({doubt, {"if it has a door", {}}});
  rivals.back().assumptions.push_back({doubt, {"if it has lost a wall", {}}});
  return rivals;
}

}  // namespace maze::reader
