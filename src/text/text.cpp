#include "text/text.hpp"

#include <utility>

#include "text/format.hpp"

namespace maze {

InputError::InputError(Finding finding)
    : std::runtime_error(finding.place.line == 0 ? finding.message
                                                 : formatted("{}:{}: {}", finding.place.line,
                                                             finding.place.column, finding.message)),
      finding_(std::make_shared<Finding>(std::move(finding))) {}

inline namespace text {
namespace {

std::string_view take_characters(std::string_view& text, std::size_t count) {
  const char* begin = text.data();
  for (; count > 0 && !text.empty(); --count) take_character(text);
  return text_between(begin, text.data());
}

}  // namespace

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  ++number_;
  return line;
}

std::optional<std::string_view> Lines::next_from_end() {
  if (rest_.empty()) return std::nullopt;
  if (rest_.back() == '\n') rest_.remove_suffix(1);
  const std::string_view line = rest_.substr(rest_.rfind('\n') + 1);
  rest_.remove_suffix(line.size());
  return line;
}

std::string_view line_around(std::string_view text, const char* at) {
  text.remove_prefix(text_between(text.data(), at).rfind('\n') + 1);
  return text.substr(0, text.find('\n'));
}

Place place_after(std::string_view passed, Place from) {
  if (const auto line_ends = static_cast<std::size_t>(std::ranges::count(passed, '\n')); line_ends > 0) {
    from = {from.line + line_ends, 1};
    passed.remove_prefix(passed.rfind('\n') + 1);
  }
  return {from.line, from.column + count_characters(passed)};
}

Excerpt excerpt_of(std::string_view line, std::size_t column) {
  constexpr std::size_t reach = 48;
  const std::size_t before = column > 0 ? column - 1 : 0;
  Excerpt excerpt;
  if (before > reach && !take_characters(line, before - reach).empty()) excerpt.before = "...";
  excerpt.before += take_characters(line, std::min(before, reach));
  excerpt.after = take_characters(line, 2 * reach - std::min(before, reach));
  if (!line.empty()) excerpt.after += "...";
  return excerpt;
}

Finding finding_at(std::string_view text, const char* at, std::string code, std::string message,
                   Severity severity) {
  const Place place = place_after(text_between(text.data(), at));
  return {.severity = severity,
          .code = std::move(code),
          .message = std::move(message),
          .place = place,
          .excerpt = excerpt_of(line_around(text, at), place.column)};
}

}  // namespace text
}  // namespace maze
