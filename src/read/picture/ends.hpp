// The ends of a picture's maze, as pixels: from the options, from spots of colour, or at the doors.
#pragma once

#include <map>
#include <string>

#include "read/picture/spots.hpp"

namespace maze::reader::pictures {

/// What could be an end: a mark, a door, or a pixel that an option gives.
struct End {
  Position pixel;
  Box box = Box::around(pixel);
  std::string_view colour = {};  ///< Of a mark.
};

using Ends = std::vector<End>;

struct PictureEnds {
  Ends given = {};                         ///< Those of the options.
  std::map<std::string, Ends> named = {};  ///< What each colour or pixel in the options stands for.
  Ends own = {};  ///< The picture's start and then each goal, if the options lack one.
  EndsRule rule = EndsRule::Marks;
  bool is_guess = false;  ///< Whether two marks are taken for the ends, though their colours say nothing.
  std::vector<Box> open_outside = {};   ///< Where a path may leave the outline, to reach an end.
  std::optional<Finding> refusal = {};  ///< Why there are no ends, if no shared rule may give them.

  Ends all() const {
    Ends all = given;
    all.insert(all.end(), own.begin(), own.end());
    return all;
  }
};

/// ROW,COLpx, as --start and --goal take it.
std::string pixel_word(Position pixel);
std::optional<Position> parse_pixel(std::string_view text);

/// The start, if it is given, and then each goal.
std::vector<GivenEnd> given_ends(const ReadOptions& options);

/// The spots that may mark ends: up to two small ones, or those among more that the options name or whose
/// colours tell.
Spots choose_marks(const Spots& spots, const Mask& walls, const ReadOptions& options);

/// `marks` have been made floor. Throws InputError.
PictureEnds find_ends(const Plan& plan, const Spots& marks, const ReadOptions& options);

}  // namespace maze::reader::pictures
