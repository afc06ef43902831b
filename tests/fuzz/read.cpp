// Any bytes, with any reading options, must give a maze that can be searched or an InputError.

#include "maze/maze.hpp"
#include "targets.hpp"
#include "text/diagnostic.hpp"

namespace maze::fuzz {
namespace {

/// The samples end in a newline, so they are read with no options. Any other last byte picks some.
ReadOptions read_options(std::string& bytes) {
  ReadOptions options{.max_cells = 1'000'000};
  if (bytes.empty() || bytes.back() == '\n' || bytes.starts_with("\x89PNG")) return options;
  const auto pick = static_cast<unsigned char>(bytes.back());
  bytes.pop_back();
  options.guess = pick >= 128;
  if (pick % 8 < 4) options.layout = static_cast<Layout>(pick % 8);
  switch (pick / 8 % 16) {
    case 0: options.wall = {"#"}; break;
    case 1: options.wall = {"0", "█"}; break;
    case 2: options.open = {" ", "."}; break;
    case 3: options.open = {"", "0"}; break;
    case 4: options.wall = {" "}; break;
    case 5: options.start = "^"; break;
    case 6: options.goals = {Position{1, 1}, "e"}; break;
    case 7: options.first_line = 2; break;
    case 8: options.last_line = 4; break;
    case 9: options.ends = static_cast<EndsRule>(pick % 6); break;
    case 10: options.grid = "all"; break;
    case 11: options.grid = "2"; break;
    case 12: options.ends_optional = options.one_based = true; break;
    case 13: break;
    default: options.start = options.goals.emplace_back(Position{}); break;
  }
  return options;
}

void check_finding(const Finding& finding) {
  const std::string text = collect([&](Sink& sink) { write_diagnostic("-", finding, false, sink); });
  require(!finding.code.empty());
  require_safe_to_print(text);
}

void check_reading(const Reading& reading) {
  for (const Finding& warning : reading.warnings) check_finding(warning);
  if (reading.maze.has_ends())
    require(backtrack(reading.maze).has_value() == fewest_steps(reading.maze).has_value());

  const Position last{reading.maze.grid.rows() - 1, reading.maze.grid.cols() - 1};
  const std::vector<Spot> spots{{last}, {reading.maze.start}, {}};
  for (const Place place : reading.source->places(spots)) reading.source->excerpt(place);
  reading.source->symbols(last.row);
}

template <class Read>
void attempt(const Read& read) {
  try {
    read();
  } catch (const InputError& error) {
    check_finding(error.finding());
  }
}

}  // namespace

void try_read(std::string_view input) {
  std::string bytes(input);
  const ReadOptions options = read_options(bytes);
  attempt([&] {
    const MazeFile file(bytes, options);
    for (std::size_t index = 0; index < file.size(); ++index) {
      attempt([&] { check_reading(file.read(index)); });
      attempt([&] { check_reading(file.read_to_solve(index, {.shortest = input.size() % 2 == 0})); });
    }
  });
}

}  // namespace maze::fuzz
