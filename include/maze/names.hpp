// The word for each choice, as options take it and results print it. Scripts depend on these words.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "maze/generate.hpp"
#include "maze/read.hpp"

namespace maze {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

// Each list is in the order of its enum. The argument only picks the list, by its type.
constexpr Names<4> names_of(MoveRule /*type*/) { return {"8", "8-no-squeeze", "8-no-cut", "4"}; }
constexpr Names<2> names_of(DiagonalCost /*type*/) { return {"1", "sqrt2"}; }
constexpr Names<7> names_of(Layout /*type*/) {
  return {"matrix", "characters", "thin-walls", "movingai", "png", "rooms", "tiled"};
}
constexpr Names<6> names_of(EndsRule /*type*/) {
  return {"marks", "corners", "inside", "openings", "options", "escape"};
}
constexpr Names<2> names_of(Generator /*type*/) { return {"backtracker", "wilson"}; }
constexpr Names<3> names_of(Severity /*type*/) { return {"error", "warning", "note"}; }

template <class Choice>
constexpr std::string_view name(Choice choice) {
  return names_of(choice).at(static_cast<std::size_t>(choice));
}

}  // namespace maze
