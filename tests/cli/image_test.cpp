
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "text/format.hpp"

namespace maze::test {

TEST_CASE("a picture that runs out of room leaves the older one, and nothing else") {
  const std::string name = GENERATE("old.png", "old.svg");
  const Scratch scratch;
  scratch.run("mkdir pictures; maze -q mazes/textbook.txt --image pictures/" + name);
  const std::string older = scratch.read("pictures/" + name);
  REQUIRE(!older.empty());
  REQUIRE(scratch.run("maze generate --rooms 150x150 >big.txt").status == 0);
  for (const char* command : {"maze -q big.txt", "maze generate --rooms 150x150"}) {
    const Ran ran = scratch.run(formatted("ulimit -f 8; {} --image pictures/{}", command, name));
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("cannot write pictures/" + name));
    CHECK(scratch.read("pictures/" + name) == older);
    CHECK(scratch.run("ls -A pictures").out == name + "\n");
  }
}

TEST_CASE("--image replaces only an empty file or a picture that it drew") {
  const Scratch scratch;
  scratch.run("maze convert --to png -o a.png mazes/cellar.txt; cp a.png b.png; echo '<svg/>' > logo.svg");
  const std::string before = scratch.run("cksum *.png *.svg").out;
  for (const char* command :
       {"maze --image *.png", "maze --image logo.svg b.png", "maze generate --rooms 2x2 --image a.png"}) {
    const Ran ran = scratch.run(command);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("is no picture that --image drew"));
  }
  CHECK(scratch.run("cksum *.png *.svg").out == before);
  CHECK(
      scratch
          .run("set -e; for name in new.png new.svg; do : > $name; maze generate --rooms 2x2 --image $name\n"
               "maze --image $name b.png; maze --image $name b.png; done")
          .status == 0);
  CHECK_THAT(scratch.run("maze --image new.png new.png").err, has("which is an input"));
}

TEST_CASE("a picture on a full disk is trouble, but the result is still printed") {
  const std::string name = GENERATE("full.png", "full.svg");
  const Ran ran =
      run(formatted("ln -s /dev/full {0}; maze --format summary --image {0} mazes/textbook.txt", name));
  CHECK(ran.out == "solved\t10\tmazes/textbook.txt\n");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("cannot write " + name));
}

TEST_CASE("a picture sent down a pipe ends quietly when that closes") {
  const Ran ran =
      run("trap '' PIPE; ln -s /dev/stdout out.png\n"
          "maze generate --rooms 600x600 --seed 1 | maze -q --image out.png | head -c 4");
  CHECK(ran.out == "\x89PNG");
  CHECK(ran.err.empty());
}

TEST_CASE("a picture and the results cannot share a file") {
  const Scratch scratch;
  for (const char* command : {"maze mazes/textbook.txt", "maze generate --rooms 3x3"}) {
    const Ran ran = scratch.run(formatted("{} --image s.svg >s.svg", command));
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, has("--image and stdout"));
    CHECK(scratch.read("s.svg").empty());
  }
}

TEST_CASE("a picture is written through dangling links, and a loop of them is trouble") {
  const Scratch scratch;
  CHECK(scratch
            .run("mkdir in; ln -s in/b.svg a.svg; ln -s c.svg in/b.svg\n"
                 "maze -q --image a.svg mazes/textbook.txt && test -L a.svg -a -L in/b.svg")
            .status == 0);
  CHECK_THAT(scratch.read("in/c.svg"), has("</svg>"));
  CHECK(scratch.run("ln -s loop.svg loop.svg; maze -q --image loop.svg mazes/textbook.txt").status == 2);
}

TEST_CASE("a picture does not replace a read-only file") {
  const Scratch scratch;
  scratch.write("kept.svg", "");
  // Root may write anything until it gives that up.
  const std::string as_user = scratch.run("chmod a-w kept.svg; test -w kept.svg").status == 0
                                  ? "setpriv --bounding-set -dac_override "
                                  : "";
  const bool heeds_permissions = scratch.run(as_user + "test ! -w kept.svg").status == 0;
  SKIP_UNLESS(heeds_permissions)
  const Ran ran = scratch.run(as_user + "maze -q --image kept.svg mazes/textbook.txt");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("cannot write kept.svg: Permission denied"));
  CHECK(scratch.read("kept.svg").empty());
}

TEST_CASE("the picture in the docs is what their command makes") {
  const Scratch scratch;
  REQUIRE(scratch.run("maze generate --rooms 7x16 --seed 11 --layout thin-walls | maze -q --image maze.svg")
              .status == 0);
  CHECK(scratch.read("maze.svg") == read_file(MAZE_SOURCE_DIR "/docs/maze.svg"));
}

}  // namespace maze::test
