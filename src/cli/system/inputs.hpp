// An input is a named thing to be read: a file, one grid of a file, or a record of a data set. These turn
// files into inputs, and inputs into the jobs of a batch.
#pragma once

#include <exception>
#include <memory>
#include <variant>

#include "cli/system/batch.hpp"
#include "cli/system/file_names.hpp"
#include "maze/print.hpp"
#include "maze/records.hpp"

namespace maze::cli {

/// Whether each grid or record of a file is an input, named FILE#N.
inline bool splits(const ReadOptions& options, const RecordFields& fields) {
  return options.grid ? options.grid == "all" : fields.any();
}

struct FileToRead {
  std::string name;
  std::shared_ptr<const ReadOptions> options;
  RecordFields fields = {};
  /// Its `before_allocating` and `open_file` are filled in for it.
  ReadContext context = {};
  /// Whether a Moving AI scenario is an input. Otherwise it is no maze.
  bool takes_scenario = false;
  /// For a scenario, in place of the map that it names.
  std::optional<std::string> map = {};

  bool is_split() const { return splits(*options, fields); }
};

class Input {
 public:
  struct Grid {
    MazeFile file;
    std::size_t index;
  };
  struct Scenario {
    std::string bytes;
  };
  /// The exception is what kept the file from being opened.
  using Contents = std::variant<std::exception_ptr, Grid, Record, Scenario>;

  Input(const FileToRead& file, Contents contents, Task& task);

  const InputName& name() const { return name_; }
  const FileToRead& file() const { return file_; }
  const ReadOptions& options() const { return *file_.options; }

  /// Both throw what `current_input_fault` takes, even for a file that could not be opened.
  Reading read() const { return read(std::nullopt); }
  Reading read_to_solve(PathWanted wanted) const { return read(wanted); }

  /// Null for other kinds of input. A scenario cannot be read as a maze.
  const Record* record() const { return std::get_if<Record>(&contents_); }
  Scenario* scenario() { return std::get_if<Scenario>(&contents_); }

  /// In a data set, a finding that has no place points at its record.
  Finding placed(Finding finding) const;

 private:
  Reading read(std::optional<PathWanted> wanted) const;

  const FileToRead& file_;
  Contents contents_;
  Task& task_;
  InputName name_;
};

/// What a command does with each input.
using Visit = std::function<Status(Input&, Task&)>;

/// The jobs of one file: one for each record of a data set, which is read as they are taken, and else one.
class FileJobs {
 public:
  /// With no jobs.
  FileJobs() = default;
  FileJobs(FileToRead file, Visit visit);

  std::optional<Job> next();

 private:
  struct Plan {
    FileToRead file;
    Visit visit;
  };

  std::optional<Job> next_of_split_file();

  std::shared_ptr<const Plan> plan_;  // Null once all have been taken.
  std::optional<RecordFile> records_;
};

/// Visits the inputs of all the files, as one batch. If `plan` throws InputError, that file's input has it.
/// `given` holds the batch's limits.
Status visit_inputs(FileNames& names, const std::function<FileToRead(const std::string&)>& plan,
                    const ReadOptions& given, unsigned threads, const Visit& visit);

/// One bad input spoils no other. If the work throws, this calls `give_up(status, error)`, with the status
/// "invalid" if the file is at fault, and else "error".
template <class Work, class GiveUp>
Status attempt(const Input& input, const Work& work, const GiveUp& give_up) {
  try {
    return work();
  } catch (const InputError& error) {
    give_up("invalid", input.placed(error.finding()));
  } catch (...) {
    give_up("error", input.placed(current_input_fault()));
  }
  return Status::Trouble;
}

}  // namespace maze::cli
