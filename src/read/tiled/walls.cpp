#include "read/tiled/walls.hpp"

#include <cmath>
#include <unordered_map>

#include "read/tiled/canvas.hpp"
#include "text/format.hpp"
#include "text/printable.hpp"

namespace maze::reader::tiled {
namespace {

/// A shape that is a sensor or the like does not count.
bool is_solid(const Object& shape) { return is_wall_object(shape.label, {.rank = 1}); }

bool has_shapes(const PlacedTile& placed) { return placed.tile != nullptr && !placed.tile->shapes.empty(); }

/// Whether any tile could be a wall by itself. If none could, only the layers named for walls are decoded.
bool has_telling_tiles(const Tilesets& tilesets) {
  return std::ranges::any_of(tilesets, [](const auto& set) {
    return set.second && std::ranges::any_of(set.second->tiles, [](const auto& numbered) {
             const Tile& tile = numbered.second;
             return tile.label.blocks || is_wall_tile(tile.label) || !tile.shapes.empty();
           });
  });
}

/// Such as "the layers 'Walls', 'Rocks'".
std::string layers_in_words(const std::vector<std::string_view>& names) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> quoted;
  for (const std::string_view name : std::span(names).first(std::min(names.size(), most_named)))
    quoted.push_back(quoted_symbol(name));
  if (names.size() > most_named) quoted.push_back(formatted("and {} more", names.size() - most_named));
  return (names.size() == 1 ? "the layer " : "the layers ") + joined(quoted, ", ");
}

class WallFinder {
 public:
  explicit WallFinder(const WallSources& sources)
      : sources_(sources),
        map_(sources.map),
        rows_(static_cast<int>(map_.area.rows)),
        cols_(static_cast<int>(map_.area.cols)),
        grid_offset_(sources.main_layer != nullptr ? sources.main_layer->offset : Vector()),
        canvas_(rows_, cols_, sources.has_diagonal_moves) {}

  std::optional<StatedWalls> find() && {
    const bool needs_every_layer = sources_.is_named || has_telling_tiles(map_.tilesets);
    for (const Layer& layer : map_.tile_layers) {
      if (&layer == sources_.main_layer) {
        add_tiles(layer, *sources_.main_tiles);
      } else if (needs_every_layer || layer.claim.rank > 0) {
        add_tiles(layer, LayerTiles(map_, layer, sources_.numbering));
      }
    }
    for (const Layer& layer : map_.object_layers) add_objects(layer);

    std::vector<std::string> words;
    if (!whole_layers_.empty()) words.push_back("the tiles of " + layers_in_words(whole_layers_));
    if (used_properties_) words.emplace_back("tiles by their properties");
    if (used_shapes_) words.emplace_back("tiles' collision shapes");
    if (!object_layers_.empty()) words.push_back("objects in " + layers_in_words(object_layers_));
    if (words.empty()) return std::nullopt;
    return StatedWalls{std::move(canvas_).grid(), joined(words, " and "), std::move(named_ids_), full_layer_};
  }

 private:
  /// What a gid means wherever it stands.
  struct Meaning {
    PlacedTile placed;
    bool is_named = false;
    bool is_wall = false;
    bool blocks_by_property = false;
    std::vector<Outline> outlines = {};
  };

  const Geometry& geometry() {
    if (!geometry_) geometry_.emplace(map_, grid_offset_);
    return *geometry_;
  }

  const Meaning& meaning_of(std::uint32_t gid) {
    const auto [known, is_new] = meanings_.try_emplace(gid);
    Meaning& meaning = known->second;
    if (!is_new) return meaning;
    meaning.placed = map_.tilesets.place(gid);
    meaning.is_named = sources_.is_named && sources_.is_named(gid & id_bits);
    const Tile* const tile = meaning.placed.tile;
    if (tile == nullptr || is_no_wall(tile->label)) return meaning;
    meaning.is_wall = is_wall_tile(tile->label);
    meaning.blocks_by_property = tile->label.blocks.value_or(false);
    used_properties_ = used_properties_ || meaning.is_wall || tile->label.blocks;
    for (const Object& shape : tile->shapes) {
      if (is_solid(shape)) meaning.outlines.push_back(geometry().outline_of(shape, meaning.placed));
    }
    used_shapes_ = used_shapes_ || !meaning.outlines.empty();
    return meaning;
  }

  /// Tiles come in runs of one gid, so the last meaning is kept at hand.
  template <class Visit>
  void for_each_meaning(const LayerTiles& tiles, const Visit& visit) {
    const Meaning* meaning = nullptr;
    tiles.for_each_tile([&](Position cell, std::uint32_t gid) {
      if (meaning == nullptr || meaning->placed.gid != gid) meaning = &meaning_of(gid);
      visit(cell, *meaning);
    });
  }

  void add_tiles(const Layer& layer, const LayerTiles& tiles) {
    bool is_all_wall = layer.claim.rank > 0;
    if (layer.claim.may_be_art) {
      for_each_meaning(tiles,
                       [&](Position, const Meaning& each) { is_all_wall &= !each.blocks_by_property; });
    }
    if (is_all_wall) whole_layers_.push_back(layer.name());
    if (is_all_wall && !tiles.has_empty_cell()) full_layer_ = &layer;

    const bool is_shifted = layer.offset.x != grid_offset_.x || layer.offset.y != grid_offset_.y;
    const Vector shift = is_shifted ? geometry().shift_of(layer) : Vector();
    // A whole tile fills the cell whose centre it covers.
    const auto cells_of = [](double distance, int count) {
      return static_cast<int>(std::clamp<double>(std::ceil(distance - 0.5), -count, count));
    };
    const Position moved{cells_of(shift.y, rows_), cells_of(shift.x, cols_)};
    for_each_meaning(tiles, [&](Position own, const Meaning& meaning) {
      const Position cell{own.row + moved.row, own.col + moved.col};
      if (meaning.is_named) return name(cell, meaning.placed.gid & id_bits);
      if (is_all_wall || meaning.is_wall) canvas_.fill(cell);
      for (const Outline& outline : meaning.outlines)
        canvas_.draw(outline, shift + Vector{own.col * 1.0, own.row * 1.0}, layer.element->at);
    });
  }

  void name(Position cell, std::uint32_t id) {
    if (cell.row < 0 || cell.row >= rows_ || cell.col < 0 || cell.col >= cols_) return;
    named_ids_.resize(static_cast<std::size_t>(map_.area.rows * map_.area.cols));
    named_ids_[static_cast<std::size_t>(cell.row * map_.area.cols + cell.col)] = id;
  }

  void add_objects(const Layer& layer) {
    bool has_walls = false;
    const auto draw = [&](const Outline& outline, const Object& object) {
      has_walls = has_walls || !outline.corners.empty();
      canvas_.draw(outline, {}, object.at);
    };
    for (const Object& object : layer.objects) {
      if (is_layers_figure(object.label, layer.label, layer.claim)) continue;
      if (is_wall_object(object.label, layer.claim)) draw(geometry().outline_of(object, layer), object);
      if (!object.tile || !has_shapes(*object.tile) || !is_solid(object)) continue;
      for (const Object& shape : object.tile->tile->shapes)
        draw(is_solid(shape) ? geometry().outline_of(shape, object, layer) : Outline(), object);
    }
    if (has_walls) object_layers_.push_back(layer.name());
  }

  const WallSources& sources_;
  const Map& map_;
  int rows_;
  int cols_;
  Vector grid_offset_;
  Canvas canvas_;
  std::optional<Geometry> geometry_;  // A map of whole tiles need not give them a size.
  std::unordered_map<std::uint32_t, Meaning> meanings_;
  std::vector<std::uint32_t> named_ids_;
  const Layer* full_layer_ = nullptr;

  std::vector<std::string_view> whole_layers_;
  std::vector<std::string_view> object_layers_;
  bool used_properties_ = false;
  bool used_shapes_ = false;
};

}  // namespace

std::optional<StatedWalls> stated_walls(const WallSources& sources) { return WallFinder(sources).find(); }

}  // namespace maze::reader::tiled
