// The JSON format. It is read as it goes by, so a layer's list of ids never becomes a tree.
#include <istream>
#include <nlohmann/json.hpp>

#include "read/regions/region.hpp"
#include "read/tiled/element.hpp"
#include "text/read_cursor.hpp"

namespace maze::tiled {
namespace {

/// Tiled sorts its keys, so the layers come near the start. Other programs put the tilesets first.
bool may_be_tmj(const Source& source) {
  const std::string_view head = trim(source.range.substr(0, longest_preamble));
  return head.starts_with('{') && (source.options.layout == Layout::Tiled || contains(head, R"("layers")") ||
                                   contains(head, R"("tilewidth")"));
}

/// Of the objects in the list that has this key. A layer's own type may then say better.
Kind kind_in_list(std::string_view key) {
  if (key == "layers") return Kind::Layer;
  if (key == "chunks") return Kind::Chunk;
  if (key == "objects") return Kind::Object;
  if (key == "polygon" || key == "polyline") return Kind::Corner;
  if (key == "tilesets") return Kind::Tileset;
  return key == "tiles" ? Kind::Tile : Kind::Other;
}

Kind kind_of_layer(std::string_view type) {
  if (type == "group") return Kind::Group;
  if (type == "objectgroup") return Kind::ObjectGroup;
  return type == "tilelayer" || type.empty() ? Kind::Layer : Kind::Other;
}

class TmjReader : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit TmjReader(const Source& source) : source_(source), cursor_(source.range) {}

  std::optional<Element> read() {
    std::istream stream(&cursor_);
    const bool is_whole = nlohmann::json::sax_parse(stream, this);
    // A map that is cut short shows only its first keys.
    const bool is_map =
        source_.options.layout == Layout::Tiled || has_tiled_words_ || (!is_whole && has_tiles_);
    if (!is_map || (is_whole && !has_layers_)) return std::nullopt;
    if (!is_whole) source_.fail(cursor_.last_read(), "bad-map", "this map's JSON is broken or cut short");
    return std::move(map_);
  }

  bool null() override { return true; }
  bool boolean(bool value) override { return take(value ? "1" : "0"); }
  bool number_integer(number_integer_t value) override { return is_in_list() || take(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override {
    return is_in_list() || take(std::to_string(value));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override { return take(text); }
  bool string(string_t& value) override { return take(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

  bool key(string_t& name) override {
    Open& object = open_.back();
    object.key = name;
    object.key_end = cursor_.last_read();
    if (object.element.kind == Kind::Map && name == "layers") has_layers_ = true;
    if (object.element.kind == Kind::Map && name == "tilewidth") has_tiled_words_ = true;
    if (object.has_tiles()) has_tiles_ = true;
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    const Kind kind = open_.empty()             ? Kind::Map
                      : open_.back().lists == 1 ? kind_in_list(open_.back().key)
                                                : Kind::Other;
    if (open_.size() > deepest_nesting) refuse_nesting(source_, cursor_.last_read());
    open_.push_back({{kind, cursor_.last_read()}});
    return true;
  }

  bool end_object() override {
    Element closed = std::move(open_.back().element);
    open_.pop_back();
    if (closed.kind == Kind::Layer) closed.kind = kind_of_layer(closed["type"]);
    if (open_.empty()) {
      map_ = std::move(closed);
    } else if (closed.kind != Kind::Other) {
      open_.back().element.children.push_back(std::move(closed));
    }
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    Open& object = open_.back();
    if (object.lists++ == 0 && object.has_tiles()) object.element.tiles.at = cursor_.last_read() + 1;
    return true;
  }

  bool end_array() override {
    Open& object = open_.back();
    WrittenTiles& tiles = object.element.tiles;
    if (--object.lists == 0 && object.has_tiles()) tiles.text = text_between(tiles.at, cursor_.last_read());
    return true;
  }

 private:
  /// An object that has not ended yet.
  struct Open {
    Element element;
    std::string key = {};
    const char* key_end = nullptr;
    std::size_t lists = 0;  ///< How many are open under that key.

    bool has_tiles() const {
      return key == "data" && (element.kind == Kind::Layer || element.kind == Kind::Chunk);
    }
  };

  bool is_in_list() const { return open_.back().lists > 0; }

  bool take(std::string value) {
    Open& object = open_.back();
    if (is_in_list()) return true;
    if (object.element.kind == Kind::Layer && value == "tilelayer") has_tiled_words_ = true;
    if (object.has_tiles()) {
      object.element.tiles = {std::move(value), object.key_end};
    } else {
      object.element.attributes.emplace_back(object.key, std::move(value));
    }
    return true;
  }

  const Source& source_;
  ReadCursor cursor_;
  std::vector<Open> open_;
  std::optional<Element> map_;
  bool has_layers_ = false;
  bool has_tiles_ = false;
  bool has_tiled_words_ = false;
};

}  // namespace

std::optional<Element> parse_tmj(const Source& source) {
  return may_be_tmj(source) ? TmjReader(source).read() : std::nullopt;
}

}  // namespace maze::tiled
