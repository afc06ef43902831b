// A radix heap: a priority queue for searches, whose costs only rise.
//
// Costs are never negative, so their bits sort as they do. An entry waits in the bucket of the highest bit in
// which it differs from the last cost taken, and only ever moves to a lower bucket.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace maze::search {

template <class Value>
class CheapestFirst {
 public:
  using Cost = double;
  struct Entry {
    Cost cost;
    Value value;
  };

  bool empty() const { return taken_ == buckets_[0].size() && filled_ <= 1; }

  void clear() {
    for (; filled_ != 0; filled_ &= filled_ - 1) bucket(std::countr_zero(filled_)).clear();
    taken_ = 0;
    last_ = 0;
  }

  /// A cost below the last one taken ties with that one.
  void push(Cost cost, Value value) {
    const std::uint64_t bits = std::max(std::bit_cast<std::uint64_t>(cost), last_);
    const auto differing = static_cast<int>(std::bit_width(bits ^ last_));
    bucket(differing).push_back({cost, value});
    filled_ |= std::uint64_t{1} << differing;
  }

  /// Of the cheapest entries, the first that was pushed.
  Entry pop_oldest() {
    std::vector<Entry>& ties = buckets_[0];
    if (taken_ == ties.size()) {
      refill();
    } else if (taken_ > most_spent_entries && taken_ > ties.size() / 2) {
      ties.erase(ties.begin(), ties.begin() + static_cast<std::ptrdiff_t>(taken_));
      taken_ = 0;
    }
    return ties[taken_++];
  }

  /// Of the cheapest entries, the last that was pushed.
  Entry pop_newest() {
    if (taken_ == buckets_[0].size()) refill();
    const Entry entry = buckets_[0].back();
    buckets_[0].pop_back();
    return entry;
  }

 private:
  /// Free steps keep the first bucket from running out, so it would grow to hold every cell that they reach.
  static constexpr std::size_t most_spent_entries = 4096;

  std::vector<Entry>& bucket(int number) { return buckets_[static_cast<std::size_t>(number)]; }

  void refill() {
    buckets_[0].clear();
    taken_ = 0;
    filled_ &= ~std::uint64_t{1};
    std::vector<Entry>& lowest = bucket(std::countr_zero(filled_));
    filled_ &= filled_ - 1;
    Cost least = lowest.front().cost;
    for (const Entry& entry : lowest) least = std::min(least, entry.cost);
    last_ = std::bit_cast<std::uint64_t>(least);
    for (const Entry& entry : lowest) push(entry.cost, entry.value);
    lowest.clear();
  }

  std::array<std::vector<Entry>, 64> buckets_;
  std::uint64_t filled_ = 0;  // A bit for each bucket that holds anything.
  std::uint64_t last_ = 0;
  std::size_t taken_ = 0;  // From the front of the first bucket, whose entries all tie with `last_`.
};

}  // namespace maze::search
