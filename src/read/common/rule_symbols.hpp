// The symbols that the rules' options name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/rules.hpp"

namespace maze::reader {

/// Each symbol of a range such as a-z, or else the one symbol. Throws InputError for a range that runs
/// backward.
std::vector<std::string> symbols_in(const std::string& range);

/// Each key with its door. Two ranges pair up in order, and a lone symbol goes with all of the other side.
/// Throws InputError.
std::vector<RuleOptions::Key> pairs_in(const RuleOptions::Key& ranges);

/// All that the options name, but for the numbers that --weights takes.
std::vector<std::string> rule_symbols(const RuleOptions& options);

/// The number that a symbol is under --weights, which may be negative, infinite or no number at all.
std::optional<double> weight_of(std::string_view symbol);

/// For a grid whose cells are single characters, where a longer symbol would silently match nothing.
void refuse_rule_words(const RuleOptions& options);

}  // namespace maze::reader
