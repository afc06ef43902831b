// Each record of any bytes must give an InputError that has a place, or a maze, and they must be numbered in
// turn.

#include "maze/records.hpp"
#include "targets.hpp"

namespace maze::fuzz {
namespace {

void use(const Record& record) try {
  require(record.id().find('\n') == std::string::npos);
  const Reading reading = record.read();
  require(reading.finding(Severity::Note, "start", "", {reading.maze.start}).place.line > 0);
  require(record.in_answer({.place = {1, record.answer().size()}}).place.line > 0);
} catch (const InputError& error) {
  require(error.finding().place.line > 0);
}

}  // namespace

void try_records(std::string_view bytes) {
  const std::size_t size = bytes.size();
  const auto stream = [&](std::span<char> room) {
    const std::size_t count = bytes.copy(room.data(), std::min(room.size(), size % 97 + 1));
    bytes.remove_prefix(count);
    return count;
  };
  RecordFields fields;
  if (size % 3 != 0) fields.answer = "reply";
  if (size % 3 == 1) fields.start = "ends.from", fields.goal = "ends.to";
  try {
    RecordFile file(stream, {.max_cells = 40'000, .max_bytes = 1000, .grid = "all"}, fields);
    for (std::size_t number = 1; const std::optional<Record> record = file.next(); ++number) {
      require(record->number() == number);
      use(*record);
    }
  } catch (const InputError& error) {
    require(!error.finding().code.empty());
  }
}

}  // namespace maze::fuzz
