// What every part of the command shares: the words that it is given, and the ways in which it can end.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace maze::cli {

/// The exit status. Of several, the highest wins.
enum class Status : std::uint8_t { Yes, No, Trouble };

/// The words of a command line.
using Words = std::vector<std::string>;

/// Bad usage. Its message says what is wrong and what to do.
using UsageError = std::invalid_argument;

}  // namespace maze::cli
