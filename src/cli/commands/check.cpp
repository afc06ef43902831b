// `maze check`: its options, and the batch of fixtures.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>

#include "check/check_fixture.hpp"
#include "check/folders/fixture_finder.hpp"
#include "cli/commands/command.hpp"
#include "cli/commands/junit_file.hpp"
#include "cli/commands/reporter.hpp"
#include "cli/options/check_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/batch.hpp"
#include "cli/system/file_names.hpp"
#include "cli/system/output_file.hpp"
#include "maze/print.hpp"
#include "read/load_file.hpp"

namespace maze::cli {
namespace {

constexpr std::size_t most_conf_bytes = std::size_t{64} << 20U;
constexpr const char* nothing_to_check = "nothing to check; give files or folders, or pipe a maze in";

struct CheckRequest {
  FixtureOptions fixture;
  ReportOptions report;
  BatchOptions batch;
};

void add_report_options(OptionGroup group, ReportOptions& options) {
  group.choice<ReportFormat>("--format", "NAME", "text, json or github", options.format);
  group.value("--junit", "FILE", "Write JUnit XML as well",
              [&](const std::string& text) { options.junit = junit_path(text); });
  add_quiet_option(group, options.quiet);
  group.flag("-v,--verbose", "Say on stderr how each file was read", options.verbose);
  add_colour_option(group, options.colour);
}

bool is_one_fixture(const std::filesystem::path& path) {
  std::error_code ignored;
  return path.filename() != conf_name && !std::filesystem::is_directory(path, ignored);
}

class Run {
 public:
  Run(CheckRequest& options, const Words& operands)
      : options_(options),
        nothing_named_(operands.empty() && !options.batch.files_from),
        one_fixture_(operands.size() == 1 && !options.batch.files_from && is_one_fixture(operands.front())),
        operand_count_(operands.size()),
        inputs_(operands, options.batch),
        finder_(finder_hooks()),
        reporter_(options.report) {}

  Status check_all() {
    if (inputs_.is_lost_user()) throw UsageError(nothing_to_check);
    if (options_.batch.files_from) protect(*options_.batch.files_from);
    if (options_.report.junit) prepare_junit_file(*options_.report.junit, finder_hooks());
    CheckOptions given;
    options_.fixture.apply_command_line(given);
    if (given.skip)
      throw UsageError("--skip: this would skip every file; put it after a glob in maze-check.conf");
    const Status status =
        run_batch([this] { return next_job(); },
                  {one_fixture_ ? 1 : threads_, given.read.max_cells, given.read.max_bytes});
    reporter_.finish();
    return status;
  }

 private:
  void protect(const std::string& input) const {
    if (options_.report.junit) refuse_to_overwrite(input, "--junit", *options_.report.junit);
  }

  FixtureFinder::Hooks finder_hooks() const {
    return {.load =
                [this](const std::string& conf) {
                  protect(conf);
                  refuse_special_file(conf);
                  return load_file(conf, most_conf_bytes);
                },
            .apply_line = std::bind_front(&FixtureOptions::apply_line, &options_.fixture),
            .apply_command_line = std::bind_front(&FixtureOptions::apply_command_line, &options_.fixture)};
  }

  std::optional<Job> next_job() {
    std::optional<Found> found;
    while (!(found = finder_.next())) {
      const std::optional<std::string> name = inputs_.next();
      if (!name) return std::nullopt;
      finder_.add(*name, names_taken_++ < operand_count_);
    }
    return [this, found = std::move(*found)](Task& task) {
      const Report* const finished = std::get_if<Report>(&found);
      return hand_in(finished != nullptr ? std::vector{*finished} : check(std::get<Fixture>(found), task),
                     task);
    };
  }

  std::vector<Report> check(const Fixture& fixture, Task& task) {
    const auto load = [&](const std::string& file) {
      protect(file);
      std::string bytes = task.load(file, fixture.options.read.max_bytes);
      // `xargs maze check` with no names gives an empty stdin, which must not satisfy --expect invalid.
      if (nothing_named_ && bytes.empty()) throw UsageError(nothing_to_check);
      return bytes;
    };
    const auto began = std::chrono::steady_clock::now();
    // One scenario at a time may share its queries among more threads.
    const bool shares = (one_fixture_ || fixture.file.ends_with(".scen")) && !sharing_.exchange(true);
    const Resources resources{load, std::bind_front(&Task::reserve_cells, &task), shares ? threads_ : 1};
    std::vector<Report> reports;
    try {
      reports = task.with_room([&] { return check_fixture(fixture, resources); });
    } catch (const std::bad_alloc&) {
      reports = {{fixture.file, Outcome::Trouble, {current_input_fault()}}};
    }
    if (shares) sharing_ = false;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    for (Report& report : reports) report.seconds = taken.count() / static_cast<double>(reports.size());
    return reports;
  }

  Status hand_in(std::vector<Report> reports, Task& task) {
    Status status = Status::Yes;
    for (const Report& report : reports) {
      if (report.outcome == Outcome::Failed) status = std::max(status, Status::No);
      if (report.outcome == Outcome::Trouble) status = Status::Trouble;
    }
    task.in_order([this, reports = std::move(reports)] {
      for (const Report& report : reports) reporter_.add(report);
    });
    return status;
  }

  CheckRequest& options_;
  const unsigned threads_ = options_.batch.threads();
  std::atomic<bool> sharing_ = false;
  const bool nothing_named_;
  const bool one_fixture_;  // A second thread would then only cost the time that it takes to start.
  const std::size_t operand_count_;
  std::size_t names_taken_ = 0;
  FileNames inputs_;
  FixtureFinder finder_;
  Reporter reporter_;
};

Status check(CheckRequest& options, const Words& operands) {
  if (std::ranges::count(operands, "-") > 1) throw UsageError("only one of the files can be - for stdin");
  return Run(options, operands).check_all();
}

}  // namespace

Command check_command(Parser& parser) {
  const auto options = std::make_shared<CheckRequest>();
  add_report_options(parser.group("Reports"), options->report);
  options->fixture.add_to(parser);
  add_batch_options(parser, options->batch);
  return {
      .operands = "[PATH...]",
      .description =
          "Checks that each maze is well formed and solvable, or what else is expected of it.\n"
          "A PATH is a file, a folder or - for stdin. The nearest maze-check.conf may give\n"
          "options by file, in lines such as: *.txt --moves 4 --perfect",
      .exit_status = "0 all passed, 1 a fixture failed, 2 the check cannot be trusted.",
      .examples =
          "  maze check levels                       every maze in a folder is solvable\n"
          "  maze check --unique --enclosed a.txt    one path, and no hole in the outer wall\n"
          "  maze check --format github levels       annotate a pull request\n"
          "  maze check arena.map.scen               every query has its listed cost\n",
      .common_options = {"--expect", "--shortest-steps", "--unique", "--enclosed", "--moves", "--format",
                         "--junit"},
      .run = [options](const Words& operands) { return check(*options, operands); },
  };
}

}  // namespace maze::cli
