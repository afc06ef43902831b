// No writer foretells what the reader will take for a margin, a header or another layout. The bytes are read
// back instead, so what is said to be kept was seen to be kept.
#include <algorithm>
#include <ostream>

#include "core/steps.hpp"
#include "maze/write.hpp"
#include "search/common/level.hpp"
#include "text/diagnostic.hpp"
#include "text/names.hpp"
#include "write/code.hpp"
#include "write/layouts/spellings.hpp"
#include "write/layouts/wall_styles.hpp"

namespace maze::writer {
namespace {

/// How much of a maze came back. Each includes those before it.
enum class Kept : std::uint8_t { Nothing, Grid, Ends, WithoutWarnings };

/// Options for the reader, and the words that give them on a command line.
struct Cure {
  ReadOptions options = {};
  std::vector<std::string> words = {};
};

Finding loss(Code code, std::string message, std::vector<std::string> cure) {
  constexpr std::size_t most_words_shown = 10;
  if (!cure.empty() && cure.size() <= most_words_shown) message += "; read it with " + as_shell_words(cure);
  return {.severity = Severity::Warning,
          .code = spelled(code),
          .message = std::move(message),
          .options = std::move(cure)};
}

/// A maze that has the layout's style of wall, and the bytes that it is written as.
class Written {
 public:
  /// Takes the first spelling that keeps the most. If none keeps the grid, the last, which is the plainest.
  Written(const Maze& maze, const LayoutWriter& writer, Numbering numbering)
      : maze_(maze), writer_(writer), numbering_(numbering) {
    Kept best = Kept::Nothing;
    for (const Spelling spell : writer.spellings) {
      std::string bytes = collect([&](Sink& sink) { spell(maze, sink); });
      std::optional<Reading> back = read_back(bytes, {});
      const Kept kept = kept_in(back);
      if (best != Kept::Nothing && kept <= best) continue;
      best = kept;
      bytes_ = std::move(bytes);
      back_ = std::move(back);
      if (best == Kept::WithoutWarnings) break;
    }
  }

  const std::string& bytes() const { return bytes_; }

  /// Each names the options that give the thing back. Throws InputError if none give the grid.
  std::vector<Finding> losses() {
    std::vector<Finding> found;
    if (!back_) found.push_back(cure_grid());
    if (!keeps_ends(back_.value().maze)) {
      found.push_back(loss(Code::LostEnds,
                           formatted("the layout {} cannot hold these ends", name(writer_.layout)),
                           with_ends({}).words));
    }
    if (std::optional<Finding> moves = lost_moves(back_.value().maze)) found.push_back(std::move(*moves));
    return found;
  }

 private:
  /// Empty unless it has the same grid.
  std::optional<Reading> read_back(const std::string& bytes, ReadOptions options) const try {
    options.max_cells = Grid::max_cells;
    options.max_bytes = bytes.size();
    options.ends_optional = true;
    Reading reading = read_maze(bytes, options);
    if (reading.maze.grid != maze_.grid) return std::nullopt;
    return reading;
  } catch (const InputError&) {
    return std::nullopt;
  }

  bool keeps_ends(const Maze& back) const {
    return !maze_.has_ends() || (back.has_ends() && back.start == maze_.start &&
                                 search::checked_goals(back) == search::checked_goals(maze_));
  }

  Kept kept_in(const std::optional<Reading>& back) const {
    if (!back) return Kept::Nothing;
    if (!keeps_ends(back->maze)) return Kept::Grid;
    return back->warnings.empty() ? Kept::WithoutWarnings : Kept::Ends;
  }

  Cure with_ends(Cure cure) const {
    if (maze_.goals.empty() && maze_.rules.items.empty()) return cure;
    cure.options.start = maze_.start;
    cure.words.insert(cure.words.end(), {"--start", numbering_.name(maze_.start)});
    for (const Position goal : maze_.goals) {
      cure.options.goals.emplace_back(goal);
      cure.words.insert(cure.words.end(), {"--goal", numbering_.name(goal)});
    }
    if (numbering_.one_based) cure.words.emplace_back("--one-based");
    return cure;
  }

  /// Each says more than the one before, and leaves the reader less to work out.
  std::vector<Cure> cures() const {
    const std::string layout(name(writer_.layout));
    const std::string wall(writer_.wall);
    std::vector<Cure> all{{{.layout = writer_.layout}, {"--layout", layout}}};
    if (writer_.layout == Layout::Png) {
      all.push_back({{.wall = {wall}, .pixels = true}, {"--wall", wall, "--pixels"}});
    } else if (!wall.empty()) {
      all.push_back({{.layout = writer_.layout, .wall = {wall}}, {"--layout", layout, "--wall", wall}});
    }
    all.push_back(with_ends(all.back()));
    return all;
  }

  Finding cure_grid() {
    for (const Cure& cure : cures()) {
      if ((back_ = read_back(bytes_, cure.options)))
        return loss(Code::LostGrid, "with no options, this does not read back as the same grid", cure.words);
    }
    throw InputError({.code = spelled(Code::LostGrid),
                      .message = formatted("in the layout {}, this grid would not read back; choose another",
                                           name(writer_.layout))});
  }

  bool has_other_steps_under(MoveRule rule) const {
    const Grid& grid = maze_.grid;
    if (rule == maze_.moves || grid.has_thin_walls()) return false;
    const core::Steps own(grid, maze_.moves);
    const core::Steps others(grid, rule);
    for (Position at; at.row < grid.rows(); ++at.row) {
      for (at.col = 0; at.col < grid.cols(); ++at.col) {
        if (grid.is_open(at) && own.from(cell_at(grid, at)) != others.from(cell_at(grid, at))) return true;
      }
    }
    return false;
  }

  // No file says its moves: each layout has its own habit. So that is only a note, unless the verdict
  // changes.
  std::optional<Finding> lost_moves(const Maze& back) const {
    std::vector<std::string> cure;
    if (has_other_steps_under(back.moves)) cure = {"--moves", std::string(name(maze_.moves))};
    if (back.diagonal_cost != maze_.diagonal_cost && has_other_steps_under(MoveRule::Four))
      cure.insert(cure.end(), {"--diagonal-cost", std::string(name(maze_.diagonal_cost))});
    if (cure.empty()) return std::nullopt;

    const auto is_solvable = [&](MoveRule rule) {
      return has_path({maze_.grid, maze_.start, maze_.goals, rule});
    };
    const bool changes_verdict = !maze_.goals.empty() && is_solvable(maze_.moves) != is_solvable(back.moves);
    Finding finding = loss(Code::LostMoves,
                           formatted("the layout {} has other moves by default{}", name(writer_.layout),
                                     changes_verdict ? ", which changes whether there is a path" : ""),
                           std::move(cure));
    if (!changes_verdict) finding.severity = Severity::Note;
    return finding;
  }

  const Maze& maze_;
  const LayoutWriter& writer_;
  Numbering numbering_;
  std::string bytes_;
  std::optional<Reading> back_;
};

}  // namespace
}  // namespace maze::writer

namespace maze {

std::vector<Finding> write_maze(const Reading& reading, Layout layout, std::ostream& out) {
  const Maze& maze = reading.maze;
  const writer::LayoutWriter* const chosen = writer::writer_of(layout);
  if (chosen == nullptr) throw std::invalid_argument(formatted("the layout {} is only read", name(layout)));
  if (maze.has_ends()) search::check_ends(maze);

  std::vector<Finding> lost;
  std::optional<Maze> restyled;
  if (maze.grid.has_thin_walls() && chosen->walls == WallStyle::Blocks)
    restyled = writer::rooms_to_blocks(maze);
  if (!maze.grid.has_thin_walls() && chosen->walls == WallStyle::Thin)
    restyled = writer::blocks_to_rooms(reading, lost);

  writer::Written written(restyled ? *restyled : maze, *chosen, reading.numbering);
  for (Finding& loss : written.losses()) lost.push_back(std::move(loss));
  if (maze.rules.any()) {
    lost.push_back(
        {Severity::Warning, spelled(writer::Code::LostRules),
         "no layout holds rules, so costs, items, keys, doors and the like became plain open cells"});
  }
  out.write(written.bytes().data(), std::ssize(written.bytes()));
  return lost;
}

std::vector<Finding> write_maze(const Maze& maze, Layout layout, std::ostream& out) {
  return write_maze(Reading{maze}, layout, out);
}

}  // namespace maze
