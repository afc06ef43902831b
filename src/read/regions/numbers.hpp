// Lines of numbers, which beside a grid may be a count of cases, a size, or positions.
#pragma once

#include <string_view>
#include <vector>

#include "maze/grid.hpp"

namespace maze::reader {

struct Size {
  std::size_t rows;
  std::size_t cols;
};

inline Size size_of(const Grid& grid) {
  return {static_cast<std::size_t>(grid.rows()), static_cast<std::size_t>(grid.cols())};
}

using Numbers = std::vector<std::size_t>;

/// A size and two positions.
inline constexpr std::size_t most_numbers_beside = 6;

/// Whether a line has digits, and otherwise only what goes between numbers.
bool is_numbers(std::string_view line);

/// A row of numbers without the remark that may follow it, as in `0 1 0  # exit`.
std::string_view without_remark(std::string_view row);

/// The whole numbers in a text, up to `most` of them.
Numbers numbers_in(std::string_view text, std::size_t most);

/// The one or two numbers of a line that could give a size, or else none.
Numbers size_numbers(std::string_view line);

inline bool is_size_line(std::string_view line) { return !size_numbers(line).empty(); }

/// Whether a line is a header that starts with a size, such as `10x10* o12`.
bool starts_with_size(std::string_view line);

/// Whether they are the number of rows, or the rows and the columns in either order.
bool fits(const Numbers& numbers, Size size);

}  // namespace maze::reader
