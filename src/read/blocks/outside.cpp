// Of each piece that is cut away from the outline, a *cutout*, this decides whether it is outside.
#include "read/blocks/outside.hpp"

#include "core/padded.hpp"
#include "read/blocks/outline.hpp"

namespace maze::reader {
namespace {

/// Ground that has more is part of the level. This also bounds the search for their doors.
constexpr std::ptrdiff_t most_marks_outside = 16;

enum class Verdict : std::uint8_t { Floor, Outside, Either };

struct Cutout {
  Positions cells;
  Verdict verdict = Verdict::Floor;
  Positions ways = {};  ///< From each mark in it, straight to a door.
  bool has_marks = false;
};

class BlankReader {
 public:
  BlankReader(const Source& source, const Sheet& sheet, ParsedGrid parsed)
      : source_(source),
        sheet_(sheet),
        parsed_(std::move(parsed)),
        grid_(parsed_.grid),
        is_floor_(parsed_.legend->meaning(" ") != Meaning::Unknown),
        blanks_(sheet.where([](const Tally& each) { return each.symbol == " "; })),
        ends_(rare_cells()),
        outline_(bare(), grid_),
        outside_(grid_.rows(), grid_.cols()) {}

  ParsedGrids read(bool may_have_outside) {
    is_walled_ = may_have_outside && outline_.is_wall();
    if (is_walled_) {
      find_cutouts();
      find_notches();
    }
    if (!is_floor_) close_or_doubt_inner_blanks();
    const Positions damage = damaged_cells();

    const auto doubted = std::ranges::find(cutouts_, Verdict::Either, &Cutout::verdict);
    if (doubted == cutouts_.end() && damage.empty()) return alone(with_outside(std::move(parsed_), false));
    ParsedGrid walled = with_outside(parsed_, true);
    for (const Position at : damage) walled.grid.set_open(at, false);
    if (meaning_of_void(source_.options) == Meaning::Wall) return alone(std::move(walled));

    const Finding doubt = damage.empty() ? doubt_about(*doubted) : damage_doubt_;
    walled.assumptions.push_back(
        about_void(doubt, damage.empty() ? "if they are outside" : "if the gap is wall", Meaning::Wall));
    ParsedGrids rivals = alone(std::move(walled));
    ParsedGrid& open = rivals.emplace_back(with_outside(std::move(parsed_), false));
    open.assumptions.push_back(
        about_void(doubt, damage.empty() ? "if they are floor" : "if the gap is floor", Meaning::Open));
    return rivals;
  }

 private:
  /// The cells that are or may be ends, in reading order.
  Positions rare_cells() const {
    constexpr std::size_t most_cells = 2;  // Of a symbol that is no mark.
    Positions cells;
    for (const auto& [symbol, own] : parsed_.marks) {
      if (own.size() <= most_cells || (parsed_.legend->meaning(symbol) == Meaning::Mark && symbol != "."))
        cells.insert(cells.end(), own.begin(), own.end());
    }
    std::ranges::sort(cells);
    return cells;
  }

  Grid bare() const {
    Grid bare = blanks_;
    for (const Position at : ends_) bare.set_open(at);
    return bare;
  }

  bool is_end(Position at) const {
    const ReadOptions& options = source_.options;
    return std::ranges::binary_search(ends_, at) || options.start == GivenEnd(at) ||
           std::ranges::count(options.goals, GivenEnd(at)) > 0;
  }

  void find_cutouts() {
    Grid cut_away(grid_.rows(), grid_.cols());
    outline_.for_each_cut_away(grid_.cols(), [&](Position at) { cut_away.set_open(at); });
    outline_.for_each_cut_away(grid_.cols(), [&](Position at) {
      if (!cut_away.is_open(at)) return;
      Cutout& cutout = cutouts_.emplace_back(Cutout{take_group(cut_away, at)});
      std::ranges::sort(cutout.cells);
      judge(cutout);
      if (cutout.verdict != Verdict::Outside) return;
      for (const Position cell : cutout.cells) outside_.set_open(cell);
    });
  }

  void judge(Cutout& cutout) const {
    const auto holds = [&](Position at) { return std::ranges::binary_search(cutout.cells, at); };
    const auto doors = std::ranges::count_if(outline_.doors(), [&](const Positions& door) {
      return std::ranges::any_of(door, [&](Position at) {
        return std::ranges::any_of(straight, [&](Direction way) { return holds(at + way); });
      });
    });
    std::ptrdiff_t marks = 0;
    std::ptrdiff_t joined = 0;
    bool is_wide = false;
    for (const Position at : cutout.cells) {
      is_wide =
          is_wide || (holds(at + Direction::E) && holds(at + Direction::S) && holds(at + Direction::SE));
      if (!is_end(at)) continue;
      if (marks == most_marks_outside) return;
      const Positions way = outline_.way_to_door(grid_, at);
      cutout.ways.insert(cutout.ways.end(), way.empty() ? &at : way.data(),
                         way.empty() ? &at + 1 : &way.back());
      ++marks;
      joined += way.empty() ? 0 : 1;
    }
    cutout.has_marks = marks > 0;
    const Position last{grid_.rows() - 1, grid_.cols() - 1};
    const int corners = holds({0, 0}) + holds({0, last.col}) + holds({last.row, 0}) + holds(last);
    const bool corners_are_ends =
        ends_.empty() && (holds({}) || holds(last)) && grid_.is_open({}) && grid_.is_open(last);

    if (doors == 0 && marks == 0) {
      cutout.verdict = Verdict::Outside;
    } else if ((corners == 1 && !is_wide) || (marks > 0 && joined == 0) || corners_are_ends) {
      // A corridor round a corner, or ground that the ends stand on away from any door.
      cutout.verdict = Verdict::Floor;
    } else {
      // It would be a way between two doors that no marks stand at. A margin on several sides never is.
      const bool may_be_way = joined < marks || (doors > std::max<std::ptrdiff_t>(joined, 1) && corners < 3);
      cutout.verdict = may_be_way ? Verdict::Either : Verdict::Outside;
    }
  }

  /// A notch is a bay in the wall, such as the inside of a U. It looks like a door, but leads nowhere. One of
  /// a single cell may as well be a door that was walled up behind.
  void find_notches() {
    for (const Positions& door : outline_.doors()) {
      Positions bay;
      for (const Position mouth : door) {
        for (const Direction way : straight) {
          if (outline_.holds(mouth + opposite(way))) continue;
          for (Position at = mouth; blanks_.is_open(at) && outline_.holds(at) && !is_end(at); at = at + way)
            bay.push_back(at);
        }
      }
      std::ranges::sort(bay);
      const auto leads_on = [&](Position at) {
        return std::ranges::any_of(straight, [&](Direction way) {
          return grid_.is_open(at + way) && outline_.holds(at + way) &&
                 !std::ranges::binary_search(bay, at + way);
        });
      };
      if (bay.empty() || (door.size() == 1 && !is_missing(door.front())) ||
          std::ranges::any_of(bay, leads_on))
        continue;
      for (const Position at : bay) outside_.set_open(at);
    }
  }

  bool is_missing(Position at) const {
    const auto row = std::ranges::lower_bound(sheet_.short_rows, at.row, {}, &ShortRow::row);
    return row != sheet_.short_rows.end() && row->row == at.row && at.col >= row->written;
  }

  /// Beside another floor, blanks between the rooms of a walled level are outside too. Any others are a
  /// symbol of unknown meaning.
  void close_or_doubt_inner_blanks() {
    Positions inner = sheet_.cells_of(*sheet_.find(" "));
    std::erase_if(inner, [&](Position at) { return outside_.is_open(at); });
    const auto touches_floor = [&](Position at) {
      return std::ranges::any_of(
          straight, [&](Direction way) { return grid_.is_open(at + way) && !blanks_.is_open(at + way); });
    };
    if (is_walled_ && std::ranges::none_of(inner, touches_floor)) {
      for (const Position at : inner) outside_.set_open(at);
      return;
    }
    for (const ShortRow& row : sheet_.short_rows) {
      if (!outside_.is_open({row.row, row.written})) throw InputError(sheet_.ragged(source_, row));
    }
    if (!inner.empty()) parsed_.marks[" "] = std::move(inner);
  }

  /// Whether floor shows through at a missing cell, other than by a door that leads in.
  bool opens_wall(Position gap) const {
    if (outline_.holds(gap) && !outside_.is_open(gap)) return false;
    const auto has_gap = [&](const Cutout& each) {
      return each.has_marks && std::ranges::binary_search(each.cells, gap);
    };
    if (std::ranges::any_of(cutouts_, has_gap)) return false;
    return std::ranges::any_of(all_directions, [&](Direction way) {
      const Position at = gap + way;
      const bool is_door = sheet_.short_rows.size() > 1 && !grid_.is_open(at + Direction::W) &&
                           !grid_.is_open(at + Direction::E) && way != Direction::W;
      return grid_.is_open(at) && outline_.holds(at) && !outside_.is_open(at) && !is_end(at) && !is_door &&
             !(is_missing(at) && at.col == outline_.last_col(at.row));
    });
  }

  bool is_damaged(const ShortRow& row) const {
    // Stripping a row takes all of its trailing spaces.
    if (row.ends_in_blank && !outside_.is_open({row.row, row.written - 1})) return true;
    // A first or last row that was cut may have lost so much that the wall no longer seems to surround the
    // maze.
    const bool is_outer = row.row == 0 || row.row + 1 == grid_.rows();
    if (is_outer && sheet_.short_rows.size() == 1 && is_wall_row(grid_.rows() - 1 - row.row) &&
        !has_marks_outside())
      return true;
    if (!is_walled_) return false;
    // One piece of a rectangle's side is lacking or, where a space is no floor, just one row is short.
    const bool lacks_one = row.written + 1 == grid_.cols() && !grid_.is_open({row.row, row.written - 1});
    const bool is_alone = sheet_.short_rows.size() == 1 && cutouts_.size() <= 1 &&
                          outside_.is_open({row.row, row.written}) && (!is_floor_ || lacks_one);
    if ((is_alone || (lacks_one && cutouts_.empty())) && !has_marks_outside()) return true;
    for (Position at{row.row, row.written}; at.col < grid_.cols(); ++at.col) {
      if (opens_wall(at)) return true;
    }
    return false;
  }

  bool is_wall_row(int row) const {
    std::size_t gaps = 0;
    for (int col = 0; col < grid_.cols(); ++col) gaps += grid_.is_open({row, col}) ? 1U : 0U;
    return !grid_.is_open({row, 0}) && !grid_.is_open({row, grid_.cols() - 1}) &&
           is_outer_wall(static_cast<std::size_t>(grid_.cols()), gaps);
  }

  bool has_marks_outside() const { return std::ranges::any_of(cutouts_, &Cutout::has_marks); }

  Positions damaged_cells() {
    Positions cells;
    for (const ShortRow& row : sheet_.short_rows) {
      if (!is_damaged(row)) continue;
      if (cells.empty()) damage_doubt_ = sheet_.ragged(source_, row);
      for (Position at{row.row, row.written}; at.col < grid_.cols(); ++at.col) cells.push_back(at);
    }
    return cells;
  }

  Finding doubt_about(const Cutout& cutout) const {
    return TextMap(nullptr, source_.locator, parsed_.map, 0)
        .finding(Severity::Error, name(Code::Ambiguous),
                 "the spaces here may be outside the maze, or a way from one door to another",
                 {cutout.cells.front()});
  }

  ParsedGrid with_outside(ParsedGrid parsed, bool even_if_doubtful) const {
    Grid outside = outside_;
    for (const Cutout& cutout : cutouts_) {
      if (cutout.verdict != Verdict::Either || !even_if_doubtful) continue;
      for (const Position at : cutout.cells) outside.set_open(at);
    }
    if (open_cells(outside).size() == 0) return parsed;
    const std::span<std::uint64_t> words = open_cells(parsed.grid).words();
    for (std::size_t word = 0; word < words.size(); ++word) words[word] &= ~open_cells(outside).words()[word];
    for (const Cutout& cutout : cutouts_) {
      for (const Position at : cutout.ways) parsed.grid.set_open(at);
    }
    parsed.outer_wall = wall_of(outside, parsed.grid);
    parsed.map.outside = std::make_shared<const Grid>(std::move(outside));
    return parsed;
  }

  /// A mark's way to its door counts as part of that door.
  analysis::OuterWall wall_of(const Grid& outside, const Grid& grid) const {
    analysis::OuterWall wall{true, {}};
    for (const Positions& door : outline_.doors()) {
      if (outside.is_open(door.front())) continue;
      analysis::Opening& opening = wall.openings.emplace_back();
      for (const Position at : door) opening.gaps.push_back({at});
      for (const Position at : door) {
        for (const Direction way : straight) {
          for (Position out = at + way; outside.is_open(out) && grid.is_open(out); out = out + way)
            opening.gaps.push_back({out});
        }
      }
    }
    return wall;
  }

  const Source& source_;
  const Sheet& sheet_;
  ParsedGrid parsed_;
  const Grid& grid_;
  bool is_floor_;  // Whether a space is.
  Grid blanks_;
  Positions ends_;
  Outline outline_;
  bool is_walled_ = false;
  Grid outside_;
  std::vector<Cutout> cutouts_;
  Finding damage_doubt_;
};

/// Spares an ordinary maze all the rest: its corners are wall, and its doors are narrow.
bool is_plain_rectangle(const Sheet& sheet, const Grid& grid) {
  const Position last{grid.rows() - 1, grid.cols() - 1};
  const auto is_open = [&](Position at) { return grid.is_open(at); };
  if (!sheet.short_rows.empty() ||
      std::ranges::any_of(std::array{Position{}, Position{0, last.col}, Position{last.row, 0}, last},
                          is_open))
    return false;
  const auto has_wide_door = [&](Position at, Direction along) {
    for (; grid.contains(at); at = at + along) {
      if (is_open(at) && is_open(at + along)) return true;
    }
    return false;
  };
  return !has_wide_door({}, Direction::E) && !has_wide_door({}, Direction::S) &&
         !has_wide_door(last, Direction::W) && !has_wide_door(last, Direction::N);
}

}  // namespace

Meaning meaning_of_void(const ReadOptions& options) {
  if (std::ranges::count(options.open, " ") == 0) return Meaning::Unknown;
  if (std::ranges::count(options.wall, "") > 0) return Meaning::Wall;
  return std::ranges::count(options.open, "") > 0 ? Meaning::Open : Meaning::Unknown;
}

Assumption about_void(const Finding& doubt, std::string assumes, Meaning meaning) {
  return {.doubt = doubt,
          .offer = {std::move(assumes), {"--open", " ", meaning == Meaning::Wall ? "--wall" : "--open", ""}},
          .names_symbols = true,
          .names_space = true};
}

bool has_outer_wall(const Grid& bare, const Grid& blanks) {
  const Outline outline(bare, bare);
  if (!outline.is_wall()) return false;
  bool are_at_doors = true;
  std::ptrdiff_t marks = 0;
  outline.for_each_cut_away(bare.cols(), [&](Position at) {
    are_at_doors =
        are_at_doors &&
        (blanks.is_open(at) || (++marks <= most_marks_outside && !outline.way_to_door(bare, at).empty()));
  });
  return are_at_doors;
}

ParsedGrids read_blanks(const Source& source, const Sheet& sheet, ParsedGrid parsed, bool may_have_outside) {
  const Tally* const blank = sheet.find(" ");
  const Meaning meaning = parsed.legend->meaning(" ");
  const Meaning told = meaning_of_void(source.options);
  if (blank == nullptr || meaning == Meaning::Wall || told == Meaning::Open) return alone(std::move(parsed));
  if (meaning == Meaning::Unknown &&
      (has_fields(sheet.map.split) || parsed.habits->layout != Layout::Characters)) {
    if (!sheet.short_rows.empty()) throw InputError(sheet.ragged(source, sheet.short_rows.front()));
    source.fail(
        blank->first_at, Code::UnknownSymbol,
        has_fields(sheet.map.split)
            ? "an empty field; fill it in, or name it with --open '' beside the other open symbols"
            : "a space is no cell here; remove it, or name it with --open ' ' beside the other open symbols");
  }
  if (meaning != Meaning::Unknown && is_plain_rectangle(sheet, parsed.grid)) return alone(std::move(parsed));
  return BlankReader(source, sheet, std::move(parsed)).read(may_have_outside);
}

}  // namespace maze::reader
