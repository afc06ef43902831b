// CLI11 holds the options: it parses them, enforces their exclusions and lays out their help. It is slow to
// compile, so only parser.cpp includes it, and the commands reach it through these handles.
#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "maze/names.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace maze::cli {

using Words = std::vector<std::string>;

/// What was given of some options, in the order in which it took effect.
struct Replay {
  Words words;  ///< As on a command line.
  std::vector<std::function<void()>> settings;

  /// Sets those options again, over whatever their targets hold by now.
  void run() const {
    for (const auto& set : settings) set();
  }
};

class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option excludes(Option other) const;
  Option needs(Option other) const;
  /// The values that a shell offers for it.
  Option completes(const Words& values) const;

 private:
  friend class OptionGroup;
  CLI::Option* option_;
};

/// `names` is such as "-j,--jobs", and `value` such as "N". A `set` throws std::invalid_argument for a bad
/// value. It and any `target` must outlive the parser.
class OptionGroup {
 public:
  OptionGroup(CLI::App* group, Replay* replay) : group_(group), replay_(replay) {}

  /// It has a --no- form too, and the last of the two wins.
  Option flag(const char* names, const char* help, const std::function<void(bool)>& set);
  Option flag(const char* names, const char* help, bool& target);

  /// A flag with no --no- form.
  Option action(const char* names, const char* help, std::function<void()> act);

  /// If it is given twice, the last value wins.
  Option value(const char* names, const char* value, const char* help,
               std::function<void(const std::string&)> set);
  /// `set` gets all its values at once, in order.
  Option list(const char* names, const char* value, const char* help, std::function<void(const Words&)> set);
  /// `set` gets the index of the choice. In the help, `{}` stands for the list of choices.
  Option one_of(const char* names, const char* value, const char* help, const Words& choices,
                std::function<void(std::size_t)> set);

  /// Gives an option a --no- form, which drops the values given before it and calls `undo`.
  Option add_no_form(Option option, std::function<void()> undo);

  /// For an enum that has `names_of`, or an optional one.
  template <class Choice, class Target>
  Option choice(const char* names, const char* value, const char* help, Target& target) {
    const auto all = names_of(Choice{});
    return one_of(names, value, help, Words(all.begin(), all.end()),
                  [&target](std::size_t index) { target = static_cast<Choice>(index); });
  }

  /// Sets the target to `parse(text)`. Its --no- form puts the default back.
  template <class Target, class Parse>
  Option undoable(const char* names, const char* value_name, const char* help, Target& target, Parse parse) {
    const auto set = [&target, parse](const std::string& text) { target = parse(text); };
    return add_no_form(value(names, value_name, help, set), [&target] { target = Target(); });
  }

  /// The same for one that repeats. Its values replace the whole list, such as one that a conf gave.
  template <class Item, class Parse>
  Option undoable_list(const char* names, const char* value, const char* help, std::vector<Item>& target,
                       Parse parse) {
    const auto set = [&target, parse](const Words& given) {
      target.clear();
      for (const std::string& text : given) target.push_back(parse(text));
    };
    return add_no_form(list(names, value, help, set), [&target] { target.clear(); });
  }

 private:
  CLI::App* group_;
  Replay* replay_;
};

/// An option as the man page and the completions show it.
struct ShownOption {
  std::string group = {};
  std::string short_name = {};  ///< Such as "-j", or empty.
  std::string name;             ///< Such as "--jobs".
  std::string value = {};       ///< Empty for a flag.
  std::string help;
  Words completions = {};
  bool repeats = false;

  bool takes_file() const { return value == "FILE" || value == "LIST"; }
};

struct UnknownOption : std::invalid_argument {
  explicit UnknownOption(const std::string& word) : invalid_argument("unknown option " + word), name(word) {}

  std::string name;
};

/// Where it is not an option's value.
inline bool is_operand(const std::string& word) { return word.size() < 2 || word.front() != '-'; }

class Parser {
 public:
  Parser();

  /// What is given of the group's options is also added to `replay`, if there is one.
  OptionGroup group(const std::string& title, Replay* replay = nullptr);

  /// Sets each option that is given, and returns the operands. It may be called again, with other words.
  /// Throws UnknownOption, or another std::invalid_argument.
  Words parse(Words arguments);

  bool has(const std::string& name) const;
  bool takes_value(const std::string& name) const;

  /// In the order in which they were added, without the --no- forms.
  std::vector<ShownOption> shown_options() const;
  /// A line for each option, under its group's title.
  std::string help() const;
  /// The lines of these options alone.
  std::string help(const Words& names) const;

 private:
  /// Leaves only the options and their values.
  Words take_operands(Words& arguments) const;
  bool needs_next_word(const std::string& word) const;

  std::shared_ptr<CLI::App> app_;
  std::vector<CLI::App*> groups_;
};

}  // namespace maze::cli
