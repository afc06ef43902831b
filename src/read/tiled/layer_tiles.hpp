// One decoded layer: the gid of each cell's tile, and the way from a cell back to the file. It keeps the
// layer's chunks as they are, so the gaps between them take no memory.
#pragma once

#include <span>

#include "read/tiled/map.hpp"

namespace maze::reader::tiled {

class LayerTiles {
 public:
  /// The map's area must be within the limits. Throws Fault.
  LayerTiles(const Map& map, const Layer& layer, Numbering numbering);

  bool has_empty_cell() const { return has_empty_cell_; }
  /// Without their flips.
  std::vector<std::uint32_t> ids(int row) const;

  /// Calls `visit(cell, gid)` for each cell that is not empty.
  template <class Visit>
  void for_each_tile(const Visit& visit) const {
    for (const Run& run : runs_) {
      Position cell = run.first;
      for (const std::uint32_t gid : gids_of(run)) {
        if ((gid & id_bits) != 0) visit(cell, gid);
        ++cell.col;
      }
    }
  }

  /// Where each spot is written in the map's text, each with its index among the spots, in the text's order.
  std::vector<std::pair<const char*, std::size_t>> written_at(std::span<const Spot> spots) const;
  std::string name_of(Position cell) const;

 private:
  struct Decoded {
    std::vector<std::uint32_t> gids;
    const char* at;
    std::string_view separator;  ///< Empty for base64, in which a tile has no place of its own.
  };

  /// One row of one chunk.
  struct Run {
    Position first;
    int cols;
    std::size_t chunk;
    std::size_t index;  ///< Of its first gid in the chunk.
  };

  std::span<const std::uint32_t> gids_of(const Run& run) const {
    return std::span(chunks_[run.chunk].gids).subspan(run.index, static_cast<std::size_t>(run.cols));
  }
  void add_chunk(const Map& map, const Element& layer, const Chunk& chunk);

  std::string_view text_;
  std::string name_;
  Numbering numbering_;
  int cols_;
  // In the order of the file. The first stands for all gaps between the others.
  std::vector<Decoded> chunks_;
  std::vector<Run> runs_;  // In reading order.
  bool has_empty_cell_ = false;
};

}  // namespace maze::reader::tiled
