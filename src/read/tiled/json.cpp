// The JSON format: .tmj, .tsj and .tj. It is read as it goes by, so a layer's list of ids never becomes a
// tree.
#include "text/json.hpp"
#include "read/tiled/element.hpp"
#include "text/text.hpp"

namespace maze::reader::tiled {
namespace {

/// What a JSON object is to the element around it. Tables are from before Tiled 1.2.
enum class Role : std::uint8_t {
  Ignored,
  Child,
  Part,
  Corner,             ///< Of a polygon.
  PropertyTable,      ///< {"solid": true}
  TileTable,          ///< {"3": a tile}
  TilePropertyTable,  ///< {"3": a table of properties}
};

/// An object that has not ended yet.
struct Open {
  Role role;
  Element element;
  std::string key = {};
  const char* key_end = nullptr;
  std::size_t lists = 0;  ///< How many are open under that key.

  bool has_tiles() const {
    return key == "data" && (element.kind == Kind::Layer || element.kind == Kind::Chunk);
  }
};

std::pair<Role, Kind> role_in(const Open& parent) {
  const std::string& key = parent.key;
  if (parent.role == Role::TileTable) return {Role::Child, Kind::Tile};
  if (parent.role == Role::TilePropertyTable) return {Role::PropertyTable, Kind::Tile};
  if (parent.role != Role::Child || parent.element.kind == Kind::Property || parent.lists > 1) return {};
  if (parent.lists == 1) {
    if (key == "polygon" || key == "polyline") return {Role::Corner, Kind::Other};
    if (key == "properties") return {Role::Child, Kind::Property};
    for (const Kind kind : {Kind::Layer, Kind::Chunk, Kind::Object, Kind::Tileset, Kind::Tile}) {
      if (key == std::string(tags.at(static_cast<std::size_t>(kind))) + 's') return {Role::Child, kind};
    }
    return {};
  }
  for (const Kind kind : {Kind::ObjectGroup, Kind::Object, Kind::Tileset}) {
    if (key == tags.at(static_cast<std::size_t>(kind))) return {Role::Child, kind};
  }
  if (key == "properties") return {Role::PropertyTable, Kind::Other};
  if (key == "tiles") return {Role::TileTable, Kind::Other};
  if (key == "tileproperties") return {Role::TilePropertyTable, Kind::Other};
  return {is_part(key) ? Role::Part : Role::Ignored, Kind::Other};
}

Kind kind_of_layer(std::string_view type) {
  if (type == "group") return Kind::Group;
  if (type == "objectgroup") return Kind::ObjectGroup;
  return type == "tilelayer" || type.empty() ? Kind::Layer : Kind::Other;
}

/// Gives an object that has ended to the one around it, in the form that XML has.
void hand_up(Open closed, Open& parent) {
  Element& element = closed.element;
  auto& attributes = parent.element.attributes;
  if (closed.role == Role::Ignored) return;
  if (closed.role == Role::Part) {
    attributes.emplace_back(parent.key, "true");
    for (auto& [name, value] : element.attributes)
      attributes.emplace_back(parent.key + name, std::move(value));
  } else if (closed.role == Role::Corner) {
    if (attributes.empty() || attributes.back().first != parent.key + "points") {
      attributes.emplace_back(parent.key, "true");
      attributes.emplace_back(parent.key + "points", "");
    }
    (((attributes.back().second += element["x"]) += ',') += element["y"]) += ' ';
  } else if (element.kind == Kind::Other) {
    std::ranges::move(element.children, std::back_inserter(parent.element.children));
  } else {
    if (element.kind == Kind::Layer) element.kind = kind_of_layer(element["type"]);
    if (parent.role != Role::Child) element.attributes.emplace_back("id", parent.key);
    parent.element.children.push_back(std::move(element));
  }
}

class JsonReader final : JsonListener {
 public:
  explicit JsonReader(Kind root) : root_kind_(root) {}

  std::optional<Element> read(std::string_view text, bool must_be) {
    const bool is_whole = parse(text);
    // A map that is cut short shows only its first keys.
    if (!must_be && !has_tiled_words_ && (is_whole || !has_tiles_)) return std::nullopt;
    if (!is_whole) throw Fault{last_read(), "the JSON is broken or cut short"};
    if (has_layers_ != (root_kind_ == Kind::Map)) return std::nullopt;
    return std::move(root_);
  }

 private:
  bool on_null() override { return true; }
  bool on_flag(bool value) override { return on_text(value ? "true" : "false"); }
  bool on_count(std::uint64_t value) override { return is_in_list() || on_text(std::to_string(value)); }
  bool on_open(bool is_list) override { return is_list ? start_list() : start_object(); }
  bool on_close(bool is_list) override { return is_list ? end_list() : end_object(); }

  bool on_key(std::string name) override {
    Open& object = open_.back();
    object.key_end = last_read();
    if (open_.size() == 1 && name == "layers") has_layers_ = true;
    if (open_.size() == 1 && name == "tilewidth") has_tiled_words_ = true;
    object.key = std::move(name);
    if (object.has_tiles()) has_tiles_ = true;
    return true;
  }

  bool start_object() {
    check_depth(open_.size(), last_read());
    const auto [role, kind] = open_.empty() ? std::pair(Role::Child, root_kind_) : role_in(open_.back());
    open_.push_back({role, {role == Role::Ignored ? Kind::Other : kind, last_read()}});
    return true;
  }

  bool end_object() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    if (open_.empty()) {
      root_ = std::move(closed.element);
    } else {
      hand_up(std::move(closed), open_.back());
    }
    return true;
  }

  bool start_list() {
    Open& object = open_.back();
    check_depth(object.lists, last_read());
    if (object.lists++ == 0 && object.has_tiles()) object.element.tiles.at = last_read() + 1;
    return true;
  }

  bool end_list() {
    Open& object = open_.back();
    WrittenTiles& tiles = object.element.tiles;
    if (--object.lists == 0 && object.has_tiles()) tiles.text = text_between(tiles.at, last_read());
    return true;
  }

  bool is_in_list() const { return open_.back().lists > 0; }

  bool on_text(std::string value) override {
    Open& object = open_.back();
    Element& element = object.element;
    if (is_in_list() || object.role == Role::Ignored) return true;
    if (element.kind == Kind::Layer && value == "tilelayer") has_tiled_words_ = true;
    if (object.role == Role::PropertyTable) {
      element.children.push_back(
          {Kind::Property, element.at, {{"name", object.key}, {"value", std::move(value)}}});
    } else if (object.has_tiles()) {
      element.tiles = {std::move(value), object.key_end};
    } else {
      element.attributes.emplace_back(object.key, std::move(value));
    }
    return true;
  }

  Kind root_kind_;
  std::vector<Open> open_;
  std::optional<Element> root_;
  bool has_layers_ = false;
  bool has_tiles_ = false;
  bool has_tiled_words_ = false;
};

}  // namespace

std::optional<Element> parse_json(std::string_view text, Kind root, bool must_be) {
  // Tiled sorts its keys, so the layers come near the start. Other programs put the tilesets first.
  const std::string_view head = trim(text.substr(0, head_bytes));
  const bool may_be =
      head.starts_with('{') && (must_be || contains(head, R"("layers")") || contains(head, R"("tilewidth")"));
  return may_be ? JsonReader(root).read(text, must_be) : std::nullopt;
}

}  // namespace maze::reader::tiled
