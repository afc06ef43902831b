#include "read/tiled/layer_tiles.hpp"

#include "read/tiled/tile_ids.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"

namespace maze::tiled {

LayerTiles::LayerTiles(const Source& source, const Map& map, const Layer& layer)
    : text_(source.whole_text),
      locator_(source.locator),
      name_(quoted_symbol(layer.name())),
      rows_(static_cast<int>(map.area.rows)),
      cols_(static_cast<int>(map.area.cols)),
      chunks_{{{}, layer.element->at, ""}} {
  const auto refuse_overlap = [&](const char* at) {
    source.fail(at, "bad-map", formatted("two chunks of the layer {} overlap", name_));
  };
  std::int64_t uncovered = map.area.rows * map.area.cols;
  for (const Chunk& chunk : layer.chunks) {
    if ((uncovered -= chunk.area.rows * chunk.area.cols) < 0) refuse_overlap(chunk.element->at);
    const Position corner{static_cast<int>(chunk.area.top - map.area.top),
                          static_cast<int>(chunk.area.left - map.area.left)};
    decode(source, *layer.element, chunk, corner);
    add_runs(chunk.area, corner);
  }
  has_empty_cell_ = has_empty_cell_ || uncovered > 0;

  std::ranges::sort(runs_, {}, &Run::first);
  const auto overlap = std::ranges::adjacent_find(runs_, [](const Run& run, const Run& next) {
    return next.first < Position{run.first.row, run.first.col + run.cols};
  });
  if (overlap != runs_.end()) refuse_overlap(chunks_[overlap->chunk].at);
}

void LayerTiles::decode(const Source& source, const Element& layer, const Chunk& chunk, Position corner) {
  const WrittenTiles& written = chunk.element->tiles;
  const auto cols = static_cast<std::size_t>(chunk.area.cols);
  const std::size_t wanted = static_cast<std::size_t>(chunk.area.rows) * cols;
  auto [ids, fault, is_in_next_id] =
      decode_ids(written.text, layer["encoding"], layer["compression"], wanted);
  const bool is_list = written.at != nullptr && layer["encoding"] != "base64";
  Decoded& decoded =
      chunks_.emplace_back(Decoded{std::move(ids), written.at != nullptr ? written.at : chunk.element->at,
                                   is_list ? written.separator : ""});

  if (!fault.empty()) {
    const std::size_t index = decoded.ids.size();
    const Position cell{corner.row + static_cast<int>(index / cols),
                        corner.col + static_cast<int>(index % cols)};
    source.fail(skip_tiles(decoded.at, decoded.separator, is_in_next_id ? index : 0), "bad-map",
                formatted("{}: {}", is_in_next_id ? name_of(cell) : "in the layer " + name_, fault));
  }
  for (std::uint32_t& id : decoded.ids) id &= id_bits;
  has_empty_cell_ = has_empty_cell_ || std::ranges::find(decoded.ids, 0U) != decoded.ids.end();
}

void LayerTiles::add_runs(const Area& area, Position corner) {
  for (int row = 0; row < area.rows; ++row) {
    runs_.push_back({{corner.row + row, corner.col},
                     static_cast<int>(area.cols),
                     chunks_.size() - 1,
                     static_cast<std::size_t>(row * area.cols)});
  }
}

std::vector<std::uint32_t> LayerTiles::ids(int row) const {
  std::vector<std::uint32_t> ids(static_cast<std::size_t>(cols_));
  auto run = std::ranges::lower_bound(runs_, Position{row, 0}, {}, &Run::first);
  for (; run != runs_.end() && run->first.row == row; ++run)
    std::copy_n(&chunks_[run->chunk].ids[run->index], run->cols, ids.begin() + run->first.col);
  return ids;
}

std::vector<std::string> LayerTiles::symbols(int row) const {
  std::vector<std::string> symbols;
  if (row < 0 || row >= rows_) return symbols;
  for (const std::uint32_t id : ids(row)) symbols.push_back(std::to_string(id));
  return symbols;
}

std::string LayerTiles::name_of(Position cell) const {
  return formatted("tile {} of the layer {}", to_string(cell), name_);
}

const char* LayerTiles::skip_tiles(const char* at, std::string_view separator, std::size_t count) const {
  std::string_view rest = text_between(at, end_of(locator_.text()));
  for (std::size_t found = 0; count > 0 && (found = rest.find(separator)) != rest.npos; --count)
    rest.remove_prefix(found + separator.size());
  while (rest.size() > 1 && contains(" \t\n", rest.front())) rest.remove_prefix(1);
  return rest.data();
}

std::vector<Place> LayerTiles::places(std::span<const Spot> spots) const {
  struct Target {
    std::pair<std::size_t, std::size_t> chunk_and_index;
    std::size_t answer;
  };
  std::vector<Target> targets;
  for (const Spot& spot : spots) {
    Target& target = targets.emplace_back(Target{{}, targets.size()});
    const auto after = std::ranges::upper_bound(runs_, spot.cell, {}, &Run::first);
    if (after == runs_.begin()) continue;
    const Run& run = *std::prev(after);
    const int along = spot.cell.col - run.first.col;
    if (run.first.row != spot.cell.row || along >= run.cols) continue;
    target.chunk_and_index = {
        run.chunk, chunks_[run.chunk].separator.empty() ? 0 : run.index + static_cast<std::size_t>(along)};
  }
  std::ranges::sort(targets, {}, &Target::chunk_and_index);

  std::vector<Place> places(spots.size());
  Locator reached = locator_;
  std::pair<std::size_t, std::size_t> passed{SIZE_MAX, 0};
  const char* at = nullptr;
  for (const auto& [next, answer] : targets) {
    const Decoded& chunk = chunks_[next.first];
    at = next.first == passed.first ? skip_tiles(at, chunk.separator, next.second - passed.second)
                                    : skip_tiles(chunk.at, chunk.separator, next.second);
    passed = next;
    reached = reached.anchored_at(at);
    places[answer] = reached.place_of(at);
  }
  return places;
}

}  // namespace maze::tiled
