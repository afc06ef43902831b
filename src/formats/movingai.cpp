// Moving AI maps: a header that gives the height and the width, a line that says "map", and the rows.
#include <fmt/format.h>

#include <charconv>

#include "formats/fill.hpp"
#include "formats/names.hpp"

namespace maze {
namespace {

struct Header {
  std::size_t height = 0;
  std::size_t width = 0;
  const char* height_line = nullptr;
};

Header read_header(const Source& source, Lines& lines) {
  Header header;
  while (const std::optional<std::string_view> whole = lines.next()) {
    const std::string_view line = trim(*whole);
    if (line == "map" && header.height > 0 && header.width > 0) return header;
    const std::string_view key = line.substr(0, line.find_first_of(" \t"));
    const std::string_view value = trim(line.substr(key.size()));
    if (line.empty() || (key == "type" && value == "octile")) continue;

    std::size_t number = 0;
    const auto [end, error] = std::from_chars(value.data(), end_of(value), number);
    if (error == std::errc::result_out_of_range) number = std::numeric_limits<std::size_t>::max();
    if ((key != "height" && key != "width") || end != end_of(value) || number == 0) {
      source.fail(line.data(), "bad-header",
                  "a map starts with 'type octile', 'height N', 'width N' and 'map'");
    }
    (key == "height" ? header.height : header.width) = number;
    if (key == "height") header.height_line = line.data();
  }
  source.fail(end_of(trim_end(source.range)), "bad-header", "the file ends before the line that says 'map'");
}

}  // namespace

Sheet read_movingai(Source& source) {
  Lines lines(source.range);
  const Header header = read_header(source, lines);
  source.admit(header.height, header.width);

  RowMap map;
  std::optional<std::string_view> line;
  while ((line = lines.next()) && (map.rows.size() < header.height || trim(*line).empty())) {
    if (!trim(*line).empty()) map.rows.push_back(trim(*line));
  }
  if (map.rows.empty()) source.fail(header.height_line, "size-mismatch", "the map has no rows");
  // A header must not win memory for cells that the file is too short to hold.
  const std::size_t rows = map.rows.size();
  map.rows.resize(std::min(rows, source.range.size() / header.width + 1));

  const Legend legend({.walls = "@OTW", .open = ".GS", .marks = ""}, source.options);
  Sheet sheet = fill(source, legend, std::move(map), header.width);
  if (line || rows < header.height) {
    source.fail(line ? line->data() : header.height_line, "size-mismatch",
                fmt::format("the header promises {}, but the map has {}", counted(header.height, "row"),
                            line ? "more" : std::to_string(rows)));
  }
  return sheet;
}

}  // namespace maze
