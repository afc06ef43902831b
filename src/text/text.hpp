// Bytes to text, text to lines and characters, and places in it.
#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "maze/finding.hpp"

namespace maze {
inline namespace text {

/// UTF-8 with no byte-order mark and with "\n" for every line end, so that lines and columns stay where an
/// editor shows them. The rest of this header expects such text. Throws InputError for what is not text.
std::string decode_text(std::string bytes);
/// The code of that error.
inline constexpr std::string_view not_text_code = "not-text";

inline bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }
inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
inline bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
inline bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
inline bool contains(std::string_view text, char byte) { return text.find(byte) != text.npos; }
inline bool contains(std::string_view text, std::string_view part) {
  return part.size() == 1 ? contains(text, part[0]) : text.find(part) != text.npos;
}

inline const char* end_of(std::string_view text) { return text.data() + text.size(); }
inline std::string_view text_between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

/// These keep pointing into the text, even when nothing is left.
inline std::string_view trim_end(std::string_view text) {
  while (!text.empty() && (is_blank(text.back()) || text.back() == '\n')) text.remove_suffix(1);
  return text;
}
inline std::string_view trim(std::string_view text) {
  text = trim_end(text);
  while (!text.empty() && (is_blank(text.front()) || text.front() == '\n')) text.remove_prefix(1);
  return text;
}

/// Whether a byte of UTF-8 comes after the first of its character.
inline bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// Removes and returns the first character of a text that is not empty. The text need not be good UTF-8, as a
/// file's name may not be: a broken character ends where the next one starts.
inline std::string_view take_character(std::string_view& text) {
  const auto promised = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text.front())));
  std::size_t length = 1;
  while (length < std::min(promised, text.size()) && continues_character(text[length])) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

std::size_t count_characters(std::string_view text);

/// Only ASCII letters change.
inline std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& byte : lowered) byte = static_cast<char>(is_letter(byte) ? byte | 0x20 : byte);
  return lowered;
}

/// Empty unless the whole text is one decimal number that the type can hold.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), end_of(text), number);
  return error == std::errc() && end == end_of(text) ? std::optional(number) : std::nullopt;
}

/// Takes lines off either end of a text. A final "\n" ends the last line and starts no new one.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::optional<std::string_view> next();
  std::optional<std::string_view> next_from_end();

  /// How many lines `next` has given, and so the number of the last, from 1.
  std::size_t number() const { return number_; }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

/// The whole line that a pointer into the text is on.
std::string_view line_around(std::string_view text, const char* at);

/// The place just after `passed`, which starts at `from`.
Place place_after(std::string_view passed, Place from = {1, 1});

Excerpt excerpt_of(std::string_view line, std::size_t column);

/// A finding at a pointer into the text.
Finding finding_at(std::string_view text, const char* at, std::string code, std::string message,
                   Severity severity = Severity::Error);

}  // namespace text
}  // namespace maze
