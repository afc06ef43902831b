#include "cli/options/maze_options.hpp"

#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"

namespace maze::cli {

void MazeOptions::add_to(Parser& parser) { add_read_options(parser, parsed_); }

void MazeOptions::settle(Fit fit) {
  fit_ = std::move(fit);
  require_sense(parsed_.rules);
  if (fit_) fit_(parsed_);
  given_ = std::make_shared<const ReadOptions>(parsed_);
}

std::shared_ptr<const ReadOptions> MazeOptions::of(const std::string& /*file*/) { return given_; }

}  // namespace maze::cli
