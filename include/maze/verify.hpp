// Judges other people's answers to a maze. docs/grading.md describes what an answer may look like.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "maze/finding.hpp"
#include "maze/names.hpp"
#include "maze/print.hpp"
#include "maze/read.hpp"
#include "maze/search.hpp"

namespace maze {

struct JudgeOptions {
  bool shortest = false;  ///< Whether a right path must also be a cheapest one.
  int origin = 0;         ///< The number that the answers give to the first row and column: 0 or 1.
  bool xy = false;        ///< Whether the answers give the column first, and mean the column by x.
};

enum class Grade : std::uint8_t {
  Right,
  Wrong,
  Invalid,  ///< It could not be read, or could be read in two ways. It may yet be right.
};

constexpr Names<3> names_of(Grade /*type*/) { return {"right", "wrong", "invalid"}; }

struct Judgement {
  Grade grade = Grade::Invalid;
  std::optional<std::size_t> steps = {};  ///< Of the answer's path, if it has one.
  std::optional<Finding> reason = {};     ///< Unless it is right. Its place is in the answer.
};

/// Keeps a maze and solves it once. Copies are cheap, and any number of threads can share one.
class Judge {
 public:
  /// A reading knows the file's symbols, and so tells best what an answer has drawn over them. Both throw as
  /// the searches do, and std::invalid_argument for an origin that is not 0 or 1.
  explicit Judge(Reading reading, JudgeOptions options = {});
  explicit Judge(Maze maze, JudgeOptions options = {});

  /// Takes the contents of an answer's file, whatever they are.
  Judgement judge(std::string bytes) const;

 private:
  class Key;
  std::shared_ptr<const Key> key_;
};

/// Such as `FILE: right, 4 steps`, or else the reason as `write_finding` prints it.
void write_text(const InputName& input, const Judgement& judgement, bool colour, std::ostream& out);

/// One object on one line.
void write_json(const InputName& input, const Judgement& judgement, std::ostream& out);

}  // namespace maze
