#include "read/blocks/legends.hpp"

#include "read/blocks/shape.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

/// Two of a symbol could be the ends.
constexpr std::size_t most_ends = 2;

/// Too many cells for an end or a slip.
bool is_in_bulk(const Tally& tally, const Sheet& sheet) {
  return tally.count > most_ends && tally.count * 10 > sheet.cells();
}

class LegendFinder {
 public:
  LegendFinder(const Source& source, const Sheet& sheet)
      : source_(source),
        options_(source.options),
        sheet_(sheet),
        legend_({.marks = marks_for(source, sheet)}, options_) {
    if (options_.rules.weights) legend_.set(any_weight, Meaning::Ruled);
    const Words ends = end_symbols(options_);
    for (const Tally& each : sheet.tallies) {
      // So many cells are a floor or a wall, and no goal.
      constexpr std::size_t most_goals = 4;
      if (legend_.meaning(each.symbol) == Meaning::Mark && each.count > most_goals &&
          each.count * 5 >= sheet.cells() && !is_among(each.symbol, ends))
        legend_.set(each.symbol, is_among(each.symbol, options_.open) ? Meaning::Open : legend_.rest());
    }
  }

  void follow(const StatedLegend& stated) {
    for (const auto& [symbol, role] : stated.terms) {
      const Tally& tally = *sheet_.find(symbol);
      const Meaning meaning = legend_.meaning(symbol);
      if (role == Role::Start || role == Role::Goal) {
        if (meaning == Meaning::Ruled || is_among(symbol, options_.wall) || is_in_bulk(tally, sheet_) ||
            (role == Role::Start && tally.count > 1))
          continue;
        legend_.set(symbol, Meaning::Mark);
        pairs_.resize(2);
        pairs_[role == Role::Start ? 0 : 1] = symbol;
      } else if (!names_cells(options_) && meaning != Meaning::Ruled &&
                 !is_among(symbol, end_symbols(options_))) {
        legend_.set(symbol, role == Role::Wall ? Meaning::Wall : Meaning::Open);
        is_stated_ = true;
      }
    }
    // Of two symbols that make up the grid, it is enough to state one.
    const auto [one, other] =
        commonest_two([&](const Tally& each) { return legend_.meaning(each.symbol) < Meaning::Mark; });
    if (!is_stated_ || other == nullptr || is_free(*one) == is_free(*other)) return;
    const Tally& told = is_free(*one) ? *other : *one;
    const Tally& untold = is_free(*one) ? *one : *other;
    const int sign = legend_.meaning(told.symbol) == Meaning::Wall ? 1 : -1;
    if (custom_of(untold.symbol) * sign < 0 || custom_of(told.symbol) * sign < 0 ||
        (custom_of(untold.symbol) == 0 && custom_of(told.symbol) == 0))
      legend_.set(untold.symbol, sign > 0 ? Meaning::Open : Meaning::Wall);
  }

  ParsedGrids find() {
    take_pacman();
    if (names_cells(options_)) {
      refuse_idle_wall(source_, sheet_, legend_);
      return alone(filled(legend_));
    }
    if (take_frozen_lake() || take_tile_layer()) return alone(filled(legend_));
    const Pair usual = usual_pair();
    refuse_wall_as_goal(usual);
    if (const Pair unusual = unusual_pair(usual); unusual.floor != nullptr)
      return guess(*unusual.wall, *unusual.floor);
    Legend legend = with(usual);
    // Pac-Man's dots lie along some corridors, and others are bare.
    const Tally* const dots = sheet_.find(".");
    const Tally* const spaces = written_blanks();
    if (dots != nullptr && spaces != nullptr && is_free(*dots) && is_in_bulk(*dots, sheet_) &&
        is_in_bulk(*spaces, sheet_) && !has_fields(sheet_.map.split)) {
      legend.set(".", Meaning::Open);
      legend.set(" ", Meaning::Open);
    }
    ParsedGrids rivals = alone(filled(legend));
    if (usual.wall != nullptr && usual.wall->symbol == "1" && usual.floor != nullptr && !is_stated_)
      doubt_ones(rivals, usual);
    return rivals;
  }

 private:
  struct Pair {
    const Tally* wall = nullptr;
    const Tally* floor = nullptr;
  };

  static std::string_view marks_for(const Source& source, const Sheet& sheet) {
    const bool has_digit_marks = !source.options.rules.weights &&
                                 source.options.layout != Layout::Characters &&
                                 count_numbers(sheet) * 2 > sheet.cells() - sheet.count(" ");
    return has_digit_marks ? "SEGFTABsegftab23" : letter_marks;
  }

  static std::size_t count_of(const Tally* tally) { return tally != nullptr ? tally->count : 0; }
  bool is_free(const Tally& tally) const { return legend_.meaning(tally.symbol) == Meaning::Unknown; }

  const Tally* written_blanks() const {
    return sheet_.count(" ") > sheet_.missing() ? sheet_.find(" ") : nullptr;
  }
  const Tally* free(std::string_view symbol) const {
    const Tally* const tally = symbol == " " ? written_blanks() : sheet_.find(symbol);
    return tally != nullptr && is_free(*tally) ? tally : nullptr;
  }

  template <class Wanted>
  std::array<const Tally*, 2> commonest_two(Wanted wanted) const {
    std::array<const Tally*, 2> best{};
    for (const Tally& each : sheet_.tallies) {
      if (!wanted(each) || (each.symbol == " " && written_blanks() == nullptr) ||
          each.count <= count_of(best[1]))
        continue;
      best = each.count > count_of(best[0]) ? std::array{&each, best[0]} : std::array{best[0], &each};
    }
    return best;
  }

  Legend with(Pair pair) const {
    Legend legend = legend_;
    if (pair.wall != nullptr) legend.set(pair.wall->symbol, Meaning::Wall);
    if (pair.floor != nullptr) legend.set(pair.floor->symbol, Meaning::Open);
    return legend;
  }

  bool has_ruled_floor() const {
    return std::ranges::any_of(sheet_.tallies, [&](const Tally& each) {
      return legend_.meaning(each.symbol) == Meaning::Ruled && each.count > 0 &&
             (each.symbol == any_weight || custom_of(each.symbol) <= -firm_custom);
    });
  }

  /// A space is a cell unless the grid has another floor.
  ParsedGrid filled(Legend legend) const {
    if (legend.meaning(" ") == Meaning::Unknown && sheet_.find(" ") != nullptr) {
      const auto is_floor = [&](const Tally& each) {
        return legend.meaning(each.symbol) == Meaning::Open &&
               (custom_of(each.symbol) <= -firm_custom ||
                (is_in_bulk(each, sheet_) && (each.symbol != "o" || pairs_.empty())) || each.symbol == "-");
      };
      const bool is_written = written_blanks() != nullptr && !has_fields(sheet_.map.split);
      const bool has_floor = (has_ruled_floor() && (!is_written || options_.rules.weights)) ||
                             std::ranges::any_of(sheet_.tallies, is_floor);
      if (!has_floor || (is_written && names_cells(options_)))
        legend.set(" ", names_cells(options_) ? legend.rest() : Meaning::Open);
    }
    ParsedGrid parsed = fill(source_, sheet_, legend);
    parsed.pairs = pairs_;
    parsed.has_stated_legend = is_stated_;
    return parsed;
  }

  /// Between % walls, P eats dots. Several Gs are ghosts, and one may be a ghost or the goal.
  void take_pacman() {
    const Tally* const player = sheet_.find("P") != nullptr ? sheet_.find("P") : sheet_.find("p");
    const bool has_walls =
        sheet_.find("%") != nullptr &&
        (options_.wall.empty() ? sheet_.find("#") == nullptr : is_among("%", options_.wall));
    if (player == nullptr || !has_walls || !pairs_.empty() || sheet_.find("S") != nullptr ||
        is_in_bulk(*player, sheet_))
      return;
    const auto give = [&](std::string_view symbol, Meaning meaning) {
      const bool is_named = legend_.meaning(symbol) == Meaning::Ruled || is_among(symbol, options_.wall) ||
                            is_among(symbol, end_symbols(options_));
      if (!is_named) legend_.set(symbol, meaning);
      return !is_named && sheet_.find(symbol) != nullptr;
    };
    pairs_ = {player->symbol};
    give(player->symbol, Meaning::Mark);
    give("o", Meaning::Open);
    if (give(".", Meaning::Mark)) pairs_.emplace_back(".");
    if (sheet_.count("G") > 1) give("G", Meaning::Open);
    if (sheet_.count("G") == 1 && options_.rules.collect.empty()) pairs_.emplace_back("G");
    pairs_.resize(std::max<std::size_t>(pairs_.size(), 2));
  }

  /// Gymnasium's: Start, Frozen, Hole and Goal.
  bool take_frozen_lake() {
    const auto is_foreign = [](const Tally& each) {
      return each.symbol.size() > 1 || !contains("SFHG", each.symbol);
    };
    if (is_stated_ || sheet_.count("S") == 0 || sheet_.count("G") == 0 ||
        std::ranges::any_of(sheet_.tallies, is_foreign))
      return false;
    for (const auto& [symbol, meaning] : {std::pair("F", Meaning::Open), std::pair("H", Meaning::Wall)}) {
      if (legend_.meaning(symbol) != Meaning::Ruled && !is_among(symbol, end_symbols(options_)))
        legend_.set(symbol, meaning);
    }
    return true;
  }

  /// Editors export a layer with -1 for no tile.
  bool take_tile_layer() {
    if (free("-1") == nullptr || !gives_both_ends(options_) || is_stated_) return false;
    const Grid empty = sheet_.where([](const Tally& each) { return each.symbol == "-1"; });
    const auto is_on_empty = [&](const GivenEnd& end) {
      return std::holds_alternative<Position>(end) && empty.is_open(std::get<Position>(end));
    };
    if (!is_on_empty(*options_.start) || !std::ranges::all_of(options_.goals, is_on_empty)) return false;
    for (const Tally& each : sheet_.tallies) {
      if (is_number(each.symbol) && legend_.meaning(each.symbol) != Meaning::Ruled)
        legend_.set(each.symbol, each.symbol == "-1" ? Meaning::Open : Meaning::Wall);
    }
    return true;
  }

  /// That of a matrix or that of characters, whichever covers more. Either symbol may be lacking.
  Pair usual_pair() const {
    Pair characters{nullptr, free(".") != nullptr ? free(".") : free("-")};
    for (std::string_view rest = usual_walls; characters.wall == nullptr && !rest.empty();)
      characters.wall = free(take_character(rest));
    const bool has_other_floor = characters.floor != nullptr && is_in_bulk(*characters.floor, sheet_);
    if (!has_other_floor && count_of(free(" ")) > count_of(characters.floor) && !options_.rules.weights)
      characters.floor = free(" ");
    const Pair matrix{free("1"), free("0")};
    if (matrix.floor == nullptr && count_of(characters.wall) > most_ends) return characters;
    const bool has_empty_fields =
        characters.floor == free(" ") && characters.wall == nullptr && matrix.floor != nullptr;
    return count_of(matrix.wall) + count_of(matrix.floor) >
                       count_of(characters.wall) + count_of(characters.floor) ||
                   has_empty_fields
               ? matrix
               : characters;
  }

  void refuse_wall_as_goal(Pair usual) const {
    for (const GivenEnd& goal :
         usual.wall == nullptr && !is_stated_ ? options_.goals : std::vector<GivenEnd>()) {
      const auto* const symbol = std::get_if<std::string>(&goal);
      const Tally* const tally = symbol != nullptr ? sheet_.find(canonical_symbol(*symbol)) : nullptr;
      if (tally != nullptr && custom_of(tally->symbol) >= firm_custom && tally->count > 1 &&
          tally->count * 10 > sheet_.cells() && !options_.rules.weights) {
        source_.fail(
            tally->first_at, Code::BadOptions,
            formatted("--goal names {}, which is the wall; give a position, or say what is wall with --wall",
                      quoted_symbol(*symbol)));
      }
    }
  }

  /// The two commonest symbols, in no order, if the usual ones do not account for the grid.
  Pair unusual_pair(Pair usual) const {
    const auto is_other = [&](const Tally& each) {
      return is_free(each) && &each != usual.wall && &each != usual.floor;
    };
    const Tally* const other = commonest_two(is_other)[0];
    // Beside a wall that is no number, numbers of many kinds are heights or costs.
    const auto is_numeral = [](const Tally& each) { return is_number(each.symbol); };
    if (count_of(usual.wall) > most_ends && !is_numeral(*usual.wall) &&
        std::ranges::count_if(sheet_.tallies, is_numeral) > 3)
      return {};
    if (other == nullptr || is_stated_ || has_ruled_floor()) return {};
    if (!is_in_bulk(*other, sheet_) && (usual.wall != nullptr || custom_of(other->symbol) < firm_custom))
      return {};
    const bool has_wall = count_of(usual.wall) > most_ends ||
                          (usual.wall != nullptr && custom_of(usual.wall->symbol) > firm_custom);
    // Beside a usual wall, another symbol is the floor only if the usual one is all but missing, and custom
    // allows.
    const bool may_be_floor = count_of(usual.floor) <= most_ends && custom_of(other->symbol) <= 0 &&
                              (custom_of(other->symbol) < 0 || other->count > 10 * count_of(usual.floor));
    const bool is_firm = usual.wall != nullptr && custom_of(usual.wall->symbol) > firm_custom;
    if (has_wall && !may_be_floor && (count_of(usual.floor) > 0 || is_firm) &&
        (other->count <= usual.wall->count || !closes_rim(sheet_, *other)))
      return {};
    // Dots and dashes are both floors by custom, so that neither is taken for the wall.
    if (other->symbol == "-" && usual.floor != nullptr && usual.floor->symbol == ".") return {};
    // A few cells make the second symbol only if custom has one as a wall and the other as a floor.
    const Tally* const one = commonest_two([&](const Tally& each) { return is_free(each); })[0];
    const Tally* const second = commonest_two([&](const Tally& each) {
      return is_free(each) && &each != one &&
             (each.count > most_ends || custom_of(each.symbol) * custom_of(one->symbol) < 0);
    })[0];
    if (second == nullptr) return {};
    // A wall and its floor are two thirds of any level, however many items it has.
    if ((one->count + second->count) * 3 >= sheet_.cells() * 2) return {one, second};
    if (has_wall) return {};
    source_.fail(other->first_at, Code::UnknownSymbol,
                 "no two symbols make up most of this grid; say what is wall with --wall or --open, or give "
                 "--weights");
  }

  ParsedGrid assuming(Pair pair, const Finding& doubt) const {
    ParsedGrid parsed = filled(with(pair));
    parsed.assumptions.push_back(
        {.doubt = doubt,
         .offer = {formatted("if {} is the wall", quoted_symbol(pair.wall->symbol)), {}},
         .names_symbols = true});
    return parsed;
  }

  ParsedGrids guess(const Tally& one, const Tally& other) const {
    const auto is_unusual = [](const Tally& each) {
      return each.symbol.size() > 1 || !contains(" .-01#%Xx*", each.symbol);
    };
    const Tally& first =
        is_unusual(one) != is_unusual(other) ? is_unusual(one) ? one : other : *std::min(&one, &other);
    const Finding doubt = source_.error(first.first_at, Code::UnknownSymbol,
                                        formatted("{} and {} are not the usual wall and floor",
                                                  quoted_symbol(one.symbol), quoted_symbol(other.symbol)));
    ParsedGrids rivals = alone(assuming({&one, &other}, doubt));
    rivals.push_back(assuming({&other, &one}, doubt));
    const Choice choice = choose_wall(source_, sheet_, {&one, &other}, rivals);
    if (choice.wall == 1) std::swap(rivals[0], rivals[1]);
    if (choice.is_clear) {
      rivals.pop_back();
      rivals.front().assumptions.back().guess = Code::GuessedSymbols;
    }
    return rivals;
  }

  void doubt_ones(ParsedGrids& rivals, Pair usual) const {
    const std::optional<Words> ends = ones_may_be_open(source_, sheet_, rivals.front(), [&] {
      return filled(with({usual.floor, usual.wall}));
    });
    if (!ends) return;
    const Finding doubt = source_.error(usual.wall->first_at, Code::Ambiguous,
                                        "1 is usually the wall, but here the 1s look like the way through");
    rivals = alone(assuming(usual, doubt));
    ParsedGrid& inverse = rivals.emplace_back(assuming({usual.floor, usual.wall}, doubt));
    Words& options = inverse.assumptions.back().offer.options;
    options.insert(options.end(), ends->begin(), ends->end());
    // Neither would be a reading without ends, but each is the other's rival all the same.
    for (ParsedGrid& rival : rivals) rival.assumptions.back().is_fault = true;
    if (!ends->empty())
      inverse.own_ends = OwnEnds{corridor_tips(inverse.grid).front(), {corridor_tips(inverse.grid).back()}};
  }

  const Source& source_;
  const ReadOptions& options_;
  const Sheet& sheet_;
  Legend legend_;
  Words pairs_;
  bool is_stated_ = false;
};

}  // namespace

ParsedGrids read_symbols(const Source& source, const Sheet& sheet, Notes notes) {
  const StatedLegend stated =
      notes.empty() ? StatedLegend() : find_stated_legend(notes, [&](const std::string& symbol) {
        return sheet.find(symbol) != nullptr;
      });
  LegendFinder finder(source, sheet);
  if (!stated.terms.empty()) finder.follow(stated);
  ParsedGrids rivals = finder.find();
  const auto defies_custom = [](const StatedLegend::Term& term) {
    return custom_of(term.symbol) * (term.role == Role::Wall    ? 1
                                     : term.role == Role::Floor ? -1
                                                                : 0) <=
           -firm_custom;
  };
  const auto odd = std::ranges::find_if(stated.terms, defies_custom);
  if (stated.is_plain || odd == stated.terms.end() || names_cells(source.options)) return rivals;

  const Finding doubt =
      source.error(sheet.find(odd->symbol)->first_at, Code::Ambiguous,
                   formatted("the text beside the grid may say that {} is {}, against custom",
                             quoted_symbol(odd->symbol), odd->role == Role::Wall ? "the wall" : "open"));
  rivals.erase(rivals.begin() + 1, rivals.end());
  rivals.push_back(std::move(LegendFinder(source, sheet).find().front()));
  for (ParsedGrid& rival : rivals)
    rival.assumptions.push_back({.doubt = doubt,
                                 .offer = {&rival == &rivals.front() ? "if it does" : "if it does not", {}},
                                 .names_symbols = true});
  return rivals;
}

}  // namespace maze::reader
