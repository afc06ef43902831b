// An answer that prints the maze back: text → drawings → the marks that may be the path → those marks in
// order.
#pragma once

#include <array>
#include <functional>
#include <mutex>
#include <set>
#include <span>

#include "verify/referee.hpp"

namespace maze::verifier {

/// One value for each place in a table.
template <class Value>
class Table {
 public:
  Table(int rows, int cols)
      : cols_(static_cast<std::size_t>(cols)), values_(static_cast<std::size_t>(rows) * cols_) {}

  Value& operator[](Position at) { return values_[index(at)]; }
  const Value& operator[](Position at) const { return values_[index(at)]; }

 private:
  std::size_t index(Position at) const {
    return static_cast<std::size_t>(at.row) * cols_ + static_cast<std::size_t>(at.col);
  }

  std::size_t cols_;
  std::vector<Value> values_;
};

/// The maze as it looks in print: a table of blocks. With thin walls, rooms and the walls between them take
/// turns, so the table has 2n+1 blocks each way. What is printed for a block, without padding, is its *ink*.
class Pattern {
 public:
  enum class Block : std::uint8_t { Wall, Open, Post };

  /// The reading must outlive it.
  explicit Pattern(const Reading& reading) : reading_(reading) {}

  const Maze& maze() const { return reading_.maze; }
  bool is_thin() const { return maze().grid.has_thin_walls(); }
  int rows() const { return is_thin() ? 2 * maze().grid.rows() + 1 : maze().grid.rows(); }
  int cols() const { return is_thin() ? 2 * maze().grid.cols() + 1 : maze().grid.cols(); }

  Block operator[](Position block) const;
  Position block_of(Position cell) const {
    return is_thin() ? Position{2 * cell.row + 1, 2 * cell.col + 1} : cell;
  }
  /// The cell that a block is, or is a side of.
  Position cell_of(Position block) const;

  /// The inks of a row of cells in the maze's own file. Empty for a picture.
  std::vector<std::string> written(int row) const;

  struct Walls {
    std::size_t count = 0;
    bool in_each_row = true;
    std::set<std::string, std::less<>> inks;  ///< In the maze's own file.
  };
  /// It reads the whole maze again, so it waits for an answer that may be a drawing.
  const Walls& walls() const;

 private:
  const Reading& reading_;
  mutable std::once_flag survey_;
  mutable Walls walls_;
};

/// How a program spreads the blocks of a row over a line.
struct Spacing {
  char separator = '\0';  ///< Between blocks, if there is one.
  std::size_t even = 1;   ///< Otherwise, the characters that an even and an odd block take.
  std::size_t odd = 1;
  std::size_t margin = 0;  ///< The fields or characters of an indent or a frame, before the first block.
};

struct Drawing {
  std::string_view text;  ///< Its lines, with any frame.
  std::vector<std::string_view> rows;
  Spacing spacing;
  /// For the even and the odd rows, which differ only with thin walls.
  std::array<std::string_view, 2> wall_inks = {};
  /// Whether all that is not on the path is printed alike, wall or not, as in a matrix with 1 for the path.
  bool is_mask = false;

  /// They point into the answer, even where they are empty.
  Table<std::string_view> inks(const Pattern& pattern) const;
  bool is_wall(const Pattern& pattern, Position block, std::string_view ink) const;
};

/// In the order of the text.
std::vector<Drawing> find_drawings(std::string_view text, const Pattern& pattern);

bool is_numeral(std::string_view ink);
/// A line or a corner, in ASCII or from Unicode's box drawing.
bool is_stroke(std::string_view ink);

/// Empty if the maze is only printed back, with nothing drawn in.
std::optional<Verdict> judge_drawing(std::string_view text, const Drawing& drawing, const Pattern& pattern,
                                     const Referee& referee);

enum class Mark : std::uint8_t {
  None,
  Drawn,     ///< The path must use it.
  Spare,     ///< The path may use it. A program may leave a goal, a key or a portal as it was.
  OnlyLast,  ///< A goal that looks like any floor.
};

struct Threading {
  enum class Outcome : std::uint8_t {
    Taken,
    NoMore,     ///< Each path, if there is any, was offered.
    BreaksOff,  ///< No goal can be reached.
    LeftOver,   ///< A mark can lie on no path.
    Undecided,
    Flood,  ///< The marks are those of a search: they fan out, or fill a room that is no single corridor.
  };

  Outcome outcome = Outcome::NoMore;
  Position culprit = {};    ///< The mark at fault, or else the start.
  std::size_t reached = 0;  ///< How many drawn marks are joined to the start.
};

/// Whether the inks allow a step. It is empty where they show no order.
using StepTest = std::function<bool(Position from, Direction move, Position to)>;
/// Takes a path, and says whether to look no further.
using PathTaker = std::function<bool(std::span<const Position>)>;

/// Offers the paths from the start to a goal that use each drawn mark once. Doors count as open. Marks in a
/// crowd make this the search for a Hamiltonian path, so its work is bounded by a multiple of their number.
Threading thread_marks(const Table<Mark>& marks, const Referee& referee, const StepTest& allows,
                       const PathTaker& take);

}  // namespace maze::verifier
