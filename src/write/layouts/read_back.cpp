#include "write/layouts/read_back.hpp"

#include <algorithm>
#include <array>

#include "read/advice.hpp"
#include "search/level.hpp"
#include "text/names.hpp"

namespace maze {
namespace {

bool keeps_ends(const Maze& maze, const Maze& back) {
  return !maze.has_ends() ||
         (back.has_ends() && back.start == maze.start && checked_goals(back) == checked_goals(maze));
}

template <class Test>
bool any_open_cell(const Grid& grid, Test test) {
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      if (grid.is_open(at) && test(grid.cell(at))) return true;
    }
  }
  return false;
}

Finding loss(std::string code, std::string_view what, std::vector<std::string> options) {
  constexpr std::size_t most_words_shown = 10;
  const bool shows_options = !options.empty() && options.size() <= most_words_shown;
  return {.severity = Severity::Warning,
          .code = std::move(code),
          .message =
              shows_options ? formatted("{}; read it with {}", what, as_typed({options})) : std::string(what),
          .options = std::move(options)};
}

}  // namespace

ReadBack::ReadBack(const Maze& maze, Layout layout, std::string bytes)
    : maze_(&maze), layout_(layout), bytes_(std::move(bytes)) {
  std::optional<Reading> reading = read({});
  if (!reading) return;
  const auto is_about_guessed_ends = [](const Finding& each) { return each.code == "guessed-ends"; };
  kept_ = !keeps_ends(maze, reading->maze)                                ? Kept::Grid
          : std::ranges::all_of(reading->warnings, is_about_guessed_ends) ? Kept::WithoutWarnings
                                                                          : Kept::Ends;
  read_ = std::move(reading->maze);
}

std::optional<Reading> ReadBack::read(ReadOptions options) const try {
  options.max_cells = Grid::max_cells;
  options.max_bytes = bytes_.size();
  options.ends_optional = true;
  Reading reading = read_maze(bytes_, options);
  if (reading.maze.grid != maze_->grid) return std::nullopt;
  return reading;
} catch (const InputError&) {
  return std::nullopt;
}

std::optional<Maze> ReadBack::read_with_options(std::vector<std::string>& words) const {
  const std::array<std::pair<ReadOptions, std::vector<std::string>>, 2> cures{{
      {{.layout = layout_}, {"--layout", std::string(name(layout_))}},
      {{.wall = {"dark"}, .pixels = true}, {"--wall", "dark", "--pixels"}},
  }};
  for (const auto& [options, typed] : cures) {
    if (std::optional<Reading> reading = read(options)) {
      words = typed;
      return std::move(reading->maze);
    }
  }
  return std::nullopt;
}

std::vector<Finding> ReadBack::losses() const {
  std::vector<Finding> found;
  std::vector<std::string> cure;
  const std::optional<Maze> back = read_ ? read_ : read_with_options(cure);
  if (!read_)
    found.push_back(loss("lost-grid", "with no options, this does not read back as the same grid", cure));
  if (!back) return found;
  if (!keeps_ends(*maze_, *back)) found.push_back(lost_ends());
  if (std::optional<Finding> moves = lost_moves(*back)) found.push_back(std::move(*moves));
  return found;
}

Finding ReadBack::lost_ends() const {
  Advice ends{{"--start", to_string(maze_->start)}};
  for (const Position goal : maze_->goals) ends.add("--goal", to_string(goal));
  return loss("lost-ends", formatted("the layout {} cannot hold these ends", name(layout_)),
              std::move(ends.options));
}

// No file says its moves: each layout has its own habit. So that is only a note, unless the verdict changes.
std::optional<Finding> ReadBack::lost_moves(const Maze& read) const {
  const Maze& maze = *maze_;
  const Steps steps(maze.grid, maze.moves);
  const auto differs_from = [&](MoveRule rule) {
    const Steps others(maze.grid, rule);
    return rule != maze.moves && !maze.grid.has_thin_walls() &&
           any_open_cell(maze.grid, [&](Cell cell) { return steps.from(cell) != others.from(cell); });
  };
  const auto has_path = [&](MoveRule rule) {
    return backtrack({maze.grid, maze.start, maze.goals, rule}).has_value();
  };

  Advice options;
  if (differs_from(read.moves)) options.add("--moves", std::string(name(maze.moves)));
  if (read.diagonal_cost != maze.diagonal_cost && differs_from(MoveRule::Four))
    options.add("--diagonal-cost", std::string(name(maze.diagonal_cost)));
  if (options.options.empty()) return std::nullopt;

  const bool changes_verdict = !maze.goals.empty() && has_path(maze.moves) != has_path(read.moves);
  Finding finding = loss("lost-moves",
                         formatted("the layout {} has other moves by default{}", name(layout_),
                                   changes_verdict ? ", which changes whether there is a path" : ""),
                         std::move(options.options));
  if (!changes_verdict) finding.severity = Severity::Note;
  return finding;
}

}  // namespace maze
