#include "read/picture/decoders/decode.hpp"

#include "maze/finding.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::reader::pictures {
namespace {

using namespace std::string_view_literals;

struct FileFormat {
  std::string_view name;
  bool (*matches)(std::string_view);
  Bitmap (*decode)(const Encoded&);  ///< Null where we can only name it.
};

bool has_at(std::string_view bytes, std::size_t at, std::string_view part) {
  return at < bytes.size() && bytes.substr(at).starts_with(part);
}

constexpr std::array<FileFormat, 11> file_formats{{
    {"PNG", [](auto bytes) { return bytes.starts_with("\x89PNG"); }, decode_png},
    {"JPEG", [](auto bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }, decode_jpeg},
    {"GIF", [](auto bytes) { return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"); },
     decode_gif},
    {"BMP", is_bmp, decode_bmp},
    {"Netpbm picture", is_netpbm, decode_netpbm},
    {"PAM", [](auto bytes) { return bytes.starts_with("P7\n") && contains(bytes.substr(0, 256), "WIDTH"); },
     nullptr},
    {"PFM",
     [](auto bytes) {
       return (bytes.starts_with("PF\n") || bytes.starts_with("Pf\n")) &&
              contains(bytes.substr(0, 32), "1.0");
     },
     nullptr},
    {"WebP", [](auto bytes) { return bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP"); }, nullptr},
    {"TIFF", [](auto bytes) { return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv); },
     nullptr},
    {"HEIC", [](auto bytes) { return has_at(bytes, 4, "ftypheic"); }, nullptr},
    {"AVIF", [](auto bytes) { return has_at(bytes, 4, "ftypavif"); }, nullptr},
}};

const FileFormat* format_of(std::string_view bytes) {
  for (const FileFormat& format : file_formats) {
    if (format.matches(bytes)) return &format;
  }
  return nullptr;
}

/// From 1 to 8, or 0 if there is no such tag.
std::uint32_t exif_orientation(std::string_view exif) {
  constexpr std::uint32_t orientation_tag = 0x0112;
  if (exif.starts_with("Exif\0\0"sv)) exif.remove_prefix(6);
  const ByteOrder order = exif.starts_with("II") ? ByteOrder::Little : ByteOrder::Big;
  const std::size_t directory = number_at(exif, 4, 4, order);
  for (std::size_t entry = 0; entry < number_at(exif, directory, 2, order); ++entry) {
    const std::size_t at = directory + 2 + 12 * entry;
    if (number_at(exif, at, 2, order) == orientation_tag) return number_at(exif, at + 8, 2, order);
  }
  return 0;
}

}  // namespace

void refuse(Code code, std::string message) {
  throw InputError({.code = name(code), .message = std::move(message)});
}

void Encoded::damaged(std::string_view why) const {
  refuse(Code::BadPicture, formatted("this {} is damaged: {}", format, why));
}

void Encoded::admit(std::size_t rows, std::size_t cols) const {
  if (rows == 0 || cols == 0) damaged("it has no pixels");
  check_size(rows, cols);
}

std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size, ByteOrder order) {
  std::uint32_t number = 0;
  for (std::size_t byte = 0; byte < size && at + byte < bytes.size(); ++byte) {
    const std::size_t place = order == ByteOrder::Little ? byte : size - 1 - byte;
    number |= std::uint32_t{static_cast<std::uint8_t>(bytes[at + byte])} << 8 * place;
  }
  return number;
}

Bitmap upright(Bitmap stored, std::string_view exif) {
  const std::uint32_t orientation = exif_orientation(exif);
  if (orientation < 2 || orientation > 8) return stored;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Bitmap shown(transposed ? stored.cols() : stored.rows(), transposed ? stored.rows() : stored.cols(),
               stored.planes());
  for (int row = 0; row < shown.rows(); ++row) {
    shown.fill_row(row, [&](std::size_t col) {
      const Position at =
          transposed ? Position{static_cast<int>(col), row} : Position{row, static_cast<int>(col)};
      return stored.at({from_bottom ? stored.rows() - 1 - at.row : at.row,
                        from_right ? stored.cols() - 1 - at.col : at.col});
    });
  }
  return shown;
}

std::string_view format_name(std::string_view bytes) {
  const FileFormat* format = format_of(bytes);
  return format != nullptr ? format->name : "";
}

Bitmap decode(std::string_view bytes, const SizeCheck& check_size) {
  const FileFormat* format = format_of(bytes);
  if (format == nullptr)
    refuse(Code::BadPicture, "this is no PNG, JPEG, GIF, BMP or Netpbm picture; leave out --layout png");
  if (format->decode == nullptr)
    refuse(Code::BadPicture, formatted("{} pictures are not read; save this one as PNG", format->name));
  return format->decode({bytes, format->name, check_size});
}

}  // namespace maze::reader::pictures
