// Jobs stand in a queue in input order. The first has the turn and writes directly. The others keep their
// output until the turn reaches them, and wait for it if they would keep too much. The queue is short, so
// memory does not depend on how many jobs are still to come. The first job never waits for a later one that
// is itself waiting, and only the first may block on a pipe, so there is no deadlock.
#include "cli/system/batch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>

#include "cli/system/console.hpp"
#include "maze/read.hpp"

namespace maze::cli {
namespace {

constexpr std::size_t most_kept_bytes = std::size_t{256} << 10U;
constexpr std::size_t queue_length_per_thread = 8;

struct Slot {
  std::vector<std::function<void()>> kept;
  std::size_t kept_bytes = 0;
  bool done = false;
  bool alone = false;

  void act() {
    for (const auto& action : std::exchange(kept, {})) action();
  }
};

/// Unwinds a job when another has ended the batch.
struct Abandoned {};

class Batch {
 public:
  Batch(const std::function<std::optional<Job>()>& next, const BatchLimits& limits)
      : next_(next), limits_(limits) {}

  Status run() {
    work();
    {
      const std::lock_guard source(source_mutex_);
      exhausted_ = true;  // No helper is added after this.
    }
    for (std::thread& helper : helpers_) helper.join();
    if (failure_ || source_failure_) std::rethrow_exception(failure_ ? failure_ : source_failure_);
    return status_;
  }

  /// Acts now if the slot has the turn. If not, it keeps `copy()` for later or, lacking room, waits.
  template <class Act, class Copy>
  void in_order(Slot& slot, std::size_t bytes, const Act& act, const Copy& copy) {
    std::unique_lock lock(mutex_);
    slot.kept_bytes += bytes;
    try {
      if (&slot != &queue_.front() && slot.kept_bytes <= most_kept_bytes) return slot.kept.push_back(copy());
    } catch (const std::bad_alloc&) {
      slot.kept_bytes = most_kept_bytes;
    }
    wait_for_turn(slot, lock);
    act();
  }

  void wait_for_turn(const Slot& slot) {
    std::unique_lock lock(mutex_);
    wait_for_turn(slot, lock);
  }

  void run_alone(Slot& slot) {
    std::unique_lock lock(mutex_);
    if (!std::exchange(slot.alone, true)) ++wanting_solitude_;
    wait_for_turn(slot, lock);
    changed_.wait(lock, [&] { return running_ == 1 || failure_; });
  }

  const BatchLimits& limits() const { return limits_; }

 private:
  void wait_for_turn(const Slot& slot, std::unique_lock<std::mutex>& lock) {
    if (&slot != &queue_.front()) {
      --running_;
      changed_.notify_all();
      changed_.wait(lock, [&] { return &slot == &queue_.front() || failure_; });
      ++running_;
    }
    if (failure_) throw Abandoned();
  }

  void work();

  /// Gives no slot when the batch is over.
  std::pair<Job, Slot*> take_job() {
    const std::lock_guard source(source_mutex_);
    std::optional<Job> job;
    try {
      if (!exhausted_) job = next_();
    } catch (...) {
      source_failure_ = std::current_exception();
    }
    exhausted_ = !job;
    if (!job) return {};
    if (helpers_.size() + 1 < limits_.threads) add_helper();

    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] {
      return failure_ ||
             (wanting_solitude_ == 0 && queue_.size() < queue_length_per_thread * limits_.threads);
    });
    exhausted_ = failure_ != nullptr;
    if (exhausted_) return {};
    Slot& slot = queue_.emplace_back();
    ++running_;
    return {std::move(*job), &slot};
  }

  void add_helper() {
    try {
      if (can_add_helpers_) helpers_.emplace_back([this] { work(); });
    } catch (const std::exception&) {
      can_add_helpers_ = false;  // The threads that there are do all the jobs.
    }
  }

  void finish(Slot& slot, Status status) {
    const std::lock_guard lock(mutex_);
    status_ = std::max(status_, status);
    slot.done = true;
    count_progress();
    --running_;
    if (slot.alone) --wanting_solitude_;
    for (; !failure_ && !queue_.empty() && queue_.front().done; queue_.pop_front()) queue_.front().act();
    if (!failure_ && !queue_.empty()) queue_.front().act();
    changed_.notify_all();
  }

  void stop(std::exception_ptr failure) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::move(failure);
    changed_.notify_all();
  }

  // Getting the next job may block on a pipe, so it has a lock of its own and holds up no output.
  std::mutex source_mutex_;
  const std::function<std::optional<Job>()>& next_;
  std::exception_ptr source_failure_;
  bool exhausted_ = false;
  bool can_add_helpers_ = true;
  std::vector<std::thread> helpers_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Slot> queue_;
  std::size_t running_ = 0;  // Jobs that have started, and are neither done nor waiting for their turn.
  std::size_t wanting_solitude_ = 0;  // Jobs that must run alone. While there is one, no other starts.
  Status status_ = Status::Yes;
  std::exception_ptr failure_;

  const BatchLimits limits_;
};

class SlotTask : public Task {
 public:
  SlotTask(Batch& batch, Slot& slot)
      : batch_(batch), slot_(slot), out_([this](std::string_view piece) { write(write_out, piece); }) {}

  std::ostream& out() override {
    out_.clear();  // An exception that passed through it has been dealt with.
    return out_;
  }

  void say(std::string_view message) override { write(write_err, message); }

  void in_order(std::function<void()> action) override {
    batch_.in_order(slot_, 0, action, [&] { return action; });
  }

  std::string load(const std::string& name, std::size_t max_bytes) override {
    if (name == "-" && is_terminal(stdin)) allow_progress(false);
    struct stat file {};
    if (batch_.limits().threads == 1 || (name != "-" && stat(name.c_str(), &file) != 0))
      return load_file(name, max_bytes);
    if (S_ISREG(file.st_mode)) {
      reserve_bytes(static_cast<std::size_t>(file.st_size));
      return load_file(name, max_bytes);
    }
    // What a pipe gives may depend on the earlier inputs having been read, and it gives it only once.
    batch_.wait_for_turn(slot_);
    drained_pipe_ = true;
    std::string bytes = load_file(name, max_bytes);
    reserve_bytes(bytes.size());
    return bytes;
  }

  void reserve_bytes(std::size_t bytes) override { reserve(bytes, batch_.limits().max_bytes); }

  void reserve_cells(std::size_t cells) override { reserve(cells, batch_.limits().max_cells); }

 private:
  bool make_room() override {
    const bool had_company = batch_.limits().threads > 1 && !slot_.alone;
    batch_.run_alone(slot_);
    return had_company && !drained_pipe_;
  }

  void write(void (*to)(std::string_view), std::string_view bytes) {
    batch_.in_order(
        slot_, bytes.size(), [&] { to(bytes); },
        [&] { return [to, kept = std::string(bytes)] { to(kept); }; });
  }

  void reserve(std::size_t wanted, std::size_t limit) {
    if (wanted > limit / batch_.limits().threads) batch_.run_alone(slot_);
  }

  Batch& batch_;
  Slot& slot_;
  DrainStream out_;
  bool drained_pipe_ = false;
};

void Batch::work() {
  try {
    while (true) {
      const auto [job, slot] = take_job();
      if (slot == nullptr) return;
      SlotTask task(*this, *slot);
      const Status status = job(task);
      finish(*slot, status);
    }
  } catch (...) {
    stop(std::current_exception());
  }
}

}  // namespace

Status run_batch(const std::function<std::optional<Job>()>& next, const BatchLimits& limits) {
  return Batch(next, limits).run();
}

}  // namespace maze::cli
