// A finding as compilers print theirs, so that editors and people can follow it, and as JSON.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "maze/finding.hpp"
#include "text/sink.hpp"

namespace maze {
inline namespace text {

/// `FILE:LINE:COLUMN: error: message`, the source line with a caret, and a line for each reading on offer.
/// It escapes all that it prints.
void write_diagnostic(std::string_view file, const Finding& finding, bool colour, Sink& sink);

/// "code" and "message", and those of "options", "readings", "line" and "column" that it has, with no braces.
void write_finding_keys(const Finding& finding, Sink& sink);

/// One printable line from which a shell gets these words back.
std::string as_shell_words(std::span<const std::string> words);

}  // namespace text
}  // namespace maze
