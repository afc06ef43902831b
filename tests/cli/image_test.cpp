#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("a picture that runs out of room leaves the older one, and nothing else") {
  const std::string name = GENERATE("old.png", "old.svg");
  const Scratch scratch;
  scratch.write("pictures/" + name, "older");
  REQUIRE(scratch.run("maze generate --rooms 150x150 >big.txt").status == 0);
  for (const char* command : {"maze -q big.txt", "maze generate --rooms 150x150"}) {
    const Ran ran = scratch.run(fmt::format("ulimit -f 8; {} --image pictures/{}", command, name));
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("cannot write pictures/" + name));
    CHECK(scratch.read("pictures/" + name) == "older");
    CHECK(scratch.run("ls -A pictures").out == name + "\n");
  }
}

TEST_CASE("a picture on a full disk is trouble") {
  const std::string name = GENERATE("full.png", "full.svg");
  const Ran ran = run(fmt::format("ln -s /dev/full {0}; maze --image {0} mazes/textbook.txt", name));
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("cannot write " + name));
}

TEST_CASE("a picture sent down a pipe ends quietly when that closes") {
  const Ran ran =
      run("trap '' PIPE; ln -s /dev/stdout out.png\n"
          "maze generate --rooms 600x600 --seed 1 --image out.png | head -c 4");
  CHECK(ran.out == "\x89PNG");
  CHECK(ran.err.empty());
}

TEST_CASE("the picture in the docs is what their command makes") {
  const Scratch scratch;
  REQUIRE(scratch.run("maze generate --rooms 7x16 --seed 11 --layout thin-walls | maze -q --image maze.svg")
              .status == 0);
  CHECK(scratch.read("maze.svg") == read_file(MAZE_SOURCE_DIR "/docs/maze.svg"));
}

}  // namespace maze::test
