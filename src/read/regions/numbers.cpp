#include "read/regions/numbers.hpp"

#include <utility>

#include "read/common/split.hpp"
#include "text/text.hpp"

namespace maze::reader {
namespace {

/// Of digits and `others`, and perhaps one "times" between two numbers. Elsewhere an x is a wall.
bool consists_of(std::string_view line, std::string_view others) {
  const auto belongs = [&](char byte) { return is_digit(byte) || contains(others, byte); };
  const std::string_view before =
      text_between(line.data(), std::find_if_not(line.data(), end_of(line), belongs));
  const std::string_view rest = line.substr(before.size());
  for (const std::string_view times : {"x", "X", "×"}) {
    if (!rest.starts_with(times)) continue;
    return std::ranges::any_of(before, is_digit) && std::ranges::any_of(rest, is_digit) &&
           std::ranges::all_of(rest.substr(times.size()), belongs);
  }
  return rest.empty();
}

}  // namespace

bool is_numbers(std::string_view line) {
  line = trim(line).substr(0, 128);
  // Dots outnumber the digits in a row of open ground that has an index.
  return consists_of(line, " \t,;\"'()[]{}.:->") &&
         std::ranges::count_if(line, is_digit) >= std::max<std::ptrdiff_t>(std::ranges::count(line, '.'), 1);
}

std::string_view without_remark(std::string_view row) {
  const std::size_t start = std::min(row.find('#'), row.find("//"));
  if (start == row.npos || !is_numbers(row.substr(0, start))) return row;
  // In a matrix that has # for a wall, letters that follow are marks, and so are capitals.
  const std::string_view remark = row.substr(start);
  const bool has_word = std::ranges::any_of(remark, [](char byte) { return byte >= 'a' && byte <= 'z'; });
  return has_word && std::ranges::none_of(remark, is_digit) && std::ranges::count(remark, '#') < 2
             ? trim_end(row.substr(0, start))
             : row;
}

Numbers numbers_in(std::string_view text, std::size_t most) {
  Numbers numbers;
  for (const char* at = text.data(); numbers.size() < most;) {
    if (at = std::find_if(at, end_of(text), is_digit); at == end_of(text)) break;
    at = std::from_chars(at, end_of(text), numbers.emplace_back(SIZE_MAX)).ptr;
  }
  return numbers;
}

Numbers size_numbers(std::string_view line) {
  line = trim_row(trim(line), Split::Fields);
  constexpr std::size_t longest = 64;  // Bytes: far more than two numbers take.
  if (line.size() > longest || !consists_of(line, " \t,;\"")) return {};
  constexpr std::size_t largest_side = 99'999;  // More digits are a packed row.
  Numbers numbers = numbers_in(line, 3);
  std::size_t digits = 0;
  for (const std::size_t number : numbers) {
    if (number == 0 || number > largest_side) return {};
    digits += std::to_string(number).size();
  }
  // A size may be padded with zeros, as in `07 11`, but `0110` is a row.
  const bool has_leading_zero = std::cmp_less(digits, std::ranges::count_if(line, is_digit));
  const bool may_be_padded = numbers.size() == 2 && line.find_first_of("23456789") != line.npos;
  return numbers.size() > 2 || (has_leading_zero && !may_be_padded) ? Numbers() : numbers;
}

bool starts_with_size(std::string_view line) {
  constexpr std::size_t longest_number = 20;  // So a long row of digits is not read to its end.
  const std::size_t times = line.substr(0, longest_number).find_first_not_of("0123456789");
  if (times == 0 || times == line.npos || line[times] != 'x' || times + 1 == line.size() ||
      !is_digit(line[times + 1]))
    return false;
  // A row of x walls among digits goes on in the same way.
  const Numbers numbers = numbers_in(line, 2);
  return std::ranges::min(numbers) > 3 && line.find_first_not_of("0123456789x") != line.npos;
}

bool fits(const Numbers& numbers, Size size) {
  return numbers == Numbers{size.rows} || numbers == Numbers{size.rows, size.cols} ||
         numbers == Numbers{size.cols, size.rows};
}

}  // namespace maze::reader
