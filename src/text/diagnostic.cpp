#include "text/diagnostic.hpp"

#include <algorithm>
#include <array>

#include "text/json.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze {
inline namespace text {
namespace {

/// More lines than this would bury the cause. JSON has them all.
constexpr std::size_t most_readings_shown = 3;

std::string printable_source(std::string source) {
  std::ranges::replace(source, '\t', ' ');
  return printable(source);
}

// fmt pads by how wide a terminal shows the text, in which an emoji counts twice.
std::size_t display_width(std::string_view text) {
  const std::size_t field = 2 * text.size();
  return field + text.size() - formatted("{:{}}", text, field).size();
}

std::string with_quotes_as(std::string_view text, std::string_view quote) {
  std::string result;
  for (const char& byte : text) result += byte == '\'' ? quote : std::string_view(&byte, 1);
  return result;
}

std::string as_shell_word(const std::string& word) {
  const auto is_plain = [](char byte) {
    return is_letter(byte) || is_digit(byte) || contains("-_.,/+=", byte);
  };
  // Zsh takes a word that starts with = for the path of a command.
  if (!word.empty() && word.front() != '=' && std::ranges::all_of(word, is_plain)) return word;
  const std::string quoted = "'" + with_quotes_as(word, R"('\'')") + "'";
  // Within $'...', a shell undoes the escapes that make a word printable.
  return printable(quoted) == quoted ? quoted : "$'" + with_quotes_as(printable_name(word), R"(\')") + "'";
}

void write_readings(std::span<const Offer> offers, Sink& sink) {
  offers = offers.first(std::min(offers.size(), most_readings_shown));
  const auto label = [](const Offer& offer) { return printable(offer.assumes + ":"); };
  std::size_t width = 0;
  for (const Offer& offer : offers) width = std::max(width, display_width(label(offer)));
  for (const Offer& offer : offers)
    sink.print("  {:{}}  {}\n", label(offer), width, as_shell_words(offer.options));
}

}  // namespace

void write_diagnostic(std::string_view file, const Finding& finding, bool colour, Sink& sink) {
  constexpr std::array<std::string_view, 3> colours{"\x1b[1;31m", "\x1b[1;35m", "\x1b[1;36m"};
  const std::string_view on = colour ? colours.at(static_cast<std::size_t>(finding.severity)) : "";
  const std::string_view off = colour ? "\x1b[0m" : "";

  const Place place = finding.place;
  std::string where(file);
  if (place.line > 0) where += formatted(":{}:{}", place.line, place.column);
  sink.print("{} {}{}:{} {}\n", printable(where + ":"), on, name(finding.severity), off,
             printable(finding.message));

  if (const Excerpt& excerpt = finding.excerpt; !excerpt.before.empty() || !excerpt.after.empty()) {
    const std::string gutter = formatted("{:5}", place.line);
    sink.print("{} | {}\n", gutter, printable_source(excerpt.before + excerpt.after));
    sink.print("{} | {}{}^{}\n", std::string(gutter.size(), ' '),
               std::string(display_width(printable_source(excerpt.before)), ' '), on, off);
  }
  write_readings(finding.readings, sink);
}

void write_finding_keys(const Finding& finding, Sink& sink) {
  sink.print(R"("code":{},"message":{})", json_string(finding.code), json_string(finding.message));
  if (!finding.options.empty()) sink.print(R"(,"options":{})", json_strings(finding.options));
  for (std::string_view before = R"(,"readings":[)"; const Offer& offer : finding.readings) {
    sink.print(R"({}{{"assumes":{},"options":{}}})", std::exchange(before, ","), json_string(offer.assumes),
               json_strings(offer.options));
  }
  if (!finding.readings.empty()) sink.write("]");
  if (finding.place.line > 0)
    sink.print(R"(,"line":{},"column":{})", finding.place.line, finding.place.column);
}

std::string as_shell_words(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) (line += line.empty() ? "" : " ") += as_shell_word(word);
  return line;
}

}  // namespace text
}  // namespace maze
