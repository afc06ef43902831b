// From a sheet and one legend to a grid.
#include "read/blocks/legends.hpp"
#include "read/common/rule_symbols.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

/// Whether a symbol shows that its row was not split as it was meant to be.
bool is_damage(const std::string& symbol) {
  constexpr std::size_t longest_tile_number = 5;  // In digits.
  const bool has_punctuation = symbol.size() > 1 && (symbol.find_first_of(field_punctuation) != symbol.npos ||
                                                     symbol.find_first_of("()\\") != symbol.npos);
  const bool is_packed_row = std::ranges::all_of(symbol, is_digit) &&
                             (symbol.size() > longest_tile_number || (symbol.size() > 1 && symbol[0] == '0'));
  return has_punctuation || is_packed_row || symbol == "..." || printable(symbol) != symbol;
}

/// The textbook's 8 moves are for a grid of numbers, whose ends may be letters.
Habits habits_of(const Source& source, const Sheet& sheet, const Legend& legend) {
  const auto is_other = [&](const Tally& each) {
    const Meaning meaning = legend.meaning(each.symbol);
    const bool is_empty_field = each.symbol == " " && has_fields(sheet.map.split);
    return (meaning == Meaning::Wall || meaning == Meaning::Open) && !is_number(each.symbol) &&
           !is_empty_field;
  };
  const bool is_all_numbers = std::ranges::none_of(sheet.tallies, is_other);
  const std::size_t numbers = count_numbers(sheet);
  const bool is_matrix = numbers > 0 && (is_all_numbers || numbers * 2 > sheet.cells() - sheet.count(" "));
  const Layout layout = source.options.layout.value_or(is_matrix ? Layout::Matrix : Layout::Characters);
  return {layout, layout == Layout::Matrix && is_all_numbers ? MoveRule::Eight : MoveRule::Four};
}

}  // namespace

std::size_t count_numbers(const Sheet& sheet) {
  std::size_t numbers = 0;
  for (const Tally& each : sheet.tallies)
    numbers += is_number(each.symbol) || each.symbol == any_weight ? each.count : 0;
  return numbers;
}

ParsedGrid fill(const Source& source, const Sheet& sheet, const Legend& legend) {
  constexpr std::size_t most_unknown = 24;  // More kinds are no level's items, but text or weights.
  const ReadOptions& options = source.options;
  ParsedGrid parsed{
      .grid = sheet.where([&](const Tally& each) { return legend.meaning(each.symbol) != Meaning::Wall; }),
      .legend = legend,
      .map = sheet.map,
      .habits = habits_of(source, sheet, legend)};
  // Where more than a quarter of the numbers are past 3, a 2 and a 3 are likely two more of them.
  std::size_t past_three = count_numbers(sheet);
  for (const std::string_view small : {"0", "1", "2", "3"}) past_three -= sheet.count(small);
  const bool is_tiles = past_three * 4 > count_numbers(sheet) && sheet.find("-1") == nullptr;
  Words walls;

  std::size_t unknown = 0;
  for (const Tally& each : sheet.tallies) {
    const Meaning meaning = legend.meaning(each.symbol);
    const bool is_named = is_among(each.symbol, meaning == Meaning::Wall ? options.wall : options.open);
    if (meaning == Meaning::Ruled && each.symbol != any_weight && weight_of(each.symbol))
      parsed.has_odd_weights = true;
    if (meaning == Meaning::Wall) walls.push_back(quoted_symbol(each.symbol));
    if (meaning == Meaning::Wall && !is_named) parsed.walls.push_back(each.symbol);
    if (meaning == Meaning::Open && !is_named) parsed.floors.push_back(each.symbol);
    if (meaning == Meaning::Unknown && (is_damage(each.symbol) || ++unknown > most_unknown)) {
      source.fail(
          each.first_at, Code::UnknownSymbol,
          each.symbol == "\t"
              ? "a tab has no fixed width; replace it with spaces"
              : formatted("{} is no symbol of this maze; mend it, or say what it is with --wall or --open",
                          quoted_symbol(each.symbol)));
    }
    if (meaning == Meaning::Mark || (meaning == Meaning::Unknown && each.symbol != " "))
      parsed.marks[each.symbol] = sheet.cells_of(each);
    if (meaning == Meaning::Mark && (is_named || (is_tiles && is_digit(each.symbol[0]))))
      parsed.doubtful_marks.push_back(each.symbol);
  }

  parsed.walls_in_words = walls.empty() ? "none" : joined(walls, " ");
  return parsed;
}

void refuse_idle_wall(const Source& source, const Sheet& sheet, const Legend& legend) {
  const ReadOptions& options = source.options;
  const bool names_void = std::ranges::count(options.wall, "") > 0;
  if (names_void && (has_fields(sheet.map.split) ? sheet.find(" ") == nullptr : options.open.empty()))
    fail(Code::BadOptions,
         "--wall '' names the empty field, but this grid has none; was a variable empty, or a # not in "
         "quotes?");
  const auto is_wall = [&](const Tally& each) { return legend.meaning(each.symbol) == Meaning::Wall; };
  if (options.wall.empty() || names_void || std::ranges::any_of(sheet.tallies, is_wall)) return;
  std::vector<const Tally*> unnamed;
  for (const Tally& each : sheet.tallies) {
    if (legend.meaning(each.symbol) == Meaning::Open && !is_among(each.symbol, options.open))
      unnamed.push_back(&each);
  }
  if (unnamed.empty() || (unnamed.size() == 1 && unnamed.front()->symbol != "#")) return;
  const Tally& likeliest =
      *std::ranges::max(unnamed, {}, [](const Tally* each) { return custom_of(each->symbol); });
  Offer offer{formatted("if {} is the wall", quoted_symbol(likeliest.symbol)), {}};
  add_option(offer.options, "--wall", likeliest.symbol);
  refuse(source.error(likeliest.first_at, Code::BadOptions,
                      formatted("--wall {} matches no cell, so that every cell would be open",
                                quoted_symbol(options.wall.front()))),
         {offer});
}

}  // namespace maze::reader
