// "Is this line a row?" The lines of a file first vote on how its rows are written, with no regard to what
// the symbols mean. Each line is then judged by that style.
#pragma once

#include <cstdint>
#include <string_view>

#include "read/regions/census.hpp"

namespace maze::reader {

/// Lets the lines of a text vote. Empty if none could be a row.
std::optional<RowStyle> elect_style(const Source& source, std::string_view text);
/// The same for what is known to be rows. `split` is set where their punctuation leaves no choice.
RowStyle style_of_rows(const Source& source, std::span<const std::string_view> rows,
                       std::optional<Split> split);

/// Whether a line is a row of some style, whatever stands around it.
bool could_be_any_row(const Source& source, std::string_view line);

/// The share of a row that is wall, if it is an outer wall with a door or two.
inline constexpr double wall_with_doors = 0.75;

enum class LineKind : std::uint8_t {
  Empty,
  Row,       ///< Good or damaged: reading it will tell.
  Doubtful,  ///< It holds a row, or might, but also words.
  Numbers,   ///< Such as a size, a count or a position.
  Note,      ///< A title, a remark, a ruler or a fence.
};

class RowJudge {
 public:
  RowJudge(const Source& source, const RowStyle& style);

  /// Whether a line is a row on its own evidence.
  bool is_plain_row(std::string_view line) const;

  /// What a line is that stands near a row. `touches` is whether no empty line comes between.
  LineKind kind_of(std::string_view line, std::string_view row, bool touches) const;

  /// How much of a row is wall, from 0 to 1.
  double wall_share(std::string_view row) const;

  std::size_t width_of(std::string_view line) const { return measure(unwrap(line), style_.split).end; }

 private:
  LineKind kind_of_numbers(std::string_view line, std::string_view row, bool touches) const;

  const Source& source_;
  const RowStyle& style_;
  const char* text_end_;
};

}  // namespace maze::reader
