// fmt's format strings, checked at compile time. Its formatting code is slow to compile, so only format.cpp
// includes that: everywhere else, use this header and no other of fmt's.
#pragma once

#define FMT_ASSERT(condition, message) static_cast<void>(0)  // Else it needs a symbol from fmt's library.
#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

#include <span>
#include <string>
#include <string_view>

namespace maze {
inline namespace text {

std::string format_erased(fmt::string_view format, fmt::format_args arguments);
/// Returns the text's length, and writes it only if it fits. A short text needs no memory from the heap.
std::size_t format_erased(std::span<char> room, fmt::string_view format, fmt::format_args arguments);

template <class... Args>
std::string formatted(fmt::format_string<const Args&...> format, const Args&... arguments) {
  return format_erased(format, fmt::make_format_args(arguments...));
}

template <class Texts>
std::string joined(const Texts& texts, std::string_view separator = "") {
  std::string all;
  std::string_view before;
  for (const auto& text : texts) {
    (all += before) += text;
    before = separator;
  }
  return all;
}

}  // namespace text
}  // namespace maze
