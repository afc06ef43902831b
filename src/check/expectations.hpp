// Which expectations apply to a fixture, and whether its maze meets them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/check.hpp"

namespace maze::checker {

/// The value of --expect that gives this verdict.
std::string_view verdict_name(Expect expect);

/// Those of the expectations that have a meaning beside this verdict.
Expectations applicable(Expectations wanted, Expect expect);

/// The option of the first expectation that has none, such as "--unique". Empty if they all have.
std::string_view first_meaningless(const Expectations& wanted, Expect expect);

/// The kinds of rule that can leave an expectation without a sound meaning.
struct RuleKinds {
  bool keys;
  bool items;
  bool one_way;
};

/// Says which expectation has no sound meaning under such rules, if any, and why.
std::optional<std::string> unsound_expectation(const Expectations& wanted, RuleKinds has);

/// Under `--ends escape`, a sealed map has no goal, and that is no path and no lack of ends.
inline bool has_ends(const Reading& reading) {
  return reading.maze.has_ends() || reading.ends == EndsRule::Escape;
}

/// An error for each applicable expectation that a well-formed maze does not meet, with any notes and
/// warnings. Throws TooManyStates.
std::vector<Finding> inspect(const Reading& reading, Expect expect, const Expectations& wanted);

/// For each opening in the outer wall that is no end's door, its first gap that holds no end. They are in
/// reading order.
std::vector<Spot> holes_in_outer_wall(const Reading& reading);

/// Such as "5", "2..9" or "2..", as the options take them.
std::string spelled(CountRange range);
std::string spelled(CostRange range);

}  // namespace maze::checker
