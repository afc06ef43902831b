#include "write/path_text.hpp"

#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/printed.hpp"

namespace maze::test {

TEST_CASE("long paths print as a plain loop would print them") {
  Random random(3);
  Path path{{99'900, 9'000}};
  for (int step = 0; step < 5000; ++step) path.moves.push_back(static_cast<Direction>(between(random, 0, 3)));
  const std::vector<Position> cells = path.cells();
  std::string lines;
  std::string frames;
  std::string pairs;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const auto [row, col] = cells[index];
    const bool last = index == path.steps();
    lines += formatted("{} {} {}\n", row, col, last ? "-" : name(path.moves[index]));
    frames.insert(0, formatted("{} {} {}\n", row, col, last ? -1 : static_cast<int>(path.moves[index])));
    pairs += formatted("{}[{},{}]{}", index == 0 ? '[' : ',', row, col, last ? "]" : "");
  }
  CHECK(printed_as(PathFormat::Path, path) == lines);
  CHECK(printed_as(PathFormat::Stack, path) == frames);
  CHECK(collect([&](Sink& sink) { writer::write_cell_list(path, {}, sink); }) == pairs);
}

}  // namespace maze::test
