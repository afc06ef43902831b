// A Tiled map and the files that it names must give an InputError, or a maze whose ends are open. The input
// is the map, a tileset and a template, with a form feed between each two.
#include <system_error>

#include "maze/read.hpp"
#include "targets.hpp"

namespace maze::fuzz {
namespace {

ReadOptions tiled_options(std::size_t pick) {
  ReadOptions options{.layout = Layout::Tiled, .max_cells = 40'000, .ends_optional = true};
  switch (pick % 8) {
    case 0: options.wall = {"1"}; break;
    case 1: options.grid = "1"; break;
    case 2: options.rules.costs = {{"2", 3}}; break;
    case 3: options.start = "3"; break;
    default: break;
  }
  return options;
}

}  // namespace

void try_tiled(std::string_view bytes) {
  std::vector<std::string> files(1);
  for (const char byte : bytes) {
    if (byte == '\f') {
      files.emplace_back();
    } else {
      files.back() += byte;
    }
  }
  ReadContext context;
  context.open_file = [&](const std::string& path) {
    const std::size_t index = path.find("set") != path.npos ? 1 : 2;
    if (index >= files.size())
      throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return files[index];
  };
  try {
    const Reading reading = read_maze(files[0], tiled_options(bytes.size()), context);
    for (const Position goal : reading.maze.goals) {
      require(reading.maze.grid.is_open(reading.maze.start) && reading.maze.grid.is_open(goal));
      require(reading.finding(Severity::Note, "goal", "", {goal}).place.line > 0);
    }
  } catch (const InputError& error) {
    require(!error.finding().code.empty());
  }
}

}  // namespace maze::fuzz
