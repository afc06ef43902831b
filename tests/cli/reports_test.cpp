// Where the reports of `maze check` go, and what they say of each file.
#include "cli/checking.hpp"
#include "support/catch.hpp"

namespace maze::test {

TEST_CASE("no output takes the place of an input, or of a file that may be one") {
  const Scratch scratch;
  for (const char* name : {"f/a.dat", "f/b.dat", "f/c.xml", "f/d.xml", "e.xml", "e.svg"})
    scratch.write(name, ring_text);
  scratch.write("f/maze-check.conf", "*.xml --moves 4\n");
  for (const char* name : {"list.xml", "list.svg"}) scratch.write(name, "f/a.dat\n");
  scratch.write("a.scen", "version 1\n0 map.xml 2 1 0 0 1 0 1\n");
  scratch.write("map.xml", "type octile\nheight 1\nwidth 2\nmap\n..\n");
  const std::string contents = "ln -sf f/maze-check.conf conf.xml; cat f/* *.xml *.svg";
  const std::string before = scratch.run(contents).out;
  for (const std::string arguments :
       {"check --junit f/*.dat", "check --junit f/*.xml", "check --junit e.xml ./e.xml",
        "check --junit e.xml < e.xml", "check --junit conf.xml f/a.dat", "check --junit map.xml a.scen",
        "check --junit list.xml --files-from list.xml", "check --junit list.xml --files-from - < list.xml",
        "--image e.svg e.svg", "--image list.svg --files-from list.svg"}) {
    CAPTURE(arguments);
    const Ran ran = scratch.run("maze " + arguments);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("would overwrite"));
    CHECK(scratch.run(contents).out == before);
  }
}

TEST_CASE("a report makes its folder, and replaces an older report or an empty file") {
  const Scratch scratch;
  scratch.write("a.txt", ring_text);
  scratch.write("empty", "");
  scratch.write("old.xml", "<testsuite name='older'/>");
  for (const std::string name : {"new/deep/report", "new/deep/report", "empty", "old.xml"}) {
    CHECK(scratch.run("maze check a.txt --junit " + name).status == 0);
    CHECK_THAT(scratch.read(name), has("<testcase"));
  }
}

TEST_CASE("a report sent to an open stream is added to its log") {
  const std::string target = GENERATE("/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log");
  const Ran ran = run("echo old > log; maze check -q mazes/rooms.txt --junit " + target + " && cat log");
  CHECK(ran.out.starts_with("old\n<?xml"));
}

TEST_CASE("with stdout closed, the text report does not end up in the JUnit file") {
  const Scratch scratch;
  scratch.write("a.txt", shut);
  CHECK(scratch.run("maze check --junit r.xml a.txt >&-").status == 2);
  CHECK_THAT(scratch.run("cat r.xml").out, !has("0 passed"));
  CHECK(scratch.run("maze check -q --junit r.xml a.txt >&-").status == 1);
  CHECK(scratch.read("r.xml").starts_with("<?xml"));
}

TEST_CASE("a skipped file shows once in JUnit and with -v, and counts nowhere else") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring_text);
  scratch.write("m/b.txt", shut);
  scratch.write("m/maze-check.conf", "b.txt --skip\n");
  const Ran ran = scratch.run("maze check -v --junit r.xml m m/b.txt");
  CHECK(ran.out == "1 passed, 0 failed\n");
  CHECK(ran.err == "m/a.txt: characters, 5x5, wall '#', 1,1 to 3,3 by marks, --moves 4\nm/b.txt: skipped\n");
  CHECK_THAT(scratch.read("r.xml"),
             has(R"(tests="2" failures="0" errors="0" skipped="1")") && has("<skipped"));
  CHECK(check(scratch, "m") == "0 m/a.txt");
}

TEST_CASE("an annotation and a test case name their file from the top of the repository") {
  const Scratch scratch;
  scratch.write("repo/.git/HEAD", "");
  scratch.write("repo/module/.git", "");
  for (const char* name : {"repo/m/a.txt", "repo/module/a.txt", "plain/a.txt"}) scratch.write(name, shut);
  const auto annotation = [&](const std::string& folder, const std::string& file) {
    return scratch.run("export GITHUB_WORKSPACE=$PWD; cd " + folder + "; maze check --format github " + file)
        .out;
  };
  CHECK_THAT(annotation("repo/m", "a.txt"), has("file=m/a.txt,"));
  CHECK_THAT(annotation("repo/m", "$PWD/a.txt"), has("file=m/a.txt,"));
  CHECK_THAT(annotation("plain", "../repo/m"), has("file=m/a.txt,"));
  CHECK_THAT(annotation("repo/m; unset GITHUB_WORKSPACE", "."), has("file=m/a.txt,"));
  CHECK_THAT(annotation("repo/module", "."), has("file=module/a.txt,"));
  CHECK_THAT(annotation("plain", "a.txt"), has("file=plain/a.txt,"));
  CHECK_THAT(annotation("repo/m", "-q --junit /dev/stdout a.txt"), has(R"(name="a.txt" file="m/a.txt")"));
}

TEST_CASE("a long row of walls to remove is listed in part, and counted") {
  const Ran ran = run("maze check", "S" + std::string(300, '#') + "E\n");
  CHECK_THAT(ran.out,
             has("remove 300 walls") && has("wall at 0,20\n") && !has("0,21") && has("and 280 more"));
}

TEST_CASE("a squeeze is warned of wherever an expectation rests on it") {
  const std::string maze = "111111\n120301\n111110\n111131\n";
  const std::string command = "maze check --start 1,1 --goal 1,3 --goal 3,4 --wall 1 ";
  CHECK(run(command, maze).out == "1 passed, 0 failed\n");
  CHECK(run(command + "--all-goals --moves 8", maze).out == "1 passed, 0 failed\n");
  CHECK_THAT(run(command + "--all-goals", maze).out,
             has("every path to 3,4 squeezes") && has("from 1,4 to 2,5"));
  CHECK_THAT(run(command + "--connected", maze).out, has("every path to 2,5 squeezes"));
}

}  // namespace maze::test
