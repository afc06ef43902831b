#include <unistd.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {
namespace {

const std::string ring = "#####\n#S  #\n# # #\n#  E#\n#####\n";
const std::string shut = "#######\n#S # E#\n#######\n";

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// The status, and then each file reported, with "!" and its first code if it did not pass.
std::string check(const Scratch& scratch, const std::string& arguments) {
  const Ran ran = scratch.run("maze check --format json " + arguments);
  std::string result = std::to_string(ran.status);
  for (const std::string& line : lines_of(ran.out)) {
    const auto report = nlohmann::json::parse(line);
    result += " " + report["file"].get<std::string>();
    if (!report["passed"].get<bool>()) result += "!" + report["findings"][0]["code"].get<std::string>();
  }
  return result;
}

}  // namespace

TEST_CASE("our own samples are what their conf says") {
  const Ran ran = run("maze check --strict mazes");
  CHECK_THAT(ran.out, has(" passed, 0 failed\n"));
  CHECK(ran.err.empty());
  CHECK(ran.status == 0);
}

TEST_CASE("a folder yields mazes and listed files, in order") {
  const Scratch scratch;
  for (const char* name : {"b.MAZE", "a/z.txt", "c.dat", "d.md", ".e.txt", ".git/f.txt", "g.txt"}) {
    scratch.write(std::string("m/") + name, ring);
  }
  scratch.write("m/maze-check.conf", "*.dat\ng.txt --skip\n");
  for (const char* path : {"m", "m/", "m/maze-check.conf", "-j 7 m"}) {
    CHECK(check(scratch, path) == "0 m/a/z.txt m/b.MAZE m/c.dat");
  }
  CHECK(check(scratch, "m/d.md m/.e.txt m/g.txt") == "0 m/d.md m/.e.txt");
  CHECK(check(scratch, "--files-from <(echo m/a)") == "0 m/a/z.txt");
  CHECK(check(scratch, "m/g.txt") == "0");
  CHECK(check(scratch, "--no-skip m/g.txt") == "0 m/g.txt");
}

TEST_CASE("later lines and then the command line override option by option") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring);
  const auto with = [&](const std::string& conf, const std::string& options = "") {
    scratch.write("m/maze-check.conf", conf);
    return check(scratch, options + " m");
  };
  CHECK(with("* --unique --size 5x5\n* --no-unique") == "0 m/a.txt");
  CHECK(with("* --unique\n* --size 5x5") == "1 m/a.txt!unique");
  CHECK(with("* --no-unique", "--unique") == "1 m/a.txt!unique");
  CHECK(with("* --size 1x1 --expect invalid --shortest-steps 9\n* --no-size --no-expect",
             "--no-shortest-steps") == "0 m/a.txt");
  CHECK(with("* --size 1x1 --no-size") == "0 m/a.txt");
  CHECK(with("* --no-size --size 1x1") == "1 m/a.txt!size");
  CHECK(with("* --goal 1,2 --goal 2,1\n* --goal 3,2 --shortest-steps 3") == "0 m/a.txt");
  CHECK(with("* --goal 1,2 --shortest-steps 3", "--goal 3,2") == "0 m/a.txt");
  CHECK(with("* --wall # --open ' ' --start=\"S\"  # it's not --unique") == "0 m/a.txt");
  for (const char* bad :
       {"* --stepz 4", "* --size 4", "* b.txt --unique", "* --format json", "* --size", "* -- x"}) {
    CAPTURE(bad);
    CHECK(with(bad) == "2 m/maze-check.conf!bad-conf");
  }
}

TEST_CASE("the nearest conf governs a file, however the file is reached") {
  const Scratch scratch;
  scratch.write("m/maze-check.conf", "deep/*.txt --expect no-path\nown/* --skip\n");
  scratch.write("m/deep/a.txt", shut);
  scratch.write("m/own/maze-check.conf", "a.txt --unique\n");
  scratch.write("m/own/a.txt", ring);
  CHECK(check(scratch, "m") == "1 m/deep/a.txt m/own/a.txt!unique");
  CHECK_THAT(scratch.run("maze check m").err, has("m/maze-check.conf:2:1: warning:"));
  CHECK(check(scratch, "m/own/../deep/a.txt") == "0 m/own/../deep/a.txt");
  scratch.run("ln -s m/deep link");
  for (const std::string path : {"a.txt", ".", "../deep", "../../link", "../../link/a.txt"}) {
    CHECK(scratch.run("cd m/deep && maze check " + path).out == "1 passed, 0 failed\n");
  }
  CHECK(scratch.run("cd m && maze check < deep/a.txt").status == 1);
}

TEST_CASE("a check that checked nothing is never green") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring);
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

TEST_CASE("bad links and special files lose no other result") {
  const Scratch scratch;
  scratch.write("m/z.txt", ring);
  const Ran loop = scratch.run("mkdir m/sub && ln -s .. m/sub/up && maze check m");
  CHECK(loop.out == "1 passed, 0 failed\n");
  CHECK_THAT(loop.err, has("m/sub/up: warning:"));
  scratch.run("ln -s a m/a; ln -s gone m/b; mkfifo m/c.txt m/ignored");
  CHECK(check(scratch, "m") == "2 m/a!unreadable m/b!unreadable m/c.txt!unreadable m/z.txt");
  CHECK(scratch.run("maze check <(cat m/z.txt)").status == 0);
}

TEST_CASE("a folder that cannot be listed is trouble, unless it is skipped") {
  const Scratch scratch;
  scratch.write("m/z.txt", ring);
  scratch.run("mkdir -m 0 m/shut");
  const std::string command =
      std::string(geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "") +
      "maze check m";
  if (scratch.run(command + " --help").status != 0) {
    WARN("not tested: root can list any folder, and setpriv is not at hand");
    return;
  }
  const Ran ran = scratch.run(command);
  CHECK(ran.status == 2);
  CHECK(ran.out == "1 passed, 1 failed\n");
  CHECK_THAT(ran.err, has("m/shut: error:"));
  scratch.write("m/maze-check.conf", "shut/ --skip\n");
  CHECK(scratch.run(command).status == 0);
  scratch.run("rmdir m/shut");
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
               "--junit gone/report.xml", "--junit mazes/textbook.txt");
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
  scratch.write("a.txt", ring);
  for (const auto& [options, code] : {std::pair<std::string, const char*>{"--max-cells 4", "too-many-cells"},
                                      {"--max-bytes 4", "too-many-bytes"},
                                      {"--wall '#' --open '#'", "bad-options"}}) {
    CHECK(check(scratch, options + " a.txt --expect invalid") == "1 a.txt!expect");
    CHECK(check(scratch, options + " a.txt --expect invalid:" + code) == "0 a.txt");
  }
}

TEST_CASE("a bad map's place is given once") {
  const Scratch scratch;
  scratch.write("a.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
  scratch.write("a.map", "type octile\nheight 1\nwidth 2\nmap\n.?\n");
  CHECK_THAT(scratch.run("maze check a.scen").out, has("a.map:5:2: ") && !has(" 5:2: "));
}

TEST_CASE("a conf's line is split as a shell would, and no value swallows an expectation") {
  const Scratch scratch;
  scratch.write("m/my [1].txt", ring);
  const auto with = [&](const std::string& conf) {
    scratch.write("m/maze-check.conf", conf);
    return check(scratch, "m");
  };
  for (const char* good : {R"(* --wall \#)", R"(my\ \[1\].txt)",
                           R"(my" "*.txt --wall="#" --open \ )"
                           "--start S",
                           R"('my \[*')"}) {
    CAPTURE(good);
    CHECK(with(std::string(good) + " --unique") == "1 m/my [1].txt!unique");
  }
  for (const char* bad :
       {"* --wall '# --unique", "* --wall \"# --unique", "* --wall --unique", "* --map --unique",
        "* --map --size=1x1", "* --map --no-strict", "* --wall \\", "* --shortest-steps .."}) {
    CAPTURE(bad);
    CHECK(with(bad) == "2 m/maze-check.conf!bad-conf");
  }
  CHECK(with("* --map=--unique") == "0 m/my [1].txt");
  CHECK(check(scratch, "--map --unique m") == "2");
}

TEST_CASE("a line that names a folder or a hidden file gets a hint") {
  const Scratch scratch;
  scratch.write("m/deep/a.txt", ring);
  scratch.write("m/.b.txt", ring);
  scratch.write("m/maze-check.conf", "deep --unique\n.b.txt --unique\n");
  const Ran ran = scratch.run("maze check m");
  CHECK_THAT(ran.err, has("end it with /") && has("hidden files"));
  CHECK(ran.status == 2);
}

TEST_CASE("a broken link is trouble only if it may have led to a fixture") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring);
  scratch.run("ln -s gone m/README.md");
  CHECK(check(scratch, "m") == "0 m/a.txt");
  scratch.run("ln -s gone m/b.txt; ln -s gone m/c.dat; ln -s gone m/old");
  scratch.write("m/maze-check.conf", "*.dat\nold/ --skip\n");
  CHECK(check(scratch, "m") == "2 m/a.txt m/b.txt!unreadable m/c.dat!unreadable");
}

TEST_CASE("a file counts once, however many operands cover it") {
  const Scratch scratch;
  for (const char* name : {"m/a.txt", "m/deep/b.dat", "m/c.md", "m/.old/d.txt"}) scratch.write(name, ring);
  scratch.write("m/maze-check.conf", "b.dat\n");
  for (const char* paths : {"m/maze-check.conf m/a.txt", "m/a.txt m", "m ./m/ m/deep m/deep/b.dat",
                            "m/a.txt m/deep/../a.txt m/deep m", "m --files-from <(echo m/a.txt)"}) {
    CAPTURE(paths);
    CHECK(check(scratch, paths) == "0 m/a.txt m/deep/b.dat");
  }
  CHECK(check(scratch, "m m/c.md m/.old m/gone.txt m/gone.txt") ==
        "2 m/a.txt m/deep/b.dat m/c.md m/.old/d.txt m/gone.txt!unreadable");
  scratch.write("m/maze-check.conf", "gone\n");
  CHECK(check(scratch, "m m/maze-check.conf") == "2 m/a.txt m/maze-check.conf!unused-line");
}

TEST_CASE("a report never takes the place of a fixture or a conf") {
  const Scratch scratch;
  for (const char* name : {"z/a.txt", "z/b.txt", "z/c.dat"}) scratch.write(name, ring);
  for (const std::string words : {"z/*.txt", "z/new.PNG z", "z/maze-check.conf z", "z/c.dat z/c.dat"}) {
    CHECK(check(scratch, "--junit " + words) == "2");
  }
  CHECK(scratch.read("z/a.txt") == ring);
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
