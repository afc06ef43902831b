// Makes other people's text safe to print.
#pragma once

#include <string>
#include <string_view>

namespace maze {
inline namespace text {

/// Any bytes as one line of UTF-8 that neither a terminal nor a CI runner will obey. Tabs and line ends
/// become \t, \n and \r. Other control characters, bytes that are not UTF-8, and the ":" or "[" that would
/// complete a workflow command become \xNN.
std::string printable(std::string_view bytes);

/// The same with each backslash doubled, so that `printf %b` gives the name back.
std::string printable_name(std::string_view name);

/// A symbol from a file in quotes, clipped, for a message. One that cannot be seen is spelled out.
std::string quoted_symbol(std::string_view symbol);

}  // namespace text
}  // namespace maze
