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

}  // namespace maze::checker

namespace maze {

struct Pins::State {
  std::filesystem::path conf;
  bool conf_ends_within_line = false;
  std::string options;
  std::vector<checker::PinnedFile> files;

  /// Finds where the line of a report's file belongs, and adds a finding if that is not in this conf.
  void place(checker::PinnedFile& pinned, Report& report) const {
    const auto refuse = [&](const std::string& why) {
      pinned.has_line = false;
      report.outcome = Outcome::Trouble;
      report.findings.push_back(checker::file_finding(checker::Code::NotPinned, why));
    };
    const std::filesystem::path file = report.input.file;
    if (std::error_code ignored; file == "-" || !std::filesystem::is_regular_file(file, ignored))
      return refuse("a conf's line needs a regular file to name");
    const std::filesystem::path folder = checker::locate(checker::folder_of(file));
    const std::filesystem::path own_conf = checker::nearest_conf(folder).value_or(conf);
    pinned.path = (folder / file.filename()).lexically_relative(own_conf.parent_path());
    if (pinned.path.starts_with("../")) {
      // It lies behind a link, which the new conf will see by the link's name.
      pinned.path =
          std::filesystem::absolute(file).lexically_normal().lexically_relative(own_conf.parent_path());
    }
    if (contains('/' + pinned.path, "/.")) return refuse("a conf's line cannot name a hidden file");
    if (own_conf == conf) return;
    pinned.other_conf = std::filesystem::proximate(own_conf.parent_path()) / own_conf.filename();
    report.findings.push_back(checker::file_finding(
        checker::Code::NotPinned,
        formatted("its line is a comment, since it belongs in {}; pin that folder by itself",
                  pinned.other_conf),
        Severity::Note));
  }
};

Pins::Pins(const std::vector<std::string>& paths, const std::vector<std::string>& options)
    : state_(std::make_shared<State>()) {
  const std::filesystem::path folder = checker::common_folder(paths);
  state_->conf = checker::nearest_conf(folder).value_or(folder / checker::conf_name);
  state_->conf_ends_within_line = checker::ends_within_line(state_->conf);
  if (!options.empty()) state_->options = as_shell_words(options) + ' ';
}

void Pins::add(Report& report) {
  std::vector<checker::PinnedFile>& files = state_->files;
  if (report.input.grid <= 1 || files.empty() || files.back().file != report.input.file) {
    if (!report.pin && report.input.grid == 0) return;
    files.push_back({report.input.file});
    if (report.pin) state_->place(files.back(), report);
  }
  checker::PinnedFile& pinned = files.back();
  pinned.has_line &= report.pin && report.outcome == Outcome::Passed;
  if (!pinned.has_line) return;
  pinned.verdicts.insert(report.pin->expect);
  checker::widen(pinned.steps, report.pin->steps);
  checker::widen(pinned.cost, report.pin->cost);
}

std::string Pins::lines() const {
  std::map<std::string, int> namesakes;  // Such as a.txt and a.TXT, which one glob would match.
  for (const checker::PinnedFile& pinned : state_->files)
    ++namesakes[checker::with_lower_extension(pinned.path)];
  std::string text;
  for (const checker::PinnedFile& pinned : state_->files) {
    if (!pinned.has_line) continue;
    if (!pinned.other_conf.empty()) text += printable(formatted("# For {}: ", pinned.other_conf));
    text +=
        formatted("{} {}{}\n",
                  checker::glob_for(pinned.path, namesakes[checker::with_lower_extension(pinned.path)] > 1),
                  state_->options, pinned.options());
  }
  return state_->conf_ends_within_line && !text.empty() ? '\n' + text : text;
}

}  // namespace maze
