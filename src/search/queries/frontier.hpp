// The queue with which A* crosses a road map, where CheapestFirst would take most of the time. It is a radix
// heap too, but with digits of six bits, and over estimates that are rounded down to a grain. An offer waits
// at the highest digit in which it differs from the last one taken, so most are filed once and few more than
// twice.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "search/queries/subgoals.hpp"

namespace maze::search {

class Frontier {
 public:
  using Cost = search::Cost;
  struct Offer {
    Cost estimate;
    Vertex vertex;
  };

  /// No offer is taken before one that is this much cheaper.
  static constexpr Cost grain = straight_step / 16;

  bool empty() const { return filled_levels_ == 0; }

  void clear() {
    entries_.clear();
    filled_.fill(0);
    filled_levels_ = 0;
    last_ = 0;
  }

  void push(Cost estimate, Vertex vertex) {
    Entry& entry = entries_.emplace_back();
    entry.estimate = estimate;
    entry.vertex = vertex;
    file(static_cast<Place>(entries_.size() - 1));
  }

  Offer pop_newest() {
    while (filled_[0] == 0) open_next_bucket();
    const auto digit = static_cast<unsigned>(std::countr_zero(filled_[0]));
    const Entry& entry = entries_[newest_[0][digit]];
    last_ = last_ / base * base + digit;
    newest_[0][digit] = entry.older;
    mark_empty(0, digit, entry.older == none);
    return {entry.estimate, entry.vertex};
  }

 private:
  using Place = std::uint32_t;
  static constexpr Place none = ~Place{};
  static constexpr unsigned digit_bits = 6;
  static constexpr unsigned base = 1U << digit_bits;
  static constexpr unsigned levels = 7;
  static_assert(no_path / grain >> levels * digit_bits == 0);

  struct Entry {
    Cost estimate;
    Vertex vertex;
    Place older;  ///< The next in its bucket.
  };

  void file(Place place) {
    const std::uint64_t key = std::max(static_cast<std::uint64_t>(entries_[place].estimate) / grain, last_);
    const unsigned level = static_cast<unsigned>(std::bit_width((key ^ last_) | 1U) - 1) / digit_bits;
    const auto digit = static_cast<unsigned>(key >> level * digit_bits) % base;
    const auto none_if_empty = static_cast<Place>((filled_[level] >> digit & 1U) - 1);
    entries_[place].older = std::exchange(newest_[level][digit], place) | none_if_empty;
    filled_[level] |= std::uint64_t{1} << digit;
    filled_levels_ |= 1U << level;
  }

  void mark_empty(unsigned level, unsigned digit, bool is_empty) {
    filled_[level] ^= static_cast<std::uint64_t>(is_empty) << digit;
    filled_levels_ ^= static_cast<unsigned>(filled_[level] == 0) << level;
  }

  /// Moves on to the first key of the lowest bucket, whose entries then belong at lower levels.
  void open_next_bucket() {
    const auto level = static_cast<unsigned>(std::countr_zero(filled_levels_));
    const auto digit = static_cast<unsigned>(std::countr_zero(filled_[level]));
    last_ = ((last_ >> level * digit_bits) / base * base + digit) << level * digit_bits;
    mark_empty(level, digit, true);
    for (Place place = newest_[level][digit]; place != none;)
      file(std::exchange(place, entries_[place].older));
  }

  std::vector<Entry> entries_;
  std::array<std::array<Place, base>, levels> newest_{};
  std::array<std::uint64_t, levels> filled_{};  // A bit for each bucket that holds anything.
  unsigned filled_levels_ = 0;
  std::uint64_t last_ = 0;
};

}  // namespace maze::search
