// P2 and P5 are grey, P3 and P6 colour, and P4 has a bit for each pixel. P2 and P3 are decimal text. So is
// P1, which is a matrix of 0 and 1 and is read as one.
#include <optional>
#include <vector>

#include "read/picture/decoders/decoder.hpp"
#include "text/format.hpp"

namespace maze::reader::pictures {
namespace {

constexpr std::string_view netpbm_spaces = " \t\n\v\f\r";

void skip_comment(std::string_view& rest) {
  if (rest.starts_with('#')) rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
}

/// The next decimal number, after any white space and comments. A huge one stays huge and does not wrap.
std::optional<std::size_t> take_decimal(std::string_view& rest) {
  for (skip_comment(rest); !rest.empty() && netpbm_spaces.find(rest[0]) != rest.npos; skip_comment(rest))
    rest.remove_prefix(1);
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
        white(kind == '4' ? 1 : take_decimal(rest).value_or(0)) {}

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
    const auto sample =
        header.is_text() ? take_decimal(header.rest) : number_at(row, at * size, size, ByteOrder::Big);
    if (!sample) file.damaged(header.rest.empty() ? "it is cut off" : "a sample is no number");
    if (*sample > header.white) file.damaged(formatted("a sample is above its maximum, {}", header.white));
    samples[at] = static_cast<std::uint8_t>((*sample * 255 + header.white / 2) / header.white);
  }
}

}  // namespace

// A text maze may have the title P2, so the numbers after it must make sense too.
bool is_netpbm(std::string_view bytes) {
  if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '2' || bytes[1] > '6') return false;
  if (bytes[2] != '#' && netpbm_spaces.find(bytes[2]) == bytes.npos) return false;
  const NetpbmHeader header(bytes);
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
  Bitmap bitmap(static_cast<int>(header.rows), static_cast<int>(header.cols), coloured);
  std::vector<std::uint8_t> rgb(coloured ? 3 * header.cols : 0);
  for (int row = 0; row < bitmap.rows(); ++row) {
    take_samples(file, header, coloured ? std::span(rgb) : std::span(bitmap.brightness(row), header.cols));
    if (!coloured) continue;
    bitmap.fill_row(row, [s = rgb.data()](std::size_t col) {
      return Shade::of(s[3 * col], s[3 * col + 1], s[3 * col + 2]);
    });
  }
  return bitmap;
}

}  // namespace maze::reader::pictures
