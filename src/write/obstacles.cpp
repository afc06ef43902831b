#include "write/obstacles.hpp"

#include <algorithm>

#include "text/names.hpp"

namespace maze {
namespace {

std::string why_locked(const Rules& rules, Position door, bool is_one_way_trap) {
  const auto lock = std::ranges::find_if(
      rules.locks, [&](const Lock& each) { return std::ranges::count(each.doors, door) > 0; });
  if (lock->keys.empty()) return "the level has no key to it";
  const std::string key = lock->keys.size() == 1 ? formatted("its key, at {},", to_string(lock->keys.front()))
                                                 : formatted("its {} keys", lock->keys.size());
  return is_one_way_trap ? "one-way cells let no path fetch " + key + " and still finish"
                         : key + " cannot be reached";
}

std::string why_unreachable(const Reading& reading, Position item, std::optional<Position> stuck_at) {
  if (!stuck_at) return formatted("cannot be reached from {}", to_string(reading.maze.start));
  if (stuck_at == item) return "cannot be fetched: one-way cells let no path go on from it to a goal";
  return formatted(
      "cannot be fetched as well as the one at {}: one-way cells let no path go from either to the other",
      to_string(*stuck_at));
}

}  // namespace

std::vector<Finding> obstacle_findings(const Reading& reading, const Explanation& explanation) {
  std::vector<Finding> findings;
  if (const std::optional<Position> door = explanation.locked_door) {
    const std::string why = why_locked(reading.maze.rules, *door, explanation.is_one_way_trap);
    findings.push_back(reading.source->finding(
        Severity::Error, "locked-door",
        formatted("the door at {} bars the way, and {}", to_string(*door), why), {*door}));
  }
  if (const std::optional<Position> item = explanation.unreachable_item) {
    const std::string why = why_unreachable(reading, *item, explanation.stuck_at);
    findings.push_back(reading.source->finding(
        Severity::Error, "unreachable-item", formatted("the item at {} {}", to_string(*item), why), {*item}));
  }
  return findings;
}

}  // namespace maze
