#include "support/catch.hpp"
#include "support/reading.hpp"

namespace maze::test {

TEST_CASE("marks come first, and one that is left over may be a wall") {
  CHECK(outcome("..s.e.E\n") == "..S.E.E");
  CHECK(outcome("S.A.B\n") == "ambiguous 1:1");
  CHECK(outcome("S.A.B\n", {.wall = {"#"}}) == "..S.E");
  CHECK(outcome("T.F.S\n", {.wall = {"T"}}) == "#.E.S");
  CHECK(outcome("0 3 2\n") == ".ES");
  CHECK(outcome("%%%%%\n%.P.%\n%%%%%\n") == "#####/#ESE#/#####");
  CHECK(outcome("S.s\n..E\n") == "two-starts 1:3");
}

TEST_CASE("a lone mark needs an option or the one remaining opening") {
  CHECK(outcome("####\n#S  \n####\n") == "####/#S.E/####");
  CHECK(outcome("####\n   E\n####\n") == "####/S..E/####");
  CHECK(outcome("####\n#S #\n####\n") == "no-ends 2:2");
  CHECK(outcome("#####\n  S  \n#####\n") == "no-ends 2:3");
  CHECK(outcome("S..\n...\n") == "no-ends 1:1");
  CHECK(outcome("S..\n...\n", {.goals = {Position{1, 0}}}) == "S../E..");
}

TEST_CASE("without marks the rules go corners, inside, openings") {
  CHECK(outcome("001\n100\n") == "S.#/#.E");
  CHECK(outcome("1111\n1001\n1111\n") == "####/#SE#/####");
  CHECK(outcome("1111\n1011\n1111\n") == "end-on-wall 2:3");
  CHECK(outcome("1111111\n1000000\n1000011\n") == "#######/#.....S/#.E..##");
  CHECK(outcome("11011\n00001\n11011\n") == "no-ends 1:1");
  CHECK(outcome("+-+-+\n|    \n+ +-+\n") == "SE");
}

TEST_CASE("outside a matrix, corners warns and inside is a guess, unless they are asked for") {
  CHECK(outcome("..#\n#..\n") == "S.#/#.E guessed-ends 1:1");
  CHECK(outcome("+-+-+\n|   |\n+-+-+\n") == "no-ends 2:2");
  CHECK(outcome("+-+-+\n|   |\n+-+-+\n", {.guess = true}) == "SE guessed-ends 2:2");
  CHECK(outcome("###\n# #\n###\n") == "###/#S#/###");
  CHECK(outcome("..#\n#..\n", {.ends = EndsRule::Corners}) == "S.#/#.E");
  CHECK(outcome(".E#\n#S.\n", {.ends = EndsRule::Corners}) == "S.#/#.E");
  CHECK(outcome("..#\n#..\n", {.ends = EndsRule::Marks}) == "no-ends 1:1");
}

TEST_CASE("an option gives one end and a rule the other") {
  CHECK(outcome("000\n000\n", {.start = Position{0, 1}}) == ".S./..E");
  CHECK(outcome("111\n000\n111\n", {.start = Position{1, 2}}) == "###/E.S/###");
  CHECK(outcome("S.E.G\n", {.start = "E"}) == "..S.E");
  CHECK(read_maze("000\n", {.goals = {Position{0, 1}}}).ends == EndsRule::Corners);
  CHECK(read_maze("000\n", {.start = Position{}, .goals = {Position{0, 1}, Position{0, 1}}})
            .maze.goals.size() == 1);
}

TEST_CASE("an end must be an open cell that the maze has") {
  CHECK(outcome("100\n", {.start = Position{}, .goals = {Position{0, 2}}}) == "end-on-wall 1:1");
  CHECK(outcome("000\n", {.goals = {Position{1, 0}}}) == "end-off-grid 0:0");
  CHECK(outcome("000\n", {.goals = {"x"}}) == "no-ends 0:0");
  CHECK(outcome("type octile\nheight 1\nwidth 2\nmap\nSG\n") == "no-ends 5:1");
}

TEST_CASE("a picture that lacks its ends asks for a pixel or a colour") {
  try {
    read_maze("P2 3 3 255\n255 255 255\n255 0 255\n255 255 255\n", {.ends = EndsRule::Marks});
    FAIL("it was read");
  } catch (const InputError& error) {
    CHECK(error.finding().message.find("a pixel (ROW,COLpx) or a colour") != std::string::npos);
  }
}

}  // namespace maze::test
