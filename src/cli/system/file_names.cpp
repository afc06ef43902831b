#include "cli/system/file_names.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <iostream>
#include <system_error>
#include <thread>

#include "cli/system/console.hpp"

namespace maze::cli {
namespace {

[[noreturn]] void fail_list(const std::string& list, std::string_view problem) {
  throw UsageError(fmt::format("--files-from {}: {}", list, problem));
}

}  // namespace

unsigned BatchOptions::threads() const {
  return threads_that_fit(jobs ? *jobs : std::thread::hardware_concurrency());
}

FileNames::FileNames(const Words& operands, const BatchOptions& options)
    : options_(options), names_(operands.begin(), operands.end()) {
  if (!options.files_from) {
    if (options.null_separated) throw UsageError("-0 describes a list of names; give one with --files-from");
    lost_user_ = names_.empty() && is_terminal(stdin);
    if (names_.empty()) names_.emplace_back("-");
  } else if (options.files_from == "-") {
    if (std::ranges::count(operands, "-") > 0) fail_list("-", "stdin cannot hold both the list and a maze");
    if (is_terminal(stdin)) {
      allow_progress(false);
      write_err("Type the names of the files, one a line. End them with Ctrl-D.\n");
    }
    list_ = &std::cin;
  } else {
    file_.open(*options.files_from);
    if (!file_) fail_list(*options.files_from, std::generic_category().message(errno));
    list_ = &file_;
  }
}

std::optional<std::string> FileNames::next() {
  if (names_.empty() && !read_ahead()) return std::nullopt;
  std::string name = std::move(names_.front());
  names_.pop_front();
  return name;
}

bool FileNames::has_several() {
  while (names_.size() < 2 && read_ahead()) continue;
  return names_.size() > 1;
}

bool FileNames::read_ahead() {
  if (list_ == nullptr) return false;
  const std::string& list = options_.files_from.value();
  std::array<char, 8192> buffer;  // More than any system allows a name.
  while (list_->getline(buffer.data(), buffer.size(), options_.null_separated ? '\0' : '\n')) {
    std::string_view name(buffer.data(), static_cast<std::size_t>(list_->gcount()) - (list_->eof() ? 0 : 1));
    if (name.find('\0') != name.npos)
      fail_list(list, "it has NUL bytes; save it as UTF-8, or give -0 if they end its names");
    if (!options_.null_separated && name.ends_with('\r')) name.remove_suffix(1);
    if (!list_has_names_ && name.starts_with("\uFEFF")) name.remove_prefix(3);
    if (name.empty()) continue;
    names_.emplace_back(name == "-" ? "./-" : name);
    list_has_names_ = true;
    return true;
  }
  if (list_->bad() || (list_ == &std::cin && std::ferror(stdin) != 0)) fail_list(list, "it cannot be read");
  if (!list_->eof()) fail_list(list, "a name is too long; give -0 exactly if the names end in NUL");
  if (!list_has_names_) fail_list(list, "the list is empty");
  return false;
}

}  // namespace maze::cli
