#include "read/readings/statement.hpp"

namespace maze::reader {
namespace {

/// Turns the numbers that a file gives for its ends into cells, in each way that they may be counted.
class Statement {
 public:
  Statement(const Source& source, const ParsedGrid& parsed, const SourceMap& map, const OtherEvidence& other)
      : source_(source), grid_(parsed.grid), stated_(*parsed.stated_ends), map_(map), other_(other) {}

  Endings follow() const {
    Endings rivals = ways_to_count();
    if (const std::optional<Ending>& marked = other_.marked) {
      const auto agrees = [&](const Ending& each) { return have_same_ends(each, *marked); };
      if (rivals.empty() || std::ranges::any_of(rivals, agrees)) return {*marked};
      const Offer offer{"if the marks are right", options_for(source_, {{marked->start}, marked->goals})};
      rivals.emplace_back(*marked).assumptions.push_back({{}, offer});
    }
    if (rivals.empty()) return without_fitting_numbers();
    if (Endings usual = stated_.form == Form::Terse ? completed(other_.given) : Endings();
        !usual.empty() && usual.front().start == rivals.front().start &&
        usual.front().goals == rivals.front().goals)
      return usual;
    if (rivals.size() == 1 && stated_.are_named()) {
      rivals.front().stated_options = std::move(rivals.front().assumptions.back().offer.options);
      rivals.front().assumptions.pop_back();
      return rivals;
    }
    const Finding doubt =
        error(stated_.form == Form::Prose ? Code::Ambiguous : Code::StrayLine, why_in_doubt());
    for (Ending& each : rivals) {
      each.assumptions.back().doubt = doubt;
      each.assumptions.back().is_fault = !stated_.are_named();
    }
    return rivals;
  }

 private:
  using Form = StatedEnds::Form;

  const char* why_in_doubt() const {
    if (!stated_.are_named()) return "these numbers may be the ends, but the file does not say so";
    if (other_.marked) return "this gives other ends than the marks do";
    return "this does not say whether the row or the column comes first, or whether they count from 0 or 1";
  }

  /// An ending for each way of counting that puts the ends on open cells. Its last assumption offers that
  /// way.
  Endings ways_to_count() const {
    const ReadOptions& options = source_.options;
    // Labelled numbers are already in the order row, column. Others may have the column first, and with --xy
    // they do.
    const bool is_labelled = stated_.form == Form::Keys || stated_.form == Form::Prose;
    Endings found;
    for (const int origin : {options.one_based ? 1 : 0, options.one_based ? 0 : 1}) {
      if (!found.empty() && (stated_.form == Form::Keys || options.one_based)) break;
      if (is_labelled || !options.xy) add_way(origin, /*col_first=*/false, found);
      if (!is_labelled) add_way(origin, /*col_first=*/true, found);
    }
    return found;
  }

  void add_way(int origin, bool col_first, Endings& found) const {
    const auto meant = [&](Position pair) {
      return col_first ? Position{pair.col - origin, pair.row - origin}
                       : Position{pair.row - origin, pair.col - origin};
    };
    // A lone bare pair is the goal, if the start is known.
    const bool is_goal = !stated_.are_named() && stated_.goals.empty() && other_.has_start;
    Ends ends;
    if (stated_.start) (is_goal ? ends.goals : ends.start).push_back(meant(*stated_.start));
    for (const Position goal : stated_.goals) ends.goals.push_back(meant(goal));
    ends = other_.given.or_else(ends);
    const auto is_open = [&](Position at) { return grid_.is_open(at); };
    if (!std::ranges::all_of(ends.start, is_open) || !std::ranges::all_of(ends.goals, is_open)) return;
    if (!found.empty() && ends.start == Positions{found.back().start} && ends.goals == found.back().goals)
      return;
    for (Ending& ending : completed(ends)) {
      const bool is_trivial = !ends.is_whole() && ending.goals == Positions{ending.start};
      const auto is_same = [&](const Ending& each) {
        return !each.goals.empty() && have_same_ends(each, ending);
      };
      if (is_trivial || std::ranges::any_of(found, is_same)) continue;
      Offer offer{formatted("if they are {} from {}", col_first ? "x,y" : "row,col", origin), stated_.lines};
      for (std::string& word : options_for(source_, ends)) offer.options.push_back(std::move(word));
      ending.assumptions.push_back({{}, std::move(offer)});
      if (ending.rule == EndsRule::Options) ending.rule = EndsRule::Marks;
      found.push_back(std::move(ending));
    }
  }

  Endings without_fitting_numbers() const {
    if (stated_.form != Form::Bare || stated_.lines.empty())
      throw InputError(
          error(Code::EndOnWall,
                "however these ends are counted, they are not on open cells; give --start and --goal"));
    const Finding stray = error(Code::StrayLine, "these numbers are no size, and no open cells");
    Endings endings = completed(other_.given);
    if (endings.empty()) throw InputError(stray);
    for (Ending& each : endings)
      each.assumptions.push_back({stray, {"if they are a note", stated_.lines}, {}, true});
    return endings;
  }

  /// Empty where neither marks nor rules give what is lacking.
  Endings completed(const Ends& ends) const {
    try {
      return other_.complete(ends);
    } catch (const InputError&) {
      return {};
    }
  }

  Finding error(Code code, std::string message) const {
    return stated_.at != nullptr ? source_.error(stated_.at, code, std::move(message))
                                 : map_.finding(Severity::Error, name(code), std::move(message), {});
  }

  const Source& source_;
  const Grid& grid_;
  const StatedEnds& stated_;
  const SourceMap& map_;
  const OtherEvidence& other_;
};

}  // namespace

Endings follow_stated_ends(const Source& source, const ParsedGrid& parsed, const SourceMap& map,
                           const OtherEvidence& other) {
  return Statement(source, parsed, map, other).follow();
}

}  // namespace maze::reader
