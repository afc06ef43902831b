// A map is somebody else's file, so what it names must neither hang the run nor fill the memory.
#include <filesystem>
#include <system_error>

#include "maze/tiled.hpp"

namespace maze {

std::function<std::string(const std::string&)> files_beside(const std::string& map, std::size_t max_bytes) {
  if (map == "-") return {};
  return [map, max_bytes](const std::string& path) {
    // The "." keeps a file that is named "-" from being stdin.
    const std::filesystem::path file = "." / std::filesystem::path(map).parent_path() / path;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error == std::errc::not_supported) throw std::system_error(error, "it is not a regular file");
    if (error) throw std::system_error(error);
    if (size > max_bytes) {
      throw std::system_error(std::make_error_code(std::errc::file_too_large),
                              "it is past the limit that --max-bytes sets");
    }
    // Files under /proc have no size, and some of them never end.
    return size == 0 ? std::string() : load_file(file.string(), max_bytes);
  };
}

}  // namespace maze
