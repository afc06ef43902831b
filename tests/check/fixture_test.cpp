#include <map>
#include <system_error>

#include "maze/check.hpp"
#include "support/catch.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

const std::string round_a_post = "#####\n#S  #\n# # #\n#  E#\n#####\n";
const std::string shut = "#######\n#S # E#\n#######\n";
const std::string map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";

/// The outcome, and then each finding as "code@LINE:COLUMN".
std::string check(const std::string& text, const CheckOptions& options = {},
                  const std::string& map_text = map) {
  const std::map<std::string, std::string> files{{"fixture", text}, {"map", map_text}};
  const auto load = [&](const std::string& file, std::size_t /*max_bytes*/) {
    if (!files.contains(file))
      throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return files.at(file);
  };
  const Report report = check_file({"fixture", options}, {load});
  std::string result = std::array{"passed", "failed", "trouble"}.at(static_cast<std::size_t>(report.outcome));
  for (const Finding& finding : report.findings) {
    result += formatted(" {}@{}:{}", finding.code, finding.place.line, finding.place.column);
  }
  return result;
}

std::string check_queries(const std::string& queries, const std::string& map_text = map) {
  return check("version 1\n" + queries, {.map = "map"}, map_text);
}

}  // namespace

TEST_CASE("a fixture must have the expected verdict") {
  const std::string broken = "000\n0?0\n000\n";
  CHECK(check(round_a_post) == "passed");
  CHECK(check(shut) == "failed no-path@2:4");
  CHECK(check(broken) == "failed unknown-symbol@2:2");

  CHECK(check(shut, {.expect = Expect::NoPath, .wanted = {.unique = true}}) == "passed");
  CHECK(check(shut, {.expect = Expect::NoPath, .wanted = {.size = GridSize{3, 6}}}) == "failed size@1:7");
  CHECK(check(round_a_post, {.expect = Expect::NoPath}) == "failed expect@4:4");
  CHECK(check(broken, {.expect = Expect::NoPath}) == "failed unknown-symbol@2:2");

  CHECK(check(broken, {.expect = Expect::Invalid, .wanted = {.size = GridSize{9, 9}}, .strict = true}) ==
        "passed");
  CHECK(check(broken, {.expect = Expect::Invalid, .invalid_code = "unknown-symbol"}) == "passed");
  CHECK(check(broken, {.expect = Expect::Invalid, .invalid_code = "empty"}) == "failed expect@2:2");
  CHECK(check(shut, {.expect = Expect::Invalid}) == "failed expect@0:0");
}

TEST_CASE("a valid file needs no ends and no path, and is held to its shape") {
  const std::string no_ends = "#####\n#.#.#\n#...#\n#####\n";
  CHECK(check(no_ends, {.expect = Expect::Valid, .wanted = {.unique = true, .perfect = true}}) == "passed");
  CHECK(check(no_ends, {.expect = Expect::Valid, .wanted = {.size = GridSize{4, 4}}}) == "failed size@1:5");
  CHECK(check(shut, {.expect = Expect::Valid}) == "passed");
  CHECK(check(shut, {.expect = Expect::Valid, .wanted = {.connected = true}}) == "failed connected@2:5");
  CHECK(check(round_a_post, {.expect = Expect::Valid, .wanted = {.perfect = true}})
            .starts_with("failed perfect"));
  CHECK(check("000\n0?0\n000\n", {.expect = Expect::Valid}) == "failed unknown-symbol@2:2");
}

TEST_CASE("a hole is no exit in a file that needs no ends") {
  const std::string holed = "#####\n#S...\n#####\n";
  CHECK(check(holed, {.wanted = {.enclosed = true}}) == "passed");
  CHECK(check(holed, {.expect = Expect::Valid, .wanted = {.enclosed = true}}) == "failed enclosed@2:5");
}

TEST_CASE("a fixture that must fail is held to all its other options") {
  const auto with = [](const std::vector<std::string>& values, const std::string& text) {
    CheckOptions options{.wanted = {.size = GridSize{5, 5}}};
    for (const std::string& value : values) options.set_expect(value);
    return check(text, options);
  };
  CHECK(with({"fail"}, round_a_post) == "failed expect@0:0");
  CHECK(with({"fail"}, "000\n0?0\n000\n") == "passed");
  CHECK(with({"fail:no-path"}, shut) == "passed");
  CHECK(with({"fail:size"}, shut) == "passed");
  CHECK(with({"fail:unique"}, shut) == "failed expect@2:4");
  CHECK(with({"valid", "fail:no-path"}, shut) == "failed expect@3:1");
  CHECK(with({"fail", "solved"}, round_a_post) == "passed");
  CHECK(check(round_a_post, {.read = {.max_cells = 4}, .must_fail = ""}).starts_with("failed expect"));
  CHECK(check("version 1\n0 m 3 2 0 0 2 0 4\n", {.must_fail = "", .map = "gone"}) == "trouble no-map@2:3");
}

TEST_CASE("--expect takes only verdicts and codes that exist") {
  CheckOptions options;
  for (const char* bad : {"", "good", "fail:", "fail:enclosde", "invalid:", "invalid:raged", "valid:size"}) {
    CAPTURE(bad);
    CHECK_THROWS_AS(options.set_expect(bad), std::invalid_argument);
  }
  for (const char* code : {"not-text", "ragged-row", "ambiguous", "bad-record", "locked-door", "query-cost"})
    CHECK_NOTHROW(options.set_expect(std::string("fail:") + code));
}

TEST_CASE("a failure names its cell as the user counts") {
  const Reading reading = read_maze(round_a_post, {.one_based = true});
  const Finding fork = maze::check(reading, {.unique = true}).at(0);
  CHECK(fork.cell == Position{2, 2});
  CHECK_THAT(fork.message, has("at 2,2"));
}

TEST_CASE("a file that cannot be loaded is not an invalid maze") {
  const Fixture fixture{"fixture", {.expect = Expect::Invalid}};
  const auto unreadable = [](const std::string&, std::size_t) -> std::string {
    throw std::system_error(std::make_error_code(std::errc::io_error));
  };
  const auto too_large = [](const std::string&, std::size_t) -> std::string { throw std::bad_alloc(); };
  CHECK(check_file(fixture, {unreadable}).outcome == Outcome::Trouble);
  CHECK_THROWS_AS(check_file(fixture, {too_large}), std::bad_alloc);
}

TEST_CASE("both ends of a range of steps count") {
  CHECK(check(round_a_post, {.wanted = {.shortest_steps = CountRange{4, 4}}}) == "passed");
  CHECK(check(round_a_post, {.wanted = {.shortest_steps = CountRange{0, 3}}}) == "failed shortest-steps@2:2");
  CHECK(check(round_a_post, {.wanted = {.shortest_steps = CountRange{5}}}) == "failed shortest-steps@2:2");
}

TEST_CASE("each failed expectation points at its own place") {
  const std::string maze = "## #####\n#  S #E#\n# ## ###\n#    E #\n########\n";
  CHECK(check(maze, {.wanted = {.unique = true}}) == "failed unique@2:4");
  CHECK(check(maze, {.wanted = {.all_goals = true, .connected = true}}) ==
        "failed all-goals@2:7 connected@2:7");
  CHECK(check(maze, {.wanted = {.perfect = true}}) == "failed perfect@2:7 perfect@4:3");
  CHECK(check(maze, {.wanted = {.size = GridSize{4, 8}, .enclosed = true}}) ==
        "failed size@5:1 enclosed@1:3");
}

TEST_CASE("a matrix that needs a squeeze gets a warning, unless its moves were chosen") {
  const std::string matrix = "0 0 1\n1 1 0\n1 1 0\n";
  CHECK(check(matrix) == "passed squeeze@1:3");
  CHECK(check(matrix, {.strict = true}) == "failed squeeze@1:3 strict@1:3");
  CHECK(check(matrix, {.read = {.moves = MoveRule::Eight}, .strict = true}) == "passed");
}

TEST_CASE("a map with no ends is checked as far as it can be") {
  CHECK(check(map, {.wanted = {.connected = true, .perfect = true, .size = GridSize{2, 3}}}) == "passed");
  CHECK(check(map, {.wanted = {.enclosed = true}}) == "failed enclosed@5:1");
  CHECK(check(map, {.expect = Expect::NoPath}) == "failed no-ends@0:0");
  CHECK(check(map, {.wanted = {.shortest_steps = CountRange{4, 4}}}) == "failed no-ends@0:0");
  CHECK(check("type octile\nheight 1\nwidth 3\nmap\n.@.\n", {.wanted = {.connected = true}}) ==
        "failed connected@5:3");
}

TEST_CASE("the library refuses an expectation that a level's rules leave without a meaning") {
  const Reading level = read_maze("k.S.D.E\n", {.rules = {.keys = {{"k", "D"}}}});
  CHECK(maze::check(level, {.shortest_steps = CountRange{8, 8}}).empty());
  CHECK(maze::check(level, {.solvable = false}).at(0).code == "expect");
  CHECK(maze::check(Reading{level.maze}, {.shortest_steps = CountRange{1, 1}}).at(0).place.line == 0);
  CHECK_THROWS_AS(maze::check(level, {.unique = true}), std::invalid_argument);
}

TEST_CASE("a query's cost must be within a hundredth") {
  CHECK(check_queries("0\tmy map\t3\t2\t0\t0\t2\t0\t4.01\r\n\r\n0 m 3 2 0 1 2 1 1.99") == "passed");
  CHECK(check_queries("0 m 3 2 0 0 2 0 4\n0 m 3 2 0 0 2 0 4.011\n") == "failed query-cost@3:17");
  CHECK(check("version 1.0\n0 m 3 2 0 0 2 0 2.83", {.read = {.moves = MoveRule::Eight}, .map = "map"}) ==
        "passed");
}

TEST_CASE("a query with no path is listed as 0") {
  const std::string parted = "type octile\nheight 1\nwidth 3\nmap\n.@.\n";
  CHECK(check_queries("0 m 3 1 0 0 2 0 0\n0 m 3 1 0 0 0 0 0.00\n", parted) == "passed");
  CHECK(check_queries("0 m 3 1 0 0 2 0 2\n", parted) == "failed query-cost@2:17");
  CHECK(check_queries("0 m 3 2 0 0 2 0 0\n") == "failed query-cost@2:17");
}

TEST_CASE("a map is scaled to each query's size") {
  // At 7 wide, the wall is at x 3 and 4. At 2 wide and 1 high, it is all that lies right of the start.
  CHECK(check_queries("0 m 7 2 2 0 5 0 5\n0 m 3 2 0 0 2 0 4\n0 m 3 4 0 0 2 0 6\n") == "passed");
  CHECK(check_queries("0 m 7 2 4 0 5 0 1\n0 m 2 1 0 0 1 0 1\n") == "failed query-end@2:9 query-end@3:13");
  CHECK(check_queries("0 m 2000000000 2000000000 0 0 0 1 1\n") == "failed query-size@2:5");
}

TEST_CASE("a scenario with no version has no sizes") {
  CHECK(check("  9 my m.map  0 0 2 0 4.0\n9 my m.map 0 1 2 1 2\n", {.map = "map"}) == "passed");
  CHECK(check("version 0\n 9 m 0 0 2 0 5\n", {.map = "map"}) == "failed query-cost@2:14");
  CHECK(check("9 m.map 0 0 2 0 4\n9 m.map 0 0 2 0\n", {.map = "map"}) == "failed bad-scenario@2:1");
  CHECK(check("0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n") == "passed");
}

TEST_CASE("a query must fit its map") {
  CHECK(check_queries("0 m 3 2 1 0 2 0 1\n0 m 3 2 0 0 0 2 2\n0 m 0 3 0 0 0 1 1\n") ==
        "failed query-end@2:9 query-end@3:13 query-size@4:5");
  CHECK(check_queries("0 m 3 2 0 0 2 0 4\n", "type octile\n") == "failed bad-map@2:3");
  CHECK(check("version 1\n0 m 3 2 0 0 2 0 4\n", {.map = "gone"}) == "trouble no-map@2:3");
}

TEST_CASE("a malformed scenario fails at its fault") {
  CHECK(check_queries("") == "failed bad-scenario@1:1");
  CHECK(check_queries("0 m 3 2 0 0 2 4\n") == "failed bad-scenario@2:1");
  CHECK(check_queries("0\tm\t3\t2\t0\t0\t2\t0\t4\t4\n") == "failed bad-scenario@2:1");
  CHECK(check_queries("0 m 3 2 -1 0 2 0 4\n") == "failed bad-scenario@2:9");
  CHECK(check_queries("0 m 3 2 0 0 2 0 nan\n") == "failed bad-scenario@2:17");
  CHECK(check_queries("0 m 3 2 0 0 2 0 4,5\n") == "failed bad-scenario@2:17");
}

TEST_CASE("only the first fifty wrong queries are listed") {
  std::string queries;
  for (int count = 0; count < 50; ++count) queries += "0 m 3 2 0 0 2 0 9\n";
  CHECK(check_queries(queries).ends_with("query-cost@51:17"));
  CHECK(check_queries(queries + queries).ends_with("query-cost@51:17 more@0:0"));
}

TEST_CASE("a maze's expectations are not silently dropped for a scenario") {
  const std::string scenario = "version 1\n0 m 3 2 0 0 2 0 4\n";
  CHECK(check(scenario, {.wanted = {.unique = true}, .map = "map"}) == "trouble bad-options@0:0");
  CHECK(check(scenario, {.expect = Expect::NoPath, .map = "map"}) == "failed expect@0:0");
  CHECK(check(scenario, {.expect = Expect::Invalid, .map = "map"}) == "failed expect@0:0");
}

}  // namespace maze::test
