// The first stage of reading any text: its encoding and its line ends.
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>

#include "text/format.hpp"
#include "text/text.hpp"

namespace maze {
inline namespace text {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view bytes;
  std::string_view what_to_say;
};

constexpr std::array signatures{
    Signature{"\xFF\xD8\xFF", "a JPEG picture, not text"},
    Signature{"GIF8", "a GIF picture, not text"},
    Signature{"BM", "a BMP picture, not text"},
    Signature{"RIFF", "a WebP picture or other RIFF file; convert it to PNG"},
    Signature{"II*\0"sv, "a TIFF picture; convert it to PNG"},
    Signature{"MM\0*"sv, "a TIFF picture; convert it to PNG"},
    Signature{"\x89PNG", "a PNG picture, not text"},
    Signature{"%PDF", "a PDF document; save the maze as text or PNG"},
    Signature{"PK\3\4", "a spreadsheet or other ZIP archive; save it as CSV, or unpack it"},
    Signature{"\xD0\xCF\x11\xE0", "a spreadsheet or other Office file; save it as CSV"},
    Signature{"\x1F\x8B", "compressed with gzip; unpack it first"},
    Signature{"\x93NUMPY", "a NumPy array file; save it with numpy.savetxt"},
};

struct Survey {
  bool ascii;
  bool has_nul;
  bool has_carriage_return;
};

// No early exit, so that the compiler can take many bytes at a time. Memory delivers several stretches side
// by side nearly twice as fast as one.
Survey survey(std::string_view bytes) {
  std::uint8_t all_bits = 0;
  std::uint8_t lowest = 0xFF;
  std::uint8_t nearest_to_return = 0xFF;
  const auto note = [&](char signed_byte) {
    const auto byte = static_cast<std::uint8_t>(signed_byte);
    all_bits |= byte;
    lowest = std::min(lowest, byte);
    nearest_to_return = std::min(nearest_to_return, static_cast<std::uint8_t>(byte ^ '\r'));
  };
  constexpr std::size_t stretches = 8;
  const std::size_t length = bytes.size() / stretches;
  for (std::size_t at = 0; at < length; ++at) {
#pragma GCC unroll 8
    for (std::size_t stretch = 0; stretch < stretches; ++stretch) note(bytes[stretch * length + at]);
  }
  for (const char byte : bytes.substr(stretches * length)) note(byte);
  return {all_bits < 0x80, lowest == 0, nearest_to_return == 0};
}

/// Returns whether all of the bytes were good. If not, `text` has those before the first bad one.
bool convert(const char* encoding, std::string& bytes, std::string& text) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw std::system_error(errno, std::generic_category(), "cannot decode text");
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);
  text.resize(bytes.size() + (encoding == "UTF-8"sv ? 0 : bytes.size() / 2));
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter.get(), &from, &unread, &to, &room);
  text.resize(text.size() - room);
  return unread == 0;
}

/// CRs just before an LF are part of that line end. Any other CR is a line end by itself.
void unify_line_ends(std::string& text) {
  auto out = text.begin();
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view kept = rest.substr(0, rest.find('\r'));
    std::char_traits<char>::move(&*out, kept.data(), kept.size());
    out += static_cast<std::ptrdiff_t>(kept.size());
    rest.remove_prefix(kept.size());
    const std::size_t returns = std::min(rest.find_first_not_of('\r'), rest.size());
    rest.remove_prefix(returns);
    if (!rest.starts_with('\n')) out = std::fill_n(out, returns, '\n');
  }
  text.erase(out, text.end());
}

[[noreturn]] void refuse(std::string_view bytes, std::string good_part, bool at_nul) {
  const std::string code(not_text_code);
  for (const Signature& signature : signatures) {
    if (bytes.starts_with(signature.bytes))
      throw InputError({.code = code, .message = formatted("this is {}", signature.what_to_say)});
  }
  unify_line_ends(good_part);
  const char* const message =
      at_nul ? "a NUL byte: this is binary data, or UTF-16 with no byte-order mark; save it as UTF-8 text"
             : "these bytes are not UTF-8, nor UTF-16 after a byte-order mark; save the file as UTF-8";
  throw InputError(finding_at(good_part, end_of(good_part), code, message));
}

}  // namespace

std::string decode_text(std::string bytes) {
  const Survey found = survey(bytes);
  std::string converted;
  const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  const bool whole = found.ascii || convert(utf16 ? "UTF-16" : "UTF-8", bytes, converted);
  std::string& text = found.ascii ? bytes : converted;

  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) text.erase(0, mark.size());
  const std::size_t nul = found.has_nul ? text.find('\0') : std::string::npos;
  if (!whole || nul != std::string::npos) refuse(bytes, text.substr(0, nul), nul != std::string::npos);
  if (found.has_carriage_return) unify_line_ends(text);
  return std::move(text);
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return !continues_character(byte); }));
}

}  // namespace text
}  // namespace maze
