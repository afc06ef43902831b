#include "cli/options/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>

namespace maze::cli {
namespace {

using std::invalid_argument;

/// An option's type name, which the help does not show, holds its completions with this between them.
constexpr char between_completions = '|';

/// Calls `set` as CLI11's callback: with the option's name in any error, and again on each replay.
CLI::callback_t callback_for(std::string_view names, Replay* replay, std::function<void(const Words&)> set) {
  return [name = names.substr(names.rfind("--")), replay, set = std::move(set)](const Words& values) {
    try {
      set(values);
    } catch (const invalid_argument& error) {
      throw invalid_argument(std::string(name) + ": " + error.what());
    }
    if (replay == nullptr) return true;
    replay->settings.emplace_back([set, values] { set(values); });
    for (const std::string& value : values) {
      replay->words.emplace_back(name);
      value.starts_with('-') ? replay->words.back() += '=' + value : replay->words.emplace_back(value);
    }
    return true;
  };
}

/// It acts as soon as it is met, so that the last of an option and its --no- form wins.
CLI::Option* add_switch(CLI::App& group, const std::string& names, const char* help, Replay* replay,
                        std::function<void()> act) {
  const auto callback = [names, replay, act = std::move(act)] {
    act();
    if (replay == nullptr) return;
    replay->settings.push_back(act);
    replay->words.push_back(names.substr(names.rfind("--")));
  };
  return group.add_flag_callback(names, callback, help)->trigger_on_parse();
}

const CLI::Option* find_option(const CLI::App& app, const std::string& name) {
  return is_operand(name) ? nullptr : app.get_option_no_throw(name);
}

std::string missing_value(const std::string& name, const std::string& next) {
  return name + " needs a value before " + next + "; if that is the value, write " + name +
         (name.starts_with("--") ? "=" : "") + next;
}

bool is_shown(const CLI::Option* option) { return !option->get_group().empty(); }

std::vector<const CLI::Option*> shown_in(const CLI::App* group) { return group->get_options(is_shown); }

std::string lines_of(const std::string& title, const std::vector<const CLI::Option*>& options) {
  CLI::Formatter formatter;
  formatter.column_width(26);
  return formatter.make_group(title, false, options);
}

}  // namespace

Option Option::excludes(Option other) const { return Option(option_->excludes(other.option_)); }

Option Option::needs(Option other) const { return Option(option_->needs(other.option_)); }

Option Option::completes(const Words& values) const {
  return Option(option_->type_name(CLI::detail::join(values, std::string(1, between_completions))));
}

Option OptionGroup::flag(const char* names, const char* help, const std::function<void(bool)>& set) {
  return add_no_form(action(names, help, [set] { set(true); }), [set] { set(false); });
}

Option OptionGroup::action(const char* names, const char* help, std::function<void()> act) {
  // With a text of its own, the help does not list the option's exclusions.
  return Option(add_switch(*group_, names, help, replay_, std::move(act))->option_text(" "));
}

Option OptionGroup::flag(const char* names, const char* help, bool& target) {
  return flag(names, help, [&target](bool on) { target = on; });
}

Option OptionGroup::value(const char* names, const char* value, const char* help,
                          std::function<void(const std::string&)> set) {
  const Option added =
      list(names, value, help, [set = std::move(set)](const Words& all) { set(all.back()); });
  return Option(added.option_->take_last());
}

Option OptionGroup::list(const char* names, const char* value, const char* help,
                         std::function<void(const Words&)> set) {
  CLI::Option* const added = group_->add_option(names, callback_for(names, replay_, std::move(set)), help);
  return Option(added->option_text(value)->take_all());
}

Option OptionGroup::one_of(const char* names, const char* value_name, const char* help, const Words& choices,
                           std::function<void(std::size_t)> set) {
  const auto choose = [choices, set = std::move(set)](const std::string& given) {
    const auto chosen = std::ranges::find(choices, given);
    if (chosen == choices.end())
      throw invalid_argument("'" + given + "' is not one of " + CLI::detail::join(choices, ", "));
    set(static_cast<std::size_t>(chosen - choices.begin()));
  };
  const std::string all =
      CLI::detail::join(Words(choices.begin(), choices.end() - 1), ", ") + " or " + choices.back();
  return value(names, value_name, CLI::detail::find_and_replace(help, "{}", all).c_str(), choose)
      .completes(choices);
}

Option OptionGroup::add_no_form(Option option, std::function<void()> undo) {
  CLI::Option* const undone = option.option_;
  add_switch(*group_, "--no-" + undone->get_lnames().front(), "", replay_, std::move(undo))
      ->each([undone](const std::string& /*value*/) { undone->clear(); })
      ->group("");
  return option;
}

Parser::Parser() : app_(std::make_shared<CLI::App>()) {
  app_->set_help_flag();
  app_->allow_extras();  // An unknown option gets a hint, and not the error of CLI11.
}

OptionGroup Parser::group(const std::string& title, Replay* replay) {
  return {groups_.emplace_back(app_->add_option_group(title)), replay};
}

bool Parser::needs_next_word(const std::string& word) const {
  if (word.starts_with("--")) return takes_value(word);
  // In a cluster such as -qj, the first letter that takes a value takes the rest of the word, if there is
  // any.
  const auto letter = std::ranges::find_if(word, [&](char each) { return takes_value({'-', each}); });
  return letter == word.end() - 1;
}

// CLI11 would read a file named [a,b] as a list of two, and spends more time on an operand than a small maze
// takes to solve. It would also take any next word for a missing value, even an option, and let a flag have
// one.
Words Parser::take_operands(Words& arguments) const {
  // A value may start with a dash, as in `--wall -1` or `--wall -inf`, so a short option must be one of ours.
  const auto is_option = [&](const std::string& word) {
    if (word.starts_with("--")) return std::isalpha(static_cast<unsigned char>(word[2])) != 0;
    return word.starts_with("-0") ? word == "-0" : has(word.substr(0, 2));
  };
  Words operands;
  Words options;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (*word == "--") {
      operands.insert(operands.end(), word + 1, arguments.end());
      break;
    }
    if (is_operand(*word)) {
      operands.push_back(std::move(*word));
      continue;
    }
    const std::string name = word->starts_with("--") ? word->substr(0, word->find('=')) : *word;
    if (name != *word && has(name) && !takes_value(name))
      throw invalid_argument(name + " takes no value; leave out the =");
    if (*word == name + '=') {
      options.insert(options.end(), {name, ""});
      continue;
    }
    options.push_back(*word);
    if (!needs_next_word(*word)) continue;
    if (++word == arguments.end()) throw invalid_argument(name + " needs a value");
    if (is_option(*word)) throw invalid_argument(missing_value(name, *word));
    options.push_back(*word);
  }
  arguments = std::move(options);
  return operands;
}

Words Parser::parse(Words arguments) {
  Words operands = take_operands(arguments);
  std::ranges::reverse(arguments);  // CLI11 takes them from the back.
  try {
    app_->parse(arguments);
  } catch (const CLI::ParseError& error) {
    throw invalid_argument(error.what());
  }
  if (const Words unknown = app_->remaining(); !unknown.empty())
    throw UnknownOption(unknown.front().substr(0, unknown.front().find('=')));
  return operands;
}

bool Parser::has(const std::string& name) const { return find_option(*app_, name) != nullptr; }

bool Parser::takes_value(const std::string& name) const {
  const CLI::Option* const option = find_option(*app_, name);
  return option != nullptr && option->get_expected_min() > 0;
}

std::vector<ShownOption> Parser::shown_options() const {
  std::vector<ShownOption> shown;
  for (const CLI::App* group : groups_) {
    for (const CLI::Option* option : shown_in(group)) {
      const bool has_value = option->get_expected_min() > 0;
      const std::string completions = option->get_type_name();
      shown.push_back({
          .group = group->get_group(),
          .short_name = option->get_snames().empty() ? "" : "-" + option->get_snames().front(),
          .name = option->get_name(),
          .value = has_value ? option->get_option_text() : "",
          .help = option->get_description(),
          .completions = completions.empty() ? Words() : CLI::detail::split(completions, between_completions),
          .repeats = has_value && option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll,
      });
    }
  }
  return shown;
}

std::string Parser::help() const {
  std::string text;
  for (const CLI::App* group : groups_) text += lines_of(group->get_group(), shown_in(group));
  return text;
}

std::string Parser::help(const Words& names) const {
  std::vector<const CLI::Option*> options;
  for (const std::string& name : names) options.push_back(app_->get_option(name));
  return lines_of("Common options", options);
}

}  // namespace maze::cli
