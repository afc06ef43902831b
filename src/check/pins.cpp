// The lines that `maze check --pin` prints.
#include <algorithm>
#include <fstream>
#include <set>

#include "check/code.hpp"
#include "check/expectations.hpp"
#include "check/folders.hpp"
#include "text/diagnostic.hpp"
#include "text/format.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::checker {
namespace {

namespace fs = std::filesystem;

/// The innermost folder that holds all the paths. Those that are missing are left for the check to report.
fs::path common_folder(const std::vector<std::string>& paths) {
  std::optional<fs::path> common;
  for (const std::string& path : paths) {
    if (std::error_code ignored; !fs::exists(path, ignored)) continue;
    const fs::path folder = locate(fs::is_directory(path) ? fs::path(path) : folder_of(path));
    fs::path shared;
    const fs::path& so_far = common ? *common : folder;
    std::for_each(folder.begin(), std::ranges::mismatch(folder, so_far).in1,
                  [&](const fs::path& name) { shared /= name; });
    common = shared;
  }
  return common.value_or(fs::current_path());
}

bool ends_within_line(const fs::path& conf) {
  if (std::error_code ignored; !fs::is_regular_file(conf, ignored)) return false;
  char last = '\n';
  std::ifstream(conf, std::ios::binary).seekg(-1, std::ios::end).get(last);
  return last != '\n';
}

template <class Range, class Value>
void widen(std::optional<Range>& range, std::optional<Value> value) {
  if (value)
    range = range ? Range{std::min(range->min, *value), std::max(range->max, *value)} : Range{*value, *value};
}

}  // namespace

/// A line names a file, so it must hold for all of that file's grids.
struct PinnedFile {
  std::string file;
  std::string path = {};        ///< From the folder of its conf.
  std::string other_conf = {};  ///< If that is not the conf that the lines are for.
  bool has_line = true;
  std::set<std::string> verdicts = {};
  std::optional<CountRange> steps = {};
  std::optional<CostRange> cost = {};

  std::string options() const {
    if (verdicts.size() > 1) {
      return verdicts.begin()->starts_with("fail") ? "--expect fail"
                                                   : "--expect valid  # The verdicts of its grids differ.";
    }
    return formatted("--expect {}{}{}", *verdicts.begin(),
                     steps ? " --shortest-steps " + spelled(*steps) : "",
                     cost ? " --shortest-cost " + spelled(*cost) : "");
  }
};

class PinnedFiles {
 public:
  PinnedFiles(const fs::path& folder, const std::vector<std::string>& options)
      : conf_(nearest_conf(folder).value_or(folder / conf_name)),
        options_(options.empty() ? "" : as_shell_words(options) + ' ') {}

  void add(Report& report) {
    const InputName& input = report.input;
    if (!report.pin && input.grid == 0) return;
    const bool is_further_grid = input.grid > 1 && !files_.empty() && files_.back().file == input.file;
    if (!is_further_grid) files_.push_back(placed(report));
    PinnedFile& pinned = files_.back();
    pinned.has_line &= report.pin && report.outcome == Outcome::Passed;
    if (!pinned.has_line) return;
    pinned.verdicts.insert(report.pin->expect);
    widen(pinned.steps, report.pin->steps);
    widen(pinned.cost, report.pin->cost);
  }

  std::string lines() const {
    std::map<std::string, int> namesakes;  // Such as a.txt and a.TXT, which one glob would match.
    for (const PinnedFile& pinned : files_) ++namesakes[with_lower_extension(pinned.path)];
    std::string text;
    for (const PinnedFile& pinned : files_) {
      if (!pinned.has_line) continue;
      if (!pinned.other_conf.empty()) text += printable(formatted("# For {}: ", pinned.other_conf));
      const bool has_namesake = namesakes[with_lower_extension(pinned.path)] > 1;
      text += formatted("{} {}{}\n", glob_for(pinned.path, has_namesake), options_, pinned.options());
    }
    return !text.empty() && ends_within_line(conf_) ? '\n' + text : text;
  }

 private:
  /// Finds where the line of a report's file belongs, and adds a finding if that is not in our conf.
  PinnedFile placed(Report& report) const {
    PinnedFile pinned{report.input.file};
    const auto refuse = [&](std::string why) {
      report.outcome = Outcome::Trouble;
      report.findings.push_back(file_finding(Code::NotPinned, std::move(why)));
      return pinned;
    };
    const fs::path file = pinned.file;
    if (std::error_code ignored; file == "-" || !fs::is_regular_file(file, ignored))
      return refuse("a conf's line needs a regular file to name");
    const fs::path folder = locate(folder_of(file));
    const fs::path own_conf = nearest_conf(folder).value_or(conf_);
    pinned.path = (folder / file.filename()).lexically_relative(own_conf.parent_path());
    // A conf that is yet to be made will see a file behind a link by the link's name.
    if (pinned.path.starts_with("../"))
      pinned.path = fs::absolute(file).lexically_normal().lexically_relative(own_conf.parent_path());
    if (contains('/' + pinned.path, "/.")) return refuse("a conf's line cannot name a hidden file");
    if (own_conf == conf_) return pinned;
    pinned.other_conf = fs::proximate(own_conf.parent_path()) / own_conf.filename();
    report.findings.push_back(
        file_finding(Code::NotPinned,
                     formatted("its line is a comment, since it belongs in {}; pin that folder by itself",
                               pinned.other_conf),
                     Severity::Note));
    return pinned;
  }

  const fs::path conf_;
  const std::string options_;
  std::vector<PinnedFile> files_;
};

}  // namespace maze::checker

namespace maze {

struct Pins::State : checker::PinnedFiles {
  using PinnedFiles::PinnedFiles;
};

Pins::Pins(const std::vector<std::string>& paths, const std::vector<std::string>& options)
    : state_(std::make_shared<State>(checker::common_folder(paths), options)) {}

void Pins::add(Report& report) { state_->add(report); }

std::string Pins::lines() const { return state_->lines(); }

}  // namespace maze
