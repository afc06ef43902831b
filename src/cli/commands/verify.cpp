// `maze verify`: many answers to one maze, or a data set with an answer in each record.
#include "maze/verify.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/commands/command.hpp"
#include "cli/options/maze_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/system/inputs.hpp"

namespace maze::cli {
namespace {

enum class GradeFormat : std::uint8_t { Text, Summary, Json };
constexpr Names<3> names_of(GradeFormat /*type*/) { return {"text", "summary", "json"}; }

struct VerifyRequest {
  MazeOptions maze;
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

void add_answer_options(OptionGroup group, VerifyRequest& request) {
  group.flag("-s,--shortest", "A right path must also be a cheapest one", request.shortest);
  group.one_of("--origin", "N", "Answers count cells from 0 or 1 (default: 0, or 1 with --one-based)",
               {"0", "1"}, [&](std::size_t origin) { request.origin = static_cast<int>(origin); });
  add_order_option(group, request.order, "The order of moves that a stack's cursors count in");
  group.choice<GradeFormat>("--format", "NAME", "{}", request.format);
  add_quiet_option(group, request.quiet);
  group.flag("-v,--verbose", "Say on stderr how the maze was read", request.verbose);
  add_colour_option(group, request.colour);
}

/// Throws what `current_input_fault` takes.
Judge judge_for(const Input& input, const VerifyRequest& request, Task& task) {
  Reading reading = input.read();
  reading.maze.order = request.order;
  for (const Finding& warning : reading.warnings)
    task.say(message_about(input.name().file, input.placed(warning), request.colour));
  if (request.verbose) task.say(safe_to_print(input.name().in_full() + ": " + describe(reading)) + '\n');
  const ReadOptions& options = input.options();
  return Judge(std::move(reading),
               {request.shortest, request.origin.value_or(options.one_based ? 1 : 0), options.xy});
}

Status report(const InputName& answer, const Judgement& judgement, const VerifyRequest& request, Task& task) {
  if (request.prints(GradeFormat::Summary))
    write_summary(answer, name(judgement.grade), judgement.steps, task.out());
  if (request.prints(GradeFormat::Json)) write_json(answer, judgement, task.out());
  if (judgement.grade == Grade::Invalid) {
    task.say(message_about(answer.file, judgement.reason.value(), request.colour));
    return Status::Trouble;
  }
  if (request.prints(GradeFormat::Text))
    write_text(answer, judgement, wants_colour(request.colour, stdout), task.out());
  return judgement.grade == Grade::Right ? Status::Yes : Status::No;
}

Status grade_record(const Input& input, const VerifyRequest& request, Task& task) {
  Judgement judgement;
  try {
    // With a key for the answer, any input but a record fails to be read.
    const Judge judge = judge_for(input, request, task);
    judgement = task.with_room([&] { return judge.judge(input.record()->answer()); });
    if (judgement.reason)
      judgement.reason = input.placed(input.record()->in_answer(std::move(*judgement.reason)));
  } catch (...) {
    judgement = {.reason = input.placed(current_input_fault())};
  }
  return report(input.name(), judgement, request, task);
}

Status grade_file(const std::string& file, bool is_in_folder, const Judge& judge,
                  const VerifyRequest& request, Task& task) {
  Judgement judgement;
  try {
    // A pipe that was handed in with a class's answers would never end.
    if (std::error_code ignored; is_in_folder && std::filesystem::is_other(file, ignored))
      throw std::system_error(std::make_error_code(std::errc::not_supported), "this is not a regular file");
    judgement = task.with_room([&] { return judge.judge(task.load(file, request.maze.given().max_bytes)); });
  } catch (...) {
    judgement.reason = current_input_fault();
  }
  return report({file}, judgement, request, task);
}

/// The last first, and without hidden ones. Empty for what is no folder, or cannot be listed.
std::vector<std::string> files_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) files.push_back(entry->path().string());
  }
  if (error) return {};
  std::ranges::sort(files, std::greater());
  return files;
}

Status grade_files(FileNames& names, const Judge& judge, const VerifyRequest& request) {
  std::vector<std::string> waiting;
  const auto next = [&]() -> std::optional<Job> {
    std::optional<std::string> file;
    if (waiting.empty()) {
      if (file = names.next(); !file) return std::nullopt;
      if (file != "-") waiting = files_in(*file);
    }
    // An empty folder is taken for a file, so that it is an error like any other.
    const bool is_in_folder = !waiting.empty();
    if (is_in_folder) {
      file = std::move(waiting.back());
      waiting.pop_back();
    }
    return [&, is_in_folder, file = std::move(*file)](Task& task) {
      return grade_file(file, is_in_folder, judge, request, task);
    };
  };
  const ReadOptions& limits = request.maze.given();
  return run_batch(next, {request.batch.threads(), limits.max_cells, limits.max_bytes});
}

Status run_verify(VerifyRequest& request, const Words& operands) {
  request.maze.settle([&](ReadOptions& options) { fit_moves_to_order(options, request.order); });
  const ReadOptions& given = request.maze.given();
  const auto plan = [&](const std::string& file) { return request.maze.plan(file, request.batch.fields); };

  if (!request.batch.fields.answer.empty()) {
    if (operands.size() > 1) throw UsageError("with --field answer=KEY, give only the data set");
    FileNames names(operands, request.batch);
    if (names.is_lost_user()) throw UsageError("give a data set, or pipe one in");
    return visit_inputs(names, plan, given, request.batch.threads(),
                        [&](Input& input, Task& task) { return grade_record(input, request, task); });
  }

  if (splits(given, request.batch.fields))
    throw UsageError(
        "answers in files are to one maze; pick it with --grid N, or grade each record with --field "
        "answer=KEY");
  if (operands.size() < (request.batch.files_from ? 1U : 2U))
    throw UsageError(
        "give a maze and then the answers to it, where - is stdin; or a data set with --field answer=KEY");
  if (std::ranges::count(operands, "-") + (request.batch.files_from == "-" ? 1 : 0) > 1)
    throw UsageError("only one of the files can be - for stdin");
  FileNames answers({operands.begin() + 1, operands.end()}, request.batch);
  const BatchOptions no_list;
  FileNames maze({operands.front()}, no_list);
  std::optional<Judge> judge;
  visit_inputs(maze, plan, given, 1, [&](Input& input, Task& task) {
    const auto prepare = [&] {
      judge = judge_for(input, request, task);
      return Status::Yes;
    };
    return attempt(input, prepare, [&](std::string_view /*status*/, const Finding& error) {
      task.say(message_about(input.name().file, error, request.colour));
    });
  });
  return judge ? grade_files(answers, *judge, request) : Status::Trouble;
}

void add_verify_options(Parser& parser, VerifyRequest& request) {
  add_answer_options(parser.group("Answers"), request);
  request.maze.add_to(parser);
  add_batch_options(parser, request.batch);
}

}  // namespace

Command verify_command() {
  const auto request = std::make_shared<VerifyRequest>();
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
          "  maze verify --format summary a.txt class/    one line for each answer\n"
          "  maze verify --field answer=reply set.jsonl   each record against its own maze\n",
      .common_options = {"--shortest", "--origin", "--xy", "--format", "--moves"},
      .add_options = [request](Parser& parser) { add_verify_options(parser, *request); },
      .run = [request](const Words& operands) { return run_verify(*request, operands); },
  };
}

}  // namespace maze::cli
