// One record for everything that can be wrong with a file, from a bad symbol to a failed expectation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "maze/grid.hpp"

namespace maze {

/// A place in a text file, from 1, with columns in characters. Line 0 means the file as a whole.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;

  bool operator==(const Place&) const = default;
};

/// The source line around a place, clipped, and split just before the place. It is not escaped.
struct Excerpt {
  std::string before;
  std::string after;
};

enum class Severity : std::uint8_t { Error, Warning, Note };

/// One way to read a file that is in doubt.
struct Offer {
  std::string assumes;               ///< Such as "if 'C' is floor".
  std::vector<std::string> options;  ///< The words of the command-line options that choose it.

  bool operator==(const Offer&) const = default;
};

/// How the user counts rows and columns. A Maze and a Path always count from 0, so a position is converted
/// where it comes from the user and where a message or a result names it.
struct Numbering {
  bool one_based = false;

  Position shown(Position at) const { return one_based ? Position{at.row + 1, at.col + 1} : at; }
  Position meant(Position given) const { return one_based ? Position{given.row - 1, given.col - 1} : given; }
  /// ROW,COL as the user counts.
  std::string name(Position at) const {
    return std::to_string(shown(at).row) + ',' + std::to_string(shown(at).col);
  }
};

struct Finding {
  Severity severity = Severity::Error;
  std::string code = {};              ///< Stable, such as "unknown-symbol".
  std::string message = {};           ///< For people: what is wrong, and what to do. Its wording may change.
  std::optional<Position> cell = {};  ///< As the user counts.
  Place place = {};
  Excerpt excerpt = {};
  /// The words of the command-line options that settle it, if there are such: all of them, in order.
  std::vector<std::string> options = {};
  /// The readings on offer, likeliest first. `options` are those of the first.
  std::vector<Offer> readings = {};
};

/// Thrown for input that cannot be read as asked. Its what() is `LINE:COLUMN: message`, or the message.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Finding finding);

  const Finding& finding() const { return *finding_; }

 private:
  std::shared_ptr<const Finding> finding_;  // Shared, so that copying the exception cannot throw.
};

}  // namespace maze
