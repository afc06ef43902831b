// `maze convert`: one maze, in another layout.
#include "cli/commands/command.hpp"
#include "cli/options/maze_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/inputs.hpp"
#include "cli/system/output_file.hpp"
#include "maze/write.hpp"

namespace maze::cli {
namespace {

struct ConvertRequest {
  MazeOptions maze{{.guess = true, .ends_optional = true}};
  std::optional<Layout> to;
  std::optional<std::filesystem::path> output;
  ColourChoice colour = ColourChoice::Auto;
};

Status convert_input(const Input& input, const ConvertRequest& request, Task& task) {
  const auto report = [&](const Finding& finding) {
    task.say(message_about(input.name().file, finding, request.colour));
  };
  const auto work = [&] {
    const Reading reading = input.read();
    for (const Finding& warning : reading.warnings) report(warning);
    std::vector<Finding> losses;
    const std::string bytes =
        text_of([&](std::ostream& out) { losses = write_maze(reading, request.to.value(), out); });
    for (const Finding& loss : losses) report(loss);
    const auto write = [&](std::ostream& out) { out << bytes; };
    request.output ? write_file(*request.output, write) : write(task.out());
    return Status::Yes;
  };
  return attempt(input, work, [&](std::string_view /*status*/, const Finding& error) { report(error); });
}

Status run_convert(ConvertRequest& request, const Words& operands) {
  if (!request.to) throw UsageError("say which layout to write, such as --to matrix");
  if (operands.size() > 1) throw UsageError("give one maze; the file to write goes after --output");
  request.maze.settle();
  const BatchOptions no_batch;
  FileNames names(operands, no_batch);
  if (names.is_lost_user())
    throw UsageError("give a maze file, pipe one in, or type one after 'maze convert -'");
  if (request.to == Layout::Png && !request.output && is_terminal(stdout))
    throw UsageError("a terminal cannot show a PNG; give --output FILE");
  const auto plan = [&](const std::string& file) {
    if (request.output) refuse_to_overwrite(file, "--output", *request.output);
    FileToRead planned = request.maze.plan(file);
    if (planned.is_split()) throw UsageError("convert writes one maze; give --grid a number or a name");
    return planned;
  };
  return visit_inputs(names, plan, request.maze.given(), 1,
                      [&](Input& input, Task& task) { return convert_input(input, request, task); });
}

void add_convert_options(Parser& parser, ConvertRequest& request) {
  OptionGroup output = parser.group("Output");
  output.one_of("--to", "LAYOUT", "{}; required", names_in(written_layouts()),
                [&](std::size_t index) { request.to = written_layouts().at(index); });
  output.value("-o,--output", "FILE", "Write to FILE, and not to stdout", [&](const std::string& text) {
    request.output = text == "-" ? std::nullopt : std::optional(output_path(text));
  });
  add_colour_option(output, request.colour);
  request.maze.add_to(parser);
}

}  // namespace

Command convert_command() {
  const auto request = std::make_shared<ConvertRequest>();
  return {
      .operands = "--to LAYOUT [FILE]",
      .description =
          "Writes a maze in another layout, which reads back with no options as the same grid\n"
          "and ends. What the layout cannot hold gets a warning. It needs no ends and no path.",
      .exit_status = "0 written, 2 bad input, bad usage or other trouble.",
      .examples =
          "  maze convert --to matrix level.txt            0, 1, 2 and 3, for a program\n"
          "  maze convert --to characters maze.png         a picture as text\n"
          "  maze convert --to png -o a.png level.txt      text as a picture\n",
      .common_options = {"--to", "--output", "--start", "--goal", "--wall", "--grid"},
      .add_options = [request](Parser& parser) { add_convert_options(parser, *request); },
      .run = [request](const Words& operands) { return run_convert(*request, operands); },
  };
}

}  // namespace maze::cli
