#include "read/readings/marks.hpp"

#include "text/printable.hpp"

namespace maze::reader {
namespace {

struct MarkPair {
  char start;
  std::string_view goals;  ///< The first of these that the file has.
};

constexpr std::array mark_pairs{MarkPair{'S', "EGFT"}, MarkPair{'A', "B"}, MarkPair{'2', "3"}};

/// In either letter case.
bool is_mark(std::string_view symbol, char mark) {
  return symbol.size() == 1 && (symbol[0] == mark || (is_letter(mark) && symbol[0] == (mark | 0x20)));
}

enum class Hint : std::uint8_t { Start, None, Goal };

Hint hint_in(std::string_view symbol) {
  if (is_listed(symbol, " s a 1 2 p m r d i @ start begin entry entrance player ")) return Hint::Start;
  return is_listed(symbol, " e g f t b z x k 3 end exit goal finish ") ? Hint::Goal : Hint::None;
}

}  // namespace

Marks::Marks(const Source& source, const ParsedGrid& parsed, const SourceMap& map)
    : source_(source), parsed_(parsed), map_(map), named_(end_symbols(source.options)) {
  if (source.options.start) given_.start = resolve(*source.options.start, "start");
  for (const GivenEnd& goal : source.options.goals) {
    const Positions cells = resolve(goal, "goal");
    given_.goals.insert(given_.goals.end(), cells.begin(), cells.end());
  }
}

Positions Marks::resolve(const GivenEnd& end, std::string_view role) const {
  if (const auto* symbol = std::get_if<std::string>(&end)) {
    if (const Positions& cells = cells_of(parsed_.legend ? canonical_symbol(*symbol) : *symbol);
        !cells.empty())
      return cells;
    fail(Code::NoEnds, formatted("--{} {} is neither ROW,COL nor a symbol that the maze has", role,
                                 quoted_symbol(*symbol)));
  }
  const Position at = std::get<Position>(end);
  if (parsed_.grid.contains(at)) return {at};
  fail(Code::EndOffGrid,
       formatted("the {}, {}, is off the grid, which runs from {} to {} as ROW,COL", role, source_.name(at),
                 source_.name({}), source_.name({parsed_.grid.rows() - 1, parsed_.grid.cols() - 1})));
}

const Positions& Marks::cells_of(std::string_view symbol) const {
  static const Positions none;
  const auto found = parsed_.marks.find(symbol);
  return found == parsed_.marks.end() ? none : found->second;
}

/// Unless an option has taken the symbol for its own end.
Positions Marks::marked(char mark) const {
  Positions cells;
  for (const auto& [symbol, own] : parsed_.marks) {
    if (!is_mark(symbol, mark) || is_among(symbol, named_)) continue;
    if (parsed_.source != nullptr || !parsed_.legend || parsed_.legend->meaning(symbol) == Meaning::Mark)
      cells.insert(cells.end(), own.begin(), own.end());
  }
  return cells;
}

Finding Marks::doubt_at(Position cell, Code code, std::string message) const {
  return map_.finding(Severity::Error, name(code), std::move(message), {cell});
}

/// A whole pair, or else a mark that the options complete, or else a lone one.
std::vector<Marking> Marks::usual_markings() const {
  const auto rank = [&](const Ends& ends) {
    return ends.is_whole()                             ? 3
           : given_.or_else(ends).is_whole()           ? 2
           : ends.start.size() + ends.goals.size() > 0 ? 1
                                                       : 0;
  };
  const auto is_doubtful = [&](char mark) {
    return std::ranges::any_of(parsed_.doubtful_marks,
                               [&](const std::string& symbol) { return is_mark(symbol, mark); });
  };
  Marking best;
  Symbols goals;  // Its goal's symbol, and any rival's.
  for (const MarkPair& pair : mark_pairs) {
    Ends ends{marked(pair.start), {}};
    char goal = '\0';
    for (const char each : pair.goals) {
      if (ends.goals.empty() || (ends.goals == given_.start && !marked(each).empty()))
        ends.goals = marked(goal = each);
    }
    if (ends.goals == given_.start) ends.goals.clear();
    if (ends.start == given_.goals) ends.start.clear();
    const bool may_be_tiles =
        (!ends.start.empty() && is_doubtful(pair.start)) || (!ends.goals.empty() && is_doubtful(goal));
    // A lone mark is no end if it may be a tile, or is a digit on several cells.
    if ((rank(ends) < 3 || may_be_tiles) && is_digit(pair.start) && ends.start.size() > 1) continue;
    if ((rank(ends) == 1 && may_be_tiles) || rank(ends) <= rank(best.ends)) continue;
    best = {std::move(ends), {}, may_be_tiles};
    const bool has_rival = goal == 'E' && !marked('G').empty();
    goals =
        has_rival ? Symbols{cells_of("E").empty() ? "e" : "E", cells_of("G").empty() ? "g" : "G"} : Symbols();
  }
  if (const Words& own = parsed_.pairs; !own.empty()) {
    const Ends ends{cells_of(own[0]), cells_of(own[1])};
    const bool are_same = best.ends.start == ends.goals || best.ends.goals == ends.start;
    best = {are_same ? ends : ends.or_else(best.ends)};
    if (!ends.goals.empty()) goals.assign(own.begin() + 1, own.end());
  }
  if (goals.size() < 2 || !given_.goals.empty() ||
      source_.options.ends.value_or(EndsRule::Marks) != EndsRule::Marks)
    return {best};

  const Finding doubt = doubt_at(
      cells_of(goals[1]).front(), Code::Ambiguous,
      formatted("either {} or {} may mark the goal", quoted_symbol(goals[0]), quoted_symbol(goals[1])));
  // An enemy's mark repeats more often than a goal's.
  if (cells_of(goals[1]).size() < cells_of(goals[0]).size() && goals[0] != ".") std::swap(goals[0], goals[1]);
  std::vector<Marking> rivals;
  for (const std::string_view goal : goals)
    rivals.push_back(
        {{best.ends.start, cells_of(goal)},
         Assumption{doubt, {formatted("if it is {}", quoted_symbol(goal)), {"--goal", std::string(goal)}}}});
  return rivals;
}

/// Either symbol may be empty, and that end is then the one that was found.
Marking Marks::guessed(std::string_view start, std::string_view goal, const Ends& found,
                       bool is_clear) const {
  Words parts;
  Offer offer;
  for (const auto& [role, symbol] : {std::pair("start", start), std::pair("goal", goal)}) {
    if (symbol.empty()) continue;
    parts.push_back(formatted("{} is the {}", quoted_symbol(symbol), role));
    add_option(offer.options, formatted("--{}", role), symbol);
  }
  offer.assumes = "if " + joined(parts, " and ");
  const auto is_unknown = [&](std::string_view symbol) {
    return !symbol.empty() && parsed_.legend->meaning(symbol) == Meaning::Unknown;
  };
  const bool blames_goal =
      start.empty() || (is_unknown(goal) && (!is_unknown(start) || cells_of(goal) < cells_of(start)));
  const std::string_view odd = blames_goal ? goal : start;
  const Finding doubt = doubt_at(cells_of(odd).front(), is_unknown(odd) ? Code::UnknownSymbol : Code::NoEnds,
                                 formatted("{} is not the usual mark for an end here", quoted_symbol(odd)));
  const bool is_slip = is_look_alike(start) || is_look_alike(goal);
  return {Ends{cells_of(start), cells_of(goal)}.or_else(found),
          Assumption{doubt, std::move(offer), Code::GuessedSymbols, !is_clear || is_slip}};
}

/// Symbols that occur once may be the ends that are lacking, and so may one that occurs twice.
std::vector<Marking> Marks::guessed_markings(const Marking& usual,
                                             const std::function<Positions(const Positions&)>& exits) const {
  const Ends known = given_.or_else(usual.ends);
  const bool wants_start = known.start.empty();
  const bool wants_goal = known.goals.empty() && source_.options.rules.collect.empty() &&
                          source_.options.ends != EndsRule::Escape;
  Symbols lone;
  Symbols twins;
  // Among many kinds of number, one that is rare is no mark.
  const auto is_tile = [](const auto& each) { return is_number(each.first) && each.second.size() > 2; };
  const bool has_tiles = std::ranges::count_if(parsed_.marks, is_tile) > 1;
  for (const auto& [symbol, cells] : parsed_.marks) {
    const bool is_taken =
        std::ranges::count(known.start, cells.front()) + std::ranges::count(known.goals, cells.front()) > 0;
    if (is_taken || symbol == " " || (has_tiles && is_number(symbol)) ||
        is_among(symbol, source_.options.open) || (cells == usual.ends.start && !given_.start.empty()))
      continue;
    if (cells.size() <= 2) (cells.size() == 1 ? lone : twins).push_back(symbol);
  }
  std::ranges::sort(lone, {}, [&](std::string_view symbol) {
    return std::pair(hint_in(symbol), cells_of(symbol).front());
  });
  const auto hinted = [&](Hint hint) { return std::ranges::count(lone, hint, hint_in); };

  // Two symbols in the doors beat a mark that has no partner.
  if (given_.start.empty() && given_.goals.empty() && wants_start != wants_goal && lone.size() == 2 &&
      exits({cells_of(lone[0]).front(), cells_of(lone[1]).front()}).size() + 2 == exits({}).size())
    return {guessed(lone[0], lone[1], {}, true)};
  // A goal's mark may stand on several cells, but so do ghosts.
  if (wants_start && (wants_goal || (given_.goals.empty() && known.goals.size() > 1)) && lone.size() > 1) {
    const bool are_words = lone.front().size() > 2 && hinted(Hint::Start) == 1 && hinted(Hint::Goal) == 1;
    if (lone.size() > 2 && (hinted(Hint::Start) == 0 || hinted(Hint::Goal) == 0)) return {};
    return {guessed(lone.front(), lone.back(), {}, wants_goal && (lone.size() == 2 || are_words))};
  }
  if (wants_start && wants_goal) {
    if (lone.size() == 1) {
      const Positions doors = exits(cells_of(lone[0]));
      const bool is_goal = hint_in(lone[0]) == Hint::Goal && doors.size() == 1;
      if (doors.empty() || (doors.size() > 1 && is_number(lone[0]))) return {};
      Marking marking = guessed(is_goal ? "" : lone[0], is_goal ? lone[0] : "", {}, true);
      if (is_goal) add_option(marking.assumption->offer.options, "--start", source_.name(doors.front()));
      return {marking};
    }
    if (!lone.empty() || twins.size() != 1 || is_mark(twins[0], 'S') || is_look_alike(twins[0])) return {};
    const Positions& cells = cells_of(twins[0]);
    if (std::abs(cells[0].row - cells[1].row) + std::abs(cells[0].col - cells[1].col) == 1) return {};
    const Offer offer{formatted("if the two {} are the ends", quoted_symbol(twins[0])),
                      {"--start", source_.name(cells[0]), "--goal", source_.name(cells[1])}};
    // A usual mark that is repeated is as likely an item, unless it stands in the doors.
    const bool is_usual = parsed_.legend->meaning(twins[0]) == Meaning::Mark;
    const bool is_clear = !is_usual || exits(cells).size() + 2 == exits({}).size();
    const Finding doubt =
        doubt_at(cells[0], is_usual ? Code::NoEnds : Code::UnknownSymbol,
                 formatted("{} is on two cells, and nothing else marks the ends", quoted_symbol(twins[0])));
    return {{{{cells[0]}, {cells[1]}}, Assumption{doubt, offer, Code::GuessedSymbols, !is_clear}}};
  }
  if (lone.empty() || (!wants_start && !wants_goal)) return {};
  const std::string_view symbol = wants_start ? lone.front() : lone.back();
  if (lone.size() > 1 && hinted(wants_start ? Hint::Start : Hint::Goal) != 1) return {};
  // In French and Spanish, A and S mark the goal: départ and arrivée, inicio and salida.
  for (const auto& [other, cells] : parsed_.marks) {
    const bool is_foreign_pair = is_listed(std::string(symbol) + other, " da is ");
    if (is_foreign_pair && cells == usual.ends.start && given_.start.empty())
      return {guessed(symbol, other, {}, lone.size() == 1)};
  }
  Marking marking = guessed(wants_start ? symbol : "", wants_start ? "" : symbol, usual.ends,
                            lone.size() == 1 || symbol.size() > 2);

  // A door may be that end too, and the symbol an item.
  const Positions doors = exits(Ends{known.start, known.goals}.or_else({known.goals, known.start}).start);
  const Position cell = cells_of(symbol).front();
  if (doors.size() != 1 || exits({cell}).size() < exits({}).size()) return {marking};
  marking.assumption->guess.reset();
  Marking by_door{Ends{doors, doors}, marking.assumption};
  by_door.ends = known.or_else(by_door.ends);
  by_door.assumption->offer = {"if the door is the other end",
                               {wants_start ? "--start" : "--goal", source_.name(doors.front())}};
  return {marking, by_door};
}

std::vector<Marking> Marks::markings(const std::function<Positions(const Positions&)>& exits) const {
  if (parsed_.marks.empty()) return std::vector<Marking>(1);
  std::vector<Marking> usual = usual_markings();
  const EndsRule rule = source_.options.ends.value_or(EndsRule::Marks);
  const bool may_guess = parsed_.legend && parsed_.source == nullptr && !parsed_.own_ends &&
                         (rule == EndsRule::Marks || rule == EndsRule::Escape) &&
                         (!parsed_.stated_ends || !parsed_.stated_ends->are_named());
  if (!may_guess || given_.or_else(usual.front().ends).is_whole()) return usual;
  std::vector<Marking> guesses = guessed_markings(usual.front(), exits);
  return guesses.empty() ? usual : guesses;
}

bool Marks::has_partner(std::string_view symbol) const {
  const auto has = [&](char mark) {
    return std::ranges::any_of(parsed_.marks, [&](const auto& each) { return is_mark(each.first, mark); });
  };
  return std::ranges::any_of(mark_pairs, [&](const MarkPair& pair) {
    if (is_mark(symbol, pair.start)) return std::ranges::any_of(pair.goals, has);
    const auto goal = std::ranges::find_if(pair.goals, has);
    return has(pair.start) && goal != pair.goals.end() &&
           (is_mark(symbol, *goal) || (is_mark(symbol, 'G') && *goal == 'E'));
  });
}

Words Marks::leftovers(const Ends& ends) const {
  if (!parsed_.legend || parsed_.source != nullptr) return {};
  Positions taken = ends.goals;
  taken.insert(taken.end(), ends.start.begin(), ends.start.end());
  std::ranges::sort(taken);
  // Under --wall alone, all else is open. A mark in a room is no wall.
  const bool doubts_marks = parsed_.legend->rest() != Meaning::Open && !parsed_.grid.has_thin_walls();
  Words symbols;
  for (const auto& [symbol, cells] : parsed_.marks) {
    const auto is_taken = [&](Position at) { return std::ranges::binary_search(taken, at); };
    if (std::ranges::any_of(cells, is_taken)) continue;
    const bool is_doubtful_mark = doubts_marks && !is_among(symbol, source_.options.open) &&
                                  std::ranges::count(parsed_.pairs, symbol) == 0 &&
                                  (cells.size() > 1 || !has_partner(symbol));
    if (parsed_.legend->meaning(symbol) == Meaning::Unknown || is_doubtful_mark) symbols.push_back(symbol);
  }
  std::ranges::sort(symbols, {}, [&](const std::string& symbol) { return cells_of(symbol).front(); });
  return symbols;
}

bool Marks::is_look_alike(std::string_view symbol) const {
  if (!parsed_.habits || parsed_.habits->layout != Layout::Matrix) return false;
  const bool is_wide_digit = symbol >= "０" && symbol <= "９";
  const bool is_lost_number = is_listed(symbol, " nan na n/a null none inf infinity ") ||
                              (symbol.size() > 2 && symbol[0] == '#' && is_letter(symbol[1]));
  return (symbol.size() == 1 && contains("OolI", symbol)) || is_wide_digit || is_lost_number;
}

}  // namespace maze::reader
