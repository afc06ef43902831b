// The ends, and the width of a flat list, as notes state them.
#include <climits>

#include "read/regions/notes.hpp"

namespace maze::reader {
namespace {

int clamped(std::size_t number) { return static_cast<int>(std::min<std::size_t>(number, INT_MAX / 2)); }

/// The numbers that the notes give for one end. `start_row = 1` and `start_col = 2` add up to one position.
struct EndNumbers {
  std::string_view word = {};  ///< The one that named the end.
  std::vector<int> rows = {};
  std::vector<int> cols = {};
  std::vector<int> unlabelled = {};

  bool is_whole() const { return (!rows.empty() && !cols.empty()) || unlabelled.size() >= 2; }
  bool is_labelled() const { return !rows.empty() && !cols.empty(); }

  Positions positions() const {
    Positions cells;
    for (std::size_t each = 0; each < std::min(rows.size(), cols.size()); ++each)
      cells.push_back({rows[each], cols[each]});
    for (std::size_t each = 0; !is_labelled() && each + 1 < unlabelled.size(); each += 2)
      cells.push_back({unlabelled[each], unlabelled[each + 1]});
    return cells;
  }
};

/// Adds the numbers that follow a word for an end, up to the end of its line or of its brackets.
void take_numbers(std::span<const Token> after, EndNumbers& end) {
  constexpr std::size_t reach = 256;  // In tokens: enough for a list of goals with a number on each line.
  std::vector<int> unlabelled;
  std::vector<int>* axis = &unlabelled;
  int depth = 0;
  int taken = 0;
  for (const Token& token : after.first(std::min(after.size(), reach))) {
    if (token.is(" ( [ { ")) {
      ++depth;
    } else if (token.is(" ) ] } ")) {
      if (--depth <= 0) break;
    } else if (const auto number = to_number<std::size_t>(canonical_symbol(token.text))) {
      if (axis != nullptr) axis->push_back(clamped(*number));
      axis = &unlabelled;
      if (++taken == 2 && depth == 0) break;
    } else if (token.is(" row r y line ") || token.is(" col column c x ")) {
      axis = token.is(" row r y line ") ? &end.rows : &end.cols;
    } else if (depth > 0) {
      if (taken == 0 && role_of(token.text) == Role::Start) break;  // The word only named an object of keys.

      if (is_letter(token.text[0])) axis = nullptr;  // Another key, whose value is no part of the position.
    } else if (!token.is(taken > 0 ? " , : = and "
                                   : " : = is at in the of position pos point cell square coordinates "
                                     "coordinate coords coord location loc node tile state new ")) {
      break;
    }
  }
  if (unlabelled.size() >= 2)
    end.unlabelled.insert(end.unlabelled.end(), unlabelled.begin(),
                          unlabelled.end() - (unlabelled.size() % 2 == 1 ? 1 : 0));
}

/// `top right`, and the like. The usual corners are left to the usual rules, which know of outer walls.
void take_corner(std::span<const Token> after, Role role, Size size, EndNumbers& end) {
  while (after.size() > 2 && after[0].is(" : = is at in the ")) after = after.subspan(1);
  if (after.size() < 3 || end.is_whole() || !after[0].is(" top upper bottom lower ")) return;
  const Token& side = after[after[1].text == "-" ? 2 : 1];
  const bool is_top = after[0].is(" top upper ");
  const bool is_left = side.is(" left ");
  if (!side.is(" left right ") || (is_top == is_left && is_top == (role == Role::Start))) return;
  end.rows.push_back(is_top ? 0 : clamped(size.rows - 1));
  end.cols.push_back(is_left ? 0 : clamped(size.cols - 1));
}

/// The two numbers of a line that has them side by side, and otherwise only a short label in any language.
Numbers labelled_pair(std::string_view line) {
  constexpr std::size_t longest = 48;  // Bytes: a few words, but not a sentence.
  line = trim(line);
  const std::size_t first = line.find_first_of("0123456789");
  if (line.size() > longest || first == line.npos || is_numbers(line)) return {};
  const std::string_view pair = line.substr(first, line.find_last_of("0123456789") + 1 - first);
  const Numbers numbers = numbers_in(pair, 3);
  return numbers.size() == 2 && pair.find_first_not_of("0123456789 \t,;") == pair.npos ? numbers : Numbers();
}

/// Where the words are not ours, two positions are still most likely the start and the goal.
std::optional<StatedEnds> ends_in_other_words(Notes notes, Size size) {
  Numbers numbers;
  const char* first = nullptr;
  for (const std::string_view text : notes) {
    if (is_code(text)) return std::nullopt;  // A program has pairs of every kind.
    for (Lines lines(text); const auto line = lines.next();) {
      const Numbers pair = labelled_pair(*line);
      if (pair.empty() || (numbers.empty() && fits(pair, size)) ||
          std::ranges::max(pair) > std::max(size.rows, size.cols))
        continue;
      if (numbers.empty()) first = trim(*line).data();
      numbers.insert(numbers.end(), pair.begin(), pair.end());
    }
  }
  return numbers.size() == 4 ? std::optional(bare_ends(first, numbers)) : std::nullopt;
}

/// Ends that a program or its data gives tersely: `sx = 0, sy = 1, gx = …`, `"s": [0, 1]`, in a call, or each
/// as one number that counts cells. Such names may mean anything, so both ends must be there.
class TerseEnds {
 public:
  /// `tokens` starts with a name.
  void take(std::span<const Token> tokens) {
    const Token& name = tokens[0];
    if (!is_letter(name.text[0])) return;
    if (tokens[1].text == ",") return take_arguments(tokens.subspan(1));
    if (!tokens[1].is(" : = ")) return;
    const Role role = name.is(" s sx sy sr sc ")                         ? Role::Start
                      : name.is(" e g t ex ey er ec gx gy gr gc tx ty ") ? Role::Goal
                                                                         : role_of(name.text);
    if (role != Role::Start && role != Role::Goal) return;
    Numbers& numbers = role == Role::Start ? start_ : goal_;
    const bool is_pair = tokens[2].is(" ( [ { ") && tokens.size() > 5;
    if (!is_pair && name.text.size() == 1) return;  // That may be a legend.
    for (const std::size_t at : is_pair ? Numbers{3, 5} : Numbers{2}) {
      if (const auto number = to_number<std::size_t>(tokens[at].text)) numbers.push_back(*number);
    }
    if (at_ == nullptr) at_ = name.text.data();
  }

  std::optional<StatedEnds> ends(Size size) const {
    if (start_.size() == 2 && goal_.size() == 2)
      return terse_ends({start_[0], start_[1], goal_[0], goal_[1]});
    if (start_.size() != 1 || goal_.size() != 1 || start_ == goal_ ||
        std::max(start_[0], goal_[0]) > size.rows * size.cols)
      return std::nullopt;
    return terse_ends(
        {start_[0] / size.cols, start_[0] % size.cols, goal_[0] / size.cols, goal_[0] % size.cols});
  }

 private:
  StatedEnds terse_ends(const Numbers& numbers) const {
    StatedEnds ends = bare_ends(at_, numbers);
    ends.form = StatedEnds::Form::Terse;
    return ends;
  }

  /// The first call such as `solve(maze, (0, 0), (2, 1))`, from its first comma.
  void take_arguments(std::span<const Token> tokens) {
    constexpr std::string_view shape = ",(0,0),(0,0)";
    if (at_ != nullptr || tokens.size() < shape.size()) return;
    Numbers numbers;
    for (std::size_t at = 0; at < shape.size(); ++at) {
      const auto number = to_number<std::size_t>(tokens[at].text);
      if (shape[at] == '0' ? !number : tokens[at].text != shape.substr(at, 1)) return;
      if (number) numbers.push_back(*number);
    }
    at_ = tokens[1].text.data();
    start_ = {numbers[0], numbers[1]};
    goal_ = {numbers[2], numbers[3]};
  }

  const char* at_ = nullptr;
  Numbers start_;
  Numbers goal_;
};

}  // namespace

std::optional<StatedEnds> find_stated_ends(Notes notes, Size size) {
  EndNumbers start;
  EndNumbers goal;
  bool in_code = false;
  bool is_contested = false;
  TerseEnds terse;
  for (const std::string_view text : notes) {
    const std::vector<Token> tokens = tokens_of(text);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Token& word = tokens[at];
      if (at + 2 < tokens.size()) terse.take(std::span(tokens).subspan(at));
      if (!word.is_word()) continue;
      // "To" is too common a word to mean an end, unless it follows "from" and a position.
      const Role role = word.is(" from ")                     ? Role::Start
                        : word.is(" to ") && start.is_whole() ? Role::Goal
                                                              : role_of(word.text);
      if (role != Role::Start && role != Role::Goal) continue;
      // Python's `start, end = (0, 0), (4, 4)`.
      const auto rest = std::span(tokens).subspan(at + 1);
      if (role == Role::Start && rest[0].text == "," && role_of(rest[1].text) == Role::Goal &&
          rest[2].text == "=") {
        const auto close = std::ranges::find_if(rest, [](const Token& each) { return each.is(" ) ] \n "); });
        take_numbers(rest.subspan(2), start);
        if (close->text != "\n") take_numbers({close + 2, rest.end()}, goal);
        start.word = goal.word = word.text;
        at += 2;
        continue;
      }
      EndNumbers& end = role == Role::Start ? start : goal;

      // A goal may be stated again under the same word, but `path from … to …` only repeats it.
      if (end.is_whole() && word.is_quoted) {
        EndNumbers other;
        take_numbers(rest, other);
        if (!other.is_whole() || other.positions() == end.positions()) continue;
        // An `exit` beside a `goal` is one more, but a `treasure` or a second start leaves the ends in doubt.
        constexpr std::string_view goal_keys = " goal goals end ends exit exits ";
        is_contested = is_contested || !word.is(goal_keys) || !is_listed(end.word, goal_keys) ||
                       other.is_labelled() != end.is_labelled();
        if (is_contested) continue;
      } else if (end.is_whole() && (role == Role::Start || is_code(text) || word.text != end.word)) {
        continue;
      }
      take_corner(rest, role, size, end);
      take_numbers(rest, end);
      if (end.is_whole() && end.word.empty()) end.word = word.text;
      in_code = in_code || (end.is_whole() && (is_code(text) || contains(text, '=')));
    }
  }
  if (!start.is_whole() || !goal.is_whole()) {
    if (std::optional<StatedEnds> ends = ends_in_other_words(notes, size)) return ends;
    if (!start.is_whole() && !goal.is_whole()) return terse.ends(size);
  }
  const bool is_labelled = start.is_labelled() == start.is_whole() && goal.is_labelled() == goal.is_whole();
  using enum StatedEnds::Form;
  StatedEnds ends{(start.is_whole() ? start : goal).word.data(),
                  is_contested   ? Bare
                  : !is_labelled ? Pairs
                  : in_code      ? Keys
                                 : Prose,
                  {},
                  goal.positions()};
  if (start.is_whole()) ends.start = start.positions().front();
  return ends;
}

StatedEnds bare_ends(const char* at, const Numbers& numbers) {
  StatedEnds ends{at, StatedEnds::Form::Bare, Position{clamped(numbers[0]), clamped(numbers[1])}};
  if (numbers.size() == 4) ends.goals = {{clamped(numbers[2]), clamped(numbers[3])}};
  return ends;
}

std::optional<std::size_t> stated_width(Notes notes, std::size_t cells) {
  std::optional<std::size_t> width;
  std::optional<std::size_t> height;
  for (const std::string_view text : notes) {
    const std::vector<Token> tokens = tokens_of(text.substr(0, std::size_t{1} << 16U));
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
      const auto number = to_number<std::size_t>(tokens[at + (tokens[at + 1].is(" : = ") ? 2 : 1)].text);
      if (number.value_or(0) == 0 || (tokens[at].is_joined && tokens[at - 1].is(" tile cell "))) continue;
      if (!width && tokens[at].is(" width cols columns w ncols ")) width = number;
      if (!height && tokens[at].is(" height rows h nrows ")) height = number;
    }
  }
  if (width && height && *width * *height != cells) return std::nullopt;
  return width || !height || cells % *height != 0 ? width : cells / *height;
}

}  // namespace maze::reader
