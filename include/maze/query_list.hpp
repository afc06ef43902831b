// Lists of queries: the plain one that --queries takes, and a Moving AI scenario, which names its own maps.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/finding.hpp"
#include "maze/queries.hpp"
#include "maze/read.hpp"

namespace maze {

/// What a check or a list of queries may take from the program around it.
struct Resources {
  /// Gives a file's bytes, and throws as `load_file` does.
  std::function<std::string(const std::string& file, std::size_t max_bytes)> load =
      [](const std::string& file, std::size_t max_bytes) { return load_file(file, max_bytes); };
  std::function<void(std::size_t)> before_allocating = {};  ///< As in ReadContext.
  unsigned threads = 1;                                     ///< Their number never changes an answer.
};

/// A maze that queries are asked of.
struct QueryMap {
  std::string file;
  Reading reading;
};

/// How a list is run. Each query gets one call of `answered` or of `refused`, in the order of the list.
struct QueryRun {
  /// The map is at the query's size, and has its ends. With no path, the distance is empty.
  std::function<void(const QueryMap&, std::optional<Distance>, std::optional<Path>)> answered;
  /// The error points into the list. A map's fault refuses all its queries, and is `repeated` after the
  /// first.
  std::function<void(const Finding& error, bool repeated)> refused;
  /// Sees each of a scenario's maps once it is read, and may change it, as by giving it an order of moves.
  std::function<void(QueryMap&)> opened = {};

  bool paths = false;        ///< Whether to find the paths. Their distances alone are often far quicker.
  ReadOptions options = {};  ///< For a scenario's maps. `max_cells` also bounds a map that is scaled.
  Resources resources = {};
};

/// Whether a file that is read with these options is a scenario. Its first kilobyte is enough to tell.
bool is_scenario(std::string_view bytes, const ReadOptions& options = {});

/// Any number of threads may run one list at once.
class QueryList {
 public:
  /// Takes either kind. A scenario always counts from 0. Throws InputError if there is no query at all.
  explicit QueryList(std::string bytes, Numbering numbering = {});

  /// Asks each query of this one maze, whatever map a scenario names.
  void run(const QueryMap& map, const QueryRun& run) const;
  /// Asks each query of the map that it names, which is sought from the scenario's `file`, or else of `map`.
  void run_scenario(const std::string& file, const std::optional<std::string>& map,
                    const QueryRun& run) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

}  // namespace maze
