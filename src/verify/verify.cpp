// An answer may hold several paths: drawn, as cells and as moves. Each is judged, and they must agree.
#include "maze/verify.hpp"

#include <algorithm>
#include <stdexcept>

#include "maze/search.hpp"
#include "text/text.hpp"
#include "verify/drawn/verdict.hpp"
#include "verify/tidy.hpp"
#include "verify/written/verdict.hpp"
#include "verify/written/written.hpp"

namespace maze {
namespace {

/// A maze this narrow or low is printed much like a list of cells or a word.
constexpr int narrow_maze = 3;

using Verdicts = std::vector<Written<Judgement>>;

Judgement as_a_whole(Grade grade, const char* code, const char* message) {
  return {grade, {}, Finding{.code = code, .message = message}};
}

std::string without_drawings(std::string_view text, const std::vector<Drawing>& drawings) {
  std::string rest(text);
  for (const Drawing& drawing : drawings)
    rest.replace(static_cast<std::size_t>(drawing.text.data() - text.data()), drawing.text.size(),
                 drawing.text.size(), ' ');
  return rest;
}

/// Two listings that are both wrong may be the halves of a right one, unless only one of them is in cells.
Judgement agreed(Verdicts verdicts, const std::vector<Listing>& listings) {
  const Judgement& first = verdicts.front().value;
  const auto in_moves =
      std::ranges::count_if(listings, [](const Listing& listing) { return listing.cells.empty(); });
  const bool may_be_halves = in_moves > 1 || std::ssize(listings) - in_moves > 1;
  for (const auto& [other, offset] : std::span(verdicts).subspan(1)) {
    if (other.grade != first.grade ||
        (first.grade == Grade::Right ? other.steps != first.steps : may_be_halves))
      throw Unreadable(offset, std::string(second_path_message));
  }
  return std::move(verdicts.front().value);
}

}  // namespace

/// What the judge knows before it sees an answer.
class Judge::Key {
 public:
  Key(Reading reading, JudgeOptions options)
      : reading_(std::move(reading)), level_(reading_.maze), pattern_(reading_), origin_(options.origin) {
    if (origin_ != 0 && origin_ != 1) throw std::invalid_argument("the origin must be 0 or 1");
    if (options.shortest) {
      if (const std::optional<Path> best = shortest_path(reading_.maze))
        least_cost_ = path_cost(reading_.maze, *best);
    }
    is_solvable_ = options.shortest ? least_cost_.has_value() : has_path(reading_.maze);
  }

  Judgement judge(std::string_view text) const {
    const std::vector<Drawing> drawings = find_drawings(text, pattern_);
    Judgement written = judge(text, {});
    if (drawings.empty()) return written;
    // A list of cells can look like a small maze. It was one if the path is gone without the "drawing".
    if (written.grade == Grade::Right && judge(without_drawings(text, drawings), {}).grade != Grade::Right)
      return written;
    // In a maze that is one line, any word of moves looks like a path drawn over it.
    const int breadth = std::min(pattern_.rows(), pattern_.cols());
    if (breadth == 1 && text.find_first_not_of("NESWUDLR \n") == text.npos) return written;
    Judgement drawn = judge(text, drawings);
    return breadth <= narrow_maze && drawn.grade != Grade::Right && written.grade == Grade::Wrong ? written
                                                                                                  : drawn;
  }

 private:
  Judgement judge(std::string_view text, const std::vector<Drawing>& drawings) const {
    try {
      const Answer answer = drawings.empty() ? read_written(text, reading_.maze)
                                             : read_prose(without_drawings(text, drawings), reading_.maze);
      return weigh(answer, drawings, {level_, least_cost_, origin_, text, answer.claims});
    } catch (const Unreadable& error) {
      return {.reason = finding_at(text, text.data() + error.offset(), "bad-answer", error.what())};
    }
  }

  Judgement weigh(const Answer& answer, const std::vector<Drawing>& drawings, const Referee& referee) const {
    if (answer.says_solvable == false) return weigh_denial(answer, drawings, referee);
    Verdicts verdicts = judge_drawings(drawings, referee);
    // Where the ends touch, the bare maze shows a path too. It counts only for want of another.
    const auto is_bare = [](const auto& verdict) { return verdict.value.steps && *verdict.value.steps <= 1; };
    if (!answer.listings.empty() || !std::ranges::all_of(verdicts, is_bare)) std::erase_if(verdicts, is_bare);

    for (const Listing& listing : answer.listings) {
      if (listing.may_be_search && !verdicts.empty()) continue;
      // No moves at all are a path only where the start is a goal. Elsewhere, the program probably crashed.
      if (listing.cells.empty() && listing.moves.empty() &&
          !level_.is_finished(level_.start().cell, level_.first_inventory())) {
        if (answer.says_solvable)
          return as_a_whole(Grade::Wrong, "wrong-end", "the answer says YES but gives no path");
        return as_a_whole(Grade::Invalid, "bad-answer",
                          "the answer holds no path; where there is none, it must say NO");
      }
      if (verdicts.empty() || listing.cells.size() + listing.moves.size() > 1)
        verdicts.push_back({judge_listing(listing, referee), listing.offset});
    }
    if (!verdicts.empty()) return agreed(std::move(verdicts), answer.listings);
    throw Unreadable(referee.offset_of(drawings.front().text),
                     "the maze is printed back, but no path is drawn in a symbol of its own");
  }

  Judgement weigh_denial(const Answer& answer, const std::vector<Drawing>& drawings,
                         const Referee& referee) const {
    if (!answer.listings.empty())
      throw Unreadable(answer.listings.front().offset,
                       "the answer says that there is no path, yet this looks like one");
    // What a search that failed has marked is of no account.
    if (!is_solvable_) return {.grade = Grade::Right};
    for (const auto& [verdict, offset] : judge_drawings(drawings, referee)) {
      if (verdict.grade == Grade::Right)
        throw Unreadable(offset, "the answer says that there is no path, yet one is drawn here");
    }
    return as_a_whole(Grade::Wrong, "has-path", "the answer says that there is no path, but there is one");
  }

  Verdicts judge_drawings(const std::vector<Drawing>& drawings, const Referee& referee) const {
    Verdicts verdicts;
    for (const Drawing& drawing : drawings) {
      if (std::optional<Judgement> verdict = judge_drawing(drawing, pattern_, referee))
        verdicts.push_back({std::move(*verdict), referee.offset_of(drawing.text)});
    }
    return verdicts;
  }

  Reading reading_;
  Level level_;
  Pattern pattern_;
  int origin_;
  bool is_solvable_ = false;
  std::optional<double> least_cost_;  // Only if answers must be shortest.
};

Judge::Judge(Reading reading, JudgeOptions options)
    : key_(std::make_shared<const Key>(std::move(reading), options)) {}

Judge::Judge(Maze maze, JudgeOptions options) : Judge(Reading{std::move(maze)}, options) {}

Judgement Judge::judge(std::string bytes) const {
  try {
    return key_->judge(tidied(decode_text(std::move(bytes))));
  } catch (const InputError& error) {
    return {.reason = error.finding()};
  }
}

}  // namespace maze
