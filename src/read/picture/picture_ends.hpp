// The ends of a picture's maze, as pixels: from the options, from spots of colour, or at the doors.
#pragma once

#include <map>
#include <string>

#include "maze/read.hpp"
#include "read/picture/colour_spots.hpp"
#include "read/picture/floor_plan.hpp"

namespace maze::reader::pictures {

using Pixels = std::vector<Position>;

struct PictureEnds {
  std::map<std::string, Pixels> named = {};  ///< What each colour or pixel in the options stands for.
  /// These two are what the picture adds to the options. They are empty if it adds nothing.
  Pixels start = {};
  Pixels goals = {};
  EndsRule rule = EndsRule::Marks;
  bool outside_is_open = false;  ///< Because an end lies there.
  std::vector<Finding> warnings = {};
  std::optional<Finding> refusal = {};  ///< Why there are no ends, if no shared rule may give them.
};

inline Finding warning(std::string code, std::string message, std::vector<std::string> advice) {
  return {.severity = Severity::Warning,
          .code = std::move(code),
          .message = std::move(message),
          .options = std::move(advice)};
}

/// `marks` are the spots that have been made floor. Throws InputError.
PictureEnds find_ends(const FloorPlan& plan, std::span<const ColourSpot> marks, const ReadOptions& options);

}  // namespace maze::reader::pictures
