#include "maze/records.hpp"

#include "support/catch.hpp"
#include "support/reading.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

RecordFile::Stream stream_of(std::string text, std::size_t at_once = 4096) {
  return [text = std::move(text), at_once, given = std::size_t{0}](std::span<char> room) mutable {
    const std::size_t count = text.copy(room.data(), std::min(room.size(), at_once), given);
    given += count;
    return count;
  };
}

std::string code_and_place(const Finding& finding) {
  return formatted("{} {}:{}", finding.code, finding.place.line, finding.place.column);
}

/// Each record's id and then its sketch or its error, with " | " between the records.
std::string records_in(const std::string& text, const RecordFields& fields = {}, ReadOptions options = {},
                       std::size_t at_once = 4096) {
  if (!options.grid) options.grid = "all";
  RecordFile file(stream_of(text, at_once), options, fields);
  if (!file.holds_records()) return file.take_bytes() == text ? "no records" : "the bytes were changed";
  std::vector<std::string> results;
  while (const std::optional<Record> record = file.next()) {
    std::string& result = results.emplace_back(record->id().empty() ? "" : record->id() + ' ');
    try {
      result += sketch_of(record->read().maze);
    } catch (const InputError& error) {
      result += code_and_place(error.finding());
    }
  }
  return joined(results, " | ");
}

constexpr std::string_view listed = R"({"id":1,"maze":[[0,1,0],[0,0,0]]})";
constexpr std::string_view drawn = R"({"maze":"S.#\n#.E","id":"b"})";
constexpr std::string_view both_read = R"(1 S#./..E | "b" S.#/#.E)";

}  // namespace

TEST_CASE("a record's unlabelled ends are offered as fields, which hold for the other records too") {
  const std::string line = R"({"grid":[[0,1,0],[0,1,0],[0,1,0]],"from":[0,0],"end":[2,0]})";
  RecordFile file(stream_of(line + '\n' + line), {.grid = "all"}, {});
  try {
    file.next().value().read();
    FAIL("it was read");
  } catch (const InputError& error) {
    CHECK(joined(error.finding().options, " ") == "--field start=from --field goal=end");
  }
}

TEST_CASE("records read the same in lines, in a list and indented, however the stream is cut") {
  std::string utf16 = "\xFF\xFE";
  for (const char byte : formatted("{}\r\n{}\r\n", listed, drawn)) (utf16 += byte) += '\0';
  for (const std::string& text :
       {formatted("{}\n{}", listed, drawn), formatted("\xEF\xBB\xBF{}\r\n\r\n \r\n{}\r\n", listed, drawn),
        formatted("[{},{}]", listed, drawn), formatted("\n[\n{},\n{}\n]\n", listed, drawn), utf16,
        formatted("{{\n  \"id\": 1,\n  \"maze\": [\n[0,1,0],\n[0,0,0]\n]\n}}\n{}\n", drawn)}) {
    CAPTURE(text);
    CHECK(records_in(text) == both_read);
    CHECK(records_in(text, {}, {}, 1) == both_read);
  }
}

TEST_CASE("a bad record keeps its place, and spoils no other") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"id":5,"maze":[[0,0],[0)", "5 bad-record 2:25"},
      {R"({"maze":"S.\n)", "bad-record 2:14"},
      {"oops", "bad-record 2:1"},
      {"[1,2]", "bad-record 2:1"},
      {R"({"maze":[[0,0,0]]} {})", "bad-record 2:20"},
      {R"({"note":"none"})", "no-maze 2:1"},
      {R"({"a":[[0,0,0]],"b":[[0,1,0]]})", "second-maze 2:20"},
      {R"({"deep":)" + std::string(100, '[') + std::string(100, ']') + '}', "bad-record 2:72"},
      {R"({"long":")" + std::string(100'000, 'x') + "\"}", "too-many-bytes 2:1"}};
  for (const auto& [bad, result] : cases) {
    CAPTURE(bad.substr(0, 80));
    CHECK(records_in(formatted("{}\n{}\n{}\n", listed, bad, drawn), {}, {.max_bytes = 1000}) ==
          formatted(R"(1 S#./..E | {} | "b" S.#/#.E)", result));
    CHECK_THAT(records_in(formatted("{}\n{}\n{}\n", bad, listed, drawn), {}, {.max_bytes = 1000}),
               has(formatted(" | {}", both_read)));
  }
  CHECK(records_in(formatted("[\n {{\"maze\":[[0,0,\n null,\n {},\n 7,\n {}", listed, drawn)) ==
        R"(bad-record 3:7 | 1 S#./..E | bad-record 5:2 | "b" S.#/#.E | bad-record 6:30)");
}

TEST_CASE("other files are no data sets, and keep their bytes") {
  for (const char* text :
       {"", "#####\n#S E#\n#####\n", "[[0,1],[0,0]]", "{{0,1},\n{0,0}}",
        R"({"easy":[[0,0,0]],"hard":[[0,1,0]]})",
        "{\"levels\":[\n{\"maze\":[[0,0,0]]},\n{\"maze\":[[0,1,0]]}\n]}",
        "{\"name\":\"x\"}\n#####\n#S E#\n#####\n", R"([{"north":true,"south":true,"links":[[0,1],[1,0]]}])",
        R"({"id":1,"tilewidth":8,"layers":[{"data":[0]}]})"}) {
    CAPTURE(text);
    CHECK(records_in(text) == "no records");
  }
  CHECK_THROWS_AS(records_in("0 1\n0 0\n", {.grid = "maze"}), InputError);
}

TEST_CASE("the grid is the only value that is one, or the one that a field names") {
  CHECK(
      records_in(
          R"([{"q":["S.#","#.E"],"path":[[0,0],[0,1]],"moves":["up","up"],"size":[2,3],"metadata":["a","big one"]}])") ==
      "S.#/#.E");
  CHECK(records_in(R"([{"walls":[[0,1],[1,0]],"maze":"S.E"},{"walls":[[0,1],[1,0]]}])") ==
        "S.E | no-maze 1:39");
  CHECK(records_in(R"([{"a":{"b":[0,"S\u2588\r\n.E"]},"c":"S.\n.E","n":"\u00e9"}])",
                   {.grid = "a.b.1", .id = "n"}) == R"("\u00e9" S#/.E)");
  CHECK(records_in(R"([{"id":123456789012345678901234567890,"score":NaN,"maze":["S\u2588",".E"]}])") ==
        "123456789012345678901234567890 S#/.E");
}

TEST_CASE("fields give the ends") {
  const auto with = [](std::string_view start, std::string_view goal, const ReadOptions& options = {}) {
    return records_in(formatted(R"({{"a":{},"b":{},"maze":[[0,0,0],[0,1,0]]}})", start, goal),
                      {.start = "a", .goal = "b"}, options);
  };
  CHECK(with("[0, 1]", "[1.0,2]") == ".S./.#E");
  CHECK(with("[1,0]", R"({"row":1,"col":2})", {.xy = true}) == ".S./.#E");
  CHECK(with(R"({"x":1,"y":0})", "[[1,0],[1,2]]") == ".S./E#E");
  CHECK(with("\"(1, 2)\"", "[2,3]", {.one_based = true}) == ".S./.#E");
  CHECK(with("[0,0,0]", "[1,2]") == "bad-record 1:6");
  CHECK(with("null", "[1,2]") == "bad-record 1:6");
}

TEST_CASE("a record's stated ends are followed, but not another grid's or an answer's") {
  const std::string text =
      R"({"train":{"grid":[[0,0,0],[0,1,0]],"start":{"row":1,"col":0}},"goal":{"row":0,"col":2},)"
      R"("test":{"grid":[[0]],"start":{"row":0,"col":0}},"reply":"start: row 0, col 1"})";
  CHECK(records_in(text, {.grid = "train.grid"}) == "..E/S#.");
}

TEST_CASE("places are those of the file") {
  RecordFile file(stream_of(formatted("[{},\n  {}]", listed, R"({"maze":"S\u2588\n.E","reply":"no\nway"})")),
                  {}, {.answer = "reply"});
  const Record first = file.next().value();
  const Record second = file.next().value();
  const std::vector<Spot> spots{{{1, 1}}, {{0, 1}}};
  CHECK(first.read().source->places(spots) == std::vector<Place>{{1, 29}, {1, 21}});
  CHECK(second.read().source->places(spots) == std::vector<Place>{{2, 22}, {2, 13}});
  CHECK(second.number() == 2);
  CHECK(second.answer() == "no\nway");
  CHECK(second.in_answer({.place = {2, 1}}).excerpt.after == "way\"}");
  CHECK_THROWS_AS(first.answer(), InputError);
}

TEST_CASE("one record is picked by its number or its line, and several need an option") {
  const std::string text = formatted("{}\n\n{}\n", listed, drawn);
  CHECK(pick_record(text, {.grid = "2"}).value().id() == "\"b\"");
  CHECK(pick_record(text, {.first_line = 3}).value().number() == 2);
  CHECK(pick_record(drawn).value().number() == 1);
  CHECK(!pick_record("S.E\n"));
  CHECK_THROWS_WITH(pick_record(text), has("--grid all"));
  CHECK_THROWS_WITH(pick_record(text, {.grid = "3"}), has("the file has 2 records"));
}

TEST_CASE("records are cut off as they come, from a stream with no end") {
  std::size_t lines_given = 0;
  RecordFile file([&](std::span<char> room) {
    ++lines_given;
    return (std::string(listed) + '\n').copy(room.data(), room.size());
  });
  for (int each = 0; each < 100; ++each) REQUIRE(file.next());
  CHECK(lines_given == 100);
}

}  // namespace maze::test
