#include "cli/system/animate.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <thread>

#include "cli/system/console.hpp"
#include "cli/system/status.hpp"
#include "maze/animation.hpp"

namespace maze::cli {
namespace {

// Switch to the alternate screen and hide the cursor; then back, with plain colours.
constexpr std::string_view take_over = "\x1b[?1049h\x1b[?25l";
constexpr std::string_view hand_back = "\x1b[0m\x1b[?25h\x1b[?1049l";
// Start at the top left. A terminal that knows mode 2026 shows the frame only once it is whole.
constexpr std::string_view begin_frame = "\x1b[?2026h\x1b[H";
constexpr std::string_view end_frame = "\x1b[?2026l";

volatile std::sig_atomic_t pending_signal = 0;

void note_signal(int signal) { pending_signal = signal; }

// Unlike stdio, this carries on after a signal.
bool send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

/// The terminal on stdout, taken over for an animation and always handed back as it was.
/// Only one may exist at a time, since it handles the process's signals.
class Screen {
 public:
  Screen() { enter(); }
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() { leave(); }

  static Window window();
  void show(const std::vector<std::string>& lines);

  /// Sleeps. A signal that ends or stops the process takes effect here, with the terminal restored.
  void rest(std::chrono::milliseconds time);

 private:
  void enter();
  void leave();

  std::string shown_;
  std::optional<termios> modes_;
  std::vector<std::pair<int, struct sigaction>> replaced_handlers_;
};

// The last column stays empty: erasing the rest of a full line would take its last character too.
Window Screen::window() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return {24, 79};
  return {size.ws_row, size.ws_col - 1};
}

// Writing over the last frame, with no clearing first, is what keeps it from flickering.
void Screen::show(const std::vector<std::string>& lines) {
  std::string frame(begin_frame);
  for (const std::string& line : lines) frame += line + (&line == &lines.back() ? "\x1b[J" : "\x1b[K\r\n");
  frame += end_frame;
  if (frame == shown_) return;
  if (!send(frame)) throw WriteError("the animation", errno);
  shown_ = std::move(frame);
}

void Screen::rest(std::chrono::milliseconds time) {
  std::this_thread::sleep_for(time);
  if (pending_signal == 0) return;
  leave();
  enter();  // Reached only after Ctrl-Z, when the process is resumed.
}

void Screen::enter() {
  struct sigaction noting {};
  noting.sa_handler = note_signal;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler == SIG_IGN) continue;
    replaced_handlers_.emplace_back(signal, before);
    sigaction(signal, &noting, nullptr);
  }
  // Keys that echo would smear the picture.
  if (termios modes{}; tcgetattr(STDOUT_FILENO, &modes) == 0) {
    modes_ = modes;
    modes.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
  }
  send(take_over);
  shown_.clear();
}

// A failure here goes unreported: the terminal is gone, and there is nothing left to restore.
void Screen::leave() {
  send(hand_back);
  // Keys typed unseen are dropped, or the shell would run them.
  if (modes_) tcsetattr(STDOUT_FILENO, TCSAFLUSH, &*modes_);
  for (const auto& [signal, before] : replaced_handlers_) sigaction(signal, &before, nullptr);
  replaced_handlers_.clear();
  const int signal = pending_signal;
  pending_signal = 0;
  if (signal != 0) std::raise(signal);
}

constexpr std::chrono::milliseconds tick{25};
constexpr double ticks_per_second = std::chrono::seconds(1) / tick;
// However high the speed, the screen and Ctrl-C get their turn this often.
constexpr double most_steps_per_tick = 1e6;

/// Holds the search back. Each tick earns some steps, so a fast search skips frames and a slow one waits.
class Player : public Watcher {
 public:
  Player(Animation& animation, double steps_per_second, bool colour)
      : animation_(animation),
        steps_per_tick_(std::min(steps_per_second / ticks_per_second, most_steps_per_tick)),
        colour_(colour) {}

  void push(Position cell, std::optional<Direction> entered_by) override {
    animation_.push(cell, entered_by);
    pay_for_step();
  }

  void pop(Position cell) override {
    animation_.pop(cell);
    pay_for_step();
  }

 private:
  // The hint stands clear of the usual captions, so that it keeps still.
  std::vector<std::string> frame() {
    const Window window = Screen::window();
    std::vector<std::string> lines = animation_.render(window, colour_);
    std::string hinted = fmt::format("{:16}  Ctrl-C stops", lines.front());
    if (std::ssize(hinted) <= window.columns) lines.front() = std::move(hinted);
    return lines;
  }

  // Rendering at every tick also picks up a window that was resized or a process that was resumed.
  void pay_for_step() {
    for (--earned_; earned_ < 0; earned_ += steps_per_tick_) {
      screen_.show(frame());
      screen_.rest(tick);
    }
  }

  Animation& animation_;
  double steps_per_tick_;
  bool colour_;
  double earned_ = 0;
  Screen screen_;
};

std::optional<Path> play(const Maze& maze, Animation& animation, double steps_per_second, bool colour) {
  Player player(animation, steps_per_second, colour);
  return backtrack(maze, player);
}

}  // namespace

Played animate(const Maze& maze, double steps_per_second, bool colour, Numbering numbering) {
  allow_progress(false);
  Animation animation(maze, numbering);
  Played played{play(maze, animation, steps_per_second, colour), {}};
  Window window = Screen::window();
  --window.lines;  // For the prompt.
  std::vector<std::string> lines = animation.render(window, colour);
  // The verdict goes last, where later messages cannot scroll it away.
  std::rotate(lines.begin(), lines.begin() + 1, lines.end());
  for (const std::string& line : lines) played.last_frame += line + '\n';
  return played;
}

}  // namespace maze::cli
