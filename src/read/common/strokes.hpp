// The characters that thin walls are drawn with, each as the directions in which its strokes leave it.
#pragma once

#include <string_view>

#include "core/move_set.hpp"

namespace maze::reader {

inline constexpr core::MoveSet level_arms = core::MoveSet::of(Direction::E) | core::MoveSet::of(Direction::W);
inline constexpr core::MoveSet upright_arms =
    core::MoveSet::of(Direction::S) | core::MoveSet::of(Direction::N);

core::MoveSet arms_of_box_drawing(std::string_view character);

/// Empty for any character that is no stroke. A post, + or o, has all four arms.
inline core::MoveSet arms_of(std::string_view character) {
  if (character.size() != 1) return arms_of_box_drawing(character);
  if (character[0] == '+' || character[0] == 'o') return core::MoveSet::straight();
  return character[0] == '-' ? level_arms : character[0] == '|' ? upright_arms : core::MoveSet();
}

/// Whether a line is mostly strokes, among them posts or corners with walls between.
bool is_line_of_posts(std::string_view line);

/// Every character that has arms, but for the letter o.
std::string_view stroke_characters();

}  // namespace maze::reader
