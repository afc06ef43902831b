// What the English prose of an answer says: that there is no path, or how long the path is. A clause is taken
// at its word only if we know all its words, so that "no route to host" says nothing of the maze.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "text/format.hpp"
#include "text/names.hpp"
#include "verify/written.hpp"

namespace maze::verifier {
namespace {

using Kind = Token::Kind;
using Role = Token::Role;
using Unit = Claim::Unit;
using Clause = std::span<const Token>;

constexpr std::string_view outcomes =
    "path paths solution solutions route routes way exit escape goal end target destination";
/// Of those, the ones that a maze's file may lack: "no goal" is a complaint, and no denial.
constexpr std::string_view ends = "goal end target destination";
constexpr std::string_view negations = "no not t cannot unable failed never";  // "t" is the end of "can't".
constexpr std::string_view impossibles = "unsolvable unsolveable insoluble impossible unreachable infeasible";
constexpr std::string_view nothings = "false no none null";

/// These change nothing in what a clause says of the path.
constexpr std::string_view plain_words =
    "a an the is s was are has have of in to from with it its this that there i we total number count path "
    "route solution shortest final best optimal minimum min fewest found solved reach reached taken took "
    "takes needed required requires long contains goal exit end start yes maze true status answer result";
/// A denial may hold these too.
constexpr std::string_view denial_words =
    "be been can could does doesn do don did didn isn aren couldn wasn find solve solvable exist exists "
    "reaching solving finding reachable get go lead leads leading connects connecting any valid possible "
    "such feasible available clear viable legal open out through between and for at by all e given grid map "
    "labyrinth puzzle problem board starting ending point position cell source entrance entry finish you "
    "rat mouse robot cheese sorry unfortunately conclude think error warning info output conclusion verdict "
    "search solver bfs dfs astar";
/// A program or an author that says these has not looked for a path.
constexpr std::string_view trouble_words =
    "traceback segmentation segfault usage errno directory timeout timed implemented implement todo fixme "
    "tbd stub placeholder panic panicked abort aborted assertion undefined missing invalid malformed denied "
    "crashed killed exceeded overflow limit gave assert def wip unfinished maybe perhaps probably guess "
    "unsure far";

/// In words. To look no further keeps the work linear.
constexpr std::size_t longest_phrase = 12;

/// Whether the words from `at` on are some of `between` and then one of `wanted`.
bool leads_to(Clause clause, std::size_t at, std::string_view between, std::string_view wanted) {
  for (const Token& token : clause.subspan(at, std::min(longest_phrase, clause.size() - at))) {
    if (is_one_of(token.word, wanted)) return true;
    if (!is_one_of(token.word, between)) break;
  }
  return false;
}

/// As "no valid path", "cannot be solved" and "the exit was not found", from the negation on.
bool negates_outcome(Clause clause, std::size_t at, bool names_outcome) {
  constexpr std::string_view fillers =
      "to be been a an any the valid possible feasible viable clear legal such find found reach have";
  if (!is_one_of(clause[at].word, negations)) return false;
  const bool lacks_end = leads_to(clause, at + 1, "a an the any valid find found have", ends);
  return (leads_to(clause, at + 1, fillers, outcomes) && !lacks_end) ||
         leads_to(clause, at + 1, "to be been", "solve solved solvable") ||
         (names_outcome &&
          leads_to(clause, at + 1, "to be been", "found exist possible reach reached reachable"));
}

/// As "Path found: false".
bool gives_nothing(Clause clause, std::size_t at) {
  const std::string_view label = clause[at].word;
  return (is_one_of(label, outcomes) || is_one_of(label, "solved solvable reachable answer")) &&
         is_one_of(clause.back().word, nothings) && leads_to(clause, at + 1, "found exists ?", nothings);
}

/// A contest's NO opens its line, and no other word follows there.
bool is_bare_no(const Token& token) {
  const Token& next = *std::next(&token);
  return token.word == "no" && std::prev(&token)->line != token.line &&
         !(next.is_prose(Kind::Word) && next.line == token.line);
}

bool sounds_like_denial(Clause clause) {
  if (is_bare_no(clause.front())) return true;
  if (has_word(clause, impossibles)) return !has_word(clause, "not t false");
  const bool names_outcome = has_word(clause, outcomes) || has_word(clause, "e");
  for (std::size_t at = 0; at < clause.size(); ++at) {
    if (negates_outcome(clause, at, names_outcome) || gives_nothing(clause, at)) return true;
  }
  return false;
}

bool fits_denial(const Token& token, Clause clause, bool names_outcome) {
  const std::string_view before = std::prev(&token)->word;
  if (token.role == Role::Move) return is_one_of(token.word, "s e");
  if (token.role != Role::Prose) return names_outcome;  // "(2,2) is unreachable" is about that cell.
  if (token.kind == Kind::Symbol) return token.word != "?" || &token != &clause.back();
  if (token.kind == Kind::Number) return before == "maze";
  // "No path given" is about a file, and "I cannot solve it" about the author.
  if (token.word == "given") return before == "the";
  if (token.word == "i")
    return !has_word(clause.first(std::min(clause.size(), longest_phrase)), "solve have");
  constexpr std::array known{plain_words, denial_words, outcomes, negations, impossibles, nothings};
  return std::ranges::any_of(known, [&](std::string_view list) { return is_one_of(token.word, list); });
}

/// The first token that keeps a denial from being plainly about the maze, or null.
const Token* foreign_token(Clause clause) {
  const bool names_outcome = has_word(clause, outcomes);
  for (const Token& token : clause) {
    // Our own "no path from" goes on to name the ends and the options.
    if (token.word == "from" && std::prev(&token)->word == "path" && std::prev(&token, 2)->word == "no")
      break;
    if (!fits_denial(token, clause, names_outcome)) return &token;
  }
  return nullptr;
}

bool is_plain(const Token& token) {
  return token.role != Role::Prose || token.kind != Kind::Word || is_one_of(token.word, plain_words);
}

bool affirms_path(Clause clause) {
  return std::ranges::all_of(clause, is_plain) && has_word(clause, "yes found solved reached");
}

/// Files and networks have paths and routes too, so "Error: no route" and "No such path" must say more.
bool may_be_system_error(Clause clause) {
  if (!has_word(clause, "error warning") && !(has_word(clause, "such") && !has_word(clause, "there exists")))
    return false;
  const bool has_searched = has_word(clause, "no find") && has_word(clause, "path paths route routes") &&
                            has_word(clause, "find found exists") && !has_word(clause, "such");
  const bool misses_end = (has_word(clause, ends) || has_word(clause, "exit")) &&
                          has_word(clause, "to reach reached reachable unreachable");
  return !has_searched && !misses_end &&
         !has_word(clause, "maze solution solutions solvable unsolvable infeasible way from between");
}

bool tells_of_trouble(Clause clause, bool denies) {
  const auto is_exception = [](const Token& token) {
    return token.word.ends_with("exception") || (token.word.ends_with("error") && token.word != "error");
  };
  if (has_word(clause, trouble_words) || std::ranges::any_of(clause, is_exception)) return true;
  if (has_word(clause, negations) && has_word(clause, "file input read parse load sure know finished"))
    return true;
  if (has_word(clause, "out") && has_word(clause, "memory time")) return true;
  if (clause.front().word == "at" && has_word(clause, "java js")) return true;  // A frame of a stack trace.
  if (denies && may_be_system_error(clause)) return true;
  return !denies && has_word(clause, "error") && !has_word(clause, nothings) && clause.size() > 1;
}

std::optional<Unit> unit_named(const Token& token, Clause phrase) {
  if (is_one_of(token.word, "steps moves hops")) return Unit::Moves;
  if (token.word == "count" && is_one_of(std::prev(&token)->word, "step move")) return Unit::Moves;
  if (is_one_of(token.word, "length len distance dist")) return Unit::Length;
  if (token.word == "cost") return Unit::Cost;
  // A maze has cells and a size too.
  if (is_one_of(token.word, "cells nodes squares positions tiles points size") &&
      has_word(phrase, "path route solution"))
    return Unit::Length;
  return std::nullopt;
}

/// A number with no unit counts the steps of a path that it stands beside, as in contests.
std::optional<Claim> bare_claim(const Token& number) {
  const Token& before = *std::prev(&number);
  const Token& after = *std::next(&number);
  const bool is_title = number.value() == 1 && is_ordinal(number);
  const bool opens_line = before.line != number.line || before.word == "yes";
  if (opens_line && !is_title &&
      (after.role == Role::Cell || after.role == Role::Move || before.word == "yes"))
    return Claim{Unit::Moves, number.value(), number.offset};
  const bool is_whole = number.value() == std::floor(number.value());  // A fraction is a time.
  if (before.role != Role::Prose && after.line != number.line && is_whole)
    return Claim{Unit::Moves, number.value(), number.offset, false};
  return std::nullopt;
}

/// Each number takes the unit after it, as in "4 steps", or else the one before, as in "the length is 4".
void add_claims(Clause clause, std::vector<Claim>& claims) {
  for (std::size_t from = 0, at = 0; at < clause.size(); ++at) {
    const Token& number = clause[at];
    if (!number.is_prose(Kind::Number) || std::prev(&number)->word == "step") continue;
    from = std::max(from + longest_phrase, at) - longest_phrase;
    const Clause label = clause.subspan(from, at - from);
    const bool next_is_label =
        at + 2 < clause.size() && clause[at + 2].is_prose(Kind::Number) && clause[at + 2].follows_colon;
    const std::size_t words_after = next_is_label ? 0 : std::min<std::size_t>(2, clause.size() - at - 1);
    const Clause phrase = clause.subspan(from, label.size() + 1 + words_after);

    std::optional<Unit> unit;
    if (words_after > 0 && !clause[at + 1].starts_group)
      unit = clause[at + 1].word == "step" ? Unit::Moves : unit_named(clause[at + 1], phrase);
    from = at + (unit ? 2 : 1);
    // What follows the unit may narrow it, as in "2 moves to the corner".
    const Clause rest =
        unit ? clause.subspan(from, std::min(longest_phrase, clause.size() - from)) : Clause();
    for (auto word = label.rbegin(); !unit && word != label.rend(); ++word) {
      unit = unit_named(*word, phrase);
      if (!is_plain(*word)) break;
    }
    if (!unit) {
      if (const std::optional<Claim> bare = bare_claim(number)) claims.push_back(*bare);
    } else if (!has_word(phrase, search_words)) {
      const auto is_about_path = [&](const Token& token) {
        return token.role != Role::Move && !token.is_prose(Kind::Number) &&
               (is_plain(token) || token.word == "step" || unit_named(token, phrase));
      };
      // A program may price or measure its steps in a way of its own, but JSON's "cost" is ours.
      const bool is_count = number.value() >= 0 && number.value() == std::floor(number.value());
      const bool is_sure =
          std::ranges::all_of(label, is_about_path) && std::ranges::all_of(rest, is_plain) &&
          (unit == Unit::Cost ? std::prev(&number)->is_quoted && number.value() >= 0 : is_count);
      claims.push_back({*unit, number.value(), number.offset, is_sure});
    }
  }
}

bool starts_clause(const Token& token) {
  if (token.role == Role::InCell) return false;
  // A label may stand on the line above its number.
  const Token& before = *std::prev(&token);
  if (token.is_prose(Kind::Number) && token.line == before.line + 1 && std::next(&token)->line != token.line)
    return !before.is_prose(Kind::Word);
  return token.starts_clause ||
         (token.kind == Kind::Word && is_one_of(token.word, "because since as due so therefore thus hence"));
}

/// What is wrong with a claim, if anything.
std::optional<std::string> mismatch(const Claim& claim, std::size_t steps, const Measures& path) {
  const auto moves = static_cast<double>(steps);
  if (claim.unit == Unit::Moves) {
    if (claim.value == moves) return std::nullopt;
    return formatted("the step count is given as {:.10g}, but the path's is {}{}", claim.value, steps,
                     claim.value == moves + 1 ? "; count moves, not cells" : "");
  }
  const double slack = 0.01 + path.cost * 1e-14;  // For an answer that rounds.
  if (claim.value >= path.cost - slack && (claim.value <= path.cost + slack || path.may_cost_more))
    return std::nullopt;
  if (claim.unit == Unit::Cost)
    return formatted("the cost is given as {}, but the path's is {:.10g}", claim.value, path.cost);
  const double distance = moves + static_cast<double>(path.diagonals) * (std::numbers::sqrt2 - 1);
  if (claim.value == moves || claim.value == moves + 1 || std::abs(claim.value - distance) <= slack)
    return std::nullopt;
  return formatted("the length is given as {:.10g}, but the path has {} and {}", claim.value,
                   counted(steps, "step"), counted(steps + 1, "cell"));
}

}  // namespace

Statements read_statements(const Tokens& tokens) {
  Statements said;
  std::optional<Doubt> objection;  // To any denial.
  for (std::size_t from = 1, at = 2; at < tokens.size(); ++at) {
    if (!starts_clause(tokens[at])) continue;
    Clause clause = Clause(tokens).subspan(from, at - from);
    from = at;
    if (std::ranges::count(clause, Role::Prose, &Token::role) == 0) continue;
    if (clause.size() > 1 && is_one_of(clause.front().word, "so therefore thus hence"))
      clause = clause.subspan(1);
    add_claims(clause, said.claims);
    if (std::ranges::count(retractions, clause.front().word) > 0) said.retraction = clause.front().offset;
    const bool denies = sounds_like_denial(clause);
    if (tells_of_trouble(clause, denies)) {
      objection = Doubt{clause.front().offset,
                        "this looks like a program that failed or is unfinished, not one that found no path"};
    } else if (!denies && affirms_path(clause)) {
      objection =
          Doubt{clause.front().offset, "the answer says both that there is a path and that there is none"};
    }
    if (!denies) continue;
    if (const Token* foreign = foreign_token(clause)) {
      said.doubt = Doubt{foreign->offset,
                         "this may or may not say that the maze has no path; if it has none, write NO"};
    } else {
      said.denial = clause.front().offset;
    }
  }
  if (said.denial || (said.doubt && objection)) said.doubt = objection;
  return said;
}

Verdict with_claims_checked(Verdict right, std::span<const Claim> claims) {
  const std::size_t steps = right.steps.value_or(0);
  const auto fits = [&](const Claim& claim) { return !mismatch(claim, steps, right.measures); };
  for (const Claim& claim : claims) {
    std::optional<std::string> message = mismatch(claim, steps, right.measures);
    if (!message) continue;
    // Beside a number that fits, another may count a part of the path, or the steps of the search.
    const bool may_count_else = claim.unit != Unit::Cost && claim.value != static_cast<double>(steps + 1) &&
                                std::ranges::any_of(claims, fits);
    if (!claim.is_sure || may_count_else)
      return refusal(claim.offset, "if this number is about the path, it is wrong: " + *message);
    right.fault = {Code::WrongCount, claim.offset, std::move(*message)};
    break;
  }
  return right;
}

}  // namespace maze::verifier
