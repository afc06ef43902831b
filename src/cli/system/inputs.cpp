#include "cli/system/inputs.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/system/console.hpp"
#include "maze/query_list.hpp"
#include "maze/tiled.hpp"

namespace maze::cli {
namespace {

ReadContext context_of(const FileToRead& file, Task& task) {
  ReadContext context = file.context;
  context.before_allocating = [&task](std::size_t cells) { task.reserve_cells(cells); };
  context.open_file = files_beside(file.name, file.options->max_bytes);
  return context;
}

Input::Contents contents_of(const FileToRead& file, std::string bytes, Task& task) {
  const ReadOptions& options = *file.options;
  if (file.takes_scenario && is_scenario(bytes, options)) return Input::Scenario{std::move(bytes)};
  if (!file.is_split()) {
    if (std::optional<Record> record = pick_record(bytes, options)) return std::move(*record);
  }
  return Input::Grid{MazeFile(std::move(bytes), options, context_of(file, task)), 0};
}

Status visit_one(const FileToRead& file, Input::Contents contents, const Visit& visit, Task& task) {
  Input input(file, std::move(contents), task);
  return visit(input, task);
}

/// For a file that is held whole. `open` gives its first input.
template <class Open>
Status visit_whole(const FileToRead& file, const Open& open, const Visit& visit, Task& task) {
  Input::Contents contents;
  try {
    contents = open();
  } catch (const std::exception&) {
    contents = std::current_exception();
  }
  const Input::Grid* const first = std::get_if<Input::Grid>(&contents);
  if (first == nullptr) return visit_one(file, std::move(contents), visit, task);
  Status status = Status::Yes;
  for (std::size_t index = 0; index < first->file.size(); ++index)
    status = std::max(status, visit_one(file, Input::Grid{first->file, index}, visit, task));
  return status;
}

}  // namespace

Input::Input(const FileToRead& file, Contents contents, Task& task)
    : file_(file), contents_(std::move(contents)), task_(task), name_{file.name} {
  if (record() != nullptr) name_.id = record()->id();
  if (!file.is_split()) return;
  if (record() != nullptr) name_.grid = record()->number();
  if (const Grid* const grid = std::get_if<Grid>(&contents_)) name_.grid = grid->index + 1;
}

Reading Input::read(std::optional<PathWanted> wanted) const {
  if (const auto* const failure = std::get_if<std::exception_ptr>(&contents_))
    std::rethrow_exception(*failure);
  return task_.with_room([&] {
    if (record() != nullptr) {
      const ReadContext context = context_of(file_, task_);
      return wanted ? record()->read_to_solve(*wanted, context) : record()->read(context);
    }
    const Grid& grid = std::get<Grid>(contents_);
    return wanted ? grid.file.read_to_solve(grid.index, *wanted) : grid.file.read(grid.index);
  });
}

Finding Input::placed(Finding finding) const {
  return record() != nullptr ? record()->placed(std::move(finding)) : finding;
}

FileJobs::FileJobs(FileToRead file, Visit visit)
    : plan_(std::make_shared<const Plan>(Plan{std::move(file), std::move(visit)})) {}

std::optional<Job> FileJobs::next() {
  if (!plan_) return std::nullopt;
  if (plan_->file.is_split() || plan_->file.fields.any()) return next_of_split_file();
  return [plan = std::move(plan_)](Task& task) {
    const FileToRead& file = plan->file;
    const auto load = [&] { return contents_of(file, task.load(file.name, file.options->max_bytes), task); };
    return visit_whole(
        file, [&] { return task.with_room(load); }, plan->visit, task);
  };
}

// Only its first bytes tell whether a file is a data set, so it is opened here, and not by a job.
std::optional<Job> FileJobs::next_of_split_file() {
  const auto job_for = [](std::shared_ptr<const Plan> plan, Input::Contents contents) -> Job {
    return [plan = std::move(plan), contents = std::move(contents)](Task& task) {
      return visit_one(plan->file, contents, plan->visit, task);
    };
  };
  try {
    const FileToRead& file = plan_->file;
    if (file.name == "-" && !records_ && is_terminal(stdin)) allow_progress(false);
    if (!records_) records_.emplace(file.name, *file.options, file.fields);
    if (records_->holds_records()) {
      if (std::optional<Record> record = records_->next()) return job_for(plan_, std::move(*record));
      plan_ = nullptr;
      return std::nullopt;
    }
  } catch (const std::exception&) {
    return job_for(std::move(plan_), std::current_exception());
  }
  return [plan = std::move(plan_), opened = *records_](Task& task) mutable {
    std::error_code is_no_file;
    const std::uintmax_t size = std::filesystem::file_size(plan->file.name, is_no_file);
    if (!is_no_file) task.reserve_bytes(size);
    return visit_whole(
        plan->file, [&] { return contents_of(plan->file, opened.take_bytes(), task); }, plan->visit, task);
  };
}

Status visit_inputs(FileNames& names, const std::function<FileToRead(const std::string&)>& plan,
                    const ReadOptions& given, unsigned threads, const Visit& visit) {
  FileJobs jobs;
  const auto next = [&]() -> std::optional<Job> {
    while (true) {
      if (std::optional<Job> job = jobs.next()) return job;
      const std::optional<std::string> name = names.next();
      if (!name) return std::nullopt;
      try {
        jobs = FileJobs(plan(*name), visit);
      } catch (const InputError&) {
        return [&, file = FileToRead{*name, std::make_shared<ReadOptions>(given)},
                failure = std::current_exception()](Task& task) {
          return visit_one(file, failure, visit, task);
        };
      }
    }
  };
  return run_batch(next, {threads, given.max_cells, given.max_bytes});
}

}  // namespace maze::cli
