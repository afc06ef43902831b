#include "layouts/matrix.hpp"

#include <utility>

#include "read/block_grid.hpp"
#include "text/format.hpp"

namespace maze {
namespace {

constexpr std::string_view matrix_marks = "SEGFTABsegftab23";

/// Walls of 1 may have spaces for their floor, and those are then no separators.
bool has_floor_of_spaces(const Source& source) { return std::ranges::count(source.unusual_bulk, " ") > 0; }

Dialect matrix_dialect(const Source& source) {
  if (source.options.rules.weights) return {{.walls = "#", .open = ".", .marks = letter_marks}};
  const bool is_rest =
      has_floor_of_spaces(source) && source.options.open.empty() && !source.options.wall.empty();
  return {{.walls = "1", .open = "0", .marks = matrix_marks, .numbers = true},
          is_rest ? std::optional(Meaning::Open) : std::nullopt};
}

Split matrix_split(const Source& source, const Region& region) {
  const auto has_separators = [&](std::string_view row) {
    if (has_floor_of_spaces(source)) return glance(row).find_first_of(",;\t") != row.npos;
    Symbols fields(glance(row), Split::Fields);
    const std::string_view first = fields.next().value_or("");
    const bool dots_are_cells = source.options.rules.weights && !to_number<double>(first);
    return first.find_first_of(dots_are_cells ? "\"" : ".\"") != row.npos || fields.next().has_value();
  };
  return region.split.value_or(std::ranges::count_if(region.samples, has_separators) >= 2 ? Split::Fields
                                                                                          : Split::Packed);
}

Spacing matrix_spacing(const Source& source, const Region& region) {
  const Legend legend = legend_of(matrix_dialect(source), source.options);
  return {matrix_split(source, region),
          legend.meaning(" ") != Meaning::Unknown || has_floor_of_spaces(source), wall_test(legend)};
}

RowLook matrix_look(const Source& source, const Region* rows) {
  RowLook look{.anchors = Alphabet("0123456789"),
               .cells = Alphabet("01" + joined(source.named_cells())),
               .marks = Alphabet(std::string(matrix_marks) + joined(end_symbols(source.options))),
               .filler = Alphabet(" \t,;\"'[]{}().+-")};
  add_rule_symbols(look, source.options.rules);
  if (rows != nullptr) add_spacing(look, matrix_spacing(source, *rows));
  return look;
}

ParsedGrid read_matrix(Source& source, const Region& region) {
  return read_blocks(source, find_rectangle(source, region, matrix_spacing(source, region)),
                     matrix_dialect(source));
}

}  // namespace

const RowStyle matrix_rows{
    [](const LineMix& mix, const Source& /*source*/) { return mix.is_mostly_digits(); }, matrix_look,
    read_matrix};

}  // namespace maze
