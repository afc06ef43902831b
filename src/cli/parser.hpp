// Applies a command line to options, through CLI11.
#pragma once

#include "cli/command.hpp"

namespace maze::cli {

/// Sets each option that is given, and returns the operands. Throws UsageError.
Words parse(const std::vector<OptionGroup>& groups, Words arguments);

/// The same for a line of options alone, split at spaces outside quotes. A # comment may follow them.
void parse_line(const std::vector<OptionGroup>& groups, const std::string& line);

std::string help(const CommandEntry& entry);

}  // namespace maze::cli
