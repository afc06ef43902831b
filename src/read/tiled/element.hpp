// A map, a tileset or a template, in one form for both of Tiled's formats.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/common/code.hpp"

namespace maze::reader::tiled {

/// Thrown for what is wrong in a text. Whoever knows which file that is turns it into an InputError.
struct Fault {
  const char* at;
  std::string message;
  Code code = Code::BadMap;
};

/// In the order of `tags`.
enum class Kind : std::uint8_t {
  Map,
  Tileset,
  Template,
  Tile,
  Group,
  Layer,
  Chunk,
  ObjectGroup,
  Object,
  Property,
  Other
};

inline constexpr auto tags = std::to_array<std::string_view>(
    {"map", "tileset", "template", "tile", "group", "layer", "chunk", "objectgroup", "object", "property"});

/// A layer's or a chunk's tiles, not yet decoded.
struct WrittenTiles {
  std::string text = {};             ///< Ids with commas between, or base64.
  const char* at = nullptr;          ///< Where they start in the file. Null if there are none.
  std::string_view separator = ",";  ///< What stands in the file before each id but the first.
};

/// A small part, such as `<tileoffset x="2"/>`, is no child. It gives its parent the attributes `tileoffset`,
/// which is "true", and `tileoffsetx`.
struct Element {
  Kind kind;
  const char* at;
  std::vector<std::pair<std::string, std::string>> attributes = {};
  std::vector<Element> children = {};
  WrittenTiles tiles = {};

  std::optional<std::string_view> find(std::string_view name) const {
    const auto found =
        std::ranges::find(attributes, name, [](const auto& each) { return std::string_view(each.first); });
    return found == attributes.end() ? std::nullopt : std::optional<std::string_view>(found->second);
  }
  /// Empty if it is absent.
  std::string_view operator[](std::string_view name) const { return find(name).value_or(""); }
};

/// Whether a tag or a key is that of a small part.
inline bool is_part(std::string_view name) {
  constexpr auto parts = std::to_array<std::string_view>(
      {"image", "tileoffset", "grid", "ellipse", "capsule", "point", "polygon", "polyline", "text"});
  return std::ranges::find(parts, name) != parts.end();
}

/// Elements are walked by recursion, so their nesting is bounded.
inline void check_depth(std::size_t depth, const char* at) {
  constexpr std::size_t deepest = 100;
  if (depth > deepest) throw Fault{at, "this is nested more than " + std::to_string(deepest) + " deep"};
}

// Each gives the text's root, or nothing if it is no `root` in that format. They throw Fault for a broken
// one. Other XML and JSON may hold a maze too, so a map must look like Tiled's, unless it `must_be` one.

std::optional<Element> parse_xml(std::string_view text, Kind root, bool must_be);
std::optional<Element> parse_json(std::string_view text, Kind root, bool must_be);

/// How much of a text's start is searched for the signs of a map.
inline constexpr std::size_t head_bytes = std::size_t{64} << 10U;

}  // namespace maze::reader::tiled
