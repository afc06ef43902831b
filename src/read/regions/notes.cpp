#include "read/regions/notes.hpp"

#include <climits>

#include "read/common/split.hpp"

namespace maze::reader {
namespace {

struct Token {
  std::string_view text;
  bool is_quoted = false;
  bool is_joined = false;  ///< Whether it goes on a name, as in start_row or startRow.

  bool is_word() const { return text.size() > 1 && is_letter(text[0]); }
  bool is(std::string_view list) const { return is_listed(text, list); }
};

std::string_view take_token(std::string_view& rest) {
  const auto take_while = [&](std::size_t length, auto goes_on) {
    while (length < rest.size() && goes_on(rest[length - 1], rest[length])) ++length;
    const std::string_view token = rest.substr(0, length);
    rest.remove_prefix(length);
    return token;
  };
  if (is_letter(rest[0])) {
    return take_while(1, [](char last, char next) {
      return !is_ascii(next) || (is_letter(next) && (next >= 'a' || last < 'a'));
    });
  }
  const bool is_negative = rest.size() > 1 && rest[0] == '-' && is_digit(rest[1]);
  if (!is_digit(rest[0]) && !is_negative) return take_character(rest);
  std::string_view number = take_while(1, [](char /*last*/, char next) { return is_digit(next); });
  if (rest.size() > 1 && rest[0] == '.' && is_digit(rest[1]))
    number = text_between(number.data(),
                          end_of(take_while(1, [](char /*last*/, char next) { return is_digit(next); })));
  return number;
}

/// Words, numbers, line ends and other single characters, without blanks or quotes. It ends in two line ends,
/// so that looking ahead needs no check.
std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve(text.size() / 2 + 3);
  tokens.push_back({"\n"});
  for (bool is_quoted = false; !text.empty();) {
    const bool is_quote = contains("\"'`", text[0]);
    if (is_quote && text.size() > 2 && text[2] == text[0] && !contains(",:", text[1])) {
      tokens.push_back({text.substr(1, 1), true});
      text.remove_prefix(3);
    } else if (is_quote || is_blank(text[0])) {
      is_quoted = is_quote && text.size() > 1 && is_letter(text[1]);
      text.remove_prefix(1);
    } else {
      const Token& last = tokens.back();
      const bool follows_word = last.is_word() && end_of(last.text) == text.data();
      if (follows_word && text.size() > 1 && text[0] == '_') text.remove_prefix(1);
      const bool is_joined = follows_word && is_letter(text[0]);
      tokens.push_back({take_token(text), std::exchange(is_quoted, false), is_joined});
    }
  }
  tokens.resize(tokens.size() + 2, {"\n"});
  return tokens;
}

bool is_code(std::string_view text) { return text.find_first_of("{[") != text.npos; }

/// Pairs each word for a role with the symbol before or after it.
class LegendReader {
 public:
  explicit LegendReader(const std::function<bool(const std::string&)>& is_in_grid)
      : is_in_grid_(is_in_grid) {}

  void read(std::string_view text) {
    tokens_ = tokens_of(text);
    used_ = 0;
    for (std::size_t at = 1; at + 2 < tokens_.size(); ++at) {
      Role role = role_of(tokens_[at].text);
      if (role == Role::Floor && tokens_[at - 1].is(" not non ")) role = Role::Wall;
      if (role == Role::None || tokens_[at].is_joined || at <= used_) continue;
      const std::optional<Pair> before = pair_before(at);
      const std::optional<Pair> after = pair_after(at);
      const std::optional<Pair>& pair = before && (!after || before->link >= after->link) ? before : after;
      if (!pair) {
        if (!is_code(text)) note_loose_term(at, role);
        continue;
      }
      is_plain_ = is_plain_ || tokens_[at].is(" wall floor ");
      used_ = std::max(at, pair->at);
      const bool is_key = pair->at > at && (role == Role::Wall || tokens_[at].is_quoted);
      const bool is_firm =
          pair->link == Link::Firm || (pair->link == Link::Weak && (is_key || tokens_[at + 1].text == "\n"));
      (is_firm ? firm_ : slight_).push_back({pair->symbol, role});
    }
    in_code_ = in_code_ || is_code(text);
    note_foreign_legend();
  }

  /// With no link such as `=`, it takes a wall and something else to make a legend. So the title `Level 1:
  /// open road` is none, nor is the heading `# Path`.
  StatedLegend result() {
    StatedLegend legend{std::move(firm_)};
    const auto has = [](const std::vector<StatedLegend::Term>& terms, Role role) {
      return std::ranges::count(terms, role, &StatedLegend::Term::role) > 0;
    };
    if (legend.terms.size() + slight_.size() > 1 &&
        (has(legend.terms, Role::Wall) || has(slight_, Role::Wall)))
      legend.terms.insert(legend.terms.end(), slight_.begin(), slight_.end());
    // A symbol that is given two roles is a bullet, or starts a comment.
    const std::vector<StatedLegend::Term> all = legend.terms;
    std::erase_if(legend.terms, [&](const StatedLegend::Term& term) {
      return std::ranges::any_of(all, [&](const StatedLegend::Term& other) {
        return other.symbol == term.symbol && other.role != term.role;
      });
    });
    legend.is_plain =
        !in_code_ || is_plain_ || (has(legend.terms, Role::Wall) && has(legend.terms, Role::Floor));
    if (legend.terms.empty() && !loose_.empty()) return {std::move(loose_), false};
    return legend;
  }

 private:
  enum class Link : std::uint8_t { None, Weak, Firm };
  struct Pair {
    std::size_t at;
    std::string symbol;
    Link link;
  };

  static std::string symbol_of(const Token& token) {
    if (!token.is_word()) return canonical_symbol(token.text);
    return token.is(" space spaces ")        ? " "
           : token.is(" zero zeros zeroes ") ? "0"
           : token.is(" ones ")              ? "1"
                                             : std::string(token.text);
  }

  /// In `Level 1 is open`, the number belongs to the word before it.
  bool is_numbering(std::size_t at) const {
    return tokens_[at - 1].is(
        " level maze test case map grid puzzle stage example part lesson room row column col line step "
        "version no number ");
  }

  /// A sentence that we cannot parse may still say that 0 is the wall. This takes the nearest 0 or 1 in the
  /// clause.
  void note_loose_term(std::size_t word, Role role) {
    constexpr std::size_t reach = 6;
    if (role != Role::Wall) return;
    std::array is_open{true, true};
    for (std::size_t distance = 1; distance <= reach; ++distance) {
      for (const std::size_t side : {0U, 1U}) {
        const std::size_t at = side == 0 ? word - distance : word + distance;
        is_open[side] = is_open[side] && !tokens_[at].is(" \n , ; . and ");
        if (!is_open[side] || !is_listed(symbol_of(tokens_[at]), " 0 1 ") ||
            !is_in_grid_(symbol_of(tokens_[at])) || is_numbering(at))
          continue;
        return loose_.push_back({symbol_of(tokens_[at]), role});
      }
    }
  }

  /// `0 = …, 1 = …` in words that are not ours may say either.
  void note_foreign_legend() {
    const auto is_defined = [&](std::string_view digit) {
      for (std::size_t at = 1; at + 2 < tokens_.size(); ++at) {
        const std::string_view meaning = tokens_[at + 2].text;
        if (tokens_[at].text == digit && tokens_[at + 1].text == "=" &&
            (is_letter(meaning[0]) || !is_ascii(meaning[0])))
          return is_in_grid_(std::string(digit));
      }
      return false;
    };
    if (is_defined("0") && is_defined("1")) loose_.push_back({"0", Role::Wall});
  }

  static Link link_of(const Token& token) {
    if (token.is_quoted && !token.is_word()) return Link::None;
    if (token.is(" = is are means mean for represents represent represented marks marked denotes denoted "
                 "indicates by → "))
      return Link::Firm;
    return token.is(" : - > ( ") ? Link::Weak : Link::None;
  }

  /// Passes the links and small words from `at` on, in either direction, to the symbol beyond them.
  std::optional<Pair> seek(std::size_t at, std::ptrdiff_t step) const {
    constexpr int reach = 5;
    Link link = Link::None;
    for (int passed = 0; passed < reach && tokens_[at].text != "\n";
         ++passed, at += static_cast<std::size_t>(step)) {
      const Token& token = tokens_[at];
      if (!token.is_quoted && contains(",[{", token.text[0])) break;
      const std::string symbol = symbol_of(token);
      const bool is_small =
          token.is(" a an the s char symbol value tile tiles cell cells with as stands stand not non ");
      // A dash or an `a` is the symbol only once a link has been passed, and if nothing better follows.
      const bool is_filler = link_of(token) != Link::None || is_small;
      const Token& beyond = tokens_[at + static_cast<std::size_t>(step)];
      if (is_in_grid_(symbol) && (!is_filler || (link != Link::None && beyond.is(" \n , ; ")) ||
                                  token.text == "A" || token.text == "S"))
        return Pair{at, symbol, link};
      if (!is_filler) break;
      link = std::max(link, link_of(token));
    }
    return std::nullopt;
  }

  std::optional<Pair> pair_before(std::size_t at) const {
    const std::optional<Pair> pair = seek(at - 1, -1);
    if (!pair || pair->at <= used_) return std::nullopt;
    // A wall is so named on purpose, as in `in this maze 0 is a wall`.
    const bool is_of_wall = pair->link == Link::Firm && role_of(tokens_[at].text) == Role::Wall;
    return is_numbering(pair->at) && !is_of_wall ? std::nullopt : pair;
  }

  std::optional<Pair> pair_after(std::size_t at) const {
    const std::optional<Pair> pair = seek(at + 1, 1);
    if (!pair) return std::nullopt;
    // In `path is 1 cell wide` and `start: 2, 0` it is a quantity or a position.
    const Token& next = tokens_[pair->at + 1];
    const bool is_position =
        is_number(next.text) || (next.text == "," && is_number(tokens_[pair->at + 2].text));
    const bool stands_free = !next.is_word() || next.is(" and ") || role_of(next.text) != Role::None;
    return stands_free && !is_position ? pair : std::nullopt;
  }

  const std::function<bool(const std::string&)>& is_in_grid_;
  std::vector<Token> tokens_;
  std::size_t used_ = 0;  // The last token that is part of a pair.
  std::vector<StatedLegend::Term> firm_;
  std::vector<StatedLegend::Term> slight_;
  std::vector<StatedLegend::Term> loose_;
  bool in_code_ = false;
  bool is_plain_ = false;  // Whether some word can hardly be a count.
};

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

}  // namespace

Role role_of(std::string_view word) {
  if (word.size() < 3 || !is_letter(word[0])) return Role::None;
  if (is_listed(word,
                " start starts starting begin entrance entry source src origin spawn player agent robot "
                "inicio início entrada "
                "origen origem depart départ "))
    return Role::Start;
  if (is_listed(word,
                " goal goals end ends ending endpoint exit exits finish target destination dest dst treasure "
                "cheese salida "
                "saida saída meta fin fim final destino ziel sortie arrivee arrivée "))
    return Role::Goal;
  if (is_listed(word,
                " wall walls block blocks blocked obstacle obstacles barrier closed solid pared parede muro "
                "mur wand "))
    return Role::Wall;
  return is_listed(word,
                   " open free path paths floor empty passage passages passable walkable corridor road "
                   "camino caminho chemin weg libre livre frei ")
             ? Role::Floor
             : Role::None;
}

StatedLegend find_stated_legend(Notes notes, const std::function<bool(const std::string&)>& is_in_grid) {
  LegendReader reader(is_in_grid);
  for (const std::string_view text : notes) reader.read(text);
  return reader.result();
}

std::optional<StatedEnds> find_stated_ends(Notes notes, Size size) {
  EndNumbers start;
  EndNumbers goal;
  bool in_code = false;
  for (const std::string_view text : notes) {
    const std::vector<Token> tokens = tokens_of(text);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Token& word = tokens[at];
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
      if (end.is_whole() && (role == Role::Start || is_code(text) || word.text != end.word)) continue;
      take_corner(rest, role, size, end);
      take_numbers(rest, end);
      if (end.is_whole() && end.word.empty()) end.word = word.text;
      in_code = in_code || (end.is_whole() && (is_code(text) || contains(text, '=')));
    }
  }
  if (!start.is_whole() || !goal.is_whole()) {
    if (std::optional<StatedEnds> ends = ends_in_other_words(notes, size)) return ends;
    if (!start.is_whole() && !goal.is_whole()) return std::nullopt;
  }
  const bool is_labelled = start.is_labelled() == start.is_whole() && goal.is_labelled() == goal.is_whole();
  using enum StatedEnds::Form;
  StatedEnds ends{(start.is_whole() ? start : goal).word.data(),
                  !is_labelled ? Pairs
                  : in_code    ? Keys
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
