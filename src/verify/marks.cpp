// The paths that a drawing can mean. A *sketch* is one choice of the inks that are the path, with the others
// left as dead ends or floor. A drawing is right if a sketch makes a right path, and wrong only if none
// leaves a doubt.
#include <algorithm>

#include <tuple>
#include <utility>

#include "text/format.hpp"
#include "text/text.hpp"
#include "verify/drawn.hpp"

namespace maze::verifier {
namespace {

using Block = Pattern::Block;
using Outcome = Threading::Outcome;

constexpr std::string_view usual_floor_inks = ". 0 1 - _ · □ ░ ⬜";

std::optional<Direction> arrow_in(std::string_view ink) {
  constexpr std::array<std::string_view, 8> arrows{
      "> → ⇒ ▶ ► ➡ R r E e", "↘ SE", "v V ↓ ⇓ ▼ ⬇ D d S s", "↙ SW",
      "< ← ⇐ ◀ ◄ ⬅ L l W w", "↖ NW", "^ ↑ ⇑ ▲ ⬆ U u N n",   "↗ NE"};
  const auto* const found =
      std::ranges::find_if(arrows, [&](std::string_view list) { return is_one_of(ink, list); });
  return found == arrows.end() ? std::nullopt : std::optional(static_cast<Direction>(found - arrows.begin()));
}

bool is_arrow(std::string_view ink) { return arrow_in(ink).has_value(); }

enum class Order : std::uint8_t { None, Arrows, Numbers };

struct Sketch {
  enum class Weight : std::uint8_t {
    Path,
    Floor,   ///< Its ink could as well be the floor, printed anew. It counts only if there is no other.
    Excuse,  ///< It breaks our rules for a drawing, and can only save the answer from being wrong.
  };

  std::function<bool(std::string_view)> is_path;
  Weight weight = Weight::Path;
  Order order = Order::None;
};
using Weight = Sketch::Weight;

/// What one drawing shows on each cell.
class Canvas {
 public:
  Canvas(std::string_view text, const Drawing& drawing, const Pattern& pattern, const Referee& referee)
      : text_(text),
        drawing_(drawing),
        pattern_(pattern),
        referee_(referee),
        grid_(pattern.maze().grid),
        blocks_(drawing.inks(pattern)),
        cells_(grid_.rows(), grid_.cols()) {
    mark_rule_cells(pattern.maze().rules);
    for (int row = 0; row < grid_.rows(); ++row) read_row(row);
    // Blanks are never the path. What the file had may be, where blanks have taken its place.
    floor_was_erased_ = has_blanks_ && new_inks_.empty() && old_inks_.size() == 1;
    if (floor_was_erased_) new_inks_.swap(old_inks_);
  }

  /// Between thin walls, a path may be drawn only through the gaps.
  std::string_view ink(Position cell) const {
    const Position middle = pattern_.block_of(cell);
    const std::string_view own = blocks_[middle];
    if (drawing_.is_mask && own == drawing_.wall_inks[0]) return own.substr(0, 0);
    if (!own.empty() || !pattern_.is_thin()) return own;
    for (const Direction side : {Direction::E, Direction::S, Direction::W, Direction::N}) {
      if (grid_.contains(cell + side) && pattern_[middle + side] == Block::Open &&
          !blocks_[middle + side].empty())
        return blocks_[middle + side];
    }
    return own;
  }
  std::string_view block(Position at) const { return blocks_[at]; }
  std::size_t offset_of(std::string_view part) const { return offset_in(text_, part); }
  /// Whether it bears something of its own, such as "S", and so no arrow or number of the path.
  bool is_landmark(Position cell) const { return cells_[cell].is_landmark; }

  /// The first block where a wall is added or drawn over.
  std::optional<Position> changed_wall() const {
    // A path in digits passes through 0 and 1, one of which may be the wall's symbol too.
    const bool wall_is_digit = is_numeral(drawing_.wall_inks[0]);
    const bool may_add = drawing_.is_mask || (wall_is_digit && count_inks(is_numeral) > 2);
    for (int row = 0; row < pattern_.rows(); ++row) {
      for (int col = 0; col < pattern_.cols(); ++col) {
        const Position at{row, col};
        if (pattern_[at] == Block::Post ||
            drawing_.is_wall(pattern_, at, blocks_[at]) == (pattern_[at] == Block::Wall))
          continue;
        if (pattern_[at] == Block::Wall || !(may_add || (wall_is_digit && is_end(pattern_.cell_of(at)))))
          return at;
      }
    }
    return std::nullopt;
  }

  /// Empty if there are too many inks to tell the path by.
  std::vector<Sketch> sketches() const {
    if (new_inks_.empty()) return {{[](std::string_view /*ink*/) { return false; }, Weight::Floor}};
    const bool shows_floor = has_blanks_ || !old_inks_.empty() || drawing_.is_mask;
    // Beside the path, one ink may mark dead ends, and one may be a new floor.
    const std::size_t others = shows_floor ? 1 : 2;
    // Where all the inks are arrows, none marks dead ends. Letters alone may be meant otherwise.
    const bool has_only_arrows = new_inks_.size() > 1 && count_inks(is_arrow) == new_inks_.size() &&
                                 count_inks([](std::string_view ink) { return !is_letter(ink[0]); }) > 0;
    // Beside the usual mark of a dead end, dots are the path.
    const bool has_crosses = new_inks_.size() == 2 && (new_inks_.contains("x") || new_inks_.contains("X"));

    std::vector<Sketch> all;
    for (const std::string_view ink : new_inks_) {
      if (new_inks_.size() > 1 + others || has_only_arrows) break;
      const bool may_be_floor =
          floor_was_erased_ || (!shows_floor && !has_crosses && is_one_of(ink, usual_floor_inks));
      all.push_back({[ink](std::string_view other) { return other == ink; },
                     may_be_floor ? Weight::Floor : Weight::Path});
    }
    for (const auto& [is_member, order] :
         {std::pair(&is_arrow, Order::Arrows), {&is_numeral, Order::Numbers}, {&is_stroke, Order::None}}) {
      const std::size_t members = count_inks(is_member);
      if (members < 2 || new_inks_.size() - members > others) continue;
      all.push_back({is_member, Weight::Path, order});
      // The cells may be right though the arrows or digits mean something that we do not know.
      if (order != Order::None) all.push_back({is_member, Weight::Excuse});
    }
    if (new_inks_.size() == 2 && shows_floor)
      all.push_back({[this](std::string_view ink) { return new_inks_.contains(ink); }, Weight::Excuse});
    return all;
  }

  Table<Mark> marks(const Sketch& sketch) const {
    Table<Mark> marks(grid_.rows(), grid_.cols());
    for (int row = 0; row < grid_.rows(); ++row) {
      for (int col = 0; col < grid_.cols(); ++col)
        marks[{row, col}] = grid_.is_open({row, col}) ? mark_at({row, col}, sketch) : Mark::None;
    }
    return marks;
  }

 private:
  struct Shown {
    bool is_unchanged = false;
    bool is_landmark = false;
  };

  bool is_end(Position cell) const { return cell == pattern_.maze().start || referee_.is_goal(cell); }

  std::size_t count_inks(const std::function<bool(std::string_view)>& test) const {
    return static_cast<std::size_t>(std::ranges::count_if(new_inks_, test));
  }

  /// These may keep their own symbol when a program draws its path over the floor.
  void mark_rule_cells(const Rules& rules) {
    const auto mark = [&](const std::vector<Position>& cells) {
      for (const Position cell : cells) {
        if (grid_.contains(cell)) cells_[cell].is_landmark = true;
      }
    };
    mark(rules.items);
    for (const Lock& lock : rules.locks) {
      mark(lock.keys);
      mark(lock.doors);
    }
    for (const Portal& portal : rules.portals) mark({portal.one, portal.other});
    for (const OneWay& way : rules.one_way) mark({way.cell});
  }

  void read_row(int row) {
    const std::vector<std::string> written = pattern_.written(row);
    for (int col = 0; col < grid_.cols(); ++col) {
      if (!grid_.is_open({row, col})) continue;
      const std::string_view own = ink({row, col});
      auto& [is_unchanged, is_landmark] = cells_[{row, col}];
      is_unchanged = !drawing_.is_mask && !written.empty() && own == written[static_cast<std::size_t>(col)];
      is_landmark = is_end({row, col}) || (is_landmark && is_unchanged);
      if (is_landmark) continue;
      has_blanks_ = has_blanks_ || own.empty();
      if (!own.empty()) (is_unchanged ? old_inks_ : new_inks_).insert(own);
    }
  }

  Mark mark_at(Position cell, const Sketch& sketch) const {
    const std::string_view own = ink(cell);
    const bool has_path_ink = !own.empty() && sketch.is_path(own);
    const bool is_drawn = has_path_ink && (!cells_[cell].is_unchanged || floor_was_erased_);
    if (!is_landmark(cell) && is_drawn) return Mark::Drawn;
    // A digit that the maze had before may be one of the path's numbers.
    if (!is_landmark(cell)) return has_path_ink && sketch.order == Order::Numbers ? Mark::Spare : Mark::None;
    if (cell == pattern_.maze().start) return Mark::Spare;
    // With one goal, its own symbol may be anything. Of several, those that look drawn are on the path.
    if (is_drawn) return sketch.order == Order::None ? Mark::Drawn : Mark::Spare;
    return referee_.is_goal(cell) && (own.empty() || old_inks_.contains(own)) ? Mark::OnlyLast : Mark::Spare;
  }

  std::string_view text_;
  const Drawing& drawing_;
  const Pattern& pattern_;
  const Referee& referee_;
  const Grid& grid_;
  Table<std::string_view> blocks_;
  Table<Shown> cells_;
  std::set<std::string_view> new_inks_;  // Landmarks are left out of both.
  std::set<std::string_view> old_inks_;  // Those that are as in the maze's file.
  bool has_blanks_ = false;
  bool floor_was_erased_ = false;
};

/// The ways in which inks may show the order of the path.
std::vector<StepTest> step_tests(Order order, const Canvas& canvas) {
  // An arrow shows the move out of its cell or the one into it, and points to the goal or back to the start.
  const auto arrows = [&](bool into, bool backwards) {
    return [&canvas, into, backwards](Position from, Direction move, Position to) {
      const Position cell = into ? to : from;
      return canvas.is_landmark(cell) || move == Direction::Jump ||
             arrow_in(canvas.ink(cell)) == (backwards ? opposite(move) : move);
    };
  };
  // Numbers count up or down, and single digits go round from 9 to 0.
  const auto numbers = [&](bool down) {
    return [&canvas, down](Position from, Direction /*move*/, Position to) {
      if (canvas.is_landmark(from) || canvas.is_landmark(to)) return true;
      const int low = to_number<int>(canvas.ink(down ? to : from)).value_or(0);
      const int high = to_number<int>(canvas.ink(down ? from : to)).value_or(0);
      return high == low + 1 || (low == 9 && high == 0);
    };
  };
  if (order == Order::Arrows)
    return {arrows(false, false), arrows(true, false), arrows(true, true), arrows(false, true)};
  if (order == Order::Numbers) return {numbers(false), numbers(true)};
  return {StepTest()};
}

/// For marks that make no path.
Verdict blame(const Threading& threading, std::size_t offset, const Referee& referee) {
  const std::string cell = referee.name(threading.culprit);
  const auto wrong = [&](Code code, std::string message) {
    return Verdict{Fault{code, offset, std::move(message), threading.culprit}};
  };
  switch (threading.outcome) {
    case Outcome::BreaksOff:
      return wrong(Code::WrongEnd, formatted("the drawn path breaks off at {}, which is not a goal", cell));
    case Outcome::LeftOver:
      return wrong(
          Code::NotOnePath,
          formatted(
              "the mark at {} is on no path from the start to a goal; dead ends need a symbol of their own",
              cell));
    case Outcome::Flood:
      return refusal(
          offset,
          "these marks cover all that a search would visit, and show no one path; draw only the path");
    case Outcome::Undecided:
      return refusal(
          offset,
          "the marks are too crowded to tell whether they make one path; number them, or list the cells");
    default: return wrong(Code::NotOnePath, "no path from the start to a goal uses each of the marks once");
  }
}

/// Of several that are not right, a doubt is reported first, then a whole path, then the one that leads
/// furthest.
struct Attempt {
  Verdict verdict;
  std::size_t reach = 0;

  auto rank() const {
    return std::tuple(verdict.grade() == Grade::Invalid, verdict.steps.has_value(), reach);
  }
};

Attempt try_marks(const Table<Mark>& marks, const StepTest& allows, const Canvas& canvas,
                  const Referee& referee) {
  const Maze& maze = referee.maze();
  const bool order_matters =
      maze.rules.any() || maze.goals.size() > 1 || maze.diagonal_cost != DiagonalCost::One;
  std::optional<Verdict> walked;
  const Threading threading = thread_marks(marks, referee, allows, [&](std::span<const Position> path) {
    Route route;
    route.cells.reserve(path.size());
    for (const Position cell : path) route.cells.push_back({cell, canvas.offset_of(canvas.ink(cell))});
    Verdict verdict = referee.walk(route);
    if (verdict.is_right() || !walked) walked = std::move(verdict);
    return walked->is_right() || !order_matters;
  });
  if (walked && threading.outcome != Outcome::Undecided) return {std::move(*walked), threading.reached};
  return {blame(threading, canvas.offset_of(canvas.ink(threading.culprit)), referee), threading.reached};
}

std::optional<Verdict> judge_sketches(const std::vector<Sketch>& sketches, const Canvas& canvas,
                                      std::size_t offset, const Referee& referee) {
  const bool has_path = std::ranges::count(sketches, Weight::Path, &Sketch::weight) > 0;
  std::optional<Attempt> best;
  for (const Sketch& sketch : sketches) {
    const Table<Mark> marks = canvas.marks(sketch);
    for (const StepTest& allows : step_tests(sketch.order, canvas)) {
      Attempt attempt = try_marks(marks, allows, canvas, referee);
      if (attempt.verdict.is_right() && sketch.weight == (has_path ? Weight::Path : Weight::Floor))
        return attempt.verdict;
      if (attempt.verdict.is_right()) {
        attempt.verdict = refusal(
            offset, "it is unclear which symbols are the path; draw it in one that is no floor, such as *");
      } else if (sketch.weight == Weight::Floor ||
                 (sketch.weight == Weight::Excuse && attempt.verdict.grade() == Grade::Wrong)) {
        continue;
      }
      if (!best || attempt.rank() > best->rank()) best = std::move(attempt);
    }
  }
  if (!has_path || !best) return std::nullopt;
  if (!referee.maze().rules.has_errands()) return best->verdict;
  return refusal(offset,
                 "a drawing cannot show a path that doubles back, as one with keys or items may; list its "
                 "cells or moves");
}

}  // namespace

std::optional<Verdict> judge_drawing(std::string_view text, const Drawing& drawing, const Pattern& pattern,
                                     const Referee& referee) {
  const Canvas canvas(text, drawing, pattern, referee);
  if (const std::optional<Position> block = canvas.changed_wall()) {
    const Position cell = pattern.cell_of(*block);
    if (pattern[*block] == Block::Open && is_numeral(drawing.wall_inks[0]))
      return refusal(canvas.offset_of(canvas.block(*block)),
                     "this digit may be a wall or a step; draw the path in *");
    return Verdict{
        Fault{Code::ChangedWall, canvas.offset_of(canvas.block(*block)),
              formatted("a wall is {} {} {}", pattern[*block] == Block::Wall ? "drawn over" : "added",
                        pattern.is_thin() ? "beside" : "at", referee.name(cell)),
              cell}};
  }
  const std::vector<Sketch> sketches = canvas.sketches();
  if (sketches.empty()) {
    return refusal(canvas.offset_of(drawing.text),
                   "the drawing has too many symbols; use one for the path, or arrows or digits, and at most "
                   "one for dead ends");
  }
  return judge_sketches(sketches, canvas, canvas.offset_of(drawing.text), referee);
}

}  // namespace maze::verifier
