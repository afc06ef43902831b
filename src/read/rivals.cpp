#include "read/rivals.hpp"

#include "text/format.hpp"

namespace maze::reader {
namespace {

bool is_alike(const Maze& one, const Maze& other) {
  const bool is_reversed = one.goals == std::vector{other.start} && other.goals == std::vector{one.start};
  return one.grid.rows() == other.grid.rows() && one.grid.cols() == other.grid.cols() &&
         (is_reversed || (one.start == other.start && one.goals == other.goals));
}

std::optional<double> least_cost(const Maze& maze) {
  const std::optional<Path> path = shortest_path(maze);
  return path ? std::optional(path_cost(maze, *path)) : std::nullopt;
}

}  // namespace

Reading settle(std::vector<Candidate> candidates, bool may_guess, const PathWanted* wanted) {
  Candidate& first = candidates.front();
  if (first.assumptions.empty()) return std::move(first.reading);
  Finding doubt = first.assumptions.front().doubt;
  for (const Candidate& each : candidates) {
    Offer& offer = doubt.readings.emplace_back();
    for (const Assumption& assumed : each.assumptions) {
      offer.assumes += assumed.offer.assumes;
      offer.options.insert(offer.options.end(), assumed.offer.options.begin(), assumed.offer.options.end());
    }
  }
  doubt.options = doubt.readings.front().options;
  const std::optional<Code> guess = first.assumptions.front().guess;
  if (candidates.size() == 1 ? !may_guess || !guess : wanted == nullptr) throw InputError(doubt);
  Maze strictest = first.reading.maze;
  for (const Candidate& each : candidates) {
    if (!is_alike(strictest, each.reading.maze)) throw InputError(doubt);
    const auto words = strictest.grid.open_cells().words();
    for (std::size_t word = 0; word < words.size(); ++word)
      words[word] &= each.reading.maze.grid.open_cells().words()[word];
  }
  if (candidates.size() > 1) {
    const std::optional<double> cost = least_cost(strictest);
    for (const Candidate& each : candidates) {
      if ((!cost || wanted->shortest) && least_cost(each.reading.maze) != cost) throw InputError(doubt);
    }
  }
  first.reading.maze = std::move(strictest);
  doubt.severity = Severity::Warning;
  if (guess) doubt.code = name(*guess);
  first.reading.warnings.push_back(doubt);
  return std::move(first.reading);
}

}  // namespace maze::reader
