#include "maze/query_list.hpp"

#include "support/catch.hpp"

namespace maze::test {
namespace {

/// For each query, its steps or its error and line.
std::string answers(const std::string& list, Numbering numbering = {}) {
  std::string all;
  QueryList(list, numbering)
      .run({"ring", read_maze("#####\n#S  #\n# # #\n#  E#\n#####\n")},
           {.answered =
                [&](const QueryMap& /*map*/, std::optional<Distance> distance,
                    const std::optional<Path>& /*path*/) {
                  all += std::to_string(distance.value().steps) + ' ';
                },
            .refused =
                [&](const Finding& error, bool /*repeated*/) {
                  all += error.code + '@' + std::to_string(error.place.line) + ": " + error.message + ' ';
                }});
  return all;
}

}  // namespace

TEST_CASE("a list of queries may come from a spreadsheet") {
  CHECK(answers("\xEF\xBB\xBF"
                "1,1,3,3\r\n,,,\r\n;;;\r\n\t\t\t\r\n\"\",\"\"\r\n1.0,1.00,\"1.0\",3e0\r\n") == "4 2 ");
  CHECK(answers("# trips\n#ROW,COL ROW,COL\n#1,1 1,2\n####\n\"# from, to\",,,\n1,1 1,3 #done!\n") == "2 ");
}

TEST_CASE("a field that is no whole number spoils its query, and is never a remark") {
  for (const std::string field : {"#DIV/0!", "#N/A", "#NAME?", "#REF!", "#WERT!", "#NV", "\"#VALUE!\"", "1.5",
                                  "-1.0", "nan", "inf", "1e10"}) {
    for (const std::string& line : {field + ",1,3,3", "1,1,3," + field, "1,1,3,3," + field}) {
      CAPTURE(line);
      const std::string all = answers(line + "\n1,1,1,3\n");
      CHECK((all.starts_with("bad-query@1") && all.ends_with(" 2 ")));
    }
  }
}

TEST_CASE("a query is counted as the user counts, but a scenario's always from 0") {
  CHECK(answers("2,2 4,4\n1,1 2,2\n", {true}) == "4 query-end@2: the start, 1,1, is on a wall ");
  CHECK(answers("version 1\n0 m 5 5 1 1 3 3 4\n", {true}) == "4 ");
}

TEST_CASE("a list needs a query") { CHECK_THROWS_AS(QueryList("# none\n,,,\n"), InputError); }

}  // namespace maze::test
