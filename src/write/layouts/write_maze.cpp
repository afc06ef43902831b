// No writer foretells what the reader will take for a margin, a header or another layout. The bytes are read
// back instead, so what is said to be kept was seen to be kept.
#include <ostream>

#include "maze/write.hpp"
#include "search/level.hpp"
#include "text/names.hpp"
#include "write/layouts/read_back.hpp"
#include "write/layouts/spellings.hpp"
#include "write/layouts/wall_styles.hpp"

namespace maze {
namespace {

/// The first that keeps the most. If none keeps the grid, the last, which is the plainest.
ReadBack best_spelling(const Maze& maze, Layout layout, const LayoutWriter& writer) {
  std::optional<ReadBack> best;
  for (const Spelling spell : writer.spellings) {
    ReadBack tried(maze, layout, collect([&](Sink& sink) { spell(maze, sink); }));
    if (!best || best->kept() == ReadBack::Kept::Nothing || tried.kept() > best->kept())
      best = std::move(tried);
    if (best->kept() == ReadBack::Kept::WithoutWarnings) break;
  }
  return std::move(best).value();
}

}  // namespace

std::vector<Finding> write_maze(const Maze& maze, Layout layout, std::ostream& out) {
  const LayoutWriter* const writer = writer_of(layout);
  if (writer == nullptr) throw std::invalid_argument(formatted("the layout {} is only read", name(layout)));
  if (maze.has_ends()) check_ends(maze);

  std::vector<Finding> lost;
  std::optional<Maze> restyled;
  if (maze.grid.has_thin_walls() && writer->walls == WallStyle::Blocks) restyled = rooms_to_blocks(maze);
  if (!maze.grid.has_thin_walls() && writer->walls == WallStyle::Thin) restyled = blocks_to_rooms(maze, lost);

  const ReadBack written = best_spelling(restyled ? *restyled : maze, layout, *writer);
  for (Finding& loss : written.losses()) lost.push_back(std::move(loss));
  if (maze.rules.any()) {
    lost.push_back(
        {Severity::Warning, "lost-rules",
         "no layout holds rules, so costs, items, keys, doors and the like became plain open cells"});
  }
  out.write(written.bytes().data(), std::ssize(written.bytes()));
  return lost;
}

}  // namespace maze
