#include "read/readings/ends.hpp"

#include "core/padded.hpp"
#include "read/readings/marks.hpp"
#include "read/readings/statement.hpp"

namespace maze::reader {
namespace {

std::optional<Position> open_cell_from(const Grid& grid, bool last) {
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      const Position at = last ? Position{grid.rows() - 1 - row, grid.cols() - 1 - col} : Position{row, col};
      if (grid.is_open(at)) return at;
    }
  }
  return std::nullopt;
}

class Chooser {
 public:
  Chooser(const Source& source, const ParsedGrid& parsed, const SourceMap& map)
      : source_(source),
        options_(source.options),
        parsed_(parsed),
        grid_(parsed.grid),
        layout_(parsed.habits->layout),
        map_(map),
        marks_(source, parsed, map) {}

  Endings choose() {
    Endings all;
    for (const Marking& marking :
         marks_.markings([&](const Positions& taken) { return exits_besides(taken); })) {
      const bool is_fixed = marks_.given().or_else(marking.ends).is_whole();
      for (Ending& ending :
           source_.context.ignores_ends ? Endings{without_ends(marking.ends)} : endings_for(marking)) {
        if (marking.assumption) ending.assumptions.insert(ending.assumptions.begin(), *marking.assumption);
        if (parsed_.unless_marked && !is_fixed) ending.assumptions.push_back(*parsed_.unless_marked);
        all.push_back(std::move(ending));
      }
    }
    return all;
  }

 private:
  Endings endings_for(const Marking& marking) {
    const Ends& given = marks_.given();
    const Ends marked = given.or_else(marking.ends);
    const auto complete = [&](const Ends& fixed) { return by_marks_or_rules(fixed, marking); };
    if (!parsed_.stated_ends || are_overruled(*parsed_.stated_ends, marked)) return complete(given);
    return follow_stated_ends(
        source_, parsed_, map_,
        {given, !marked.start.empty(),
         marked.is_whole() ? std::optional(settle(marked, EndsRule::Marks)) : std::nullopt, complete});
  }

  /// Options win over the ends that a file states, and marks over mere numbers.
  bool are_overruled(const StatedEnds& stated, const Ends& marked) const {
    const Ends& given = marks_.given();
    if (options_.ends.value_or(EndsRule::Marks) != EndsRule::Marks) return true;
    if (!stated.are_named()) return marked.is_whole();
    return (!stated.start || !given.start.empty()) && (stated.goals.empty() || !given.goals.empty());
  }

  // Marks, and then the rules for a maze that has none.

  Endings by_marks_or_rules(const Ends& fixed, const Marking& marking) {
    if (parsed_.no_ends) return lack(*parsed_.no_ends, {}, {});
    const std::optional<OwnEnds>& own = parsed_.own_ends;
    const Ends own_ends = own ? Ends{own->start ? Positions{*own->start} : Positions(), own->goals} : Ends();
    Ends marked = own && own->rule == EndsRule::Marks ? own_ends.or_else(marking.ends) : marking.ends;
    if (marked.goals == fixed.start) marked.goals.clear();
    const Ends ends = fixed.or_else(marked);
    const auto allows = [&](EndsRule rule) { return options_.ends.value_or(rule) == rule; };

    if (options_.ends == EndsRule::Escape) return {escape(ends.or_else(own_ends).start)};
    if (fixed.is_whole()) return {settle(fixed, EndsRule::Options)};
    if (collects() && allows(EndsRule::Marks) && !ends.start.empty())
      return {settle(ends, ends.goals.empty() && options_.start ? EndsRule::Options : EndsRule::Marks)};
    if (own && allows(own->rule) && fixed.or_else(own_ends).is_whole())
      return {settle(fixed.or_else(own_ends), own->rule)};
    if (allows(EndsRule::Marks) && ends.is_whole())
      return marking.may_be_tiles && !options_.ends ? marks_or_tiles(ends)
                                                    : Endings{settle(ends, EndsRule::Marks)};
    if (layout_ == Layout::MovingAi && !options_.ends)
      return lack_unmarked("this map has no ends of its own", ends);
    if (allows(EndsRule::Marks) && fixed.start.empty() && fixed.goals.empty() &&
        ends.start.empty() != ends.goals.empty())
      return by_lone_mark(ends);

    for (const EndsRule rule : {EndsRule::Corners, EndsRule::Inside, EndsRule::Openings}) {
      if (const Ends found = allows(rule) ? fixed.or_else(by_rule(rule, fixed)) : Ends(); found.is_whole())
        return rule == EndsRule::Inside    ? inside(found, fixed)
               : rule == EndsRule::Corners ? corners(found, fixed)
                                           : Endings{settle(found, rule, fixed)};
    }
    if (options_.ends)
      return lack_unmarked(formatted("--ends {} does not apply to this maze", name(*options_.ends)), fixed);
    return lack_unmarked(wall().mostly_wall ? "no marks tell the ends, and the outer wall has " +
                                                  counted(wall().openings.size(), "opening")
                                            : "no marks, open corners or outer wall tell the ends",
                         fixed);
  }

  Ends by_rule(EndsRule rule, const Ends& fixed) {
    const Position last{grid_.rows() - 1, grid_.cols() - 1};
    if (rule == EndsRule::Corners)
      return !is_rooms() && grid_.is_open({}) && grid_.is_open(last) ? Ends{{Position{}}, {last}} : Ends{};
    if (rule == EndsRule::Inside) {
      if (!wall().openings.empty()) return {};
      if (is_rooms()) return {{Position{}}, {last}};
      return last.row > 1 && last.col > 1 ? Ends{{{1, 1}}, {{last.row - 1, last.col - 1}}} : Ends{};
    }
    const Positions& taken = fixed.start.empty() ? fixed.goals : fixed.start;
    const Positions doors = exits_besides(taken);
    if (!taken.empty() && doors.size() == 1) return {doors, doors};
    return doors.size() == 2 && (taken.empty() || options_.ends) ? Ends{{doors[0]}, {doors[1]}} : Ends{};
  }

  /// These are custom. Outside a matrix a warning says so, since a level's marks may have been lost.
  Endings corners(const Ends& ends, const Ends& fixed) const {
    Ending ending = settle(ends, EndsRule::Corners, fixed);
    if (options_.ends || layout_ == Layout::Matrix || ends.start == ends.goals ||
        (may_lack_ends() && !options_.guess))
      return {ending};
    Finding& warning = ending.warnings.emplace_back(
        error_on(fixed.start.empty() ? ends.start.front() : ends.goals.front(), Code::GuessedEnds,
                 "nothing marks this end, so it is taken from the open corners"));
    warning.severity = Severity::Warning;
    warning.options = {"--ends", "corners"};
    warning.readings = {{"if that is meant", warning.options}};
    return {ending};
  }

  /// Outside a matrix these are a guess, since a level's doors may have been walled up by mistake.
  Endings inside(const Ends& ends, const Ends& fixed) {
    const bool are_open = grid_.is_open(ends.start.front()) && grid_.is_open(ends.goals.front());
    if (options_.ends || (are_open && (layout_ == Layout::Matrix || ends.start == ends.goals)))
      return {settle(ends, EndsRule::Inside, fixed)};
    const bool blames_start = are_open ? fixed.start.empty() : !grid_.is_open(ends.start.front());
    const Finding doubt = error_on(blames_start ? ends.start.front() : ends.goals.front(),
                                   layout_ == Layout::Matrix ? Code::EndOnWall : Code::NoEnds,
                                   are_open ? "nothing marks the ends, and the outer wall has no door"
                                            : "nothing marks the ends, and no door or inner corner is open");
    if (!are_open) {
      const std::optional<Position> first = open_cell_from(grid_, false);
      if (first == open_cell_from(grid_, true)) return lack(with_advice(doubt), fixed, {});
      const Ends outermost = fixed.or_else({{*first}, {open_cell_from(grid_, true).value()}});
      return lack(with_advice(doubt), fixed,
                  {{"if they are the first and the last open cell", options_for(source_, outermost)}});
    }
    const Offer offer{formatted("if they are {} and {}, in its corners", source_.name(ends.start.front()),
                                source_.name(ends.goals.front())),
                      {"--ends", "inside"}};
    const bool is_joined = collects() || has_path({grid_, ends.start.front(), ends.goals,
                                                   options_.moves.value_or(MoveRule::Four)});
    if (!is_joined) return lack(with_advice(doubt), fixed, {offer});
    if (may_lack_ends() && !options_.guess) return {without_ends(fixed)};
    Ending ending = settle(ends, EndsRule::Inside, fixed);
    ending.assumptions.push_back({doubt, offer, Code::GuessedEnds});
    return {ending};
  }

  Endings marks_or_tiles(const Ends& marked) {
    Endings rivals{settle(marked, EndsRule::Marks)};
    for (const EndsRule rule : {EndsRule::Corners, EndsRule::Openings}) {
      const Ends found = marks_.given().or_else(by_rule(rule, marks_.given()));
      if (!found.is_whole() || rivals.size() > 1) continue;
      if (Ending other = settle(found, rule, marked); !have_same_ends(other, rivals.front()))
        rivals.push_back(std::move(other));
    }
    // Where --open lists every open symbol, marks included, and nothing else gives ends, they are the ends.
    if (rivals.size() == 1 && rivals.front().leftovers.empty()) return rivals;
    const Finding doubt = error_on(marked.start.front(), Code::Ambiguous,
                                   "this symbol may mark an end, or be one more kind of floor");
    for (Ending& each : rivals)
      each.assumptions.push_back(
          {doubt,
           {formatted("if the ends are the {}", name(each.rule)), {"--ends", std::string(name(each.rule))}}});
    return rivals;
  }

  Endings by_lone_mark(const Ends& ends) {
    const bool is_start = !ends.start.empty();
    const Positions& lone = is_start ? ends.start : ends.goals;
    const Positions doors = exits_besides(lone);
    // A level that needs no ends may have a hole, which must not pass for its exit.
    const bool takes_door = doors.size() == 1 && !(may_lack_ends() && !options_.guess);
    if (takes_door || ends.start.size() > 1)
      return {settle(ends.or_else({doors, doors}), EndsRule::Marks, ends)};
    std::vector<Offer> offers = door_offers(is_start, lone);
    const Position corner = is_start ? Position{grid_.rows() - 1, grid_.cols() - 1} : Position{};
    if (doors.empty() && corner != lone.front() && !is_rooms() && grid_.is_open(corner))
      offers.insert(offers.begin(),
                    {"if it is the open corner", {is_start ? "--goal" : "--start", source_.name(corner)}});
    // Where even the symbols are a guess, a mark in one corner is evidence enough for the other.
    const bool is_guessed = std::ranges::any_of(
        parsed_.assumptions, [](const Assumption& each) { return each.guess.has_value(); });
    if (const Ends both = by_rule(EndsRule::Corners, {});
        is_guessed && lone == (is_start ? both.start : both.goals))
      return corners(both, ends);
    if (!is_start && lone.size() == 1 && (!doors.empty() || (!wall().mostly_wall && corner != lone.front())))
      offers.insert(offers.begin() + (offers.empty() ? 0 : 1),
                    {"if this is the start, and any opening a goal",
                     {"--start", source_.name(lone.front()), "--ends", "escape"}});
    const char* const message =
        is_start ? "the start is marked here, but no goal is; mark one, or give it with --goal"
                 : "a goal is marked here, but no start is; mark it, or give it with --start";
    return lack(error_on(lone.front(), Code::NoEnds, message), ends, std::move(offers));
  }

  /// For the other end, where one is known and there are several ways out.
  std::vector<Offer> door_offers(bool has_start, const Positions& known) {
    constexpr std::size_t most_doors = 2;
    std::vector<Offer> offers;
    if (has_start && !wall().openings.empty() && !options_.ends &&
        (exits_besides(known).size() > 1 || !wall().mostly_wall))
      offers.push_back({"if any opening is a goal", {"--ends", "escape"}});
    const Positions doors = exits_besides(known);
    for (const Position door : std::span(doors).first(std::min(doors.size(), most_doors)))
      offers.push_back({formatted("if it is the opening at {}", source_.name(door)),
                        {has_start ? "--goal" : "--start", source_.name(door)}});
    return offers;
  }

  Ending escape(const Positions& start) {
    if (start.empty()) fail(Code::NoEnds, "--ends escape needs a start; mark it, or give it with --start");
    Ends ends{start, marks_.given().goals};
    for (const analysis::Opening& opening : wall().openings) {
      for (const Spot& gap : opening.gaps) ends.goals.push_back(gap.cell);
    }
    std::ranges::sort(ends.goals);
    return settle(ends, EndsRule::Escape, Ends{start, marks_.given().goals});
  }

  // Where no rule gives the ends.

  Endings lack_unmarked(std::string_view why, const Ends& fixed) {
    Finding error = error_on({}, Code::NoEnds, std::string(why));
    error.cell.reset();
    const bool has_one = fixed.start.empty() != fixed.goals.empty() && layout_ != Layout::MovingAi;
    return lack(with_advice(std::move(error)), fixed,
                has_one ? door_offers(fixed.goals.empty(), fixed.or_else({fixed.goals, {}}).start)
                        : std::vector<Offer>());
  }

  Finding with_advice(Finding error) const {
    const char* const wanted = options_.start           ? "--goal"
                               : options_.goals.empty() ? "--start and --goal"
                                                        : "--start";
    error.message += formatted(
        "; give {} as {}", wanted,
        layout_ == Layout::Png ? "ROW,COL, a pixel (ROW,COLpx) or a colour" : "ROW,COL or a symbol");
    return error;
  }

  Endings lack(Finding error, const Ends& known, std::vector<Offer> offers) const {
    if (may_lack_ends()) {
      Ending ending = without_ends(known);
      // Where other things are guessed aloud, a mark that gives no end must not vanish silently.
      error.severity = Severity::Warning;
      if (options_.guess && known.start.empty() != known.goals.empty())
        ending.warnings.push_back(std::move(error));
      return {ending};
    }
    if (offers.empty()) throw InputError(std::move(error));
    Endings endings;
    for (Offer& offer : offers)
      endings.emplace_back(without_ends(known)).assumptions.push_back({error, std::move(offer), {}, true});
    return endings;
  }

  bool may_lack_ends() const {
    const bool none_given = !options_.start && options_.goals.empty() && options_.rules.collect.empty();
    if (options_.ends) return false;
    return options_.ends_optional
               ? none_given || !options_.guess
               : none_given && source_.context.allows_bare_map && layout_ == Layout::MovingAi;
  }

  Ending without_ends(const Ends& marked) const {
    return {.leftovers = marks_.leftovers(marks_.given().or_else(marked)), .are_leftovers_a_fault = true};
  }

  // The ends, once chosen.

  /// `fixed` is those of them that marks, options or notes give, if not all are.
  Ending settle(Ends ends, EndsRule rule, const std::optional<Ends>& fixed = {}) const {
    std::ranges::sort(ends.start);
    if (ends.start.size() > 1) {
      throw InputError(error_on(
          ends.start[1], Code::TwoStarts,
          formatted("a second start, after the one at {}; remove one, or pick one with --start ROW,COL",
                    source_.name(ends.start[0]))));
    }
    Ending ending{ends.start.front(),         {}, rule, {}, marks_.leftovers(fixed.value_or(ends)),
                  fixed && !fixed->is_whole()};
    const auto is_slip = [&](const std::string& symbol) { return marks_.is_look_alike(symbol); };
    ending.are_leftovers_a_fault =
        ending.are_leftovers_a_fault || std::ranges::any_of(ending.leftovers, is_slip);
    require_open(ending.start, "start");
    if (collects() && rule != EndsRule::Marks && rule != EndsRule::Options && !options_.ends) return ending;
    detail::CellSet seen(ends.goals.size() > 1 ? padded_size(grid_) : 0);
    for (const Position goal : ends.goals) {
      require_open(goal, "goal");
      if (ends.goals.size() > 1 && seen.contains(cell_at(grid_, goal))) continue;
      if (ends.goals.size() > 1) seen.insert(cell_at(grid_, goal));
      ending.goals.push_back(goal);
    }
    return ending;
  }

  void require_open(Position at, std::string_view role) const {
    if (grid_.is_open(at)) return;
    throw InputError(error_on(
        at, Code::EndOnWall,
        formatted("the {0}, {1}, is on a wall; give another with --{0} ROW,COL", role, source_.name(at))));
  }

  Finding error_on(Position cell, Code code, std::string message) const {
    return map_.finding(Severity::Error, name(code), std::move(message), {cell});
  }

  /// Then the path may end at the last item.
  bool collects() const { return !options_.rules.collect.empty() && options_.goals.empty(); }
  /// A Tiled map may have thin walls too, but no outer wall of them.
  bool is_rooms() const { return grid_.has_thin_walls() && layout_ != Layout::Tiled; }

  /// The middle of each door that none of `taken` is in.
  Positions exits_besides(Positions taken) {
    std::ranges::sort(taken);
    const auto is_taken = [&](const Spot& gap) { return std::ranges::binary_search(taken, gap.cell); };
    Positions exits;
    for (const analysis::Opening& opening : wall().openings) {
      if (wall().mostly_wall && std::ranges::none_of(opening.gaps, is_taken))
        exits.push_back(opening.middle());
    }
    return exits;
  }

  const analysis::OuterWall& wall() {
    if (!wall_) wall_ = parsed_.outer_wall ? *parsed_.outer_wall : outer_wall_of(grid_);
    return *wall_;
  }

  const Source& source_;
  const ReadOptions& options_;
  const ParsedGrid& parsed_;
  const Grid& grid_;
  Layout layout_;
  const SourceMap& map_;
  Marks marks_;
  std::optional<analysis::OuterWall> wall_;
};

}  // namespace

analysis::OuterWall outer_wall_of(const Grid& grid) {
  analysis::OuterWall wall = analysis::survey_outer_wall(grid);
  std::size_t gaps = 0;
  for (const analysis::Opening& opening : wall.openings) gaps += opening.gaps.size();
  const int around = 2 * (grid.rows() + grid.cols());
  const int pieces = grid.has_thin_walls()                     ? around
                     : std::min(grid.rows(), grid.cols()) == 1 ? around / 2 - 1
                                                               : around - 4;
  // In a small maze, two wide doors may take up more than that.
  wall.mostly_wall = is_outer_wall(static_cast<std::size_t>(pieces), gaps) ||
                     (wall.mostly_wall && wall.openings.size() <= 2);
  return wall;
}

Endings find_endings(const Source& source, const ParsedGrid& parsed, const SourceMap& map) {
  return Chooser(source, parsed, map).choose();
}

}  // namespace maze::reader
