// The maze printed back with the path drawn in.
#include "judging.hpp"
#include "support/levels.hpp"

namespace maze::test {
namespace {

std::string drawn_in(const std::string& file, const std::string& answer, const ReadOptions& options = {}) {
  return verdict(Judge(read_maze(file, options)).judge(answer));
}

/// The three inner rows of the ring.
std::string in_ring(std::string_view top, std::string_view middle, std::string_view bottom) {
  return verdict(formatted("#####\n#{}#\n#{}#\n#{}#\n#####\n", top, middle, bottom));
}

}  // namespace

TEST_CASE("a path is drawn in one symbol, arrows, digits or strokes") {
  CHECK(in_ring("S**", " #*", "  E") == "right");
  CHECK(in_ring("...", " #.", "  .") == "right");
  CHECK(in_ring("S>v", " #v", "  E") == "right");
  CHECK(in_ring("→→↓", " #↓", "  E") == "right");
  CHECK(in_ring("012", " #3", "  4") == "right");
  CHECK(in_ring("S─┐", " #│", "  E") == "right");
  CHECK(in_ring("S++", "x#+", "x E") == "right");
}

TEST_CASE("a drawing's fault is named at its place") {
  CHECK_THAT(in_ring("S* ", " #*", "  E"), has("wrong-end 2:3 the drawn path breaks off at 1,2"));
  CHECK_THAT(in_ring("S**", "*#*", "  E"), has("not-one-path 3:2"));
  CHECK_THAT(in_ring("S**", "*#*", "**E"), has("not-one-path"));
  CHECK_THAT(in_ring("S* ", " * ", " *E"), has("changed-wall 3:3 a wall is drawn over at 2,2"));
  CHECK_THAT(in_ring("S**", "##*", "  E"), has("changed-wall 3:2 a wall is added at 2,1"));
}

TEST_CASE("a drawing that leaves a doubt is refused") {
  CHECK_THAT(in_ring("S  ", " # ", "  E"), has("bad-answer 1:1") && has("no path is drawn"));
  CHECK_THAT(in_ring("Sab", " #c", "  E"), has("bad-answer") && has("too many symbols"));
  CHECK_THAT(in_ring("S13", " #4", "  E"), has("bad-answer") && has("unclear"));
  CHECK_THAT(verdict("#####\n#S**#\n# #*#\n#  E#\n#####\nPath: RRD"), has("bad-answer 6:7"));
}

TEST_CASE("marks on all that the start reaches are right only in a single corridor") {
  CHECK_THAT(drawn_in("S..\n...\n..E\n", "S**\n***\n**E\n"), has("bad-answer") && has("all that a search"));
  CHECK(drawn_in("S..\n...\n..E\n", "S12\n543\n67E\n") == "right");
  CHECK(drawn_in("S..\n##.\nE..\n", "S**\n##*\nE**\n") == "right");
  CHECK(drawn_in("S..\n##.\nE..\n", "S**\n##*\nE**\n", {.moves = MoveRule::Eight}) == "right");
  CHECK_THAT(drawn_in("S..\n.#.\nE..\n", "S12\n1#3\nE34\n"), has("bad-answer"));
}

TEST_CASE("a drawing may have a frame, an index, brackets or tags") {
  for (const char* answer : {
           "<answer>#####\n#S**#\n# #*#\n#  E#\n#####</answer>",
           "  01234\n0 #####\n1 #S..#\n2 # #.#\n3 #  E#\n4 #####\n",
           "[['#' '#' '#' '#' '#']\n ['#' 'S' '*' '*' '#']\n ['#' ' ' '#' '*' '#']\n ['#' ' ' ' ' 'E' '#']\n"
           " ['#' '#' '#' '#' '#']]",
           "⬛⬛⬛⬛⬛\n⬛🟢🟨🟨⬛\n⬛⬜⬛🟨⬛\n⬛⬜⬜🔴⬛\n⬛⬛⬛⬛⬛",
       }) {
    CAPTURE(answer);
    CHECK(drawn_in("#####\n#S  #\n# # #\n#  E#\n#####\n", answer) == "right");
  }
}

TEST_CASE("a matrix may be printed back in its own numbers, or as a mask") {
  const std::string matrix = "0 0 1 0\n1 0 1 0\n0 0 0 0\n0 1 1 0\n";
  for (const char* answer :
       {"2 2 1 0\n1 2 1 0\n3 2 2 2\n3 1 1 2", "1 1 0 0\n0 1 0 0\n0 1 1 1\n0 0 0 1",
        "[[2, 2, 1, 0], [1, 2, 1, 0], [0, 2, 2, 2], [0, 1, 1, 2]]", "['**#.', '#*#.', '.***', '.##*']"}) {
    CAPTURE(answer);
    CHECK(drawn_in(matrix, answer) == "right");
  }
}

TEST_CASE("a floor that is printed anew is not taken for the path") {
  const std::string matrix = "0 0 0\n0 0 0\n0 0 0\n0 1 0\n";
  CHECK(drawn_in(matrix, "2. 0. 0.\n0. 2. 0.\n0. 0. 2.\n0. 1. 2.") == "right");
  CHECK_THAT(drawn_in(matrix, "2. 0. 0.\n0. 0. 0.\n0. 0. 2.\n0. 1. 2."), has("wrong-end"));
  CHECK_THAT(drawn_in(matrix, "2 1 1\n1 1 1\n1 1 2\n1 0 2"), has("bad-answer"));
}

TEST_CASE("the bare maze is a drawn path only where the ends touch and nothing else is given") {
  const std::string maze = "####\n#SE#\n#  #\n####\n";
  CHECK(drawn_in(maze, maze) == "right");
  CHECK(Judge(read_maze(maze)).judge(maze + "Path: DRU").steps == std::size_t{3});
  CHECK_THAT(drawn_in(maze, maze + "Path: DR"), has("wrong-end"));
}

TEST_CASE("thin walls may be printed back as they are, or as blocks") {
  const std::string rooms = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n";
  CHECK(drawn_in(rooms, "+--+--+\n|S  * |\n+--+  +\n|E  * |\n+--+--+\n") == "right");
  CHECK(drawn_in(rooms, "#####\n#S**#\n###*#\n#E**#\n#####\n") == "right");
  CHECK_THAT(drawn_in(rooms, "+--+--+\n|S  * |\n+--+  +\n|E    |\n+--+--+\n"), has("wrong-end"));
}

TEST_CASE("a maze that is stored room by room may be drawn with walls") {
  const std::string rooms = "d53\n956\nc57\n\n0,0\n2,2\nEESWWSEE\n";
  CHECK(drawn_in(rooms, "EESWWSEE") == "right");
  CHECK(drawn_in(rooms, "+-+-+-+\n|1 2 3|\n+-+-+ +\n|6 5 4|\n+ +-+-+\n|7 8 9|\n+-+-+-+\n") == "right");
  CHECK(drawn_in(rooms, "+-+-+-+\n|5 5 5|\n+-+-+ +\n|5 5 5|\n+ +-+-+\n|5 5 5|\n+-+-+-+\n") == "right");
}

TEST_CASE("a move too many is no drawing of a maze that is one line") {
  CHECK_THAT(drawn_in("SE\n", "E E\n"), has("bad-answer"));
  CHECK_THAT(drawn_in("S..E\n", "EEEE\n"), has("bad-answer"));
  CHECK(drawn_in("S..E\n", "S**E\n") == "right");
}

TEST_CASE("in a small maze, lists and drawings are not taken for each other") {
  CHECK_THAT(drawn_in("S.\n.E\n", "S.\n.E\n"), has("no path is drawn"));  // S and E are no moves here.
  CHECK_THAT(drawn_in("S.\n..\n.E\n", "YES\n1\nD"), has("wrong-end"));
  CHECK_THAT(drawn_in("0 0 0\n0 0 0\n", "1 1 1\n1 0 1\n"), !has("wrong-start"));
  CHECK_THAT(drawn_in("0 0 0\n1 1 0\n", "0 1 2\n1 1 3\n"), has("a wall or a step"));
  CHECK(drawn_in("0 0\n1 0\n0 0\n", "0 0\n1 1\n2 1\n") == "right");
}

TEST_CASE("a drawing is held to the rules") {
  const auto under_rules = [](std::string_view row, std::string_view drawn) {
    const std::string wall(row.size(), '#');
    return verdict(formatted("{0}\n{1}\n{0}\n", wall, drawn), sketch_level({wall, row, wall}));
  };
  CHECK(under_rules("#S.O#O.E#", "#S++#++E#") == "right");
  CHECK(under_rules("#S.a.A.E#", "#S+++++E#") == "right");
  CHECK_THAT(under_rules("#S..<..E#", "#S+++++E#"), has("wrong-end"));
  CHECK_THAT(under_rules("#a.S.A.E#", "#++S+++E#"), has("bad-answer") && has("doubles back"));
}

}  // namespace maze::test
