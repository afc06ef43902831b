// Good fixtures must pass however an editor saves them, and fail once a row is damaged.
#include <algorithm>
#include <sstream>

#include "maze/check.hpp"
#include "maze/generate.hpp"
#include "maze/write.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {
namespace {

using Rows = std::vector<std::string>;

enum class Spelling : std::uint8_t { Spaces, Dots, Doors, Digits, Commas, ThinWalls };
constexpr int style_count = 6;
constexpr unsigned seeds = 100 * style_count;

std::size_t below(Random& random, std::size_t limit) { return random() % limit; }

Rows good_rows(Random& random, Spelling style) {
  const bool is_thin = style == Spelling::ThinWalls;
  const Maze maze = generate({.rows = between(random, 3, 7),
                              .cols = between(random, 3, 9),
                              .seed = random(),
                              .braid = between(random, 0, 1) * 0.3,
                              .walls = is_thin ? WallStyle::Thin : WallStyle::Blocks});
  Rows rows;
  if (is_thin) {
    std::stringstream text;
    write_generated(maze, Layout::ThinWalls, text);
    for (std::string row; std::getline(text, row);) rows.push_back(row);
    return rows;
  }
  const bool is_matrix = style == Spelling::Digits || style == Spelling::Commas;
  const std::string_view wall_and_floor = is_matrix ? "10" : style == Spelling::Dots ? "#." : "# ";
  for (int row = 0; row < maze.grid.rows(); ++row) {
    rows.emplace_back();
    for (int col = 0; col < maze.grid.cols(); ++col) {
      const Position at{row, col};
      const bool is_door = at == maze.start + Direction::W || at == maze.goals.front() + Direction::E;
      char symbol = wall_and_floor[maze.grid.is_open(at) || (style == Spelling::Doors && is_door) ? 1 : 0];
      if (style != Spelling::Doors) symbol = at == maze.start ? 'S' : at == maze.goals.front() ? 'E' : symbol;
      (rows.back() += style == Spelling::Commas && col > 0 ? "," : "") += symbol;
    }
  }
  return rows;
}

std::string text_of(const Rows& rows, std::string_view line_end = "\n") {
  std::string text;
  for (const std::string& row : rows) (text += row) += line_end;
  return text;
}

Rows stripped(Rows rows) {
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  return rows;
}

Outcome outcome_of(const std::string& text, const CheckOptions& options) {
  return check_maze({"fixture", options}, [&] { return read_maze(text); }).outcome;
}

enum class Damage : std::uint8_t { Deleted, Inserted, RowCut, FileCut };
constexpr int damage_count = 4;

struct Damaged {
  std::string text;
  /// An inner row that stops short looks like a corridor to a door in the side, whose spaces were stripped.
  bool looks_like_door;
};

Damaged damaged(Random& random, Rows rows, Spelling style, Damage damage) {
  const std::size_t number = below(random, rows.size());
  const bool is_inner = number > 0 && number + 1 < rows.size();
  std::string& row = rows[number];
  const std::size_t width = row.size();
  const std::size_t at = below(random, width);
  switch (damage) {
    case Damage::Deleted: row.erase(at, 1); break;
    case Damage::Inserted: row.insert(at, 1, row[below(random, width)]); break;
    case Damage::RowCut:
    case Damage::FileCut: row.resize(1 + below(random, width - 1)); break;
  }
  if (damage == Damage::FileCut) {
    rows.resize(number + 1);
    std::string text = text_of(rows);
    text.pop_back();
    return {text, false};
  }
  const bool may_have_door = style == Spelling::Spaces || style == Spelling::Doors ||
                             (style == Spelling::ThinWalls && number % 2 == 1);
  const bool leads_in = row.size() + 1 < width || row.back() == 'E';
  return {text_of(rows), may_have_door && is_inner && leads_in && row.back() != ' '};
}

/// Whether the two differ only in spaces at the ends of lines, which hurts no maze.
bool is_harmless(const std::string& text, const Rows& good) {
  std::istringstream stream(text);
  Rows rows;
  for (std::string row; std::getline(stream, row);) rows.push_back(row);
  return stripped(rows) == stripped(good);
}

}  // namespace

TEST_CASE("a good fixture passes strictly, however it is saved") {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Rows rows = good_rows(random, static_cast<Spelling>(seed % style_count));
    const std::string plain = text_of(rows);
    for (const std::string& text : {plain, text_of(rows, "\r\n"), "\xEF\xBB\xBF" + plain,
                                    text_of(stripped(rows)), plain.substr(0, plain.size() - 1)}) {
      CAPTURE(seed, text);
      CHECK(outcome_of(text, {.strict = true}) == Outcome::Passed);
    }
  }
}

TEST_CASE("a fixture with a damaged row fails") {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const auto style = static_cast<Spelling>(seed % style_count);
    const Rows rows = good_rows(random, style);
    for (int damage = 0; damage < damage_count; ++damage) {
      const auto [text, looks_like_door] = damaged(random, rows, style, static_cast<Damage>(damage));
      // Such a door may serve an end. Where both marks stand clear of it, --enclosed refuses it as a hole.
      const bool has_hole = looks_like_door && text.find('S') != text.npos && text.find('E') != text.npos &&
                            text.find("E\n") == text.npos;
      if (is_harmless(text, rows) || (looks_like_door && !has_hole)) continue;
      INFO("seed " << seed << ", damage " << damage << ":\n" << text);
      CHECK(outcome_of(text, {.wanted = {.enclosed = has_hole}}) == Outcome::Failed);
    }
  }
}

}  // namespace maze::test
