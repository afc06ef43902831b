// Prints what `maze solve` found for one file or one query, as the options ask.
#pragma once

#include <exception>

#include "cli/commands/solve_options.hpp"
#include "write/result.hpp"

namespace maze::cli {

class ResultPrinter {
 public:
  /// `file` is the one that the maze was read from.
  ResultPrinter(InputName name, const std::string& file, const SolveOptions& options, Task& task)
      : name_(std::move(name)), file_(file), options_(options), task_(task), out_(task.out()) {
    out_.count_cells_by(numbering_);
  }

  void write_heading();
  /// The result, with all that goes with it: pictures, an explanation and messages.
  Status present(const Reading& reading, Solution solution);
  /// The result of what gave no maze. `status` is "invalid" or "error".
  void write_failure(std::string_view status, const Finding& error);
  /// Says on stderr what is wrong at a place in the file.
  void report(const Finding& finding);

 private:
  std::exception_ptr show(const Reading& reading, const Result& result);
  void print(const Reading& reading, const Result& result);
  void tell_why_not(const Reading& reading, const Result& result);
  void tell(std::string_view news);

  InputName name_;
  const std::string& file_;
  const SolveOptions& options_;
  Task& task_;
  Sink& out_;
  Numbering numbering_{options_.read.one_based};
  bool has_described_ = false;  // Once is enough for all the paths of a maze.
};

}  // namespace maze::cli
