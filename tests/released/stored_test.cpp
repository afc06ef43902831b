// What users stored with a release still opens. Release 1.1 wrote or passed each file under `stored/1.1`, and
// release 1.0 the others, so none of them may ever change.
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {
namespace {

const std::string in_stored = "cd '" MAZE_SOURCE_DIR "/tests/released/stored'\n";

}  // namespace

TEST_CASE("a conf of release 1.0 passes the same fixtures") {
  const Ran ran = run(in_stored + "maze check levels");
  CHECK(ran.out == "9 passed, 0 failed\n");
  CHECK(ran.err.empty());
}

TEST_CASE("a seed of release 1.0 gives the same bytes, which read back") {
  const Ran ran = run(in_stored + R"(cd seeds
    for file in *.txt; do
      IFS=_ read -r algorithm layout seed braid <<<"${file%.txt}"
      maze generate --rooms 5x7 --algorithm "$algorithm" --layout "$layout" --seed "$seed" --braid "$braid" |
        cmp - "$file" && maze -q "$file" && echo same
    done | uniq -c | xargs)");
  CHECK(ran.out == "12 same\n");
  CHECK(ran.err.empty());
}

TEST_CASE("a picture of one room by release 1.0 reads back, though its start hides its goal") {
  CHECK(run(in_stored + "maze one-room.png").out == "1 1 -\n");
}

TEST_CASE("a path saved by release 1.0 is still right, and is still printed so") {
  const std::string file = GENERATE("textbook.txt", "cellar.txt", "rooms.txt");
  const std::string format = GENERATE("path", "stack", "directions", "json");
  const std::string saved = " ../paths/" + file + "/" + format;
  CAPTURE(saved);
  CHECK(run(in_stored + "cd levels; maze verify " + file + saved).status == 0);
  CHECK(run(in_stored + "cd levels; maze --format " + format + " " + file + " | cmp -" + saved).status == 0);
}

TEST_CASE("a conf of release 1.1 passes the same levels") {
  const Ran ran = run(in_stored + "maze check 1.1/levels");
  CHECK(ran.out == "6 passed, 0 failed\n");
  CHECK(ran.err.empty());
}

TEST_CASE("a path saved by release 1.1 is still right") {
  const std::string arguments =
      GENERATE("--portal O --one-way '<=W' --wrap levels/tunnels.txt paths/tunnels.*",
               "--key a-d=A-D --collect '$' --shortest levels/vault.txt paths/vault.letters",
               "--weights --shortest levels/hills.csv paths/hills.json",
               "--order N,E,S,W --moves 4 --one-based ../levels/cellar.txt paths/cellar.stack");
  CAPTURE(arguments);
  CHECK(run(in_stored + "cd 1.1; maze verify " + arguments).status == 0);
}

TEST_CASE("a maze converted by release 1.1 reads back the same") {
  const Ran ran = run(in_stored + R"(cd 1.1/converted
    maze --format summary matrix characters thin-walls png | cut -f 2 | xargs
    maze --format summary --start 1,1 --goal 7,9 movingai | cut -f 2)");
  CHECK(ran.out == "34 38 19 38\n38\n");
  CHECK(ran.err.empty());
}

}  // namespace maze::test
