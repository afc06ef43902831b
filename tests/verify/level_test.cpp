// Answers to mazes with rules.
#include <sstream>

#include "judging.hpp"
#include "support/levels.hpp"
#include "support/printed.hpp"

namespace maze::test {
namespace {

std::string fault_under_rules(const Maze& maze, const std::string& answer, bool shortest = false) {
  const Judgement judgement = Judge(maze, {.shortest = shortest}).judge(answer);
  return judgement.reason ? judgement.reason->code : "none";
}

TEST_CASE("each rule that an answer breaks has its fault") {
  const Maze keyed = sketch_level({"a.S.A.E"});
  CHECK(fault_under_rules(keyed, "RRRR") == "locked-door");
  CHECK(fault_under_rules(keyed, "LLRRRRRR", true) == "none");
  CHECK(fault_under_rules(sketch_level({"*.S.E"}), "RR") == "items-left");
  CHECK(fault_under_rules(sketch_level({"*.S.E"}), "LL") == "wrong-end");
  CHECK(fault_under_rules(sketch_level({"*.S.*"}), "LL") == "items-left");
  CHECK(fault_under_rules(sketch_level({"S<E"}), "RR") == "bad-step");
  CHECK(fault_under_rules(sketch_level({"S<E"}), "NO") == "none");
  CHECK(fault_under_rules(sketch_level({"S9E", "..."}), "RR", true) == "not-shortest");
  const Maze portal = sketch_level({"SO#OE"});
  CHECK(fault_under_rules(portal, "right jump right") == "none");
  CHECK(fault_under_rules(portal, "R jump R") == "none");
  CHECK(fault_under_rules(portal, "jump E") == "bad-step");
  CHECK(fault_under_rules(portal, "0,0 0,1 0,4") == "bad-step");
}

TEST_CASE("each path that a search finds under rules is right, in each notation") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Maze maze = random_level(random, 5);
    const bool shortest = seed % 2 == 0;
    const std::optional<Path> path = shortest ? shortest_path(maze) : backtrack(maze);
    const Judge judge(maze, {.shortest = shortest});
    std::vector<std::string> answers{"NO"};
    if (path) {
      std::ostringstream json;
      write_json({"-"}, Reading{maze}, path, json);
      answers = {printed_as(PathFormat::Path, *path), printed_as(PathFormat::Stack, *path),
                 printed_as(PathFormat::Directions, *path), json.str()};
    }
    for (const std::string& answer : answers) {
      CAPTURE(seed, answer);
      REQUIRE(verdict(judge.judge(answer)) == "right");
    }
  }
}

TEST_CASE("a spoilt path is judged as brute force judges it") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = random_level(random, 5);
    std::vector<Direction> moves = backtrack(maze).value_or(Path()).moves;
    if (moves.size() < 2) continue;
    moves[random() % moves.size()] = static_cast<Direction>(between(random, 0, 8));
    std::string answer;
    for (const Direction move : moves) answer += formatted("{} ", name(move));
    REQUIRE((fault_under_rules(maze, answer) == "none") == naive_cost_of_moves(maze, moves).has_value());
  }
}

}  // namespace
}  // namespace maze::test
