// Judges the bytes as an answer to one of several mazes, which their number picks, and prints the judgement.
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <vector>

#include "maze/verify.hpp"

namespace maze {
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

void fuzz_answer(const std::string& bytes) {
  static const std::vector<Judge> judges = make_judges();
  const Judgement judgement = judges[bytes.size() % judges.size()].judge(bytes);
  if (judgement.reason.has_value() == (judgement.grade == Grade::Right)) std::abort();
  std::ostringstream out;
  write_text({"answer"}, judgement, false, out);
  write_json({"answer"}, judgement, out);
  const std::string printed = out.str();
  if (printed.find('\x1b') != std::string::npos || printed.find("##[") != std::string::npos) std::abort();
}

}  // namespace
}  // namespace maze

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  maze::fuzz_answer(std::string(data, data + size));
  return 0;
}
