// `maze solve`: what it was asked for, and what it does with each input.
#pragma once

#include <filesystem>
#include <memory>

#include "cli/options/maze_options.hpp"
#include "cli/system/console.hpp"
#include "cli/system/inputs.hpp"
#include "maze/query_list.hpp"

namespace maze::cli {

enum class Format : std::uint8_t { Path, Stack, Directions, Summary, Json, Draw, Trace, Letters };
constexpr Names<8> names_of(Format /*type*/) {
  return {"path", "stack", "directions", "summary", "json", "draw", "trace", "letters"};
}

struct SolveRequest {
  MazeOptions maze{{.guess = true}};
  BatchOptions batch;
  std::optional<Format> format;  ///< Stays empty where an animation's last frame is the result.
  bool shortest = false;
  bool all_paths = false;
  std::vector<Direction> order;
  std::optional<std::string> queries_file;
  std::optional<std::string> map;
  bool explain = false;
  bool animate = false;
  double speed = 8;
  bool quiet = false;
  std::optional<bool> verbose;
  std::optional<std::filesystem::path> image;
  ColourChoice colour = ColourChoice::Auto;

  // These follow from the options, the inputs and the terminal.
  std::optional<QueryList> queries;
  unsigned threads_for_a_maze = 1;
  bool several_files = false;  ///< Only asked if it needs headings, since a list may be slow to tell.

  bool prints(Format wanted) const { return !quiet && format == wanted; }
  /// Whether each result says itself which file it is for, and whether there is a path.
  bool names_files() const { return prints(Format::Summary) || prints(Format::Json); }
  /// Whether each of several results needs one.
  bool needs_headings() const { return !quiet && !names_files(); }
  /// Otherwise a count of its steps will do.
  bool needs_path() const { return image || (!quiet && format != Format::Summary); }
  /// The option that shows the backtracking search at work, or nothing.
  std::string_view watching() const {
    return animate ? "--animate" : format == Format::Trace ? "--format trace" : "";
  }
};

/// Prints what was found for one input or one query, as the request asks.
class ResultPrinter {
 public:
  /// `file` is the one that findings point into, and `record` the part of it that holds the maze, or null.
  ResultPrinter(const InputName& name, const std::string& file, const Record* record,
                const SolveRequest& request, Task& task)
      : name_(name), file_(file), record_(record), request_(request), task_(task) {}

  /// The result, with all that goes with it: pictures, an explanation and messages.
  Status present(const Reading& reading, const Solution& solution);
  /// The result of what gave no maze. `status` is "invalid" or "error".
  void write_failure(std::string_view status, const Finding& error);
  /// Says on stderr what is wrong at a place in the file.
  void report(const Finding& finding);

 private:
  void print(const Reading& reading, const Solution& solution, const std::optional<Explanation>& explanation);
  void tell_why_not(const Reading& reading, const std::optional<Explanation>& explanation);

  const InputName& name_;
  const std::string& file_;
  const Record* record_;
  const SolveRequest& request_;
  Task& task_;
  bool has_described_ = false;  // Once is enough for all the paths of a maze.
};

Status solve_input(Input& input, const SolveRequest& request, Task& task);

/// Reads the list that --queries names, once for all the mazes. Throws UsageError.
QueryList read_queries(const SolveRequest& request);
Status solve_listed_queries(const Input& input, Reading reading, const SolveRequest& request, Task& task);
/// Throws InputError if it has no query, or the options are for one path only.
Status solve_scenario(Input& input, const SolveRequest& request, Task& task);

}  // namespace maze::cli
