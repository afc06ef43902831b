#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("the textbook maze comes out in each format") {
  const auto printed = [](const std::string& options) {
    return run("maze " + options + " < mazes/textbook.txt").out;
  };
  CHECK(printed("") == "1 1 SE\n2 2 SE\n3 3 E\n3 4 E\n3 5 E\n3 6 SW\n4 5 SE\n5 6 E\n5 7 E\n5 8 S\n6 8 -\n");
  CHECK(printed("solve - --format stack") ==
        "6 8 -1\n5 8 2\n5 7 0\n5 6 0\n4 5 1\n3 6 3\n3 5 0\n3 4 0\n3 3 0\n2 2 1\n1 1 1\n");
  CHECK(printed("--format directions") == "SE SE E E E SW SE E E S\n");
  CHECK(printed("--format summary") == "solved\t10\t-\n");
  CHECK(printed("--format summary --shortest") == "solved\t7\t-\n");
  CHECK_THAT(printed("--format trace"),
             has("push 1 1\npush 2 2 SE\n") && has("push 3 7 E\npop 3 7\npush 4 5 SW\n"));
  CHECK(printed("-q").empty());
}

TEST_CASE("JSON has the documented keys for each status") {
  CHECK(run("maze --format json", "01\n10\n").out ==
        R"({"file":"-","status":"solved","layout":"matrix","rows":2,"cols":2,"moves":"8","ends":"corners",)"
        R"("start":[0,0],"goals":[[1,1]],"steps":1,"cost":1,"path":[[0,0],[1,1]]})"
        "\n");
  CHECK_THAT(run("maze --format json --diagonal-cost sqrt2", "01\n10\n").out, has(R"("cost":1.414213)"));
  CHECK(
      run("maze --format json --explain", "+-+-+\n|S|G|\n+-+-+\n").out ==
      R"({"file":"-","status":"no-path","layout":"thin-walls","rows":1,"cols":2,"moves":"4","ends":"marks",)"
      R"("start":[0,0],"goals":[[0,1]],"explain":{"reachable":1,"walls":[{"row":0,"col":0,"side":"E"}]}})"
      "\n");
  CHECK(run("maze --format json | jq -c '[.status, .error.code, .error.line, .error.column]'", "0 0\n0 7\n")
            .out == R"(["invalid","unknown-symbol",2,3])"
                    "\n");
}

TEST_CASE("no path is status 1, with the reason on stderr") {
  const Ran plain = run("maze --moves 4 mazes/textbook.txt");
  CHECK(plain.status == 1);
  CHECK(plain.out.empty());
  CHECK_THAT(plain.err, has("no path from 1,1 to 6,8 with --moves 4"));
  CHECK_THAT(run("maze --explain --moves 4 mazes/textbook.txt").err, has("--moves 8 would"));
  CHECK_THAT(run("maze --explain", "Two walls\n\n#######\n#S# #E#\n#######\n").err,
             has("-:4:3:") && has("-:4:5:"));
}

TEST_CASE("bad usage is status 2, and names the option") {
  const std::string option = GENERATE("--nonsense", "--moves 5", "--start one,two", "--goal -1,0", "--jobs 0",
                                      "--jobs -1", "--lines 5..2", "--max-cells 1e3", "--threshold nan",
                                      "--ends options", "--format trace --shortest", "--files-from /dev/null",
                                      "-0", "--wall", "--files-from a --files-from b");
  const Ran ran = run("maze mazes/textbook.txt " + option);
  CAPTURE(option);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("maze: error: ") && has(option.substr(0, option.find(' '))));
}

TEST_CASE("options take the last value, decimal numbers and odd symbols") {
  CHECK(run("maze --moves 4 --moves 8 -q --no-quiet --format summary", "01\n10\n").out == "solved\t1\t-\n");
  CHECK(run("maze --goal 0,010 --format summary", "00000000000\n").out == "solved\t10\t-\n");
  CHECK(run("maze --open - --start '[' --goal , --format summary", "[--,\n####\n").out == "solved\t3\t-\n");
  CHECK(run("maze --wall 1 --open '' --format summary", "2,,3\n1,1,1\n").out == "solved\t2\t-\n");
}

TEST_CASE("a slip on the command line gets a hint") {
  CHECK_THAT(run("maze --unique").err, has("'maze check'"));
  CHECK_THAT(run("maze --short").err, has("--shortest"));
  CHECK_THAT(run("maze --format json check mazes").err, has("'maze check ...'"));
  CHECK(run("maze --wall 1 --open= --format summary", "2,,3\n1,1,1\n").out == "solved\t2\t-\n");
}

TEST_CASE("-v says how the file was read") {
  CHECK(run("maze -qv mazes/textbook.txt").err ==
        "mazes/textbook.txt: matrix, 8x10, wall '1', 1,1 to 6,8 by inside, --moves 8, 10 steps\n");
}

TEST_CASE("a path of millions of steps needs no call stack") {
  const Ran ran = run(R"(
    awk 'BEGIN { for (i = 0; i < 1999; ++i) { open = open 0; wall = wall 1 }
                 for (i = 0; i < 500; ++i) print open 0 "\n" wall 0 "\n" open 0 "\n" 0 wall; print open 0 }' > winding
    ulimit -s 256
    cat winding | maze --moves 4 | awk 'END { print NR, $0 }')");
  CHECK(ran.out == "2003000 2000 1999 -\n");
}

TEST_CASE("--conf reads each maze as its conf says, and the command line has the last word") {
  const Scratch scratch;
  scratch.write("m/a.txt", "wwwwww\nw@.K$w\nwkwwww\nwwwwww\n");
  scratch.write("m/maze-check.conf", "*.txt --wall w --start @ --goal '$' --key k=K --enclosed\n");
  scratch.write("bad/a.txt", "SE\n");
  scratch.write("bad/maze-check.conf", "*.txt --nonsense\n");
  const Ran ran =
      scratch.run("maze --conf -s --format summary bad/a.txt m/a.txt mazes/textbook.txt | cut -f 1");
  CHECK(ran.out == "invalid\nsolved\nsolved\n");
  CHECK_THAT(ran.err, has("--nonsense"));
  CHECK(scratch.run("maze --conf -s --format letters m/a.txt").out == "DURRR\n");
  CHECK(scratch.run("maze --conf -s --format letters --no-key m/a.txt").out == "RRR\n");
  CHECK(scratch.run("maze stats --conf m/a.txt | cut -f 9").out == "shortest_steps\n5\n");
  CHECK_THAT(scratch.run("maze convert --conf --to characters m/a.txt").out, has("#S  E#"));
  CHECK_THAT(scratch.run("maze --conf --all-paths m/a.txt").err, has("m/a.txt: error: with its conf"));
}

}  // namespace maze::test
