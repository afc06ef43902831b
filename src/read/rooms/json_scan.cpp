#include "read/rooms/json_scan.hpp"

#include <algorithm>
#include <bitset>
#include <iterator>
#include <map>

#include "read/regions/region.hpp"
#include "text/json.hpp"

namespace maze::reader {
namespace {

/// What a key means. Letter case, `_` and `-` do not count. The sides come first, in the order of
/// `room_sides`.
enum class RoomKey : std::uint8_t {
  North,
  East,
  South,
  West,
  Walls,
  Row,
  Col,
  Y,
  X,
  Cols,
  Start,
  Goal,
  Other
};

inline bool is_side(RoomKey key) { return key <= RoomKey::West; }

std::map<std::string, RoomKey, std::less<>> list_room_keys() {
  constexpr std::array spellings{"north n top up",
                                 "east e right",
                                 "south s bottom down",
                                 "west w left",
                                 "walls wall",
                                 "row r",
                                 "col column c",
                                 "y posy",
                                 "x posx",
                                 "cols columns width",
                                 "start entry entrance begin",
                                 "goal end exit finish target"};
  std::map<std::string, RoomKey, std::less<>> keys;
  for (std::size_t index = 0; index < spellings.size(); ++index) {
    const auto key = static_cast<RoomKey>(index);
    for (Symbols words(spellings.at(index), Split::Fields); const auto each = words.next();) {
      const std::string word(*each);
      keys[word] = key;
      if (is_side(key)) keys[word + "wall"] = keys["wall" + word] = keys["has" + word + "wall"] = key;
      if (key >= RoomKey::Start) keys["is" + word] = key;
    }
  }
  return keys;
}

RoomKey room_key_of(std::string_view key) {
  static const auto keys = list_room_keys();
  std::string plain = lower_case(key);
  std::erase_if(plain, [](char byte) { return byte == '_' || byte == '-'; });
  const auto found = keys.find(plain);
  return found == keys.end() ? RoomKey::Other : found->second;
}

/// An object or a list that is still open, with what it has shown so far.
struct OpenValue {
  bool is_list;
  std::size_t first_grid;  ///< The grids from this one on are inside it.
  JsonRoom room;
  JsonGrid grid = {};
  std::uint8_t sides = 0;      ///< Those of the room that have been given.
  bool has_walls_key = false;  ///< Then its other keys, such as `left`, say nothing of walls.
  std::size_t items = 0;
  std::string key = {};
  RoomKey meaning = RoomKey::Other;  ///< Of that key.
};

/// When an object or a list closes, it hands what it has found to the one around it.
class RoomScanner final : JsonListener {
 public:
  explicit RoomScanner(const Source& source) : source_(source) {}

  std::vector<JsonGrid> scan() {
    if (parse(source_.range)) return std::move(grids_);
    if (!has_seen_room_) return {};
    source_.fail(last_read(), Code::BadBrackets, "this JSON is broken, cut short or nested too deeply");
  }

 private:
  bool on_key(std::string name) override {
    open_.back().meaning = room_key_of(name);
    open_.back().key = std::move(name);
    return true;
  }

  bool on_null() override { return other_value(); }
  bool on_text(std::string /*text*/) override { return other_value(); }

  static void note_stray(OpenValue& list, const char* at) {
    if (list.is_list && list.grid.stray == nullptr) list.grid.stray = at;
  }

  bool other_value() {
    note_stray(open_.back(), last_read());
    ++open_.back().items;
    return true;
  }

  bool on_flag(bool value) override {
    OpenValue& here = open_.back();
    const std::size_t side = here.is_list ? here.items : static_cast<std::size_t>(here.meaning);
    if (side < room_sides.size() && !here.has_walls_key) {
      const std::uint8_t mask = WallCode().masks.at(side);
      here.sides |= mask;
      if (value) here.room.bits |= mask;
      if (contains(lower_case(here.key), "wall")) here.grid.says_walls = true;
    }
    if (here.meaning == RoomKey::Start) here.room.is_start = value;
    if (here.meaning == RoomKey::Goal) here.room.is_goal = value;
    return other_value();
  }

  bool on_count(std::uint64_t value) override {
    OpenValue& here = open_.back();
    JsonPosition& position = here.room.position;
    const std::size_t number = std::min<std::uint64_t>(value, UINT32_MAX);
    // Beside a row and a column, x and y are likely pixels.
    if (here.meaning == RoomKey::Row || here.meaning == RoomKey::Col) {
      (here.meaning == RoomKey::Row ? position.row : position.col) = number;
      position.is_x_y = false;
    } else if (here.meaning == RoomKey::Y || here.meaning == RoomKey::X) {
      std::optional<std::size_t>& along = here.meaning == RoomKey::Y ? position.row : position.col;
      position.is_x_y = position.is_x_y || !along;
      along = along.value_or(number);
    }
    if (here.meaning == RoomKey::Cols) here.grid.cols = number;
    return value <= 1 ? on_flag(value == 1) : other_value();
  }

  bool on_open(bool is_list) override {
    constexpr std::size_t deepest = 64;
    open_.push_back({is_list, grids_.size(), {{last_read()}}});
    return open_.size() <= deepest;
  }

  bool on_close(bool is_list) override {
    OpenValue closed = std::move(open_.back());
    open_.pop_back();
    is_list ? hand_up_list(closed, open_.back()) : hand_up_object(closed, open_.back());
    ++open_.back().items;
    return true;
  }

  static void hand_up_sides(const OpenValue& walls, OpenValue& room) {
    room.has_walls_key = walls.sides != 0;
    room.sides = walls.sides;
    room.room.bits = walls.room.bits;
    room.grid.says_walls = true;
    room.grid.has_named_sides = !walls.is_list;
  }

  /// The nearest object that gives a start has the say, and likewise for the goals.
  static void inherit_ends(std::span<const JsonEnd> around, std::vector<JsonEnd>& ends) {
    for (const RoomEnd end : {RoomEnd::Start, RoomEnd::Goal}) {
      const auto is_such = [&](const JsonEnd& each) { return each.end == end; };
      if (std::ranges::none_of(ends, is_such))
        std::ranges::copy_if(around, std::back_inserter(ends), is_such);
    }
  }

  void hand_up_object(OpenValue& object, OpenValue& outer) {
    for (JsonGrid& inside : std::span(grids_).subspan(object.first_grid)) {
      inherit_ends(object.grid.ends, inside.ends);
      if (!inside.cols) inside.cols = object.grid.cols;
    }
    const JsonPosition& position = object.room.position;
    if (outer.meaning == RoomKey::Walls) hand_up_sides(object, outer);
    constexpr std::size_t most_ends = 16;  // A key may be repeated, and each grid gets a copy.
    const bool is_end = position.is_whole() && outer.grid.ends.size() < most_ends;
    if (outer.meaning == RoomKey::Start && is_end) outer.grid.ends.push_back({RoomEnd::Start, position});
    if (outer.meaning == RoomKey::Goal && is_end) outer.grid.ends.push_back({RoomEnd::Goal, position});

    if (!outer.is_list || object.sides != all_sides) return note_stray(outer, position.at);
    has_seen_room_ = true;
    outer.grid.rooms.push_back(object.room);
    adopt_style(object.grid, outer.grid);
  }

  void hand_up_list(OpenValue& list, OpenValue& outer) {
    JsonGrid& found = list.grid;
    const char* const at = list.room.position.at;
    if (found.rooms.empty()) {
      if (outer.meaning == RoomKey::Walls && list.items == room_sides.size()) hand_up_sides(list, outer);
      return note_stray(outer, at);
    }
    if (outer.is_list && found.row_lengths.empty()) {
      outer.grid.rooms.insert(outer.grid.rooms.end(), found.rooms.begin(), found.rooms.end());
      outer.grid.row_lengths.push_back(found.rooms.size());
      adopt_style(found, outer.grid);
      return note_stray(outer, found.stray);
    }
    found.text = text_between(at, last_read() + 1);
    found.name = outer.key;
    grids_.push_back(std::move(found));
  }

  static void adopt_style(const JsonGrid& part, JsonGrid& whole) {
    whole.says_walls = part.says_walls;
    whole.has_named_sides = part.has_named_sides;
  }

  const Source& source_;
  std::vector<OpenValue> open_{OpenValue{false, 0, {}}};  // The first stands for the file.
  std::vector<JsonGrid> grids_;
  bool has_seen_room_ = false;
};

}  // namespace

std::vector<JsonGrid> scan_json_rooms(const Source& source) { return RoomScanner(source).scan(); }

bool has_room_keys(std::string_view text) {
  std::bitset<4> sides;
  text = text.substr(0, longest_preamble);
  for (std::size_t colon = text.find(':'); colon != text.npos && !sides.all();
       colon = text.find(':', colon + 1)) {
    const std::string_view before = trim_end(text.substr(0, colon));
    if (!before.ends_with('"')) continue;
    const std::string_view name = before.substr(0, before.size() - 1);
    const RoomKey key = room_key_of(name.substr(name.rfind('"') + 1));
    if (is_side(key)) sides.set(static_cast<std::size_t>(key));
    // A list of four sides is flat, unlike a matrix under the same key.
    const std::string_view value = trim(text.substr(colon + 1, 128));
    if (key == RoomKey::Walls && value.starts_with('[') && value.find('[', 1) > value.find(']')) return true;
  }
  return sides.all();
}

}  // namespace maze::reader
