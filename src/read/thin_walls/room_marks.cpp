#include "read/thin_walls/room_marks.hpp"

#include "read/legend/rare_symbols.hpp"
#include "read/legend/unknown.hpp"
#include "read/thin_walls/lattice.hpp"

namespace maze {

RoomMarks::RoomMarks(const Source& source, ParsedGrid& parsed)
    : source_(source),
      parsed_(parsed),
      legend_(
          parsed.legend.emplace(Legend({.walls = "", .open = ".", .marks = letter_marks}, source.options))) {
  for (int row = 0; row < parsed.grid.rows(); ++row) {
    for (int col = 0; col < parsed.grid.cols(); ++col) parsed.grid.set_open({row, col});
  }
}

bool RoomMarks::is_named(std::string_view symbol) const {
  const Meaning meaning = legend_.meaning(symbol);
  return meaning == Meaning::Mark || meaning == Meaning::Ruled;
}

void RoomMarks::add(std::string_view symbol, const DrawnPlace& place) {
  switch (legend_.meaning(symbol)) {
    case Meaning::Open: return;
    case Meaning::Mark: return add_mark(symbol, place);
    case Meaning::Ruled: return add_ruled(symbol, place);
    case Meaning::Unknown: return add_unknown(symbol, place);
    case Meaning::Wall: fail_broken_wall(source_, symbol.data(), "only strokes can be thin walls");
  }
}

void RoomMarks::add_mark(std::string_view symbol, const DrawnPlace& place) {
  if (place.between_rooms) fail_broken_wall(source_, symbol.data(), "this mark stands between two rooms");
  const auto [marked, added] = marked_rooms_.emplace(place.room, symbol);
  if (added) parsed_.marks[std::string(symbol)].push_back(place.room);
  if (marked->second != symbol) fail_broken_wall(source_, symbol.data(), "this room has two different marks");
}

/// A room has one symbol, so a number of two digits is refused too.
void RoomMarks::add_ruled(std::string_view symbol, const DrawnPlace& place) {
  if (place.on_wall) fail_broken_wall(source_, symbol.data(), "what a rule names must stand in a room");
  const auto [held, added] = marked_rooms_.emplace(place.room, symbol);
  if (!added && (held->second != symbol || is_digit(symbol[0])))
    fail_broken_wall(source_, symbol.data(), "this room has two symbols");
}

/// In a room it may be a mark of the user's own, so all are gathered before any is refused.
void RoomMarks::add_unknown(std::string_view symbol, const DrawnPlace& place) {
  auto known = std::ranges::find(unknown_, symbol, &SymbolCount::symbol);
  if (known == unknown_.end())
    known = unknown_.insert(known, {std::string(symbol), 0, place.room, symbol.data()});
  ++known->count;
  parsed_.marks[known->symbol].push_back(place.room);
  if (place.on_wall || !could_be_named(unknown_)) refuse_unknown(source_, unknown_, Split::Packed, {});
}

void RoomMarks::finish() const {
  if (unknown_.empty()) return;
  std::vector<SymbolCount> rare;
  for (const auto& [symbol, rooms] : parsed_.marks) {
    if (!legend_.is_among(symbol, end_symbols(source_.options)))
      rare.push_back({symbol, rooms.size(), rooms.front()});
  }
  std::ranges::sort(rare, {}, &SymbolCount::first);
  refuse_unknown(source_, unknown_, Split::Packed,
                 {advise_on_rare_symbols(std::move(rare), parsed_, source_.options)});
}

}  // namespace maze
