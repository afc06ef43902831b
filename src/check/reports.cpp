// The formats of a report, and the line that sums a run up.
#include <algorithm>
#include <array>
#include <filesystem>
#include <pugixml.hpp>
#include <sstream>

#include "maze/report.hpp"
#include "text/diagnostic.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::checker {
namespace {

/// Such as "2 .md, 1 .py", with the commonest first.
std::string by_extension(const std::map<std::string, std::size_t>& counts) {
  constexpr std::size_t most_listed = 10;  // Files such as core.1234 have an extension each.
  std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
  std::ranges::sort(sorted, [](const auto& one, const auto& other) {
    return one.second != other.second ? one.second > other.second : one.first < other.first;
  });
  std::vector<std::string> parts;
  std::size_t others = 0;
  for (const auto& [extension, count] : sorted) {
    if (parts.size() == most_listed) {
      others += count;
    } else {
      parts.push_back(formatted("{} {}", count, extension.empty() ? "with no extension" : extension));
    }
  }
  if (others > 0) parts.push_back(counted(others, "other"));
  return printable(joined(parts, ", "));
}

std::string percent_encoded(std::string_view text, std::string_view special) {
  std::string encoded;
  for (const char byte : text) {
    encoded += contains(special, byte) ? formatted("%{:02X}", static_cast<int>(byte)) : std::string(1, byte);
  }
  return printable(encoded);
}

std::string workflow_message(std::string_view text) { return percent_encoded(text, "%\r\n"); }
std::string workflow_property(std::string_view text) { return percent_encoded(text, "%\r\n:,"); }

bool counts(Outcome outcome) {
  return outcome == Outcome::Passed || outcome == Outcome::Failed || outcome == Outcome::Trouble;
}

void write_json(const Finding& finding, Sink& sink) {
  sink.print(R"({{"severity":"{}",)", name(finding.severity));
  write_finding_keys(finding, sink);
  if (finding.cell) sink.print(R"(,"cell":[{},{}])", finding.cell->row, finding.cell->col);
  sink.write("}");
}

}  // namespace
}  // namespace maze::checker

namespace maze {

void Tally::add(const Report& report) {
  seconds += report.seconds;
  switch (report.outcome) {
    case Outcome::Passed: ++passed; break;
    case Outcome::Failed: ++failed; break;
    case Outcome::Trouble: ++troubled; break;
    case Outcome::Skipped: ++skipped; break;
    case Outcome::NotChecked:
      ++not_checked[lower_case(std::filesystem::path(report.input.file).extension().native())];
      break;
    case Outcome::Remark: break;
  }
}

std::string Tally::in_words() const {
  return formatted("{} passed, {} failed{}", passed, failed + troubled,
                   not_checked.empty() ? "" : "; not checked: " + checker::by_extension(not_checked));
}

std::string text_report(const Report& report, bool colour) {
  return collect([&](Sink& sink) {
    for (const Finding& finding : report.findings) write_diagnostic(report.input.file, finding, colour, sink);
  });
}

std::string json_report(const Report& report) {
  if (!checker::counts(report.outcome)) return "";
  return collect([&](Sink& sink) {
    sink.print(R"({{{},"passed":{},"findings":[)", report.input.json_keys(),
               report.outcome == Outcome::Passed);
    for (const Finding& finding : report.findings) {
      if (&finding != &report.findings.front()) sink.write(",");
      checker::write_json(finding, sink);
    }
    sink.write("]}\n");
  });
}

std::string verbose_report(const Report& report) {
  const std::string how = report.outcome == Outcome::Skipped ? "skipped" : report.how_read;
  return how.empty() ? "" : printable(formatted("{}: {}", report.input.in_full(), how)) + '\n';
}

std::string github_report(const Report& report, std::string_view path) {
  constexpr std::array<std::string_view, 3> commands{"error", "warning", "notice"};
  std::string lines;
  for (const Finding& finding : report.findings) {
    const Place place = finding.place;
    lines +=
        formatted("::{} file={}{},title={}::{}\n", commands.at(static_cast<std::size_t>(finding.severity)),
                  checker::workflow_property(path),
                  place.line > 0 ? formatted(",line={},col={}", place.line, place.column) : "",
                  checker::workflow_property(finding.code), checker::workflow_message(finding.message));
  }
  return lines;
}

std::string junit_head(const Tally& tally) {
  return formatted(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites {0}>
  <testsuite name="maze check" {0}>
)",
      formatted(R"(tests="{}" failures="{}" errors="{}"{} time="{:.3f}")",
                tally.passed + tally.failed + tally.troubled + tally.skipped, tally.failed, tally.troubled,
                tally.skipped > 0 ? formatted(R"( skipped="{}")", tally.skipped) : "", tally.seconds));
}

std::string junit_case(const Report& report, std::string_view path) {
  if (!checker::counts(report.outcome) && report.outcome != Outcome::Skipped) return "";
  // XML has no way to write most control characters, so all text is made printable first.
  const auto set = [](pugi::xml_node node, const char* attribute, const std::string& value) {
    node.append_attribute(attribute).set_value(value.c_str());
  };
  pugi::xml_document document;
  pugi::xml_node testcase = document.append_child("testcase");
  set(testcase, "classname", "maze");  // Jenkins would split a file's name at its dot.
  set(testcase, "name", printable_name(report.input.in_full()));
  set(testcase, "file", printable(path));
  set(testcase, "time", formatted("{:.3f}", report.seconds));

  if (report.outcome == Outcome::Skipped)
    set(testcase.append_child("skipped"), "message", "its conf says --skip");
  if (!report.findings.empty()) {
    const auto error = std::ranges::find(report.findings, Severity::Error, &Finding::severity);
    const char* const failure = report.outcome == Outcome::Trouble ? "error" : "failure";
    pugi::xml_node details = testcase.append_child(error == report.findings.end() ? "system-out" : failure);
    if (error != report.findings.end()) {
      set(details, "type", error->code);
      set(details, "message", printable(error->message));
    }
    details.text().set(text_report(report).c_str());
  }
  std::ostringstream xml;
  testcase.print(xml, "  ", pugi::format_indent, pugi::encoding_utf8, 2);
  return std::move(xml).str();
}

std::string junit_foot() { return "  </testsuite>\n</testsuites>\n"; }

bool is_junit_report(std::string_view head) {
  pugi::xml_document document;
  // A head is cut short, but what came before is kept. As a fragment, so is any text before the root.
  document.load_buffer(head.data(), head.size(), pugi::parse_fragment);
  const std::string_view root = document.first_child().name();
  return root == "testsuites" || root == "testsuite";
}

}  // namespace maze
