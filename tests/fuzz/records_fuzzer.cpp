// Each record of any bytes must give an InputError that has a place, or a maze, and they must be numbered in
// turn.
#include <cstdint>
#include <cstdlib>

#include "maze/records.hpp"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void use(const maze::Record& record) try {
  require(record.id().find('\n') == std::string::npos);
  const maze::Reading reading = record.read();
  require(reading.finding(maze::Severity::Note, "start", "", {reading.maze.start}).place.line > 0);
  require(record.in_answer({.place = {1, record.answer().size()}}).place.line > 0);
} catch (const maze::InputError& error) {
  require(error.finding().place.line > 0);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  const auto stream = [&](std::span<char> room) {
    const std::size_t count = rest.copy(room.data(), std::min(room.size(), size % 97 + 1));
    rest.remove_prefix(count);
    return count;
  };
  maze::RecordFields fields;
  if (size % 3 != 0) fields.answer = "reply";
  if (size % 3 == 1) fields.start = "ends.from", fields.goal = "ends.to";
  try {
    maze::RecordFile file(stream, {.max_cells = 40'000, .max_bytes = 1000, .grid = "all"}, fields);
    for (std::size_t number = 1; const std::optional<maze::Record> record = file.next(); ++number) {
      require(record->number() == number);
      use(*record);
    }
  } catch (const maze::InputError& error) {
    require(!error.finding().code.empty());
  }
  return 0;
}
