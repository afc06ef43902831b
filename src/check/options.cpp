// How the options of a check go together: the values of --expect, and the expectations that each allows.
#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "check/code.hpp"
#include "check/expectations.hpp"
#include "read/common/code.hpp"
#include "text/format.hpp"
#include "write/code.hpp"

namespace maze::checker {
namespace {

constexpr std::array<std::string_view, 4> verdict_names{"solved", "no-path", "valid", "invalid"};

/// Calls `visit(option, field)` for each expectation that has no meaning beside this verdict.
template <class Wanted, class Visit>
void for_each_meaningless(Wanted& wanted, Expect expect, const Visit& visit) {
  if (expect == Expect::Solved) return;
  visit("--shortest-steps", wanted.shortest_steps);
  visit("--shortest-cost", wanted.shortest_cost);
  visit("--unique", wanted.unique);
  visit("--all-goals", wanted.all_goals);
  if (expect == Expect::Valid) return;
  visit("--connected", wanted.connected);
  visit("--perfect", wanted.perfect);
  if (expect == Expect::NoPath) return;
  visit("--size", wanted.size);
  visit("--enclosed", wanted.enclosed);
  visit("--count", wanted.counts);
}

template <class Field>
bool is_given(const Field& field) {
  return static_cast<bool>(field);
}
bool is_given(const std::vector<ExpectedCount>& counts) { return !counts.empty(); }

bool is_finding_code(std::string_view code) {
  const auto is_in = [&](const auto& names) { return std::ranges::count(names, code) > 0; };
  return is_in(code_names) || is_in(names_of(writer::Code{})) || is_in(reader::code_names);
}

}  // namespace

std::string_view verdict_name(Expect expect) { return verdict_names.at(static_cast<std::size_t>(expect)); }

Expectations applicable(Expectations wanted, Expect expect) {
  for_each_meaningless(wanted, expect, [](std::string_view /*option*/, auto& field) { field = {}; });
  return wanted;
}

std::string_view first_meaningless(const Expectations& wanted, Expect expect) {
  std::string_view first;
  for_each_meaningless(wanted, expect, [&](std::string_view option, const auto& field) {
    if (first.empty() && is_given(field)) first = option;
  });
  return first;
}

std::optional<std::string> unsound_expectation(const Expectations& wanted, RuleKinds has) {
  const auto refuse = [](std::string_view expectation, std::string_view rule, std::string_view why) {
    return formatted("--{} has no sound meaning with {}, since {}; give --no-{}", expectation, rule, why,
                     expectation);
  };
  if (wanted.unique && (has.keys || has.items)) {
    return refuse("unique", has.keys ? "--key" : "--collect", "a path may then repeat cells");
  }
  if (wanted.perfect && (has.keys || has.one_way)) {
    return refuse("perfect", has.keys ? "--key" : "--one-way",
                  "a loop may then be open in one direction or at one time only");
  }
  if ((wanted.connected || wanted.all_goals) && has.keys && has.one_way) {
    return refuse(wanted.connected ? "connected" : "all-goals", "both --key and --one-way",
                  "what can be reached then depends on the way taken");
  }
  if (wanted.all_goals && has.items && has.one_way) {
    return refuse("all-goals", "both --collect and --one-way",
                  "a goal may then be reached only before it counts");
  }
  return std::nullopt;
}

std::string spelled(CountRange range) {
  if (range.min == range.max) return std::to_string(range.min);
  return formatted("{}..{}", range.min, range.max == CountRange().max ? "" : std::to_string(range.max));
}

std::string spelled(CostRange range) {
  const auto end = [](double cost) { return std::isinf(cost) ? "" : formatted("{:.15g}", cost); };
  return range.min == range.max ? end(range.min) : end(range.min) + ".." + end(range.max);
}

}  // namespace maze::checker

namespace maze {

void CheckOptions::set_expect(const std::string& value) {
  const std::size_t colon = value.find(':');
  const bool has_code = colon != value.npos;
  const std::string word = value.substr(0, colon);
  const std::string code = has_code ? value.substr(colon + 1) : "";
  const auto* const verdict = std::ranges::find(checker::verdict_names, word);
  if (word != "fail" && word != "invalid" && (has_code || verdict == checker::verdict_names.end())) {
    throw std::invalid_argument(
        formatted("'{}' is not one of solved, no-path, valid, invalid[:CODE], fail[:CODE]", value));
  }
  if (has_code && !checker::is_finding_code(code)) {
    throw std::invalid_argument(
        formatted("no finding has the code '{}'; --format json shows the codes of a fixture", code));
  }
  if (word == "fail") {
    must_fail = code;
    return;
  }
  expect = static_cast<Expect>(verdict - checker::verdict_names.begin());
  invalid_code = code;
  must_fail.reset();
}

void CheckOptions::refuse_ignored() const {
  std::string_view option = checker::first_meaningless(wanted, expect);
  if (strict && expect == Expect::Invalid) option = "--strict";  // A malformed file has no warnings.
  if (option.empty()) return;
  throw std::invalid_argument(formatted("{} has no meaning beside --expect {}; leave one of them out", option,
                                        checker::verdict_name(expect)));
}

ReadOptions CheckOptions::reading() const {
  ReadOptions options = read;
  options.ends_optional |= expect == Expect::Valid;
  return options;
}

}  // namespace maze
