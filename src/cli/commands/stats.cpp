// `maze stats`: a line of numbers for each maze.
#include <memory>

#include "cli/commands/attempt.hpp"
#include "cli/options/order_option.hpp"
#include "cli/options/rule_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/batch.hpp"
#include "cli/system/inputs.hpp"
#include "read/read.hpp"
#include "write/result.hpp"
#include "write/statistics_text.hpp"

namespace maze::cli {
namespace {

enum class StatsFormat : std::uint8_t { Text, Json };
constexpr Names<2> names_of(StatsFormat /*type*/) { return {"text", "json"}; }

struct StatsOptions {
  ReadOptions read = {.guess = true, .ends_optional = true};
  BatchOptions batch;
  std::vector<Direction> order;
  StatsFormat format = StatsFormat::Text;
  ColourChoice colour = ColourChoice::Auto;
};

class Measurer {
 public:
  Measurer(const StatsOptions& options, Task& task) : options_(options), task_(task) {}

  Status measure_file(const std::string& file) {
    return attempt({file}, [&] {
      const MazeFile grids = task_.with_room([&] {
        return MazeFile(task_.load(file, options_.read.max_bytes), options_.read,
                        {.before_allocating = std::bind_front(&Task::reserve_cells, &task_)});
      });
      Status status = Status::Yes;
      for (std::size_t index = 0; index < grids.size(); ++index) {
        const InputName name = name_of_grid(file, index, options_.read);
        status = std::max(status, attempt(name, [&] { return measure_grid(name, grids, index); }));
      }
      return status;
    });
  }

 private:
  Status measure_grid(const InputName& name, const MazeFile& grids, std::size_t index) {
    Reading reading = task_.with_room([&] { return grids.read(index); });
    reading.maze.order = options_.order;
    for (const Finding& warning : reading.warnings) report(name, warning);
    const Statistics statistics = task_.with_room([&] { return measure(reading.maze); });
    options_.format == StatsFormat::Json ? write_json(name, statistics, reading.warnings, task_.out())
                                         : write_statistics_row(name.in_full(), statistics, task_.out());
    return Status::Yes;
  }

  template <class Work>
  Status attempt(const InputName& name, const Work& work) {
    return attempt_input(work, [&](std::string_view status, const Finding& error) {
      options_.format == StatsFormat::Json ? write_json(name, status, error, task_.out())
                                           : write_statistics_row(name.in_full(), std::nullopt, task_.out());
      report(name, error);
    });
  }

  void report(const InputName& name, const Finding& finding) {
    task_.say(message_about(name.file, finding, options_.colour));
  }

  const StatsOptions& options_;
  Task& task_;
};

Status stats(StatsOptions& options, const Words& operands) {
  require_sense(options.read.rules);
  fit_moves_to_order(options.read, options.order);
  Inputs inputs(operands, options.batch);
  if (inputs.is_lost_user())
    throw UsageError("give a maze file, pipe one in, or type one after 'maze stats -'");
  const unsigned threads = inputs.has_several() ? options.batch.threads() : 1;
  if (options.format == StatsFormat::Text) write_out(collect(write_statistics_header));
  const auto next = [&]() -> std::optional<Job> {
    std::optional<std::string> file = inputs.next();
    if (!file) return std::nullopt;
    return [&options, file = std::move(*file)](Task& task) {
      return Measurer(options, task).measure_file(file);
    };
  };
  return run_batch(next, {threads, options.read.max_cells, options.read.max_bytes});
}

}  // namespace

Command stats_command() {
  const auto options = std::make_shared<StatsOptions>();
  return {
      .operands = "[FILE...]",
      .description =
          "Prints a line for each maze: its size, open cells, regions, dead ends, junctions\n"
          "and loops, and the steps of its shortest path and of backtracking's.\n"
          "Exit status: 0 if every maze was read, with a path or not, and else 2.",
      .groups = {{"Results",
                  {choice<StatsFormat>("--format", "NAME", "text, with tabs between columns, or json",
                                       options->format),
                   order_option(options->order), colour_option(options->colour)}},
                 movement_options(options->read),
                 reading_options(options->read),
                 rule_options(options->read.rules),
                 batch_options(options->batch)},
      .examples =
          "  maze stats levels/*.txt | column -t     a table to read\n"
          "  maze stats --format json level.txt      one object for a script\n",
      .run = [options](const Words& operands) { return stats(*options, operands); },
  };
}

}  // namespace maze::cli
