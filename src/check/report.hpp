// What a check found in one file, and how each report format prints it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "maze/finding.hpp"
#include "maze/print.hpp"
#include "text/sink.hpp"

namespace maze {

enum class Outcome : std::uint8_t {
  Passed,
  Failed,
  Trouble,  ///< The check itself cannot be trusted: a file is missing, say, or a conf is bad.
  Remark,   ///< Warnings about a folder or a conf, which count neither way.
  Skipped,  ///< A conf says --skip.
};

struct Report {
  std::string file;
  Outcome outcome = Outcome::Passed;
  std::vector<Finding> findings = {};
  double seconds = 0;
  std::string how_read = {};  ///< For --verbose. Empty if the file was not read.
  std::size_t grid = 0;       ///< As in InputName.

  InputName name() const { return {file, grid}; }
};

/// A fixture fails when any of its findings is an error.
Outcome outcome_of(std::span<const Finding> findings);

Report trouble(std::string file, std::string code, std::string message);

struct Tally {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t troubled = 0;
  std::size_t skipped = 0;
  double seconds = 0;

  void add(const Report& report);
  /// `N passed, N failed`. Trouble counts as failure, so that a run with status 2 never says "0 failed".
  std::string in_words() const;
};

void write_text(const Report& report, bool colour, Sink& sink);

/// One object on one line.
void write_json(const Report& report, Sink& sink);
void write_json(const Finding& finding, Sink& sink);

/// A GitHub workflow command for each finding.
void write_annotations(const Report& report, Sink& sink);

}  // namespace maze
