// What the analyses that flood a grid share.
#pragma once

#include <bit>
#include <optional>
#include <vector>

#include "search/level.hpp"

namespace maze {

/// Breadth-first floods that share their marks, so that together they visit a cell once at most. They pass
/// through doors.
class Floods {
 public:
  explicit Floods(const Level& level) : level_(level), unseen_(level.grid().open_cells()) {}

  const CellSet& unseen() const { return unseen_; }
  void mark(Cell cell) { unseen_.erase(cell); }
  void mark_all(const CellSet& cells) {
    for (std::size_t word = 0; word < cells.words().size(); ++word)
      unseen_.words()[word] &= ~cells.words()[word];
  }

  /// Floods from a cell until `stop(cell, onward)` holds, where `onward` counts the new cells that it leads
  /// to.
  template <class Stop>
  std::optional<Cell> find(Cell source, Stop stop) {
    mark(source);
    for (frontier_.assign(1, source); !frontier_.empty(); frontier_.swap(next_)) {
      next_.clear();
      for (const Cell cell : frontier_) {
        int onward = 0;
        level_.successors({cell}, unseen_, [&](const Successor& step) {
          mark(next_.emplace_back(step.to.cell));
          ++onward;
        });
        if (stop(cell, onward)) return cell;
      }
    }
    return std::nullopt;
  }

 private:
  const Level& level_;
  CellSet unseen_;
  std::vector<Cell> frontier_;
  std::vector<Cell> next_;
};

/// The first member of a set, given that it has none in the words before that of `from`.
inline std::optional<Cell> first_member(const CellSet& set, Cell from = {}) {
  const auto words = set.words();
  for (std::size_t word = index(from) / 64; word < words.size(); ++word) {
    if (words[word] != 0) return static_cast<Cell>(word * 64) + std::countr_zero(words[word]);
  }
  return std::nullopt;
}

}  // namespace maze
