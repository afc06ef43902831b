// Writes Tiled maps, which the library only reads.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <vector>

#include "text/format.hpp"

namespace maze::test {

using Ids = std::vector<std::uint32_t>;

struct TiledStyle {
  bool is_json;
  std::string_view encoding;  ///< Empty for a <tile> each, or a JSON list.
  std::string_view compression = {};
};

inline const std::vector<TiledStyle> tiled_styles{{false, ""},
                                                  {false, "csv"},
                                                  {false, "base64"},
                                                  {false, "base64", "zlib"},
                                                  {false, "base64", "gzip"},
                                                  {true, ""},
                                                  {true, "base64"},
                                                  {true, "base64", "zlib"},
                                                  {true, "base64", "gzip"}};

inline std::string deflated(std::string bytes, bool as_gzip) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + (as_gzip ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

inline std::string in_base64(std::string_view bytes) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t first = 0; first < bytes.size() * 8; first += 6) {
    unsigned value = 0;
    for (std::size_t bit = first; bit < first + 6; ++bit)
      value = value * 2 +
              (bit / 8 < bytes.size() ? static_cast<unsigned char>(bytes[bit / 8]) >> (7 - bit % 8) & 1U : 0);
    text += alphabet[value];
  }
  return text + std::string((4 - text.size() % 4) % 4, '=');
}

/// What stands inside <data> or <chunk>, or after "data":.
inline std::string tiled_data(const Ids& ids, const TiledStyle& style) {
  std::string text;
  if (style.encoding == "base64") {
    for (const std::uint32_t id : ids) {
      for (unsigned shift = 0; shift < 32; shift += 8) text += static_cast<char>(id >> shift & 0xFFU);
    }
    text = in_base64(style.compression.empty() ? text : deflated(text, style.compression == "gzip"));
    return style.is_json ? '"' + text + '"' : "\n   " + text + "\n  ";
  }
  const bool as_elements = !style.is_json && style.encoding.empty();
  for (const std::uint32_t id : ids) {
    if (as_elements) text += id == 0 ? "<tile/>" : formatted(R"(<tile gid="{}"/>)", id);
    if (!as_elements) text += formatted("{}{}", text.empty() ? "" : ",", id);
  }
  return style.is_json ? '[' + text + ']' : text;
}

struct TiledChunk {
  int x;
  int y;
  int width;
  Ids ids;

  int height() const { return static_cast<int>(ids.size()) / width; }
};

/// A map with one layer, in a group. Unless it is infinite, it has one chunk, at 0,0.
inline std::string tiled_map(const std::vector<TiledChunk>& chunks, const TiledStyle& style,
                             bool is_infinite = false) {
  std::vector<std::string> parts;
  for (const TiledChunk& chunk : chunks) {
    const std::string data = tiled_data(chunk.ids, style);
    parts.push_back(!is_infinite    ? data
                    : style.is_json ? formatted(R"({{"data":{},"height":{},"width":{},"x":{},"y":{}}})", data,
                                                chunk.height(), chunk.width, chunk.x, chunk.y)
                                    : formatted(R"(<chunk x="{}" y="{}" width="{}" height="{}">{}</chunk>)",
                                                chunk.x, chunk.y, chunk.width, chunk.height(), data));
  }
  const int width = chunks.front().width;
  const int height = chunks.front().height();
  if (style.is_json) {
    return formatted(
        R"({{"height":{0},"infinite":{2},"layers":[{{"layers":[{{{3},"compression":"{4}","encoding":"{5}",)"
        R"("height":{0},"name":"Level","type":"tilelayer","width":{1}}}],"type":"group"}}],)"
        R"("orientation":"orthogonal","tileheight":8,"tilewidth":8,"type":"map","width":{1}}})",
        height, width, is_infinite,
        is_infinite ? R"("chunks":[)" + joined(parts, ",") + ']' : R"("data":)" + parts.front(),
        style.compression, style.encoding);
  }
  return formatted(
      R"(<map orientation="orthogonal" width="{1}" height="{0}" tilewidth="8" tileheight="8" infinite="{2:d}">)"
      R"(<group><layer name="Level" width="{1}" height="{0}"><data encoding="{5}" compression="{4}">{3}</data></layer></group></map>)",
      height, width, is_infinite, joined(parts), style.compression, style.encoding);
}

}  // namespace maze::test
