#include <limits>

#include "read/blocks/blocks.hpp"
#include "read/blocks/legends.hpp"
#include "read/blocks/outside.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

struct MapHeader {
  std::size_t height = 0;
  std::size_t width = 0;
  const char* height_line = nullptr;
};

MapHeader read_map_header(const Source& source, Lines& lines) {
  MapHeader header;
  while (const std::optional<std::string_view> whole = lines.next()) {
    const std::string_view line = trim(*whole);
    if (line == "map" && header.height > 0 && header.width > 0) return header;
    const std::string_view key = line.substr(0, line.find_first_of(" \t"));
    const std::string_view value = trim(line.substr(key.size()));
    if (line.empty() || (key == "type" && value == "octile")) continue;

    if (key == "type" && value.starts_with("octile-")) {
      source.fail(value.data(), Code::BadHeader,
                  formatted("this map is of the type {}, which has heights; only 'octile' maps are flat",
                            quoted_symbol(value)));
    }
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(value.data(), end_of(value), number);
    if (error == std::errc::result_out_of_range) number = std::numeric_limits<std::size_t>::max();
    if ((key != "height" && key != "width") || end != end_of(value) || number == 0) {
      source.fail(line.data(), Code::BadHeader,
                  "a map starts with 'type octile', 'height N', 'width N' and 'map'");
    }
    (key == "height" ? header.height : header.width) = number;
    if (key == "height") header.height_line = line.data();
  }
  source.fail(end_of(trim_end(source.range)), Code::BadHeader,
              "the file ends before the line that says 'map'");
}

bool is_below_map(std::string_view line, std::size_t width, const Legend& legend) {
  const auto cells = std::ranges::count_if(line, [&](const char& byte) {
    return legend.meaning({&byte, 1}) != Meaning::Unknown;
  });
  return !line.empty() && line.size() != width && cells * 2 <= std::ssize(line);
}

[[noreturn]] void fail_height(const Source& source, const char* at, const MapHeader& header,
                              std::string_view found) {
  source.fail(at, Code::SizeMismatch,
              formatted("the header promises {}, but the map has {}", counted(header.height, "row"), found));
}

ParsedGrids read_movingai(Source& source, const char* start) {
  Lines lines(text_between(start, end_of(source.range)));
  const MapHeader header = read_map_header(source, lines);
  source.admit(header.height, header.width);

  Legend legend({.walls = "@OTW", .open = ".GS"}, source.options);
  if (source.options.rules.weights) legend.set(any_weight, Meaning::Ruled);
  RowMap map;
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string_view row = trim(*line);
    if (is_fence(row) || (map.rows.size() >= header.height && is_below_map(row, header.width, legend))) break;
    if (!row.empty()) map.rows.push_back(row);
    if (map.rows.size() > header.height) fail_height(source, row.data(), header, "more");
  }
  if (map.rows.empty()) fail_height(source, header.height_line, header, "none");
  const std::size_t rows = map.rows.size();
  std::vector<Region> whole{{text_between(start, end_of(map.rows.back()))}};
  share_surroundings(source.range, whole);
  // A header must not win memory for cells that the file is too short to hold. A row of these is then short.
  map.rows.resize(std::min(rows, whole.front().text.size() / header.width + 1));

  const Sheet sheet = read_sheet(source, {std::move(map), header.width});
  if (!sheet.short_rows.empty()) throw InputError(sheet.ragged(source, sheet.short_rows.front()));
  if (rows < header.height) fail_height(source, header.height_line, header, std::to_string(rows));
  refuse_idle_wall(source, sheet, legend);
  ParsedGrid parsed = fill(source, sheet, legend);
  parsed.habits = {Layout::MovingAi, MoveRule::EightNoCut, DiagonalCost::Sqrt2};
  ParsedGrids read = read_blanks(source, sheet, std::move(parsed), false);
  for (ParsedGrid& each : read) read_surroundings(source, whole.front(), each);
  return read;
}

}  // namespace

std::vector<FoundGrid> find_movingai(const Source& source) {
  if (const std::string_view first = trim(Lines(source.range.substr(0, 64)).next().value_or(""));
      first.starts_with("version ") && to_number<double>(first.substr(8))) {
    source.fail(source.range.data(), Code::NoMaze,
                "this is a Moving AI list of queries; run it with 'maze check'");
  }
  constexpr std::size_t longest_title = 4096;
  const std::string_view head = source.range.substr(0, longest_title);
  const std::size_t octile = head.find("octile");
  const std::string_view line = octile == head.npos ? "" : trim(line_around(head, &head[octile]));
  if (!line.starts_with("type") && source.options.layout != Layout::MovingAi) return {};
  const char* const start = line.starts_with("type") ? line.data() : source.range.data();
  return {{[start](Source& each) { return read_movingai(each, start); }}};
}

}  // namespace maze::reader
