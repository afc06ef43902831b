#include "read/tiled/map.hpp"

#include <cmath>

#include "text/format.hpp"
#include "text/printable.hpp"

namespace maze::tiled {
namespace {

[[noreturn]] void refuse_attribute(const Source& source, const Element& element, std::string_view name,
                                   std::string_view wanted) {
  source.fail(element.at, "bad-map",
              formatted("the {} here must be {}, not {}", name, wanted, quoted_symbol(element[name])));
}

Area area_of(const Source& source, const Element& element, const Area& fallback = {}) {
  Area area{.rows = whole_number(source, element, "height", fallback.rows),
            .cols = whole_number(source, element, "width", fallback.cols)};
  if (area.rows < 1 || area.cols < 1)
    source.fail(element.at, "bad-map", "this needs a width and a height of at least 1");
  if (element.kind == Kind::Chunk) {
    area.top = whole_number(source, element, "y");
    area.left = whole_number(source, element, "x");
  }
  return area;
}

Area around_both(const Area& one, const Area& other) {
  if (one.rows == 0) return other;
  const std::int64_t top = std::min(one.top, other.top);
  const std::int64_t left = std::min(one.left, other.left);
  return {top, left, std::max(one.top + one.rows, other.top + other.rows) - top,
          std::max(one.left + one.cols, other.left + other.cols) - left};
}

/// Isometric and oblique maps are only drawn askew. In the others, a tile has other neighbours.
void require_squares(const Source& source, const Element& map) {
  const std::string_view orientation = map["orientation"];
  if (orientation.empty() || orientation == "orthogonal" || orientation == "isometric" ||
      orientation == "oblique")
    return;
  source.fail(
      map.at, "bad-map",
      formatted("this map is {}, so its tiles make no grid of squares; only orthogonal, isometric and "
                "oblique maps can be read",
                quoted_symbol(orientation)));
}

}  // namespace

double number(const Source& source, const Element& element, std::string_view name, double fallback) {
  if (element[name].empty()) return fallback;
  const std::optional<double> value = to_number<double>(trim(element[name]));
  if (!value || !std::isfinite(*value)) refuse_attribute(source, element, name, "a number");
  return *value;
}

std::int64_t whole_number(const Source& source, const Element& element, std::string_view name,
                          std::int64_t fallback) {
  constexpr double past_any_limit = 1e15;  // Yet sums of such numbers cannot overflow.
  const double value = number(source, element, name, static_cast<double>(fallback));
  if (value != std::floor(value)) refuse_attribute(source, element, name, "a whole number");
  return static_cast<std::int64_t>(std::clamp(value, -past_any_limit, past_any_limit));
}

Map::Map(const Source& source, Element map)
    : root(std::move(map)),
      is_isometric(root["orientation"] == "isometric"),
      tile_size{number(source, root, "tilewidth"), number(source, root, "tileheight")} {
  require_squares(source, root);
  for (const Element& child : root.children) {
    if (child.kind != Kind::Tileset) continue;
    Tileset& tileset = tilesets[whole_number(source, child, "firstgid", 1)] = {&child};
    for (const Element& tile : child.children) tileset.tiles[whole_number(source, tile, "id")] = &tile;
  }
  add_layers(source, root, {});
  if (area.rows == 0) source.fail(root.at, "no-maze", "this map has no layer of tiles");
}

// NOLINTNEXTLINE(misc-no-recursion): its depth is bounded.
void Map::add_layers(const Source& source, const Element& group, Vector offset) {
  for (const Element& child : group.children) {
    const Layer layer{
        &child, {offset.x + number(source, child, "offsetx"), offset.y + number(source, child, "offsety")}};
    if (child.kind == Kind::Group) add_layers(source, child, layer.offset);
    if (child.kind == Kind::ObjectGroup) object_layers.push_back(layer);
    if (child.kind == Kind::Layer) add_tile_layer(source, layer);
  }
}

void Map::add_tile_layer(const Source& source, Layer layer) {
  const Element& element = *layer.element;
  for (const Element& child : element.children) {
    if (child.kind == Kind::Chunk) layer.chunks.push_back({area_of(source, child), &child});
  }
  const bool is_infinite = root["infinite"] == "1" || root["infinite"] == "true";
  if (layer.chunks.empty() && (!is_infinite || !trim(element.tiles.text).empty())) {
    const Area size = area_of(source, root);
    if (const Area own = area_of(source, element, size); own.rows != size.rows || own.cols != size.cols) {
      source.fail(element.at, "size-mismatch",
                  formatted("the layer {} is {}x{}, but the map is {}x{}", quoted_symbol(layer.name()),
                            own.rows, own.cols, size.rows, size.cols));
    }
    layer.chunks.push_back({size, &element});
  }
  for (const Chunk& chunk : layer.chunks) area = around_both(area, chunk.area);
  tile_layers.push_back(std::move(layer));
}

}  // namespace maze::tiled
