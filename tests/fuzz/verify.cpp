// Judges the bytes as an answer to one of several mazes, which their number picks, and prints the judgement.
#include <sstream>
#include <vector>

#include "maze/verify.hpp"
#include "targets.hpp"

namespace maze::fuzz {
namespace {

std::vector<Judge> make_judges() {
  Reading level = read_maze("#####\n#S  #\n# # #\n#  E#\n#####\n");
  std::vector<Judge> judges{Judge(level), Judge(level.maze, {.origin = 1, .xy = true})};
  level.maze.rules.items = {{3, 1}};
  level.maze.rules.portals = {{{1, 2}, {3, 2}}};
  level.maze.rules.wrap = true;
  judges.emplace_back(level);
  for (const char* file : {"0 0 1 0\n1 0 1 0\n0 0 0 0\n0 1 1 0\n",
                           "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n", "S.E\n", "S#E\n"})
    judges.emplace_back(read_maze(file), JudgeOptions{.shortest = true});
  return judges;
}

}  // namespace

void try_verify(std::string_view bytes) {
  static const std::vector<Judge> judges = make_judges();
  const Judgement judgement = judges[bytes.size() % judges.size()].judge(std::string(bytes));
  require(judgement.reason.has_value() != (judgement.grade == Grade::Right));
  std::ostringstream out;
  write_text({"answer"}, judgement, false, out);
  write_json({"answer"}, judgement, out);
  require_safe_to_print(out.str());
}

}  // namespace maze::fuzz
