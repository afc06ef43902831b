// `maze convert`: one maze, in another layout.
#include <memory>
#include <sstream>

#include "cli/commands/attempt.hpp"
#include "cli/options/rule_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/output_file.hpp"
#include "maze/finding.hpp"
#include "maze/write.hpp"
#include "read/load_file.hpp"
#include "text/fault.hpp"
#include "write/layouts/spellings.hpp"

namespace maze::cli {
namespace {

struct ConvertOptions {
  ReadOptions read = {.guess = true, .ends_optional = true};
  std::optional<Layout> to;
  std::optional<std::filesystem::path> output;
  ColourChoice colour = ColourChoice::Auto;
};

OptionGroup target_options(ConvertOptions& options) {
  return {"Output",
          {
              one_of("--to", "LAYOUT", "matrix, characters, thin-walls, movingai or png; required",
                     names_in(written_layouts()),
                     [&](std::size_t index) { options.to = written_layouts().at(index); }),
              single("-o,--output", "FILE", "Write to FILE, and not to stdout",
                     [&](const auto& text) {
                       options.output = text == "-" ? std::nullopt : std::optional(output_path(text));
                     }),
              colour_option(options.colour),
          }};
}

/// Empty if it failed. Messages go to stderr either way.
std::optional<std::string> converted(const std::string& file, Layout layout, const ConvertOptions& options) {
  std::optional<Reading> reading;
  const auto report = [&](const Finding& finding) {
    write_err(message_about(file, finding, options.colour));
  };
  // The writer knows cells, but not where they stand in the file, or how the user counts them.
  const auto report_writing = [&](Finding finding) {
    if (finding.cell)
      finding = reading->source->finding(finding.severity, finding.code, finding.message, {*finding.cell});
    report(std::move(finding));
  };
  try {
    reading = read_maze(load_file(file, options.read.max_bytes), options.read);
    std::ranges::for_each(reading->warnings, report);
    std::ostringstream bytes;
    bytes.exceptions(std::ios::badbit);  // Or running out of memory would only cut it short.
    std::ranges::for_each(write_maze(reading->maze, layout, bytes), report_writing);
    return std::move(bytes).str();
  } catch (...) {
    reading ? report_writing(current_input_fault()) : report(current_input_fault());
    return std::nullopt;
  }
}

Status convert(const ConvertOptions& options, const Words& operands) {
  if (!options.to) throw UsageError("say which layout to write, such as --to matrix");
  if (operands.size() > 1) throw UsageError("give one maze; the file to write goes after --output");
  if (operands.empty() && is_terminal(stdin))
    throw UsageError("give a maze file, pipe one in, or type one after 'maze convert -'");
  if (options.to == Layout::Png && !options.output && is_terminal(stdout))
    throw UsageError("a terminal cannot show a PNG; give --output FILE");
  const std::string file = operands.empty() ? "-" : operands.front();
  if (options.output) refuse_to_overwrite(file, "--output", *options.output);

  const std::optional<std::string> bytes = converted(file, *options.to, options);
  if (!bytes) return Status::Trouble;
  options.output ? write_file(*options.output, [&](Sink& sink) { sink.write(*bytes); }) : write_out(*bytes);
  return Status::Yes;
}

}  // namespace

Command convert_command() {
  const auto options = std::make_shared<ConvertOptions>();
  return {
      .operands = "--to LAYOUT [FILE]",
      .description =
          "Writes a maze in another layout, which reads back with no options as the same grid\n"
          "and ends. What the layout cannot hold gets a warning. It needs no ends and no path.\n"
          "Exit status: 0 written, 2 bad input, bad usage or other trouble.",
      .groups = {target_options(*options), movement_options(options->read), rule_options(options->read.rules),
                 reading_options(options->read)},
      .examples =
          "  maze convert --to matrix level.txt                 0, 1, 2 and 3, for a program\n"
          "  maze convert --to characters maze.png              a picture as text\n"
          "  maze convert --to png --output a.png level.txt     text as a picture\n",
      .run = [options](const Words& operands) { return convert(*options, operands); },
  };
}

}  // namespace maze::cli
