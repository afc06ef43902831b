// One decoded layer: the id of each cell's tile, and the way from a cell back to the file. It keeps the
// layer's chunks as they are, so the gaps between them take no memory.
#pragma once

#include <memory>

#include "read/tiled/map.hpp"

namespace maze::tiled {

class LayerTiles : public SourceMap {
 public:
  /// The map's area must be within the limits. Throws InputError.
  LayerTiles(const Source& source, const Map& map, const Layer& layer);

  bool has_empty_cell() const { return has_empty_cell_; }
  /// Without their flips.
  std::vector<std::uint32_t> ids(int row) const;

  std::vector<Place> places(std::span<const Spot> spots) const override;
  Excerpt excerpt(Place place) const override { return locator_.excerpt_at(place); }
  std::vector<std::string> symbols(int row) const override;
  std::string name_of(Position cell) const override;

 private:
  struct Decoded {
    std::vector<std::uint32_t> ids;
    const char* at;
    std::string_view separator;  ///< Empty for base64, in which a tile has no place of its own.
  };

  /// One row of one chunk.
  struct Run {
    Position first;
    int cols;
    std::size_t chunk;
    std::size_t index;  ///< Of its first id in the chunk.
  };

  void add_runs(const Area& area, Position corner);
  void decode(const Source& source, const Element& layer, const Chunk& chunk, Position corner);
  const char* skip_tiles(const char* at, std::string_view separator, std::size_t count) const;

  std::shared_ptr<const std::string> text_;  // What the locator points into.
  Locator locator_;
  std::string name_;
  int rows_;
  int cols_;
  // In the order of the file. The first stands for all gaps between the others.
  std::vector<Decoded> chunks_;
  std::vector<Run> runs_;  // In reading order.
  bool has_empty_cell_ = false;
};

}  // namespace maze::tiled
