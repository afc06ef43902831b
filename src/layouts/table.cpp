#include "layouts/table.hpp"

#include "layouts/characters.hpp"
#include "layouts/matrix.hpp"
#include "layouts/movingai.hpp"
#include "layouts/row_layouts.hpp"
#include "read/picture/picture_layout.hpp"
#include "read/rooms/rooms.hpp"
#include "read/thin_walls/postless.hpp"
#include "read/thin_walls/thin_walls.hpp"
#include "read/tiled/tiled.hpp"
#include "text/names.hpp"

namespace maze {
namespace {

std::vector<FoundGrid> find_picture(const Source& source) {
  if (!reader::pictures::is_picture(source.range) && source.options.layout != Layout::Png) return {};
  return {{reader::pictures::read_picture}};
}

constexpr Habits benchmark_map{
    MoveRule::EightNoCut, DiagonalCost::Sqrt2, {UnmarkedEnds::None}, {}, MoveRule::EightNoCut};
constexpr Habits textbook{MoveRule::Eight, DiagonalCost::One, {UnmarkedEnds::Customary}};
constexpr Habits painted{.ends = {.given_as = "ROW,COL, a pixel (ROW,COLpx) or a colour"},
                         .walls_in_words = "dark"};
constexpr Habits drawn_rooms{.walls_in_words = "lines"};
constexpr Habits stored_rooms{.walls_in_words = "as each room lists them"};

/// In the order in which they are asked. A layout with several formats has an entry for each.
constexpr std::array table{
    LayoutEntry{Layout::Png, painted, find_picture},
    LayoutEntry{Layout::Tiled, {}, {}, find_tiled},
    LayoutEntry{Layout::MovingAi, benchmark_map, {}, find_movingai},
    LayoutEntry{Layout::Rooms, stored_rooms, find_maz},
    LayoutEntry{Layout::Rooms, stored_rooms, {}, find_json_rooms},
    LayoutEntry{Layout::Rooms, stored_rooms, {}, find_num},
    LayoutEntry{Layout::Rooms, stored_rooms, {}, find_wall_matrices},
    LayoutEntry{Layout::Rooms, stored_rooms, {}, find_bitmasks},
    LayoutEntry{Layout::ThinWalls, drawn_rooms, {}, find_underscores},
    LayoutEntry{Layout::ThinWalls, drawn_rooms, {}, find_blank_posts},
    LayoutEntry{Layout::Matrix, textbook, {}, {}, &matrix_rows},
    LayoutEntry{Layout::ThinWalls, drawn_rooms, {}, {}, &thin_wall_rows},
    LayoutEntry{Layout::Characters, {}, {}, {}, &character_rows},
};

FoundGrids find_format(const Source& source, FindGrids LayoutEntry::*find) {
  for (const LayoutEntry& entry : table) {
    if (entry.*find == nullptr || source.options.layout.value_or(entry.layout) != entry.layout) continue;
    if (std::vector<FoundGrid> grids = (entry.*find)(source); !grids.empty())
      return {&entry, std::move(grids)};
  }
  return {};
}

}  // namespace

FoundGrids find_binary_grids(const Source& source) { return find_format(source, &LayoutEntry::in_bytes); }

FoundGrids find_text_grids(const Source& source) {
  if (FoundGrids found = find_format(source, &LayoutEntry::in_text); found.entry != nullptr) return found;
  std::vector<const LayoutEntry*> candidates;
  for (const LayoutEntry& entry : table) {
    if (entry.rows != nullptr && source.options.layout.value_or(entry.layout) == entry.layout)
      candidates.push_back(&entry);
  }
  if (candidates.empty())
    fail("no-maze",
         formatted("this is not in the layout {}; leave out --layout", name(source.options.layout.value())));
  return find_row_grids(source, candidates);
}

}  // namespace maze
