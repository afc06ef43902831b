// The parts of a map that matter to a maze, in one form for both formats. The names are those of the XML one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/source.hpp"

namespace maze::tiled {

enum class Kind : std::uint8_t {
  Map,
  Tileset,
  Tile,
  Group,
  Layer,
  Chunk,
  ObjectGroup,
  Object,
  Corner,
  Other
};

/// A layer's or a chunk's tiles, not yet decoded.
struct WrittenTiles {
  std::string text = {};             ///< Ids with commas between, or base64.
  const char* at = nullptr;          ///< Where they start in the file. Null if there are none.
  std::string_view separator = ",";  ///< What stands in the file before each id but the first.
};

struct Element {
  Kind kind;
  const char* at;
  std::vector<std::pair<std::string, std::string>> attributes = {};
  std::vector<Element> children = {};
  WrittenTiles tiles = {};

  /// Empty if it is absent.
  std::string_view operator[](std::string_view name) const {
    const auto found =
        std::ranges::find(attributes, name, [](const auto& each) { return std::string_view(each.first); });
    return found == attributes.end() ? std::string_view() : found->second;
  }
};

/// Elements are walked by recursion, so their nesting is bounded.
inline constexpr std::size_t deepest_nesting = 100;

[[noreturn]] inline void refuse_nesting(const Source& source, const char* at) {
  source.fail(at, "bad-map", "this map is nested more than " + std::to_string(deepest_nesting) + " deep");
}

// Each gives the map, or nothing if the text is not a map in its format. Each throws InputError for a broken
// one.

std::optional<Element> parse_tmx(const Source& source);
std::optional<Element> parse_tmj(const Source& source);

}  // namespace maze::tiled
