// Holds a maze to what is expected of it, as `maze check` does. docs/ci.md describes each expectation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "maze/finding.hpp"
#include "maze/query_list.hpp"
#include "maze/read.hpp"
#include "maze/records.hpp"
#include "maze/report.hpp"

namespace maze {

/// Both ends of a range are in it.
struct CountRange {
  std::size_t min = 0;
  std::size_t max = std::numeric_limits<std::size_t>::max();
};

struct CostRange {
  double min = 0;
  double max = std::numeric_limits<double>::infinity();
};

struct ExpectedCount {
  std::string symbol;  ///< Or a range of them, such as "a-z".
  CountRange range = {};
};

struct GridSize {
  int rows = 0;
  int cols = 0;
};

/// The first field is `--expect`, the last each `--count`, and the rest the options of their names.
struct Expectations {
  bool solvable = true;  ///< If false, there must be no path.
  std::optional<CountRange> shortest_steps = {};
  std::optional<CostRange> shortest_cost = {};
  bool unique = false;
  bool all_goals = false;
  bool connected = false;
  bool perfect = false;
  std::optional<GridSize> size = {};
  bool enclosed = false;
  std::vector<ExpectedCount> counts = {};
};

/// An error for each expectation that is not met, with any notes on it, and any warnings beyond the
/// reading's. Throws std::invalid_argument for one that has no sound meaning under the maze's rules, and
/// TooManyStates.
std::vector<Finding> check(const Reading& reading, const Expectations& expectations = {});

/// The verdicts of --expect. A valid file is well formed, and needs no ends or path.
enum class Expect : std::uint8_t { Solved, NoPath, Valid, Invalid };

/// What `maze check` asks of one fixture.
struct CheckOptions {
  ReadOptions read = {};
  RecordFields fields = {};  ///< For a caller that opens data sets.
  Expect expect = Expect::Solved;
  std::string invalid_code = {};  ///< The error that Expect::Invalid wants. Empty for any.
  /// `--expect fail[:CODE]`: all the rest must fail, and with this finding unless it is empty.
  std::optional<std::string> must_fail = {};
  Expectations wanted = {};  ///< Those that `expect` leaves without a meaning give way, as does `solvable`.
  bool strict = false;
  bool skip = false;
  std::optional<std::string> map = {};  ///< A scenario's, in place of the one that it names.
  /// Whether to take the verdict, the steps and the cost from the fixture as it is, and report them as a Pin.
  bool pin = false;

  /// Takes a value of --expect, such as "invalid:ragged-row". Throws std::invalid_argument.
  void set_expect(const std::string& value);
  /// For options that were given together. Throws std::invalid_argument if `expect` would ignore one.
  void refuse_ignored() const;
  /// `read`, with what `expect` implies.
  ReadOptions reading() const;
};

struct Fixture {
  std::string file;
  CheckOptions options = {};
};

// What goes wrong with a fixture becomes its report. Only std::bad_alloc is thrown, since the caller may be
// able to free some memory and try again.

/// Checks a file that holds one maze or a scenario. For a file of many, call `check_maze` on each.
Report check_file(const Fixture& fixture, const Resources& resources = {});

/// Checks the maze that `read` gives or refuses, such as one grid of a MazeFile or one Record. It should read
/// by `fixture.options.reading()`.
Report check_maze(const Fixture& fixture, const std::function<Reading()>& read);

/// Holds each query of a scenario to the cost that it lists.
Report check_scenario(const Fixture& fixture, std::string bytes, const Resources& resources = {});

}  // namespace maze
