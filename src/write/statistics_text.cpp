#include "write/statistics_text.hpp"

#include <array>

#include "text/printable.hpp"
#include "write/result.hpp"

namespace maze {
namespace {

struct StatisticsColumn {
  std::string_view name;
  std::optional<std::size_t> value;
};

std::array<StatisticsColumn, 9> columns_of(const Statistics& statistics) {
  return {{{"rows", statistics.rows},
           {"cols", statistics.cols},
           {"open", statistics.open},
           {"regions", statistics.regions},
           {"dead_ends", statistics.dead_ends},
           {"junctions", statistics.junctions},
           {"loops", statistics.loops},
           {"shortest_steps", statistics.shortest_steps},
           {"backtrack_steps", statistics.backtrack_steps}}};
}

}  // namespace

void write_statistics_header(Sink& sink) {
  sink.write("file");
  for (const StatisticsColumn& column : columns_of({})) sink.print("\t{}", column.name);
  sink.write("\n");
}

void write_statistics_row(std::string_view file, const std::optional<Statistics>& statistics, Sink& sink) {
  sink.write(printable_name(file));
  for (const StatisticsColumn& column : columns_of(statistics.value_or(Statistics{}))) {
    sink.print("\t{}", statistics && column.value ? std::to_string(*column.value) : "-");
  }
  sink.write("\n");
}

void write_json(const InputName& input, const Statistics& statistics, std::span<const Finding> warnings,
                Sink& sink) {
  sink.print("{{{}", input.json_keys());
  for (const StatisticsColumn& column : columns_of(statistics)) {
    sink.print(R"(,"{}":{})", column.name, column.value ? std::to_string(*column.value) : "null");
  }
  write_warnings(warnings, sink);
  sink.write("}\n");
}

}  // namespace maze
