// Runs a list of queries. A map is read and prepared at its first query, and dropped after its last.
#include <algorithm>
#include <filesystem>
#include <map>
#include <tuple>

#include "check/queries.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::checker {
namespace {

[[noreturn]] void refuse_map(Code code, std::string message) {
  throw InputError(file_finding(code, std::move(message)));
}

/// The current folder comes last, so that the verdict is the same from anywhere.
std::string find_map(const std::filesystem::path& scenario, std::string_view name) {
  std::string slashed(name);
  std::ranges::replace(slashed, '\\', '/');
  const std::filesystem::path named = slashed;
  for (const std::filesystem::path& path :
       {scenario.parent_path() / named, scenario.parent_path() / named.filename(), named}) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) return path;
  }
  refuse_map(Code::NoMap, formatted("the map {} is not there, nor beside this file; give --map", name));
}

QueryMap read_scenario_map(const std::string& file, const QueryRun& run) {
  ReadOptions options = run.options;
  options.layout = Layout::MovingAi;
  options.start = {};
  options.goals = {};
  options.ends = {};
  options.first_line = options.last_line = {};
  try {
    const ReadContext context{.before_allocating = run.resources.before_allocating, .allows_bare_map = true};
    QueryMap map{file, read_maze(run.resources.load(file, options.max_bytes), options, context)};
    if (run.opened) run.opened(map);
    return map;
  } catch (const InputError& error) {
    const Place place = error.finding().place;
    const std::string where = place.line > 0 ? formatted(":{}:{}", place.line, place.column) : "";
    refuse_map(Code::BadMap, formatted("{}{}: {}", file, where, error.finding().message));
  } catch (const std::system_error& error) {
    refuse_map(Code::NoMap, formatted("cannot read the map {}: {}", file, error.code().message()));
  }
}

/// Each cell is the one that lies as far across and down the original, rounded down.
Grid scaled(const Grid& grid, int rows, int cols) {
  const auto source = [](int at, int old_size, int new_size) {
    return static_cast<int>(std::int64_t{at} * old_size / new_size);
  };
  Grid result(rows, cols);
  for (int row = 0; row < rows; ++row) {
    const int old_row = source(row, grid.rows(), rows);
    for (int col = 0; col < cols; ++col) {
      if (grid.is_open({old_row, source(col, grid.cols(), cols)})) result.set_open({row, col});
    }
  }
  return result;
}

class QueryRunner {
 public:
  /// Gives the map that a query names. If it throws InputError, that refuses all the map's queries.
  using ReadMap = std::function<QueryMap(std::string_view name)>;

  /// `one_map` says that `read_map` gives the same, whatever the name.
  QueryRunner(const QueryLines& list, const QueryRun& run, ReadMap read_map, bool one_map)
      : list_(list), run_(run), read_map_(std::move(read_map)), one_map_(one_map) {}

  void run() {
    for (const ListedQuery& query : list_.queries) {
      if (query.fault.empty()) maps_[key_of(query)].queries.push_back(query.ends);
    }
    const auto end = list_.queries.end();
    for (auto first = list_.queries.begin(); first != end;) {
      if (!first->fault.empty()) {
        run_.refused(list_.fault_of(*first++), false);
        continue;
      }
      const MapKey key = key_of(*first);
      const auto last = std::find_if(
          first, end, [&](const ListedQuery& query) { return !query.fault.empty() || key_of(query) != key; });
      MapInUse& map = maps_.at(key);
      ask(map, {first, last});
      if (map.asked == map.queries.size()) maps_.erase(key);
      first = last;
    }
  }

 private:
  /// A map's name, whether it is wanted at its own size, and otherwise the rows and columns.
  using MapKey = std::tuple<std::string_view, bool, int, int>;

  struct MapInUse {
    std::vector<Query> queries;
    std::size_t asked = 0;
    std::optional<QueryMap> named;
    std::optional<PreparedMaze> prepared;
    std::optional<Finding> error;  ///< Why the map could not be read or prepared.
  };

  MapKey key_of(const ListedQuery& query) const {
    return {one_map_ ? "" : query.map, query.size_field.empty(), query.rows, query.cols};
  }

  void ask(MapInUse& map, std::span<const ListedQuery> queries) {
    if (map.asked == 0) prepare(map, queries.front());
    if (map.error) {
      for (const ListedQuery& query : queries) {
        const std::string_view field =
            map.error->code == name(Code::QuerySize) ? query.size_field : query.map;
        run_.refused(query.finding(field, map.error->code, map.error->message), map.asked++ > 0);
      }
      return;
    }
    map.asked += queries.size();

    Maze& maze = map.named->reading.maze;
    const auto can_be_asked = [&](const ListedQuery& query) {
      return maze.grid.is_open(query.ends.start) && maze.grid.is_open(query.ends.goal);
    };
    std::vector<Query> ends;
    for (const ListedQuery& query : queries) {
      if (can_be_asked(query)) ends.push_back(query.ends);
    }
    auto next = queries.begin();
    const auto refuse_up_to_next_good_one = [&] {
      for (; next != queries.end() && !can_be_asked(*next); ++next)
        run_.refused(bad_end(maze.grid, *next), false);
    };
    refuse_up_to_next_good_one();
    answer_in_order(*map.prepared, ends, {run_.paths, run_.resources.threads}, [&](QueryAnswer answer) {
      maze.start = next->ends.start;
      maze.goals.assign(1, next->ends.goal);
      run_.answered(*map.named, answer.distance, std::move(answer.path));
      ++next;
      refuse_up_to_next_good_one();
    });
  }

  void prepare(MapInUse& map, const ListedQuery& query) const {
    try {
      Reading& reading = map.named.emplace(read_map_(query.map)).reading;
      reading.ends = EndsRule::Options;
      if (!query.size_field.empty()) scale(reading, query.rows, query.cols);
      map.prepared.emplace(reading.maze, map.queries, run_.resources.threads);
    } catch (const InputError& error) {
      map.error = error.finding();
    }
  }

  void scale(Reading& reading, int rows, int cols) const {
    Grid& grid = reading.maze.grid;
    if (rows == grid.rows() && cols == grid.cols()) return;
    const auto refuse = [&](std::string_view reason) {
      refuse_map(Code::QuerySize,
                 formatted("the map is {} wide and {} high, and cannot be scaled to {} and {}: {}",
                           grid.cols(), grid.rows(), cols, rows, reason));
    };
    const std::size_t cells = (static_cast<std::size_t>(rows) + 2) * (static_cast<std::size_t>(cols) + 2);
    if (rows == 0 || cols == 0) refuse("that leaves no cell");
    if (cells > std::min(run_.options.max_cells, Grid::max_cells))
      refuse("that is more cells than --max-cells allows");
    if (grid.has_thin_walls()) refuse("it has thin walls");
    if (reading.maze.rules.any()) refuse("it has rules");
    if (run_.resources.before_allocating) run_.resources.before_allocating(cells);
    grid = scaled(grid, rows, cols);
    reading.source = detail::no_source();  // The scaled cells stand nowhere in the file.
  }

  Finding bad_end(const Grid& grid, const ListedQuery& query) const {
    const bool is_start = !grid.is_open(query.ends.start);
    const Position at = is_start ? query.ends.start : query.ends.goal;
    return query.finding(is_start ? query.start_field : query.goal_field, name(Code::QueryEnd),
                         formatted("the {}, {}, is {}", is_start ? "start" : "goal", list_.cell_name(at),
                                   grid.contains(at) ? "on a wall" : "off the map"));
  }

  const QueryLines& list_;
  const QueryRun& run_;
  const ReadMap read_map_;
  const bool one_map_;
  std::map<MapKey, MapInUse> maps_;
};

}  // namespace

void run_scenario(const QueryLines& lines, const std::string& file, const std::optional<std::string>& map,
                  const QueryRun& run) {
  const auto read_map = [&](std::string_view name) {
    return read_scenario_map(map ? *map : find_map(file, name), run);
  };
  QueryRunner(lines, run, read_map, map.has_value()).run();
}

}  // namespace maze::checker

namespace maze {

struct QueryList::Contents {
  Contents(std::string bytes, Numbering numbering)
      : text(decode_text(std::move(bytes))), lines(checker::read_query_lines(text, numbering)) {}

  std::string text;
  checker::QueryLines lines;
};

QueryList::QueryList(std::string bytes, Numbering numbering)
    : contents_(std::make_shared<const Contents>(std::move(bytes), numbering)) {}

void QueryList::run(const QueryMap& map, const QueryRun& run) const {
  const auto read_map = [&](std::string_view /*name*/) { return map; };
  checker::QueryRunner(contents_->lines, run, read_map, true).run();
}

void QueryList::run_scenario(const std::string& file, const std::optional<std::string>& map,
                             const QueryRun& run) const {
  checker::run_scenario(contents_->lines, file, map, run);
}

}  // namespace maze
