// What a walker has gathered: which locks it can open, and which items it has visited.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace maze::search {

/// A lock's key or an item. The locks come first, in the order of Rules::locks.
using TokenId = std::uint32_t;
inline constexpr TokenId no_lock = UINT32_MAX;

class Inventory {
 public:
  /// Holds nothing.
  Inventory(std::size_t locks, std::size_t items)
      : words_((locks + items + 63) / 64), locks_(locks), items_(items), items_left_(items) {}

  std::size_t tokens() const { return locks_ + items_; }
  std::size_t items_left() const { return items_left_; }
  bool has(TokenId token) const { return (words_[token / 64] >> token % 64 & 1U) != 0; }
  bool opens(TokenId lock) const { return lock == no_lock || has(lock); }
  bool has_all(std::span<const TokenId> tokens) const {
    return std::ranges::all_of(tokens, [&](TokenId token) { return has(token); });
  }

  void add(std::span<const TokenId> tokens) {
    for (const TokenId token : tokens) {
      if (token >= locks_ && !has(token)) --items_left_;
      words_[token / 64] |= std::uint64_t{1} << token % 64;
    }
  }
  void add_every_key() {
    for (TokenId lock = 0; lock < locks_; ++lock) add({&lock, 1});
  }

  std::span<const std::uint64_t> words() const { return words_; }
  /// Takes the words of another inventory of the same level.
  void assign(std::span<const std::uint64_t> words) {
    std::ranges::copy(words, words_.begin());
    items_left_ = items_;
    for (std::size_t word = locks_ / 64; word < words_.size(); ++word) {
      const std::size_t lock_bits = word == locks_ / 64 ? locks_ % 64 : 0;
      items_left_ -= static_cast<std::size_t>(std::popcount(words_[word] >> lock_bits));
    }
  }

 private:
  std::vector<std::uint64_t> words_;
  std::size_t locks_;
  std::size_t items_;
  std::size_t items_left_;
};

}  // namespace maze::search
