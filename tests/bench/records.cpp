// Times a data set beside `jq -c .`, which only parses and prints it, and sees that memory does not grow with
// it.
#include <fstream>

#include "maze/generate.hpp"
#include "parts.hpp"
#include "process.hpp"

namespace maze::bench {
namespace {

std::string record_of(const Maze& maze, int id) {
  std::vector<std::string> rows;
  for (Position at; at.row < maze.grid.rows(); ++at.row) {
    std::vector<std::string_view> cells;
    for (at.col = 0; at.col < maze.grid.cols(); ++at.col)
      cells.emplace_back(maze.grid.is_open(at) ? "0" : "1");
    rows.push_back('[' + joined(cells, ", ") + ']');
  }
  return formatted(R"({{"id": {}, "maze": [{}], "start": [{}, {}], "goal": [{}, {}]}})", id,
                   joined(rows, ", "), maze.start.row, maze.start.col, maze.goals.front().row,
                   maze.goals.front().col);
}

/// Writes so many mazes of 11x11, and gives the command that solves them.
Command solve_records(const std::string& file, int count) {
  std::ofstream out(file);
  for (int id = 0; id < count; ++id)
    out << record_of(generate({.rows = 5, .cols = 5, .seed = static_cast<std::uint64_t>(id)}), id) << '\n';
  return {MAZE_COMMAND,  "--shortest", "--format",  "summary", "--field",
          "start=start", "--field",    "goal=goal", file};
}

}  // namespace

void time_records() {
  const std::string file = "records.jsonl";
  const Timed few = run(solve_records(file, 10'000));
  const auto [ratio, ours, jq] = compare(solve_records(file, 100'000), {"jq", "-c", ".", file}, 3);
  require(ours.output.starts_with("solved"), "records");
  print("100,000 records of 11x11: {:.2f}x the time of jq, {:.2f}x the memory of 10,000\n", ratio,
        ours.peak_bytes / few.peak_bytes);
}

}  // namespace maze::bench
