// Lists of queries, as `maze solve` runs them.
#pragma once

#include "check/queries/query_run.hpp"
#include "text/text.hpp"

namespace maze::cli {

using QueryMap = NamedMap;

struct QueryRun {
  struct Resources {
    std::function<std::string(const std::string&, std::size_t)> load;
    std::function<void(std::size_t)> before_allocating;
    unsigned threads;
  };
  std::function<void(const QueryMap&, std::optional<Distance>, std::optional<Path>)> answered;
  std::function<void(const Finding& error, bool repeated)> refused;
  std::function<void(QueryMap&)> opened;
  bool paths;
  ReadOptions options;
  Resources resources;
};

class QueryList {
 public:
  explicit QueryList(std::string bytes, Numbering numbering = {})
      : text_(std::make_shared<std::string>(decode_text(std::move(bytes)))), list_(read_query_list(*text_)) {
    if (list_.is_scenario) return;
    for (ListedQuery& query : list_.queries)
      query.ends = {numbering.meant(query.ends.start), numbering.meant(query.ends.goal)};
  }

  void run(const QueryMap& map, const QueryRun& run) const {
    ask({.read_map = [&](std::string_view /*name*/) { return map; }, .one_map = true}, run);
  }

  void run_scenario(const std::string& file, const std::optional<std::string>& map,
                    const QueryRun& run) const {
    const auto load = [&](const std::string& name) {
      return run.resources.load(name, run.options.max_bytes);
    };
    const auto read_map = [&](std::string_view name) {
      QueryMap read =
          read_scenario_map(file, name, map, run.options, {load, run.resources.before_allocating});
      run.opened(read);
      return read;
    };
    ask({.read_map = read_map, .one_map = map.has_value()}, run);
  }

 private:
  void ask(maze::QueryRun asked, const QueryRun& run) const {
    asked.answered = [&](const ListedQuery& /*query*/, const NamedMap& map, QueryAnswer answer) {
      run.answered(map, answer.distance, std::move(answer.path));
    };
    asked.refused = [&](const ListedQuery& query, const QueryFault& fault) {
      run.refused(query.finding(fault.field, fault.code, fault.message), fault.repeated);
    };
    asked.effort = {run.paths, run.resources.threads};
    asked.max_cells = run.options.max_cells;
    asked.before_allocating = run.resources.before_allocating;
    run_queries(list_, asked);
  }

  std::shared_ptr<std::string> text_;
  maze::QueryList list_;
};

}  // namespace maze::cli
