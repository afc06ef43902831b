// How solve, stats, verify and convert read each maze: by the command line's options.
#pragma once

#include <functional>
#include <memory>

#include "cli/options/parser.hpp"
#include "maze/read.hpp"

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

  /// For one thread at a time. Throws InputError, which spoils no other file.
  std::shared_ptr<const ReadOptions> of(const std::string& file);

 private:
  const ReadOptions defaults_;
  ReadOptions parsed_ = defaults_;
  Fit fit_;
  std::shared_ptr<const ReadOptions> given_;
};

}  // namespace maze::cli
