// The system around us fails: each fault ends with a message and the right status, and costs no other result.
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("a full disk is status 2") {
  const std::string arguments =
      GENERATE("mazes/textbook.txt", "--format trace mazes/*.txt", "--help", "--version");
  const Ran ran = run("maze " + arguments + " > /dev/full");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("No space left"));
}

TEST_CASE("with stdout closed the run is status 2, and no file gets its text") {
  const Scratch scratch;
  const Ran ran = scratch.run("maze --image a.svg mazes/textbook.txt >&-");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("cannot write the output"));
  CHECK(scratch.read("a.svg").ends_with("</svg>\n"));
  CHECK(scratch.run("maze -q mazes/textbook.txt >&- <&-").status == 0);
  CHECK(scratch.run("maze <&-").status == 2);
}

TEST_CASE("a closed pipe ends an endless batch quietly, whether or not the signal is ignored") {
  const std::string trap = GENERATE("", "trap '' PIPE; ");
  const Ran ran = run(trap +
                      "yes mazes/textbook.txt 2>&- | maze --format summary --files-from - | head -n 1\n"
                      "echo ${PIPESTATUS[1]}");
  CHECK(ran.out == "solved\t10\tmazes/textbook.txt\n141\n");
  CHECK(ran.err.empty());
}

TEST_CASE("an input may be a FIFO, unreadable, or gone in the middle of a batch") {
  const Ran ran = run(R"(
    mkfifo fifo
    cp mazes/textbook.txt doomed
    ln -s loop loop
    { rm doomed; echo SE; } > fifo &
    maze -j 1 --format summary fifo doomed loop /proc/self/mem mazes/textbook.txt | cut -f 1)");
  CHECK(ran.out == "solved\nerror\nerror\nerror\nsolved\n");
}

TEST_CASE("check and verify take FIFOs too, and go on past a file that is gone") {
  const Ran ran = run(R"(
    mkfifo fifo
    echo SE > a; cp a doomed
    { rm doomed; echo SE; } > fifo &
    maze check -j 1 fifo doomed a | tail -n 1
    for name in doomed $'b\nc' -d $'\xff'; do echo R > ./"$name"; done
    { rm doomed; echo R; } > fifo &
    maze verify -j 1 --format summary a -- fifo doomed $'b\nc' -d $'\xff')");
  CHECK(ran.out ==
        "2 passed, 1 "
        "failed\nright\t1\tfifo\ninvalid\t-\tdoomed\nright\t1\tb\\nc\nright\t1\t./-d\nright\t1\t\\xff\n");
}

TEST_CASE("a file that gives fewer bytes than its size promised was cut short") {
  const std::string file = "/sys/devices/system/cpu/online";  // Such a file always claims a whole page.
  SKIP_UNLESS(std::filesystem::exists(file))
  for (const std::string command : {"maze ", "maze check ", "maze verify mazes/rooms.txt "}) {
    const Ran ran = run(command + file);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("cut short"));
  }
}

TEST_CASE("a pipe is opened only when the inputs before it have been read") {
  const Ran ran = run(R"(
    mkfifo first second
    yes 0000 | head -n 50000 > tall
    { cat tall > first; echo SE > second; } &
    timeout 60 maze -j 2 --max-bytes 300000 --format summary first second | cut -f 1
    cat tall | maze -j 2 --format summary /dev/stdin /dev/stdin | cut -f 1)");
  CHECK(ran.out == "solved\nsolved\nsolved\ninvalid\n");
}

TEST_CASE("lost messages are status 2, but cost no result") {
  const Ran ran = run(
      "maze --format summary gone mazes/textbook.txt 2> /dev/full; maze -qv mazes/rooms.txt 2> /dev/full");
  CHECK(ran.out == "error\t-\tgone\nsolved\t10\tmazes/textbook.txt\n");
  CHECK(ran.status == 2);
}

TEST_CASE("a list that cannot be read is not taken for one that has ended") {
  CHECK_THAT(run("maze --files-from - < mazes").err, has("cannot be read"));
}

TEST_CASE("an interrupted picture leaves no draft behind") {
  const Ran ran = run(R"(
    maze generate --rooms 1000x1000 --seed 1 --image big.svg > /dev/null &
    until compgen -G '.maze-*' > /dev/null || [[ -e big.svg ]]; do :; done
    kill $!; wait; ls -A | grep -v big.svg)");
  CHECK(ran.out == "mazes\n");
}

TEST_CASE("input past a limit is refused, also from a pipe") {
  CHECK_THAT(run("yes 0101 | maze --max-bytes 1000000").err, has("--max-bytes"));
  CHECK_THAT(run("truncate -s 3G huge; maze huge").err, has("--max-bytes"));
  CHECK(run("yes 00 | head -n 100000 | maze -q --max-bytes 300000").status == 0);
  CHECK(run("yes 00 | head -n 100000 | maze -q --max-bytes 299999").status == 2);
}

TEST_CASE("a small file cannot claim much memory") {
  SKIP_UNLESS(can_limit_memory())
  const auto [input, message] = GENERATE(table<std::string, std::string>({
      {"printf 'type octile\\nheight 20000\\nwidth 20000\\nmap\\n..\\n'", "2 cells"},
      {"printf "
       "'\\x89PNG\\r\\n\\x1a\\n\\0\\0\\0\\rIHDR\\0\\x0f\\x42\\x40\\0\\x0f\\x42\\x40\\x08\\0\\0\\0\\0\\x79\\x0"
       "6\\x67\\xa1\\0\\0\\0\\0IDAT'",
       "--max-cells"},
      {"yes [ | head -n 1000000 | tr -d '\\n'", "a row is one list"},
      {"yes '# ' | head -n 100000 | tr -d '\\n'; echo; yes '#' | head -n 1000000", "--max-cells"},
      {"yes 0 | head -n 100000 | tr -d '\\n'; echo; yes 0 | head -n 1000000", "--max-cells"},
  }));
  const Ran ran = run("{ " + input + "; } > input; ulimit -v 60000; maze input");
  CAPTURE(input);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has(message));
}

TEST_CASE("running out of memory on any thread costs only that file's result") {
  SKIP_UNLESS(can_limit_memory())
  const Ran ran = run(R"(
    truncate -s 900M huge
    ulimit -v 500000
    maze -j 2 --format summary huge mazes/textbook.txt huge huge mazes/textbook.txt | cut -f 1)");
  CHECK(ran.out == "error\nsolved\nerror\nerror\nsolved\n");
  CHECK_THAT(ran.err, has("huge: error: out of memory"));
}

TEST_CASE("check and verify keep their other results when memory or threads run out") {
  SKIP_UNLESS(can_limit_memory())
  const Ran ran = run(R"(
    truncate -s 900M huge
    echo SE > a; cp a b; echo R > answer
    for name in p q r; do { echo SE; head -c 100000000 /dev/zero | tr '\0' ' '; } > $name; done
    ulimit -v 280000
    maze check -j 2 a huge b | tail -n 1
    maze check --lines 1 -j 3 p q r | tail -n 1
    maze verify -j 2 --format summary a answer huge answer | cut -f 1
    ulimit -s 2000000
    maze check -j 4 a b
    maze verify -j 4 --format summary a answer answer | cut -f 1)");
  CHECK(ran.out ==
        "2 passed, 1 failed\n3 passed, 0 failed\nright\ninvalid\nright\n2 passed, 0 failed\nright\nright\n");
  CHECK_THAT(ran.err, has("huge: error: out of memory"));
}

TEST_CASE("a scenario is answered when its road map or its threads do not fit") {
  SKIP_UNLESS(can_limit_memory())
  const Ran ran = run(R"(
    awk 'BEGIN { print "type octile\nheight 1000\nwidth 1000\nmap"
                 for (i = 0; i < 500; ++i) { open = open ".."; posts = posts ".@" }
                 for (i = 0; i < 500; ++i) print open "\n" posts }' > m.map
    { echo version 1; for x in {1..20}; do echo 0 m.map 1000 1000 0 0 $x 0 $x; done; } > m.scen
    ulimit -s 2000000 -v 40000
    maze check -j 4 m.scen)");
  CHECK(ran.out == "1 passed, 0 failed\n");
}

TEST_CASE("memory does not grow with the length of a batch") {
  SKIP_UNLESS(can_limit_memory())
  const Ran ran = run(R"(
    echo SE > a
    yes a | head -n 100000 > list
    ulimit -v 12000
    maze --format json --files-from list | wc -l
    maze check --junit report.xml --files-from list)");
  CHECK(ran.out == "100000\n100000 passed, 0 failed\n");
}

TEST_CASE("mazes that fit the memory only one at a time are all solved") {
  SKIP_UNLESS(can_limit_memory())
  const Ran ran = run(R"(
    { echo SE; head -c 150000000 /dev/zero | tr '\0' ' '; } > padded
    ulimit -v 350000
    maze --lines 1 -j 3 --format summary padded padded padded | cut -f 1)");
  CHECK(ran.out == "solved\nsolved\nsolved\n");
}

TEST_CASE("under a limit on memory, -j 8 solves all that -j 1 does") {
  SKIP_UNLESS(can_limit_memory())
  const std::string limit = GENERATE("-v", "-d");
  const Ran ran =
      run("{ echo SE; head -c 40000000 /dev/zero | tr '\\0' ' '; } > a; echo SE > b; ulimit " + limit +
          " 70000; maze --lines 1 -j 8 --format summary b b b b b b b a b a | cut -f 1 | uniq -c");
  CHECK(ran.out == "     10 solved\n");
}

TEST_CASE("a FIFO that nobody named is reported, and hangs nothing") {
  const Scratch scratch;
  scratch.write("f/a.txt", "S.E\n");
  scratch.write("class/ada", "RR");
  const Ran verified = scratch.run("mkfifo class/a; timeout 20 maze verify --format summary f/a.txt class");
  CHECK(verified.out == "invalid\t-\tclass/a\nright\t2\tclass/ada\n");
  for (const std::string path : {"f", "f/a.txt"}) {
    const Ran checked = scratch.run("mkfifo f/maze-check.conf; timeout 20 maze check " + path);
    CHECK(checked.status == 2);
    CHECK_THAT(checked.err, has("f/maze-check.conf: error: this is not a regular file"));
  }
  CHECK(scratch.run("ln -sf /dev/null f/maze-check.conf; maze check f").status == 0);
}

TEST_CASE("a batch goes on when no thread can be started") {
  SKIP_UNLESS(can_limit_memory())
  // Each new thread asks for a stack of the size that `ulimit -s` sets.
  const Ran ran =
      run("ulimit -s 4000000 -v 3000000; maze -j 4 --format summary mazes/{textbook,rooms}.txt | cut -f 1");
  CHECK(ran.out == "solved\nsolved\n");
}

}  // namespace maze::test
