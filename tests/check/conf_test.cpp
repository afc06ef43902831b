#include "check/conf.hpp"

#include <stdexcept>

#include "support/catch.hpp"

namespace maze::test {
namespace {

using checker::Conf;
using Words = std::vector<std::string>;

/// Keeps each word as a wall symbol, so that a test can see which applied and in what order.
const OptionSyntax recording{[](const std::string& word) { return word == "--wall"; },
                             [](const Words& words, CheckOptions& options) {
                               if (words.front() == "--bad") throw std::invalid_argument("no such option");
                               options.read.wall.insert(options.read.wall.end(), words.begin(), words.end());
                             }};

Words applied(Conf& conf, std::string_view file) {
  CheckOptions options;
  conf.apply(conf.lines_for(file), options);
  return options.read.wall;
}

}  // namespace

TEST_CASE("matching lines apply in order") {
  Conf conf("\xEF\xBB\xBF# ours\r\n*.txt\t--one\r\n\r\n  'my maze.txt'  --two\r\n\"b.dat\"", recording);
  CHECK(conf.errors().empty());
  CHECK(applied(conf, "my maze.txt") == Words{"--one", "--two"});
  CHECK(applied(conf, "deep/b.txt") == Words{"--one"});
  CHECK(conf.lines_for("b.dat").size() == 1);
  CHECK(conf.lines_for("c.dat").empty());
  CHECK(conf.unused_lines().empty());
}

TEST_CASE("words are split as by a shell, but nothing is expanded") {
  Conf conf(R"(* --wall # --wall $HOME --wall ~ --wall * --wall '<'\ "\"&" # it's a comment)", recording);
  CHECK(applied(conf, "a") ==
        Words{"--wall", "#", "--wall", "$HOME", "--wall", "~", "--wall", "*", "--wall", "< \"&"});
}

TEST_CASE("every bad line is reported at its place") {
  const Conf conf("a --one\nb  --bad\n--one\n'c --one\n'' --one\n", recording);
  std::vector<Place> places;
  for (const Finding& error : conf.errors()) places.push_back(error.place);
  CHECK(places == std::vector<Place>{{2, 4}, {3, 1}, {4, 1}, {5, 1}});
  CHECK(Conf("\xFF", recording).errors().size() == 1);
}

TEST_CASE("a program that has no options ignores none") {
  CHECK(Conf("*.dat # a glob alone\n*.txt --unique\n", {}).errors().at(0).place.line == 2);
}

TEST_CASE("a line that has no file of its own is an error") {
  Conf conf("gone --one\n sub/* --two\n", recording);
  conf.note("sub/a", Conf::Use::FileOfNearerConf);
  const std::vector<Finding> errors = conf.unused_lines();
  REQUIRE(errors.size() == 2);
  CHECK_THAT(errors[0].message, has("matches no file"));
  CHECK_THAT(errors[1].message, has("nearer conf"));
  CHECK(errors[1].severity == Severity::Error);
  CHECK(errors[1].place == Place{2, 2});
}

}  // namespace maze::test
