// What names, classes and properties say. Nothing else in the format means a wall or an end.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace maze::reader::tiled {

/// The kinds of word in a name. Only whole words count, however they are joined: PlayerStart, exit_2.
class Words {
 public:
  Words() = default;
  explicit Words(std::string_view name);

  bool empty() const { return kinds_ == 0; }
  bool has(std::uint32_t kinds) const { return (kinds_ & kinds) != 0; }
  /// Whether it has one of these kinds, and no other but words such as "the" and "layer".
  bool has_only(std::uint32_t kinds) const;

 private:
  std::uint32_t kinds_ = 0;
};

/// All that a layer, a tile or an object says of itself.
struct Label {
  Words name = {};
  Words type = {};                  ///< Which Tiled's editor calls its class.
  std::optional<bool> blocks = {};  ///< What its properties say.
};

/// Whether a property says that a thing is in the way, or that it is not. Empty if it says neither.
std::optional<bool> property_blocks(std::string_view name, std::string_view type, std::string_view value);

/// How a layer says that all its tiles or objects are walls.
struct WallClaim {
  int rank = 0;  ///< 0 if it does not. Of several layers, the highest has the ids that --wall means.
  bool may_be_art = false;  ///< It is named only for walls, which may be just how they look.
};

WallClaim wall_claim(const Label& layer, WallClaim of_group);

/// Whether it is a player, an enemy, an item, a trigger or an end, and so no wall wherever it stands.
bool is_no_wall(const Label& label);
/// Whether an object is no wall because its layer is for figures, items or triggers.
bool is_layers_figure(const Label& object, const Label& layer, WallClaim of_layer);
/// Whether an object is a wall, going by its own label or else by its layer's claim.
bool is_wall_object(const Label& object, WallClaim of_layer);
/// Whether a tile is a wall wherever it stands.
bool is_wall_tile(const Label& tile);

/// The object of the highest rank is the start. 0 is none.
int rank_as_start(const Label& object, const Label& layer);
bool is_goal(const Label& object, const Label& layer);

}  // namespace maze::reader::tiled
