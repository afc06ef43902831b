// A file to check, and what its check may use.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "check/options.hpp"
#include "check/report.hpp"

namespace maze {

struct Fixture {
  std::string file;
  CheckOptions options = {};
};

/// Gives a file's bytes. Throws std::system_error if it cannot, and InputError if they are too many.
using LoadFile = std::function<std::string(const std::string& file)>;

/// What a check may take from the program around it.
struct Resources {
  LoadFile load;
  std::function<void(std::size_t)> before_allocating = {};  ///< As in ReadContext.
  unsigned threads = 1;                                     ///< For a scenario's queries.
};

}  // namespace maze
