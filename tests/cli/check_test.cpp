#include <pugixml.hpp>

#include "cli/checking.hpp"
#include "support/catch.hpp"

namespace maze::test {

TEST_CASE("our own samples are what their conf says") {
  const Ran ran = run("maze check --strict mazes");
  CHECK_THAT(ran.out, has(" passed, 0 failed\n"));
  CHECK(ran.err.empty());
  CHECK(ran.status == 0);
}

TEST_CASE("a check that checked nothing is never green") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring_text);
  scratch.write("docs/README.md", "");
  CHECK(check(scratch, "--expect invalid gone m/a.txt") == "2 gone!unreadable m/a.txt!expect");
  CHECK(check(scratch, "docs m") == "2 docs!no-fixture m/a.txt");
  CHECK(check(scratch, "--skip m/a.txt") == "2");
  CHECK_THAT(scratch.run("maze check --skip m").err, has("maze-check.conf"));
  CHECK(check(scratch, "- - < m/a.txt") == "2");
  CHECK(check(scratch, "--files-from /dev/null") == "2");
  CHECK(check(scratch, "--expect invalid") == "2");

  scratch.write("m/maze-check.conf", "gone.txt --unique\n");
  CHECK(check(scratch, "m") == "2 m/a.txt m/maze-check.conf!unused-line");
  CHECK(check(scratch, "m/a.txt") == "0 m/a.txt");
  scratch.write("m/maze-check.conf", "\ngone.txt --bad\n");
  const Ran ran = scratch.run("maze check m/a.txt mazes/textbook.txt m/a.txt");
  CHECK(ran.out == "1 passed, 1 failed\n");
  CHECK_THAT(ran.err, has("m/maze-check.conf:2:10: error:"));
}

TEST_CASE("a scenario's map is sought as named, then beside it, and last from the current folder") {
  const Scratch scratch;
  const std::string map = "type octile\nheight 1\nwidth 2\nmap\n..\n";
  scratch.write("s/a.scen", "version 1\n0 maps/a.map 2 1 0 0 1 0 1\n");
  CHECK(check(scratch, "s/a.scen") == "2 s/a.scen!no-map");
  for (const std::string place : {"maps/a.map", "s/a.map", "s/maps/a.map"}) {
    scratch.write(place, map);
    CHECK(check(scratch, "s/a.scen") == "0 s/a.scen");
    scratch.write(place, "spoilt, so that the next place must come first");
  }
  scratch.write("s/other.map", map);
  CHECK(check(scratch, "--map s/other.map s/a.scen") == "0 s/a.scen");
  scratch.write("s/maze-check.conf", "a.scen --map other.map\n");
  CHECK(check(scratch, "s/a.scen") == "0 s/a.scen");
}

TEST_CASE("odd names stay text in every report") {
  const Scratch scratch;
  const std::vector<std::string> names{"-",
                                       "-x.txt",
                                       "a b,c%.txt",
                                       "a\n::error::x.txt",
                                       " ::error::x.txt",
                                       "##[error].txt",
                                       "<&\">\x1b[2J.txt",
                                       "\xff.txt"};
  for (const std::string& name : names) scratch.write("m/" + name, shut);
  scratch.write("m/maze-check.conf", "*\n");

  const Ran ran = scratch.run("cd m && maze check --format github --junit ../report.xml .");
  CHECK(ran.out.ends_with("\n0 passed, 8 failed\n"));
  CHECK_THAT(ran.out, has("file=a b%2Cc%25.txt,") && has("file=a%0A%3A%3Aerror") && !has("##[") &&
                          !has("\x1b") && !has("\xff"));
  const std::vector<std::string> lines = lines_of(ran.out);
  CHECK(std::ranges::count_if(lines, [](const std::string& line) {
          return line.substr(line.find_first_not_of(' ')).starts_with("::");
        }) == 8);

  const std::string xml = scratch.read("report.xml");
  CHECK_THAT(xml, !has("\x1b") && !has("\xff"));
  pugi::xml_document document;
  REQUIRE(document.load_string(xml.c_str()));
  CHECK(document.select_nodes("//testsuite[@tests=8]/testcase/failure[@type='no-path']").size() == 8);
  CHECK_THAT(check(scratch, "m"), has("m/a\n::error::x.txt!no-path") && has("m/\uFFFD.txt!no-path"));
}

TEST_CASE("a report that cannot be written is trouble") {
  const std::string arguments =
      GENERATE(as<std::string>(), "> /dev/full", "--format json > /dev/full", "--junit /dev/full",
               "--junit mazes/textbook.txt/report.xml", "--junit mazes/textbook.txt");
  const Ran ran = run("maze check mazes " + arguments);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("maze: error:"));
}

TEST_CASE("a closed pipe ends a check quietly") {
  const std::string signal = GENERATE(as<std::string>(), "", "trap '' PIPE;");
  const Ran ran = run(
      signal + "yes mazes/textbook.txt 2>/dev/null | maze check --format json --files-from - | head -n 1");
  CHECK(lines_of(ran.out).size() == 1);
  CHECK(ran.err.empty());
}

TEST_CASE("a good maze that the options refuse is invalid only by that code") {
  const Scratch scratch;
  scratch.write("a.txt", ring_text);
  for (const auto& [options, code] : {std::pair<std::string, const char*>{"--max-cells 4", "too-many-cells"},
                                      {"--max-bytes 4", "too-many-bytes"},
                                      {"--wall '#' --open '#'", "bad-options"}}) {
    CHECK(check(scratch, options + " a.txt --expect invalid") == "1 a.txt!expect");
    CHECK(check(scratch, options + " a.txt --expect invalid:" + code) == "0 a.txt");
  }
}

TEST_CASE("no expectation is dropped for what stands beside it") {
  const Scratch scratch;
  scratch.write("a.txt", ring_text);
  CHECK(check(scratch, "--expect invalid --strict a.txt") == "2");
  CHECK(check(scratch, "--expect fail --expect valid a.txt") == "1 a.txt!expect");
  CHECK(check(scratch, "--expect valid --expect fail a.txt") == "1 a.txt!expect");
  scratch.write("maze-check.conf", "*.txt --expect fail\na.txt --expect valid\n");
  CHECK(check(scratch, "a.txt") == "0 a.txt");
}

TEST_CASE("a bad map's place is given once") {
  const Scratch scratch;
  scratch.write("a.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
  scratch.write("a.map", "type octile\nheight 1\nwidth 2\nmap\n.?\n");
  CHECK_THAT(scratch.run("maze check a.scen").out, has("a.map:5:2: ") && !has(" 5:2: "));
}

TEST_CASE("a report never takes the place of a fixture or a conf") {
  const Scratch scratch;
  for (const char* name : {"z/a.txt", "z/b.txt", "z/c.dat"}) scratch.write(name, ring_text);
  for (const std::string words : {"z/*.txt", "z/new.PNG z", "z/maze-check.conf z", "z/c.dat z/c.dat"}) {
    CHECK(check(scratch, "--junit " + words) == "2");
  }
  CHECK(scratch.read("z/a.txt") == ring_text);
  CHECK_THAT(scratch.run("maze check --junit - z").err, has("/dev/stdout"));
}

TEST_CASE("a quiet check prints only trouble, and still writes its JUnit file") {
  const Scratch scratch;
  scratch.write("a.txt", shut);
  for (const std::string format : {"text", "json", "github"}) {
    const Ran ran = scratch.run("maze check -q --junit r.xml a.txt --format " + format);
    CHECK(ran.status == 1);
    CHECK((ran.out + ran.err).empty());
  }
  CHECK_THAT(scratch.read("r.xml"), has("<failure"));
  CHECK_THAT(scratch.run("maze check -q gone").err, has("gone: error:"));
}

}  // namespace maze::test
