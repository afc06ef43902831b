#include "check/glob.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::checker {
namespace {

constexpr std::string_view any_depth = "**";

std::string_view take_literal(std::string_view& pattern) {
  if (pattern.size() > 1 && pattern.starts_with('\\')) pattern.remove_prefix(1);
  return pattern.empty() ? pattern : take_character(pattern);
}

/// Takes a `[...]` and says whether it holds the letter. One that is never closed is no set, and is left.
std::optional<bool> take_set(std::string_view& pattern, std::string_view letter) {
  const bool negated = pattern.starts_with("[!") || pattern.starts_with("[^");
  std::string_view rest = pattern.substr(negated ? 2 : 1);
  bool holds = false;
  do {
    if (const std::size_t end = rest.find(":]"); rest.starts_with("[:") && end != rest.npos) {
      const std::string named_class = '[' + std::string(rest.substr(0, end + 2)) + ']';
      holds |= fnmatch(named_class.c_str(), std::string(letter).c_str(), 0) == 0;
      rest.remove_prefix(end + 2);
      continue;
    }
    const std::string_view first = take_literal(rest);
    const bool is_range = rest.starts_with('-') && !rest.starts_with("-]");
    if (is_range) rest.remove_prefix(1);
    const std::string_view last = is_range ? take_literal(rest) : first;
    holds |= first <= letter && letter <= last;  // UTF-8 sorts as its code points do.
  } while (!rest.empty() && !rest.starts_with(']'));
  if (rest.empty()) return std::nullopt;
  pattern = rest.substr(1);
  return holds != negated;
}

bool take_match(std::string_view& pattern, std::string_view letter) {
  if (pattern.starts_with('[')) {
    if (const std::optional<bool> holds = take_set(pattern, letter)) return *holds;
  }
  const bool any = pattern.starts_with('?');
  return take_literal(pattern) == letter || any;
}

// After a mismatch, the latest `*` takes one more character and the rest is tried again. An earlier `*` need
// never take more, since the latest can take those characters instead.
bool name_matches(std::string_view pattern, std::string_view name) {
  std::optional<std::string_view> retry_pattern;
  std::string_view retry_name;
  while (!name.empty()) {
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      retry_pattern = pattern;
      retry_name = name;
    } else if (!take_match(pattern, take_character(name))) {
      if (!retry_pattern) return false;
      take_character(retry_name);
      pattern = *retry_pattern;
      name = retry_name;
    }
  }
  return pattern.find_first_not_of('*') == pattern.npos;
}

/// Where the extension of a path or a glob starts, or its length if it has none.
std::size_t extension_start(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot != path.npos && path[dot] == '.' ? dot : path.size();
}

bool file_name_matches(std::string_view pattern, std::string_view name) {
  if (name_matches(pattern, name)) return true;
  return !contains(pattern.substr(extension_start(pattern)), '\\') &&
         name_matches(with_lower_extension(pattern), with_lower_extension(name));
}

template <class Numbers>
std::span<const std::size_t> filed_under(const Numbers& numbers, std::string_view text) {
  const auto found = numbers.find(text);
  return found == numbers.end() ? std::span<const std::size_t>() : found->second;
}

}  // namespace

Glob::Glob(std::string_view pattern) {
  const bool is_anchored = pattern.substr(0, pattern.size() - 1).find('/') != pattern.npos;
  if (!is_anchored) parts_.emplace_back(any_depth);
  for (const std::filesystem::path& part : std::filesystem::path(pattern).relative_path()) {
    if (part != ".") parts_.push_back(part.empty() ? std::string(any_depth) : part.string());
  }
  if (parts_.empty() || parts_.back() == any_depth) parts_.emplace_back("*");
}

std::vector<bool> Glob::parts_after(std::string_view folder) const {
  const std::size_t last = parts_.size() - 1;
  std::vector<bool> next(parts_.size());
  next.front() = true;
  while (true) {
    for (std::size_t part = 0; part < last; ++part) {
      if (next[part] && parts_[part] == any_depth) next[part + 1] = true;  // It may stand for no name.
    }
    if (folder.empty()) return next;
    const std::string_view name = folder.substr(0, folder.find('/'));
    folder.remove_prefix(name.size() + 1);
    // From the end, so that each part that matches hands on to one that has had its turn.
    next.back() = false;
    for (std::size_t part = last; part-- > 0;) {
      if (!next[part] || parts_[part] == any_depth) continue;
      next[part] = false;
      if (name_matches(parts_[part], name)) next[part + 1] = true;
    }
  }
}

bool Glob::matches(std::string_view file) const {
  const std::size_t name = file.rfind('/') + 1;
  return file_name_matches(parts_.back(), file.substr(name)) && parts_after(file.substr(0, name)).back();
}

bool Glob::prefers(std::string_view folder, std::string_view other) const {
  return !std::ranges::equal(parts_after(folder), parts_after(other), std::less_equal<bool>());
}

std::vector<Glob> Glob::folder_names() const {
  std::vector<Glob> names;
  for (const std::string& part : std::span(parts_).first(parts_.size() - 1)) {
    if (part != any_depth) names.emplace_back(part);
  }
  return names;
}

bool Glob::names_hidden() const {
  return std::ranges::any_of(parts_,
                             [](const std::string& part) { return part.starts_with('.') && part != ".."; });
}

std::optional<std::string> Glob::only_path() const {
  std::string path;
  for (std::string_view rest : parts_) {
    if (!path.empty()) path += '/';
    while (!rest.empty()) {
      if (contains("*?[", rest.front())) return std::nullopt;
      path += take_literal(rest);
    }
  }
  return path;
}

std::vector<std::string_view> Glob::literals() const {
  std::vector<std::string_view> found;
  for (std::string_view rest : parts_) {
    while (!rest.empty()) {
      const std::string_view literal = rest.substr(0, rest.find_first_of("*?[\\"));
      if (!literal.empty()) found.push_back(literal);
      rest.remove_prefix(literal.size());
      if (!rest.empty()) take_match(rest, "x");  // Steps over a wildcard, a set or an escaped character.
    }
  }
  return found;
}

void GlobIndex::add(const Glob& glob, std::size_t number) {
  if (const std::optional<std::string> path = glob.only_path())
    return by_path_[lower_case(*path)].push_back(number);
  // The literal that the fewest globs are filed under tells most about a path, and of those, the longest
  // does.
  const std::vector<std::string_view> literals = glob.literals();
  const auto best = std::ranges::min_element(literals, {}, [&](std::string_view literal) {
    return std::pair(filed_under(by_literal_, lower_case(literal)).size(), -std::ssize(literal));
  });
  const std::string literal = best == literals.end() ? "" : lower_case(*best);
  by_literal_[literal].push_back(number);
  if (!literal.empty()) lengths_.insert(literal.size());
}

std::vector<std::size_t> GlobIndex::candidates(std::string_view file) const {
  const std::string path = lower_case(file);
  std::vector<std::size_t> numbers;
  const auto take = [&](const Numbers& from, std::string_view text) {
    for (const std::size_t number : filed_under(from, text)) numbers.push_back(number);
  };
  take(by_path_, path);
  take(by_literal_, "");
  for (const std::size_t length : lengths_) {
    for (std::size_t at = 0; at + length <= path.size(); ++at)
      take(by_literal_, std::string_view(path).substr(at, length));
  }
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

std::string with_lower_extension(std::string_view path) {
  const std::size_t extension = extension_start(path);
  return std::string(path.substr(0, extension)) + lower_case(path.substr(extension));
}

std::string glob_for(std::string_view file, bool exact_case) {
  std::string glob = "./";  // Without it, a bare name would match in the folders below too.
  const char* const after_dot = file.data() + extension_start(file) + 1;
  while (!file.empty()) {
    const std::string_view character = take_character(file);
    if (printable(character) != character) {
      glob += R"([!\ -~])";  // A conf cannot hold this, so any character outside printable ASCII will do.
      continue;
    }
    if (contains(" \"'\\*?[", character) || (exact_case && character.data() == after_dot)) glob += '\\';
    glob += character;
  }
  return glob;
}

}  // namespace maze::checker
