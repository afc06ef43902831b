#include "cli/commands/result_printer.hpp"

#include "cli/system/console.hpp"
#include "cli/system/output_file.hpp"
#include "text/diagnostic.hpp"
#include "text/printable.hpp"
#include "write/drawing.hpp"
#include "write/explanation.hpp"
#include "write/path_text.hpp"

namespace maze::cli {

void ResultPrinter::write_heading() { out_.print("==> {} <==\n", printable_name(name_.in_full())); }

Status ResultPrinter::present(const Reading& reading, Solution solution) {
  Result result{std::move(solution)};
  if (!result.steps && options_.explain) {
    result.explanation = task_.with_room([&] { return explain(reading.maze); });
  }
  const std::exception_ptr failed_picture = show(reading, result);
  if (!options_.quiet) print(reading, result);
  if (options_.verbose == true && !std::exchange(has_described_, true)) tell(describe(reading, result));
  if (!result.steps) tell_why_not(reading, result);
  if (failed_picture) {
    out_.flush();
    std::rethrow_exception(failed_picture);
  }
  return result.steps ? Status::Yes : Status::No;
}

void ResultPrinter::write_failure(std::string_view status, const Finding& error) {
  if (options_.prints(Format::Summary)) write_summary(status, std::nullopt, name_.in_full(), out_);
  if (options_.prints(Format::Json)) write_json(name_, status, error, out_);
}

void ResultPrinter::report(const Finding& finding) {
  task_.say(collect([&](Sink& sink) { write_diagnostic(file_, finding, options_.colour_messages, sink); }));
}

// The picture goes first, so that a closed pipe does not cost it. Its failure is returned, so that it does
// not cost the results either.
std::exception_ptr ResultPrinter::show(const Reading& reading, const Result& result) {
  const auto draw_as = [&](DrawingFormat format, Sink& sink) {
    draw(reading, result.path, format, sink,
         result.explanation ? result.explanation->walls : std::span<const Spot>());
  };
  std::exception_ptr failed_picture;
  try {
    if (const auto& file = options_.image)
      write_file(*file, [&](Sink& sink) { draw_as(image_format(*file), sink); });
  } catch (const WriteError&) {
    failed_picture = std::current_exception();
  }
  if (options_.prints(Format::Draw))
    draw_as(options_.colour_results ? DrawingFormat::ColouredText : DrawingFormat::Text, out_);
  return failed_picture;
}

void ResultPrinter::print(const Reading& reading, const Result& result) {
  if (options_.format == Format::Summary) write_summary(result.status(), result.steps, name_.in_full(), out_);
  if (options_.format == Format::Json) write_json(name_, reading, result, out_);
  if (!result.path) return;
  if (options_.format == Format::Path) write_path(*result.path, out_);
  if (options_.format == Format::Stack) write_stack(*result.path, out_, reading.maze.order);
  if (options_.format == Format::Directions) write_directions(*result.path, out_);
  if (options_.format == Format::Letters) write_letters(*result.path, out_);
}

void ResultPrinter::tell_why_not(const Reading& reading, const Result& result) {
  if (result.explanation) {
    for (Finding& finding : no_path_findings(reading, *result.explanation)) {
      finding.severity = Severity::Note;  // "No path" is an answer, and no error.
      report(finding);
    }
  } else if (!options_.names_files()) {
    tell(formatted("{}; --explain says why{}", no_path_in_words(reading.maze), inversion_hint(reading)));
  }
}

void ResultPrinter::tell(std::string_view news) {
  task_.say(printable(formatted("{}: {}", name_.in_full(), news)) + '\n');
}

}  // namespace maze::cli
