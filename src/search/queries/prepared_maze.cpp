// Picks the search for each query: the road map if there is one, else a look nearby, else the whole grid.
#include <algorithm>
#include <list>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "core/padded.hpp"
#include "maze/queries.hpp"
#include "search/common/states.hpp"
#include "search/common/threads.hpp"
#include "search/queries/road_map.hpp"
#include "search/tuned/quick_looks.hpp"

namespace maze::search {
namespace {

// At up to 150 bytes a cell, a larger road map would claim gigabytes that the plain search does without.
constexpr std::size_t most_cells_for_a_map = 20'000'000;
// A look at one cell nearby takes about as long as setting up a search of this many, between walls alone or
// under rules.
constexpr std::size_t plain_cells_for_each_look = 2048;
constexpr std::size_t ruled_cells_for_each_look = 256;

/// Whether any cheapest path through the walls will do.
bool is_plain(const Maze& maze) { return !maze.rules.any() && maze.order.empty(); }

bool suits_road_map(const Maze& maze) {
  return is_plain(maze) && (maze.moves == MoveRule::EightNoCut || maze.moves == MoveRule::Four) &&
         !maze.grid.has_thin_walls() && padded_size(maze.grid) <= most_cells_for_a_map;
}

/// Guesses that a plain search meets a square four times as wide as its ends are apart.
bool repays_road_map(const Maze& maze, std::span<const Query> queries) {
  // Making one takes about as long as this many searches of the whole grid, by waves or by Dijkstra's.
  const double searches = steps_cost_the_same(maze) ? 64 : 16;
  const auto cells = static_cast<double>(padded_size(maze.grid));
  double met = 0;
  for (const auto [start, goal] : queries) {
    const double side =
        4 * std::max(std::abs(1.0 * start.row - goal.row), std::abs(1.0 * start.col - goal.col));
    met += std::min(side * side, cells);
  }
  return met >= searches * cells;
}

constexpr std::size_t most_waiting_answers = 4096;
// A path takes a byte a step, and seldom has more steps than half of the cells.
constexpr std::size_t most_waiting_cells = 128'000'000;
// Work is queries times cells. A thread with less of it than this takes longer to start than it saves.
constexpr std::size_t work_worth_a_thread = 2'000'000;

QueryAnswer answer_one(const PreparedMaze& prepared, Query query, bool with_path) {
  if (!with_path) return {prepared.distance(query)};
  std::optional<Path> path = prepared.shortest_path(query);
  if (!path) return {};
  return {Distance{path->steps(), path_cost(prepared.maze(), *path)}, std::move(path)};
}

}  // namespace

/// Answers queries without a road map. A query between near ends takes time only for the cells that it meets.
class GridSearch {
 public:
  explicit GridSearch(Maze maze)
      : maze_(std::move(maze)), level_(Level::without_ends(maze_)), least_(maze_) {}
  GridSearch(const GridSearch&) = delete;
  GridSearch& operator=(const GridSearch&) = delete;

  std::optional<Path> path(Query query) {
    maze_.start = query.start;
    maze_.goals.assign(1, query.goal);
    if (is_plain(maze_)) {
      if (std::optional<Path> path = beeline(maze_, maze_.diagonal_cost)) return path;
    }
    if (may_look_nearby()) {
      const std::size_t cells_for_each_look =
          is_plain(maze_) ? plain_cells_for_each_look : ruled_cells_for_each_look;
      NearbyResult nearby = search_nearby(level_, least_, query.start, query.goal,
                                          padded_size(maze_.grid) / cells_for_each_look);
      if (nearby.decided) return std::move(nearby.path);
    }
    return shortest_path(maze_);
  }

 private:
  bool may_look_nearby() const {
    // Items may be anywhere, and a door under the start stands open, which `level_` does not know.
    if (!maze_.rules.items.empty() || level_.lock_at(cell_at(maze_.grid, maze_.start)) != no_lock)
      return false;
    // A ring of free cells may cost no more than turning on the spot, and the first path must not take it.
    return maze_.order.empty() || !level_.prices().counts_turns() || !least_.has_free_cells();
  }

  Maze maze_;  // A copy, whose ends are those of the query at hand.
  Level level_;
  LeastCost least_;
};

}  // namespace maze::search

namespace maze {

class PreparedMaze::Searches {
 public:
  /// The memory of one search, which the next one uses again.
  struct Scratch {
    std::optional<search::RouteSearch> route;  ///< If there is a road map.
    std::optional<search::GridSearch> grid;    ///< If not.
  };

  explicit Searches(Maze maze) : maze_(std::move(maze)) {}

  const Maze& maze() const { return maze_; }

  void make_road_map(unsigned threads) {
    try {
      if (!search::suits_road_map(maze_)) return;
      std::list<Scratch> first(1);
      first.front().route.emplace(road_map_.emplace(maze_, threads));
      idle_.swap(first);
    } catch (const std::bad_alloc&) {
      road_map_.reset();  // The plain search is slower, but may still fit.
    }
  }

  /// Lends `ask` a Scratch that no other thread has.
  template <class Ask>
  auto run(Query query, Ask ask) {
    if (!maze_.grid.is_open(query.start) || !maze_.grid.is_open(query.goal)) {
      throw std::invalid_argument("an end of a query is not an open cell");
    }
    std::list<Scratch> lent;
    std::unique_lock lock(mutex_);
    if (!idle_.empty()) lent.splice(lent.begin(), idle_, idle_.begin());
    lock.unlock();
    if (lent.empty() && road_map_) lent.emplace_back().route.emplace(*road_map_);
    if (lent.empty()) lent.emplace_back().grid.emplace(maze_);
    auto answer = ask(lent.front());
    lock.lock();
    idle_.splice(idle_.begin(), lent);
    return answer;
  }

 private:
  const Maze maze_;
  std::optional<search::RoadMap> road_map_;
  std::mutex mutex_;
  std::list<Scratch> idle_;
};

PreparedMaze::PreparedMaze(Maze maze) : searches_(std::make_shared<Searches>(std::move(maze))) {
  searches_->make_road_map(1);
}

PreparedMaze::PreparedMaze(Maze maze, std::span<const Query> expected, unsigned threads)
    : searches_(std::make_shared<Searches>(std::move(maze))) {
  if (search::repays_road_map(searches_->maze(), expected)) searches_->make_road_map(threads);
}

const Maze& PreparedMaze::maze() const { return searches_->maze(); }

std::optional<Path> PreparedMaze::shortest_path(Query query) const {
  return searches_->run(query, [&](Searches::Scratch& scratch) {
    return scratch.route ? scratch.route->path(query) : scratch.grid->path(query);
  });
}

std::optional<Distance> PreparedMaze::distance(Query query) const {
  return searches_->run(query, [&](Searches::Scratch& scratch) -> std::optional<Distance> {
    if (scratch.route) return scratch.route->distance(query);
    const std::optional<Path> path = scratch.grid->path(query);
    if (!path) return std::nullopt;
    return Distance{path->steps(), path_cost(maze(), *path)};
  });
}

void answer_in_order(const PreparedMaze& prepared, std::span<const Query> queries, QueryEffort effort,
                     const std::function<void(QueryAnswer)>& take) {
  const std::size_t cells = padded_size(prepared.maze().grid);
  const std::size_t that_fit =
      effort.paths ? search::most_waiting_cells / cells : search::most_waiting_answers;
  const std::size_t round =
      std::max<std::size_t>({std::min(that_fit, search::most_waiting_answers), effort.threads, 1});
  while (!queries.empty()) {
    std::vector<QueryAnswer> answers(effort.threads > 1 ? std::min(round, queries.size()) : 1);
    const std::size_t threads = std::min(
        {std::size_t{effort.threads}, answers.size(), answers.size() * cells / search::work_worth_a_thread});
    try {
      search::share_work(answers.size(), threads, [&](std::size_t job) {
        answers[job] = search::answer_one(prepared, queries[job], effort.paths);
      });
    } catch (const std::bad_alloc&) {
      if (std::exchange(effort.threads, 1) <= 1) throw;
      continue;  // One search at a time may still fit.
    }
    for (QueryAnswer& answer : answers) take(std::move(answer));
    queries = queries.subspan(answers.size());
  }
}

}  // namespace maze
