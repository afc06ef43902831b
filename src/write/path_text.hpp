// A path as text, in each of the notations that `maze solve` prints.
#pragma once

#include <span>

#include "maze/search.hpp"
#include "text/sink.hpp"

namespace maze {

/// `ROW COL DIRECTION` a line, from the start.
void write_path(const Path& path, Sink& sink);

/// `ROW COL CURSOR` a line, as the frames pop: the goal first. A cursor is a place in the order of moves.
void write_stack(const Path& path, Sink& sink, std::span<const Direction> order = {});

void write_directions(const Path& path, Sink& sink);

/// R, D, L or U for a straight move, and nothing for any other.
constexpr std::string_view letter_of(Direction move) {
  constexpr std::array<std::string_view, 9> letters{"R", "", "D", "", "L", "", "U"};
  return letters[number(move)];
}

/// Such as `RRDDLU`. All the moves must be straight.
void write_letters(const Path& path, Sink& sink);

/// `[[ROW,COL],...]`, with no line end.
void write_json(const Path& path, Sink& sink);

/// Writes a line for each push and each pop.
class Trace : public Watcher {
 public:
  explicit Trace(Sink& sink) : sink_(sink) {}

  void push(Position cell, std::optional<Direction> entered_by) override;
  void pop(Position cell) override;

 private:
  Sink& sink_;
};

}  // namespace maze
