#include "search/common/threads.hpp"

#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace maze::search {

void share_work(std::size_t jobs, std::size_t threads, const std::function<void(std::size_t)>& do_job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr first_error;
  const auto work = [&] {
    try {
      for (std::size_t job = next++; job < jobs; job = next++) do_job(job);
    } catch (...) {
      next = jobs;
      if (!failed.exchange(true)) first_error = std::current_exception();
    }
  };

  std::vector<std::thread> others;
  try {
    while (others.size() + 1 < std::min(threads, jobs)) others.emplace_back(work);
  } catch (const std::exception&) {
    // No more threads can be had. Those that started do all the jobs.
  }
  work();
  for (std::thread& other : others) other.join();
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace maze::search
