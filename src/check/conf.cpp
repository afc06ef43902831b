#include "check/conf.hpp"

#include <algorithm>
#include <stdexcept>

#include "check/code.hpp"
#include "text/format.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::checker {
namespace {

/// A glob keeps its backslashes, since they also make its wildcards plain.
enum class Escapes : std::uint8_t { Resolve, Keep };

/// Removes the first word, and the blanks after it, from a trimmed line. Quotes and backslashes work as in a
/// shell. The system's wordexp will not do, since it also expands globs, `$` and `~`, and refuses `<` and
/// `&`.
std::string take_word(std::string_view& line, Escapes escapes = Escapes::Resolve) {
  std::string word;
  char quote = '\0';  // The one that is open.
  std::size_t at = 0;
  for (; at < line.size() && (quote != '\0' || !is_blank(line[at])); ++at) {
    const char byte = line[at];
    if (byte == quote) {
      quote = '\0';
    } else if (quote == '\0' && contains("'\"", byte)) {
      quote = byte;
    } else if (byte == '\\' && quote != '\'') {
      if (++at == line.size()) throw std::invalid_argument("a line cannot end in a backslash");
      if (escapes == Escapes::Keep || (quote == '"' && !contains("\"\\$`", line[at]))) word += byte;
      word += line[at];
    } else {
      word += byte;
    }
  }
  if (quote != '\0') throw std::invalid_argument("a quote is never closed");
  line = trim(line.substr(at));
  return word;
}

/// A comment starts only where an option could, so `--wall #` starts none.
std::vector<std::string> option_words(std::string_view rest, const OptionSyntax& syntax) {
  std::vector<std::string> words;
  while (!rest.empty() && !rest.starts_with('#')) {
    words.push_back(take_word(rest));
    if (!syntax.takes_value || !syntax.apply)
      throw std::invalid_argument("this program takes no options from a conf");
    if (!rest.empty() && syntax.takes_value(words.back())) words.push_back(take_word(rest));
  }
  return words;
}

Finding error_in_line(std::string_view line, std::size_t number, const char* at, Code code,
                      std::string message) {
  Finding finding = finding_at(line, at, name(code), std::move(message));
  finding.place.line = number;
  return finding;
}

std::string_view why_unused(Conf::Use use, const Glob& glob) {
  if (use == Conf::Use::FileOfNearerConf)
    return "has no effect, since a nearer conf governs every file that it matches; move the line there";
  if (use == Conf::Use::Folder) return "matches no file, only a folder; end it with / for the files in there";
  return glob.names_hidden() ? "matches no file, since hidden files and folders are left out"
                             : "matches no file; correct the glob or remove the line";
}

}  // namespace

Conf::Conf(std::string bytes, OptionSyntax syntax) : syntax_(std::move(syntax)) {
  try {
    const std::string text = decode_text(std::move(bytes));
    Lines lines(text);
    while (const std::optional<std::string_view> line = lines.next()) add_line(*line, lines.number());
  } catch (const InputError& error) {
    errors_.push_back(error.finding());
  }
}

void Conf::add_line(std::string_view line, std::size_t number) {
  std::string_view rest = trim(line);
  if (rest.empty() || rest.starts_with('#')) return;
  const char* blamed = rest.data();
  try {
    if (rest.starts_with('-'))
      throw std::invalid_argument("a line starts with a glob, such as *.txt, and then its options");
    const std::string glob = take_word(rest, Escapes::Keep);
    if (glob.empty()) throw std::invalid_argument("the glob is empty; ** matches every file");
    blamed = rest.data();
    std::vector<std::string> words = option_words(rest, syntax_);
    CheckOptions alone;
    if (!words.empty()) syntax_.apply(words, alone);
    alone.refuse_ignored();
    lines_.push_back({Glob(glob), std::move(words), number, std::string(line)});
    index_.add(lines_.back().glob, lines_.size() - 1);
  } catch (const std::invalid_argument& error) {
    errors_.push_back(error_in_line(line, number, blamed, Code::BadConf, error.what()));
  }
}

std::vector<std::size_t> Conf::lines_for(std::string_view file) {
  std::vector<std::size_t> lines = index_.candidates(file);
  std::erase_if(lines, [&](std::size_t line) { return !lines_[line].glob.matches(file); });
  for (const std::size_t line : lines) lines_[line].use = Use::File;
  return lines;
}

void Conf::apply(std::span<const std::size_t> lines, CheckOptions& options) const {
  for (const std::size_t line : lines) {
    if (!lines_[line].words.empty()) syntax_.apply(lines_[line].words, options);
  }
}

bool Conf::skips(std::string_view folder) {
  CheckOptions options;
  apply(lines_for(folder), options);  // A folder's path is that of a file with no name, which only * matches.
  return options.skip;
}

bool Conf::asks_more_of(std::string_view folder, std::string_view other) {
  if (folder == other) return false;
  if (skips(other) && !skips(folder)) return true;
  if (!by_folder_names_) {
    by_folder_names_.emplace();
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      for (const Glob& name : lines_[line].glob.folder_names()) by_folder_names_->add(name, line);
    }
  }
  // A line can prefer the folder only by matching one of the names in which the two paths differ.
  const std::string_view shared(folder.begin(), std::ranges::mismatch(folder, other).in1);
  return std::ranges::any_of(by_folder_names_->candidates(folder.substr(shared.rfind('/') + 1)),
                             [&](std::size_t line) { return lines_[line].glob.prefers(folder, other); });
}

void Conf::note(std::string_view path, Use use) {
  for (const std::size_t number : index_.candidates(path)) {
    Line& line = lines_[number];
    if (line.use < use && line.glob.matches(path)) line.use = use;
  }
}

std::vector<Finding> Conf::unused_lines() const {
  std::vector<Finding> errors;
  for (const Line& line : lines_) {
    if (line.use == Use::File) continue;
    std::string_view rest = trim(line.text);
    const char* const start = rest.data();
    errors.push_back(error_in_line(
        line.text, line.number, start, Code::UnusedLine,
        formatted("{} {}", quoted_symbol(take_word(rest, Escapes::Keep)), why_unused(line.use, line.glob))));
  }
  return errors;
}

}  // namespace maze::checker
