// The globs of a conf. The system's fnmatch will not do: in the C locale its `?` is a byte, in others a range
// such as [а-я] depends on the locale, and it knows no `**`.
//
// A path here leads from the conf's folder, with single slashes. A folder's is empty or ends in a slash.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace maze::checker {

/// `*`, `?` and `[...]` stay within one name, and `**` stands for any number of them. A final slash means all
/// in that folder. With no other slash it matches at any depth. A file's extension matches in any letter
/// case, unless the glob's has a backslash in it.
class Glob {
 public:
  explicit Glob(std::string_view pattern);

  bool matches(std::string_view file) const;
  /// Whether it may match a file below `folder`, and yet not the file of the same name below `other`.
  bool prefers(std::string_view folder, std::string_view other) const;
  /// Each of its parts that stands for the name of one folder.
  std::vector<Glob> folder_names() const;
  /// Whether a part starts with a dot.
  bool names_hidden() const;

  /// The one path that it matches, letter case aside, if it has no wildcard.
  std::optional<std::string> only_path() const;
  /// Pieces of text that are in every path that it matches, letter case aside.
  std::vector<std::string_view> literals() const;

 private:
  /// For each part, whether it may be the one that matches the next name below a folder.
  std::vector<bool> parts_after(std::string_view folder) const;

  std::vector<std::string> parts_;  // The last is for the file's name, and is never `**`.
};

/// Finds the few globs, among thousands, that a path could match. Each glob is filed under its only path, or
/// else under one of its literals.
class GlobIndex {
 public:
  void add(const Glob& glob, std::size_t number);
  /// The numbers, in rising order, of all the globs that match, and perhaps of some that do not.
  std::vector<std::size_t> candidates(std::string_view file) const;

 private:
  using Numbers = std::map<std::string, std::vector<std::size_t>, std::less<>>;  // By text in lower case.

  Numbers by_path_;
  Numbers by_literal_;             // Globs with no literal are under "".
  std::set<std::size_t> lengths_;  // Of the literals.
};

/// The path with its file's extension in lower case. One glob matches all the files that agree in this.
std::string with_lower_extension(std::string_view path);

/// A word for a conf's line that matches this file. With `exact_case`, the extension's letter case counts.
std::string glob_for(std::string_view file, bool exact_case);

}  // namespace maze::checker
