// Runs the built command as a user would: from a shell, in a folder of its own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace maze::test {

struct Ran {
  int status;
  std::string out;
  std::string err;
};

/// A new folder with a copy of `mazes`. It is removed at the end.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const std::filesystem::path& path() const { return folder_; }

  /// Makes the folders on the way too.
  void write(const std::filesystem::path& name, std::string_view bytes) const;
  std::string read(const std::filesystem::path& name) const;

  /// Runs a bash script here, with `maze` on the PATH.
  Ran run(std::string_view script, std::string_view input = "") const;

 private:
  std::filesystem::path root_;
  std::filesystem::path folder_;
};

/// The same in a folder that lasts for just this script.
Ran run(std::string_view script, std::string_view input = "");

std::string read_file(const std::filesystem::path& path);

/// Sanitizers reserve terabytes of addresses, so they cannot run under `ulimit -v`.
bool can_limit_memory();

}  // namespace maze::test
