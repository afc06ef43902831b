// `maze solve` for many queries: those of a scenario, or those that --queries lists.
#pragma once

#include "check/queries/scenario.hpp"
#include "cli/commands/solve_options.hpp"
#include "text/input_name.hpp"

namespace maze::cli {

/// The file that --queries names. It is read once, for all the mazes.
struct QueryFile {
  /// Throws UsageError if it cannot be read, or does not go with the other options.
  explicit QueryFile(const SolveOptions& options);
  QueryFile(const QueryFile&) = delete;  // `list` points into `text`.
  QueryFile& operator=(const QueryFile&) = delete;

  std::string text;
  QueryList list;
};

Status solve_listed_queries(const InputName& name, Reading reading, const SolveOptions& options, Task& task);

/// Throws InputError if it has no query, or the options are for one path only.
Status solve_scenario(const std::string& file, std::string bytes, const SolveOptions& options, Task& task);

}  // namespace maze::cli
