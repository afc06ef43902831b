#include "read/common/rule_symbols.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "read/common/source.hpp"
#include "read/common/split.hpp"
#include "text/format.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::reader {
namespace {

void check_cost(std::string_view option, double cost) {
  if (cost >= 0 && cost <= max_cost) return;
  fail(Code::BadOptions, formatted("{} takes a cost from 0 to {:.0f}, not {}", option, max_cost, cost));
}

}  // namespace

std::vector<std::string> symbols_in(const std::string& range) {
  const auto is_end = [](char end) { return is_letter(end) || is_digit(end); };
  if (range.empty()) fail(Code::BadOptions, "a rule needs a symbol; for a space, give ' '");
  if (range.size() != 3 || range[1] != '-' || !is_end(range[0]) || !is_end(range[2])) return {range};
  std::vector<std::string> symbols;
  for (char each = range[0]; each <= range[2] && is_end(each); ++each) symbols.emplace_back(1, each);
  if (symbols.empty() || symbols.back()[0] != range[2]) {
    fail(Code::BadOptions,
         formatted("{} is no range; give one such as a-z, A-F or 1-9", quoted_symbol(range)));
  }
  return symbols;
}

std::vector<RuleOptions::Key> pairs_in(const RuleOptions::Key& ranges) {
  const std::vector<std::string> keys = symbols_in(ranges.key);
  const std::vector<std::string> doors = symbols_in(ranges.door);
  if (keys.size() != doors.size() && keys.size() > 1 && doors.size() > 1) {
    fail(Code::BadOptions, formatted("{}={} has {} keys for {} doors; give ranges of one length", ranges.key,
                                     ranges.door, keys.size(), doors.size()));
  }
  std::vector<RuleOptions::Key> pairs;
  for (std::size_t pair = 0; pair < std::max(keys.size(), doors.size()); ++pair) {
    pairs.push_back({keys[pair % keys.size()], doors[pair % doors.size()]});
  }
  return pairs;
}

std::vector<std::string> rule_symbols(const RuleOptions& options) {
  std::vector<std::string> all;
  const auto add = [&](const std::string& range) {
    for (std::string& symbol : symbols_in(range)) all.push_back(std::move(symbol));
  };
  for (const RuleOptions::Cost& cost : options.costs) add(cost.symbol);
  for (const RuleOptions::OneWay& arrow : options.one_way) add(arrow.symbol);
  for (const auto& [key, door] : options.keys) {
    add(key);
    add(door);
  }
  std::ranges::for_each(options.collect, add);
  std::ranges::for_each(options.portals, add);
  return all;
}

std::optional<double> weight_of(std::string_view symbol) {
  if (symbol == "∞") return std::numeric_limits<double>::infinity();
  if (symbol.starts_with('+')) symbol.remove_prefix(1);
  double weight = 0;
  const auto [end, error] = std::from_chars(symbol.data(), end_of(symbol), weight);
  if (symbol.empty() || end != end_of(symbol)) return std::nullopt;
  return error == std::errc() ? weight : std::numeric_limits<double>::quiet_NaN();
}

void refuse_rule_words(const RuleOptions& options) {
  for (const std::string& symbol : rule_symbols(options)) {
    if (measure(symbol, Split::Packed).count <= 1) continue;
    fail(Code::BadOptions,
         formatted("each cell here is one character, so none can be {}; give the option once "
                   "for each symbol, or give a range such as a-c",
                   quoted_symbol(symbol)));
  }
}

}  // namespace maze::reader

void maze::check_rule_options(const RuleOptions& options) {
  using namespace reader;
  rule_symbols(options);
  std::ranges::for_each(options.keys, pairs_in);
  for (const RuleOptions::Cost& cost : options.costs) check_cost("--cost", cost.cost);
  check_cost("--turn-cost", options.turn_cost.value_or(0));
  if (options.facing && !options.turn_cost)
    fail(Code::BadOptions, "--facing is for --turn-cost; give both or neither");
}
