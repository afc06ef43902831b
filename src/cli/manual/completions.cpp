// Completions for bash, zsh and fish.
#include <algorithm>

#include "cli/manual/manual.hpp"

namespace maze::cli {
namespace {

std::string with_between(const Words& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) (text += text.empty() ? "" : separator) += word;
  return text;
}

std::string command_names(std::string_view separator, std::size_t from = 0) {
  Words names;
  for (const CommandEntry& entry : commands().subspan(from)) names.emplace_back(entry.name);
  return with_between(names, separator);
}

/// A shell's `case` on the first word, in which the default command comes last and takes all the rest.
template <class AddBranch>
void add_branches(const CommandPages& pages, std::string& text, AddBranch add_branch) {
  std::for_each(pages.rbegin(), pages.rend(), [&](const CommandPage& page) {
    text += fmt::format("    {})\n", is_default(page.entry) ? "*" : page.entry.name);
    add_branch(page.options);
    text += "      ;;\n";
  });
  text += "  esac\n";
}

}  // namespace

std::string escaped(std::string_view text, std::string_view special, std::string_view escape) {
  std::string result;
  for (const char byte : text)
    result +=
        special.find(byte) != special.npos ? fmt::format(fmt::runtime(escape), byte) : std::string(1, byte);
  return result;
}

std::string bash_completion(const CommandPages& pages) {
  std::string text;
  text +=
      "_maze() {\n"
      "  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} options='' words=''\n"
      "  # Bash makes three words of --format=json, and two of --format= alone.\n"
      "  [[ $word == = ]] && word=''\n"
      "  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
      "  case ${COMP_WORDS[1]} in\n";
  add_branches(pages, text, [&](const std::vector<ShownOption>& options) {
    for (const ShownOption& option : options) {
      text += fmt::format("      options+=' {}'\n", option.name);
      if (option.completions.empty()) continue;
      text += fmt::format("      [[ $before == {} ]] && words='{}'\n", option.name,
                          with_between(option.completions, " "));
    }
  });
  text += fmt::format(
      "  [[ $COMP_CWORD == 2 && $before == help ]] && words='{0}'\n"
      "  [[ $word == -* ]] && words=$options\n"
      "  if ((COMP_CWORD == 1)); then words+=' {0} help' && compopt -o filenames 2>/dev/null; fi\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\"; ((COMP_CWORD == 1)) && compgen -f -- "
      "\"$word\")\n"
      "}}\n"
      "complete -o default -F _maze maze\n",
      command_names(" "));
  return text;
}

std::string zsh_completion(const CommandPages& pages) {
  std::string text;
  text += fmt::format(
      "#compdef maze\n"
      "_maze() {{\n"
      "  local command=$words[2]\n"
      "  if ((CURRENT == 2)); then\n"
      "    compadd {} help\n"
      "  elif [[ $command == ({}) ]]; then\n"
      "    shift words && ((CURRENT--))\n"
      "  fi\n"
      "  case $command in\n",
      command_names(" "), command_names("|"));
  add_branches(pages, text, [&](const std::vector<ShownOption>& options) {
    text += "      _arguments \\\n";
    for (const ShownOption& option : options) {
      std::string spec = fmt::format("{}{}{}[{}]", option.repeats ? "*" : "", option.name,
                                     option.value.empty() ? "" : "=", escaped(option.help, "[]:\\"));
      if (!option.value.empty()) spec += fmt::format(":{}:", escaped(option.value, ":"));
      if (option.takes_file()) spec += "_files";
      if (!option.completions.empty()) spec += fmt::format("({})", with_between(option.completions, " "));
      text += fmt::format("        '{}' \\\n", escaped(spec, "'", "'\\''"));
    }
    text += "        '*:file:_files'\n";
  });
  text += "}\n_maze \"$@\"\n";
  return text;
}

std::string fish_completion(const CommandPages& pages) {
  std::string text;
  text += "complete -c maze -n __fish_use_subcommand -a help -d 'Show the options of a command'\n";
  for (const auto& [entry, command, options] : pages) {
    text += fmt::format("complete -c maze -n __fish_use_subcommand -a {} -d '{}'\n", entry.name,
                        escaped(entry.summary, "'\\"));
    const std::string when = is_default(entry)
                                 ? fmt::format("not __fish_seen_subcommand_from {}", command_names(" ", 1))
                                 : fmt::format("__fish_seen_subcommand_from {}", entry.name);
    for (const ShownOption& option : options) {
      text += fmt::format("complete -c maze -n '{}' -l {} -d '{}'", when, option.name.substr(2),
                          escaped(option.help, "'\\"));
      if (!option.value.empty()) text += option.takes_file() ? " -r" : " -x";
      if (!option.completions.empty()) text += fmt::format(" -a '{}'", with_between(option.completions, " "));
      text += "\n";
    }
  }
  return text;
}

}  // namespace maze::cli
