#include "cli/commands/reporter.hpp"

#include <array>
#include <cerrno>

#include "check/junit.hpp"
#include "cli/system/output_file.hpp"
#include "cli/system/repository.hpp"
#include "text/printable.hpp"

namespace maze::cli {
namespace {

constexpr std::string_view cases_name = "a temporary file for --junit";

}  // namespace

Reporter::Reporter(const ReportOptions& options) : options_(options) {
  if (!options.junit) return;
  cases_.reset(std::tmpfile());
  if (!cases_) throw WriteError(cases_name, errno);
}

void Reporter::add(const Report& report) {
  tally_.add(report);
  if (options_.verbose) say_how_read(report);
  if (!report.findings.empty() || options_.format == ReportFormat::Json) print(report);
  if (cases_)
    write_to(cases_.get(), cases_name, collect([&](Sink& sink) { write_junit_case(report, sink); }));
}

void Reporter::say_how_read(const Report& report) {
  const std::string how = report.outcome == Outcome::Skipped ? "skipped" : report.how_read;
  if (how.empty()) return;
  write_err(printable(formatted("{}: {}", report.name().in_full(), how)) + '\n');
}

void Reporter::print(const Report& report) {
  const bool is_result = report.outcome == Outcome::Passed || report.outcome == Outcome::Failed;
  Sink out([&](std::string_view piece) {
    if (!options_.quiet) write_out(piece);
  });
  if (options_.format == ReportFormat::Github) {
    write_annotations({name_in_repository(report.file), report.outcome, report.findings}, out);
  }
  if (options_.format == ReportFormat::Json) {
    write_json(report, out);
  } else if (is_result) {
    write_text(report, wants_colour(options_.colour, stdout), out);
  }
  out.flush();
  if (is_result) return;
  write_err(collect([&](Sink& sink) { write_text(report, wants_colour(options_.colour, stderr), sink); }));
}

void Reporter::finish() {
  if (!options_.quiet && options_.format != ReportFormat::Json) write_out(tally_.in_words() + '\n');
  if (options_.junit)
    write_file(*options_.junit,
               [&](std::ostream& out) { write_to_stream(out, [&](Sink& sink) { write_junit(sink); }); });
}

void Reporter::write_junit(Sink& sink) {
  write_junit_head(tally_, sink);
  std::rewind(cases_.get());
  std::array<char, 8192> piece;
  while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), cases_.get())) {
    sink.write({piece.data(), size});
  }
  if (std::ferror(cases_.get()) != 0) throw WriteError(cases_name, errno);
  write_junit_foot(sink);
}

}  // namespace maze::cli
