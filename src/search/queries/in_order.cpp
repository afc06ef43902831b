#include "maze/queries.hpp"

#include <algorithm>
#include <utility>

#include "search/share_work.hpp"

namespace maze {
namespace {

constexpr std::size_t most_waiting_answers = 4096;
// A path takes a byte a step, and seldom has more steps than half of the cells.
constexpr std::size_t most_waiting_cells = 128'000'000;
// With fewer queries times cells than this for each, threads take longer to start than they save.
constexpr std::size_t work_worth_a_thread = 2'000'000;

QueryAnswer answer_one(const PreparedMaze& prepared, Query query, bool with_path) {
  if (!with_path) return {prepared.distance(query)};
  std::optional<Path> path = prepared.shortest_path(query);
  if (!path) return {};
  return {Distance{path->steps(), path_cost(prepared.maze(), *path)}, std::move(path)};
}

}  // namespace

void answer_in_order(const PreparedMaze& prepared, std::span<const Query> queries, QueryEffort effort,
                     const std::function<void(QueryAnswer)>& take) {
  const std::size_t cells = prepared.maze().grid.padded_cells();
  const std::size_t that_fit = effort.paths ? most_waiting_cells / cells : most_waiting_answers;
  const std::size_t round =
      std::max<std::size_t>({std::min(that_fit, most_waiting_answers), effort.threads, 1});
  while (!queries.empty()) {
    std::vector<QueryAnswer> answers(effort.threads > 1 ? std::min(round, queries.size()) : 1);
    const std::size_t threads =
        std::min({std::size_t{effort.threads}, answers.size(), answers.size() * cells / work_worth_a_thread});
    try {
      share_work(answers.size(), threads,
                 [&](std::size_t job) { answers[job] = answer_one(prepared, queries[job], effort.paths); });
    } catch (const std::bad_alloc&) {
      if (std::exchange(effort.threads, 1) <= 1) throw;
      continue;  // One search at a time may still fit.
    }
    for (QueryAnswer& answer : answers) take(std::move(answer));
    queries = queries.subspan(answers.size());
  }
}

}  // namespace maze
