// What the names of layers and objects say. Nothing else in the format means a wall or an end.
#pragma once

#include <cstdint>
#include <string_view>

namespace maze::tiled {

/// How plainly a name says something. Only its words count, however they are joined: PlayerStart, exit_2.
enum class Says : std::uint8_t { Not, AmongOtherWords, Plainly };

Says says_collision(std::string_view name);
Says says_walls(std::string_view name);
Says says_start(std::string_view name);
Says says_player(std::string_view name);
Says says_goal(std::string_view name);

}  // namespace maze::tiled
