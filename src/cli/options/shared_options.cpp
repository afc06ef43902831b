#include "cli/options/shared_options.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "cli/options/values.hpp"

namespace maze::cli {
namespace {

void add_movement_options(OptionGroup group, ReadOptions& options) {
  static constexpr std::array end_rules{EndsRule::Marks, EndsRule::Corners, EndsRule::Inside,
                                        EndsRule::Openings, EndsRule::Escape};
  group.list("--start", "END", "ROW,COL from 0, a symbol or colour, or ROW,COLpx", [&](const Words& given) {
    if (given.size() > 1) throw UsageError("a maze has one start, but it is given twice");
    options.start = parse_end(given.front());
  });
  group.list("--goal", "END", "The same; repeat it, and any goal will do", [&](const Words& given) {
    options.goals.clear();
    for (const std::string& text : given) options.goals.push_back(parse_end(text));
  });
  group.one_of("--ends", "RULE", "Find them by {}", names_in(end_rules),
               [&](std::size_t index) { options.ends = end_rules.at(index); });
  group.flag("--one-based", "Count rows and columns from 1, given or printed", options.one_based);
  group.flag("--xy", "The pairs in a file or an answer have the column first", options.xy);
  group.choice<MoveRule>("--moves", "RULE", "4, 8, 8-no-squeeze or 8-no-cut (default: by layout)",
                         options.moves);
  group.choice<DiagonalCost>("--diagonal-cost", "COST", "{} (default: 1, but sqrt2 for movingai)",
                             options.diagonal_cost);
}

void add_file_options(OptionGroup group, ReadOptions& options) {
  group.choice<Layout>("--layout", "NAME", "{}", options.layout);
  group.list("--wall", "SYMBOL", "A wall symbol; with no --open, all others are open",
             [&](const Words& given) { options.wall = given; });
  group.list("--open", "SYMBOL", "An open symbol; with no --wall, all others are walls",
             [&](const Words& given) { options.open = given; });
  group.flag("--guess",
             options.guess ? "Work out unusual symbols, with a warning (the default)"
                           : "Work out unusual symbols, with a warning",
             options.guess);
  group.value("--grid", "WHICH", "Of several grids or records: a number, name, or all",
              [&](const std::string& text) { options.grid = text; });
  group.value("--lines", "FROM..TO", "The lines that hold the grid, counting from 1",
              [&](const std::string& text) {
                std::tie(options.first_line, options.last_line) = parse_range(text, 1);
              });
  group.value("--threshold", "PERCENT", "In a picture, darker is wall (default: between its tones)",
              [&](const std::string& text) { options.threshold = parse_real(text, 0, 100); });
  group.flag("--pixels", "In a picture, make a cell of each pixel", options.pixels);
  add_max_cells_option(group, options.max_cells);
  group.value("--max-bytes", "N", "Refuse a larger input (default: 2147483648)",
              [&](const std::string& text) { options.max_bytes = parse_number(text, 1); });
}

double parse_cost(std::string_view text) {
  if (const std::optional<double> cost = number_in(text, 0.0, max_cost)) return *cost;
  throw UsageError(fmt::format("'{}' is not a cost; give a number from 0 to {:.0f}", text, max_cost));
}

RuleOptions::Cost parse_symbol_cost(const std::string& text) {
  const auto [symbol, cost] = parse_assignment(text, "SYMBOL=N, such as m=5");
  return {parse_symbols(symbol), parse_cost(cost)};
}

RuleOptions::Key parse_key(const std::string& text) {
  const auto [key, door] = parse_assignment(text, "KEY=DOOR, such as k=K or a-z=A-Z");
  require_sense({.keys = {{key, door}}});
  return {key, door};
}

RuleOptions::OneWay parse_one_way(const std::string& text) {
  const auto [symbol, way_out] = parse_assignment(text, "SYMBOL=DIRECTION, such as '>=E'");
  return {parse_symbols(symbol), parse_direction(way_out)};
}

void add_rule_options(OptionGroup group, RuleOptions& rules) {
  group.flag("--weights", "Each number is the cost of stepping onto its cell", rules.weights);
  group.undoable_list("--cost", "SYMBOL=N", "Stepping onto such a cell costs N, not 1", rules.costs,
                      parse_symbol_cost);
  group.undoable("--turn-cost", "N", "Each quarter turn adds N", rules.turn_cost, parse_cost);
  group.undoable("--facing", "DIRECTION", "What the first move turns from", rules.facing, parse_direction);
  group.undoable_list("--collect", "SYMBOL", "Visit every such cell before a goal counts", rules.collect,
                      parse_symbols);
  group.undoable_list("--key", "KEY=DOOR", "Such doors are walls until the key is visited", rules.keys,
                      parse_key);
  group.undoable_list("--portal", "SYMBOL", "A jump joins the two cells that bear it", rules.portals,
                      parse_symbols);
  group.undoable_list("--one-way", "SYMBOL=DIRECTION", "Such a cell can be left only that way", rules.one_way,
                      parse_one_way);
  group.flag("--wrap", "A step off one edge comes in at the opposite one", rules.wrap);
  group.value("--max-states", "N", "Refuse a larger search over keys or items (default: 50000000)",
              [&](const std::string& text) { rules.max_states = parse_number(text, 1); });
}

RecordFields parse_fields(const Words& given) {
  RecordFields fields;
  const std::array<std::pair<std::string_view, std::string*>, 5> roles{{{"grid", &fields.grid},
                                                                        {"start", &fields.start},
                                                                        {"goal", &fields.goal},
                                                                        {"id", &fields.id},
                                                                        {"answer", &fields.answer}}};
  for (const std::string& text : given) {
    const auto [role, key] = parse_assignment(text, "ROLE=KEY, such as grid=maze");
    const auto* const found = std::ranges::find(roles, role, &decltype(roles)::value_type::first);
    if (found == roles.end())
      throw UsageError(fmt::format("'{}' is not one of the roles grid, start, goal, id, answer", role));
    if (!found->second->empty()) throw UsageError(fmt::format("the role '{}' is given twice", role));
    *found->second = key;
  }
  return fields;
}

}  // namespace

void add_read_options(Parser& parser, ReadOptions& options, Replay* replay) {
  add_movement_options(parser.group("Ends and moves", replay), options);
  add_file_options(parser.group("Reading", replay), options);
  add_rule_options(parser.group("Rules of a level; a SYMBOL may be a range, such as a-z", replay),
                   options.rules);
}

void add_batch_options(Parser& parser, BatchOptions& options) {
  constexpr std::size_t most_threads = 4096;  // More can only be a slip of the finger.
  OptionGroup group = parser.group("Batches and data sets");
  group.list("--files-from", "FILE", "Take more names from FILE, one a line; - is stdin",
             [&](const Words& given) {
               if (given.size() > 1) throw UsageError("give one list; cat can join several");
               options.files_from = parse_file_name(given.front());
             });
  group.flag("-0,--null", "Those names end in NUL, as find -print0 writes them", options.null_separated);
  group.value("-j,--jobs", "N", "Use up to N threads (default: one for each core)",
              [&](const std::string& text) {
                options.jobs = static_cast<unsigned>(parse_number(text, 1, most_threads));
              });
  add_field_option(group, options.fields);
}

Option add_field_option(OptionGroup& group, RecordFields& fields) {
  return group.list("--field", "ROLE=KEY", "A JSON record's key for grid, start, goal, id or answer",
                    [&](const Words& given) { fields = parse_fields(given); });
}

Option add_max_cells_option(OptionGroup& group, std::size_t& max_cells) {
  return group.value("--max-cells", "N", "Refuse a larger padded grid (default: 500000000)",
                     [&](const std::string& text) { max_cells = parse_number(text, 1, Grid::max_cells); });
}

Option add_quiet_option(OptionGroup& group, bool& quiet) {
  return group.flag("-q,--quiet", "Print no results; the exit status tells", [&](bool on) {
    quiet = on;
    allow_progress(!on);
  });
}

Option add_colour_option(OptionGroup& group, ColourChoice& colour) {
  return group.choice<ColourChoice>("--color", "WHEN", "{}; auto heeds NO_COLOR", colour);
}

Option add_order_option(OptionGroup& group, std::vector<Direction>& order, const char* help) {
  return group.value("--order", "MOVES", help, [&](const std::string& text) { order = parse_order(text); });
}

void require_four_moves(ReadOptions& options, std::string_view cause) {
  if (options.moves.value_or(MoveRule::Four) != MoveRule::Four) {
    throw UsageError(
        fmt::format("{} has no diagonal moves, but --moves {} does; give --moves 4 or leave it out", cause,
                    name(*options.moves)));
  }
  options.moves = MoveRule::Four;
}

void fit_moves_to_order(ReadOptions& options, std::span<const Direction> order) {
  if (!order.empty() && order.size() < move_table.size()) require_four_moves(options, "this --order");
}

}  // namespace maze::cli
