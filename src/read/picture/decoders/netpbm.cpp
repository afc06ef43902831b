// P1 and P4 have a bit for each pixel, P2 and P5 are grey, and P3 and P6 colour. The first three are text. A
// P1 with a row to each line is also a matrix of 0 and 1, and is left to that layout.
#include <optional>
#include <utility>
#include <vector>

#include "read/picture/decoders/decode.hpp"
#include "text/format.hpp"

namespace maze::reader::pictures {
namespace {

constexpr std::string_view netpbm_spaces = " \t\n\v\f\r";

void skip_comment(std::string_view& rest) {
  if (rest.starts_with('#')) rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
}

void skip_spaces(std::string_view& rest) {
  for (skip_comment(rest); !rest.empty() && netpbm_spaces.find(rest[0]) != rest.npos; skip_comment(rest))
    rest.remove_prefix(1);
}

/// The next decimal number, after any white space and comments. A huge one stays huge and does not wrap.
std::optional<std::size_t> take_decimal(std::string_view& rest) {
  skip_spaces(rest);
  std::optional<std::size_t> number;
  for (; !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; rest.remove_prefix(1))
    number =
        std::min(number.value_or(0) * 10 + static_cast<std::size_t>(rest[0] - '0'), std::size_t{1} << 56U);
  return number;
}

struct NetpbmHeader {
  explicit NetpbmHeader(std::string_view bytes)
      : kind(bytes[1]),
        rest(bytes.substr(2)),
        cols(take_decimal(rest).value_or(0)),
        rows(take_decimal(rest).value_or(0)),
        white(kind == '1' || kind == '4' ? 1 : take_decimal(rest).value_or(0)) {}

  bool is_text() const { return kind < '4'; }
  std::size_t channels() const { return kind == '3' || kind == '6' ? 3 : 1; }
  std::size_t sample_bytes() const { return white > 255 && !is_text() ? 2 : 1; }
  /// As text, the least that a row can take.
  std::size_t row_bytes() const { return kind == '4' ? (cols + 7) / 8 : cols * channels() * sample_bytes(); }

  char kind;
  std::string_view rest;
  std::size_t cols;
  std::size_t rows;
  std::size_t white;
};

/// Whether a P1's first line of bits is longer or shorter than a row, and the file could be no small matrix
/// under the title P1.
bool is_wrapped(NetpbmHeader header) {
  skip_spaces(header.rest);
  const std::string_view line = header.rest.substr(0, header.rest.find_first_of("#\r\n"));
  const auto bits = static_cast<std::size_t>(std::ranges::count(line, '0') + std::ranges::count(line, '1'));
  return header.cols > 1 && header.rows > 1 && bits > 0 && bits != header.cols &&
         line.find_first_not_of("01 \t") == line.npos;
}

/// A P1's bits need nothing between them, and 1 is black.
std::optional<std::size_t> take_bit(std::string_view& rest) {
  skip_spaces(rest);
  if (!rest.starts_with('0') && !rest.starts_with('1')) return std::nullopt;
  return std::exchange(rest, rest.substr(1))[0] == '0' ? 1 : 0;
}

/// The next row's samples, from 0 to 255.
void take_samples(const Encoded& file, NetpbmHeader& header, std::span<std::uint8_t> samples) {
  const std::string_view row = header.rest;
  if (!header.is_text()) header.rest.remove_prefix(header.row_bytes());
  if (!header.is_text() && header.white == 255) {
    row.copy(reinterpret_cast<char*>(samples.data()), samples.size());
    return;
  }
  for (std::size_t at = 0; at < samples.size(); ++at) {
    if (header.kind == '4') {
      samples[at] = (static_cast<std::uint8_t>(row[at / 8]) & 0x80U >> at % 8) != 0 ? 0 : 255;
      continue;
    }
    const std::size_t size = header.sample_bytes();
    const auto sample = header.kind == '1' ? take_bit(header.rest)
                        : header.is_text() ? take_decimal(header.rest)
                                           : number_at(row, at * size, size, ByteOrder::Big);
    if (!sample) file.damaged(header.rest.empty() ? "it is cut off" : "a sample is no number");
    if (*sample > header.white) file.damaged(formatted("a sample is above its maximum, {}", header.white));
    samples[at] = static_cast<std::uint8_t>((*sample * 255 + header.white / 2) / header.white);
  }
}

}  // namespace

// A text maze may have the title P2, so the numbers after it must make sense too.
bool is_netpbm(std::string_view bytes) {
  if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6') return false;
  if (bytes[2] != '#' && netpbm_spaces.find(bytes[2]) == bytes.npos) return false;
  const NetpbmHeader header(bytes);
  if (header.kind == '1') return is_wrapped(header);
  return header.cols > 0 && header.rows > 0 &&
         (!header.is_text() || (header.white > 0 && header.cols + header.rows > 2));
}

Bitmap decode_netpbm(const Encoded& file) {
  NetpbmHeader header(file.bytes);
  file.admit(header.rows, header.cols);
  if (header.white == 0 || header.white > 65535) file.damaged("its maximum is not from 1 to 65535");
  // Exactly one white-space byte ends the header. More would be pixels.
  skip_comment(header.rest);
  if (header.rest.size() <= header.rows * header.row_bytes()) file.cut_off();
  header.rest.remove_prefix(1);

  const bool coloured = header.channels() == 3;
  Bitmap bitmap(static_cast<int>(header.rows), static_cast<int>(header.cols), {.colour = coloured});
  std::vector<std::uint8_t> rgb(coloured ? 3 * header.cols : 0);
  for (int row = 0; row < bitmap.rows(); ++row) {
    take_samples(file, header, coloured ? std::span(rgb) : std::span(bitmap.brightness(row), header.cols));
    if (!coloured) continue;
    bitmap.fill_row(row, [s = rgb.data()](std::size_t col) {
      return Shade::of(s[3 * col], s[3 * col + 1], s[3 * col + 2]);
    });
  }
  if (header.kind == '1' && take_bit(header.rest)) file.damaged("it has more pixels than its header says");
  return bitmap;
}

}  // namespace maze::reader::pictures
