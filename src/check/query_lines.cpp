// Reads a list of queries: a Moving AI .scen file, or the plain list that --queries takes.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "check/queries.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::checker {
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

/// Spreadsheets and data frames write 1 as 1.0.
int whole_field(ListedQuery& query, std::string_view field) {
  if (const int number = to_number<int>(field).value_or(-1); number >= 0) return number;
  const double number = to_number<double>(field).value_or(-1);
  if (number >= 0 && number <= std::numeric_limits<int>::max() && number == std::floor(number))
    return static_cast<int>(number);
  spoil(query, field, "this must be a whole number, from 0 up");
  return 0;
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
constexpr std::string_view gaps = " \t,;()[]\"";

/// Such as #DIV/0!, #NAME? and #N/A. Other languages keep the capitals and the final mark, but for #N/A.
bool is_spreadsheet_error(std::string_view field) {
  constexpr auto unmarked = std::to_array<std::string_view>({"#N/A", "#N/B", "#N/D", "#NV", "#GETTING_DATA"});
  const bool in_capitals = std::ranges::any_of(field, is_letter) &&
                           std::ranges::none_of(field, [](char byte) { return byte >= 'a' && byte <= 'z'; });
  return (in_capitals && contains("!?", field.back())) || std::ranges::count(unmarked, field) > 0;
}

std::string_view without_remark(std::string_view line) {
  const std::size_t hash = line.find('#');
  if (hash == line.npos) return line;
  const std::string_view rest = line.substr(hash);
  return is_spreadsheet_error(rest.substr(0, rest.find_first_of(gaps))) ? line : line.substr(0, hash);
}

/// A spreadsheet writes an empty row as its separators alone.
bool is_empty_row(std::string_view line) { return line.find_first_not_of(" \t,;\"") == line.npos; }

void parse_plain_line(ListedQuery& query, Numbering numbering) {
  std::string_view rest = query.line;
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
  query.ends = {numbering.meant({whole(0), whole(1)}), numbering.meant({whole(2), whole(3)})};
  query.start_field = fields[0];
  query.goal_field = fields[2];
}

/// Only the ASCII of the first line is looked at, so that the bytes may be in any encoding that we read.
bool starts_as_scenario(std::string_view bytes) {
  constexpr std::size_t longest_first_line = 1024;
  std::string head;
  for (const char byte : bytes.substr(0, longest_first_line)) {
    const bool ends_line = byte == '\r' || byte == '\n';
    if (ends_line && !trim(head).empty()) break;
    if (!ends_line && byte != '\0' && is_ascii(byte)) head += byte;
  }
  ListedQuery first{.line = trim(head)};
  if (const std::optional<double> version = scenario_version(first.line))
    return *version == 0 || *version == 1;
  if (!contains(first.line, ".map")) return false;
  parse_scenario_line(first, false);
  return first.fault.empty() && first.map.ends_with(".map");
}

}  // namespace

Finding ListedQuery::finding(std::string_view field, std::string code, std::string message) const {
  Finding finding = finding_at(line, field.data(), std::move(code), std::move(message));
  finding.place.line = line_number;
  return finding;
}

std::string QueryLines::cell_name(Position at) const {
  return is_scenario ? formatted("x {}, y {}", at.col, at.row) : numbering.name(at);
}

Finding QueryLines::fault_of(const ListedQuery& query) const {
  return query.finding(query.fault_field, name(is_scenario ? Code::BadScenario : Code::BadQuery),
                       std::string(query.fault));
}

QueryLines read_query_lines(std::string_view text, Numbering numbering) {
  QueryLines list{starts_as_scenario(text), numbering};
  const std::string_view first_line = trim(Lines(trim(text)).next().value_or(text));
  const std::optional<double> version = list.is_scenario ? scenario_version(first_line) : std::nullopt;
  for (Lines lines(text); const std::optional<std::string_view> whole = lines.next();) {
    const std::string_view line = trim(list.is_scenario ? *whole : without_remark(*whole));
    if (is_empty_row(line) || (version && line.data() == first_line.data())) continue;
    ListedQuery& query = list.queries.emplace_back(ListedQuery{.line = line, .line_number = lines.number()});
    list.is_scenario ? parse_scenario_line(query, version == 1) : parse_plain_line(query, numbering);
    query.line = *whole;  // Columns count its indent too.
  }
  if (list.queries.empty()) {
    throw InputError(finding_at(text, first_line.data(),
                                name(list.is_scenario ? Code::BadScenario : Code::BadQuery),
                                "the list has no query"));
  }
  return list;
}

}  // namespace maze::checker

namespace maze {

bool is_scenario(std::string_view bytes, const ReadOptions& options) {
  return options.layout.value_or(Layout::MovingAi) == Layout::MovingAi && checker::starts_as_scenario(bytes);
}

}  // namespace maze
