// The XML format.
#include <new>
#include <pugixml.hpp>

#include "read/regions/region.hpp"
#include "read/tiled/element.hpp"
#include "text/format.hpp"

namespace maze::tiled {
namespace {

/// Other XML may have a <map> too, and a maze in plain text inside it.
bool looks_like_tmx(const Source& source) {
  const std::string_view head = trim(source.range.substr(0, longest_preamble));
  if (!head.starts_with('<')) return false;
  const std::size_t map = head.find("<map");
  if (map == head.npos) return false;
  const std::string_view tag = head.substr(map, head.find('>', map) - map);
  return source.options.layout == Layout::Tiled || contains(tag, "tilewidth") || contains(tag, "orientation");
}

Kind kind_of_tag(std::string_view tag) {
  constexpr std::array<std::string_view, 8> tags{"map",   "tileset", "tile",        "group",
                                                 "layer", "chunk",   "objectgroup", "object"};
  const auto* const found = std::ranges::find(tags, tag);
  return found == tags.end() ? Kind::Other : static_cast<Kind>(found - tags.begin());
}

class TmxReader {
 public:
  explicit TmxReader(const Source& source) : source_(source) {}

  // NOLINTNEXTLINE(misc-no-recursion): its depth is bounded.
  Element read(pugi::xml_node node, std::size_t depth) const {
    Element element{kind_of_tag(node.name()), place_of(node)};
    if (depth > deepest_nesting) refuse_nesting(source_, element.at);
    add_attributes(node, element);
    // What a layer's <data> has is taken for the layer's own, as it is in JSON.
    if (element.kind == Kind::Layer) add_attributes(node = node.child("data"), element);
    const bool has_tiles = element.kind == Kind::Layer || element.kind == Kind::Chunk;
    if (has_tiles) element.tiles = tiles_in(node);

    for (const pugi::xml_node child : node.children()) {
      const Kind kind = kind_of_tag(child.name());
      if (kind != Kind::Other && (!has_tiles || kind == Kind::Chunk))
        element.children.push_back(read(child, depth + 1));
      if (element.kind == Kind::Object) add_corners(child.attribute("points").value(), element);
    }
    return element;
  }

  const char* place_at(std::ptrdiff_t offset) const {
    return source_.range.data() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(trim_end(source_.range)));
  }

 private:
  const char* place_of(pugi::xml_node node) const { return place_at(node.offset_debug()); }

  static void add_attributes(pugi::xml_node node, Element& element) {
    for (const pugi::xml_attribute each : node.attributes())
      element.attributes.emplace_back(each.name(), each.value());
  }

  WrittenTiles tiles_in(pugi::xml_node data) const {
    WrittenTiles tiles;
    if (const pugi::xml_node first = data.child("tile"); !first.empty()) {
      tiles = {"", place_of(first) + std::string_view("tile").size(), "<tile"};
      for (const pugi::xml_node tile : data.children("tile"))
        (tiles.text += tile.attribute("gid").as_string("0")) += ',';
    } else if (const pugi::xml_node text = data.text().data(); !text.empty()) {
      tiles = {text.value(), place_of(text)};
    }
    return tiles;
  }

  /// A polygon's points are written "x,y x,y".
  static void add_corners(std::string_view points, Element& object) {
    while (!(points = trim(points)).empty()) {
      const std::string_view point = points.substr(0, points.find(' '));
      const std::size_t comma = point.find(',');
      object.children.push_back(
          {Kind::Corner,
           object.at,
           {{"x", std::string(point.substr(0, comma))}, {"y", std::string(point.substr(comma + 1))}}});
      points.remove_prefix(point.size());
    }
  }

  const Source& source_;
};

}  // namespace

std::optional<Element> parse_tmx(const Source& source) {
  if (!looks_like_tmx(source)) return std::nullopt;
  const TmxReader reader(source);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(source.range.data(), source.range.size(),
                                                             pugi::parse_default, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed) {
    source.fail(reader.place_at(parsed.offset), "bad-map",
                formatted("this map's XML is broken or cut short: {}", lower_case(parsed.description())));
  }
  const pugi::xml_node map = document.child("map");
  if (map.empty()) return std::nullopt;
  return reader.read(map, 0);
}

}  // namespace maze::tiled
