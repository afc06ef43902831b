#include "support/catch.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::test {

TEST_CASE("other people's text stays text") {
  CHECK(printable("é█ a\\b") == "é█ a\\b");
  CHECK(printable("\x1b[2J\t\n\u009b") == R"(\x1b[2J\t\n\xc2\x9b)");
  CHECK(printable("\xFF\xC0\xAF\xED\xA0\x80\xE2") == R"(\xff\xc0\xaf\xed\xa0\x80\xe2)");
  CHECK(printable(" ::error::a ##[b]") == R"( \x3a:error::a ##\x5bb])");
  CHECK(printable_name("a\\n\n") == R"(a\\n\n)");
  CHECK(json_string("\"\n\xFF##[") == R"("\"\n\ufffd##\u005b")");
  CHECK_THAT(quoted_symbol("\u00A0"), has("U+00A0"));
}

TEST_CASE("a diagnostic's caret stands under the place, in a clipped line") {
  const auto printed = [](const std::string& text) {
    const Finding finding = finding_at(text, &text[text.find('?')], "code", "what");
    return collect([&](Sink& sink) { write_diagnostic("a.txt", finding, false, sink); });
  };
  CHECK(printed("x\n█\t🧀?#\n") == "a.txt:2:4: error: what\n    2 | █ 🧀?#\n      |     ^\n");
  const std::string wide(1000, '#');
  CHECK(printed(wide + '?' + wide) ==
        formatted("a.txt:1:1001: error: what\n    1 | ...{:#>49}{:#>50}\n      | {:>52}\n", '?', "...", '^'));
}

TEST_CASE("a broken character takes nothing from the next") {
  for (const std::string_view first : {"a", "é", "█", "\xE9", "\xE2\x96", "\x80"}) {
    const std::string text = std::string(first) + ".é";
    std::string_view rest = text;
    CHECK(take_character(rest) == first);
  }
  CHECK(printable("a\x80\xE2\x96.") == "a\\x80\\xe2\\x96.");
}

}  // namespace maze::test
