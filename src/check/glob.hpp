#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

/// A shell pattern for a relative path. `*`, `?` and `[...]` stay within one name, and `**` stands for any
/// number of them. Without a slash it matches at any depth, and with one at the end, all in that folder.
class Glob {
 public:
  explicit Glob(std::string_view pattern);

  /// `names` are the parts of the path, outermost first.
  bool matches(std::span<const std::string> names) const;

 private:
  std::vector<std::string> parts_;
  bool ends_in_plain_name_ = false;
};

}  // namespace maze
