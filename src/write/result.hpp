// What became of one file, as a summary line, as JSON and in words.
#pragma once

#include "maze/explain.hpp"
#include "maze/read.hpp"
#include "maze/search.hpp"
#include "text/input_name.hpp"
#include "text/sink.hpp"

namespace maze {

struct Result : Solution {
  std::optional<Explanation> explanation = {};

  std::string_view status() const { return steps ? "solved" : "no-path"; }
};

/// `STATUS<tab>STEPS<tab>FILE`.
void write_summary(std::string_view status, std::optional<std::size_t> steps, std::string_view file,
                   Sink& sink);

void write_json(const InputName& input, const Reading& reading, const Result& result, Sink& sink);

/// For a file that gave no maze.
void write_json(const InputName& input, std::string_view status, const Finding& error, Sink& sink);

/// The key "warnings" and its list, after a comma, or nothing if there are none.
void write_warnings(std::span<const Finding> warnings, Sink& sink);

/// How the file was read and what came of it, in one line with no end.
std::string describe(const Reading& reading);
std::string describe(const Reading& reading, const Result& result);

}  // namespace maze
