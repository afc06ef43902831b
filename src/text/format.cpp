// fmt is compiled in here. Its shared library would load the C++ runtime, which takes longer than a small
// solve.
#define FMT_HEADER_ONLY 1
#include "text/format.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace maze {
inline namespace text {

std::string format_erased(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

std::size_t format_erased(std::span<char> room, fmt::string_view format, fmt::format_args arguments) {
  fmt::memory_buffer text;
  fmt::vformat_to(fmt::appender(text), format, arguments);
  if (text.size() <= room.size()) std::copy_n(text.data(), text.size(), room.data());
  return text.size();
}

}  // namespace text
}  // namespace maze
