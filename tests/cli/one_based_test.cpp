#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("--one-based counts from 1 in every format") {
  const auto printed = [](const std::string& options) {
    return run("maze --one-based --start 1,1 --goal 2,1 " + options, "00\n01\n").out;
  };
  CHECK(printed("--moves 4") == "1 1 S\n2 1 -\n");
  CHECK(printed("--moves 4 --format stack") == "2 1 -1\n1 1 2\n");
  CHECK(printed("--moves 4 --format trace") == "push 1 1\npush 1 2 E\npop 1 2\npush 2 1 S\n");
  CHECK_THAT(printed("--shortest --format json"),
             has(R"("start":[1,1],"goals":[[2,1]])") && has(R"("path":[[1,1],[2,1]])"));
  CHECK(run("maze --one-based --queries <(echo 1,2 1,1) | tail -n 2", "00\n01\n").out == "1 2 W\n1 1 -\n");
}

TEST_CASE("--one-based counts from 1 in every message") {
  const std::string_view walled = "#####\n#S#E#\n#####\n";
  CHECK_THAT(run("maze -v --one-based", walled).err, has("2,2 to 2,4 by marks") && has("from 2,2 to 2,4"));
  const Ran explained = run("maze --one-based --explain --format json", walled);
  CHECK_THAT(explained.out, has(R"({"row":2,"col":3})"));
  CHECK_THAT(explained.err, has("-:2:3:") && has("the wall at 2,3"));
  CHECK_THAT(run("maze check --one-based --format json", walled).out,
             has("the wall at 2,3") && has(R"("cell":[2,3])"));
  CHECK_THAT(run("maze stats --one-based --start 0,1", walled).err,
             has("the start, 0,1, is off the grid, which runs from 1,1 to 3,5"));
}

TEST_CASE("advice under --one-based can be pasted beside it") {
  const Scratch scratch;
  scratch.write("open", "#####\n##..#\n#..##\n#####\n");
  const Ran ran = scratch.run(
      "maze --one-based $(maze --one-based --format json open | jq -r '.error.options[]') open | head -n 1");
  CHECK(ran.out == "2 3 S\n");
}

TEST_CASE("a conf's line may count from 1, and a scenario keeps its numbering") {
  const Scratch scratch;
  scratch.write("levels/a.txt", "00\n01\n");
  scratch.write("levels/maze-check.conf", "a.txt --start 1,1 --goal 2,1 --one-based --shortest-steps 1\n");
  CHECK(scratch.run("maze check levels").status == 0);
  scratch.write("a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
  CHECK(scratch.run("maze --one-based", "version 1\n0 a.map 2 1 0 0 1 0 1\n").out ==
        "==> -#1 <==\n1 1 E\n1 2 -\n");
}

}  // namespace maze::test
