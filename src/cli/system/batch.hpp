// Runs jobs on several threads, so that their output looks as if they ran one after another.
#pragma once

#include <functional>
#include <optional>
#include <ostream>

#include "cli/system/status.hpp"

namespace maze::cli {

/// What a job may do. All of it takes effect in the order of the jobs.
class Task {
 public:
  virtual ~Task() = default;

  /// Stdout.
  virtual std::ostream& out() = 0;
  /// Writes to stderr, after all that went to `out`.
  virtual void say(std::string_view message) = 0;
  /// Runs an action once all earlier jobs have ended. No two run at once.
  virtual void in_order(std::function<void()> action) = 0;

  /// load_file, within the batch's limits. Stdin and other pipes wait for their turn.
  virtual std::string load(const std::string& name, std::size_t max_bytes) = 0;
  /// Waits, if need be, until the batch's limits leave room for a file of that size.
  virtual void reserve_bytes(std::size_t bytes) = 0;
  /// For ReadContext::before_allocating.
  virtual void reserve_cells(std::size_t cells) = 0;

  /// Does work that prints nothing. If memory runs out beside other jobs, it does it again alone.
  template <class Work>
  auto with_room(const Work& work) {
    try {
      return work();
    } catch (const std::bad_alloc&) {
      if (!make_room()) throw;
    }
    return work();
  }

 private:
  /// Waits until no other job runs, and says whether a second try could then do better.
  virtual bool make_room() = 0;
};

using Job = std::function<Status(Task&)>;

struct BatchLimits {
  unsigned threads;
  /// The threads share these. A job that needs more than its share runs alone.
  std::size_t max_cells;
  std::size_t max_bytes;
};

/// Runs jobs until `next`, which one thread calls at a time, gives none, and returns the highest status.
/// An exception from a job ends the batch and is thrown here. One from `next` lets earlier jobs end first.
Status run_batch(const std::function<std::optional<Job>()>& next, const BatchLimits& limits);

}  // namespace maze::cli
