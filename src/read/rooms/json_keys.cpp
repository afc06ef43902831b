#include "read/rooms/json_keys.hpp"

#include <bitset>
#include <map>

#include "read/regions/region.hpp"

namespace maze {
namespace {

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

}  // namespace

RoomKey room_key_of(std::string_view key) {
  static const auto keys = list_room_keys();
  std::string plain = lower_case(key);
  std::erase_if(plain, [](char byte) { return byte == '_' || byte == '-'; });
  const auto found = keys.find(plain);
  return found == keys.end() ? RoomKey::Other : found->second;
}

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

}  // namespace maze
