// The one way to a grade: find the answer, list the paths that it can mean, walk each, and give a grade only
// if they agree. Somebody's mark rests on "right" and "wrong", so in doubt an answer is invalid.
#include <algorithm>
#include <ostream>
#include <stdexcept>

#include "text/diagnostic.hpp"
#include "text/names.hpp"
#include "text/sink.hpp"
#include "text/text.hpp"
#include "verify/answer.hpp"
#include "verify/drawn.hpp"
#include "verify/written.hpp"

namespace maze {
namespace verifier {
namespace {

using Rank = List::Rank;
using Verdicts = std::vector<Written<Verdict>>;

/// A list of cells, one to a line, looks like no maze that is wider and higher than this.
constexpr int widest_look_alike = 16;
constexpr int numbers_in_triple = 3;
/// More are the frames of an animation, and each may cost a search.
constexpr std::size_t most_drawings = 16;

std::string_view code_name(Code code) {
  constexpr std::array names{"wrong-start",  "bad-step",     "locked-door", "items-left",
                             "changed-wall", "not-one-path", "wrong-end",   "wrong-direction",
                             "wrong-count",  "not-shortest", "has-path",    "bad-answer"};
  return names.at(static_cast<std::size_t>(code));
}

/// The verdict of all the paths that an answer gives.
Verdict agreed(Verdicts verdicts) {
  // The cells in "move right to (1,2), move down to (2,2)" lack the start, which does right moves no harm.
  const auto right = std::ranges::find_if(verdicts, [](const auto& one) { return one.value.is_right(); });
  if (right != verdicts.end()) {
    const std::optional<std::size_t> steps = right->value.steps;
    std::erase_if(verdicts, [&](const auto& one) { return one.value.steps_if_excused == steps; });
  }
  const Verdict& first = verdicts.front().value;
  for (const auto& [other, offset] : verdicts) {
    if (other.grade() == Grade::Invalid) return other;
    if (other.grade() != first.grade() || (first.is_right() && other.steps != first.steps))
      return refusal(offset,
                     "another path seems to start here; give only one, or put 'Final answer:' before it");
  }
  return first;
}

Verdict judge_denial(std::size_t denial, const std::vector<List>& lists, const Verdicts& drawn,
                     const Referee& referee) {
  for (const List& list : lists) {
    const std::size_t offset = list.tokens.front().offset;
    const bool goes_on = offset > denial && list.tokens.front().role == Token::Role::Move;
    if (list.rank == Rank::Firm || goes_on || judge_list(list, referee).is_right())
      return refusal(offset, "the answer says that there is no path, yet this looks like one");
  }
  // Whatever else a search that failed has marked is of no account.
  for (const auto& [verdict, offset] : drawn) {
    if (verdict.is_right())
      return refusal(offset, "the answer says that there is no path, yet one is drawn here");
  }
  if (!referee.is_solvable()) return {};
  return {Fault{Code::HasPath, nowhere, "the answer says that there is no path, but there is one"}};
}

/// For an answer with no cell, move or drawing.
Verdict judge_pathless(const Tokens& tokens, const Referee& referee) {
  const auto other = std::ranges::find_if(tokens, [](const Token& token) {
    return token.kind != Token::Kind::Edge && token.kind != Token::Kind::Number &&
           !is_one_of(token.word, "yes path steps moves length");
  });
  if (other != tokens.end()) {
    return refusal(other->offset,
                   "no path is given; write ROW COL pairs, moves such as RRDD or SE, the maze with the path "
                   "drawn in, or NO");
  }
  if (tokens[1].word == "-1")
    return refusal(tokens[1].offset, "-1 is no path and no step count; where there is no path, write NO");
  if (Verdict stays = referee.walk({}); stays.is_right()) return stays;
  // More numbers than a count may be a path in a notation that we do not read.
  if (tokens[1].word == "yes" && std::ranges::count(tokens, Token::Kind::Number, &Token::kind) <= 1)
    return {Fault{Code::WrongEnd, nowhere, "the answer says YES but gives no path"}};
  return refusal(nowhere, "the answer holds no path; where there is none, it must say NO");
}

/// Takes the text with its drawings blanked out, and the verdicts on those that show a path.
Verdict judge_text(std::string text, Verdicts verdicts, const Referee& referee) {
  Tokens tokens = tokenize(text);
  const std::vector<List> lists = find_lists(tokens);
  const Statements said = read_statements(tokens);
  if (said.doubt) return refusal(said.doubt->offset, said.doubt->message);
  if (said.denial) return judge_denial(*said.denial, lists, verdicts, referee);

  // Where the ends touch, the bare maze shows a path too. It counts only for want of another.
  const auto is_bare = [](const auto& drawn) { return drawn.value.steps && *drawn.value.steps <= 1; };
  if (!lists.empty() || !std::ranges::all_of(verdicts, is_bare)) std::erase_if(verdicts, is_bare);

  Rank highest = verdicts.empty() ? Rank::Slight : Rank::Firm;
  for (const List& list : lists) highest = std::max(highest, list.rank);
  for (const List& list : lists) {
    if (list.rank == highest) verdicts.push_back({judge_list(list, referee), list.tokens.front().offset});
  }
  if (!verdicts.empty() && said.retraction > verdicts.back().offset)
    return refusal(*said.retraction,
                   "this may take the path back; put 'Final answer:' before the one that counts");
  if (verdicts.empty()) verdicts.push_back({judge_pathless(tokens, referee)});
  Verdict verdict = agreed(std::move(verdicts));
  return verdict.is_right() ? with_claims_checked(std::move(verdict), said.claims) : verdict;
}

/// Judges the drawings, and then the prose that is left without them.
Verdict judge_drawn(std::string_view text, const std::vector<Drawing>& drawings, const std::string& prose,
                    const Pattern& pattern, const Referee& referee) {
  if (drawings.size() > most_drawings)
    return refusal(offset_in(text, drawings[1].text),
                   "the maze is printed back many times; give only the last");
  Verdicts verdicts;
  for (const Drawing& drawing : drawings) {
    if (std::optional<Verdict> verdict = judge_drawing(text, drawing, pattern, referee))
      verdicts.push_back({std::move(*verdict), offset_in(text, drawing.text)});
  }
  if (verdicts.empty() && trim(prose).empty() && !referee.walk({}).is_right())
    return refusal(offset_in(text, drawings[0].text),
                   "the maze is printed back, but no path is drawn in a symbol of its own");
  return judge_text(prose, std::move(verdicts), referee);
}

Verdict judge_answer(std::string_view text, const Pattern& pattern, const Referee& referee) {
  const std::vector<Drawing> drawings = find_drawings(text, pattern);
  std::string prose(text);
  for (const Drawing& drawing : drawings)
    prose.replace(offset_in(text, drawing.text), drawing.text.size(), drawing.text.size(), ' ');
  if (drawings.empty()) return judge_text(std::move(prose), {}, referee);
  Verdict drawn = judge_drawn(text, drawings, prose, pattern, referee);

  // What looks like a small maze may be a list of cells, and in a maze of one line, a word of moves.
  const int breadth = std::min(pattern.rows(), pattern.cols());
  const bool may_be_cells = breadth <= widest_look_alike && std::ranges::any_of(drawings[0].text, is_digit);
  const bool may_be_moves = breadth == 1 && text.find_first_not_of("NESWUDLR \n") == text.npos;
  if (!may_be_cells && !may_be_moves) return drawn;
  Verdict listed = judge_text(std::string(text), {}, referee);
  // It was a list, if the right path is gone without it.
  if (listed.is_right()) return judge_text(prose, {}, referee).is_right() ? drawn : listed;
  const bool is_shaped_like_list = pattern.rows() == 1 || pattern.cols() <= numbers_in_triple;
  const bool sets_out = listed.grade() == Grade::Wrong && listed.fault->code != Code::WrongStart;
  if (is_shaped_like_list && sets_out && drawn.is_right())
    return refusal(offset_in(text, drawings[0].text),
                   "this is right as a drawing, but wrong as a list; draw the path in *");
  return drawn;
}

}  // namespace
}  // namespace verifier

/// What the judge knows before it sees an answer.
class Judge::Key {
 public:
  Key(Reading reading, JudgeOptions options)
      : reading_(std::move(reading)), pattern_(reading_), referee_(reading_.maze, options) {}

  Judgement judge(std::string_view reply) const {
    const verifier::Answer answer = verifier::find_answer(reply);
    verifier::Verdict verdict = verdict_on(answer);
    Judgement judgement{verdict.grade(), verdict.steps};
    if (!verdict.fault) return judgement;

    auto& [code, offset, message, cell] = *verdict.fault;
    Finding reason{.code = std::string(verifier::code_name(code)), .message = std::move(message)};
    if (offset != verifier::nowhere)
      reason = finding_at(reply, reply.data() + answer.offset + offset, reason.code, reason.message);
    if (cell) reason.cell = reading_.numbering.shown(*cell);
    judgement.reason = std::move(reason);
    return judgement;
  }

 private:
  verifier::Verdict verdict_on(const verifier::Answer& answer) const {
    verifier::Verdict whole = verifier::judge_answer(answer.text, pattern_, referee_);
    // A model that is told to stop at "</answer>" never prints it, so a right path needs no closing mark.
    if (answer.may_be_cut_off && !whole.is_right())
      return verifier::refusal(0, "this answer is never closed, and may be cut off");
    if (whole.grade() != Grade::Invalid || !answer.remarks) return whole;
    // The remarks after "Final answer: …" may name other moves, but cannot mend a step through a wall.
    verifier::Verdict head =
        verifier::judge_answer(answer.text.substr(0, *answer.remarks), pattern_, referee_);
    return !head.fault || head.fault->code == verifier::Code::BadStep ? head : whole;
  }

  Reading reading_;
  verifier::Pattern pattern_;
  verifier::Referee referee_;
};

Judge::Judge(Reading reading, JudgeOptions options) {
  if (options.origin != 0 && options.origin != 1) throw std::invalid_argument("the origin must be 0 or 1");
  key_ = std::make_shared<const Key>(std::move(reading), options);
}

Judge::Judge(Maze maze, JudgeOptions options) : Judge(Reading{std::move(maze)}, options) {}

Judgement Judge::judge(std::string bytes) const {
  try {
    return key_->judge(verifier::without_colour_codes(decode_text(std::move(bytes))));
  } catch (const InputError& error) {
    return {.reason = error.finding()};
  }
}

void write_text(const InputName& input, const Judgement& judgement, bool colour, std::ostream& out) {
  if (judgement.reason) return write_finding(input.file, *judgement.reason, colour, out);
  const std::string path = judgement.steps ? counted(*judgement.steps, "step") : "no path";
  out << safe_to_print(formatted("{}: right, {}", input.in_full(), path)) << '\n';
}

void write_json(const InputName& input, const Judgement& judgement, std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) {
    sink.print(R"({{{},"status":"{}")", input.json_keys(), name(judgement.grade));
    if (judgement.steps) sink.print(R"(,"steps":{})", *judgement.steps);
    if (const std::optional<Finding>& reason = judgement.reason) {
      sink.print(R"(,"reason":{{"severity":"{}",)", name(reason->severity));
      write_finding_keys(*reason, sink);
      if (reason->cell) sink.print(R"(,"cell":[{},{}])", reason->cell->row, reason->cell->col);
      sink.write("}");
    }
    sink.write("}\n");
  });
}

}  // namespace maze
