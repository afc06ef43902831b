// Findings as the library prints them.
#include "support/catch.hpp"
#include "support/printed.hpp"
#include "support/shell.hpp"

namespace maze::test {
namespace {

std::string message_for(const Finding& finding) {
  return printed_by([&](std::ostream& out) { write_finding("level.txt", finding, false, out); });
}

Finding doubt_between(const std::vector<Offer>& readings) {
  return {.code = "ambiguous",
          .message = "'C' may be a wall or floor",
          .place = {2, 3},
          .excerpt = {"#S", "C E#"},
          .options = readings.front().options,
          .readings = readings};
}

}  // namespace

TEST_CASE("each reading on offer has a line after the caret, and a place in JSON") {
  const Finding doubt =
      doubt_between({{"if it is floor", {"--wall", "#"}}, {"if it is a wall", {"--open", " "}}});
  CHECK(message_for(doubt) ==
        "level.txt:2:3: error: 'C' may be a wall or floor\n"
        "    2 | #SC E#\n"
        "      |   ^\n"
        "  if it is floor:   --wall '#'\n"
        "  if it is a wall:  --open ' '\n");
  CHECK_THAT(
      printed_by([&](std::ostream& out) { write_json({"a"}, "invalid", doubt, out); }),
      has(R"("options":["--wall","#"],"readings":[{"assumes":"if it is floor","options":["--wall","#"]},)"
          R"({"assumes":"if it is a wall","options":["--open"," "]}],"line":2)"));
  CHECK_THAT(message_for(doubt_between({{"a", {}}, {"b", {}}, {"c", {}}, {"fourth", {}}})), !has("fourth"));
}

TEST_CASE("a shell gets an offer's words back as they were") {
  const std::vector<std::string> words{"--open=-q", "--open=-*", "",      "'",        "\\", "$HOME",
                                       "~",         "a b",       "\t",    "'\x1b\\n", "█",  "##[x",
                                       "::a",       "`id`",      "{a,b}", "\xff"};
  const std::string message = message_for(doubt_between({{"if so", words}}));
  CHECK_THAT(message, !has("\x1b") && !has("##["));
  std::string expected;
  for (const std::string& word : words) expected += word + '|';
  CHECK(run("printf '%s|' " + message.substr(message.find("if so:") + 6)).out == expected);
}

TEST_CASE("only a path of straight moves has letters") {
  CHECK(printed_as(PathFormat::Letters, {{}, {Direction::E, Direction::S, Direction::W, Direction::N}}) ==
        "RDLU\n");
  CHECK_THROWS_AS(printed_as(PathFormat::Letters, {{}, {Direction::SE}}), std::invalid_argument);
}

}  // namespace maze::test
