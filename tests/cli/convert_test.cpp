#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("convert guesses symbols as solve does, and needs no ends") {
  const std::string odd = "wwwwwww\nw@oooow\nwwwwwow\nw%oooow\nwwwwwww\n";
  const Ran guessed = run("maze convert --to characters", odd);
  CHECK(guessed.out == "#######\n#S    #\n##### #\n#E    #\n#######\n");
  CHECK_THAT(guessed.err, has("so this is a guess"));
  CHECK(run("maze convert --to characters --no-guess", odd).status == 2);

  const Ran bare =
      run("maze convert --to movingai mazes/movingai/yard.map | cmp - <(tr T @ < mazes/movingai/yard.map)");
  CHECK(bare.status == 0);
  CHECK(bare.err.empty());
}

TEST_CASE("convert warns of a lone mark that it leaves out") {
  const Ran ran = run("maze convert --to characters", "#####\n#S  #\n#####\n");
  CHECK(ran.status == 0);
  CHECK(ran.out == "#####\n#   #\n#####\n");
  CHECK_THAT(ran.err, has("-:2:2: warning: the start is marked here"));
}

TEST_CASE("convert points at the cell that spoils a lattice, and leaves an older output alone") {
  const Scratch scratch;
  scratch.write("out.txt", "older");
  const Ran ran =
      scratch.run("maze convert --to thin-walls --output out.txt", "#####\n#S  #\n#   #\n#  E#\n#####\n");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("-:3:3: error"));
  CHECK(scratch.read("out.txt") == "older");
}

TEST_CASE("convert writes a picture to a file or a pipe") {
  const Scratch scratch;
  const std::string expected = scratch.run("maze --format draw mazes/cellar.txt").out;
  CHECK(scratch.run("maze convert --to png -o a.png mazes/cellar.txt && maze --format draw a.png").out ==
        expected);
  CHECK(scratch.run("maze convert --to png mazes/cellar.txt | maze --format draw").out == expected);
}

TEST_CASE("convert refuses bad usage, and reports a full disk") {
  const auto [arguments, message] = GENERATE(table<std::string, std::string>({
      {"mazes/cellar.txt", "--to"},
      {"--to svg mazes/cellar.txt", "matrix, characters, thin-walls, movingai, png"},
      {"--to matrix mazes/cellar.txt out.txt", "--output"},
      {"--to matrix --output mazes/cellar.txt mazes/cellar.txt", "would overwrite"},
      {"--to matrix gone.txt", "gone.txt"},
      {"--to characters mazes/cellar.txt >/dev/full", "cannot write"},
  }));
  const Ran ran = run("maze convert " + arguments);
  CHECK(ran.status == 2);
  CHECK(ran.out.empty());
  CHECK_THAT(ran.err, has(message));
}

}  // namespace maze::test
