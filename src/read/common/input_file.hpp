// A file, or stdin for "-". Files are read, not mapped: a mapped file that another program cuts short would
// kill the whole batch.
#pragma once

#include <span>
#include <string>

namespace maze::reader {

/// Each function throws std::system_error.
class InputFile {
 public:
  explicit InputFile(const std::string& name);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  /// The bytes still to come, or 0 if that cannot be known, as for a pipe.
  std::size_t promised() const;
  /// Returns how many bytes came, which is 0 only at the end.
  std::size_t read_into(std::span<char> room) const;

 private:
  bool owned_;
  int descriptor_;
};

}  // namespace maze::reader
