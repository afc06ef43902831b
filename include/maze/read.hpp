// Bytes to a maze. docs/formats.md describes the layouts, the rules for the ends and the error codes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "maze/finding.hpp"
#include "maze/search.hpp"

namespace maze {

enum class Layout : std::uint8_t { Matrix, Characters, ThinWalls, MovingAi, Png };

/// How the start and the goals were chosen.
enum class EndsRule : std::uint8_t { Marks, Corners, Inside, Openings, Options };

/// A start or a goal: a position, or the symbol that marks it in the file.
using GivenEnd = std::variant<Position, std::string>;

/// What is left empty is worked out from the file. Each field is the command-line option of that name.
struct ReadOptions {
  std::optional<Layout> layout = {};
  std::vector<std::string> wall = {};
  std::vector<std::string> open = {};
  std::optional<GivenEnd> start = {};
  std::vector<GivenEnd> goals = {};
  std::optional<EndsRule> ends = {};  ///< EndsRule::Options requires `start` and `goals`.
  std::optional<MoveRule> moves = {};
  std::optional<DiagonalCost> diagonal_cost = {};
  std::optional<std::size_t> first_line = {};  ///< From 1.
  std::optional<std::size_t> last_line = {};
  std::optional<double> threshold = {};  ///< In per cent of full brightness.
  bool pixels = false;
  std::size_t max_cells = 500'000'000;  ///< Padding included.
  std::size_t max_bytes = std::size_t{2} << 30U;
};

/// The way from cells back to the file. A picture has no lines, so its places are line 0.
/// Only the library derives from this, and a release may add to it.
class SourceMap {
 public:
  virtual ~SourceMap() = default;
  /// The place of each spot. One call costs at most a pass over the file, so ask for many at once.
  virtual std::vector<Place> places(std::span<const Spot> spots) const = 0;
  virtual Excerpt excerpt(Place place) const = 0;

  /// A finding that points at a spot.
  Finding finding(Severity severity, std::string code, std::string message, Spot spot) const;
};

struct Reading {
  Maze maze;
  Layout layout = Layout::Matrix;
  EndsRule ends = EndsRule::Options;
  std::string wall_symbol = {};  ///< For people: what was taken as a wall.
  std::vector<Finding> warnings = {};
  std::shared_ptr<const SourceMap> source = {};
};

/// Reads the contents of a file in any layout. Throws InputError.
Reading read_maze(std::string bytes, const ReadOptions& options = {});

}  // namespace maze
