// Each line votes for the layout whose row it could be. Words have no vote. A line that could as well be a
// size line or a ruler has a small one, so that it decides only when there is nothing else.
#include "formats/detect.hpp"

#include "formats/characters.hpp"
#include "formats/finder.hpp"
#include "formats/nested.hpp"
#include "formats/strokes.hpp"
#include "formats/surroundings.hpp"

namespace maze {
namespace {

class Voters {
 public:
  explicit Voters(const ReadOptions& options)
      : cells_(std::string(default_walls) + std::string(default_open) + joined(options.wall) +
               joined(options.open)),
        marks_(std::string(letter_marks) + joined(end_symbols(options))),
        strokes_are_named_(
            std::ranges::any_of(options.wall, [](const auto& wall) { return !arms_of(wall).empty(); })) {}

  std::optional<Layout> vote(std::string_view line) const {
    line = trim(line).substr(0, 64);
    int digits = 0;
    int cells = 0;
    int marks = 0;
    int others = 0;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view symbol = take_character(rest);
      if (is_digit(symbol[0])) {
        ++digits;
      } else if (!contains(field_punctuation, symbol)) {
        ++(contains(cells_, symbol) ? cells : contains(marks_, symbol) ? marks : others);
      }
    }
    if (digits > 0 && digits >= cells + others) return Layout::Matrix;
    if (others > 0 && !strokes_are_named_ && is_line_of_posts(line)) return Layout::ThinWalls;
    if (cells > others + digits || (marks > 0 && others + digits == 0)) return Layout::Characters;
    return std::nullopt;
  }

 private:
  std::string cells_;
  std::string marks_;
  bool strokes_are_named_;
};

}  // namespace

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

bool is_scenario(std::string_view bytes) {
  std::string head;
  for (const char byte : bytes.substr(0, 128)) {
    if (byte != '\0' && is_ascii(byte)) head += byte == '\r' ? '\n' : byte;
  }
  const std::string_view line = trim(Lines(trim(head)).next().value_or(""));
  return line.starts_with("version") && (trim(line.substr(7)) == "1" || trim(line.substr(7)) == "1.0");
}

Layout detect_text_layout(std::string_view text, const ReadOptions& options) {
  if (const std::string_view first = trim(text).substr(0, 32);
      first.starts_with("type") && contains(first, "octile")) {
    return Layout::MovingAi;
  }
  constexpr int full_vote = 3;
  constexpr int enough = 8 * full_vote;
  const Voters voters(options);
  std::map<Layout, int> votes;
  Layout leader = Layout::Characters;
  // In a list of lists, what stands before the list or after a row's bracket is source code, and has no vote.
  const char* list = find_list_start(text);
  for (Lines lines(list != nullptr ? text_between(list, end_of(text)) : text);
       const auto line = lines.next();) {
    const std::optional<Layout> choice =
        voters.vote(list != nullptr ? line->substr(0, line->find_last_of("]}")) : *line);
    if (!choice) continue;
    const bool doubtful = choice == Layout::Matrix ? !size_numbers(*line).empty() : is_uniform(*line);
    votes[*choice] += doubtful ? 1 : full_vote;
    if (votes[*choice] + (choice == Layout::Matrix ? 0 : 1) > votes[leader]) leader = *choice;
    if (votes[leader] >= enough) break;
  }
  return leader;
}

}  // namespace maze
