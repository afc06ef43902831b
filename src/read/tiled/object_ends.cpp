#include "read/tiled/object_ends.hpp"

#include <cmath>
#include <numbers>

#include "read/tiled/names.hpp"
#include "text/names.hpp"

namespace maze::tiled {
namespace {

/// An object, with what its tile lends it if it is drawn as one.
struct Object {
  const Element* element;
  Vector offset;  ///< Of its layer, from the grid's.
  bool is_tile = false;
  std::string_view type = {};       ///< Which Tiled 1.9 calls its class.
  std::string_view alignment = {};  ///< The point of the tile that x and y give, such as "bottomleft".
};

std::string_view type_of(const Element& element) {
  return element["type"].empty() ? element["class"] : element["type"];
}

Object object_of(const Source& source, const Map& map, const Element& element, Vector offset) {
  const std::int64_t id = whole_number(source, element, "gid") & id_bits;
  Object object{&element, offset, id != 0, type_of(element), map.is_isometric ? "bottom" : "bottomleft"};
  const auto after = map.tilesets.upper_bound(id);
  if (!object.is_tile || after == map.tilesets.begin()) return object;
  const auto& [first_id, tileset] = *std::prev(after);
  if (const auto tile = tileset.tiles.find(id - first_id); tile != tileset.tiles.end() && object.type.empty())
    object.type = type_of(*tile->second);
  if (const std::string_view own = (*tileset.element)["objectalignment"];
      !own.empty() && own != "unspecified")
    object.alignment = own;
  return object;
}

/// From the object's x and y to the point that stands for it. For a tile that is the middle of its foot,
/// since a figure may be taller than a cell. For a shape it is the middle.
Vector to_middle(const Source& source, const Map& map, const Object& object) {
  const Element& element = *object.element;
  if (object.is_tile) {
    const auto side = [&](std::string_view name, double usual) {
      const double given = number(source, element, name);
      return given > 0 ? given : usual;
    };
    const double width = side("width", map.tile_size.x);
    const double height = side("height", map.tile_size.y);
    const std::string_view anchor = object.alignment;
    const double rightwards = anchor.ends_with("left") ? 0.5 : anchor.ends_with("right") ? -0.5 : 0;
    const double to_bottom = anchor.starts_with("top") ? 1 : anchor.starts_with("bottom") ? 0 : 0.5;
    return {rightwards * width, to_bottom * height - std::min(height, map.tile_size.y) / 2};
  }
  if (element.children.empty())
    return {number(source, element, "width") / 2, number(source, element, "height") / 2};
  const auto middle = [&](std::string_view axis) {
    std::vector<double> along;
    for (const Element& corner : element.children) along.push_back(number(source, corner, axis));
    return (std::ranges::min(along) + std::ranges::max(along)) / 2;
  };
  return {middle("x"), middle("y")};
}

Vector turned(Vector vector, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {vector.x * std::cos(angle) - vector.y * std::sin(angle),
          vector.x * std::sin(angle) + vector.y * std::cos(angle)};
}

// An isometric map has two kinds of pixel. Offsets and tiles are measured on the screen, but positions and
// shapes along the grid's slanting axes, where a cell is a square of the tile's height.

Vector screen_to_cells(const Map& map, Vector pixels) {
  const Vector cells{pixels.x / map.tile_size.x, pixels.y / map.tile_size.y};
  return map.is_isometric ? Vector{cells.y + cells.x, cells.y - cells.x} : cells;
}

Vector grid_to_cells(const Map& map, Vector pixels) {
  return {pixels.x / (map.is_isometric ? map.tile_size.y : map.tile_size.x), pixels.y / map.tile_size.y};
}

std::optional<Position> cell_of(const Source& source, const Map& map, const Object& object) {
  // A middle that is between two cells counts for the one nearer to x and y.
  constexpr double nearly = 1 - 1e-6;
  const Element& element = *object.element;
  if (map.tile_size.x <= 0 || map.tile_size.y <= 0)
    source.fail(map.root.at, "bad-map", "this map needs a tilewidth and a tileheight to place its objects");
  const Vector anchor = grid_to_cells(map, {number(source, element, "x"), number(source, element, "y")});
  const Vector shift = screen_to_cells(map, object.offset);
  const Vector middle = (object.is_tile ? screen_to_cells : grid_to_cells)(
      map, turned(to_middle(source, map, object), number(source, element, "rotation")));
  const double row = std::floor(anchor.y + shift.y + middle.y * nearly) - static_cast<double>(map.area.top);
  const double col = std::floor(anchor.x + shift.x + middle.x * nearly) - static_cast<double>(map.area.left);
  const bool is_on_grid = row >= 0 && row < static_cast<double>(map.area.rows) && col >= 0 &&
                          col < static_cast<double>(map.area.cols);
  return is_on_grid ? std::optional(Position{static_cast<int>(row), static_cast<int>(col)}) : std::nullopt;
}

/// Where many objects have the type "spawn", the one whose name also says start, or player, is the start.
int claim_to_be_start(const Object& object) {
  const std::string_view name = (*object.element)["name"];
  const Says start = std::max(says_start(name), says_start(object.type));
  const bool is_player = says_player(name) != Says::Not || says_player(object.type) != Says::Not;
  return static_cast<int>(start) * 4 + (says_start(name) != Says::Not ? 2 : 0) + (is_player ? 1 : 0);
}

bool is_goal(const Object& object) {
  const std::string_view name = (*object.element)["name"];
  return says_goal(name) != Says::Not ||
         (says_goal(object.type) != Says::Not && says_start(name) == Says::Not);
}

void mark_each(Source& source, const Map& map, const std::vector<Object>& objects, std::string_view option,
               const std::string& mark, ParsedGrid& parsed) {
  std::vector<Position> cells;
  for (const Object& object : objects) {
    const Element& element = *object.element;
    const std::optional<Position> cell = cell_of(source, map, object);
    if (!cell) {
      source.fail(
          element.at, "end-off-grid",
          formatted("this object is the {0}, but lies off the map; move it, or give --{0} ROW,COL", option));
    }
    if (!element["template"].empty() && !object.is_tile && cells.empty()) {
      source.warn(element.at, "guessed-ends",
                  formatted("this object's shape is in its template, which is not read, so {0} is a guess; "
                            "confirm it with --{1} {0}",
                            to_string(*cell), option));
      source.warnings.back().options = {formatted("--{}", option), to_string(*cell)};
    }
    cells.push_back(*cell);
  }
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  if (!cells.empty()) parsed.marks[mark] = std::move(cells);
}

}  // namespace

void mark_object_ends(Source& source, const Map& map, const Layer& layer, ParsedGrid& parsed) {
  std::vector<Object> starts;
  std::vector<Object> goals;
  int best_claim = 1;
  for (const Layer& objects : map.object_layers) {
    const Vector offset{objects.offset.x - layer.offset.x, objects.offset.y - layer.offset.y};
    for (const Element& element : objects.element->children) {
      const Object object = object_of(source, map, element, offset);
      const int claim = is_goal(object) ? 0 : claim_to_be_start(object);
      if (claim > best_claim) starts.clear();
      if (claim >= best_claim) starts.push_back(object);
      best_claim = std::max(best_claim, claim);
      if (is_goal(object)) goals.push_back(object);
    }
  }
  if (!source.options.start) mark_each(source, map, starts, "start", "S", parsed);
  if (source.options.goals.empty()) mark_each(source, map, goals, "goal", "E", parsed);
}

}  // namespace maze::tiled
