// `maze verify`: its options, and the batch of answers.
#include <algorithm>
#include <memory>

#include "cli/commands/command.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/batch.hpp"
#include "cli/system/file_names.hpp"
#include "maze/finding.hpp"
#include "maze/print.hpp"
#include "read/load_file.hpp"
#include "text/printable.hpp"
#include "verify/grade.hpp"

namespace maze::cli {
namespace {

enum class GradeFormat : std::uint8_t { Text, Summary, Json };
constexpr Names<3> names_of(GradeFormat /*type*/) { return {"text", "summary", "json"}; }

struct VerifyOptions {
  ReadOptions read;
  BatchOptions batch;
  bool shortest = false;
  std::optional<int> origin;
  std::vector<Direction> order;
  GradeFormat format = GradeFormat::Text;
  ColourChoice colour = ColourChoice::Auto;
  bool quiet = false;
  bool verbose = false;

  bool prints(GradeFormat wanted) const { return !quiet && format == wanted; }
};

void add_answer_options(OptionGroup group, VerifyOptions& options) {
  group.flag("-s,--shortest", "A right path must also be a cheapest one", options.shortest);
  group.one_of("--origin", "N", "Answers count cells from 0 or 1 (default: 0, or 1 with --one-based)",
               {"0", "1"}, [&](std::size_t origin) { options.origin = static_cast<int>(origin); });
  add_order_option(group, options.order, "The order of moves that a stack's cursors count in");
  group.choice<GradeFormat>("--format", "NAME", "text, summary or json", options.format);
  add_quiet_option(group, options.quiet);
  group.flag("-v,--verbose", "Say on stderr how the maze was read", options.verbose);
  add_colour_option(group, options.colour);
}

Status grade(const std::string& file, bool named, const Judge& judge, const VerifyOptions& options,
             Task& task) {
  Judgement judgement;
  try {
    if (!named) refuse_special_file(file);
    judgement = task.with_room([&] { return judge.judge(task.load(file, options.read.max_bytes)); });
  } catch (...) {
    judgement.reason = current_input_fault();
  }
  // The message already numbers cells as the answer does.
  if (judgement.reason && judgement.reason->cell)
    judgement.reason->cell = Numbering{options.read.one_based}.shown(*judgement.reason->cell);
  if (options.prints(GradeFormat::Summary))
    write_summary({file}, name(judgement.grade), judgement.steps, task.out());
  if (options.prints(GradeFormat::Json))
    write_to_stream(task.out(), [&](Sink& sink) { write_json(file, judgement, sink); });
  if (judgement.grade == Grade::Invalid) {
    task.say(message_about(file, judgement.reason.value(), options.colour));
    return Status::Trouble;
  }
  if (options.prints(GradeFormat::Text))
    write_to_stream(task.out(), [&](Sink& sink) {
      write_text(file, judgement, wants_colour(options.colour, stdout), sink);
    });
  return judgement.grade == Grade::Right ? Status::Yes : Status::No;
}

Status grade_all(FileNames& inputs, const Judge& judge, const VerifyOptions& options) {
  std::filesystem::path folder;
  Words waiting;  // The first is at the back.
  const auto next = [&]() -> std::optional<Job> {
    std::optional<std::string> file;
    if (waiting.empty()) {
      if (file = inputs.next(); !file) return std::nullopt;
      // What has no names to list is taken for a file, so that an empty folder is an error like any other.
      std::error_code error;
      std::filesystem::directory_iterator entry;
      if (file != "-") entry = {folder = *file, error};
      for (; !error && entry != decltype(entry)(); entry.increment(error)) {
        if (std::string name = entry->path().filename(); !name.starts_with('.')) waiting.push_back(name);
      }
      std::ranges::sort(waiting, std::greater());
      if (error) waiting = {};
    }
    const bool named = waiting.empty();
    if (!named) file = folder / waiting.back();
    if (!named) waiting.pop_back();
    return
        [&, named, file = std::move(*file)](Task& task) { return grade(file, named, judge, options, task); };
  };
  return run_batch(next, {options.batch.threads(), options.read.max_cells, options.read.max_bytes});
}

Status verify(VerifyOptions& options, const Words& operands) {
  fit_moves_to_order(options.read, options.order);
  if (operands.size() < (options.batch.files_from ? 1U : 2U)) {
    throw UsageError("give a maze and then the answers to it; one of them may be - for stdin");
  }
  if (std::ranges::count(operands, "-") + (options.batch.files_from == "-" ? 1 : 0) > 1) {
    throw UsageError("only one of the files can be - for stdin");
  }
  FileNames inputs({operands.begin() + 1, operands.end()}, options.batch);
  const std::string& file = operands.front();
  std::optional<Judge> judge;
  try {
    Reading reading = read_maze(load_file(file, options.read.max_bytes), options.read);
    reading.maze.order = options.order;
    for (const Finding& warning : reading.warnings) write_err(message_about(file, warning, options.colour));
    if (options.verbose) write_err(printable(formatted("{}: {}", file, describe(reading))) + '\n');
    judge.emplace(std::move(reading),
                  JudgeOptions{options.shortest, options.origin.value_or(options.read.one_based ? 1 : 0)});
  } catch (...) {
    write_err(message_about(file, current_input_fault(), options.colour));
    return Status::Trouble;
  }
  return grade_all(inputs, *judge, options);
}

}  // namespace

Command verify_command(Parser& parser) {
  const auto options = std::make_shared<VerifyOptions>();
  add_answer_options(parser.group("Answers"), *options);
  add_read_options(parser, options->read);
  add_batch_options(parser, options->batch);
  return {
      .operands = "MAZE ANSWER...",
      .description =
          "Judges answers to a maze: ROW COL pairs, compass points, RRDDLU, the words up, down,\n"
          "left and right, the maze with the path drawn in, what maze itself prints, or NO. Prose\n"
          "around a path is skipped. An ANSWER is a file or a folder of them, and one file may be\n"
          "- for stdin.",
      .exit_status = "0 all right, 1 one is wrong, 2 one cannot be read, or other trouble.",
      .examples =
          "  ./solver < a.txt | maze verify a.txt -       is the path legal?\n"
          "  maze verify --shortest a.txt answer.txt      and is it a shortest one?\n"
          "  maze verify --format summary a.txt class/    one line for each answer\n",
      .common_options = {"--shortest", "--origin", "--format", "--moves"},
      .run = [options](const Words& operands) { return verify(*options, operands); },
  };
}

}  // namespace maze::cli
