// A conf: lines of a glob and the options for the files that it matches. Paths are as in glob.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/glob.hpp"
#include "maze/fixtures.hpp"

namespace maze::checker {

class Conf {
 public:
  Conf(std::string bytes, OptionSyntax syntax);
  /// A conf that could not be read.
  explicit Conf(Finding error) : errors_{std::move(error)} {}

  /// One for each bad line. With any, the conf must not be used.
  const std::vector<Finding>& errors() const { return errors_; }

  /// The lines that match a file, in order. They count as used.
  std::vector<std::size_t> lines_for(std::string_view file);
  void apply(std::span<const std::size_t> lines, CheckOptions& options) const;

  /// Whether it says --skip of every file in a folder.
  bool skips(std::string_view folder);
  /// For two paths to one folder: whether the first would have files checked in a way that the other does
  /// not.
  bool asks_more_of(std::string_view folder, std::string_view other);

  /// What a line has matched so far, from the least use to the most.
  enum class Use : std::uint8_t { None, Folder, FileOfNearerConf, File };
  void note(std::string_view path, Use use);
  /// An error for each line that has matched no file of its own.
  std::vector<Finding> unused_lines() const;

 private:
  struct Line {
    Glob glob;
    std::vector<std::string> words;
    std::size_t number;
    std::string text;
    Use use = Use::None;
  };

  void add_line(std::string_view line, std::size_t number);

  OptionSyntax syntax_;
  std::vector<Line> lines_;
  GlobIndex index_;
  std::optional<GlobIndex> by_folder_names_;  // Made when a folder is first met twice, which is rare.
  std::vector<Finding> errors_;
};

}  // namespace maze::checker
