#include "read/picture/floor_plan.hpp"

#include "read/picture/pixels/regions.hpp"

namespace maze::reader::pictures {
namespace {

/// Obstacles on open ground may happen to shut in a cell or two, and are no maze for that.
bool is_clump(const FloorPlan& plan) {
  constexpr std::size_t least_cells = 49;
  const auto cell = static_cast<std::size_t>(std::max(plan.blocks.wall, plan.blocks.corridor));
  return plan.body.outline && plan.is_lattice() &&
         plan.body.outline->inside.count() < least_cells * cell * cell;
}

}  // namespace

FloorPlan plan_of(Mask walls) {
  const Blocks blocks = coarsest_blocks(walls);
  const int corridor = usual_gap(walls);
  FloorPlan plan{std::move(walls), blocks, {corridor}};
  if (blocks.is_walled && plan.is_lattice()) {
    plan.body.outline = outline_of_box(plan.walls, blocks.box, corridor);
    return plan;
  }
  plan.body = find_body(plan.walls);
  if (is_clump(plan)) plan.body = {corridor};
  if (plan.body.outline) {
    // Without its specks and captions, it may be a lattice after all.
    plan.blocks = coarsest_blocks(plan.body.outline->walls);
    if (!plan.blocks.is_walled || !plan.is_lattice()) plan.blocks = blocks;
  }
  return plan;
}

// The floor of a closed maze also looks like walls with gaps. So there must be a second sign: the light lines
// are the thinner ones, or they run along the picture's edge as an outer wall does.
std::optional<FloorPlan> likelier_negative(const FloorPlan& plan) {
  if (plan.doors().size() == 1 || plan.doors().size() == 2) return std::nullopt;
  Mask light = ~plan.walls;
  const int dark_width = usual_gap(light);
  const int light_width = usual_gap(plan.walls);
  const bool thinner = dark_width * 2 > light_width * 3;
  if (!thinner && (plan.blocks.is_walled || dark_width < light_width || !coarsest_blocks(light).is_walled))
    return std::nullopt;
  FloorPlan negative = plan_of(std::move(light));
  return negative.doors().size() == 2 ? std::optional(std::move(negative)) : std::nullopt;
}

}  // namespace maze::reader::pictures
