#include "check/answer_tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "check/answer.hpp"
#include "formats/text.hpp"

namespace maze {
namespace {

constexpr std::string_view brackets = "()[]{}";
constexpr std::string_view separators = " \t\n,;:.!-_=<>|/'\"`";
constexpr std::array<std::string_view, 6> wide_separators{"→", "\u00A0", "“", "”", "‘", "’"};

char lower(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; }
bool is_letter(char byte) { return lower(byte) >= 'a' && lower(byte) <= 'z'; }

/// The bytes of the punctuation mark that the text starts with, or 0.
std::size_t punctuation_size(std::string_view text) {
  if (contains(separators, text[0]) || contains(brackets, text[0])) return 1;
  const auto* const wide =
      std::ranges::find_if(wide_separators, [&](auto mark) { return text.starts_with(mark); });
  return wide == wide_separators.end() ? 0 : wide->size();
}

}  // namespace

Token Tokens::take() { return std::exchange(next_, scan()); }

bool Tokens::take(std::string_view word) {
  if (next_.word != word) return false;
  take();
  return true;
}

void Tokens::refuse(std::size_t offset, std::string message) const {
  fail_at(text_, text_.data() + offset, "bad-answer", std::move(message));
}

Token Tokens::scan() {
  Token token;
  const std::size_t gap = offset_;
  while (offset_ < text_.size() && !is_letter(text_[offset_]) && !at_number()) {
    const std::size_t size = punctuation_size(text_.substr(offset_));
    if (size == 0) refuse(offset_, "this symbol has no meaning in a path; give cells or moves only");
    // Indented JSON puts a cell's column on a line of its own.
    const bool ends_line = text_[offset_] == '\n' && !text_.substr(gap).starts_with(",\n ");
    token.starts_group |= ends_line || contains(brackets, text_[offset_]);
    offset_ += size;
  }
  token.offset = offset_;
  token.hyphenated = offset_ == gap + 1 && contains("-_", text_[gap]);
  if (offset_ == text_.size()) return token;

  token.kind = is_letter(text_[offset_]) ? Token::Kind::Word : Token::Kind::Number;
  if (token.kind == Token::Kind::Number) {
    token.number = scan_number();
  } else {
    while (offset_ < text_.size() && is_letter(text_[offset_])) token.word += lower(text_[offset_++]);
  }
  return token;
}

// The hyphen in "1,1-1,2" is no minus sign.
bool Tokens::at_number() const {
  if (text_[offset_] != '-') return is_digit(text_[offset_]);
  return offset_ + 1 < text_.size() && is_digit(text_[offset_ + 1]) &&
         (offset_ == 0 || contains(" \t\n([{,;:=\"", text_[offset_ - 1]));
}

// NumPy and spreadsheets write whole numbers as 1.0 or 1e+00.
int Tokens::scan_number() {
  double number = 0;
  const std::size_t start = offset_;
  const auto [end, error] = std::from_chars(text_.data() + start, end_of(text_), number);
  if (error != std::errc() || std::abs(number) > max_answer_number) refuse(start, "this number fits no maze");
  if (number != std::floor(number)) refuse(start, "rows, columns and step counts are whole numbers");
  offset_ = static_cast<std::size_t>(end - text_.data());
  return static_cast<int>(number);
}

}  // namespace maze
