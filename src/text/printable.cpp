#include "text/printable.hpp"

#include <array>
#include <optional>

#include "text/format.hpp"
#include "text/text.hpp"

namespace maze {
inline namespace text {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

// Controls, line separators, the marks that reorder text, surrogates, and what XML forbids.
constexpr std::array unsafe{Range{0, 0x1F},           Range{0x7F, 0x9F},     Range{0x2028, 0x202E},
                            Range{0x2066, 0x2069},    Range{0xD800, 0xDFFF}, Range{0xFFFE, 0xFFFF},
                            Range{0x110000, 0x1FFFFF}};
constexpr std::array invisible{Range{0xA0, 0xA0},     Range{0xAD, 0xAD},     Range{0x2000, 0x200F},
                               Range{0x202F, 0x202F}, Range{0x2060, 0x2060}, Range{0x3000, 0x3000},
                               Range{0xFEFF, 0xFEFF}};

template <class Ranges>
bool within(const Ranges& ranges, char32_t code) {
  return std::ranges::any_of(ranges, [&](Range range) { return code >= range.first && code <= range.last; });
}

/// For what take_character gave. Empty if that is not good UTF-8.
std::optional<char32_t> code_point(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  if (lead < 0x80) return lead;
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length != character.size()) return std::nullopt;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : character.substr(1)) code = code << 6U | static_cast<char32_t>(byte & 0x3F);
  return code >= least.at(length) ? std::optional(code) : std::nullopt;
}

// GitHub's runner obeys "::" at the start of a line, after any spaces, and "##[" anywhere.
bool completes_command(std::string_view before, std::string_view rest) {
  if (rest.front() == '[') return before.ends_with("##");
  const auto is_space = [](char byte) { return byte == ' ' || !is_ascii(byte); };
  return rest.starts_with("::") && std::ranges::all_of(before, is_space);
}

std::string escape(char byte) {
  switch (byte) {
    case '\t': return "\\t";
    case '\n': return "\\n";
    case '\r': return "\\r";
    default: return formatted("\\x{:02x}", static_cast<unsigned char>(byte));
  }
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    std::string_view rest = bytes;
    const std::string_view character = take_character(rest);
    const std::optional<char32_t> code = code_point(character);
    if (code && !within(unsafe, *code) && !completes_command(text, bytes)) {
      text += character;
      bytes = rest;
    } else {
      text += escape(bytes.front());
      bytes.remove_prefix(1);
    }
  }
  return text;
}

std::string printable_name(std::string_view name) {
  std::string doubled;
  for (const char byte : name) doubled.append(byte == '\\' ? 2 : 1, byte);
  return printable(doubled);
}

std::string quoted_symbol(std::string_view symbol) {
  std::string_view rest = symbol;
  const char32_t code = symbol.empty() ? ' ' : code_point(take_character(rest)).value_or(' ');
  if (rest.empty() && within(invisible, code)) {
    return formatted("U+{:04X} (a blank that is no plain space)", static_cast<unsigned>(code));
  }
  return formatted("'{}'", printable(excerpt_of(symbol, 1).after));
}

}  // namespace text
}  // namespace maze
