// A map with its groups flattened and its numbers checked.
#pragma once

#include <map>

#include "read/tiled/element.hpp"

namespace maze::tiled {

/// The top four bits of a tile's number say how it is flipped. The rest are its id, and 0 is no tile.
inline constexpr std::uint32_t id_bits = 0x0FFF'FFFF;

/// In pixels, with y down.
struct Vector {
  double x = 0;
  double y = 0;
};

/// In the map's tiles. An infinite map has negative ones too.
struct Area {
  std::int64_t top = 0;
  std::int64_t left = 0;
  std::int64_t rows = 0;
  std::int64_t cols = 0;
};

/// A rectangle of a layer. In a map that is not infinite, it is the whole layer.
struct Chunk {
  Area area;
  const Element* element;
};

struct Layer {
  const Element* element;
  Vector offset;  ///< With that of its groups.
  std::vector<Chunk> chunks = {};

  std::string_view name() const { return (*element)["name"]; }
};

struct Tileset {
  const Element* element;
  std::map<std::int64_t, const Element*> tiles = {};  ///< Those that say more, by their own id in the set.
};

/// It points into its own elements, so it is never copied.
class Map {
 public:
  /// Throws InputError.
  Map(const Source& source, Element map);
  Map(const Map&) = delete;
  Map& operator=(const Map&) = delete;

  const Element root;
  bool is_isometric = false;
  Vector tile_size;
  Area area;  ///< The same for all layers, so that a position means one place in each.
  std::vector<Layer> tile_layers;
  std::vector<Layer> object_layers;
  std::map<std::int64_t, Tileset> tilesets;  ///< By the id that the map gives their first tile.

 private:
  void add_layers(const Source& source, const Element& group, Vector offset);
  void add_tile_layer(const Source& source, Layer layer);
};

// These throw InputError for an attribute that is no such number. One that is absent is `fallback`.

double number(const Source& source, const Element& element, std::string_view name, double fallback = 0);
std::int64_t whole_number(const Source& source, const Element& element, std::string_view name,
                          std::int64_t fallback = 0);

}  // namespace maze::tiled
