// Memory is taken only as the tiles turn up, whatever size the map promises.
#include "read/tiled/layer_tiles.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <climits>
#include <new>

#include "text/format.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::reader::tiled {
namespace {

struct TileIds {
  std::vector<std::uint32_t> ids = {};  ///< Row by row, with their flips. They end at the first fault.
  std::string fault = {};               ///< Empty if there are just as many as were wanted.
  bool is_in_next_id = false;           ///< Whether the fault is there, and not in the data as a whole.
};

constexpr std::size_t bytes_per_id = 4;

std::string wrong_count(std::size_t found, std::size_t wanted) {
  if (found == wanted) return "";
  return formatted("its size promises {}, but the data has {}", counted(wanted, "tile"),
                   found > wanted ? "more" : std::to_string(found));
}

TileIds from_list(std::string_view text, std::size_t wanted) {
  TileIds found;
  found.ids.reserve(std::min(wanted, text.size() / 2 + 1));
  for (text = trim(text); !text.empty();) {
    if (found.ids.size() == wanted) return {std::move(found.ids), wrong_count(wanted + 1, wanted)};
    const std::string_view field =
        text.substr(0, static_cast<std::size_t>(std::ranges::find(text, ',') - text.begin()));
    const std::optional<std::uint32_t> id = to_number<std::uint32_t>(trim(field));
    if (!id)
      return {std::move(found.ids), formatted("{} is not a tile's id", quoted_symbol(trim(field))), true};
    found.ids.push_back(*id);
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
  found.fault = wrong_count(found.ids.size(), wanted);
  return found;
}

std::optional<std::string> from_base64(std::string_view text) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  constexpr std::uint8_t no_digit = 64;
  static constexpr auto values = [&] {
    std::array<std::uint8_t, 256> all{};
    all.fill(no_digit);
    for (std::uint8_t value = 0; value < no_digit; ++value)
      all[static_cast<unsigned char>(alphabet[value])] = value;
    return all;
  }();

  std::string bytes;
  bytes.reserve(text.size() / 4 * 3);
  unsigned pending = 0;
  unsigned bits = 0;
  for (const char digit : text.substr(0, text.find_last_not_of("= \t\n\r") + 1)) {
    const std::uint8_t value = values[static_cast<unsigned char>(digit)];
    if (value == no_digit && !contains(" \t\n\r", digit)) return std::nullopt;
    if (value == no_digit) continue;
    pending = (pending & 0xFFU) << 6U | value;
    if ((bits += 6) >= 8) bytes += static_cast<char>(pending >> (bits -= 8) & 0xFFU);
  }
  return bytes;
}

/// Each is little-endian. A part of one at the end is left out.
void append_ids(std::string_view bytes, std::vector<std::uint32_t>& ids) {
  for (; bytes.size() >= bytes_per_id; bytes.remove_prefix(bytes_per_id)) {
    const auto byte = [&](unsigned at) {
      return std::uint32_t{static_cast<unsigned char>(bytes[at])} << 8 * at;
    };
    ids.push_back(byte(0) | byte(1) | byte(2) | byte(3));
  }
}

std::string wrong_size(std::size_t bytes, std::size_t wanted) {
  return wrong_count(bytes > wanted * bytes_per_id ? wanted + 1 : bytes / bytes_per_id, wanted);
}

/// Inflates zlib or gzip, and stops as soon as there is too much. It keeps the ids unless `ids` is null, and
/// returns the fault.
std::string inflate_ids(std::string_view packed, std::size_t wanted, std::vector<std::uint32_t>* ids) {
  constexpr int either_header = 32;
  constexpr std::size_t longest_piece = std::size_t{1} << 16U;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ender(&stream, inflateEnd);

  std::string piece(std::min((wanted + 1) * bytes_per_id, longest_piece), '\0');
  std::size_t size = 0;
  int status = Z_OK;
  while (status == Z_OK && size <= wanted * bytes_per_id) {
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(std::min<std::size_t>(packed.size(), UINT_MAX));
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    status = inflate(&stream, Z_NO_FLUSH);
    packed = text_between(reinterpret_cast<const char*>(stream.next_in), end_of(packed));
    const std::string_view inflated(piece.data(), piece.size() - stream.avail_out);
    size += inflated.size();
    if (ids != nullptr) append_ids(inflated, *ids);
  }
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  return status == Z_OK || status == Z_STREAM_END ? wrong_size(size, wanted)
                                                  : "the compressed data is damaged or cut short";
}

TileIds from_compressed(std::string_view packed, std::size_t wanted) {
  // A small file can inflate to gigabytes, so a large layer must first show that it is sound.
  constexpr std::size_t most_taken_on_trust = std::size_t{1} << 24U;
  TileIds found;
  if (wanted > most_taken_on_trust) {
    if (found.fault = inflate_ids(packed, wanted, nullptr); !found.fault.empty()) return found;
    found.ids.reserve(wanted);
  }
  found.fault = inflate_ids(packed, wanted, &found.ids);
  return found;
}

/// `encoding` and `compression` are the layer's attributes.
TileIds decode_ids(std::string_view text, std::string_view encoding, std::string_view compression,
                   std::size_t wanted) {
  const auto refuse = [](std::string_view what, std::string_view name) {
    return TileIds{
        .fault = formatted("the {} {} cannot be read; save the map with the tile layer format CSV or zlib",
                           what, quoted_symbol(name))};
  };
  if (encoding.empty() || encoding == "csv") return from_list(text, wanted);
  if (encoding != "base64") return refuse("encoding", encoding);
  const std::optional<std::string> bytes = from_base64(text);
  if (!bytes) return {.fault = "the data is not base64"};
  if (compression == "zlib" || compression == "gzip") return from_compressed(*bytes, wanted);
  if (!compression.empty()) return refuse("compression", compression);
  TileIds found{.fault = wrong_size(bytes->size(), wanted)};
  append_ids(*bytes, found.ids);
  return found;
}

const char* skip_tiles(std::string_view rest, std::string_view separator, std::size_t count) {
  for (std::size_t found = 0; count > 0 && (found = rest.find(separator)) != rest.npos; --count)
    rest.remove_prefix(found + separator.size());
  while (rest.size() > 1 && contains(" \t\n", rest.front())) rest.remove_prefix(1);
  return rest.data();
}

}  // namespace

LayerTiles::LayerTiles(const Map& map, const Layer& layer, Numbering numbering)
    : text_(map.text),
      name_(quoted_symbol(layer.name())),
      numbering_(numbering),
      cols_(static_cast<int>(map.area.cols)),
      chunks_{{{}, layer.element->at, ""}} {
  const auto overlap_at = [&](const char* at) {
    return Fault{at, formatted("two chunks of the layer {} overlap", name_)};
  };
  std::int64_t uncovered = map.area.rows * map.area.cols;
  for (const Chunk& chunk : layer.chunks) {
    if ((uncovered -= chunk.area.rows * chunk.area.cols) < 0) throw overlap_at(chunk.element->at);
    add_chunk(map, *layer.element, chunk);
  }
  has_empty_cell_ = has_empty_cell_ || uncovered > 0;

  std::ranges::sort(runs_, {}, &Run::first);
  const auto overlap = std::ranges::adjacent_find(runs_, [](const Run& run, const Run& next) {
    return next.first < Position{run.first.row, run.first.col + run.cols};
  });
  if (overlap != runs_.end()) throw overlap_at(chunks_[overlap->chunk].at);
}

void LayerTiles::add_chunk(const Map& map, const Element& layer, const Chunk& chunk) {
  const WrittenTiles& written = chunk.element->tiles;
  const auto rows = static_cast<std::size_t>(chunk.area.rows);
  const auto cols = static_cast<std::size_t>(chunk.area.cols);
  const auto cell_at = [&](std::size_t index) {
    return Position{static_cast<int>(chunk.area.top - map.area.top) + static_cast<int>(index / cols),
                    static_cast<int>(chunk.area.left - map.area.left) + static_cast<int>(index % cols)};
  };
  auto [gids, fault, is_in_next_id] =
      decode_ids(written.text, layer["encoding"], layer["compression"], rows * cols);
  const bool is_list = written.at != nullptr && layer["encoding"] != "base64";
  const Decoded& decoded =
      chunks_.emplace_back(Decoded{std::move(gids), written.at != nullptr ? written.at : chunk.element->at,
                                   is_list ? written.separator : ""});

  if (!fault.empty()) {
    const std::size_t index = is_in_next_id ? decoded.gids.size() : 0;
    throw Fault{
        skip_tiles(text_between(decoded.at, end_of(text_)), decoded.separator, index),
        formatted("{}: {}", is_in_next_id ? name_of(cell_at(index)) : "in the layer " + name_, fault)};
  }
  has_empty_cell_ = has_empty_cell_ ||
                    std::ranges::any_of(decoded.gids, [](std::uint32_t gid) { return (gid & id_bits) == 0; });
  for (std::size_t index = 0; index < rows * cols; index += cols)
    runs_.push_back({cell_at(index), static_cast<int>(cols), chunks_.size() - 1, index});
}

std::vector<std::uint32_t> LayerTiles::ids(int row) const {
  std::vector<std::uint32_t> ids(static_cast<std::size_t>(cols_));
  auto run = std::ranges::lower_bound(runs_, Position{row, 0}, {}, &Run::first);
  for (; run != runs_.end() && run->first.row == row; ++run) {
    std::ranges::transform(gids_of(*run), ids.begin() + run->first.col,
                           [](std::uint32_t gid) { return gid & id_bits; });
  }
  return ids;
}

std::string LayerTiles::name_of(Position cell) const {
  return formatted("tile {} of the layer {}", numbering_.name(cell), name_);
}

std::vector<std::pair<const char*, std::size_t>> LayerTiles::written_at(std::span<const Spot> spots) const {
  struct Target {
    std::pair<std::size_t, std::size_t> chunk_and_index;
    std::size_t spot;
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

  std::vector<std::pair<const char*, std::size_t>> found;
  std::pair<std::size_t, std::size_t> passed{SIZE_MAX, 0};
  for (const auto& [next, spot] : targets) {
    const Decoded& chunk = chunks_[next.first];
    const bool goes_on = next.first == passed.first;
    const std::string_view rest = text_between(goes_on ? found.back().first : chunk.at, end_of(text_));
    found.emplace_back(skip_tiles(rest, chunk.separator, next.second - (goes_on ? passed.second : 0)), spot);
    passed = next;
  }
  return found;
}

}  // namespace maze::reader::tiled
