#include "read/readings/rules.hpp"

#include <set>

#include "read/common/rule_symbols.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

class RulePlacer {
 public:
  RulePlacer(const ReadOptions& options, const ParsedGrid& parsed, const Grid& grid, CellCosts weights,
             const SourceMap& source)
      : grid_(grid),
        options_(options.rules),
        legend_(parsed.legend ? *parsed.legend : Legend({}, options)),
        source_(source),
        rules_{.costs = std::move(weights),
               .turn_cost = options_.turn_cost.value_or(0),
               .facing = options_.facing,
               .wrap = options_.wrap,
               .max_states = options_.max_states} {}

  Rules place(bool has_odd_weights) {
    RuleOptions but_costs = options_;
    but_costs.costs.clear();
    for (const std::string& symbol : rule_symbols(but_costs)) {
      if (legend_.meaning(symbol) == Meaning::Ruled) cells_.try_emplace(canonical_symbol(symbol));
    }
    for (const auto& [range, cost] : options_.costs) {
      for (const std::string& symbol : symbols_in(range)) {
        if (legend_.meaning(symbol) == Meaning::Ruled) costs_[canonical_symbol(symbol)] = cost;
      }
    }
    const bool needs_costs =
        !costs_.empty() || (options_.weights && (rules_.costs.empty() || has_odd_weights));
    if (rules_.costs.empty() && (options_.weights || !options_.costs.empty()))
      rules_.costs = CellCosts(grid_);
    if (needs_costs || !cells_.empty()) scan(needs_costs);

    for (const std::string& symbol : each_once(options_.collect)) add(rules_.items, symbol);
    std::ranges::sort(rules_.items);
    for (const std::string& symbol : each_once(options_.portals)) place_portal(symbol);
    place_locks();
    place_one_way_cells();
    return std::move(rules_);
  }

 private:
  void scan(bool needs_costs) {
    for (Position at; at.row < grid_.rows(); ++at.row) {
      const std::vector<std::string> symbols = source_.symbols(at.row);
      if (symbols.empty())
        fail(Code::BadOptions, "the cells of this file have no symbols, so no rule can name them");
      for (at.col = 0; at.col < grid_.cols(); ++at.col) {
        const std::string& symbol = symbols[static_cast<std::size_t>(at.col)];
        if (!grid_.is_open(at) || (legend_.meaning(symbol) != Meaning::Ruled && !options_.weights)) continue;
        if (const auto sought = cells_.find(canonical_symbol(symbol)); sought != cells_.end())
          sought->second.push_back(at);
        if (!needs_costs) continue;
        const std::optional<double> cost = cost_of(canonical_symbol(symbol));
        if (!cost) refuse_weight(at, symbol);
        rules_.costs.set(at, *cost);
      }
    }
  }

  /// Empty for a weight that is 0, too large, or not a number.
  std::optional<double> cost_of(const std::string& symbol) const {
    if (const auto named = costs_.find(symbol); named != costs_.end()) return named->second;
    const double cost = options_.weights ? weight_of(symbol).value_or(1) : 1;
    return cost > 0 && cost <= max_cost ? std::optional(cost) : std::nullopt;
  }

  [[noreturn]] void refuse_weight(Position at, const std::string& symbol) const {
    const auto error = [&](const std::string& message) {
      return source_.finding(Severity::Error, name(Code::BadWeight), message, {at});
    };
    if (weight_of(canonical_symbol(symbol)) == 0.0) {
      refuse(error("a weight of 0 may be a wall or a free cell"),
             {{"if it is a wall", {"--wall", "0"}}, {"if it is free", {"--cost", "0=0"}}});
    }
    throw InputError(
        error(formatted("{} is no weight; a weight is a number up to {:.0f}, and a wall is inf or negative",
                        quoted_symbol(symbol), max_cost)));
  }

  std::set<std::string> each_once(const std::vector<std::string>& ranges) const {
    std::set<std::string> symbols;
    for (const std::string& range : ranges) {
      for (const std::string& symbol : symbols_in(range)) symbols.insert(canonical_symbol(symbol));
    }
    return symbols;
  }

  const std::vector<Position>& cells_of(const std::string& symbol) {
    return cells_[canonical_symbol(symbol)];
  }
  void add(std::vector<Position>& cells, const std::string& symbol) {
    cells.insert(cells.end(), cells_of(symbol).begin(), cells_of(symbol).end());
  }

  // A level need not use each portal that its folder's options name.
  void place_portal(const std::string& symbol) {
    const std::vector<Position>& ends = cells_of(symbol);
    if (ends.empty()) return;
    if (ends.size() != 2) {
      throw InputError(source_.finding(Severity::Error, name(Code::BadPortal),
                                       formatted("the portal {} has {}; exactly two cells must bear it",
                                                 quoted_symbol(symbol), counted(ends.size(), "end")),
                                       {ends[ends.size() == 1 ? 0 : 2]}));
    }
    rules_.portals.push_back({ends[0], ends[1]});
  }

  void place_locks() {
    std::map<std::string, std::set<std::string>> keys_by_door;
    for (const RuleOptions::Key& ranges : options_.keys) {
      for (const auto& [key, door] : pairs_in(ranges))
        keys_by_door[canonical_symbol(door)].insert(canonical_symbol(key));
    }
    for (const auto& [door, keys] : keys_by_door) {
      Lock lock{
          .doors = cells_of(door), .door_symbol = door, .key_symbol = keys.size() == 1 ? *keys.begin() : ""};
      for (const std::string& key : keys) add(lock.keys, key);
      if (!lock.keys.empty() || !lock.doors.empty()) rules_.locks.push_back(std::move(lock));
    }
  }

  void place_one_way_cells() {
    std::map<std::string, Direction> ways_out;
    for (const auto& [range, way_out] : options_.one_way) {
      for (const std::string& symbol : symbols_in(range)) ways_out[canonical_symbol(symbol)] = way_out;
    }
    for (const auto& [symbol, way_out] : ways_out) {
      for (const Position cell : cells_of(symbol)) rules_.one_way.push_back({cell, way_out});
    }
  }

  const Grid& grid_;
  const RuleOptions& options_;
  Legend legend_;
  const SourceMap& source_;
  Rules rules_;
  std::map<std::string, double> costs_;
  std::map<std::string, std::vector<Position>> cells_;  // By canonical symbol.
};

}  // namespace

Rules place_rules(const Source& source, const ParsedGrid& parsed, const Grid& grid, CellCosts weights,
                  const SourceMap& map) {
  const ReadOptions& options = source.options;
  if (!options.rules.any()) return {.max_states = options.rules.max_states};
  return RulePlacer(options, parsed, grid, std::move(weights), map).place(parsed.has_odd_weights);
}

}  // namespace maze::reader
