#include "read/readings/rivals.hpp"

#include "core/padded.hpp"
#include "read/readings/ends.hpp"
#include "read/readings/rules.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

struct Candidate {
  Reading reading;
  std::vector<Assumption> assumptions = {};
  // For its offer.
  Words walls = {};
  Words floors = {};
  bool walls_are_marks = false;  ///< Whether some are, which are open unless --wall names them.
  bool has_stated_legend = false;
  Words stated_ends = {};
};

using Candidates = std::vector<Candidate>;

void append(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

// Listing the readings.

/// Such as "'C'", or "'?', '!' and '$'".
std::string in_words(const Words& symbols) {
  constexpr std::size_t most_listed = 5;
  Words listed;
  for (const std::string& symbol : std::span(symbols).first(std::min(symbols.size(), most_listed)))
    listed.push_back(quoted_symbol(symbol));
  if (symbols.size() > most_listed) listed.emplace_back("more");
  const std::string last = listed.back();
  listed.pop_back();
  return listed.empty() ? last : joined(listed, ", ") + " and " + last;
}

/// All the leftover symbols are floor, or all are wall.
Assumption about_leftovers(const ParsedGrid& parsed, const SourceMap& map, const Ending& ending,
                           bool are_walls) {
  const Words& symbols = ending.leftovers;
  const auto is_unknown = [&](const std::string& symbol) {
    return parsed.legend->meaning(symbol) == Meaning::Unknown;
  };
  const auto unknown = std::ranges::find_if(symbols, is_unknown);
  const Code code = unknown != symbols.end() ? Code::UnknownSymbol : Code::Ambiguous;
  const Position first = parsed.marks.at(unknown != symbols.end() ? *unknown : symbols.front()).front();
  const std::string subject =
      symbols.size() > 2 ? "those symbols are" : in_words(symbols) + (symbols.size() > 1 ? " are" : " is");
  return {.doubt = map.finding(Severity::Error, name(code), in_words(symbols) + " may be a wall or floor",
                               {first}),
          .offer = {formatted("if {} {}", subject, are_walls ? "wall" : "floor"), {}},
          .is_fault = ending.are_leftovers_a_fault,
          .names_symbols = true};
}

MoveRule default_moves(const ParsedGrid& parsed, const Ending& ending, const ReadOptions& options) {
  const Habits& habits = *parsed.habits;
  if (habits.layout != Layout::Matrix) return habits.moves;
  return options.rules.any() || !std::ranges::all_of(ending.leftovers, is_number) ? MoveRule::Four
                                                                                  : habits.moves;
}

/// `grid` and `costs` are the parsed grid's, or copies.
Candidate candidate_of(const Source& source, const ParsedGrid& parsed, Grid grid, CellCosts costs,
                       const Ending& ending, const std::shared_ptr<const SourceMap>& map) {
  const ReadOptions& options = source.options;
  // Rooms have no diagonal steps, whatever was asked for a batch of mixed layouts.
  const MoveRule moves =
      grid.has_thin_walls() ? MoveRule::Four : options.moves.value_or(default_moves(parsed, ending, options));
  Rules rules = place_rules(source, parsed, grid, std::move(costs), *map);
  if (!options.rules.collect.empty() && rules.items.empty() && ending.goals.empty() &&
      ending.assumptions.empty() && !options.ends_optional)
    throw InputError(map->finding(
        Severity::Error, name(Code::NoEnds),
        "from this start there is nothing to collect, and no goal; correct --collect, or give --goal",
        {ending.start}));
  Candidate made{{.maze = {std::move(grid), ending.start, ending.goals, moves,
                           options.diagonal_cost.value_or(parsed.habits->diagonal_cost), std::move(rules)},
                  .layout = parsed.habits->layout,
                  .ends = ending.rule,
                  .wall_symbol = parsed.walls_in_words,
                  .warnings = ending.warnings,
                  .source = map,
                  .has_default_moves = !options.moves,
                  .numbering = {options.one_based}},
                 parsed.assumptions};
  if (options.moves.value_or(moves) != moves)
    made.reading.warnings.push_back({Severity::Warning, name(Code::OnlyFourMoves),
                                     "thin walls allow no diagonal steps, so --moves 4 was used"});
  made.assumptions.insert(made.assumptions.end(), ending.assumptions.begin(), ending.assumptions.end());
  if (made.assumptions.empty() && ending.leftovers.empty()) return made;
  made.walls = parsed.walls;
  made.floors = parsed.floors;
  made.has_stated_legend = parsed.has_stated_legend;
  made.stated_ends = ending.stated_options;
  return made;
}

/// Where a symbol is unknown, that is the likelier cause of a fault in the marks.
std::vector<Ending> endings_or_cause(const Source& source, const ParsedGrid& parsed, const SourceMap& map) {
  try {
    return find_endings(source, parsed, map);
  } catch (const InputError& error) {
    Words unknown;
    for (const auto& [symbol, cells] : parsed.marks) {
      if (!parsed.source && parsed.legend && parsed.legend->meaning(symbol) == Meaning::Unknown)
        unknown.push_back(symbol);
    }
    const std::string& code = error.finding().code;
    if (unknown.empty() ||
        (code != name(Code::TwoStarts) && (code != name(Code::NoEnds) || !error.finding().place.line)))
      throw;
    std::ranges::sort(unknown, {},
                      [&](const std::string& symbol) { return parsed.marks.at(symbol).front(); });
    throw InputError(
        map.finding(Severity::Error, name(Code::UnknownSymbol),
                    in_words(unknown) +
                        " may be a wall, floor or an end; say which with --wall, --open, --start and --goal",
                    {parsed.marks.at(unknown.front()).front()}));
  }
}

void add_candidates(const Source& source, ParsedGrid& parsed, Candidates& all) {
  const std::shared_ptr<const SourceMap> map =
      parsed.source ? parsed.source
                    : std::make_shared<TextMap>(source.whole_text, source.locator, std::move(parsed.map),
                                                parsed.grid.cols());
  const std::vector<Ending> endings = endings_or_cause(source, parsed, *map);
  if (endings.size() == 1 && endings.front().leftovers.empty())
    return all.push_back(
        candidate_of(source, parsed, std::move(parsed.grid), std::move(parsed.costs), endings.front(), map));
  for (const Ending& ending : endings) {
    const bool are_likely_walls = !ending.leftovers.empty() && custom_of(ending.leftovers.front()) > 0 &&
                                  !is_number(ending.leftovers.front());
    for (const bool are_walls : {are_likely_walls, !are_likely_walls}) {
      // The ends that a fault offers might be walled up.
      if (are_walls && (ending.leftovers.empty() || (ending.goals.empty() && !ending.assumptions.empty() &&
                                                     ending.assumptions.back().is_fault)))
        continue;
      Grid grid = parsed.grid;
      for (const std::string& symbol : are_walls ? ending.leftovers : Words()) {
        for (const Position at : parsed.marks.at(symbol)) grid.set_open(at, false);
      }
      if (!ending.goals.empty() && (!grid.is_open(ending.start) || !grid.is_open(ending.goals.front())))
        continue;
      Candidate& made =
          all.emplace_back(candidate_of(source, parsed, std::move(grid), parsed.costs, ending, map));
      if (ending.leftovers.empty()) continue;
      made.assumptions.push_back(about_leftovers(parsed, *map, ending, are_walls));
      append(are_walls ? made.walls : made.floors, ending.leftovers);
      made.walls_are_marks =
          are_walls && std::ranges::any_of(ending.leftovers, [&](const std::string& symbol) {
            return parsed.legend->meaning(symbol) == Meaning::Mark;
          });
    }
  }
}

// Comparing them.

bool shares(std::span<const Assumption> assumptions, const Assumption& assumed) {
  return std::ranges::count(assumptions, assumed.offer, &Assumption::offer) > 0;
}

/// The one comparison: each stage lists its likeliest answer first, so a reading is the likelier the fewer of
/// its assumptions differ from the first reading's.
Candidates ranked(Candidates all) {
  const auto differs = [&](const Assumption& assumed) { return !shares(all.front().assumptions, assumed); };
  std::vector<std::pair<std::size_t, std::size_t>> order;  // The differences, and the place in `all`.
  for (const Candidate& each : all)
    order.emplace_back(std::ranges::count_if(each.assumptions, differs), order.size());
  std::ranges::sort(order);
  Candidates sorted;
  for (const auto& [differences, place] : order) sorted.push_back(std::move(all[place]));
  return sorted;
}

bool are_alike(const Maze& one, const Maze& other) {
  const bool are_reversed = one.goals == Positions{other.start} && other.goals == Positions{one.start};
  return one.grid.rows() == other.grid.rows() && one.grid.cols() == other.grid.cols() &&
         one.moves == other.moves && east_walls(one.grid) == east_walls(other.grid) &&
         south_walls(one.grid) == south_walls(other.grid) &&
         (are_reversed || (one.start == other.start && one.goals == other.goals));
}

/// What must agree: whether there is a path and, for a shortest one, its cost.
std::optional<double> result_of(const Maze& maze, const PathWanted& wanted) {
  if (!wanted.shortest) return has_path(maze) ? std::optional(0.0) : std::nullopt;
  const std::optional<Path> path = shortest_path(maze);
  return path ? std::optional(path_cost(maze, *path)) : std::nullopt;
}

bool are_equal(std::optional<double> one, std::optional<double> other) {
  constexpr double rounding = 1e-12;  // Equally cheap paths add their costs in different orders.
  return one && other ? std::abs(*one - *other) <= rounding * *one : one == other;
}

/// A maze with the walls of all the rivals. Any path through it is legal in each.
Maze strictest_of(const Candidates& rivals) {
  Maze strictest = rivals.front().reading.maze;
  const std::span<std::uint64_t> words = open_cells(strictest.grid).words();
  for (const Candidate& each : rivals) {
    for (std::size_t word = 0; word < words.size(); ++word)
      words[word] &= open_cells(each.reading.maze.grid).words()[word];
  }
  return strictest;
}

// Saying so.

class Contest {
 public:
  Contest(const Source& source, Candidates rivals)
      : options_(source.options), rivals_(ranked(std::move(rivals))) {}

  Reading reach(const PathWanted* wanted) {
    const Assumption* doubted = nullptr;  // The first in the file, unless it may only follow from another.
    bool may_answer = wanted != nullptr;
    for (const Assumption& assumed : first().assumptions) {
      if (assumed.guess && options_.guess && !assumed.is_fault) continue;
      may_answer = may_answer && !assumed.is_fault && !assumed.guess && has_rival(assumed);
      const auto place = [](const Assumption& each) {
        return std::tuple(each.doubt.code == name(Code::NoEnds), each.doubt.code == name(Code::Ambiguous),
                          each.doubt.place.line, each.doubt.place.column);
      };
      if (doubted == nullptr || place(assumed) < place(*doubted)) doubted = &assumed;
    }
    if (doubted != nullptr && !may_answer) refuse(doubted->doubt, offers());
    if (doubted != nullptr) take_agreed_result(*wanted, *doubted);
    Reading& reading = rivals_.front().reading;
    for (const Assumption& assumed : first().assumptions) {
      Finding warning = assumed.doubt;
      warning.severity = Severity::Warning;
      if (assumed.guess) warning.code = name(*assumed.guess);
      if (std::ranges::count(reading.warnings, warning.code, &Finding::code) > 0) continue;
      warning.message += assumed.guess ? ", so this is a guess" : ", but the result is the same either way";
      warning.readings = assumed.guess ? std::vector{offer_of(first())} : offers();
      if (!warning.readings.empty()) warning.options = warning.readings.front().options;
      reading.warnings.push_back(std::move(warning));
    }
    return std::move(reading);
  }

  /// Likeliest first, and three at most.
  std::vector<Offer> offers() const {
    constexpr std::size_t most_offers = 3;
    std::vector<Offer> offers;
    for (const Candidate& each : rivals_) {
      const Offer offer = offer_of(each);
      const bool is_new = std::ranges::count(offers, offer.options, &Offer::options) == 0;
      if (offers.size() < most_offers && is_new && !offer.options.empty()) offers.push_back(offer);
    }
    return offers;
  }

 private:
  const Candidate& first() const { return rivals_.front(); }

  /// False where the other answers to a doubt came to nothing, which settles nothing either.
  bool has_rival(const Assumption& assumed) const {
    return std::ranges::any_of(rivals_,
                               [&](const Candidate& each) { return !shares(each.assumptions, assumed); });
  }

  void take_agreed_result(const PathWanted& wanted, const Assumption& doubted) {
    for (Candidate& each : rivals_) {
      if (!are_alike(first().reading.maze, each.reading.maze)) refuse_for(each, doubted, "");
    }
    Maze strictest = strictest_of(rivals_);
    const auto is_open = [&](Position at) { return strictest.grid.is_open(at); };
    if (!is_open(strictest.start) || !std::ranges::all_of(strictest.goals, is_open))
      refuse(doubted.doubt, offers());
    const std::optional<double> result = result_of(strictest, wanted);
    if (!result || wanted.shortest) {
      const std::optional<double> likeliest = result_of(first().reading.maze, wanted);
      for (Candidate& each : std::span(rivals_).subspan(1)) {
        if (!are_equal(result_of(each.reading.maze, wanted), likeliest))
          refuse_for(each, doubted, ", and the path depends on it");
      }
      if (!are_equal(result, likeliest)) refuse_for(rivals_[1], doubted, ", and the path depends on it");
    }
    if (result) rivals_.front().reading.maze = std::move(strictest);
  }

  /// Blames the doubt that parts a rival from the likeliest reading, and offers that rival next.
  [[noreturn]] void refuse_for(Candidate& rival, const Assumption& otherwise, std::string_view consequence) {
    const auto parting = std::ranges::find_if(
        first().assumptions, [&](const Assumption& each) { return !shares(rival.assumptions, each); });
    Finding error = (parting != first().assumptions.end() ? *parting : otherwise).doubt;
    error.message += consequence;
    std::swap(rival, rivals_[1]);
    refuse(std::move(error), offers());
  }

  /// Naming one kind of symbol makes all others the other kind, which shortens a long list.
  Words symbol_options(const Candidate& candidate, bool names_space) const {
    constexpr std::size_t longest_list = 4;
    const bool may_omit_floors =
        options_.open.empty() && !names_space &&
        (!options_.wall.empty() || (!candidate.walls.empty() && candidate.floors.size() > longest_list));
    const bool may_omit_walls =
        options_.wall.empty() && !names_space && !candidate.walls_are_marks &&
        (!options_.open.empty() || (!candidate.floors.empty() && candidate.walls.size() > longest_list));
    Words words;
    for (const std::string& symbol : may_omit_walls && !may_omit_floors ? Words() : candidate.walls)
      add_option(words, "--wall", symbol);
    for (const std::string& symbol : may_omit_floors ? Words() : candidate.floors) {
      if (!names_space || symbol != " ") add_option(words, "--open", symbol);
    }
    return words;
  }

  /// All that a reading assumes. Its words mention only what is in question.
  Offer offer_of(const Candidate& candidate) const {
    const std::vector<Assumption>& all = candidate.assumptions;
    const auto is_in_question = [&](const Assumption& each) { return each.is_fault || has_rival(each); };
    const bool has_question = std::ranges::any_of(all, is_in_question);
    Offer whole;
    Words own;
    bool gives_lines = false;
    for (const Assumption& each : all) {
      // Several faults may each be settled by the same --lines.
      std::span<const std::string> options = each.offer.options;
      const bool has_lines = !options.empty() && options.front() == "--lines";
      if (has_lines && gives_lines) options = options.subspan(2);
      own.insert(own.end(), options.begin(), options.end());
      gives_lines = gives_lines || has_lines;
      if ((has_lines && options.empty()) || (has_question && !is_in_question(each))) continue;
      const std::string& words = each.offer.assumes;
      whole.assumes +=
          whole.assumes.empty() ? words : ", and " + words.substr(words.starts_with("if ") ? 3 : 0);
    }
    // Naming a symbol replaces the defaults, and --lines hides what the notes state.
    if (std::ranges::any_of(all, &Assumption::names_symbols) || (gives_lines && candidate.has_stated_legend))
      whole.options = symbol_options(candidate, std::ranges::any_of(all, &Assumption::names_space));
    if (gives_lines) append(whole.options, candidate.stated_ends);
    append(whole.options, own);
    return whole;
  }

  const ReadOptions& options_;
  Candidates rivals_;
};

}  // namespace

Reading choose_reading(const Source& source, ParsedGrids grids, const PathWanted* wanted) {
  Candidates all;
  std::optional<Finding> fault;  // Of the likeliest grid.
  for (ParsedGrid& parsed : grids) {
    try {
      add_candidates(source, parsed, all);
    } catch (const InputError& error) {
      if (&parsed != &grids.front()) continue;
      // Where the symbols are in doubt, that is the cause, and the want of ends may only follow from it.
      const auto is_cause = [&](const Assumption& each) {
        return each.doubt.code != name(Code::Ambiguous) && !(each.guess && source.options.guess);
      };
      const auto cause = std::ranges::find_if(parsed.assumptions, is_cause);
      if (grids.size() == 1 && cause == parsed.assumptions.end()) throw;
      fault = cause != parsed.assumptions.end() ? cause->doubt : error.finding();
    }
  }
  if (all.empty()) throw InputError(fault.value());
  if (all.size() == 1 && all.front().assumptions.empty()) return std::move(all.front().reading);
  Contest contest(source, std::move(all));
  if (fault) refuse(*fault, contest.offers());
  return contest.reach(wanted);
}

}  // namespace maze::reader
