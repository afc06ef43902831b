// A map with its groups flattened, its tilesets and templates read, and its numbers checked.
#pragma once

#include <map>
#include <memory>

#include "maze/read.hpp"
#include "read/tiled/element.hpp"
#include "read/tiled/names.hpp"

namespace maze::reader::tiled {

/// A gid is a tile's id in the map, under four bits that say how it is flipped. The id 0 is no tile.
inline constexpr std::uint32_t id_bits = 0x0FFF'FFFF;

/// With y down.
struct Vector {
  double x = 0;
  double y = 0;

  friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
  friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
  friend Vector operator*(Vector a, double times) { return {a.x * times, a.y * times}; }
};

/// In the map's tiles. An infinite map has negative ones too.
struct Area {
  std::int64_t top = 0;
  std::int64_t left = 0;
  std::int64_t rows = 0;
  std::int64_t cols = 0;
};

struct Tile;
struct Tileset;

/// A tile as a layer or an object places it.
struct PlacedTile {
  std::uint32_t gid = 0;
  const Tileset* tileset = nullptr;  ///< Null if it is missing.
  const Tile* tile = nullptr;        ///< Null if the tileset says nothing of this one.
};

enum class Form : std::uint8_t { Box, Ellipse, Capsule, Polygon, Polyline, Point, Text };

/// An object of a layer, or a tile's collision shape, with what its template and its tile lend it. In pixels.
struct Object {
  const char* at = nullptr;
  Label label = {};
  Form form = Form::Box;
  Vector position = {};
  Vector size = {};
  Vector middle = {};  ///< From its position, before it is turned. Not for a tile.
  double degrees = 0;
  std::shared_ptr<const std::vector<Vector>> corners = {};  ///< Of a polygon or a line, from its position.
  std::optional<PlacedTile> tile = {};
};

struct Tile {
  Label label = {};
  Vector size = {};  ///< Of its own image, if it has one.
  std::vector<Object> shapes = {};
};

struct Tileset {
  Vector tile_size = {};
  Vector offset = {};
  std::string object_alignment = {};
  bool fits_cell = false;                     ///< In a layer, a tile is drawn at the size of a cell.
  bool keeps_aspect = false;                  ///< A tile is not stretched.
  std::optional<Vector> isometric_cell = {};  ///< Set if its shapes are measured along slanting axes.
  std::map<std::int64_t, Tile> tiles = {};    ///< Those that say more, by their own id in the set.
};

/// By the id of their first tile. One that is missing is null.
struct Tilesets : std::map<std::int64_t, std::shared_ptr<const Tileset>> {
  PlacedTile place(std::uint32_t gid) const;
};

/// A rectangle of a layer. In a map that is not infinite, it is the whole layer.
struct Chunk {
  Area area;
  const Element* element;
};

struct Layer {
  const Element* element = nullptr;
  Label label = {};
  WallClaim claim = {};
  Vector offset = {};  ///< In the screen's pixels, with that of its groups.
  std::vector<Chunk> chunks = {};
  std::vector<Object> objects = {};

  std::string_view name() const { return (*element)["name"]; }
};

struct Map {
  std::string_view text;
  std::unique_ptr<const Element> root;
  bool is_isometric = false;
  Vector tile_size = {};
  Vector skew = {};  ///< Of an oblique map: the pixels that each row moves right, and each column down.
  Area area = {};    ///< The same for all layers, so that a position means one place in each.
  std::vector<Layer> tile_layers = {};
  std::vector<Layer> object_layers = {};
  Tilesets tilesets = {};
  std::vector<std::shared_ptr<const Tileset>> templates_tilesets = {};  ///< Kept for the objects' sake.
  std::optional<Fault> missing_tileset = {};  ///< The error, should the walls turn out to depend on it.
};

/// Opens the files that the map names, `max_bytes` of them in all. Throws Fault.
Map read_map(std::string_view text, Element root, const ReadContext& context, std::size_t max_bytes);

}  // namespace maze::reader::tiled
