// What a folder holds: which of its files are fixtures, and which conf governs them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "check/conf.hpp"

namespace maze::checker {

inline constexpr std::string_view conf_name = "maze-check.conf";
inline constexpr std::string_view hidden_conf_name = ".maze-check.conf";

/// Why a folder's file that no line lists is no fixture. Empty if it is one, or cannot be told from one.
std::string_view why_no_fixture(const std::string& file, std::filesystem::file_status status);

/// A folder's device and inode, which are the same by whatever links it is reached.
using FolderId = std::pair<std::uintmax_t, std::uintmax_t>;
FolderId id_of(const std::filesystem::path& folder);

/// The folder that a file is named in, which is "." for a bare name.
std::filesystem::path folder_of(const std::filesystem::path& file);

/// The absolute path along which a folder's conf is sought. Links are kept as they are named, so that a file
/// has the same conf whether it is named or found in a folder. They are resolved only if there is no conf
/// that way. Throws std::filesystem::filesystem_error.
std::filesystem::path locate(const std::filesystem::path& folder);

/// The folder's own conf.
std::optional<std::filesystem::path> conf_in(const std::filesystem::path& folder);
/// That of a located folder, or else the nearest above it.
std::optional<std::filesystem::path> nearest_conf(std::filesystem::path folder);

struct ConfFile {
  std::filesystem::path file;  ///< As reports name it.
  Conf conf;

  bool is_bad() const { return !conf.errors().empty(); }
  /// As Conf::apply. A line's --map leads from the conf's folder.
  void apply(std::span<const std::size_t> lines, CheckOptions& options) const;
};

/// The conf that governs a folder, if any does, and the path from its folder to that one.
struct Governed {
  ConfFile* by = nullptr;
  std::string path = {};

  Governed subfolder(const std::string& name) const {
    return by == nullptr ? *this : Governed{by, path + name + '/'};
  }
  bool is_skipped() const { return by != nullptr && by->conf.skips(path); }
};

/// Reads each conf once.
class ConfFiles {
 public:
  explicit ConfFiles(OptionSyntax syntax) : syntax_(std::move(syntax)) {}

  ConfFile& read(const std::filesystem::path& file);
  /// Throws as `locate` does.
  Governed governing(const std::filesystem::path& folder);

 private:
  OptionSyntax syntax_;
  std::map<FolderId, ConfFile> by_folder_;
};

}  // namespace maze::checker
