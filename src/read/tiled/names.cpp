#include "read/tiled/names.hpp"

#include <array>
#include <unordered_map>

#include "text/text.hpp"

namespace maze::reader::tiled {
namespace {

enum Word : std::uint32_t {
  Collision = 1U << 0U,
  Wall = 1U << 1U,
  Obstacle = 1U << 2U,
  Walkable = 1U << 3U,
  Negation = 1U << 4U,
  Scenery = 1U << 5U,  ///< Makes a "wall" something that is drawn on one.
  Camera = 1U << 6U,   ///< Its bounds stop nobody.
  Player = 1U << 7U,
  Enemy = 1U << 8U,
  Item = 1U << 9U,
  Trigger = 1U << 10U,
  Fixture = 1U << 11U,  ///< Belongs to an end, and is none: the exit's sign.
  Start = 1U << 12U,
  Entrance = 1U << 13U,
  Spawn = 1U << 14U,  ///< Needs plain company: a "coin spawn" is no start.
  Goal = 1U << 15U,
  End = 1U << 16U,       ///< Needs plain company: a "north end" is no goal.
  Building = 1U << 17U,  ///< Makes a figure or an item its owner: a "guard tower" is no guard.
  Door = 1U << 18U,      ///< The same, but an "exit door" is just an exit.
  And = 1U << 19U,
  Filler = 1U << 20U,
  Unknown = 1U << 21U,
};

constexpr std::uint32_t in_the_way = Collision | Wall | Obstacle;

constexpr auto vocabulary = std::to_array<std::pair<Word, std::string_view>>({
    {Collision,
     "collision collisions collide collides collider colliders collidable collidables collideable colliding "
     "collisionlayer collisionmap collisionobjects colision colisions colisiones"},
    {Wall, "wall walls iswall walllayer wallslayer"},
    {Obstacle,
     "obstacle obstacles obstruction obstructions block blocks blocked blocking blocker blockers solid "
     "solids issolid "
     "boundary boundaries bounds barrier barriers impassable impassible unpassable unwalkable nonwalkable"},
    {Walkable, "walkable passable traversable navigable walk pass"},
    {Negation, "no non not without off"},
    {Scenery, "deco decor decoration decorations shadow shadows tops torch torches light lights"},
    {Camera, "camera"},
    {Player, "player players hero"},
    {Enemy,
     "enemy enemies monster monsters mob mobs npc npcs boss ghost ghosts zombie zombies slime skeleton "
     "goblin orc bat spider guard"},
    {Item,
     "item items key keys coin coins gem gems potion health heart ammo weapon gun shotgun pickup pickups "
     "powerup collectible collectibles loot"},
    {Trigger, "trigger triggers sensor event events portal teleport warp checkpoint"},
    {Fixture, "sign switch lever button platform patrol dead"},
    {Start, "start startpoint startpos playerstart playerspawn"},
    {Entrance, "entrance"},
    {Spawn, "spawn spawnpoint starting entry begin"},
    {Goal, "goal goals exit exits finish"},
    {End, "end endpoint target destination"},
    {Building,
     "house home hut cabin tent tower hall room cave shop store station building gate fence rail railing "
     "post statue grave tomb altar throne pillar cage rack shelf table desk counter bed box crate barrel "
     "chest rock tree web nest den lair pit"},
    {Door, "door doors"},
    {And, "and"},
    // "ge" is how Grid Engine's properties start.
    {Filler,
     "the is has can ge main level maze map tile tiles layer point pos position location spot marker area "
     "zone move movement with enabled"},
});

Word kind_of_word(std::string_view word) {
  static const auto kinds = [] {
    std::unordered_map<std::string_view, Word> all;
    for (auto [kind, words] : vocabulary) {
      while (!words.empty()) {
        const std::string_view first = words.substr(0, words.find(' '));
        all.emplace(first, kind);
        words = trim(words.substr(first.size()));
      }
    }
    return all;
  }();
  const auto found = kinds.find(word);
  return found == kinds.end() ? Unknown : found->second;
}

/// Collision ranks above walls, and walls above the rest. Of each, a plain name ranks higher.
int rank_as_walls(Words name) {
  if (name.has(Negation)) return name.has(Walkable) ? 1 : 0;
  if (name.has(Camera)) return 0;
  const int plain = name.has_only(in_the_way | Player) ? 1 : 0;
  if (name.has(Collision)) return 5 + plain;
  if (name.has(Wall) && (!name.has(Scenery) || name.has(And))) return 3 + plain;
  return name.has(Obstacle) ? 1 + plain : 0;
}

int rank_as_walls(const Label& label) {
  return std::max(rank_as_walls(label.name), rank_as_walls(label.type));
}

bool either_has(const Label& label, std::uint32_t kinds) {
  return label.name.has(kinds) || label.type.has(kinds);
}

bool denies_walls(const Label& label) {
  return !label.blocks.value_or(true) ||
         (either_has(label, Negation) && either_has(label, in_the_way) && rank_as_walls(label) == 0);
}

/// An object with no name or class is what its layer plainly says.
Label as_end(const Label& object, const Label& layer) {
  const bool takes_layers = object.name.empty() && object.type.empty() &&
                            layer.name.has_only(Player | Start | Entrance | Spawn | Goal | End);
  const Label label = takes_layers ? Label{layer.name} : object;
  return either_has(label, Enemy | Item | Fixture | Camera | Collision | Wall) ? Label() : label;
}

}  // namespace

Words::Words(std::string_view name) {
  const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
  // As the C does in both mapCollision and NPCCollision, but not the last letter of NPCs.
  const auto starts_word = [&](std::size_t at) {
    const auto is_small = [&](std::size_t next) {
      return next < name.size() && is_letter(name[next]) && !is_capital(name[next]);
    };
    return is_capital(name[at]) && (is_small(at - 1) || (is_small(at + 1) && is_small(at + 2)));
  };
  bool is_negating = false;
  for (std::size_t from = 0, to = 0; from < name.size(); from = std::max(to, from + 1)) {
    to = from;
    while (to < name.size() && is_letter(name[to]) && (to == from || !starts_word(to))) ++to;
    if (!is_ascii(name[from])) kinds_ |= Unknown;
    if (name[from] == '&') kinds_ |= And;
    if (to == from) continue;
    const std::string word = lower_case(name.substr(from, to - from));
    // "Exit to the boss" is an exit, and "Back to start" is no start.
    if (word == "to" && !empty()) break;
    const Word kind = kind_of_word(word);
    // The "not" of "Collision (not visible)" is about something else.
    if (is_negating && (kind & (in_the_way | Walkable | Filler | Player)) == 0)
      kinds_ = (kinds_ & ~Negation) | Unknown;
    is_negating = kind == Negation;
    kinds_ |= kind;
  }
}

bool Words::has_only(std::uint32_t kinds) const { return has(kinds) && !has(~(kinds | Filler | Door)); }

std::optional<bool> property_blocks(std::string_view name, std::string_view type, std::string_view value) {
  const Words words(name);
  if (!words.has(in_the_way | Walkable) || !words.has_only(in_the_way | Walkable | Negation | Player))
    return std::nullopt;
  const bool true_blocks = (words.has(Walkable) && !words.has(in_the_way)) == words.has(Negation);
  const std::string said = lower_case(trim(value));
  // Before Tiled had booleans, a flag was a text with no value.
  const bool is_flag = said.empty() && (type.empty() || type == "string");
  if (said == "true" || said == "1" || said == "1.0" || said == "yes" || is_flag) return true_blocks;
  if (said == "false" || said == "0" || said == "0.0" || said == "no") return !true_blocks;
  return std::nullopt;
}

WallClaim wall_claim(const Label& layer, WallClaim of_group) {
  if (denies_walls(layer)) return {};
  const int rank = rank_as_walls(layer);
  if (layer.blocks) return {std::max(rank, 1), false};
  if (rank > 0) return {rank, !either_has(layer, Collision | Obstacle | Walkable)};
  if (of_group.rank == 0 || either_has(layer, Scenery) || is_no_wall(layer)) return {};
  return {1, of_group.may_be_art};
}

bool is_no_wall(const Label& label) {
  const bool is_built = either_has(label, Building | Door);
  const auto is_figure = [](Words words) { return words.has_only(Player | Enemy) && !words.has(Door); };
  if (is_figure(label.name) || is_figure(label.type)) return true;
  if (label.type.has_only(Trigger) && !label.blocks.value_or(false)) return true;
  // What is also named for walls is one: a "boss wall".
  if (rank_as_walls(label) > 0) return false;
  if (either_has(label, Spawn | Start | Goal) || label.name.has_only(End | Entrance)) return true;
  if (either_has(label, Player | Enemy) && !is_built) return true;
  return (either_has(label, Trigger) || (either_has(label, Item) && !is_built)) &&
         !label.blocks.value_or(false);
}

bool is_layers_figure(const Label& object, const Label& layer, WallClaim of_layer) {
  if (of_layer.rank > 0 || !is_no_wall(layer) || rank_as_walls(object) > 0) return false;
  // Enemies are solid too, but a solid thing among items or events is in the way.
  return layer.name.has_only(Player | Enemy | And) || !object.blocks.value_or(false);
}

bool is_wall_object(const Label& object, WallClaim of_layer) {
  if (is_no_wall(object) || denies_walls(object)) return false;
  return object.blocks || rank_as_walls(object) > 0 || of_layer.rank > 0;
}

bool is_wall_tile(const Label& tile) {
  return !is_no_wall(tile) && tile.blocks.value_or(tile.type.has_only(in_the_way));
}

int rank_as_start(const Label& object, const Label& layer) {
  if (is_goal(object, layer)) return 0;
  const Label label = as_end(object, layer);
  const auto rank_of = [](Words words) {
    if (words.has_only(Start | Player | Spawn | Entrance | Trigger)) {
      if (words.has(Start)) return 4;
      if (words.has(Player)) return words.has(Spawn | Entrance) ? 4 : words.has(Trigger) ? 0 : 3;
      if (words.has(Spawn | Entrance)) return 2;
    }
    return words.has(Start | Entrance) ? 1 : 0;
  };
  const int rank = std::max(rank_of(label.name), rank_of(label.type));
  const bool is_players = either_has(label, Player);
  const bool is_anothers = layer.name.has_only(Enemy | Item | Spawn) && layer.name.has(Enemy | Item);
  const bool is_event = rank == 1 && label.type.has(Trigger);  // Such as "Start battle".
  if (rank == 0 || is_event || (is_anothers && !is_players)) return 0;
  // Between equals, the player's wins, and then the one that says so by its name.
  return rank * 4 + (is_players ? 2 : 0) + (rank_of(label.name) > 0 ? 1 : 0);
}

bool is_goal(const Label& object, const Label& layer) {
  const Label label = as_end(object, layer);
  const auto says_goal = [](Words words) {
    return words.has(Goal) || (words.has(End) && words.has_only(End | Player | Trigger));
  };
  return says_goal(label.name) || (says_goal(label.type) && !label.name.has(Start | Entrance | Spawn));
}

}  // namespace maze::reader::tiled
