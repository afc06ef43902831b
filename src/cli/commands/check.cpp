// `maze check`: its options, and the batch of fixtures.
#include <algorithm>
#include <chrono>
#include <memory>
#include <mutex>

#include "cli/commands/command.hpp"
#include "cli/commands/reporter.hpp"
#include "cli/options/check_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/system/inputs.hpp"

namespace maze::cli {
namespace {

constexpr const char* nothing_to_check = "nothing to check; give files or folders, or pipe a maze in";

struct CheckRequest {
  FixtureOptions fixture;
  ReportOptions report;
  BatchOptions batch;
  bool pin = false;
};

void add_report_options(OptionGroup group, CheckRequest& request) {
  ReportOptions& options = request.report;
  const Option format = group.choice<ReportFormat>("--format", "NAME", "{}", options.format);
  const Option junit = group.value("--junit", "FILE", "Write JUnit XML as well",
                                   [&](const std::string& text) { options.junit = junit_path(text); });
  const Option quiet = add_quiet_option(group, options.quiet);
  group.flag("--pin", "Print conf lines that hold each fixture as it is today", request.pin)
      .excludes(format)
      .excludes(junit)
      .excludes(quiet);
  group.flag("-v,--verbose", "Say on stderr how each file was read", options.verbose);
  add_colour_option(group, options.colour);
}

/// The options of the command line alone. Throws UsageError for any that would have no effect.
CheckOptions checked_command_line(CheckRequest& request) {
  CheckOptions given;
  request.fixture.lay_over(given);
  given.refuse_ignored();
  if (given.skip)
    throw UsageError("--skip: this would skip every file; put it after a glob in maze-check.conf");
  if (!request.pin) return given;
  if (given.wanted.shortest_steps || given.wanted.shortest_cost || given.must_fail ||
      given.expect == Expect::NoPath || given.expect == Expect::Invalid) {
    throw UsageError("--pin finds the verdict, the steps and the cost itself; leave out what expects them");
  }
  if (given.map)
    throw UsageError("--pin cannot repeat --map, which a conf takes from its own folder; give it there");
  return given;
}

/// The options that a pinned line must repeat, for its fixture to be read as it is now.
Words words_to_pin(const CheckRequest& request) {
  Words words = request.fixture.reading_words();
  const RecordFields& fields = request.batch.fields;
  for (const auto& [role, key] : {std::pair{"grid=", fields.grid},
                                  {"start=", fields.start},
                                  {"goal=", fields.goal},
                                  {"id=", fields.id},
                                  {"answer=", fields.answer}}) {
    if (!key.empty()) words.insert(words.end(), {"--field", role + key});
  }
  return words;
}

bool is_one_file(const std::string& path) {
  std::error_code ignored;
  return !is_conf_name(path) && !std::filesystem::is_directory(path, ignored);
}

class CheckRun {
 public:
  CheckRun(CheckRequest& request, const Words& operands)
      : request_(request),
        given_(checked_command_line(request)),
        operands_(operands),
        names_(operands, request.batch),
        finder_(conf_syntax(), [&request](CheckOptions& options) {
          request.fixture.lay_over(options);
          if (request.batch.fields.any()) options.fields = request.batch.fields;
          options.pin = request.pin;
        }) {}

  Status run() {
    if (names_.is_lost_user()) throw UsageError(nothing_to_check);
    reporter_.emplace(request_.report, request_.pin ? std::optional(start_pins()) : std::nullopt);
    // For one maze, a second thread would only cost the time that it takes to start.
    const bool is_batch = !one_file_ || splits(given_.read, request_.batch.fields);
    run_batch([this] { return next_job(); },
              {is_batch ? threads_ : 1, given_.read.max_cells, given_.read.max_bytes});
    return reporter_->finish();
  }

 private:
  /// Which conf the lines are for depends on all the names, so this reads any list of them to its end.
  Pins start_pins() {
    operands_.clear();
    while (std::optional<std::string> name = names_.next()) operands_.push_back(std::move(*name));
    return {operands_, words_to_pin(request_)};
  }

  /// Returns false when there are no more. The names of a list are not remembered, as it may be endless.
  bool add_next_name() {
    const std::optional<std::string> listed = names_.next();
    const bool is_operand = names_taken_ < operands_.size();
    if (!listed && !is_operand) return false;
    finder_.add(is_operand ? operands_[names_taken_++] : *listed, is_operand);
    return true;
  }

  std::optional<Job> next_job() {
    while (true) {
      if (std::optional<Job> job = jobs_.next()) return job;
      std::optional<Found> found = finder_.next();
      if (!found) {
        if (!add_next_name()) return std::nullopt;
      } else if (const Report* const report = std::get_if<Report>(&*found)) {
        return [this, report = *report](Task& task) { return hand_in(report, task); };
      } else {
        start_jobs(std::get<Fixture>(std::move(*found)));
      }
    }
  }

  void start_jobs(Fixture fixture) {
    FileToRead file{.name = fixture.file,
                    .options = std::make_shared<const ReadOptions>(fixture.options.reading()),
                    .fields = fixture.options.fields,
                    .context = {.allows_bare_map = true},
                    .takes_scenario = true};
    jobs_ = FileJobs(std::move(file), [this, fixture = std::move(fixture)](Input& input, Task& task) {
      return hand_in(timed_check(fixture, input, task), task);
    });
  }

  Report timed_check(const Fixture& fixture, Input& input, Task& task) {
    const auto began = std::chrono::steady_clock::now();
    Report report;
    try {
      report = task.with_room([&] {
        return input.scenario() != nullptr ? check_queries(fixture, input.scenario()->bytes, task)
                                           : check_maze(fixture, [&] { return read(input); });
      });
    } catch (const std::bad_alloc&) {
      report = {.input = {}, .outcome = Outcome::Trouble, .findings = {current_input_fault()}};
    }
    report.input = input.name();
    for (Finding& finding : report.findings) finding = input.placed(std::move(finding));
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return report;
  }

  Reading read(const Input& input) const {
    try {
      return input.read();
    } catch (const InputError& error) {
      // `xargs maze check` with no names gives an empty stdin, which must not satisfy --expect invalid.
      if (operands_.empty() && !request_.batch.files_from && error.finding().code == name(Code::Empty))
        throw UsageError(nothing_to_check);
      throw;
    }
  }

  /// One scenario at a time may share its queries among more threads.
  Report check_queries(const Fixture& fixture, const std::string& bytes, Task& task) {
    const std::unique_lock sharing(sharing_, std::try_to_lock);
    return check_scenario(
        fixture, bytes,
        {[&](const std::string& map, std::size_t max_bytes) { return task.load(map, max_bytes); },
         [&](std::size_t cells) { task.reserve_cells(cells); }, sharing ? threads_ : 1});
  }

  /// The reporter keeps the run's status, since --pin may yet refuse a fixture that has passed.
  Status hand_in(Report report, Task& task) {
    task.in_order([this, report = std::move(report)]() mutable { reporter_->add(std::move(report)); });
    return Status::Yes;
  }

  CheckRequest& request_;
  const CheckOptions given_;
  Words operands_;
  const bool one_file_ =
      operands_.size() == 1 && !request_.batch.files_from && is_one_file(operands_.front());
  const unsigned threads_ = request_.batch.threads();
  FileNames names_;
  std::size_t names_taken_ = 0;
  FixtureFinder finder_;
  FileJobs jobs_;
  std::mutex sharing_;
  std::optional<Reporter> reporter_;
};

Status run_check(CheckRequest& request, const Words& operands) {
  if (std::ranges::count(operands, "-") > 1) throw UsageError("only one of the files can be - for stdin");
  return CheckRun(request, operands).run();
}

void add_check_options(Parser& parser, CheckRequest& request) {
  add_report_options(parser.group("Reports"), request);
  request.fixture.add_to(parser);
  add_batch_options(parser, request.batch);
}

}  // namespace

Command check_command() {
  const auto request = std::make_shared<CheckRequest>();
  return {
      .operands = "[PATH...]",
      .description =
          "Checks that each maze is well formed and solvable, or what else is expected of it.\n"
          "A PATH is a file, a folder or - for stdin. The nearest maze-check.conf may give\n"
          "options by file, in lines such as: *.txt --moves 4 --perfect",
      .exit_status = "0 all passed, 1 a fixture failed, 2 the check cannot be trusted.",
      .examples =
          "  maze check set                                every maze in it is solvable\n"
          "  maze check --unique --enclosed a.txt          one path, and no hole\n"
          "  maze check --pin set >> set/maze-check.conf   hold each as it is today\n"
          "  maze check --format github set                annotate a pull request\n",
      .common_options = {"--expect", "--shortest-steps", "--unique", "--enclosed", "--moves", "--pin",
                         "--format", "--junit"},
      .add_options = [request](Parser& parser) { add_check_options(parser, *request); },
      .run = [request](const Words& operands) { return run_check(*request, operands); },
  };
}

}  // namespace maze::cli
