// Each stage of reading, on the value that the one before hands it.
#include "layouts/characters.hpp"
#include "read/ends.hpp"
#include "read/legend/guess.hpp"
#include "read/regions/line_regions.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {
namespace {

struct Stages {
  std::string text;
  ReadOptions options = {};
  ReadContext hooks = {};
  Source source{Locator(text), text, options, hooks};

  std::vector<Region> regions() const { return find_line_regions(source, character_rows.look); }
};

}  // namespace

TEST_CASE("regions are found by shape, each with the lines around it") {
  const Stages stages{"First\n3 4\n####\n#SE#\n####\n\nSecond\n######\n#S  E#\n######\nThe end\n"};
  const std::vector<Region> regions = stages.regions();
  REQUIRE(regions.size() == 2);
  CHECK(regions[0].text == "####\n#SE#\n####");
  CHECK(trim(regions[0].above) == "First\n3 4");
  CHECK(trim(regions[1].above) == "Second");
  CHECK(trim(regions[1].below) == "The end");
}

TEST_CASE("a title as wide as its grid parts it from the last") {
  const Stages stages{"Level 1\n#######\n#S   E#\n#######\nLevel 2\n#######\n#E   S#\n#######\n",
                      {.grid = "all"}};
  const std::vector<Region> regions = stages.regions();
  REQUIRE(regions.size() == 2);
  CHECK(regions[1].text == "#######\n#E   S#\n#######");
}

TEST_CASE("a legend takes each symbol's role from the options, and else from the dialect") {
  const Legend::Defaults dialect{"1", "0", "23", true};
  const Legend usual(dialect, {});
  CHECK(usual.meaning("1.0") == Meaning::Wall);
  CHECK(usual.meaning("2") == Meaning::Mark);
  CHECK(usual.meaning("7") == Meaning::Unknown);
  const Legend inverted(dialect, {.wall = {"0"}});
  CHECK(inverted.meaning("0") == Meaning::Wall);
  CHECK(inverted.meaning("1") == Meaning::Open);
}

TEST_CASE("the ends are chosen from a grid and its marks alone") {
  ParsedGrid parsed{sketch({"S..", ".#.", "..E"}).grid};
  CHECK(try_ends(parsed, {}).value().rule == EndsRule::Corners);
  parsed.marks = {{"S", {{0, 2}}}, {"E", {{2, 0}}}};
  const ChosenEnds ends = try_ends(parsed, {}).value();
  CHECK(ends.start == Position{0, 2});
  CHECK(ends.goals == std::vector<Position>{{2, 0}});
  CHECK_FALSE(try_ends(parsed, {.start = Position{1, 1}}));
}

}  // namespace maze::test
