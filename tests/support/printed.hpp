// What the library's printers write, as strings.
#pragma once

#include <sstream>
#include <string>

#include "maze/print.hpp"

namespace maze::test {

/// All that `write(stream)` writes.
template <class Write>
std::string printed_by(Write write) {
  std::ostringstream out;
  write(out);
  return std::move(out).str();
}

inline std::string printed_as(PathFormat format, const Path& path) {
  return printed_by([&](std::ostream& out) { write_path(Reading{{Grid(1, 1)}}, path, format, out); });
}

}  // namespace maze::test
