// An outer wall need be no rectangle. From each corner of the grid, a staircase of bare cells is cut away:
// those with nothing but bare cells between them and that corner. What is left is the *outline*. A door is
// never cut away, since the wall beside it stands between it and each corner. The outline is an outer wall if
// its edge is mostly wall.
#pragma once

#include <array>
#include <utility>

#include "read/readings/ends.hpp"

namespace maze::reader {

inline constexpr std::array straight{Direction::E, Direction::S, Direction::W, Direction::N};

/// The cells of a set that straight steps join to `first`. It takes them out of the set.
inline Positions take_group(Grid& set, Position first) {
  Positions group{first};
  set.set_open(first, false);
  for (std::size_t next = 0; next < group.size(); ++next) {
    for (const Direction way : straight) {
      const Position beside = group[next] + way;
      if (!set.is_open(beside)) continue;
      set.set_open(beside, false);
      group.push_back(beside);
    }
  }
  return group;
}

class Outline {
 public:
  /// `grid` says which cells of the edge are open.
  Outline(const Grid& bare, const Grid& grid) : spans_(static_cast<std::size_t>(bare.rows())) {
    for (int row = 0; row < bare.rows(); ++row) {
      Span& span = spans_[static_cast<std::size_t>(row)] = {0, bare.cols() - 1};
      while (span.first < bare.cols() && bare.is_open({row, span.first})) ++span.first;
      while (span.last >= 0 && bare.is_open({row, span.last})) --span.last;
    }
    // A row reaches as far as rows both above and below it do.
    const auto widest = [](Span one, Span other) {
      return Span{std::min(one.first, other.first), std::max(one.last, other.last)};
    };
    std::vector<Span> below = spans_;
    for (std::size_t row = below.size() - 1; row-- > 0;) below[row] = widest(below[row], below[row + 1]);
    Span above = spans_.front();
    for (std::size_t row = 0; row < spans_.size(); ++row) {
      above = widest(above, spans_[row]);
      spans_[row] = {std::max(above.first, below[row].first), std::min(above.last, below[row].last)};
    }
    survey_edge(grid);
  }

  bool holds(Position at) const { return at.col >= span(at.row).first && at.col <= span(at.row).last; }
  int last_col(int row) const { return span(row).last; }
  bool is_wall() const { return has_inside_ && is_outer_wall(pieces_, gaps_); }
  const std::vector<Positions>& doors() const { return doors_; }

  /// The shortest straight way from a cell of a cutout to a door, with that door.
  Positions way_to_door(const Grid& grid, Position from) const {
    Positions best;
    for (const Direction way : straight) {
      Positions cells{from};
      while (grid.contains(cells.back()) && !holds(cells.back())) cells.push_back(cells.back() + way);
      if (grid.is_open(cells.back()) && (best.empty() || cells.size() < best.size())) best = std::move(cells);
    }
    return best;
  }

  template <class Visit>
  void for_each_cut_away(int cols, Visit visit) const {
    for (int row = 0; std::cmp_less(row, spans_.size()); ++row) {
      const auto [first, last] = span(row);
      for (int col = 0; col < cols; ++col) {
        if (col == first && first <= last) col = last + 1;
        if (col < cols) visit(Position{row, col});
      }
    }
  }

 private:
  struct Span {
    int first;
    int last;
  };

  Span span(int row) const {
    return row >= 0 && std::cmp_less(row, spans_.size()) ? spans_[static_cast<std::size_t>(row)]
                                                         : Span{INT32_MAX, -1};
  }

  void survey_edge(const Grid& grid) {
    Grid gaps(grid.rows(), grid.cols());
    Positions listed;
    for (int row = 0; row < grid.rows(); ++row) {
      const auto [first, last] = span(row);
      const Span inner{std::max({first + 1, span(row - 1).first, span(row + 1).first}),
                       std::min({last - 1, span(row - 1).last, span(row + 1).last})};
      for (int col = inner.first; !has_inside_ && col <= inner.last; ++col)
        has_inside_ = grid.is_open({row, col});
      for (Position at{row, first}; at.col <= last; ++at.col, ++pieces_) {
        if (at.col == inner.first && inner.first <= inner.last) at.col = inner.last + 1;
        if (grid.is_open(at)) listed.push_back(at);
      }
    }
    gaps_ = listed.size();
    for (const Position at : listed) gaps.set_open(at);
    for (const Position at : listed) {
      if (gaps.is_open(at)) doors_.push_back(take_group(gaps, at));
    }
    for (Positions& door : doors_) std::ranges::sort(door);
  }

  std::vector<Span> spans_;
  std::vector<Positions> doors_;
  std::size_t pieces_ = 0;
  std::size_t gaps_ = 0;
  bool has_inside_ = false;
};

}  // namespace maze::reader
