#include "read/regions/headings.hpp"

#include <span>

#include "read/common/rule_symbols.hpp"

namespace maze::reader {
namespace {

/// Follows labels for as long as they count up.
class Count {
 public:
  bool take(std::string_view label) {
    if (length_ == 0) first_ = label;
    const std::size_t place = length_++;
    if (first_ == "0" || first_ == "1") return label == std::to_string(place + (first_ == "1" ? 1 : 0));
    return first_ == "A" && label == column_letters(place);
  }

  std::size_t length() const { return length_; }
  bool is_heading() const { return length_ >= 3; }
  bool is_numeric() const { return first_ != "A"; }
  /// A matrix has the symbols 0 to 3.
  bool could_be_cells() const { return is_numeric() && length_ + (first_ == "1" ? 1 : 0) <= 4; }

 private:
  static std::string column_letters(std::size_t place) {
    std::string letters;
    for (++place; place > 0; place = (place - 1) / 26)
      letters.insert(letters.begin(), static_cast<char>('A' + (place - 1) % 26));
    return letters;
  }

  std::string_view first_;
  std::size_t length_ = 0;
};

struct Header {
  Count count;
  bool has_corner;  ///< An empty field or a label stands above the index.
};

std::optional<Header> read_header(std::string_view line, Split split) {
  for (const bool has_corner : {false, true}) {
    Symbols fields(trim_row(line, split), split);
    if (const std::string_view corner = has_corner ? fields.next().value_or("") : "";
        corner.size() == 1 && !contains("/\\", corner))
      break;
    Count count;
    std::optional<std::string_view> field = fields.next();
    while (field && count.take(*field)) field = fields.next();
    if (!field && count.is_heading()) return Header{count, has_corner};
  }
  return std::nullopt;
}

/// Whether a row that counts up is as wide as the next, and starts with a number as that may.
bool could_be_weights(std::span<const std::string_view> rows, Split split) {
  return weight_of(Symbols(rows[0], split).next().value_or("")) &&
         measure(rows[0], split).end == measure(rows[1], split).end;
}

}  // namespace

bool counts_up(std::string_view line) {
  return (contains(line, '2') || contains(line, 'B')) && read_header(line, Split::Fields).has_value();
}

bool is_header(std::string_view line, std::size_t width) {
  const std::optional<Header> header = read_header(line, Split::Fields);
  return header && header->count.length() <= width + 1 &&
         (header->count.length() + 1 >= width || header->has_corner);
}

Headings find_headings(std::span<const std::string_view> rows, Split split, bool has_weights) {
  if (!has_fields(split) || rows.size() < 2) return {};
  const std::optional<Header> header =
      read_header(has_weights && could_be_weights(rows, split) ? "" : rows.front(), split);
  const std::span body = rows.subspan(header ? 1 : 0);
  Count index;
  const bool counts = std::ranges::all_of(body, [&](std::string_view row) {
    return trim_row(row, split).empty() || index.take(Symbols(row, split).next().value_or(""));
  });
  if (!header && !(counts && index.is_heading())) return {};

  // A header one field short of the rows leaves room for the index, and then neither can be cells.
  std::size_t width = 0;
  for (const std::string_view row : body.first(std::min<std::size_t>(body.size(), 3)))
    width = std::max(width, measure(row, split).end);
  if (header && counts && (header->has_corner || header->count.length() + 1 == width)) return {true, true};
  if (header && header->count.length() + (header->has_corner ? 1 : 0) < width) return {};
  const bool has_index = counts && index.is_heading() && width > 1 && !(has_weights && index.is_numeric());
  return {header.has_value(), has_index,
          (header && header->count.could_be_cells()) || (has_index && index.could_be_cells())};
}

}  // namespace maze::reader
