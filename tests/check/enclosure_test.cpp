#include "check/expectations.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {
namespace {

/// Each hole as ROW,COL and its side, if it has one.
std::string holes(const Reading& reading) {
  std::string all;
  for (const Spot& hole : checker::holes_in_outer_wall(reading))
    (all += all.empty() ? "" : " ") +=
        Numbering().name(hole.cell) + std::string(hole.side ? name(*hole.side) : "");
  return all;
}

std::string holes_of_sketch(const std::vector<std::string_view>& rows) { return holes({sketch(rows)}); }

std::string holes_in(const std::string& text, const ReadOptions& options = {}) {
  return holes(read_maze(text, options));
}

}  // namespace

TEST_CASE("only the ends' doors may open the outer wall") {
  CHECK(holes_of_sketch({"#####", "#S E#", "#####"}).empty());
  CHECK(holes_of_sketch({"# S ###", "#     E", "#######"}).empty());
  CHECK(holes_of_sketch({"S#", "#E"}).empty());
  CHECK(holes_of_sketch({"#S## #", "#   E#", "##  ##"}) == "0,4 2,2");
}

TEST_CASE("a missing wall is no door, though it holds an end") {
  CHECK(holes_of_sketch({"S  ", " # ", "  E"}) == "0,1");
  CHECK(holes_of_sketch({"#######", "#S    #", "# ### #", "#    E#"}) == "3,1");
  CHECK(holes_of_sketch({"#####", "S   #", "    #", "    #", "###E#"}) == "2,0");
  CHECK(holes_of_sketch({"#S ##", "#  E#", "#####"}).empty());
  CHECK(holes_of_sketch({"#S #", "# E#", "####"}) == "0,2");
  CHECK(holes_of_sketch({"#SE#", "#  #", "####"}).empty());
  CHECK(holes_of_sketch({"S ######", "       #", "#     E#", "########"}) == "0,1");
}

TEST_CASE("an end has one door in a thin outer wall") {
  CHECK(holes_in("+-+-+-+\n|S    |\n+ +-+ +\n|    G|\n+-+-+ +\n").empty());
  CHECK(holes_in("+-+-+-+\n|S    |\n+ +-+ +\n|    G|\n+ + + +\n") == "1,0S");
  CHECK(holes_in("+-+ +-+\n|  S G|\n+-+ +-+\n") == "0,1S");
  const std::string corner = "+ +-+-+\n S    |\n+ +-+ +\n|    G|\n+-+-+-+\n";
  CHECK(holes_in(corner) == "0,0W");
  CHECK(holes_in("+ +-+\n    |\n+-+-+\n", {.start = Position{0, 0}, .goals = {Position{0, 0}}}).empty());
}

TEST_CASE("an outer wall may have any outline") {
  CHECK(holes_in("  ####\n###  #\n#S  E#\n######\n").empty());
  CHECK(holes_in("###   ###\n#S#   #E#\n# ##### #\n#       #\n#########\n").empty());
  CHECK(holes_in("  #####\n  #   #\n###   #\n#S   E###\n#       #\n#########\n").empty());
  CHECK(holes_in("  #####\n      #\n###   #\n#S   E#\n#######\n") == "1,2");
}

TEST_CASE("an end that stands outside excuses the door beside it, and no other") {
  CHECK(holes_in(" S\n# #####\n#     #\n##### #\n     E\n").empty());
  CHECK(holes_in(" S\n# #####\n#      \n##### #\n     E\n") == "2,6");
}

TEST_CASE("a missing corner is a hole only for moves that can squeeze through it") {
  const std::string rounded = " ####\n#S  #\n#  E#\n#####\n";
  CHECK(holes_in(rounded).empty());
  CHECK(holes_in(rounded, {.moves = MoveRule::EightNoSqueeze}).empty());
  CHECK(holes_in("  ####\n #   #\n#   S#\n#E   #\n######\n", {.moves = MoveRule::Eight}) == "1,2 2,1");
}

}  // namespace maze::test
