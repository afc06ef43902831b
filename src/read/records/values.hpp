// The values of a record, as views of its JSON text. A parser's tree would not do: a grid must reach the
// reader as it is written, so that a message can point at a cell.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/finding.hpp"

namespace maze::reader::records {

struct Member {
  std::string_view key;  ///< With its quotes. Empty in a list.
  std::string_view value;
};

/// What an object or a list holds. If it is broken, that is what comes before the fault.
struct Members {
  std::vector<Member> all = {};
  const char* fault_at = nullptr;
  std::string_view fault = {};
};

inline constexpr std::string_view json_space = " \t\r\n";

/// Whether the text starts as a JSON object does, and so is no row of a C array.
bool opens_object(std::string_view text);

/// `container` starts with its bracket, and nothing but white space may follow its end.
Members members_of(std::string_view container);

/// The value of a key, which may be dotted and may number a list's items from 0. Empty if there is none.
std::string_view value_at(std::span<const Member> members, std::string_view key);

/// A string's text. Any other value stays JSON, but its letters are no longer escaped.
std::string unescaped(std::string_view value);

/// Takes places in `unescaped(value)` to places in the file.
class PlaceMap {
 public:
  PlaceMap(std::string_view value, Place value_starts);
  /// Line 0, the text as a whole, goes to the start of the value.
  Place in_file(Place inner) const;

 private:
  /// From here to the next anchor, the two texts are the same.
  struct Anchor {
    Place inner;
    Place outer;
  };
  std::vector<Anchor> anchors_;
};

/// A value that may be the record's grid.
struct Candidate {
  std::string key;  ///< Dotted.
  std::string_view value;
};

/// The values that are grids, other than those in `taken`.
std::vector<Candidate> grids_in(std::span<const Member> members,
                                std::span<const std::string_view> taken = {});

/// Whether a key is named for somebody's attempt at the maze, whose words say nothing about the maze itself.
bool names_answer(std::string_view key);

/// Whether the object is one room of a maze, with a key for each side.
bool is_room(std::span<const Member> members);

}  // namespace maze::reader::records
