// Splits an answer into tokens, and says which of them are cells and moves. It does not yet say which are a
// path: "Start: (1,1)" holds a cell too.
#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

#include "text/text.hpp"
#include "verify/written.hpp"

namespace maze::verifier {
namespace {

using Kind = Token::Kind;
using Role = Token::Role;

constexpr std::string_view punctuation = "()[]{},;:.!-_=<>|/'\"`*$\\ \t\n";
/// The full-width forms of those marks, in their order.
constexpr std::string_view full_width = "（）［］｛｝，；：．！－＿＝＜＞｜／＇＂｀＊";

/// Other wide marks, with the ASCII one that they stand for. Arrows up and down may mean moves, so are none.
constexpr std::array<std::pair<char, std::string_view>, 9> wide_marks{{
    {'>', "→←↔↦⇒⇐⇨⟶⟵⟹⟸➔➜➝➞➡\uFE0F"},
    {'-', "‐‑‒–—―−"},
    {',', "、､"},
    {'.', "。｡"},
    {'(', "【〔〈《「『"},
    {')', "】〕〉》」』"},
    {'"', "“”‘’"},
    {'*', "•·・"},
    {' ', "\u00A0\u202F\u3000"},
}};

constexpr std::string_view latex_commands =
    "text textbf texttt mathrm mathbf mathtt left right langle rangle to rightarrow longrightarrow quad";

/// The ASCII punctuation mark that a character is or stands for, or 0.
char as_mark(std::string_view character) {
  if (character.size() == 1) return contains(punctuation, character[0]) ? character[0] : '\0';
  if (const std::size_t at = full_width.find(character); at != full_width.npos)
    return punctuation.at(count_characters(full_width.substr(0, at)));
  const auto* const wide =
      std::ranges::find_if(wide_marks, [&](const auto& marks) { return contains(marks.second, character); });
  return wide == wide_marks.end() ? '\0' : wide->first;
}

/// Of any alphabet. Arrows, shapes and emoji, whose UTF-8 starts with these bytes, are no letters.
bool is_word_character(std::string_view character) {
  if (is_ascii(character[0])) return is_letter(character[0]);
  return !contains("\xC2\xE2\xEF\xF0", character[0]) && as_mark(character) == '\0';
}

std::string_view word_at(std::string_view text) {
  std::string_view rest = text;
  for (std::string_view ahead = rest; !ahead.empty() && is_word_character(take_character(ahead));)
    rest = ahead;
  return text_between(text.data(), rest.data());
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text), rest_(text) {}

  /// An Edge at the end of the text.
  Token next() {
    Token token = pass_punctuation();
    token.offset = text_.size() - rest_.size();
    if (rest_.empty()) return {.offset = token.offset, .line = line_ + 2, .starts_clause = true};

    token.word = word_at(rest_);
    token.kind = Kind::Word;
    if (is_digit(rest_[0]) || rest_[0] == '-') {
      double number = 0;  // NumPy and spreadsheets write whole numbers as 1.0 or 1e+00.
      token.word = text_between(rest_.data(), std::from_chars(rest_.data(), end_of(rest_), number).ptr);
      if (token.word.ends_with('.')) token.word.remove_suffix(1);
      token.kind = Kind::Number;
    } else if (token.word.empty()) {
      std::string_view ahead = rest_;
      token.word = take_character(ahead);
      token.kind = Kind::Symbol;
    }
    token.is_capitals = std::ranges::all_of(token.word, [](char byte) { return byte >= 'A' && byte <= 'Z'; });
    rest_.remove_prefix(token.word.size());
    return token;
  }

 private:
  /// Takes the next mark, or gives 0 where a token begins.
  char take_mark(char last) {
    if (rest_.empty()) return '\0';
    std::string_view after = rest_;
    const std::string_view character = take_character(after);
    const char mark = as_mark(character);
    if (!after.empty() && is_digit(after[0])) {
      const bool may_be_sign = mark == '-' && contains(" \t\n([{,;:=\"", last);  // It is none in "1,1-1,2".
      if (may_be_sign || (character == "．" && last == '\0')) return '\0';
    }
    if (mark == '.' && after.starts_with("..")) return '\0';  // It may stand for steps that are left out.
    if (mark == '\\') {
      const std::string_view command = word_at(after);
      if (!command.empty() && !is_one_of(lower_case(command), latex_commands)) return '\0';
      after.remove_prefix(command.size());
    }
    if (mark != '\0') rest_ = after;
    return mark == '\\' ? ' ' : mark;
  }

  Token pass_punctuation() {
    std::string gap = rest_.size() == text_.size() ? "\n" : "";
    Token token;
    bool ends_line = !gap.empty();
    for (char mark = 0; (mark = take_mark(gap.empty() ? '\0' : gap.back())) != '\0'; gap += mark) {
      if (contains("([{", mark)) {
        ++depth_;
      } else if (contains(")]}", mark)) {
        depth_ -= depth_ > 0 ? 1 : 0;
      } else if (mark == '\n') {
        ends_line = ends_line || depth_ == 0;
      } else if (!is_blank(mark)) {
        token.joint = mark;
      }
    }
    const auto has = [&](std::string_view marks) { return gap.find_first_of(marks) != gap.npos; };
    // Indented JSON spreads even one cell over several lines.
    ends_line = ends_line || (has("\n") && !has(",()[]{}"));
    line_ += ends_line ? 1 : 0;
    token.line = line_;
    if (gap == "][") return {.line = line_, .joint = '['};  // As in maze[1][2].
    token.starts_group = ends_line || has("()[]{}") || contains(gap, ": ");
    token.starts_sentence = ends_line || has(".!");
    token.starts_clause = (token.starts_sentence && gap != ".") || has(",;|");  // "maze.txt" is in one.
    token.follows_colon = has(":=");
    token.is_attached = gap.empty() || gap == "-" || gap == "_";
    token.is_quoted = gap.ends_with('"');
    return token;
  }

  std::string_view text_;
  std::string_view rest_;
  std::size_t depth_ = 0;  // Of brackets.
  std::uint32_t line_ = 1;
};

void mark_cell(std::span<Token> cell) {
  for (Token& token : cell) token.role = Role::InCell;
  cell.front().role = Role::Cell;
}

/// Numbers that are all parted alike: one cell, or a flat list of pairs or of a stack's frames. A number that
/// is left over comes first, and counts the steps.
void mark_flat_cells(std::span<Token> numbers) {
  const std::size_t spare = numbers.size() % 3;
  const bool is_stack = spare < 2 && numbers.size() > 2 && numbers[spare + 2].word == "-1";
  const std::size_t width = is_stack || numbers.size() == 3 ? 3 : 2;
  for (std::size_t at = numbers.size() % width; at < numbers.size(); at += width)
    mark_cell(numbers.subspan(at, width));
}

/// Numbers with no bracket between them. The mark inside the first cell is the one inside each, so that the
/// triples of "1,1,0 1,2,0" are never paired anew.
void mark_cells_among(std::span<Token> numbers) {
  if (numbers.size() < 2) return;
  const bool is_counted =
      numbers.size() % 2 == 1 && numbers[1].joint != ',' && numbers[1].joint != numbers[2].joint;
  if (is_counted) numbers = numbers.subspan(1);  // As in "4 1,1 1,2 …" and "3. 1 2".
  for (std::size_t from = 0, at = 1; at <= numbers.size(); ++at) {
    if (at < numbers.size() && numbers[at].joint == numbers[1].joint) continue;
    mark_flat_cells(numbers.subspan(from, at - from));
    from = at;
  }
}

void mark_cells(std::span<Token> line) {
  for (std::size_t at = 0; at + 3 < line.size(); ++at) {
    if (line[at + 1].kind == Kind::Number && line[at + 3].kind == Kind::Number &&
        line[at].is_prose(Kind::Word) && axes_named(line[at].word, line[at + 2].word))
      mark_cell(line.subspan(at, 4));
  }
  for (std::size_t from = 0, at = 1; at <= line.size(); ++at) {
    if (at < line.size() && line[at - 1].is_prose(Kind::Number) && line[at].is_prose(Kind::Number) &&
        !line[at].starts_group)
      continue;
    mark_cells_among(line.subspan(from, at - from));
    from = at;
  }
}

/// On a line with other words, letters are often no moves: "S to E", "3 s", "it's", "we see".
bool is_move_among_words(const Token& before, const Token& token, const Token& after) {
  const Notation notation = notation_of(token.word);
  if (notation == Notation::Words) return true;
  const bool is_english = is_one_of(token.word, "we see sees seen sense new news sew dull");
  const auto is_alike = [&](const Token& other) {
    return other.line == token.line && notation_of(other.word) == notation;
  };
  if (is_english && !token.is_capitals) return token.follows_colon && after.line != token.line;
  if ((is_alike(before) && !token.follows_colon) || (is_alike(after) && !after.follows_colon)) return true;
  if (token.is_capitals && !is_english && token.word != "s" && token.word != "e") return true;
  const bool is_announced = token.follows_colon || is_one_of(before.word, "go move") || token.word.size() > 2;
  return is_announced && (after.starts_clause || after.kind != Kind::Word);
}

/// The tokens on either side of the line must exist.
void mark_moves(std::span<Token> line) {
  const bool has_other_words = std::ranges::any_of(line, [](const Token& token) {
    return token.is_prose(Kind::Word) && notation_of(token.word) == Notation::None;
  });
  for (Token& token : line) {
    if (!token.is_prose(Kind::Word) || notation_of(token.word) == Notation::None) continue;
    const Token& before = *std::prev(&token);
    const Token& after = *std::next(&token);
    const bool follows_cell = before.role == Role::InCell && before.line == token.line;
    if (follows_cell && move_named(token.word) && !(after.is_prose(Kind::Word) && after.line == token.line)) {
      token.role = Role::Heading;
    } else if (!has_other_words || is_move_among_words(before, token, after)) {
      token.role = Role::Move;
    }
  }
}

}  // namespace

double Token::value() const {
  return to_number<double>(word).value_or(std::numeric_limits<double>::infinity());
}

Tokens tokenize(std::string& text) {
  Tokens tokens(1);
  Scanner scanner(text);
  do tokens.push_back(scanner.next());
  while (tokens.back().kind != Kind::Edge);
  std::ranges::copy(lower_case(text), text.begin());

  for (std::size_t from = 1, at = 2; at < tokens.size(); ++at) {
    if (tokens[at].line == tokens[from].line) continue;
    const std::span<Token> line = std::span(tokens).subspan(from, at - from);
    mark_cells(line);
    mark_moves(line);
    from = at;
  }
  return tokens;
}

bool has_word(std::span<const Token> tokens, std::string_view list) {
  return std::ranges::any_of(
      tokens, [&](const Token& token) { return token.is_prose(Kind::Word) && is_one_of(token.word, list); });
}

bool is_ordinal(const Token& number) {
  const Token& after = *std::next(&number);
  return (after.line == number.line && (after.starts_sentence || after.starts_group)) ||
         is_one_of(std::prev(&number)->word, "step #");
}

Notation notation_of(std::string_view word) {
  if (word.empty() || !is_letter(word[0])) return Notation::None;
  if (word.find_first_not_of("udlr") == word.npos) return Notation::Letters;
  if (word.find_first_not_of("nesw") == word.npos) return Notation::Compass;
  if (word == name(Direction::Jump)) return Notation::Jump;
  return move_named(word) ? Notation::Words : Notation::None;
}

std::optional<Direction> move_named(std::string_view word) {
  static constexpr std::array<std::array<std::string_view, 4>, move_count> names{{
      {"e", "east", "right", "r"},
      {"se", "southeast", "downright"},
      {"s", "south", "down", "d"},
      {"sw", "southwest", "downleft"},
      {"w", "west", "left", "l"},
      {"nw", "northwest", "upleft"},
      {"n", "north", "up", "u"},
      {"ne", "northeast", "upright"},
      {"jump"},
  }};
  for (std::size_t move = 0; move < move_count && !word.empty(); ++move) {
    if (std::ranges::count(names[move], word) > 0) return static_cast<Direction>(move);
  }
  return std::nullopt;
}

std::optional<Axes> axes_named(std::string_view first, std::string_view second) {
  constexpr std::string_view rows = "row r i";
  constexpr std::string_view cols = "col column c j";
  if (is_one_of(first, rows) && is_one_of(second, cols)) return Axes::RowCol;
  if (is_one_of(first, cols) && is_one_of(second, rows)) return Axes::ColRow;
  if (first == "x" && second == "y") return Axes::XY;
  if (first == "y" && second == "x") return Axes::YX;
  return std::nullopt;
}

}  // namespace maze::verifier
