// The XML format: .tmx, .tsx and .tx.
#include <new>
#include <pugixml.hpp>

#include "read/tiled/element.hpp"
#include "text/text.hpp"

namespace maze::reader::tiled {
namespace {

/// Other XML may have a <map> too, and a maze in plain text inside it.
bool has_map_tag(std::string_view head) {
  const std::size_t map = head.find("<map");
  if (map == head.npos) return false;
  const std::string_view tag = head.substr(map, head.find('>', map) - map);
  return contains(tag, "tilewidth") || contains(tag, "orientation");
}

Kind kind_of_tag(std::string_view tag) {
  return static_cast<Kind>(std::ranges::find(tags, tag) - tags.begin());
}

class XmlReader {
 public:
  explicit XmlReader(std::string_view text) : text_(trim_end(text)) {}

  // NOLINTNEXTLINE(misc-no-recursion): its depth is bounded.
  Element read(pugi::xml_node node, std::size_t depth) const {
    Element element{kind_of_tag(node.name()), place_of(node)};
    check_depth(depth, element.at);
    add_attributes(node, "", element);
    for (const pugi::xml_node each : node.child("properties").children("property")) {
      Element& property = element.children.emplace_back(Element{Kind::Property, place_of(each)});
      add_attributes(each, "", property);
      if (!each.text().empty()) property.attributes.emplace_back("value", each.text().get());
    }
    // What a layer's <data> has is taken for the layer's own, as it is in JSON.
    if (element.kind == Kind::Layer) add_attributes(node = node.child("data"), "", element);
    const bool has_tiles = element.kind == Kind::Layer || element.kind == Kind::Chunk;
    if (has_tiles) element.tiles = tiles_in(node);

    for (const pugi::xml_node child : node.children()) {
      const Kind kind = kind_of_tag(child.name());
      if (has_tiles ? kind == Kind::Chunk : kind != Kind::Other) {
        element.children.push_back(read(child, depth + 1));
      } else if (!has_tiles && is_part(child.name())) {
        element.attributes.emplace_back(child.name(), "true");
        add_attributes(child, child.name(), element);
      }
    }
    return element;
  }

  const char* place_at(std::ptrdiff_t offset) const {
    return text_.data() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
  }

 private:
  const char* place_of(pugi::xml_node node) const { return place_at(node.offset_debug()); }

  static void add_attributes(pugi::xml_node node, const std::string& prefix, Element& element) {
    for (const pugi::xml_attribute each : node.attributes())
      element.attributes.emplace_back(prefix + each.name(), each.value());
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

  std::string_view text_;
};

}  // namespace

std::optional<Element> parse_xml(std::string_view text, Kind root, bool must_be) {
  const std::string_view head = trim(text.substr(0, head_bytes));
  if (!head.starts_with('<') || !(must_be || has_map_tag(head))) return std::nullopt;
  const XmlReader reader(text);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed)
    throw Fault{reader.place_at(parsed.offset),
                "the XML is broken or cut short: " + lower_case(parsed.description())};
  const pugi::xml_node node = document.document_element();
  if (kind_of_tag(node.name()) != root) return std::nullopt;
  return reader.read(node, 0);
}

}  // namespace maze::reader::tiled
