// One grid's cells as they are written, with a count of each symbol. No meaning is attached yet.
//
// Nearly all cells of a maze bear one of two symbols, so a bit for each cell says which, and becomes the
// grid's own bit once their meaning is known. Only the cells of other symbols are listed.
#pragma once

#include <array>

#include "read/common/parsed_grid.hpp"

namespace maze::reader {

/// Where the cells stand: each row starts at the grid's left edge.
struct Frame {
  RowMap map;
  std::size_t cols = 0;
};

struct Tally {
  std::string symbol;  ///< Canonical. A cell that a short row lacks counts as a space.
  std::size_t count = 0;
  const char* first_at = nullptr;
  Positions cells = {};  ///< Empty for the two common symbols.
};

/// Under --weights, this stands for all numbers that are nothing but a weight.
inline constexpr std::string_view any_weight = "a weight";

struct ShortRow {
  int row = 0;
  int written = 0;  ///< How many cells it has.
  bool ends_in_blank = false;
};

struct Sheet {
  static constexpr std::size_t none = SIZE_MAX;

  RowMap map;
  Grid plane;  ///< A cell is open here if it bears the first common symbol.
  std::vector<Tally> tallies = {};
  std::array<std::size_t, 2> common{none, none};  ///< Indices into the tallies.
  std::vector<ShortRow> short_rows = {};
  CellCosts weights = {};

  std::size_t cells() const {
    return static_cast<std::size_t>(plane.rows()) * static_cast<std::size_t>(plane.cols());
  }
  /// How many cells the short rows lack.
  std::size_t missing() const;

  /// Null if no cell bears it.
  const Tally* find(std::string_view symbol) const;
  std::size_t count(std::string_view symbol) const {
    return find(symbol) != nullptr ? find(symbol)->count : 0;
  }

  /// A grid that is open where the symbol passes a test.
  Grid where(const std::function<bool(const Tally&)>& is_open) const;
  /// In reading order.
  Positions cells_of(const Tally& tally) const;

  /// The error for a short row.
  Finding ragged(const Source& source, const ShortRow& row) const;
};

/// Throws InputError for a row that runs past the frame.
Sheet read_sheet(const Source& source, Frame frame);

/// Makes each open cell a wall, and each wall open.
void invert(Grid& grid);

}  // namespace maze::reader
