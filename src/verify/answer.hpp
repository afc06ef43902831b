// The part of a reply that is its answer.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace maze::verifier {

/// Such as ESC[31m. A maze that is printed back lines up only without them.
std::string without_colour_codes(std::string text);

/// The part of a reply that counts.
struct Answer {
  std::size_t offset = 0;  ///< In the reply.
  std::string text = {};   ///< What is wrapped around the path has become spaces, so offsets still hold.
  /// After "Final answer:", where in `text` the sentences begin that may be mere remarks on it.
  std::optional<std::size_t> remarks = {};
  bool may_be_cut_off = false;  ///< Its tag or its box is never closed.
};

Answer find_answer(std::string_view reply);

}  // namespace maze::verifier
