#include "read/tiled/map.hpp"

#include <cmath>
#include <filesystem>
#include <system_error>

#include "text/format.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::reader::tiled {
namespace {

double number_in(std::string_view text, const Element& element, std::string_view name) {
  constexpr double past_any_limit = 1e15;  // Yet sums and products of such numbers cannot overflow.
  const std::optional<double> value = to_number<double>(trim(text));
  if (!value || !std::isfinite(*value))
    throw Fault{element.at, formatted("the {} here must be a number, not {}", name, quoted_symbol(text))};
  return std::clamp(*value, -past_any_limit, past_any_limit);
}

double number(const Element& element, std::string_view name, double if_absent = 0) {
  return element[name].empty() ? if_absent : number_in(element[name], element, name);
}

std::int64_t whole_number(const Element& element, std::string_view name, std::int64_t if_absent = 0) {
  const double value = number(element, name, static_cast<double>(if_absent));
  if (value == std::floor(value)) return static_cast<std::int64_t>(value);
  throw Fault{element.at,
              formatted("the {} here must be a whole number, not {}", name, quoted_symbol(element[name]))};
}

Vector size_of(const Element& element, const std::string& prefix, Vector if_absent = {}) {
  return {number(element, prefix + "width", if_absent.x), number(element, prefix + "height", if_absent.y)};
}

/// What an element says, laid over what its template says.
Label label_of(const Element& element, Label label = {}) {
  if (!element["name"].empty()) label.name = Words(element["name"]);
  // In JSON, a layer's type is its kind. Tiled 1.9 wrote the others' type as their class.
  const bool has_type =
      (element.kind == Kind::Object || element.kind == Kind::Tile) && !element["type"].empty();
  if (const std::string_view type = element[has_type ? "type" : "class"]; !type.empty())
    label.type = Words(type);
  std::optional<bool> blocks;
  for (const Element& child : element.children) {
    if (child.kind == Kind::Property)
      blocks = std::max(blocks, property_blocks(child["name"], child["type"], child["value"]));
  }
  if (blocks) label.blocks = blocks;
  return label;
}

/// From "x,y x,y".
void set_corners(std::string_view points, const Element& element, Object& object) {
  std::vector<Vector> corners;
  while (!(points = trim(points)).empty()) {
    const std::string_view point = points.substr(0, points.find(' '));
    const std::size_t comma = std::min(point.find(','), point.size() - 1);
    corners.push_back({number_in(point.substr(0, comma), element, "x of a point"),
                       number_in(point.substr(comma + 1), element, "y of a point")});
    points.remove_prefix(point.size());
  }
  const auto middle = [&](double Vector::*axis) {
    const auto [least, most] = std::ranges::minmax(corners, {}, axis);
    return (least.*axis + most.*axis) / 2;
  };
  if (!corners.empty()) object.middle = {middle(&Vector::x), middle(&Vector::y)};
  object.corners = std::make_shared<const std::vector<Vector>>(std::move(corners));
}

/// All but its tile. What the element leaves out stays as `object` has it.
Object laid_over(Object object, const Element& element) {
  constexpr auto marks = std::to_array<std::pair<std::string_view, Form>>({{"ellipse", Form::Ellipse},
                                                                           {"capsule", Form::Capsule},
                                                                           {"polygon", Form::Polygon},
                                                                           {"polyline", Form::Polyline},
                                                                           {"point", Form::Point},
                                                                           {"text", Form::Text}});
  object.at = element.at;
  object.label = label_of(element, object.label);
  object.position = {number(element, "x"), number(element, "y")};
  object.size = size_of(element, "", object.size);
  object.degrees = number(element, "rotation", object.degrees);
  for (const auto& [mark, form] : marks) {
    if (element[mark] != "true") continue;
    object.form = form;
    object.corners = nullptr;
    if (form == Form::Polygon || form == Form::Polyline)
      set_corners(element[std::string(mark) + "points"], element, object);
  }
  if (!object.corners) object.middle = object.size * 0.5;
  return object;
}

Area area_of(const Element& element, const Area& if_absent = {}) {
  Area area{.rows = whole_number(element, "height", if_absent.rows),
            .cols = whole_number(element, "width", if_absent.cols)};
  if (area.rows < 1 || area.cols < 1)
    throw Fault{element.at, "this needs a width and a height of at least 1"};
  if (element.kind == Kind::Chunk) {
    area.top = whole_number(element, "y");
    area.left = whole_number(element, "x");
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

/// Each file is read once. A template may name a tileset, whose shapes may name templates, but a shape is no
/// tile, so the chain ends there.
// NOLINTBEGIN(misc-no-recursion)
class MapReader {
 public:
  MapReader(std::string_view text, Element root, const ReadContext& context, std::size_t max_bytes)
      : map_{text, std::make_unique<const Element>(std::move(root))},
        context_(context),
        bytes_left_(max_bytes) {}

  Map read() && {
    const Element& root = *map_.root;
    read_geometry(root);
    map_.tilesets = tilesets_in(root, "");
    add_layers(root, {});
    if (map_.tile_layers.empty() && !is_infinite()) map_.area = area_of(root);
    if (map_.area.rows == 0) throw Fault{root.at, "this map has no layer of tiles", Code::NoMaze};
    return std::move(map_);
  }

 private:
  using Path = std::filesystem::path;

  bool is_infinite() const { return (*map_.root)["infinite"] == "1" || (*map_.root)["infinite"] == "true"; }

  void read_geometry(const Element& root) {
    // Isometric and oblique maps are only drawn askew. In the others, a tile has other neighbours.
    const std::string_view orientation = root.find("orientation").value_or("orthogonal");
    if (orientation != "orthogonal" && orientation != "isometric" && orientation != "oblique") {
      throw Fault{root.at, formatted("this map is {}, so its tiles make no grid of squares; only orthogonal, "
                                     "isometric and oblique maps can be read",
                                     quoted_symbol(orientation))};
    }
    map_.is_isometric = orientation == "isometric";
    map_.tile_size = size_of(root, "tile");
    if (orientation == "oblique") map_.skew = {number(root, "skewx"), number(root, "skewy")};
  }

  void add_layers(const Element& group, const Layer& of_group) {
    for (const Element& child : group.children) {
      if (child.kind != Kind::Group && child.kind != Kind::ObjectGroup && child.kind != Kind::Layer) continue;
      Layer layer{&child, label_of(child)};
      layer.claim = wall_claim(layer.label, of_group.claim);
      layer.offset = of_group.offset + Vector{number(child, "offsetx"), number(child, "offsety")};
      if (child.kind == Kind::Group) {
        add_layers(child, layer);
      } else if (child.kind == Kind::Layer) {
        add_tile_layer(std::move(layer));
      } else {
        add_object_layer(std::move(layer));
      }
    }
  }

  void add_tile_layer(Layer layer) {
    const Element& element = *layer.element;
    for (const Element& child : element.children) {
      if (child.kind == Kind::Chunk) layer.chunks.push_back({area_of(child), &child});
    }
    if (layer.chunks.empty() && (!is_infinite() || !trim(element.tiles.text).empty())) {
      const Area size = area_of(*map_.root);
      if (const Area own = area_of(element, size); own.rows != size.rows || own.cols != size.cols) {
        throw Fault{element.at,
                    formatted("the layer {} is {}x{}, but the map is {}x{}", quoted_symbol(layer.name()),
                              own.rows, own.cols, size.rows, size.cols),
                    Code::SizeMismatch};
      }
      layer.chunks.push_back({size, &element});
    }
    for (const Chunk& chunk : layer.chunks) map_.area = around_both(map_.area, chunk.area);
    map_.tile_layers.push_back(std::move(layer));
  }

  void add_object_layer(Layer layer) {
    for (const Element& element : layer.element->children) {
      if (element.kind != Kind::Object) continue;
      Object object = laid_over(template_of(element, "", true), element);
      if (const auto gid = static_cast<std::uint32_t>(whole_number(element, "gid")); (gid & id_bits) != 0)
        object.tile = map_.tilesets.place(gid);
      if (object.tile && object.tile->tile != nullptr) {
        const Label& of_tile = object.tile->tile->label;
        if (object.label.type.empty()) object.label.type = of_tile.type;
        if (!object.label.blocks && of_tile.blocks == true) object.label.blocks = true;
      }
      layer.objects.push_back(std::move(object));
    }
    map_.object_layers.push_back(std::move(layer));
  }

  /// The object that an element starts from, which is a blank one unless it names a template.
  Object template_of(const Element& instance, const Path& folder, bool with_tile) {
    if (instance["template"].empty()) return {};
    const Path path = (folder / instance["template"]).lexically_normal();
    if (const auto known = templates_.find({path, with_tile}); known != templates_.end())
      return known->second;
    Object object;
    const auto missing = read_file(instance, path, Kind::Template, [&](const Element& root) {
      const auto element = std::ranges::find(root.children, Kind::Object, &Element::kind);
      if (element == root.children.end()) throw Fault{root.at, "it holds no object"};
      object = laid_over({}, *element);
      const auto gid = static_cast<std::uint32_t>(whole_number(*element, "gid"));
      if (!with_tile || (gid & id_bits) == 0) return;
      const Tilesets own = tilesets_in(root, path.parent_path());
      for (const auto& [first_id, tileset] : own) map_.templates_tilesets.push_back(tileset);
      object.tile = own.place(gid);
    });
    if (missing) throw Fault(*missing);
    return templates_[{path, with_tile}] = object;
  }

  Tilesets tilesets_in(const Element& parent, const Path& folder) {
    Tilesets tilesets;
    for (const Element& child : parent.children) {
      if (child.kind != Kind::Tileset) continue;
      tilesets[whole_number(child, "firstgid", 1)] =
          child["source"].empty() ? tileset_of(child, folder)
                                  : tileset_from(child, (folder / child["source"]).lexically_normal());
    }
    return tilesets;
  }

  std::shared_ptr<const Tileset> tileset_from(const Element& reference, const Path& path) {
    if (const auto known = tilesets_.find(path); known != tilesets_.end()) return known->second;
    std::shared_ptr<const Tileset> tileset;
    const auto missing = read_file(reference, path, Kind::Tileset, [&](const Element& root) {
      if (!root["source"].empty()) throw Fault{root.at, "it names a file in place of its tiles"};
      tileset = tileset_of(root, path.parent_path());
    });
    if (!map_.missing_tileset) map_.missing_tileset = missing;
    return tilesets_[path] = tileset;
  }

  std::shared_ptr<const Tileset> tileset_of(const Element& element, const Path& folder) {
    Tileset tileset{.tile_size = size_of(element, "tile"),
                    .offset = {number(element, "tileoffsetx"), number(element, "tileoffsety")},
                    .object_alignment = std::string(element["objectalignment"]),
                    .fits_cell = element["tilerendersize"] == "grid",
                    .keeps_aspect = element["fillmode"] == "preserve-aspect-fit"};
    if (element["gridorientation"] == "isometric") tileset.isometric_cell = size_of(element, "grid");
    for (const Element& child : element.children) {
      if (child.kind != Kind::Tile) continue;
      Tile& tile = tileset.tiles[whole_number(child, "id")];  // Old JSON lists a tile's properties apart.
      tile.label = label_of(child, tile.label);
      tile.size = size_of(child, "", size_of(child, "image", tile.size));
      for (const Element& group : child.children) {
        for (const Element& shape : group.children) {
          if (shape.kind == Kind::Object)
            tile.shapes.push_back(laid_over(template_of(shape, folder, false), shape));
        }
      }
    }
    return std::make_shared<const Tileset>(std::move(tileset));
  }

  /// Gives the root of another file to `use`. Returns the error if there is no such file, and throws any
  /// other. Errors point at the place in the map that led here, and never show the other file's lines.
  std::optional<Fault> read_file(const Element& reference, const Path& path, Kind kind,
                                 const std::function<void(const Element&)>& use) {
    const std::string what =
        formatted("the {} '{}'", tags.at(static_cast<std::size_t>(kind)), printable(path.string()));
    const char* const in_map = outer_reference_ != nullptr ? outer_reference_ : reference.at;
    if (!context_.open_file) return Fault{in_map, what + " is missing: this map has no folder to look in"};
    std::string text;
    try {
      text = decode_text(context_.open_file(path.string()));
    } catch (const std::system_error& error) {
      if (error.code() == std::errc::no_such_file_or_directory) return Fault{in_map, what + " is missing"};
      throw Fault{in_map, formatted("{} cannot be read: {}", what, error.what())};
    } catch (const InputError& error) {
      throw Fault{in_map, formatted("{} cannot be read: {}", what, error.finding().message)};
    }
    if (text.size() > bytes_left_)
      throw Fault{in_map, "with " + what + ", the map's other files pass --max-bytes", Code::TooManyBytes};
    bytes_left_ -= text.size();

    const char* const before = std::exchange(outer_reference_, in_map);
    try {
      std::optional<Element> root = parse_xml(text, kind, true);
      if (!root) root = parse_json(text, kind, true);
      if (!root) throw Fault{in_map, what + " is some other kind of file"};
      use(*root);
    } catch (const Fault& fault) {
      if (fault.at == in_map) throw;
      const std::size_t line = place_after(text_between(text.data(), fault.at)).line;
      throw Fault{in_map, formatted("in {}, line {}: {}", what, line, fault.message)};
    }
    outer_reference_ = before;
    return std::nullopt;
  }

  Map map_;
  const ReadContext& context_;
  std::size_t bytes_left_;
  const char* outer_reference_ = nullptr;  // While another file is read, the place in the map that led to it.
  std::map<Path, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::pair<Path, bool>, Object> templates_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

PlacedTile Tilesets::place(std::uint32_t gid) const {
  const auto after = upper_bound(gid & id_bits);
  if (after == begin() || !std::prev(after)->second) return {gid};
  const auto& [first_id, tileset] = *std::prev(after);
  const auto tile = tileset->tiles.find((gid & id_bits) - first_id);
  return {gid, tileset.get(), tile == tileset->tiles.end() ? nullptr : &tile->second};
}

Map read_map(std::string_view text, Element root, const ReadContext& context, std::size_t max_bytes) {
  return MapReader(text, std::move(root), context, max_bytes).read();
}

}  // namespace maze::reader::tiled
