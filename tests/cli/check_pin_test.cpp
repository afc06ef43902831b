// `maze check --pin`: its lines pass once they are appended, and fail once a fixture changes.
#include "cli/checking.hpp"
#include "support/catch.hpp"

namespace maze::test {

TEST_CASE("pinned lines hold each fixture to its verdict and its steps or cost") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring_text);
  scratch.write("m/deep/a.txt", shut);
  scratch.write("m/marsh.txt", "SmE\n");
  scratch.write("m/level.xsb", "#####\n#...#\n#####\n");
  scratch.write("m/maze-check.conf",
                "*.txt --shortest-steps 9\nmarsh.txt --cost m=2.5\n*.xsb --expect valid");
  const Ran ran = scratch.run("maze check --pin m | tee lines; cat lines >> m/maze-check.conf");
  CHECK(ran.out ==
        "\n./a.txt --expect solved --shortest-steps 4\n"
        "./deep/a.txt --expect no-path\n"
        "./level.xsb --expect valid\n"
        "./marsh.txt --expect solved --shortest-steps 2 --shortest-cost 3.5\n");
  CHECK(ran.err.empty());
  CHECK(scratch.run("maze check m").out == "4 passed, 0 failed\n");
  scratch.write("m/a.txt", "#####\n#S E#\n#####\n");
  scratch.write("m/deep/a.txt", ring_text);
  CHECK(check(scratch, "m/a.txt m/deep") == "1 m/a.txt!shortest-steps m/deep/a.txt!expect");
}

TEST_CASE("a pinned line matches its own file and no other, whatever the name") {
  const Scratch scratch;
  std::string corridor;
  for (const char* name : {"a.txt", "a.TXT", "*.txt", "[a].txt", "#it's \"x\".txt", "-x.txt", "b\\c.txt",
                           "é.txt", "two\nlines.txt", "\xff-.txt", "x-.txt", "::x/##[y].txt", "sub/a.txt"}) {
    scratch.write(std::string("m/") + name, "S" + (corridor += '.') + "E\n");
  }
  CHECK(scratch.run("maze check --pin m >> m/maze-check.conf && maze check m").out ==
        "13 passed, 0 failed\n");
  CHECK_THAT(scratch.read("m/maze-check.conf"), !has("##[") && !has("\xff"));
}

TEST_CASE("pinned lines lead from the conf, wherever it is") {
  const Scratch scratch;
  scratch.write("top/m/a.txt", ring_text);
  scratch.write("top/n/b.txt", shut);
  CHECK(scratch.run("maze check --pin top/n/b.txt").out == "./b.txt --expect no-path\n");
  CHECK_THAT(scratch.run("find top -type f | maze check --pin --files-from -").out, has("./n/b.txt "));
  CHECK(scratch.run("cd top/n; maze check --pin . >> ../.maze-check.conf; cat ../.maze-check.conf").out ==
        "./n/b.txt --expect no-path\n");
  scratch.write("top/m/maze-check.conf", "");
  const Ran ran = scratch.run("maze check --pin top >> top/.maze-check.conf && maze check top");
  CHECK(ran.out == "2 passed, 0 failed\n");
  CHECK_THAT(scratch.read("top/.maze-check.conf"), has("# For top/m/maze-check.conf: ./a.txt "));
}

TEST_CASE("pinned lines repeat the options that the fixtures were read with") {
  const Scratch scratch;
  scratch.write("m/a.txt", "wwwww\nw@'$w\nwwwww\n");
  CHECK(
      scratch
          .run(
              R"(maze check --pin --wall w --start @ --goal='$' --cost "'=3" --unique m >> m/maze-check.conf)"
              " && maze check m")
          .out == "1 passed, 0 failed\n");
  CHECK_THAT(scratch.read("m/maze-check.conf"), has("--shortest-cost 4\n"));
}

TEST_CASE("pinned lines repeat the fields that a data set was read by") {
  const Scratch scratch;
  scratch.write("m/set.jsonl", R"({"x":["S.E","###"],"y":["S#E","###"]})");
  CHECK(scratch.run("maze check --pin --field grid=x m >> m/maze-check.conf && maze check m").out ==
        "1 passed, 0 failed\n");
}

TEST_CASE("one pinned line holds for all the grids of a file") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring_text + "\n#####\n#S E#\n#####\n");
  scratch.write("m/b.txt", ring_text + '\n' + shut);
  scratch.write("m/maze-check.conf", "* --grid all\n");
  CHECK(scratch.run("maze check --pin m >> m/maze-check.conf && maze check m").out == "4 passed, 0 failed\n");
  CHECK_THAT(scratch.read("m/maze-check.conf"),
             has("--shortest-steps 2..4\n") && has("b.txt --expect valid"));
}

TEST_CASE("a fixture that is malformed or fails gets its error and no line") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring_text);
  scratch.write("m/b.txt", "000\n0?0\n000\n");
  scratch.write("m/c.txt", shut);
  scratch.write("m/.d.txt", shut);
  const Ran ran = scratch.run("maze check --pin --unique m");
  CHECK(ran.out == "./c.txt --expect no-path\n");
  CHECK_THAT(ran.err, has("m/a.txt:2:2: error") && has("m/b.txt:2:2: error"));
  CHECK(ran.status == 1);

  scratch.write("m/maze-check.conf", "b.txt --expect invalid\nc.txt --expect fail\n");
  CHECK(scratch.run("maze check --pin m/b.txt m/c.txt").out == "./c.txt --expect fail:no-path\n");
  for (const std::string words :
       {"< m/a.txt", "m/.d.txt", "--format json m", "--shortest-steps 4 m", "--expect no-path m"}) {
    CAPTURE(words);
    const Ran refused = scratch.run("maze check --pin " + words);
    CHECK((refused.status == 2 && refused.out.empty()));
  }
}

}  // namespace maze::test
