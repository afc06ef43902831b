// The way from cells back to the file. It keeps a view of each row and splits the row again when asked.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/read.hpp"
#include "read/common/source.hpp"
#include "read/common/split.hpp"

namespace maze::reader {

struct RowMap {
  std::vector<std::string_view> rows = {};  ///< Each starts at the grid's left edge. A picture has none.
  Split split = Split::Packed;
  /// With thin walls, the lines and the characters from one post to the next.
  std::size_t row_pitch = 1;
  std::size_t col_pitch = 1;
  /// Where the pitches do not say it: which of the rows, and which symbol in it, a spot is written at.
  std::function<Position(Spot)> locate = {};
  std::shared_ptr<const Grid> outside = {};  ///< Its open cells are those outside the outer wall.
};

class TextMap : public SourceMap {
 public:
  /// `text` is what the locator and the rows point into.
  TextMap(std::shared_ptr<const std::string> text, const Locator& locator, RowMap map, int cols)
      : text_(std::move(text)),
        locator_(locator),
        map_(std::move(map)),
        cols_(static_cast<std::size_t>(cols)) {}

  std::vector<Place> places(std::span<const Spot> spots) const override;
  Excerpt excerpt(Place place) const override { return locator_.excerpt_at(place); }
  std::vector<std::string> symbols(int row) const override;
  bool is_outside(Position cell) const override;

 private:
  /// Visits the spots in the order of the file, each with its index and its symbol.
  void visit_written(std::span<const Spot> spots,
                     const std::function<void(std::size_t, std::string_view)>& visit) const;
  std::vector<std::string> located_symbols(int row) const;

  std::shared_ptr<const std::string> text_;
  Locator locator_;
  RowMap map_;
  std::size_t cols_;
};

}  // namespace maze::reader
