// Times whole processes.
#pragma once

#include <string>
#include <vector>

namespace maze::bench {

using Command = std::vector<std::string>;

struct Timed {
  double seconds;
  double peak_bytes;
  std::string output;  ///< Its first bytes. All of it is read from a pipe.
};

/// Throws std::runtime_error if the command cannot start, or ends with a status above 1.
Timed run(const Command& command);

struct Compared {
  double ratio;  ///< The median, over runs in turns, of the first command's time over the second's.
  Timed first;
  Timed second;
};

Compared compare(const Command& first, const Command& second, std::size_t pairs = 5);

}  // namespace maze::bench
