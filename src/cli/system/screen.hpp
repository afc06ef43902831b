// The terminal on stdout, taken over for an animation and always handed back as it was.
#pragma once

#include <termios.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "write/animation.hpp"

namespace maze::cli {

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

}  // namespace maze::cli
