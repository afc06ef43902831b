#include "cli/options/check_options.hpp"

#include <cmath>

#include "check/folders/shell_word.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "text/text.hpp"

namespace maze::cli {
namespace {

ExpectedVerdict parse_verdict(const std::string& text) {
  constexpr std::string_view with_code = "invalid:";
  if (text == "solved") return {Verdict::Solved};
  if (text == "no-path") return {Verdict::NoPath};
  if (text == "invalid") return {Verdict::Invalid};
  if (text.starts_with(with_code) && text != with_code)
    return {Verdict::Invalid, text.substr(with_code.size())};
  throw UsageError(fmt::format("'{}' is not one of solved, no-path, invalid, invalid:CODE", text));
}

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
    if (!end.empty()) cost = to_number<double>(end).value_or(-1);
    return end.empty() || (cost >= 0 && std::isfinite(cost));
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

void add_fixture_options(Parser& parser, CheckOptions& options, Replay* replay) {
  OptionGroup group = parser.group("Expectations, each with a --no- form", replay);
  Expectations& wanted = options.wanted;
  group
      .undoable("--expect", "VERDICT", "solved (the default), no-path or invalid[:CODE]", options.expect,
                parse_verdict)
      .completes({"solved", "no-path", "invalid"});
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
  add_read_options(parser, options.read, replay);
}

}  // namespace

FixtureOptions::FixtureOptions() { add_fixture_options(line_parser_, target_, nullptr); }

void FixtureOptions::add_to(Parser& parser) { add_fixture_options(parser, target_, &command_line_); }

// A comment starts only where an option could, so "--wall #" starts none.
void FixtureOptions::apply_line(std::string_view line, CheckOptions& options) {
  Words words;
  while (!line.empty() && !line.starts_with('#')) {
    const std::string word = take_shell_word(line);
    if (!line_parser_.has(word.substr(0, word.find('=')))) {
      throw UsageError(
          fmt::format("'{}' is not an option that a line can give{}", word,
                      word.starts_with('-') ? "" : "; a line has one glob, in quotes if it has spaces"));
    }
    words.push_back(word);
    if (line_parser_.takes_value(word) && !line.empty()) words.push_back(take_shell_word(line));
  }
  target_ = std::move(options);
  line_parser_.parse(std::move(words));
  options = std::move(target_);
}

void FixtureOptions::apply_command_line(CheckOptions& options) {
  target_ = std::move(options);
  for (const auto& set : command_line_) set();
  options = std::move(target_);
}

}  // namespace maze::cli
