// A lower bound on the cost of finishing a level, to steer the search for the cheapest tour.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "search/common/level.hpp"

namespace maze::search {

/// The cheapest way from one point to another that passes over no third. It costs the same whatever the
/// walker holds, so it is searched for once.
struct Leg {
  Stance to;  ///< At a point, or at the nearest goal that is none.
  double cost;
};

/// Gives the legs out of a point, for a walker with no heading.
using LegsFrom = std::function<std::span<const Leg>(Cell)>;

class TourBound {
 public:
  /// With more items or locks, the bound takes longer than the states that it saves, and is left at 0.
  static constexpr std::size_t most_stops = 256;

  /// Knows nothing, and so gives 0.
  TourBound() = default;
  /// The level must be one that can be finished.
  TourBound(const Level& level, const LegsFrom& legs_from);

  /// Readies the bound for a walker that holds this much.
  void prepare(const Inventory& held);
  /// How many points that walker must still visit.
  std::size_t stops_left() const { return left_.size(); }
  /// For that walker, on coming to a point by one leg or standing at it. Infinite if it could not finish.
  double from(std::size_t point) const;

 private:
  /// A point that every tour must visit.
  struct Stop {
    std::size_t point;
    TokenId token;
    std::vector<double> cost_from = {};  ///< Each point, with all the doors open.
    double toll = 0;
    int degree = 0;  ///< In the last tree that was spanned.
  };

  static double between(const Stop& one, const Stop& other);
  Stop* cheapest_first_stop(std::size_t point) const;
  void settle_tolls(const Inventory& held);

  std::vector<Stop> stops_;
  std::vector<double> cost_to_end_;  // From each point.
  std::vector<Stop*> left_;          // The stops that the walker at hand has not visited.
  double after_first_stop_ = 0;
};

}  // namespace maze::search
