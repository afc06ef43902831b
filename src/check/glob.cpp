#include "check/glob.hpp"

#include <fnmatch.h>

#include <filesystem>
#include <optional>

namespace maze {
namespace {

constexpr std::string_view any_depth = "**";

}  // namespace

Glob::Glob(std::string_view pattern) {
  if (pattern.find('/') == std::string_view::npos) parts_.emplace_back(any_depth);
  for (const std::filesystem::path& part : std::filesystem::path(pattern).relative_path()) {
    if (part != ".") parts_.push_back(part.empty() ? std::string(any_depth) : part.string());
  }
  ends_in_plain_name_ = !parts_.empty() && parts_.back().find_first_of("*?[\\") == std::string::npos;
}

// Only the latest `**` ever needs to take more names: whatever an earlier one could take, it can take too.
bool Glob::matches(std::span<const std::string> names) const {
  // A conf may have a line for each of thousands of files.
  if (ends_in_plain_name_ && (names.empty() || names.back() != parts_.back())) return false;
  std::size_t part = 0;
  std::size_t name = 0;
  std::optional<std::size_t> retry_part;
  std::size_t retry_name = 0;
  while (name < names.size()) {
    if (part < parts_.size() && parts_[part] == any_depth) {
      retry_part = ++part;
      retry_name = name;
    } else if (part < parts_.size() && fnmatch(parts_[part].c_str(), names[name].c_str(), 0) == 0) {
      ++part;
      ++name;
    } else if (retry_part) {
      part = *retry_part;
      name = ++retry_name;
    } else {
      return false;
    }
  }
  while (part < parts_.size() && parts_[part] == any_depth) ++part;
  return part == parts_.size();
}

}  // namespace maze
