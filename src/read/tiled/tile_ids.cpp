#include "read/tiled/tile_ids.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <climits>
#include <memory>
#include <new>

#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::tiled {
namespace {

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

}  // namespace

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

}  // namespace maze::tiled
