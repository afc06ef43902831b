// The options that say what is expected of a fixture. A conf's lines and the command line both give them.
#pragma once

#include "check/options.hpp"
#include "cli/options/parser.hpp"

namespace maze::cli {

class FixtureOptions {
 public:
  FixtureOptions();
  FixtureOptions(const FixtureOptions&) = delete;
  FixtureOptions& operator=(const FixtureOptions&) = delete;

  /// For the command line. What it gives is remembered, so that it can be laid over a conf's lines.
  void add_to(Parser& parser);

  /// Each sets only the options that are given. Throws UsageError.
  void apply_line(std::string_view line, CheckOptions& options);
  void apply_command_line(CheckOptions& options);

 private:
  CheckOptions target_;  // What the parsers write to.
  Parser line_parser_;
  Replay command_line_;
};

}  // namespace maze::cli
