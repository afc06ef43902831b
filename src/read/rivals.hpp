#pragma once

#include "read/parsed_grid.hpp"

namespace maze::reader {

struct Candidate {
  Reading reading;
  std::vector<Assumption> assumptions = {};
};

Reading settle(std::vector<Candidate> candidates, bool may_guess, const PathWanted* wanted);

}  // namespace maze::reader
