// The walls that a map states: by its tiles' properties and shapes, by its layers' names, and by its objects.
#pragma once

#include <functional>

#include "maze/grid.hpp"
#include "read/tiled/layer_tiles.hpp"

namespace maze::reader::tiled {

struct StatedWalls {
  Grid grid;
  std::string in_words;  ///< Where they came from.
  /// For each cell in reading order, the topmost of its tiles that an option names, or 0. Empty if none is.
  std::vector<std::uint32_t> named_ids;
  const Layer* full_layer = nullptr;  ///< One that is named for walls, but leaves no cell empty.
};

struct WallSources {
  const Map& map;
  const Layer* main_layer;  ///< The grid lies where this one does. Null if there is no layer of tiles.
  const LayerTiles* main_tiles;
  /// Whether a rule or an end names an id. Such a tile is no wall. Empty if none is named.
  std::function<bool(std::uint32_t)> is_named;
  Numbering numbering;
  bool has_diagonal_moves = false;
};

/// Empty if the map states nothing. Throws Fault.
std::optional<StatedWalls> stated_walls(const WallSources& sources);

}  // namespace maze::reader::tiled
