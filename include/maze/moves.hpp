// The move table, and the rules that say which of its moves are allowed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace maze {

/// The eight moves, clockwise from east. A direction's number is its index in `move_table`.
/// Jump is the move through a portal. It is not in the table, and only a maze with portals has it.
enum class Direction : std::uint8_t { E, SE, S, SW, W, NW, N, NE, Jump };

inline constexpr std::array all_directions{Direction::E, Direction::SE, Direction::S, Direction::SW,
                                           Direction::W, Direction::NW, Direction::N, Direction::NE};

struct Move {
  int rows;
  int cols;
  std::string_view name;
};

inline constexpr std::array<Move, 8> move_table{{
    {0, 1, "E"},
    {1, 1, "SE"},
    {1, 0, "S"},
    {1, -1, "SW"},
    {0, -1, "W"},
    {-1, -1, "NW"},
    {-1, 0, "N"},
    {-1, 1, "NE"},
}};

namespace detail {
inline constexpr std::array<Move, 9> moves_and_jump = [] {
  std::array<Move, 9> moves{};
  for (std::size_t move = 0; move < move_table.size(); ++move) moves[move] = move_table[move];
  moves.back() = {0, 0, "jump"};
  return moves;
}();
}  // namespace detail

constexpr std::size_t number(Direction direction) { return static_cast<std::size_t>(direction); }
constexpr const Move& move_of(Direction direction) { return detail::moves_and_jump[number(direction)]; }
constexpr std::string_view name(Direction direction) { return move_of(direction).name; }
constexpr bool is_diagonal(Direction direction) { return number(direction) % 2 == 1; }
constexpr Direction opposite(Direction direction) {
  return direction == Direction::Jump ? direction : static_cast<Direction>(number(direction) ^ 4U);
}

/// Whether it names each of the eight moves once, or each of the four straight ones.
bool is_whole_order(std::span<const Direction> order);

/// When a diagonal step, which passes between two side cells, is legal.
enum class MoveRule : std::uint8_t {
  Eight,           ///< Always.
  EightNoSqueeze,  ///< Unless both side cells are walls.
  EightNoCut,      ///< Only if both side cells are open.
  Four,            ///< Never.
};

enum class DiagonalCost : std::uint8_t { One, Sqrt2 };

}  // namespace maze
