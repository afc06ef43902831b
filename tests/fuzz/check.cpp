// Gives the same bytes to the parsers of confs and scenarios, and prints what they find.

#include "check/conf.hpp"
#include "targets.hpp"

namespace maze::fuzz {
namespace {

constexpr std::string_view map = "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n..@\n";

void print(const Report& report) {
  const std::string printed = text_report(report) + json_report(report) +
                              github_report(report, report.input.file) +
                              junit_case(report, report.input.file);
  require_safe_to_print(printed);
}

void try_conf(const std::string& bytes) {
  checker::Conf conf(bytes, {[](const std::string& word) { return word == "--wall"; },
                             [](const std::vector<std::string>& words, CheckOptions& options) {
                               options.read.wall = words;
                             }});
  conf.lines_for("a/a/b.txt");
  conf.asks_more_of("a/b/", "a/");
  print({{bytes}, Outcome::Trouble, conf.errors()});
  print({{"conf"}, Outcome::Trouble, conf.unused_lines()});
}

void try_scenario(const std::string& bytes) {
  const auto load = [&](const std::string& file, std::size_t /*max_bytes*/) {
    return file == "map" ? std::string(map) : "version 1\n" + bytes;
  };
  print(check_file({"scen", {.read = {.max_cells = 1'000'000}, .map = "map"}}, {load}));
}

}  // namespace

void try_check(std::string_view bytes) {
  try_conf(std::string(bytes));
  try_scenario(std::string(bytes));
}

}  // namespace maze::fuzz
