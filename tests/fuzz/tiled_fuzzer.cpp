// A Tiled map and the files that it names must give an InputError, or a maze whose ends are open. The input
// is the map, a tileset and a template, with a form feed between each two.
#include <cstdint>
#include <cstdlib>
#include <system_error>

#include "maze/read.hpp"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

maze::ReadOptions options_from(std::size_t pick) {
  maze::ReadOptions options{.layout = maze::Layout::Tiled, .max_cells = 40'000, .ends_optional = true};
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

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::string> files(1);
  for (const char byte : std::string(data, data + size)) {
    if (byte == '\f') {
      files.emplace_back();
    } else {
      files.back() += byte;
    }
  }
  maze::ReadContext context;
  context.open_file = [&](const std::string& path) {
    const std::size_t index = path.find("set") != path.npos ? 1 : 2;
    if (index >= files.size())
      throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return files[index];
  };
  try {
    const maze::Reading reading = maze::read_maze(files[0], options_from(size), context);
    for (const maze::Position goal : reading.maze.goals) {
      require(reading.maze.grid.is_open(reading.maze.start) && reading.maze.grid.is_open(goal));
      require(reading.finding(maze::Severity::Note, "goal", "", {goal}).place.line > 0);
    }
  } catch (const maze::InputError& error) {
    require(!error.finding().code.empty());
  }
  return 0;
}
