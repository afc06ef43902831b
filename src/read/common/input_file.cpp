#include "read/common/input_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "read/common/source.hpp"

namespace maze::reader {
namespace {

[[noreturn]] void fail_to(const char* what) { throw std::system_error(errno, std::generic_category(), what); }

}  // namespace

InputFile::InputFile(const std::string& name)
    : owned_(name != "-"), descriptor_(owned_ ? open(name.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO) {
  if (descriptor_ < 0) fail_to("cannot open the file");
}

InputFile::~InputFile() {
  if (owned_) close(descriptor_);
}

std::size_t InputFile::promised() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return 0;
  const off_t passed = owned_ ? 0 : lseek(descriptor_, 0, SEEK_CUR);
  return static_cast<std::size_t>(std::max<off_t>(status.st_size - passed, 0));
}

std::size_t InputFile::read_into(std::span<char> room) const {
  const ssize_t count = read(descriptor_, room.data(), room.size());
  if (count < 0)
    fail_to(errno == EISDIR ? "cannot read a folder, so name the files in it" : "cannot read the file");
  return static_cast<std::size_t>(count);
}

}  // namespace maze::reader

std::string maze::load_file(const std::string& name, std::size_t max_bytes) {
  constexpr std::size_t chunk = std::size_t{128} << 10U;
  const reader::InputFile input(name);
  const std::size_t promised = input.promised();
  if (promised > max_bytes) reader::refuse_too_many_bytes(max_bytes);

  std::string bytes;
  std::size_t size = 0;
  for (std::size_t room = promised > 0 ? promised : std::min(chunk, max_bytes);;
       room += std::min(room, max_bytes - room)) {
    bytes.reserve(room);
    // A chunk at a time, since a string writes zeros as it grows, which is cheap only within the cache.
    for (std::size_t count = 1; size < room && count > 0; size += count) {
      if (size == bytes.size()) bytes.resize(std::min(size + chunk, room));
      count = input.read_into(std::span(bytes).subspan(size));
    }
    char next = 0;
    if (size < room || input.read_into({&next, 1}) == 0) break;
    if (size == max_bytes) reader::refuse_too_many_bytes(max_bytes);
    bytes += next;
    ++size;
  }
  if (size < promised) {
    throw std::system_error(std::make_error_code(std::errc::io_error),
                            "the file was cut short while it was read");
  }
  bytes.resize(size);
  return bytes;
}
