#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>

namespace maze::bench {

Timed run(const Command& command) {
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

  const auto began = std::chrono::steady_clock::now();
  pid_t child = 0;
  const int failed = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  std::string output;
  std::array<char, 65536> buffer;
  for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;) {
    if (output.size() < 1'000'000) output.append(buffer.data(), static_cast<std::size_t>(count));
  }
  close(ends[0]);
  int status = 0;
  rusage usage{};
  if (failed != 0 || wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
    throw std::runtime_error("failed: " + command.front() + " ... " + command.back());
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  return {taken.count(), static_cast<double>(usage.ru_maxrss) * 1024, output};
}

Compared compare(const Command& first, const Command& second, std::size_t pairs) {
  std::vector<Compared> all;
  while (all.size() < pairs) {
    const Timed one = run(first);
    const Timed other = run(second);
    all.push_back({one.seconds / other.seconds, one, other});
  }
  std::ranges::sort(all, {}, &Compared::ratio);
  return all[pairs / 2];
}

}  // namespace maze::bench
