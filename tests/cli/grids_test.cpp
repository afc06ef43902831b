#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {
namespace {

constexpr std::string_view three_levels =
    "; One\n#####\n#S E#\n#####\n; Two\n#####\n#S?E#\n#####\n; Three\n#####\n#S#E#\n#####\n";

}  // namespace

TEST_CASE("under --grid all each grid is an input, and a bad one spoils no other") {
  const Ran ran = run("maze --grid all", three_levels);
  CHECK(ran.out == "==> -#1 <==\n1 1 E\n1 2 E\n1 3 -\n==> -#2 <==\n==> -#3 <==\n");
  CHECK_THAT(ran.err, has("-:7:3: error") && has("-#3: no path"));
  CHECK(ran.status == 2);
  CHECK(run("maze --grid all --format json | jq -c '[.file, .grid, .status]'", three_levels).out ==
        "[\"-#1\",1,\"solved\"]\n[\"-#2\",2,\"invalid\"]\n[\"-#3\",3,\"no-path\"]\n");
  CHECK(run("maze stats --grid all | cut -f 1,9", three_levels).out ==
        "file\tshortest_steps\n-#1\t2\n-#2\t-\n-#3\t-\n");
  CHECK(run("maze --grid 1 --format summary", three_levels).out == "solved\t2\t-\n");
  CHECK_THAT(run("maze --grid all --image a.png", three_levels).err, has("draws one maze"));
}

TEST_CASE("check takes each grid for a fixture, and points into the file") {
  const Scratch scratch;
  scratch.write("levels.txt", three_levels);
  const Ran ran = scratch.run("maze check --grid all --format github --junit report.xml levels.txt");
  CHECK_THAT(ran.out, has("file=levels.txt,line=7,col=3") && has("1 passed, 2 failed"));
  CHECK_THAT(scratch.read("report.xml"),
             has(R"(name="levels.txt#3" file="levels.txt")") && has(R"(tests="3")"));
  CHECK(scratch.run("maze check --grid all --format json levels.txt | jq -c '[.grid, .passed]'").out ==
        "[1,true]\n[2,false]\n[3,false]\n");
  CHECK(
      scratch
          .run("maze check --format json - | jq -c '.findings[0].options'", "#S E#\n#####\n\n#####\n#S E#\n")
          .out == "[\"--grid\",\"1\"]\n");
}

TEST_CASE("a plain solve answers where all readings agree, and the rest offer the readings") {
  const std::string_view tree_aside = "######\n#S  E#\n#C####\n######\n";
  CHECK(run("maze -s --format letters", tree_aside).out == "RRR\n");
  for (const std::string command :
       {"maze --explain", "maze --all-paths", "maze --format trace", "maze stats"})
    CHECK(run(command, tree_aside).status == 2);

  const Scratch scratch;
  scratch.write("level", "######\n#SC E#\n######\n");
  CHECK(scratch
            .run("maze level 2>&1 | sed -n 's/^  if [^:]*: *//p' | while read -r options; do\n"
                 "eval maze -q $options level 2> /dev/null; echo $?; done | sort")
            .out == "0\n1\n");
}

}  // namespace maze::test
