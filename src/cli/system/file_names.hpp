// The names of a run's files: the operands, and then the --files-from list, which is read as it is needed.
#pragma once

#include <deque>
#include <fstream>
#include <optional>

#include "cli/system/status.hpp"
#include "maze/records.hpp"

namespace maze::cli {

struct BatchOptions {
  std::optional<std::string> files_from;
  bool null_separated = false;
  std::optional<unsigned> jobs;
  RecordFields fields;

  unsigned threads() const;
};

class FileNames {
 public:
  /// With neither operands nor a list, the one input is stdin. Throws UsageError.
  FileNames(const Words& operands, const BatchOptions& options);

  /// Throws UsageError if the list is empty or cannot be read.
  std::optional<std::string> next();

  /// Ask before the first `next`. It may wait for the list's second name.
  bool has_several();

  /// Whether nothing was named and stdin is a terminal, so that the user most likely wants help.
  bool is_lost_user() const { return lost_user_; }

 private:
  bool read_ahead();

  const BatchOptions& options_;
  std::deque<std::string> names_;
  std::ifstream file_;
  std::istream* list_ = nullptr;
  bool list_has_names_ = false;
  bool lost_user_ = false;
};

}  // namespace maze::cli
