#include "cli/options/order_option.hpp"

#include <algorithm>

#include "cli/options/values.hpp"
#include "core/move_set.hpp"

namespace maze::cli {
namespace {

std::vector<Direction> parse_order(std::string_view text) {
  constexpr std::string_view gaps = ", ";
  // Four letters in a row, as in DLRU, can only be the four straight moves.
  const bool run_together = text.size() == 4 && text.find_first_of(gaps) == text.npos;
  std::vector<Direction> order;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, run_together ? 1 : text.find_first_of(gaps));
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.empty()) continue;
    const Direction move = parse_direction(word);
    if (std::ranges::count(order, move) > 0) throw UsageError(formatted("'{}' is named twice", word));
    order.push_back(move);
  }
  if (!is_whole_order(order)) throw UsageError("name all eight moves, or just the four straight ones");
  return order;
}

}  // namespace

Option order_option(std::vector<Direction>& order, const char* help) {
  return single("--order", "MOVES", help, [&](const std::string& text) { order = parse_order(text); });
}

void require_four_moves(ReadOptions& options, std::string_view cause) {
  if (options.moves.value_or(MoveRule::Four) != MoveRule::Four) {
    throw UsageError(
        formatted("{} has no diagonal moves, but --moves {} does; give --moves 4 or leave it out", cause,
                  name(*options.moves)));
  }
  options.moves = MoveRule::Four;
}

void fit_moves_to_order(ReadOptions& options, std::span<const Direction> order) {
  if (!order.empty() && order.size() < move_table.size()) require_four_moves(options, "this --order");
}

}  // namespace maze::cli
