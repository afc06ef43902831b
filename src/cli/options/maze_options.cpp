#include "cli/options/maze_options.hpp"

#include "cli/options/check_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"

namespace maze::cli {

void MazeOptions::add_to(Parser& parser) {
  add_read_options(parser, parsed_, &command_line_);
  parser.group("Confs").flag("--conf", "Read each maze as its maze-check.conf says", uses_confs_);
}

void MazeOptions::settle(Fit fit) {
  fit_ = std::move(fit);
  // A rule may make sense only beside a conf's, as --facing does beside --turn-cost.
  if (!uses_confs_) require_sense(parsed_.rules);
  if (fit_) fit_(parsed_);
  given_ = std::make_shared<const ReadOptions>(parsed_);
  if (uses_confs_) confs_.emplace(conf_syntax());
}

FileToRead MazeOptions::plan(const std::string& file, const RecordFields& fields) {
  if (!confs_) return {file, given_, fields};
  CheckOptions conf = confs_->options_for(file, {.read = defaults_});
  parsed_ = std::move(conf.read);
  command_line_.run();
  try {
    require_sense(parsed_.rules);
    if (fit_) fit_(parsed_);
  } catch (const UsageError& error) {
    throw InputError({.code = std::string(name(Code::BadOptions)),
                      .message = fmt::format("with its conf, {}", error.what())});
  }
  return {.name = file,
          .options = std::make_shared<const ReadOptions>(parsed_),
          .fields = fields.any() ? fields : conf.fields,
          .map = std::move(conf.map)};
}

}  // namespace maze::cli
