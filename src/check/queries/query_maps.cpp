#include "check/queries/query_maps.hpp"

#include <algorithm>

#include "read/read.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze {
namespace {

/// The current folder comes last, so that the verdict is the same from anywhere.
std::filesystem::path find_map(const std::filesystem::path& scenario, std::string_view name) {
  std::string slashed(name);
  std::ranges::replace(slashed, '\\', '/');
  const std::filesystem::path named = slashed;
  for (const std::filesystem::path& path :
       {scenario.parent_path() / named, scenario.parent_path() / named.filename(), named}) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) return path;
  }
  fail("no-map", formatted("the map {} is not there, nor beside this file; give --map", name));
}

}  // namespace

NamedMap read_scenario_map(const std::filesystem::path& scenario, std::string_view name,
                           const std::optional<std::filesystem::path>& given, ReadOptions options,
                           const Resources& resources) {
  const std::string file = given ? *given : find_map(scenario, name);
  options.layout = Layout::MovingAi;
  options.start = {};
  options.goals = {};
  options.ends = {};
  options.first_line = options.last_line = {};
  try {
    const ReadContext hooks{.before_allocating = resources.before_allocating, .allows_bare_map = true};
    return {file, read_maze(resources.load(file), options, hooks)};
  } catch (const InputError& error) {
    const Place place = error.finding().place;
    const std::string where = place.line > 0 ? formatted(":{}:{}", place.line, place.column) : "";
    fail("bad-map", formatted("{}{}: {}", file, where, error.finding().message));
  } catch (const std::system_error& error) {
    fail("no-map", formatted("cannot read the map {}: {}", file, error.code().message()));
  }
}

}  // namespace maze
