// Any bytes, with any reading options, must give a maze that can be searched or an InputError.
#include <cstdint>
#include <cstdlib>

#include "maze/maze.hpp"
#include "text/diagnostic.hpp"
#include "text/text.hpp"

namespace {

/// The samples end in a newline, so they are read with no options. Any other last byte picks some.
maze::ReadOptions options_from(std::string& bytes) {
  maze::ReadOptions options{.max_cells = 1'000'000};
  if (bytes.empty() || bytes.back() == '\n' || bytes.starts_with("\x89PNG")) return options;
  const auto pick = static_cast<unsigned char>(bytes.back());
  bytes.pop_back();
  options.guess = pick >= 128;
  if (pick % 8 < 4) options.layout = static_cast<maze::Layout>(pick % 8);
  switch (pick / 8 % 16) {
    case 0: options.wall = {"#"}; break;
    case 1: options.wall = {"0", "█"}; break;
    case 2: options.open = {" ", "."}; break;
    case 3: options.open = {"", "0"}; break;
    case 4: options.wall = {" "}; break;
    case 5: options.start = "^"; break;
    case 6: options.goals = {maze::Position{1, 1}, "e"}; break;
    case 7: options.first_line = 2; break;
    case 8: options.last_line = 4; break;
    case 9: options.ends = static_cast<maze::EndsRule>(pick % 6); break;
    case 10: options.grid = "all"; break;
    case 11: options.grid = "2"; break;
    case 12: options.ends_optional = options.one_based = true; break;
    case 13: break;
    default: options.start = options.goals.emplace_back(maze::Position{}); break;
  }
  return options;
}

void require(bool holds) {
  if (!holds) std::abort();
}

void check_finding(const maze::Finding& finding) {
  const std::string text =
      maze::collect([&](maze::Sink& sink) { write_diagnostic("-", finding, false, sink); });
  require(!finding.code.empty() && !maze::contains(text, '\x1b') && !maze::contains(text, "##["));
}

void check_reading(const maze::Reading& reading) {
  for (const maze::Finding& warning : reading.warnings) check_finding(warning);
  if (reading.maze.has_ends())
    require(backtrack(reading.maze).has_value() == fewest_steps(reading.maze).has_value());

  const maze::Position last{reading.maze.grid.rows() - 1, reading.maze.grid.cols() - 1};
  const std::vector<maze::Spot> spots{{last}, {reading.maze.start}, {}};
  for (const maze::Place place : reading.source->places(spots)) reading.source->excerpt(place);
  reading.source->symbols(last.row);
}

template <class Read>
void attempt(const Read& read) {
  try {
    read();
  } catch (const maze::InputError& error) {
    check_finding(error.finding());
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes(data, data + size);
  const maze::ReadOptions options = options_from(bytes);
  attempt([&] {
    const maze::MazeFile file(bytes, options);
    for (std::size_t index = 0; index < file.size(); ++index) {
      attempt([&] { check_reading(file.read(index)); });
      attempt([&] { check_reading(file.read_to_solve(index, {.shortest = size % 2 == 0})); });
    }
  });
  return 0;
}
