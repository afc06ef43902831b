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
  if (!can_limit_memory()) return;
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
  if (!can_limit_memory()) return;
  const Ran ran = run(R"(
    truncate -s 900M huge
    ulimit -v 500000
    maze -j 2 --format summary huge mazes/textbook.txt huge huge mazes/textbook.txt | cut -f 1)");
  CHECK(ran.out == "error\nsolved\nerror\nerror\nsolved\n");
  CHECK_THAT(ran.err, has("huge: error: out of memory"));
}

TEST_CASE("mazes that fit the memory only one at a time are all solved") {
  if (!can_limit_memory()) return;
  const Ran ran = run(R"(
    { echo SE; head -c 150000000 /dev/zero | tr '\0' ' '; } > padded
    ulimit -v 350000
    maze -j 3 --format summary padded padded padded | cut -f 1)");
  CHECK(ran.out == "solved\nsolved\nsolved\n");
}

TEST_CASE("a batch goes on when no thread can be started") {
  if (!can_limit_memory()) return;
  // Each new thread asks for a stack of the size that `ulimit -s` sets.
  const Ran ran =
      run("ulimit -s 2000000 -v 500000; maze -j 4 --format summary mazes/{textbook,rooms}.txt | cut -f 1");
  CHECK(ran.out == "solved\nsolved\n");
}

}  // namespace maze::test
