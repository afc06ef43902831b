// How solve, stats, verify and convert read each maze: by the command line's options, which --conf lays over
// those of the maze's conf.
#pragma once

#include <functional>
#include <memory>

#include "cli/options/parser.hpp"
#include "cli/system/inputs.hpp"
#include "maze/fixtures.hpp"

namespace maze::cli {

class MazeOptions {
 public:
  /// Checks a set of options against the command's others, and may add to it. Throws UsageError.
  using Fit = std::function<void(ReadOptions&)>;

  explicit MazeOptions(ReadOptions defaults = {}) : defaults_(std::move(defaults)) {}
  MazeOptions(const MazeOptions&) = delete;  // The parser points into it.
  MazeOptions& operator=(const MazeOptions&) = delete;

  void add_to(Parser& parser);

  /// Call it once, after parsing and before the rest. Throws UsageError.
  void settle(Fit fit = {});

  /// Those of the command line alone.
  const ReadOptions& given() const { return *given_; }

  /// `fields` are those of the command line. It is for one thread at a time, and throws InputError for a bad
  /// conf, which spoils no file that has another.
  FileToRead plan(const std::string& file, const RecordFields& fields = {});

 private:
  const ReadOptions defaults_;
  ReadOptions parsed_ = defaults_;  // What the parser and the replay write to.
  Replay command_line_;
  bool uses_confs_ = false;
  std::optional<Confs> confs_;
  Fit fit_;
  std::shared_ptr<const ReadOptions> given_;
};

}  // namespace maze::cli
