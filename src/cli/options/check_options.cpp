#include "cli/options/check_options.hpp"

#include <algorithm>
#include <memory>

#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"

namespace maze::cli {
namespace {

CountRange parse_steps(const std::string& text) {
  const auto [least, most] = parse_range(text);
  if (!least && !most) throw UsageError("'..' holds for any maze; give at least one end of the range");
  return {least.value_or(0), most.value_or(SIZE_MAX)};
}

GridSize parse_grid_size(const std::string& text) {
  const auto [rows, cols] = parse_size(text);
  return {rows, cols};
}

CostRange parse_costs(const std::string& text) {
  const std::size_t dots = text.find("..");
  const std::string least = text.substr(0, dots);
  const std::string most = dots == text.npos ? text : text.substr(dots + 2);
  CostRange range;
  const auto take = [](const std::string& end, double& cost) {
    if (!end.empty()) cost = number_in(end, 0.0, std::numeric_limits<double>::max()).value_or(-1);
    return cost >= 0;
  };
  if (take(least, range.min) && take(most, range.max) && range.min <= range.max &&
      least.size() + most.size() > 0)
    return range;
  throw UsageError(
      fmt::format("'{}' is neither a cost from 0 up nor a range such as 2..9.5, 2.. or ..9", text));
}

ExpectedCount parse_count(const std::string& text) {
  const auto [symbol, range] = parse_assignment(text, "SYMBOL=N or SYMBOL=MIN..MAX, such as E=1");
  return {parse_symbols(symbol), parse_steps(range)};
}

void add_expectations(Parser& parser, CheckOptions& options, Replay* replay) {
  OptionGroup group = parser.group("Expectations, each with a --no- form", replay);
  Expectations& wanted = options.wanted;
  const Option expect =
      group.list("--expect", "VERDICT", "solved, no-path, valid, invalid[:CODE] or fail[:CODE]",
                 [&](const Words& given) {
                   // `fail` is set last, because setting any other verdict clears it.
                   for (const bool is_fail : {false, true}) {
                     for (const std::string& value : given) {
                       if (value.starts_with("fail") == is_fail) options.set_expect(value);
                     }
                   }
                 });
  group.add_no_form(expect, [&] { options.set_expect("solved"); })
      .completes({"solved", "no-path", "valid", "invalid", "fail"});
  group.undoable("--shortest-steps", "N", "The fewest steps are N, or within MIN..MAX", wanted.shortest_steps,
                 parse_steps);
  group.undoable("--shortest-cost", "N", "The cheapest path costs N, or within MIN..MAX",
                 wanted.shortest_cost, parse_costs);
  group.undoable_list("--count", "SYMBOL=N", "N cells bear the symbol, or MIN..MAX do", wanted.counts,
                      parse_count);
  group.flag("--unique", "Exactly one path leads to a goal", wanted.unique);
  group.flag("--all-goals", "Every goal can be reached", wanted.all_goals);
  group.flag("--connected", "Every open cell can be reached", wanted.connected);
  group.flag("--perfect", "It is connected and has no loop", wanted.perfect);
  group.undoable("--size", "ROWSxCOLS", "The grid is that size", wanted.size, parse_grid_size);
  group.flag("--enclosed", "The outer wall is open only at the ends", wanted.enclosed);
  group.flag("--strict", "There is no warning", options.strict);
  group.flag("--skip", "Leave the file out; only on a conf's line", options.skip);
  group.undoable("--map", "FILE", "The map for a .scen (default: the one it names)", options.map,
                 parse_file_name);
}

class LineParser {
 public:
  LineParser() {
    add_expectations(parser_, target_, nullptr);
    add_read_options(parser_, target_.read);
    OptionGroup data_sets = parser_.group("Data sets");
    add_field_option(data_sets, target_.fields);
  }

  bool takes_value(const std::string& word) const { return parser_.takes_value(word); }

  void apply(const Words& words, CheckOptions& options) {
    target_ = std::move(options);
    const Words others = parser_.parse(words);
    if (!others.empty()) {
      throw UsageError(
          fmt::format("'{}' is no option; a line has one glob, in quotes if it has spaces", others.front()));
    }
    options = std::move(target_);
  }

 private:
  CheckOptions target_;
  Parser parser_;
};

}  // namespace

OptionSyntax conf_syntax() {
  // Most runs meet no conf, and making a parser takes longer than checking a small maze.
  const auto parser = [made = std::make_shared<std::optional<LineParser>>()]() -> LineParser& {
    return *made ? **made : made->emplace();
  };
  return {[parser](const std::string& word) { return parser().takes_value(word); },
          [parser](const Words& words, CheckOptions& options) { parser().apply(words, options); }};
}

void FixtureOptions::add_to(Parser& parser) {
  add_expectations(parser, target_, &expectations_);
  add_read_options(parser, target_.read, &reading_);
}

void FixtureOptions::lay_over(CheckOptions& options) {
  target_ = std::move(options);
  expectations_.run();
  reading_.run();
  options = std::move(target_);
}

}  // namespace maze::cli
