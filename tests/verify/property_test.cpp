// Seeded paths, right and wrong, in each notation and with prose around them. No right one may be graded
// wrong, and no wrong one right.
#include <functional>

#include "judging.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace maze::test {
namespace {

using Cells = std::vector<Position>;
using SymbolRows = std::vector<std::vector<std::string>>;

constexpr unsigned printed_mazes = 25;

struct Exercise {
  SymbolRows canvas;
  Reading reading;
  Cells path;
};

std::string print(const SymbolRows& canvas, std::string_view gap = "", std::string_view indent = "") {
  std::string text;
  for (const auto& row : canvas) {
    text += indent;
    for (const std::string& block : row) (text += block) += gap;
    text += '\n';
  }
  return text;
}

std::string& block_at(SymbolRows& canvas, Position at) {
  return canvas.at(static_cast<std::size_t>(at.row)).at(static_cast<std::size_t>(at.col));
}

/// A walled maze on 4 moves, with ends that are apart and tell x from y, and a path of four steps or more.
Exercise random_exercise(Random& random, bool shortest) {
  for (;;) {
    const int rows = between(random, 5, 9);
    const int cols = between(random, 5, 9);
    SymbolRows canvas(static_cast<std::size_t>(rows),
                      std::vector<std::string>(static_cast<std::size_t>(cols), "#"));
    const auto inside = [&] { return Position{between(random, 1, rows - 2), between(random, 1, cols - 2)}; };
    for (int dug = 0; dug < rows * cols; ++dug) block_at(canvas, inside()) = " ";
    const Position start = inside();
    const Position goal = inside();
    if (std::abs(start.row - goal.row) + std::abs(start.col - goal.col) < 2 || start.row == start.col ||
        start == Position{goal.col, goal.row})
      continue;
    block_at(canvas, start) = "S";
    block_at(canvas, goal) = "E";
    Reading reading = read_maze(print(canvas), {.moves = MoveRule::Four});
    const std::optional<Path> path = shortest ? shortest_path(reading.maze) : backtrack(reading.maze);
    // A path that fills all that the start reaches cannot be told from a flood.
    Maze to_goal = reading.maze;
    to_goal.grid.set_open(goal, false);
    if (path && path->steps() >= 4 && naive_costs(to_goal).size() > path->steps())
      return {std::move(canvas), std::move(reading), path->cells()};
  }
}

Position any_but_the_ends(Random& random, const Cells& path) {
  return path[1 + random() % (path.size() - 2)];
}

/// Of a straight step: 0 is east, and 1 south.
std::size_t quarter_of(Position from, Position to) {
  return to.col > from.col ? 0 : to.row > from.row ? 1 : to.col < from.col ? 2 : 3;
}

/// In `each`, R stands for the row, C for the column and N for the cell's number.
std::string list_cells(const Cells& cells, std::string_view each) {
  std::string text;
  for (int count = 0; const Position cell : cells) {
    ++count;
    for (const char byte : each)
      text += contains("RCN", byte) ? std::to_string(byte == 'R'   ? cell.row
                                                     : byte == 'C' ? cell.col
                                                                   : count)
                                    : std::string{byte};
  }
  return text;
}

std::vector<std::string> as_cells(const Cells& cells) {
  std::vector<std::string> all{"step row col\n" + list_cells(cells, "N R C\n"),
                               "x,y\n" + list_cells(cells, "C,R\n"),
                               list_cells({cells.rbegin(), cells.rend()}, "(R,C) ")};
  for (const char* each : {"R C\n", "(R, C) -> ", "[R][C] ", "N. (R,C)\n", "step N: row R, col C\n",
                           "x=C y=R\n", "{'x': R, 'y': C}, ", "Point(R, C), ", "(R,C,7) ", "move to (R,C)\n"})
    all.push_back(list_cells(cells, each));
  return all;
}

std::vector<std::string> as_moves(const Cells& cells) {
  using Words = std::array<const char*, 4>;
  std::vector<std::string> all;
  for (const Words& words : {Words{"R", "D", "L", "U"}, Words{"E ", "S ", "W ", "N "},
                             Words{"right, ", "down, ", "left, ", "up, "},
                             Words{"Go east\n", "Go south\n", "Go west\n", "Go north\n"}}) {
    std::string& text = all.emplace_back();
    for (std::size_t at = 1; at < cells.size(); ++at) text += words.at(quarter_of(cells[at - 1], cells[at]));
  }
  return all;
}

/// What programs and models put around a path. Some mention other paths, which must not count.
std::vector<std::string> amid_prose(const std::string& path, std::size_t steps, const std::string& decoy) {
  return {path,
          formatted("Path found:\n{}\nTotal steps: {}\n", path, steps),
          formatted("Solving maze 1...\nPath length: {}\n\n{}\nTime: 0.2 s\n", steps + 1, path),
          formatted("Sure! Here is a route from S to E:\n\n```\n{}\n```\n\nIt takes {} moves.", path, steps),
          formatted("<think>Try {}. No path that way.</think>\n{}", decoy, path),
          formatted("One try is {}\n<answer>{}</answer>\nAnother is {}", decoy, path, decoy),
          formatted("\\boxed{{{}}} is not it. So: $\\boxed{{{}}}$", decoy, path),
          formatted("Final answer: {}\nWait.\n**Final answer:**\n{}", decoy, path)};
}

/// The ink for a cell of a path, from its place in it.
using Pen = std::function<std::string(const Cells&, std::size_t)>;

std::vector<Pen> pens() {
  const auto plain = [](const char* ink) { return [ink](const Cells&, std::size_t) { return ink; }; };
  return {plain("*"), plain("."), plain("●"),
          [](const Cells&, std::size_t at) { return std::to_string(at % 10); },
          [](const Cells& path, std::size_t at) {
            return std::string{">v<^"[quarter_of(path[at], path[at + 1])]};
          }};
}

SymbolRows draw(const Exercise& exercise, const Pen& pen) {
  SymbolRows canvas = exercise.canvas;
  for (std::size_t at = 1; at + 1 < exercise.path.size(); ++at)
    block_at(canvas, exercise.path[at]) = pen(exercise.path, at);
  return canvas;
}

std::vector<std::string> as_drawings(const Exercise& exercise, SymbolRows canvas) {
  std::vector<std::string> all{print(canvas), print(canvas, " "), print(canvas, "", "    "),
                               "Maze:\n" + print(exercise.canvas) + "Solved:\n" + print(canvas) + "Done.\n"};
  for (auto& row : canvas) std::ranges::replace(row, std::string("#"), std::string("█"));
  all.push_back(print(canvas));
  return all;
}

Position any_with(Random& random, SymbolRows& canvas, std::string_view ink, Position otherwise) {
  Cells cells;
  for (int row = 0; row < std::ssize(canvas); ++row) {
    for (int col = 0; col < std::ssize(canvas.front()); ++col) {
      if (block_at(canvas, {row, col}) == ink) cells.push_back({row, col});
    }
  }
  return cells.empty() ? otherwise : cells[random() % cells.size()];
}

}  // namespace

TEST_CASE("each way of printing a right path passes") {
  for (unsigned seed = 0; seed < printed_mazes; ++seed) {
    Random random(seed);
    const Exercise exercise = random_exercise(random, seed % 2 == 0);
    const Judge judge(exercise.reading, {.shortest = seed % 2 == 0});
    const std::size_t steps = exercise.path.size() - 1;
    const auto require_right = [&](const std::vector<std::string>& answers) {
      for (const std::string& answer : answers) {
        CAPTURE(seed, answer);
        const Judgement judgement = judge.judge(answer);
        REQUIRE(verdict(judgement) == "right");
        REQUIRE(judgement.steps == steps);
      }
    };
    for (const auto printer : {as_cells, as_moves}) {
      for (const std::string& path : printer(exercise.path))
        require_right(amid_prose(path, steps, "UUUUUUUUUU"));
    }
    for (const Pen& pen : pens()) require_right(as_drawings(exercise, draw(exercise, pen)));
  }
}

TEST_CASE("a right path is never wrong when it is numbered in another way, or shortened by run lengths") {
  for (unsigned seed = 0; seed < printed_mazes; ++seed) {
    Random random(seed);
    const Exercise exercise = random_exercise(random, seed % 2 == 0);
    const Judge judge(exercise.reading);
    Cells cells(exercise.path.begin() + (seed % 3 > 0 ? 1 : 0), exercise.path.end() - (seed % 3 > 1 ? 1 : 0));
    for (Position& cell : cells) {
      if (seed % 2 == 0) std::swap(cell.row, cell.col);
      if (seed % 5 < 2) cell = cell + Direction::SE;
    }
    std::vector<std::string> paths{list_cells(cells, "R C\n"), list_cells(cells, "(R, C), "),
                                   list_cells(cells, "N. to (R,C)\n"), "", ""};
    const std::string letters = as_moves(exercise.path).front();
    for (std::size_t from = 0, to = 0; from < letters.size(); from = to) {
      to = std::min(letters.find_first_not_of(letters[from], from), letters.size());
      const char* const word =
          std::array{"right", "down", "left", "up"}.at(std::string_view("RDLU").find(letters[from]));
      paths[3] += formatted("{}{} ", letters[from], to - from);
      paths[4] += formatted("Go {} {} steps\n", word, to - from);
    }
    for (const std::string& path : paths) {
      for (const std::string& answer : amid_prose(path, exercise.path.size() - 1, "UUUUUUUUUU")) {
        CAPTURE(seed, answer);
        REQUIRE(judge.judge(answer).grade != Grade::Wrong);
      }
    }
  }
}

TEST_CASE("no listed path passes with a small damage") {
  for (unsigned seed = 0; seed < printed_mazes; ++seed) {
    Random random(seed);
    const Exercise exercise = random_exercise(random, seed % 2 == 0);
    const Judge judge(exercise.reading);
    const Cells& path = exercise.path;
    const Position chosen = any_but_the_ends(random, path);
    Cells gapped = path;
    std::erase(gapped, chosen);
    Cells moved = path;
    std::ranges::replace(moved, chosen, chosen + Direction::E);
    const Cells late(path.begin() + 1, path.end());
    const Cells unfinished(path.begin(), path.end() - 1);

    const auto require_not_right = [&](const std::vector<std::string>& paths, std::size_t steps) {
      for (const std::string& listed : paths) {
        const std::vector<std::string> answers = amid_prose(listed, steps, as_moves(path).front());
        const std::string& answer = answers[random() % answers.size()];
        CAPTURE(seed, answer);
        REQUIRE(judge.judge(answer).grade != Grade::Right);
      }
    };
    for (const Cells& cells : {gapped, moved, late, unfinished})
      require_not_right(as_cells(cells), cells.size() - 1);
    for (const Cells& cells : {late, unfinished}) require_not_right(as_moves(cells), cells.size() - 1);
  }
}

TEST_CASE("no drawn path passes with a small damage") {
  for (unsigned seed = 0; seed < printed_mazes; ++seed) {
    Random random(seed);
    const Exercise exercise = random_exercise(random, seed % 2 == 0);
    const Judge judge(exercise.reading);
    const Position marked = any_but_the_ends(random, exercise.path);
    SymbolRows right = draw(exercise, pens()[seed % pens().size()]);
    const std::string ink = block_at(right, marked);
    const Position floor = any_with(random, right, " ", marked);
    // On 4 moves, all paths between two cells are even or all are odd, so none has one mark more or less.
    const std::pair<Position, std::string> damages[] = {{marked, " "},
                                                        {floor, "#"},
                                                        {any_with(random, right, "#", marked), ink},
                                                        {floor, floor == marked ? " " : ink}};
    for (const auto& [at, instead] : damages) {
      SymbolRows damaged = right;
      block_at(damaged, at) = instead;
      for (const std::string& answer : as_drawings(exercise, damaged)) {
        CAPTURE(seed, answer);
        REQUIRE(judge.judge(answer).grade != Grade::Right);
      }
    }
  }
}

}  // namespace maze::test
