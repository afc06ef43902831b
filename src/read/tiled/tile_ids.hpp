// Decodes the ids of a chunk's tiles. Memory is taken only as they turn up, whatever size the map promises.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace maze::tiled {

struct TileIds {
  std::vector<std::uint32_t> ids = {};  ///< Row by row, with their flips. They end at the first fault.
  std::string fault = {};               ///< Empty if there are just as many as were wanted.
  bool is_in_next_id = false;           ///< Whether the fault is there, and not in the data as a whole.
};

/// `encoding` and `compression` are the layer's attributes.
TileIds decode_ids(std::string_view text, std::string_view encoding, std::string_view compression,
                   std::size_t wanted);

}  // namespace maze::tiled
