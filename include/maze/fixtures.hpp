// Finds the fixtures in folders, and the options that their confs give them. docs/ci.md has the rules.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "maze/check.hpp"
#include "maze/report.hpp"

namespace maze {

/// A conf's lines give options as a command line does, and only the program knows that syntax. Without it,
/// any line that has options is a bad line.
struct OptionSyntax {
  /// Whether a word such as `--wall` needs a value, so that a `#` after it starts no comment.
  std::function<bool(const std::string& word)> takes_value = {};
  /// Sets the options that the words give, and leaves the others. Throws std::invalid_argument.
  std::function<void(const std::vector<std::string>& words, CheckOptions&)> apply = {};
};

inline constexpr std::size_t max_conf_bytes = std::size_t{64} << 20U;

/// Whether a folder's file of this name is a conf, or is a fixture whatever it holds.
bool is_conf_name(const std::string& file);
bool has_fixture_extension(const std::string& file);

/// Looks up single files, and reads each conf once. Threads may share it: it calls the syntax under a lock.
class Confs {
 public:
  explicit Confs(OptionSyntax syntax);

  /// `defaults`, overridden by the matching lines of the file's nearest conf. Stdin has none. Throws
  /// InputError if that conf is bad or unreadable, and the message then names it.
  CheckOptions options_for(const std::string& file, CheckOptions defaults = {}) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// A fixture to check, or the finished report on a folder, a conf, or a file that is not to be checked.
using Found = std::variant<Fixture, Report>;

/// Gives the fixtures of files and folders one at a time, each once.
class FixtureFinder {
 public:
  /// `override` has the last word on each fixture's options, as the command line has.
  explicit FixtureFinder(OptionSyntax syntax = {}, std::function<void(CheckOptions&)> override = {});
  ~FixtureFinder();
  FixtureFinder(const FixtureFinder&) = delete;
  FixtureFinder& operator=(const FixtureFinder&) = delete;

  /// Starts on a file, a folder, a conf or "-". Call `next` until it gives nothing before adding another.
  /// A file that is not remembered takes no memory, and is given again if it is added again.
  void add(const std::string& path, bool remember = true);
  std::optional<Found> next();

 private:
  struct Walk;
  std::unique_ptr<Walk> walk_;
};

/// Makes the conf's lines that hold fixtures to what they are like today.
class Pins {
 public:
  /// The lines are for the conf that governs the folder which holds all `paths`, or for a new one there. Each
  /// line repeats `options`, the words that the fixtures were checked with besides their conf's.
  Pins(const std::vector<std::string>& paths, const std::vector<std::string>& options);

  /// Takes a report that was made under CheckOptions::pin. If that conf cannot have a line for the fixture,
  /// the report gains a finding that says why.
  void add(Report& report);
  /// Ready to be appended to the conf.
  std::string lines() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace maze
