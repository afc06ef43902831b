// What a check can find, besides the reader's errors. docs/ci.md says what each means.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "maze/finding.hpp"

namespace maze::checker {

enum class Code : std::uint8_t {
  // An expectation is not met.
  Expect,
  ShortestSteps,
  ShortestCost,
  Count,
  Unique,
  AllGoals,
  Connected,
  Perfect,
  Size,
  Enclosed,
  Strict,
  NoEnds,
  // A list of queries is wrong.
  BadQuery,
  BadScenario,
  BadMap,
  QueryCost,
  QueryEnd,
  QuerySize,
  // The check cannot be trusted.
  Unreadable,
  NoMap,
  NoFixture,
  BadOptions,
  BadConf,
  UnusedLine,
  NotPinned,
  // Warnings and notes.
  Squeeze,
  LinkLoop,
  More,
};

/// As a Finding has them. Scripts depend on these.
inline constexpr auto code_names = std::to_array<std::string_view>(
    {"expect",     "shortest-steps", "shortest-cost", "count",       "unique",    "all-goals",
     "connected",  "perfect",        "size",          "enclosed",    "strict",    "no-ends",
     "bad-query",  "bad-scenario",   "bad-map",       "query-cost",  "query-end", "query-size",
     "unreadable", "no-map",         "no-fixture",    "bad-options", "bad-conf",  "unused-line",
     "not-pinned", "squeeze",        "link-loop",     "more"});
static_assert(code_names.size() == static_cast<std::size_t>(Code::More) + 1);

inline std::string name(Code code) { return std::string(code_names.at(static_cast<std::size_t>(code))); }

/// A finding about a file as a whole.
inline Finding file_finding(Code code, std::string message, Severity severity = Severity::Error) {
  return {severity, name(code), std::move(message)};
}

}  // namespace maze::checker
