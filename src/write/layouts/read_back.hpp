// What the reader makes of the bytes that a writer gave, and so what was lost.
#pragma once

#include <cstdint>
#include <string>

#include "maze/read.hpp"

namespace maze {

class ReadBack {
 public:
  /// How much of the maze came back. Each includes those before it.
  enum class Kept : std::uint8_t { Nothing, Grid, Ends, WithoutWarnings };

  /// The maze must outlive this, and have the layout's style of wall.
  ReadBack(const Maze& maze, Layout layout, std::string bytes);

  const std::string& bytes() const { return bytes_; }
  Kept kept() const { return kept_; }

  /// Each names the options that give the thing back, if any do.
  std::vector<Finding> losses() const;

 private:
  /// Empty unless it has the same grid.
  std::optional<Reading> read(ReadOptions options) const;
  /// The same with the first options that give the grid, which it puts in `words`.
  std::optional<Maze> read_with_options(std::vector<std::string>& words) const;
  Finding lost_ends() const;
  std::optional<Finding> lost_moves(const Maze& read) const;

  const Maze* maze_;
  Layout layout_;
  std::string bytes_;
  std::optional<Maze> read_;
  Kept kept_ = Kept::Nothing;
};

}  // namespace maze
