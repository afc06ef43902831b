// A maze's statistics as a row of a table, or as JSON.
#pragma once

#include <optional>
#include <span>

#include "maze/finding.hpp"
#include "maze/statistics.hpp"
#include "text/input_name.hpp"
#include "text/sink.hpp"

namespace maze {

void write_statistics_header(Sink& sink);

/// With tabs between, and `-` for what has no value. A file that gave no maze has none.
void write_statistics_row(std::string_view file, const std::optional<Statistics>& statistics, Sink& sink);

void write_json(const InputName& input, const Statistics& statistics, std::span<const Finding> warnings,
                Sink& sink);

}  // namespace maze
