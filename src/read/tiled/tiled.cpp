// All that the Tiled reader takes from the shared stages, and gives to them, is in this file.
#include "read/tiled/tiled.hpp"

#include <filesystem>
#include <system_error>
#include <unordered_map>

#include "core/padded.hpp"
#include "maze/tiled.hpp"
#include "read/tiled/shapes.hpp"
#include "read/tiled/walls.hpp"
#include "text/format.hpp"
#include "text/printable.hpp"

namespace maze::reader::tiled {
namespace {

/// A message has a line for each reading that it offers.
constexpr std::size_t most_offers = 3;

[[noreturn]] void refuse(Finding finding, std::vector<Offer> offers) {
  if (!offers.empty()) finding.options = offers.front().options;
  finding.readings = std::move(offers);
  throw InputError(std::move(finding));
}

/// A cell's symbol is the id of its tile in one layer, and its place is where that is written.
class TileSource : public SourceMap {
 public:
  TileSource(const Source& source, const Map& map, const Layer* layer)
      : text_(source.whole_text), locator_(source.locator), map_at_(map.root->at), area_(map.area) {
    if (layer != nullptr) tiles.emplace(map, *layer, Numbering{source.options.one_based});
  }

  std::vector<std::uint32_t> ids(int row) const {
    const auto cols = static_cast<std::size_t>(area_.cols);
    std::vector<std::uint32_t> ids = tiles ? tiles->ids(row) : std::vector<std::uint32_t>(cols);
    for (std::size_t col = 0; col < cols && !named_ids.empty(); ++col) {
      if (const std::uint32_t named = named_ids[static_cast<std::size_t>(row) * cols + col]) ids[col] = named;
    }
    return ids;
  }

  std::vector<std::string> symbols(int row) const override {
    std::vector<std::string> symbols;
    if (row < 0 || row >= area_.rows) return symbols;
    for (const std::uint32_t id : ids(row)) symbols.push_back(std::to_string(id));
    return symbols;
  }

  std::vector<Place> places(std::span<const Spot> spots) const override {
    std::vector<Place> places(spots.size(), locator_.place_of(map_at_));
    if (!tiles) return places;
    for (Locator reached = locator_; const auto& [at, spot] : tiles->written_at(spots)) {
      reached = reached.anchored_at(at);
      places[spot] = reached.place_of(at);
    }
    return places;
  }

  Excerpt excerpt(Place place) const override { return locator_.excerpt_at(place); }
  std::string name_of(Position cell) const override { return tiles ? tiles->name_of(cell) : ""; }

  std::optional<LayerTiles> tiles;
  std::vector<std::uint32_t> named_ids;  ///< As in StatedWalls. They may be from any layer.

 private:
  std::shared_ptr<const std::string> text_;  // What the locator points into.
  Locator locator_;
  const char* map_at_;
  Area area_;
};

/// The layer whose ids the options mean: the only one, or the one most plainly named for walls. Else null.
const Layer* default_layer(const Map& map) {
  const std::vector<Layer>& layers = map.tile_layers;
  if (layers.size() <= 1) return layers.empty() ? nullptr : layers.data();
  const auto rank = [](const Layer& layer) { return layer.claim.rank; };
  const Layer& best = *std::ranges::max_element(layers, {}, rank);
  return std::ranges::count(layers, rank(best), rank) == 1 ? &best : nullptr;
}

/// Where options give no wall or floor, every tile is a wall.
Legend legend_of(ReadOptions options) {
  if (options.wall.empty() && options.open.empty()) options.open = {"0"};
  return {{}, options};
}

/// An id, and the first cell that has it.
struct UsedId {
  std::string symbol;
  Meaning meaning;
  Position first;
};

/// Calls `use(cell, id)` for each cell, and returns the ids. Each is looked up in the legend once.
template <class Use>
std::vector<UsedId> for_each_cell(const TileSource& tiles, const Legend& legend, int rows, const Use& use) {
  std::vector<UsedId> used;
  std::unordered_map<std::uint32_t, std::size_t> index_of;
  auto last = index_of.end();
  for (Position at; at.row < rows; ++at.row) {
    at.col = 0;
    for (const std::uint32_t id : tiles.ids(at.row)) {
      if (used.empty() || last->first != id) last = index_of.try_emplace(id, used.size()).first;
      if (last->second == used.size())
        used.push_back({std::to_string(id), legend.meaning(std::to_string(id)), at});
      use(at, used[last->second]);
      ++at.col;
    }
  }
  return used;
}

[[noreturn]] void refuse_full_layer(const Source& source, const Map& map, const Layer& layer) {
  const TileSource tiles(source, map, &layer);
  const std::vector<UsedId> used =
      for_each_cell(tiles, legend_of({}), static_cast<int>(map.area.rows), [](Position, const UsedId&) {});
  // Of two tiles, either may be the wall. The first is in the corner, and so is the likelier.
  std::vector<Offer> offers;
  for (const UsedId& each : std::span(used).first(used.size() == 2 ? 2 : 0)) {
    offers.push_back({formatted("if tile {} is the wall", each.symbol), {"--wall", each.symbol}});
    if (!source.options.grid && &layer != default_layer(map))
      offers.back().options.insert(offers.back().options.end(), {"--grid", std::string(layer.name())});
  }
  refuse(
      tiles.finding(Severity::Error, name(Code::UnknownSymbol),
                    "no cell is empty, so nothing tells floor from wall; give ids with --wall or --open", {}),
      std::move(offers));
}

[[noreturn]] void refuse_several_layers(const Source& source, const Map& map) {
  std::vector<Offer> offers;
  // The lowest layer is mostly the ground, so it comes last.
  for (std::size_t turn = 1; turn <= std::min(map.tile_layers.size(), most_offers); ++turn) {
    const std::size_t index = turn % map.tile_layers.size();
    const std::string_view name = map.tile_layers[index].name();
    const bool picks_it = std::ranges::any_of(name, is_letter) && name != "all" &&
                          std::ranges::count(map.tile_layers, name, &Layer::name) == 1;
    offers.push_back({formatted("if the tiles of {} are the walls", quoted_symbol(name)),
                      {"--grid", picks_it ? std::string(name) : std::to_string(index + 1)}});
  }
  refuse(source.error(
             map.tile_layers[1].element->at, Code::SecondMaze,
             formatted("nothing says which of the map's {} layers holds the walls; pick one with --grid",
                       map.tile_layers.size())),
         std::move(offers));
}

/// One layer, whose ids are symbols like any other file's.
ParsedGrid read_ids(const Source& source, const Map& map, const Layer& layer,
                    std::shared_ptr<const TileSource> tiles) {
  const ReadOptions& options = source.options;
  if (options.wall.empty() && options.open.empty() && !options.rules.weights &&
      !tiles->tiles.value().has_empty_cell())
    refuse_full_layer(source, map, layer);
  ParsedGrid parsed{.grid = Grid(static_cast<int>(map.area.rows), static_cast<int>(map.area.cols))};
  const Legend legend = legend_of(options);
  const std::vector<UsedId> used =
      for_each_cell(*tiles, legend, parsed.grid.rows(), [&](Position at, const UsedId& id) {
        if (id.meaning == Meaning::Unknown) {
          refuse(tiles->finding(Severity::Error, name(Code::UnknownSymbol),
                                formatted("neither --wall nor --open names the id {}", id.symbol), {at}),
                 {});
        }
        if (id.meaning != Meaning::Wall) open_cells(parsed.grid).insert(cell_at(parsed.grid, at));
        if (id.meaning == Meaning::Mark) parsed.marks[id.symbol].push_back(at);
      });
  const auto count = [&](Meaning meaning) { return std::ranges::count(used, meaning, &UsedId::meaning); };
  if (!options.wall.empty() && options.open.empty() && count(Meaning::Wall) == 0 &&
      count(Meaning::Open) > 1) {
    throw Fault{layer.element->at,
                formatted("--wall matches no tile of the layer {}", quoted_symbol(layer.name())),
                Code::BadOptions};
  }
  const std::string ids = !options.wall.empty()   ? "the ids " + joined(options.wall, ", ")
                          : !options.open.empty() ? "all ids but " + joined(options.open, ", ")
                                                  : "the tiles";
  parsed.walls_in_words = formatted("{} of the layer {}", ids, quoted_symbol(layer.name()));
  parsed.legend = legend;
  parsed.source = std::move(tiles);
  return parsed;
}

/// Marks the cells of the objects that are ends, for the shared rules to choose from.
void mark_ends(const Source& source, const Map& map, const Layer* grids_layer, ParsedGrid& parsed) {
  using Placed = std::pair<const Object*, const Layer*>;
  std::vector<Placed> starts;
  std::vector<Placed> goals;
  int best_rank = 1;
  for (const Layer& layer : map.object_layers) {
    for (const Object& object : layer.objects) {
      const int rank = rank_as_start(object.label, layer.label);
      if (rank > best_rank) starts.clear();
      if (rank >= best_rank) starts.emplace_back(&object, &layer);
      best_rank = std::max(best_rank, rank);
      if (is_goal(object.label, layer.label)) goals.emplace_back(&object, &layer);
    }
  }
  const auto mark = [&](const std::vector<Placed>& objects, std::string_view role,
                        const std::string& symbol) {
    if (objects.empty() || source.context.ignores_ends) return;
    const Geometry geometry(map, grids_layer != nullptr ? grids_layer->offset : Vector());
    std::vector<Position>& cells = parsed.marks[symbol];
    for (const auto& [object, layer] : objects) {
      const Vector spot = geometry.spot_of(*object, *layer);
      if (spot.x < 0 || spot.y < 0 || spot.x >= parsed.grid.cols() || spot.y >= parsed.grid.rows()) {
        throw Fault{
            object->at,
            formatted("this object is the {0}, but lies off the map; move it, or give --{0} ROW,COL", role),
            Code::EndOffGrid};
      }
      cells.push_back({static_cast<int>(spot.y), static_cast<int>(spot.x)});
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  };
  if (!source.options.start) mark(starts, "start", "S");
  if (source.options.goals.empty()) mark(goals, "goal", "E");
}

bool names_ids(const ReadOptions& options) {
  const auto is_symbol = [](const GivenEnd& end) { return std::holds_alternative<std::string>(end); };
  return options.rules.any() || (options.start && is_symbol(*options.start)) ||
         std::ranges::any_of(options.goals, is_symbol);
}

/// All the walls that the map states. If it states none, its only layer is the maze.
ParsedGrid read_stated(const Source& source, const Map& map, const Layer* layer,
                       std::shared_ptr<TileSource> tiles) {
  const auto has_claim = [](const Layer& each) { return each.claim.rank > 0; };
  if (map.missing_tileset && std::ranges::none_of(map.tile_layers, has_claim) &&
      std::ranges::none_of(map.object_layers,
                           [&](const Layer& each) { return has_claim(each) && !each.objects.empty(); })) {
    throw Fault{map.missing_tileset->at,
                map.missing_tileset->message + ", and it may say which tiles are walls"};
  }
  const Legend legend = legend_of(source.options);
  WallSources sources{map, layer, tiles->tiles ? &*tiles->tiles : nullptr, {}, {source.options.one_based}};
  sources.has_diagonal_moves = source.options.moves.value_or(MoveRule::Four) != MoveRule::Four;
  if (names_ids(source.options))
    sources.is_named = [&](std::uint32_t id) { return legend.meaning(std::to_string(id)) != Meaning::Wall; };

  std::optional<StatedWalls> walls = stated_walls(sources);
  if (!walls) {
    if (layer == nullptr)
      throw Fault{map.root->at, "this map has no layer of tiles, and no walls", Code::NoMaze};
    if (map.tile_layers.size() > 1) refuse_several_layers(source, map);
    if (layer->label.blocks == false)
      throw Fault{layer->element->at, "this map's only layer says that it blocks nothing", Code::NoMaze};
    return read_ids(source, map, *layer, std::move(tiles));
  }
  if (walls->full_layer != nullptr) refuse_full_layer(source, map, *walls->full_layer);
  ParsedGrid parsed{.grid = std::move(walls->grid)};
  tiles->named_ids = std::move(walls->named_ids);
  if (sources.is_named) {
    for_each_cell(*tiles, legend, parsed.grid.rows(), [&](Position at, const UsedId& id) {
      if (id.meaning == Meaning::Mark) parsed.marks[id.symbol].push_back(at);
    });
  }
  parsed.walls_in_words = std::move(walls->in_words);
  parsed.legend = legend;
  parsed.source = std::move(tiles);
  return parsed;
}

/// The layer alone, or the whole map if that is null.
ParsedGrid read_grid(const Source& source, const Map& map, const Layer* alone) try {
  source.admit(static_cast<std::size_t>(map.area.rows), static_cast<std::size_t>(map.area.cols));
  const Layer* layer = alone != nullptr ? alone : default_layer(map);
  if (layer == nullptr && !map.tile_layers.empty()) layer = map.tile_layers.data();
  const auto tiles = std::make_shared<TileSource>(source, map, layer);
  ParsedGrid parsed =
      alone != nullptr ? read_ids(source, map, *layer, tiles) : read_stated(source, map, layer, tiles);
  mark_ends(source, map, layer, parsed);
  return parsed;
} catch (const Fault& fault) {
  source.fail(fault.at, fault.code, fault.message);
}

std::vector<FoundGrid> find_grids(const Source& source) try {
  const ReadOptions& options = source.options;
  const bool must_be = options.layout == Layout::Tiled;
  std::optional<Element> root = parse_xml(source.range, Kind::Map, must_be);
  if (!root) root = parse_json(source.range, Kind::Map, must_be);
  if (!root) return {};
  const auto map = std::make_shared<const Map>(
      read_map(source.range, std::move(*root), source.context, options.max_bytes));

  std::vector<FoundGrid> grids;
  const auto add = [&](const Layer* layer) -> FoundGrid& {
    FoundGrid& grid = grids.emplace_back();
    grid.read = [map, layer](const Source& each) { return alone(read_grid(each, *map, layer)); };
    grid.at = layer != nullptr ? layer->element->at : map->root->at;
    return grid;
  };
  const bool by_layers =
      options.grid || !options.wall.empty() || !options.open.empty() || options.rules.weights;
  if (!by_layers || map->tile_layers.empty()) {
    add(nullptr);
    return grids;
  }
  const Layer* const usual = default_layer(*map);
  for (const Layer& layer : map->tile_layers) {
    FoundGrid& grid = add(&layer);
    grid.name = layer.name();
    grid.is_default = &layer == usual;
  }
  return grids;
} catch (const Fault& fault) {
  source.fail(fault.at, fault.code, fault.message);
}

}  // namespace
}  // namespace maze::reader::tiled

namespace maze {

std::vector<reader::FoundGrid> reader::find_tiled(const Source& source) { return tiled::find_grids(source); }

// A map is somebody else's file, so what it names must neither hang the run nor fill the memory.
std::function<std::string(const std::string&)> files_beside(const std::string& map, std::size_t max_bytes) {
  if (map == "-") return {};
  return [map, max_bytes](const std::string& path) {
    // The "." keeps a file that is named "-" from being stdin.
    const std::filesystem::path file = "." / std::filesystem::path(map).parent_path() / path;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error == std::errc::not_supported) throw std::system_error(error, "it is not a regular file");
    if (error) throw std::system_error(error);
    if (size > max_bytes) {
      throw std::system_error(std::make_error_code(std::errc::file_too_large),
                              "it is past the limit that --max-bytes sets");
    }
    // Files under /proc have no size, and some of them never end.
    return size == 0 ? std::string() : load_file(file.string(), max_bytes);
  };
}

}  // namespace maze
