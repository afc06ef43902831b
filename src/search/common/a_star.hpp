// A* over vertices that are numbered from 0, beforehand or as they are met. Its memory is kept between runs,
// so a run takes time only for the vertices that it meets.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "search/common/prices.hpp"

namespace maze::search {

using Vertex = std::uint32_t;
inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

template <class Cost>
struct LinkOf {
  LinkOf(Vertex to, Cost cost, std::uint32_t via = no_vertex) : to(to), via(via), cost(cost) {}

  Vertex to;
  std::uint32_t via;  ///< What the caller needs to turn the link back into moves.
  Cost cost;
};

/// A link as it was followed. One by which the search set out comes from no_vertex.
struct Hop {
  Vertex from;
  std::uint32_t via;
};

enum class Then : std::uint8_t { FollowLinks, Skip, Stop };

/// The queue has a type `Cost`, `push(cost, vertex)` and `pop_newest()`. Taking the newest of equal estimates
/// follows one of many tied paths to its end.
template <class Queue>
class AStar {
 public:
  using Cost = typename Queue::Cost;
  using Link = LinkOf<Cost>;
  static constexpr Cost unreached = std::numeric_limits<Cost>::max();

  /// Links may lead only to the vertices below this. It may be raised during a run.
  void set_size(std::size_t vertices) {
    costs_.resize(vertices, unreached);
    notes_.resize(vertices);
  }

  /// The vertices that the last run met, and the cheapest cost that it found for each.
  std::span<const Vertex> met() const { return met_; }
  Cost cost(Vertex vertex) const { return costs_[vertex]; }
  Hop came_by(Vertex vertex) const { return notes_[vertex].came_by; }

  /// Sets out along `first_links`, and goes on along each `links_of(vertex)`. `remaining(vertex)` is a lower
  /// bound on the cost from there on, or `unreached` to go no further. `visit(vertex, estimate)` sees the
  /// vertices in order of their cost plus that bound, and sees one again if its cost falls after all.
  template <class LinksOf, class Remaining, class Visit>
  void run(std::span<const Link> first_links, LinksOf links_of, Remaining remaining, Visit visit) {
    for (const Vertex vertex : met_) costs_[vertex] = unreached;
    met_.clear();
    frontier_.clear();
    follow(no_vertex, first_links, 0, remaining);
    while (!frontier_.empty()) {
      const auto [estimate, vertex] = frontier_.pop_newest();
      if (estimate != costs_[vertex] + notes_[vertex].remaining)
        continue;  // A later offer replaced this one.
      const Then then = visit(vertex, estimate);
      if (then == Then::Stop) return;
      if (then == Then::Skip) continue;
      const std::span<const Link> links = links_of(vertex);
      follow(vertex, links, costs_[vertex], remaining);
    }
  }

  /// For a visit that has worked out a better bound. If it raises the estimate, the vertex is queued again.
  bool raise_bound(Vertex vertex, Cost remaining) {
    if (costs_[vertex] + remaining <= costs_[vertex] + notes_[vertex].remaining) return false;
    notes_[vertex].remaining = remaining;
    frontier_.push(costs_[vertex] + remaining, vertex);
    return true;
  }

 private:
  struct Notes {
    Cost remaining;
    Hop came_by;
  };

  // Paths that differ only by rounding must tie, or each would send the search over the same ground again.
  static bool beats(double cost, double other) { return is_dearer(other, cost); }
  static bool beats(std::int64_t cost, std::int64_t other) { return cost < other; }

  template <class Remaining>
  void follow(Vertex from, std::span<const Link> links, Cost so_far, Remaining& remaining) {
    for (const Link* link : improvements(links, so_far)) {
      Notes& notes = notes_[link->to];
      if (costs_[link->to] == unreached) {
        met_.push_back(link->to);
        notes.remaining = remaining(link->to);
      } else if (costs_[link->to] <= so_far + link->cost) {
        continue;  // An earlier one of these links led there too.
      }
      costs_[link->to] = so_far + link->cost;
      notes.came_by = {from, link->via};
      if (notes.remaining != unreached) frontier_.push(costs_[link->to] + notes.remaining, link->to);
    }
  }

  /// The links that lead somewhere more cheaply. Listing them first saves a branch that is hard to predict.
  std::span<const Link* const> improvements(std::span<const Link> links, Cost so_far) {
    if (improvements_.size() < links.size()) improvements_.resize(links.size());
    const Link** end = improvements_.data();
    for (const Link& link : links) {
      *end = &link;
      end += beats(so_far + link.cost, costs_[link.to]) ? 1 : 0;
    }
    return {improvements_.data(), end};
  }

  std::vector<Cost> costs_;
  std::vector<Notes> notes_;
  std::vector<Vertex> met_;
  std::vector<const Link*> improvements_;
  Queue frontier_;
};

}  // namespace maze::search
