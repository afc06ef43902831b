// An answer in words and numbers: text → tokens → lists of cells or moves → the paths that each can mean.
// The prose between the lists may deny that there is a path, or say how long it is.
#pragma once

#include <span>

#include "verify/referee.hpp"

namespace maze::verifier {

/// A word, a number or a symbol. Of the punctuation before it, only how it parts things is kept.
struct Token {
  enum class Kind : std::uint8_t { Edge, Word, Number, Symbol };
  enum class Role : std::uint8_t {
    Prose,
    Move,     ///< One move, or a run of letters such as RRDD.
    Cell,     ///< The first token of a cell.
    InCell,   ///< Its other numbers and labels.
    Heading,  ///< The direction that follows a cell.
    Counter,  ///< A number that goes with one step of a list, and says nothing of the whole path.
  };

  std::string_view word = {};  ///< In lower case.
  std::size_t offset = 0;
  std::uint32_t line = 0;  ///< Empty lines do not count, nor do line ends inside a bracketed list.
  Kind kind = Kind::Edge;
  Role role = Role::Prose;
  char joint = ' ';               ///< The last mark before it, blanks and brackets aside.
  bool starts_group : 1 = false;  ///< A bracket, a colon or a line end comes before it.
  bool starts_clause : 1 = false;
  bool starts_sentence : 1 = false;
  bool follows_colon : 1 = false;
  bool is_attached : 1 = false;  ///< Nothing comes before it but a hyphen or an underscore, if that.
  bool is_quoted : 1 = false;
  bool is_capitals : 1 = false;

  bool is_prose(Kind wanted) const { return role == Role::Prose && kind == wanted; }
  /// Of a Number.
  double value() const;
};

/// As the grid is padded with walls, they begin and end with an Edge on a line of its own, so that each real
/// token has two neighbours.
using Tokens = std::vector<Token>;

/// Gives each token its role, Counter aside. It turns the text to lower case, and the tokens point into it.
Tokens tokenize(std::string& text);

bool has_word(std::span<const Token> tokens, std::string_view list);
/// Whether a number is written as the place of what follows: "2.", "2)" or "Step 2".
bool is_ordinal(const Token& number);

enum class Notation : std::uint8_t { None, Letters, Compass, Words, Jump };
/// In which a word is a move, or a run of them.
Notation notation_of(std::string_view word);
/// The one move that a word names, in any notation.
std::optional<Direction> move_named(std::string_view word);

/// What the two numbers of a cell are. Some programs mean the column by x, and others the row.
enum class Axes : std::uint8_t { RowCol, ColRow, XY, YX };
/// For two labels that belong together, such as "row" and "col".
std::optional<Axes> axes_named(std::string_view first, std::string_view second);

/// These head what a search looked at or measured, which is not its path.
inline constexpr std::string_view search_words =
    "visit visited visiting explored exploring expanded expanding searched searching search checked checking "
    "examined considered generated tried try trying frontier queue neighbors neighbours iterations backtrack "
    "backtracked backtracking backtracks dead push pushed pop popped wall walls obstacle obstacles blocked "
    "open reachable allowed can cannot could time date elapsed order legend";

/// A reason not to trust a grade, and where it lies.
struct Doubt {
  std::size_t offset = 0;
  std::string_view message;
};

/// Cells or moves that follow on from each other.
struct List {
  /// How plainly it is offered as the path. Only the lists of an answer's highest rank need be right.
  enum class Rank : std::uint8_t {
    Slight,  ///< It is so short that it may stand in any sentence.
    Search,  ///< It is headed "visited" or the like.
    Firm,
  };

  std::span<const Token> tokens;   ///< From its first cell or move to its last.
  std::span<const Token> heading;  ///< The words before it on its line, or else the line above.
  Rank rank = Rank::Firm;
  std::optional<Doubt> if_right = {};
  std::optional<Doubt> if_wrong = {};
  std::optional<Doubt> if_short = {};  ///< For where it is wrong because it lacks an end or an item.
};

/// In the order of the text. It marks the Counter tokens.
std::vector<List> find_lists(Tokens& tokens);

Verdict judge_list(const List& list, const Referee& referee);

/// A number that the answer gives for its path.
struct Claim {
  enum class Unit : std::uint8_t {
    Moves,
    Length,  ///< In moves, in cells or as a cost.
    Cost,
  };

  Unit unit = Unit::Moves;
  double value = 0;
  std::size_t offset = 0;
  bool is_sure = true;  ///< If not, it may be about something else, and cannot make the answer wrong.
};

/// What the English prose of an answer says.
struct Statements {
  std::optional<std::size_t> denial = {};  ///< Where it last says that the maze has no path.
  std::optional<Doubt> doubt = {};  ///< It says something like that, which cannot be taken at its word.
  std::optional<std::size_t> retraction = {};  ///< Where it last takes something back.
  std::vector<Claim> claims = {};
};

Statements read_statements(const Tokens& tokens);

/// Holds a right path to the numbers that are given for it.
Verdict with_claims_checked(Verdict right, std::span<const Claim> claims);

}  // namespace maze::verifier
