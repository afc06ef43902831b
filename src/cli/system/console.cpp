#include "cli/system/console.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "cli/system/status.hpp"
#include "maze/print.hpp"

namespace maze::cli {
namespace {

/// Starting the ticker takes about as long as this many writes.
constexpr std::size_t writes_worth_gathering = 16;
/// The longest that gathered output waits: too short for a person to notice.
constexpr std::chrono::milliseconds gathering_time{20};
/// A run that ends sooner shows no progress.
constexpr std::chrono::seconds patience{2};

/// A thread of its own, the ticker, sends gathered output on and draws the progress line. It takes the same
/// lock as each write, so a pager that has stopped reading is never drawn over.
class Console {
 public:
  ~Console() { stop_ticker(); }

  void out(std::string_view bytes) {
    const std::lock_guard lock(mutex_);
    if (bytes.size() < gathered_.size() / 2 && ++small_writes_ == writes_worth_gathering)
      gathers_ = start_ticker();
    if (!gathers_ || bytes.size() > gathered_.size() - used_) {
      send_gathered();
      send(bytes);
    } else {
      used_ += bytes.copy(gathered_.data() + used_, bytes.size());
    }
    throw_if_failed();
  }

  void err(std::string_view bytes) {
    const std::lock_guard lock(mutex_);
    send_gathered();
    erase_progress();
    std::fwrite(bytes.data(), 1, bytes.size(), stderr);
  }

  void start_progress() {
    const std::lock_guard lock(mutex_);
    has_terminal_ = is_terminal(stderr) && start_ticker();
  }

  void finish() {
    stop_ticker();
    send_gathered();
    erase_progress();
    throw_if_failed();
  }

  std::atomic<bool> allows_progress = true;
  std::atomic<std::size_t> inputs_done = 0;

 private:
  void throw_if_failed() const {
    if (error_ != 0) throw WriteError("the output", error_);
  }

  bool start_ticker() {
    try {
      if (!ticker_.joinable() && threads_that_fit(2) == 2) ticker_ = std::thread(&Console::tick, this);
      return ticker_.joinable();
    } catch (const std::exception&) {
      return false;  // The run does without.
    }
  }

  void stop_ticker() {
    if (!ticker_.joinable()) return;
    {
      const std::lock_guard lock(mutex_);
      is_ending_ = true;
    }
    ended_.notify_one();
    ticker_.join();
  }

  void tick() {
    // The signals that end a run must go to the thread that may have to clean up first.
    sigset_t others;
    sigfillset(&others);
    sigdelset(&others, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &others, nullptr);

    using std::chrono::steady_clock;
    const steady_clock::time_point began = steady_clock::now();
    std::chrono::seconds due = patience;
    std::unique_lock lock(mutex_);
    while (!ended_.wait_for(lock, gathering_time, [&] { return is_ending_; })) {
      send_gathered();
      const auto taken = std::chrono::floor<std::chrono::seconds>(steady_clock::now() - began);
      if (taken < due) continue;
      draw_progress(static_cast<int>(taken.count()));
      due = taken + std::chrono::seconds(1);
    }
  }

  void draw_progress(int seconds) {
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    const bool is_in_background = foreground > 0 && foreground != getpgrp();
    if (!has_terminal_ || !allows_progress || is_in_background || (is_inside_line_ && is_terminal(stdout)))
      return;
    const std::size_t done = inputs_done;
    const int width = done > 0 ? std::fprintf(stderr, "\rmaze: %zu done, after %d s", done, seconds)
                               : std::fprintf(stderr, "\rmaze: working, after %d s", seconds);
    progress_width_ = std::max(progress_width_, width);
  }

  // Spaces, not an escape sequence, so that any terminal will do.
  void erase_progress() {
    if (progress_width_ > 0) std::fprintf(stderr, "\r%*s\r", std::exchange(progress_width_, 0), "");
  }

  void send_gathered() { send({gathered_.data(), std::exchange(used_, 0)}); }

  void send(std::string_view bytes) {
    if (bytes.empty() || error_ != 0) return;
    erase_progress();
    is_inside_line_ = bytes.back() != '\n';
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) error_ = errno;
  }

  std::mutex mutex_;
  std::condition_variable ended_;
  std::thread ticker_;
  bool is_ending_ = false;

  std::size_t small_writes_ = 0;
  bool gathers_ = false;
  std::size_t used_ = 0;
  int error_ = 0;  // Of the first write that failed, which may have been the ticker's.

  bool has_terminal_ = false;
  bool is_inside_line_ = false;
  int progress_width_ = 0;

  std::array<char, std::size_t{32} << 10U> gathered_;
};

Console console;

}  // namespace

WriteError::WriteError(std::string_view target, int error)
    : std::runtime_error(fmt::format("cannot write {}: {}", target, std::generic_category().message(error))),
      closed_pipe(error == EPIPE) {}

DrainStream::DrainStream(Drain drain) : std::ostream(this), drain_(std::move(drain)) { exceptions(badbit); }

std::streamsize DrainStream::xsputn(const char* bytes, std::streamsize count) {
  drain_({bytes, static_cast<std::size_t>(count)});
  return count;
}

int DrainStream::overflow(int byte) {
  drain_(std::string(1, static_cast<char>(byte)));
  return byte;
}

std::string text_of(const Write& write) {
  std::string text;
  DrainStream stream([&](std::string_view piece) { text += piece; });
  write(stream);
  return text;
}

void write_to(std::FILE* stream, std::string_view name, std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size() || std::fflush(stream) != 0)
    throw WriteError(name, errno);
}

void write_out(std::string_view bytes) { console.out(bytes); }
void write_err(std::string_view bytes) { console.err(bytes); }
void start_progress() { console.start_progress(); }
void allow_progress(bool allowed) { console.allows_progress = allowed; }
void count_progress() { ++console.inputs_done; }
void finish_output() { console.finish(); }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool obeys_escapes(std::FILE* stream) { return is_terminal(stream) && variable("TERM") != "dumb"; }

bool wants_colour(ColourChoice choice, std::FILE* stream) {
  if (choice != ColourChoice::Auto) return choice == ColourChoice::Always;
  return obeys_escapes(stream) && variable("NO_COLOR").empty();
}

std::string message_about(std::string_view file, const Finding& finding, ColourChoice colour) {
  return text_of([&](std::ostream& out) { write_finding(file, finding, wants_colour(colour, stderr), out); });
}

std::string remark_about(std::string_view file, std::string_view news) {
  return safe_to_print(fmt::format("{}: {}", file, news)) + '\n';
}

unsigned threads_that_fit(unsigned wanted) {
  rlim_t count = wanted;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    // One for each GiB.
    if (rlimit bytes{}; getrlimit(resource, &bytes) == 0) count = std::min(count, bytes.rlim_cur >> 30U);
  }
  return std::max(1U, static_cast<unsigned>(count));
}

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace maze::cli
