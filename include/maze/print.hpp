// Findings, paths, results and statistics as the command prints them. docs/solve.md describes each format.
// Cells are counted as the reading's `numbering` says, and names and messages are escaped as each format
// needs. A failed write shows in the stream's state.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "maze/explain.hpp"
#include "maze/read.hpp"
#include "maze/search.hpp"
#include "maze/statistics.hpp"

namespace maze {

/// What a result is about: a file, or one of the grids, records or queries in it.
struct InputName {
  std::string file;
  std::size_t grid = 0;   ///< From 1, where each grid or record of the file is an input of its own.
  std::size_t query = 0;  ///< From 1.
  std::string id = {};    ///< A record's id, as JSON.

  /// `FILE`, or `FILE#N`.
  std::string in_full() const;
  /// The first keys of a result's JSON object: "file", and "grid" and "id" if there are such.
  std::string json_keys() const;
};

// Messages.

/// Any bytes as one line of UTF-8 that neither a terminal nor a CI runner will obey.
std::string safe_to_print(std::string_view bytes);

/// `FILE:LINE:COLUMN: error: message`, the source line with a caret, and a line for each reading on offer.
void write_finding(std::string_view file, const Finding& finding, bool colour, std::ostream& out);

/// For a catch block: the exception as a finding, if it spoils only the input at hand. That is InputError,
/// TooManyStates, std::system_error and std::bad_alloc. Any other is thrown again.
Finding current_input_fault();

/// How a file was read, such as "matrix, 8x10, wall '1', 1,1 to 6,8 by inside, --moves 8".
std::string describe(const Reading& reading);

/// Such as "no path from 1,1 to 6,8 with --moves 4".
std::string describe_no_path(const Reading& reading);

// Paths.

enum class PathFormat : std::uint8_t {
  Path,        ///< `ROW COL DIRECTION` a line, from the start.
  Stack,       ///< `ROW COL CURSOR` a line, as the frames pop. A cursor is a place in the order of moves.
  Directions,  ///< Such as `E SE S`.
  Letters,     ///< Such as `RRDL`.
};

/// Throws std::invalid_argument for Letters, if a move is not straight.
void write_path(const Reading& reading, const Path& path, PathFormat format, std::ostream& out);

/// Runs the backtracking search, and writes a line for each push and each pop.
std::optional<Path> write_trace(const Reading& reading, std::ostream& out);

// Results, each on one line.

/// `==> FILE <==`, for the formats that do not name their input.
void write_heading(const InputName& input, std::ostream& out);

/// `STATUS<tab>STEPS<tab>FILE`.
void write_summary(const InputName& input, std::string_view status, std::optional<std::size_t> steps,
                   std::ostream& out);

/// With no path, the status is "no-path".
void write_json(const InputName& input, const Reading& reading, const std::optional<Path>& path,
                std::ostream& out, const std::optional<Explanation>& explanation = {});

/// For an input that gave no maze. Its status is "invalid" if the file is at fault, and else "error".
void write_json(const InputName& input, std::string_view status, const Finding& error, std::ostream& out);

void write_statistics_header(std::ostream& out);

/// With tabs between, and `-` for what has no value. An input that gave no maze has none.
void write_statistics_row(const InputName& input, const std::optional<Statistics>& statistics,
                          std::ostream& out);

void write_json(const InputName& input, const Statistics& statistics, std::span<const Finding> warnings,
                std::ostream& out);

}  // namespace maze
