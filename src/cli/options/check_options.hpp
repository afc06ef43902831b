// The options that say what is expected of a fixture. A conf's lines and the command line both give them.
#pragma once

#include "cli/options/parser.hpp"
#include "maze/fixtures.hpp"

namespace maze::cli {

/// For the lines of confs. Its copies share a parser, so only one thread at a time may call them.
OptionSyntax conf_syntax();

/// Those of the command line, which have the last word.
class FixtureOptions {
 public:
  FixtureOptions() = default;
  FixtureOptions(const FixtureOptions&) = delete;  // The parser points into it.
  FixtureOptions& operator=(const FixtureOptions&) = delete;

  void add_to(Parser& parser);

  /// Sets the options that were given, and leaves the others.
  void lay_over(CheckOptions& options);
  /// The words of the reading, movement and rule options among them.
  Words reading_words() const { return reading_.words; }

 private:
  CheckOptions target_;
  Replay expectations_;
  Replay reading_;
};

}  // namespace maze::cli
