// Gathers an answer's cells and moves into lists. A *stretch* is those on one line with no word between them.
// Stretches make a list if they go on line after line, or each after the same words, as in "go right, go
// down", so no table of the words for a step is needed. Whatever else may be a part of the path is a Doubt.
#include <algorithm>
#include <array>
#include <cmath>

#include "verify/written.hpp"

namespace maze::verifier {
namespace {

using Kind = Token::Kind;
using Role = Token::Role;
using Rank = List::Rank;

/// Fewer cells or moves than this may stand in any sentence.
constexpr std::size_t fewest_for_a_path = 3;

constexpr std::string_view path_words =
    "path route solution answer result moves directions actions steps way trail sequence";
/// These say what a single cell or move is.
constexpr std::string_view landmark_words =
    "start starts starting begin entry entrance source from end ends goal exit finish target destination "
    "reach reached maze grid size";
/// Beside a direction, these make it something other than one step that way.
constexpr std::string_view qualifiers =
    "twice thrice times two three four five six seven eight nine ten until till along forward ahead turn";

/// Beside a list, these say that it is not the answer. "t" is the end of "isn't".
constexpr std::string_view disowning_words =
    "not t wrong incorrect invalid illegal fails failed hits blocked";
/// These may stand at either end of a list of moves, and are no misspelt move.
constexpr std::string_view closing_words = "yes done ok stop out null none found solved success i a is";

constexpr std::string_view lost_part =
    "this may be a part of the path, which is wrong without it; write all the steps alike";
constexpr std::string_view extra_part =
    "this may be a part of the path, which is right without it; write all the steps alike";
constexpr std::string_view no_label =
    "this is no right path, but may be meant as something else; put 'Path:' before a plain list";
constexpr std::string_view run_length =
    "this may change what the moves mean; write out each step, as in RRDD";
constexpr std::string_view disowned =
    "this may take the path back; put 'Final answer:' before the one that counts";

bool is_glue(const Token& token) { return token.word == "then" || token.word == "and" || token.word == "to"; }
bool is_wording(const Token& token) {
  return (token.is_prose(Kind::Word) && !is_glue(token)) || token.is_prose(Kind::Symbol);
}
bool is_number(const Token& token) { return token.is_prose(Kind::Number); }
bool is_step(const Token& token) { return token.role == Role::Cell || token.role == Role::Move; }

/// A jump goes with any notation.
bool are_alike(const Token& one, const Token& other) {
  if (one.role != other.role) return false;
  return one.role == Role::Cell || one.word == "jump" || other.word == "jump" ||
         notation_of(one.word) == notation_of(other.word);
}

/// A stretch, or several that go on from each other.
struct Chain {
  Token* lead = nullptr;   ///< The first token on its line after any chain of its kind.
  Token* first = nullptr;  ///< Its first cell or move.
  Token* last = nullptr;
  Token* end = nullptr;  ///< Past its last token.
  std::size_t steps = 0;
  bool is_worded = false;  ///< The same words come before each step.

  bool has_cells() const { return first->role == Role::Cell; }
  bool is_short() const { return steps < fewest_for_a_path; }
  bool has_words_before() const { return std::any_of(lead, first, is_wording); }
  bool opens_line() const { return first[-1].line != first->line; }
  bool closes_line() const { return end->line != last->line; }
  bool is_near(const Token& later) const { return later.line <= last->line + 1; }

  std::span<const Token> heading() const {
    const Token* above = lead;
    while (above[-1].line + 1 == first->line && above[-1].role == Role::Prose) --above;
    const bool looks_above = !has_words_before() && above[-1].line + 1 != first->line;
    return {looks_above ? above : lead, first};
  }
  /// As in "Use U/D/L/R". Each of the four moves once leads nowhere, so this may be no try at a path.
  bool is_legend() const {
    if (has_cells() || steps != 4 || !has_words_before()) return false;
    std::string letters;
    for (const Token* move = first; move != end; ++move)
      letters += move->role == Role::Move ? move->word : "";
    constexpr auto legends =
        std::to_array<std::string_view>({"udlr", "nsew", "updownleftright", "northsoutheastwest"});
    return std::ranges::any_of(
        legends, [&](std::string_view all) { return std::ranges::is_permutation(letters, all); });
  }
  bool is_search() const {
    return has_word(heading(), search_words) && !has_word(heading(), "path route solution answer");
  }
  bool is_labelled() const {
    const bool is_introduced = first->follows_colon || !has_words_before() || first[-1].word == "is";
    return is_introduced && has_word(heading(), path_words) && !is_search() &&
           !(steps == 1 && has_word(heading(), landmark_words));
  }
  /// Whether the words on its line say what else it is than a part of the path.
  bool is_explained() const {
    if (is_labelled() || !has_words_before()) return false;
    return is_search() || (is_short() && (first->follows_colon || has_word({lead, first}, landmark_words)));
  }

  Rank rank() const {
    if (!is_short()) return is_search() ? Rank::Search : Rank::Firm;
    const bool stands_alone = steps > 1 && opens_line() && closes_line() && !is_search();
    return stands_alone || is_labelled() ? Rank::Firm : Rank::Slight;
  }
};

/// The stretch that begins with a cell or a move. Numbers inside it are looked at later.
Chain stretch_at(Token* first, const Token* earliest) {
  Chain stretch{.lead = first, .first = first};
  while (stretch.lead > earliest && stretch.lead[-1].line == first->line) --stretch.lead;
  for (Token* at = first; at->line == first->line; ++at) {
    if (is_number(*at) || is_glue(*at)) continue;
    if (!are_alike(*first, *at) || (at == stretch.end && (at->follows_colon || at->starts_sentence))) break;
    stretch.last = at;
    stretch.steps += at->role == Role::Move && !move_named(at->word) ? at->word.size() : 1;
    while (at[1].role == Role::InCell || at[1].role == Role::Heading) ++at;
    stretch.end = at + 1;
  }
  return stretch;
}

/// Whether the words before `here` are the last of those before `earlier`. Numbers and moves do not count.
bool repeats_wording(const Chain& earlier, const Chain& here) {
  if (!here.has_words_before()) return !earlier.has_words_before();
  const Token* other = earlier.first;
  for (const Token* word = here.first; word-- != here.lead;) {
    if (!is_wording(*word)) continue;
    while (other != earlier.lead && !is_wording(other[-1])) --other;
    if (other == earlier.lead || (--other)->word != word->word) return false;
  }
  return true;
}

/// The ends may have words of their own, as in "start at (1,1), move to (1,2), … reached (3,3)".
bool joins_an_end(const Chain& before, const Chain& here) {
  if (before.steps > 1 || here.steps > 1 || before.first->kind != Kind::Number ||
      here.first->kind != Kind::Number)
    return false;
  const auto apart = [&](int axis) {
    return std::abs(before.first[axis].value() - here.first[axis].value());
  };
  return std::max(apart(0), apart(1)) == 1 && !has_word({here.lead, here.first}, "end goal exit path") &&
         (has_word({before.lead, before.first}, "start") ||
          has_word({here.lead, here.first}, "reached arrived"));
}

/// `before` is the last stretch of the chain.
bool goes_on(const Chain& chain, const Chain& before, const Chain& here) {
  if (!before.is_near(*here.first) || !are_alike(*before.last, *here.first)) return false;
  if (here.first->line == before.last->line || here.has_words_before())
    return before.is_short() && here.is_short() &&
           (repeats_wording(before, here) || joins_an_end(before, here));
  // "Start: (1,1)" does not begin the list below it, but "Path: (1,1)" does.
  return !before.is_short() || !before.has_words_before() ||
         (chain.first == before.first && chain.is_labelled());
}

void add_chains(Tokens& tokens, Role role, std::vector<Chain>& chains) {
  Chain before;
  for (Token* at = &tokens[1]; at->kind != Kind::Edge; ++at) {
    if (at->role != role || (before.end != nullptr && at < before.end)) continue;
    const Chain here = stretch_at(at, before.end != nullptr ? before.end : &tokens[1]);
    if (before.end != nullptr && goes_on(chains.back(), before, here)) {
      Chain& chain = chains.back();
      chain.last = here.last;
      chain.end = here.end;
      chain.steps += here.steps;
      chain.is_worded = chain.is_worded || here.has_words_before();
    } else {
      chains.push_back(here);
    }
    before = here;
  }
}

/// The numbers between a list's steps must count them. Any other could be how far to go, or half of a cell.
void doubt_numbers(const Chain& chain, List& list) {
  if (std::none_of(chain.first, chain.end, is_number) && !(is_number(*chain.end) && chain.end->is_attached))
    return;
  Token* at = chain.first;
  while (at != chain.lead && !is_number(*at)) --at;
  std::optional<double> count;
  for (; at < chain.end || (at->line == chain.last->line && !is_step(*at)); ++at) {
    if (!is_number(*at)) continue;
    at->role = Role::Counter;
    if (at >= chain.end && !at->is_attached) continue;
    const bool counts = at < chain.first || (count && at->value() == *count + 1);
    count = at->value();
    const Doubt doubt{at->offset, chain.has_cells() ? lost_part : run_length};
    if (!counts && !chain.has_cells()) list.if_right = doubt;
    if (!counts || !(chain.has_cells() || is_ordinal(*at))) list.if_wrong = doubt;
  }
}

/// As in "2 steps right, down", "right, down twice" and "RRDD does not work".
void doubt_nearby_words(const Chain& chain, List& list) {
  constexpr std::ptrdiff_t reach = 2;
  const bool is_spelled = notation_of(chain.first->word) == Notation::Words;
  const Token* at =
      chain.first - (chain.first->follows_colon ? 0 : std::min(chain.first - chain.lead, reach));
  for (; at < chain.end || (at - chain.end <= reach && !at->starts_clause); ++at) {
    if (is_one_of(at->word, disowning_words)) list.if_right = list.if_wrong = Doubt{at->offset, disowned};
    if (is_spelled && at->is_prose(Kind::Word) && is_one_of(at->word, qualifiers))
      list.if_right = list.if_wrong = Doubt{at->offset, run_length};
    const bool is_amount = at < chain.first && is_number(*at) && !is_ordinal(*at) && !chain.has_cells();
    if (is_amount && (is_spelled || at->value() != static_cast<double>(chain.steps)))
      list.if_wrong = Doubt{at->offset, run_length};
  }
}

/// Whether a word beside a list of moves is written as they are, as in "RRDD RXD" and "right, down, lfet".
bool looks_like_move(const Token& token, const Token& move) {
  if (token.line != move.line || !is_wording(token)) return false;
  if (token.kind == Kind::Symbol) return is_one_of(token.word, "↑ ↓ ↖ ↗ ↘ ↙");
  if (token.is_capitals != move.is_capitals || is_one_of(token.word, closing_words) ||
      is_one_of(token.word, landmark_words))
    return false;
  const Notation notation = notation_of(move.word);
  // Any word may be a move in words, so only the list's last item is suspected.
  if (notation == Notation::Words)
    return &token > &move && std::prev(&move)->role == Role::Move && token.joint == move.joint &&
           std::next(&token)->line != token.line;
  const auto is_slip = [&](const char& letter) { return notation_of({&letter, 1}) != notation; };
  return std::ranges::count_if(token.word, is_slip) <= 1;
}

void doubt_misspelt_moves(const Chain& chain, List& list) {
  if (chain.has_cells()) return;
  if (!chain.first->starts_group && !chain.first->starts_sentence &&
      looks_like_move(chain.first[-1], *chain.first))
    list.if_right = Doubt{chain.first[-1].offset, extra_part};
  if (!chain.end->starts_group && !chain.end->starts_sentence && looks_like_move(*chain.end, *chain.last))
    list.if_right = Doubt{chain.end->offset, extra_part};
}

/// What follows a list so closely that the path may go on there, in a way that we cannot read.
const Token* continuation(const Chain& chain) {
  const Token* next = chain.end;
  const bool runs_on =
      is_number(*next) ? next[1].line != next->line : !next->starts_sentence && !next->starts_group;
  while (!runs_on && chain.is_near(*next) && !is_step(*next)) ++next;
  const bool is_second_notation = is_step(*next) && next->role != chain.first->role && next->follows_colon;
  return chain.is_near(*next) && !is_second_notation ? next : nullptr;
}

/// As the L in "RRDD oops L": short, and written like the path. A cell that the path ends at is none.
bool is_stray(const Chain& other, const Chain& path) {
  if (other.rank() != Rank::Slight || other.first->role != path.first->role) return false;
  if (!other.has_cells())
    return are_alike(*other.first, *path.first) || other.first == path.end || other.end == path.first;
  const auto is_at = [&](const Token* cell) {
    return other.first->word == cell->word && other.first[1].word == cell[1].word;
  };
  return !is_at(path.first) && !is_at(path.last);
}

/// `before` and `after` are the nearest chains that no label explains.
void doubt_neighbours(const Chain& chain, const Chain* before, const Chain* after, List& list) {
  if (after != nullptr && chain.is_near(*after->first) && after->closes_line() && is_stray(*after, chain))
    list.if_right = Doubt{after->first->offset, extra_part};
  if (before != nullptr && before->last->line == chain.first->line && before->opens_line() &&
      !chain.first->follows_colon && is_stray(*before, chain))
    list.if_right = Doubt{before->first->offset, extra_part};

  for (const Chain* other : {before, after}) {
    if (other != nullptr && (other->first->role == chain.first->role || other->is_short()))
      list.if_short = Doubt{other->first->offset, lost_part};
  }
  if (const Token* next = continuation(chain)) list.if_short = Doubt{next->offset, lost_part};
  // Moves that lack their beginning go astray anywhere.
  if (before != nullptr && !chain.has_cells() && !list.if_wrong &&
      (chain.is_labelled() ? is_stray(*before, chain) : before->is_short() || !before->has_cells()))
    list.if_wrong = Doubt{before->first->offset, lost_part};
}

List list_of(const Chain& chain, const Chain* before, const Chain* after) {
  List list{{chain.first, chain.end}, chain.heading(), chain.rank()};
  const Doubt unlabelled{chain.first->offset, no_label};
  const bool stands_alone = chain.opens_line() && chain.closes_line() && !chain.is_search();
  // A last line such as "(2,2) is a wall" may be a remark.
  const bool ends_in_remark = chain.first->line != chain.last->line &&
                              chain.last[-1].line != chain.last->line && !chain.closes_line() &&
                              is_wording(*chain.end) && chain.last[-1].role != Role::Prose;
  if ((list.rank != Rank::Firm && !stands_alone) || ends_in_remark ||
      (chain.is_legend() && !chain.is_labelled()))
    list.if_wrong = unlabelled;
  if (chain.has_words_before() && !chain.is_worded && !chain.first->follows_colon && !chain.is_labelled())
    list.if_short = unlabelled;
  doubt_numbers(chain, list);
  doubt_nearby_words(chain, list);
  if (list.if_right && chain.is_worded) list.rank = Rank::Search;  // It describes a path, and lists none.
  doubt_misspelt_moves(chain, list);
  doubt_neighbours(chain, before, after, list);
  return list;
}

}  // namespace

std::vector<List> find_lists(Tokens& tokens) {
  std::vector<Chain> chains;
  add_chains(tokens, Role::Cell, chains);
  add_chains(tokens, Role::Move, chains);
  std::ranges::sort(chains, {}, &Chain::first);
  std::vector<const Chain*> unexplained;
  for (const Chain& chain : chains) {
    if (!chain.is_explained()) unexplained.push_back(&chain);
  }

  std::vector<List> lists;
  for (const Chain& chain : chains) {
    if (chain.steps == 1 && !chain.is_labelled() && !(chain.opens_line() && chain.closes_line())) continue;
    const auto [from, to] = std::equal_range(unexplained.begin(), unexplained.end(), &chain);
    lists.push_back(list_of(chain, from == unexplained.begin() ? nullptr : from[-1],
                            to == unexplained.end() ? nullptr : *to));
  }
  return lists;
}

}  // namespace maze::verifier
