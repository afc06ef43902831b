#include "read/tiled/tiled.hpp"

#include <unordered_map>

#include "read/legend/unknown.hpp"
#include "read/tiled/layer_tiles.hpp"
#include "read/tiled/names.hpp"
#include "read/tiled/object_ends.hpp"
#include "text/printable.hpp"

namespace maze::tiled {
namespace {

/// Any name for collision beats any for walls, which may be only what is seen.
std::pair<Says, Says> claim_to_be_walls(const Layer& layer) {
  const std::string_view type = (*layer.element)["class"];
  return {std::max(says_collision(layer.name()), says_collision(type)),
          std::max(says_walls(layer.name()), says_walls(type))};
}

bool claims_walls(const Layer& layer) { return claim_to_be_walls(layer) != std::pair(Says::Not, Says::Not); }

/// Null if no layer has the best claim alone.
const Layer* layer_of_walls(const Map& map) {
  const Layer& best = *std::ranges::max_element(map.tile_layers, {}, claim_to_be_walls);
  const bool is_alone = std::ranges::count(map.tile_layers, claim_to_be_walls(best), claim_to_be_walls) == 1;
  return is_alone && claims_walls(best) ? &best : nullptr;
}

/// A tile's symbol is its id. Each is looked up in the legend once, however many cells bear it.
void fill_from_ids(const LayerTiles& tiles, ParsedGrid& parsed) {
  std::unordered_map<std::uint32_t, std::size_t> index_of_id;  // Into the counts and the meanings.
  std::vector<Meaning> meanings;
  for (Position at; at.row < parsed.grid.rows(); ++at.row) {
    const std::vector<std::uint32_t> ids = tiles.ids(at.row);
    for (auto run = ids.begin(); run != ids.end();) {
      const auto run_end = std::find_if(run, ids.end(), [&](std::uint32_t id) { return id != *run; });
      at.col = static_cast<int>(run - ids.begin());
      const auto [known, is_new] = index_of_id.try_emplace(*run, meanings.size());
      if (is_new) {
        parsed.counts.push_back({std::to_string(*run), 0, at});
        meanings.push_back(parsed.legend->meaning(parsed.counts.back().symbol));
      }
      SymbolCount& symbol = parsed.counts[known->second];
      const Meaning meaning = meanings[known->second];
      symbol.count += static_cast<std::size_t>(run_end - run);
      for (; run != run_end && is_passable(meaning); ++run, ++at.col) {
        parsed.grid.open_cells().insert(parsed.grid.cell(at));
        if (meaning == Meaning::Mark) parsed.marks[symbol.symbol].push_back(at);
      }
      run = run_end;
    }
  }
}

void refuse_unknown_ids(const Source& source, const LayerTiles& tiles, const ParsedGrid& parsed) {
  std::vector<SymbolCount> unknown = parsed.counts;
  std::erase_if(unknown, [&](const SymbolCount& each) {
    return parsed.legend->meaning(each.symbol) != Meaning::Unknown;
  });
  if (unknown.empty()) return;
  const bool is_full = !names_cells(source.options);
  const std::string message =
      (is_full ? "no cell is empty, so nothing tells floor from wall: " : "") + unknown_in_words(unknown);
  // Of two tiles, either may be the wall. The first is in the corner, and so is the likelier.
  std::vector<Advice> advice;
  for (const SymbolCount& each : std::span(unknown).first(is_full && unknown.size() == 2 ? 2 : 0))
    advice.push_back(
        {{"--wall", each.symbol}, quoted_symbol(each.symbol) + " for the walls", Advice::Proof::Path});
  throw Refusal(tiles.finding(Severity::Error, "unknown-symbol", message, {unknown.front().first}),
                std::move(advice));
}

void doubt_other_walls(Source& source, const Map& map, const Layer& layer) {
  if (source.options.grid || names_cells(source.options)) return;
  const auto warn_of = [&](const Layer& other, std::string_view why) {
    source.warn(
        other.element->at, "unread-walls",
        formatted("the layer {} may hold walls, but {}; if the tiles of {} are all the walls, confirm it "
                  "with --grid",
                  quoted_symbol(other.name()), why, quoted_symbol(layer.name())));
  };
  for (const Layer& shapes : map.object_layers) {
    if (!shapes.element->children.empty() && claim_to_be_walls(shapes) > claim_to_be_walls(layer))
      return warn_of(shapes, "shapes are not read");
  }
  const auto is_for_collision = [](const Layer& each) { return claim_to_be_walls(each).first != Says::Not; };
  for (const Layer& other : map.tile_layers) {
    if (&other != &layer && claims_walls(other) && is_for_collision(other) == is_for_collision(layer))
      return warn_of(other, "only one layer is read");
  }
}

ParsedGrid read_layer(Source& source, const Map& map, const Layer& layer) {
  source.admit(static_cast<std::size_t>(map.area.rows), static_cast<std::size_t>(map.area.cols));
  const auto tiles = std::make_shared<const LayerTiles>(source, map, layer);
  ReadOptions with_default = source.options;
  if (!names_cells(with_default) && tiles->has_empty_cell()) with_default.open = {"0"};
  ParsedGrid parsed{.grid = Grid(static_cast<int>(map.area.rows), static_cast<int>(map.area.cols)),
                    .legend = Legend({}, with_default),
                    .source = tiles};
  fill_from_ids(*tiles, parsed);
  refuse_unknown_ids(source, *tiles, parsed);
  mark_object_ends(source, map, layer, parsed);
  doubt_other_walls(source, map, layer);
  return parsed;
}

}  // namespace
}  // namespace maze::tiled

namespace maze {

std::vector<FoundGrid> find_tiled(const Source& source) {
  std::optional<tiled::Element> root = tiled::parse_tmx(source);
  if (!root) root = tiled::parse_tmj(source);
  if (!root) return {};
  const auto map = std::make_shared<const tiled::Map>(source, std::move(*root));
  const tiled::Layer* const walls = tiled::layer_of_walls(*map);
  std::vector<FoundGrid> grids;
  for (const tiled::Layer& layer : map->tile_layers) {
    grids.push_back({[map, &layer](Source& each) { return alone(tiled::read_layer(each, *map, layer)); },
                     layer.element->at, std::string(layer.name()), &layer == walls});
  }
  return grids;
}

}  // namespace maze
