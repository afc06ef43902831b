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

}  // namespace maze::test
