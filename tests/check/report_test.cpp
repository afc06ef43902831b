#include "check/report.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "check/junit.hpp"
#include "support/catch.hpp"

namespace maze::test {
namespace {

Report failure(const std::string& file) {
  return {file,
          Outcome::Failed,
          {{Severity::Error, "unique", "100% <forked>", Position{2, 4}, {3, 5}, {"#  ", " \x1b#"}},
           {Severity::Note, "more", "elsewhere"}}};
}

std::string junit(const std::vector<Report>& reports) {
  return collect([&](Sink& sink) {
    Tally tally;
    for (const Report& report : reports) tally.add(report);
    write_junit_head(tally, sink);
    for (const Report& report : reports) write_junit_case(report, sink);
    write_junit_foot(sink);
  });
}

}  // namespace

TEST_CASE("a JSON report is one object on one line") {
  CHECK(collect([](Sink& sink) { write_json(failure("a\n.txt"), sink); }) ==
        R"({"file":"a\n.txt","passed":false,"findings":[{"severity":"error","code":"unique",)"
        R"("message":"100% <forked>","cell":[2,4],"line":3,"column":5},)"
        R"({"severity":"note","code":"more","message":"elsewhere"}]})"
        "\n");
  CHECK(collect([](Sink& sink) { write_json(Report{"a"}, sink); }) ==
        "{\"file\":\"a\",\"passed\":true,\"findings\":[]}\n");
}

TEST_CASE("an annotation escapes what would end its parts") {
  CHECK(collect([](Sink& sink) { write_annotations(failure("./%0A,::\n\x1b"), sink); }) ==
        "::error file=%250A%2C%3A%3A%0A\\x1b,line=3,col=5,title=unique::100%25 <forked>\n"
        "::notice file=%250A%2C%3A%3A%0A\\x1b,title=more::elsewhere\n");
}

TEST_CASE("JUnit tells failures from trouble, and counts both") {
  const Finding warning{Severity::Warning, "squeeze", "tight"};
  const std::string xml = junit({{"good", Outcome::Passed, {warning}},
                                 failure("a&b\"\xFF\x01"),
                                 trouble("gone", "unreadable", "no such file"),
                                 {"link", Outcome::Remark, {warning}}});
  CHECK(std::ranges::all_of(xml, [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }));
  pugi::xml_document document;
  REQUIRE(document.load_string(xml.c_str()));
  const auto value = [&](const std::string& path) {
    return pugi::xpath_query(path.c_str()).evaluate_string(document);
  };
  CHECK(value("concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors)") == "311");
  CHECK(value("count(/testsuites/testsuite/testcase)") == "3");
  CHECK(value("//testcase[1]/system-out") == "good: warning: tight\n");
  CHECK(value("//testcase[2]/@name") == "a&b\"\\xff\\x01");
  CHECK(value("//testcase[2]/failure/@type") == "unique");
  CHECK_THAT(value("//testcase[2]/failure"), has(":3:5: error: 100% <forked>"));
  CHECK(value("//testcase[3]/error/@message") == "no such file");
}

}  // namespace maze::test
