#include "check/queries/scenario.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/text.hpp"

namespace maze {
namespace {

constexpr std::string_view field_gaps = " \t";

std::string_view take_first_field(std::string_view& rest) {
  const std::string_view field = rest.substr(0, rest.find_first_of(field_gaps));
  rest = trim(rest.substr(field.size()));
  return field;
}

std::string_view take_last_field(std::string_view& rest) {
  const std::string_view field = rest.substr(rest.find_last_of(field_gaps) + 1);
  rest = trim(rest.substr(0, rest.size() - field.size()));
  return field;
}

/// A line keeps its first fault.
void spoil(ListedQuery& query, std::string_view field, std::string_view fault) {
  if (!query.fault.empty()) return;
  query.fault = fault;
  query.fault_field = field;
}

int whole_field(ListedQuery& query, std::string_view field) {
  const int number = to_number<int>(field).value_or(-1);
  if (number < 0) spoil(query, field, "this must be a whole number, from 0 up");
  return number;
}

/// The number on a line such as "version 1".
std::optional<double> scenario_version(std::string_view line) {
  constexpr std::string_view keyword = "version";
  return line.starts_with(keyword) ? to_number<double>(trim(line.substr(keyword.size()))) : std::nullopt;
}

// The numbers are counted from both ends of the line, since a map's name may have spaces in it.
void parse_scenario_line(ListedQuery& query, bool has_version_1) {
  query.map = query.line;
  const std::string_view bucket = take_first_field(query.map);
  std::array<std::string_view, 5> fields;
  std::generate(fields.rbegin(), fields.rend(), [&] { return take_last_field(query.map); });
  const bool has_size = has_version_1 || (!query.map.empty() && is_digit(query.map.back()));
  const std::string_view height = has_size ? take_last_field(query.map) : "";
  if (has_size) query.size_field = take_last_field(query.map);
  if (query.map.empty() || contains(query.map, '\t')) {
    spoil(query, query.line,
          has_version_1
              ? "a query has 9 fields: bucket, map, width, height, start x, start y, goal x, goal y and cost"
              : "with no 'version 1' above, a query has 7 fields: bucket, map, start x, start y, goal x, "
                "goal y and cost");
  }
  const auto whole = [&](std::string_view field) { return whole_field(query, field); };
  whole(bucket);
  if (has_size) {
    query.cols = whole(query.size_field);
    query.rows = whole(height);
  }
  const auto [start_x, start_y, goal_x, goal_y, cost] = fields;
  const std::array numbers{whole(start_x), whole(start_y), whole(goal_x), whole(goal_y)};
  query.ends = {{numbers[1], numbers[0]}, {numbers[3], numbers[2]}};
  query.start_field = start_x;
  query.goal_field = goal_x;
  query.cost_field = cost;
  query.cost = to_number<double>(cost).value_or(-1);
  if (query.cost < 0 || !std::isfinite(query.cost)) spoil(query, cost, "this must be a number, from 0 up");
}

// Scripts and spreadsheets part the four numbers in many ways, and none of them changes the meaning.
void parse_plain_line(ListedQuery& query) {
  constexpr std::string_view gaps = " \t,;()[]\"";
  std::string_view rest = query.line.substr(0, query.line.find('#'));
  std::array<std::string_view, 5> fields;
  for (std::string_view& field : fields) {
    rest.remove_prefix(std::min(rest.find_first_not_of(gaps), rest.size()));
    field = rest.substr(0, rest.find_first_of(gaps));
    rest.remove_prefix(field.size());
  }
  if (fields[3].empty() || !fields[4].empty()) {
    spoil(query, query.line, "a query is a start and a goal, as ROW,COL ROW,COL");
  }
  const auto whole = [&](std::size_t field) { return whole_field(query, fields[field]); };
  query.ends = {{whole(0), whole(1)}, {whole(2), whole(3)}};
  query.start_field = fields[0];
  query.goal_field = fields[2];
}

}  // namespace

Finding ListedQuery::finding(std::string_view field, std::string code, std::string message) const {
  Finding finding = finding_at(line, field.data(), std::move(code), std::move(message));
  finding.place.line = line_number;
  return finding;
}

bool starts_as_scenario(std::string_view bytes) {
  std::string head;
  for (const char byte : bytes.substr(0, 1024)) {
    const bool ends_line = byte == '\r' || byte == '\n';
    if (ends_line && !trim(head).empty()) break;
    if (!ends_line && byte != '\0' && is_ascii(byte)) head += byte;
  }
  ListedQuery first{.line = trim(head)};
  if (const std::optional<double> version = scenario_version(first.line))
    return *version == 0 || *version == 1;
  parse_scenario_line(first, false);
  return first.fault.empty() && first.map.ends_with(".map");
}

QueryList read_query_list(std::string_view text) {
  QueryList list{.is_scenario = starts_as_scenario(text)};
  const std::string_view first_line = trim(Lines(trim(text)).next().value_or(text));
  const std::optional<double> version = list.is_scenario ? scenario_version(first_line) : std::nullopt;
  for (Lines lines(text); const std::optional<std::string_view> whole = lines.next();) {
    const std::string_view line = trim(*whole);
    if (line.empty() || (version && line.data() == first_line.data())) continue;
    if (!list.is_scenario && line.starts_with('#')) continue;
    ListedQuery& query = list.queries.emplace_back(ListedQuery{.line = line, .line_number = lines.number()});
    list.is_scenario ? parse_scenario_line(query, version == 1) : parse_plain_line(query);
    query.line = *whole;  // Columns count its indent too.
  }
  if (list.queries.empty()) {
    fail_at(text, first_line.data(), list.is_scenario ? "bad-scenario" : "bad-query",
            "the list has no query");
  }
  return list;
}

Grid scaled(const Grid& grid, int rows, int cols) {
  const auto source = [](int at, int old_size, int new_size) {
    return static_cast<int>(std::int64_t{at} * old_size / new_size);
  };
  Grid result(rows, cols);
  for (int row = 0; row < rows; ++row) {
    const int old_row = source(row, grid.rows(), rows);
    for (int col = 0; col < cols; ++col) {
      if (grid.is_open({old_row, source(col, grid.cols(), cols)})) result.set_open({row, col});
    }
  }
  return result;
}

}  // namespace maze
