#include "maze/report.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "support/catch.hpp"

namespace maze::test {
namespace {

Report failure(const std::string& file) {
  return {{file},
          Outcome::Failed,
          {{Severity::Error, "unique", "100% <forked>", Position{2, 4}, {3, 5}, {"#  ", " \x1b#"}},
           {Severity::Note, "more", "elsewhere"}}};
}

std::string junit(const std::vector<Report>& reports) {
  Tally tally;
  std::string cases;
  for (const Report& report : reports) {
    tally.add(report);
    cases += junit_case(report, "top/" + report.input.file);
  }
  return junit_head(tally) + cases + junit_foot();
}

}  // namespace

TEST_CASE("a JSON report is one object on one line") {
  CHECK(json_report(failure("a\n.txt")) ==
        R"({"file":"a\n.txt","passed":false,"findings":[{"severity":"error","code":"unique",)"
        R"("message":"100% <forked>","line":3,"column":5,"cell":[2,4]},)"
        R"({"severity":"note","code":"more","message":"elsewhere"}]})"
        "\n");
  CHECK(json_report({{"a"}}) == "{\"file\":\"a\",\"passed\":true,\"findings\":[]}\n");
}

TEST_CASE("an annotation escapes what would end its parts") {
  CHECK(github_report(failure("a"), "%0A,::\n\x1b") ==
        "::error file=%250A%2C%3A%3A%0A\\x1b,line=3,col=5,title=unique::100%25 <forked>\n"
        "::notice file=%250A%2C%3A%3A%0A\\x1b,title=more::elsewhere\n");
}

TEST_CASE("JUnit tells failures from trouble, and counts both") {
  const Finding warning{Severity::Warning, "squeeze", "tight"};
  const std::string xml =
      junit({{{"good"}, Outcome::Passed, {warning}},
             failure("a&b\"\xFF\x01"),
             {{"gone"}, Outcome::Trouble, {{.code = "unreadable", .message = "no such file"}}},
             {{"link"}, Outcome::Remark, {warning}},
             {{"README"}, Outcome::NotChecked}});
  CHECK(std::ranges::all_of(xml, [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }));
  pugi::xml_document document;
  REQUIRE(document.load_string(xml.c_str()));
  const auto value = [&](const std::string& path) {
    return pugi::xpath_query(path.c_str()).evaluate_string(document);
  };
  CHECK(value("concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors)") == "311");
  CHECK(value("count(/testsuites/testsuite/testcase)") == "3");
  CHECK(value("//testcase[1]/system-out") == "good: warning: tight\n");
  CHECK(value("//testcase[1]/@file") == "top/good");
  CHECK(value("//testcase[2]/@name") == "a&b\"\\xff\\x01");
  CHECK(value("//testcase[2]/failure/@type") == "unique");
  CHECK_THAT(value("//testcase[2]/failure"), has(":3:5: error: 100% <forked>"));
  CHECK(value("//testcase[3]/error/@message") == "no such file");
}

TEST_CASE("a JUnit report is known by its root, even when it is cut short") {
  const std::string xml = junit({failure("a")});
  CHECK(is_junit_report(xml));
  CHECK(is_junit_report(xml.substr(0, xml.find("<failure"))));
  CHECK(is_junit_report("\xEF\xBB\xBF<!-- ours -->\r\n<testsuite name='x'/>"));
  for (const char* other : {"", "<map><testsuite/></map>", "see <testsuite>", "<!-- <testsuite> --><map/>"}) {
    CAPTURE(other);
    CHECK(!is_junit_report(other));
  }
}

TEST_CASE("the last line counts what was not checked, commonest first") {
  Tally tally;
  for (const char* file : {"a.py", "b.md", "v1.0/LICENSE", "c.MD", "d.\x1b"})
    tally.add({{file}, Outcome::NotChecked});
  CHECK(tally.in_words() == "0 passed, 0 failed; not checked: 2 .md, 1 with no extension, 1 .\\x1b, 1 .py");
  for (int core = 0; core < 1000; ++core) tally.add({{"core." + std::to_string(core)}, Outcome::NotChecked});
  CHECK(tally.in_words().ends_with(", 994 others"));
}

}  // namespace maze::test
