#include "write/path_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "core/move_set.hpp"
#include "maze/print.hpp"

namespace maze::writer {
namespace {

// A path may have a billion steps, so each line is put together from pieces that were spelled beforehand.

/// A short text in a box of fixed size, which is copied in one move and without a branch on its length.
struct Piece {
  std::array<char, 15> bytes{};
  std::uint8_t length = 0;

  constexpr Piece() = default;
  constexpr Piece(std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
      for (const char byte : part) bytes[length++] = byte;
    }
  }

  char* copy_to(char* out) const {
    std::memcpy(out, this, sizeof(Piece));
    return out + length;
  }
};

using MovePieces = std::array<Piece, number(Direction::Jump) + 1>;

constexpr MovePieces names_between(std::string_view before, std::string_view after) {
  MovePieces pieces;
  for (std::size_t move = 0; move < pieces.size(); ++move) {
    pieces[move] = {before, name(static_cast<Direction>(move)), after};
  }
  return pieces;
}

/// A path's rows and columns change by one at a time, so nearly every number was spelled a moment ago.
class Numerals {
 public:
  const Piece& operator[](int number) {
    const auto slot = static_cast<std::size_t>(number) % slots;
    if (numbers_[slot] != number || pieces_[slot].length == 0) {
      Piece& piece = pieces_[slot];
      const char* end = std::to_chars(piece.bytes.data(), &piece.bytes.back(), number).ptr;
      piece.length = static_cast<std::uint8_t>(end - piece.bytes.data());
      numbers_[slot] = number;
    }
    return pieces_[slot];
  }

 private:
  static constexpr std::size_t slots = 256;
  std::array<int, slots> numbers_{};
  std::array<Piece, slots> pieces_;
};

/// Calls `write(out, move)`, which returns the end of what it wrote, for each move.
template <class Moves, class Write>
void write_each(Moves move, Moves end, Sink& sink, Write write) {
  constexpr std::size_t batch = 256;
  std::array<char, batch * 4 * sizeof(Piece)> buffer;
  while (move != end) {
    char* out = buffer.data();
    for (std::size_t count = 0; count < batch && move != end; ++count) out = write(out, *move++);
    sink.write({buffer.data(), static_cast<std::size_t>(out - buffer.data())});
  }
}

/// Calls `write(out, from, move)` for each move, and returns the last cell. Leaps stay out of the inner loop.
template <class Write>
Position write_steps(const Path& path, Numbering numbering, Sink& sink, Write write) {
  Position at = numbering.shown(path.start);
  auto next = path.moves.begin();
  for (std::size_t leap = 0;; at = numbering.shown(path.leaps[leap++].to)) {
    const bool is_last = leap == path.leaps.size();
    const auto end = is_last ? path.moves.end()
                             : path.moves.begin() + static_cast<std::ptrdiff_t>(path.leaps[leap].move + 1);
    write_each(std::exchange(next, end), end, sink,
               [&](char* out, Direction move) { return write(out, std::exchange(at, at + move), move); });
    if (is_last) return at;
  }
}

class Positions {
 public:
  explicit Positions(char separator) : separator_(separator) {}

  char* copy_to(char* out, Position at) {
    out = rows_[at.row].copy_to(out);
    *out++ = separator_;
    return cols_[at.col].copy_to(out);
  }

 private:
  char separator_;
  Numerals rows_;
  Numerals cols_;
};

void write_path_lines(const Path& path, Numbering numbering, Sink& sink) {
  static constexpr MovePieces endings = names_between(" ", "\n");
  Positions positions(' ');
  const Position at = write_steps(path, numbering, sink, [&](char* out, Position from, Direction move) {
    return endings[number(move)].copy_to(positions.copy_to(out, from));
  });
  sink.print("{} {} -\n", at.row, at.col);
}

void write_stack(const Path& path, std::span<const Direction> order, Numbering numbering, Sink& sink) {
  std::array<char, number(Direction::Jump) + 1> cursors{};
  for (std::size_t move = 0; move < cursors.size(); ++move) {
    cursors[move] = static_cast<char>('0' + core::place_in(order, static_cast<Direction>(move)));
  }
  Positions positions(' ');
  // A leap cannot be followed backward, so a path that has any is spelled out first.
  std::vector<Position> cells = path.leaps.empty() ? std::vector<Position>() : path.cells();
  Position at = numbering.shown(path.last_cell());
  sink.print("{} {} -1\n", at.row, at.col);
  write_each(path.moves.rbegin(), path.moves.rend(), sink, [&](char* out, Direction move) {
    if (!cells.empty()) cells.pop_back();
    at = cells.empty() ? at + opposite(move) : numbering.shown(cells.back());
    const std::array ending{' ', cursors[number(move)], '\n'};
    return std::copy(ending.begin(), ending.end(), positions.copy_to(out, at));
  });
}

void write_directions(const Path& path, Sink& sink) {
  static constexpr MovePieces names = names_between("", " ");
  if (path.moves.empty()) return sink.write("\n");
  write_each(path.moves.begin(), path.moves.end() - 1, sink,
             [](char* out, Direction move) { return names[number(move)].copy_to(out); });
  sink.print("{}\n", name(path.moves.back()));
}

void write_letters(const Path& path, Sink& sink) {
  const auto has_letter = [](Direction move) { return move != Direction::Jump && !is_diagonal(move); };
  if (!std::ranges::all_of(path.moves, has_letter))
    throw std::invalid_argument("only a path of straight moves can be written as letters");
  write_each(path.moves.begin(), path.moves.end(), sink, [](char* out, Direction move) {
    *out = "RDLU"[number(move) / 2];
    return out + 1;
  });
  sink.write("\n");
}

/// Writes a line for each push and each pop.
class Trace : public Watcher {
 public:
  Trace(Numbering numbering, Sink& sink) : numbering_(numbering), sink_(sink) {}

  void push(Position cell, std::optional<Direction> entered_by) override {
    static constexpr Piece verb{"push "};
    static constexpr MovePieces endings = names_between(" ", "\n");
    write_line(verb, cell, entered_by ? endings[number(*entered_by)] : line_end);
  }

  void pop(Position cell) override {
    static constexpr Piece verb{"pop "};
    write_line(verb, cell, line_end);
  }

 private:
  static constexpr Piece line_end{"\n"};

  void write_line(const Piece& verb, Position cell, const Piece& ending) {
    std::array<char, 4 * sizeof(Piece)> line;
    const char* const end =
        ending.copy_to(positions_.copy_to(verb.copy_to(line.data()), numbering_.shown(cell)));
    sink_.write({line.data(), static_cast<std::size_t>(end - line.data())});
  }

  Numbering numbering_;
  Sink& sink_;
  Positions positions_{' '};
};

}  // namespace

void write_cell_list(const Path& path, Numbering numbering, Sink& sink) {
  static constexpr Piece between{"],["};
  Positions positions(',');
  sink.write("[[");
  const Position at = write_steps(path, numbering, sink, [&](char* out, Position from, Direction) {
    return between.copy_to(positions.copy_to(out, from));
  });
  sink.print("{},{}]]", at.row, at.col);
}

}  // namespace maze::writer

namespace maze {

void write_path(const Reading& reading, const Path& path, PathFormat format, std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) {
    switch (format) {
      case PathFormat::Path: return writer::write_path_lines(path, reading.numbering, sink);
      case PathFormat::Stack: return writer::write_stack(path, reading.maze.order, reading.numbering, sink);
      case PathFormat::Directions: return writer::write_directions(path, sink);
      case PathFormat::Letters: return writer::write_letters(path, sink);
    }
  });
}

std::optional<Path> write_trace(const Reading& reading, std::ostream& out) {
  std::optional<Path> path;
  write_to_stream(out, [&](Sink& sink) {
    writer::Trace trace(reading.numbering, sink);
    path = backtrack(reading.maze, trace);
  });
  return path;
}

}  // namespace maze
