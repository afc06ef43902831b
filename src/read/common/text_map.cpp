#include "read/common/text_map.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace maze::reader {
namespace {

struct Target {
  std::size_t row;
  std::size_t symbol;
  std::size_t answer;

  bool operator<(const Target& other) const {
    return std::pair(row, symbol) < std::pair(other.row, other.symbol);
  }
};

/// Along one axis: the middle of a room, or its wall on the near or the far side.
std::size_t along(int cell, std::size_t pitch, int side) {
  return static_cast<std::size_t>(cell) * pitch + (side == 0 ? pitch / 2 : side > 0 ? pitch : 0);
}

Target target_of(const RowMap& map, Spot spot, std::size_t answer) {
  if (map.locate) {
    const Position at = map.locate(spot);
    return {static_cast<std::size_t>(at.row), static_cast<std::size_t>(at.col), answer};
  }
  const Move move = spot.side ? move_of(*spot.side) : Move{0, 0, ""};
  return {along(spot.cell.row, map.row_pitch, move.rows), along(spot.cell.col, map.col_pitch, move.cols),
          answer};
}

}  // namespace

void TextMap::visit_written(std::span<const Spot> spots,
                            const std::function<void(std::size_t, std::string_view)>& visit) const {
  std::vector<Target> targets;
  for (std::size_t answer = 0; answer < spots.size(); ++answer) {
    const Target target = target_of(map_, spots[answer], answer);
    if (target.row < map_.rows.size()) targets.push_back(target);
  }
  std::sort(targets.begin(), targets.end());

  for (auto target = targets.begin(); target != targets.end();) {
    const std::size_t row = target->row;
    Symbols symbols(map_.rows[row], map_.split);
    std::optional<std::string_view> symbol = symbols.next();
    for (std::size_t index = 0; target != targets.end() && target->row == row; ++target) {
      for (; symbol && index < target->symbol; ++index) symbol = symbols.next();
      visit(target->answer, symbol.value_or(map_.rows[row].substr(map_.rows[row].size())));
    }
  }
}

std::vector<Place> TextMap::places(std::span<const Spot> spots) const {
  std::vector<Place> places(spots.size());
  Locator reached = locator_;
  visit_written(spots, [&](std::size_t answer, std::string_view symbol) {
    reached = reached.anchored_at(symbol.data());
    places[answer] = reached.place_of(symbol.data());
  });
  return places;
}

std::vector<std::string> TextMap::located_symbols(int row) const {
  std::vector<Spot> spots;
  for (Position at{row, 0}; spots.size() < cols_; ++at.col) spots.push_back({at});
  std::vector<std::string> cells;
  visit_written(spots, [&](std::size_t col, std::string_view symbol) {
    cells.resize(cols_, " ");
    if (!is_blank_symbol(symbol)) cells[col] = without_selector(symbol);
  });
  return cells;
}

// A room's symbol is whatever stands between its walls, and a dot only if nothing else does.
std::vector<std::string> TextMap::symbols(int row) const {
  if (map_.locate) return located_symbols(row);
  const std::size_t top = static_cast<std::size_t>(row) * map_.row_pitch;
  if (row < 0 || top + (map_.row_pitch > 1 ? 1 : 0) >= map_.rows.size()) return {};
  std::vector<std::string> cells(cols_, " ");
  for (std::size_t line = top + (map_.row_pitch > 1 ? 1 : 0);
       line < std::min(top + map_.row_pitch, map_.rows.size()); ++line) {
    Symbols written(map_.rows[line], map_.split);
    for (std::size_t at = 0; const auto symbol = written.next(); ++at) {
      const bool on_wall = map_.col_pitch > 1 && at % map_.col_pitch == 0;
      if (on_wall || is_blank_symbol(*symbol) || at / map_.col_pitch >= cols_) continue;
      std::string& cell = cells[at / map_.col_pitch];
      if (cell == " " || *symbol != ".") cell = without_selector(*symbol);
    }
  }
  return cells;
}

bool TextMap::is_outside(Position cell) const {
  return map_.outside != nullptr && map_.outside->is_open(cell);
}

}  // namespace maze::reader

namespace maze {

std::shared_ptr<const SourceMap> detail::no_source() {
  return std::make_shared<reader::TextMap>(nullptr, reader::Locator({}), reader::RowMap(), 0);
}

Finding SourceMap::finding(Severity severity, std::string code, std::string message, Spot spot) const {
  const Place place = places({&spot, 1}).front();
  if (const std::string name = name_of(spot.cell); !name.empty()) message = name + ": " + message;
  return {severity, std::move(code), std::move(message), spot.cell, place, excerpt(place)};
}

Finding Reading::finding(Severity severity, std::string code, std::string message, Spot spot) const {
  Finding found = source->finding(severity, std::move(code), std::move(message), spot);
  found.cell = numbering.shown(spot.cell);
  return found;
}

}  // namespace maze
