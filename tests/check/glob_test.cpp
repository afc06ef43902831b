#include "check/glob.hpp"

#include <algorithm>
#include <random>

#include "support/catch.hpp"

namespace maze::test {
namespace {

using checker::Glob;
using checker::GlobIndex;

bool matches(std::string_view glob, std::string_view file) { return Glob(glob).matches(file); }

}  // namespace

TEST_CASE("a glob without a slash matches a file's name at any depth") {
  CHECK(matches("*.txt", "a.txt"));
  CHECK(matches("[ab]?.txt", "x/y/b1.txt"));
  CHECK(!matches("*.txt", "a.txt/b"));
}

TEST_CASE("a glob with a slash starts at the conf, and a star stays within a name") {
  CHECK(matches("broken/*", "broken/a"));
  CHECK(!matches("broken/*", "broken/deep/a"));
  CHECK(!matches("broken/*", "old/broken/a"));
  for (const char* anchored : {"./a.txt", "/a.txt"}) {
    CHECK(matches(anchored, "a.txt"));
    CHECK(!matches(anchored, "x/a.txt"));
  }
}

TEST_CASE("two stars, or a final slash, cross folders") {
  CHECK(matches("x/**", "x/y/z/a"));
  CHECK(matches("x/", "x/y/a"));
  CHECK(matches("x/**/a", "x/a"));
  CHECK(matches("**/x/*/a", "x/x/x/y/a"));
  CHECK(!matches("**/x/**/a", "y/y/a"));
}

TEST_CASE("a final slash names a folder, at any depth unless there is another slash") {
  CHECK(matches("deep/", "x/deep/y/a"));
  CHECK(!matches("./deep/", "x/deep/a"));
  CHECK(!matches("y/deep/", "x/y/deep/a"));
  CHECK(!matches("a.txt/", "a.txt"));
  CHECK(!matches("a.txt/**", "a.txt"));
}

TEST_CASE("wildcards match characters, not bytes") {
  for (const char* glob : {"?.txt", "[èé].txt", "[à-ü].txt", "[!a].txt", "*é*", "\\é.txt"})
    CHECK(matches(glob, "é.txt"));
  for (const char* glob : {"??.txt", "[è].txt", "[!é].txt", "[a-z].txt", "\\?.txt", "é"})
    CHECK(!matches(glob, "é.txt"));
  CHECK(matches("?.txt", "\xE9.txt"));
  CHECK(matches("[[:digit:]x][]][a-][", "7]-["));
}

TEST_CASE("only an extension matches in any letter case") {
  for (const char* glob : {"*.txt", "b.txt", "*.Txt", "x/b.[st]xt", "?.t?t"}) CHECK(matches(glob, "x/b.TXT"));
  for (const char* glob : {"B.txt", "X/b.TXT", "b.\\txt"}) CHECK(!matches(glob, "x/b.TXT"));
  CHECK(!matches("v.a/b", "v.A/b"));
}

TEST_CASE("a glob prefers the folder that it names to another") {
  for (const char* glob : {"new/", "new/*.txt", "**/new/a", "n*/deep/a"}) {
    CAPTURE(glob);
    CHECK(Glob(glob).prefers("new/", "v2/"));
    CHECK(!Glob(glob).prefers("v2/", "new/"));
  }
  for (const char* glob : {"*.txt", "*/a", "old/"}) CHECK(!Glob(glob).prefers("new/", "v2/"));
}

TEST_CASE("the index offers every glob that matches") {
  std::mt19937 random(1);
  const auto word = [&](const std::vector<std::string>& pieces) {
    std::string text;
    for (auto left = random() % 4 + 1; left > 0; --left) text += pieces[random() % pieces.size()];
    return text;
  };
  std::vector<Glob> globs;
  GlobIndex index;
  for (std::size_t number = 0; number < 200; ++number) {
    globs.emplace_back(
        word({"a", "b", ".A", "é", "*", "?", "/", "**/", "[ab]", "[!a]", "[", "]", "\\*", "\\"}));
    index.add(globs.back(), number);
  }
  const std::vector<std::string> letters{"a", "b", ".a", "é", "*", "[", "]"};
  for (int trial = 0; trial < 200; ++trial) {
    const std::string path = word(letters) + '/' + word(letters);
    const std::vector<std::size_t> offered = index.candidates(path);
    std::vector<std::size_t> matching;
    for (std::size_t number = 0; number < globs.size(); ++number) {
      if (globs[number].matches(path)) matching.push_back(number);
    }
    CAPTURE(path);
    CHECK(std::ranges::includes(offered, matching));
  }
}

TEST_CASE("the index offers few of a thousand globs that differ") {
  const std::string tail = GENERATE("-/", "-/m.txt", "-*/*.txt");
  GlobIndex index;
  for (std::size_t number = 0; number < 1000; ++number)
    index.add(Glob("levels/d" + std::to_string(number) + tail), number);
  CHECK(index.candidates("levels/d777-/m.txt").size() <= 4);
}

}  // namespace maze::test
