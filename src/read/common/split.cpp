#include "read/common/split.hpp"

namespace maze::reader {
namespace {

constexpr std::string_view selector = "\uFE0F";

// Where semicolons separate, a comma is a decimal point. One that only ends the row separates nothing.
char separator_of(std::string_view row) {
  const std::string_view inside = trim_row(row, Split::Fields);
  for (const std::string_view part : {inside, row}) {
    for (const char separator : {';', ',', '\t'}) {
      if (contains(part, separator)) return separator;
    }
    if (contains(trim(inside), ' ')) break;
  }
  return ' ';
}

}  // namespace

Symbols::Symbols(std::string_view row, Split split) : rest_(row), split_(split) {
  if (split != Split::Packed)
    separator_ = split == Split::Fields ? separator_of(row) : split == Split::Bars ? '|' : ' ';
}

std::optional<std::string_view> Symbols::next_any() {
  if (has_fields(split_)) skip_padding();
  if (rest_.empty()) return std::nullopt;
  if (has_fields(split_)) return next_field();
  const std::string_view symbol = take_character(rest_);
  if (rest_.starts_with(selector)) rest_.remove_prefix(selector.size());
  if (split_ == Split::EveryOther && !rest_.empty()) rest_.remove_prefix(1);
  return symbol;
}

std::size_t Symbols::skip_blanks(std::size_t most) {
  std::size_t count = 0;
  for (Symbols ahead = *this; count < most && is_blank_symbol(ahead.next().value_or("end")); ++count) {
    *this = ahead;
  }
  return count;
}

std::string_view Symbols::next_field() {
  const bool spaces_separate = is_blank(separator_);
  const char quote = rest_.front() == '"' || rest_.front() == '\'' ? rest_.front() : '\0';
  std::size_t length = quote != '\0' && rest_.size() > 2 && rest_[2] == quote ? 3 : 0;
  const auto ends_field = [&](char byte) {
    return byte == separator_ || byte == ';' || (spaces_separate && (byte == ' ' || byte == '\n'));
  };
  while (length < rest_.size() && !ends_field(rest_[length])) ++length;
  std::string_view field = trim_end(rest_.substr(0, length));
  rest_.remove_prefix(length);
  skip_padding();
  if (rest_.starts_with(separator_) || rest_.starts_with(';')) rest_.remove_prefix(1);
  if (field.size() > 1 && field.back() == quote) field = field.substr(1, field.size() - 2);
  return without_selector(field);
}

void Symbols::skip_padding() {
  const auto is_padding = [&](char byte) {
    return byte == ' ' || byte == '\n' || (byte == '\t' && separator_ != '\t');
  };
  while (!rest_.empty() && is_padding(rest_.front())) rest_.remove_prefix(1);
}

Extent measure(std::string_view row, Split split) {
  if (split == Split::Packed && !contains(row, selector)) {
    const std::string_view kept = trim_end(row);
    const std::size_t end = count_characters(kept);
    return {kept.size() - trim(kept).size(), end, end + row.size() - kept.size()};
  }
  Extent extent;
  for (Symbols symbols(row, split); const auto symbol = symbols.next(); ++extent.count) {
    if (is_blank_symbol(*symbol)) continue;
    if (extent.end == 0) extent.first = extent.count;
    extent.end = extent.count + 1;
  }
  // A separator at the very end stands before one more empty field.
  const std::size_t last = row.find_last_not_of(' ');
  if (split == Split::Fields && last != row.npos && contains(",;\t", row[last])) ++extent.count;
  if (split == Split::Bars && trim_end(row).ends_with('|')) ++extent.count;
  return extent;
}

std::string_view trim_row(std::string_view row, Split split) {
  if (split == Split::Bars) return row.substr(0, row.find_last_not_of(" \t|") + 1);
  row = trim_end(row);
  while (split == Split::Fields && (row.ends_with(',') || row.ends_with(';')))
    row = trim_end(row.substr(0, row.size() - 1));
  return row;
}

std::string_view unwrap(std::string_view line) {
  constexpr std::string_view openers = "\"'[{(";
  constexpr std::string_view closers = "\"']})";
  const std::size_t kind = trim(line).empty() ? openers.npos : openers.find(trim(line).front());
  if (kind == openers.npos) return line;
  const std::string_view inside = trim(trim_row(line, Split::Fields));
  if (inside.find(closers[kind], 1) != inside.size() - 1) return line;
  return inside.substr(1, inside.size() - 2);
}

std::string_view without_selector(std::string_view symbol) {
  if (symbol.size() > selector.size() && symbol.ends_with(selector)) symbol.remove_suffix(selector.size());
  return symbol;
}

}  // namespace maze::reader
