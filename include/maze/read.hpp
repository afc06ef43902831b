// Bytes to a maze. docs/reading.md describes the layouts, the rules for the ends and the error codes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "maze/finding.hpp"
#include "maze/search.hpp"

namespace maze {

enum class Layout : std::uint8_t { Matrix, Characters, ThinWalls, MovingAi, Png, Rooms, Tiled };

/// How the start and the goals were chosen.
enum class EndsRule : std::uint8_t { Marks, Corners, Inside, Openings, Options, Escape };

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
  /// Whether to work out symbols that no usual dialect knows. A guess always comes with a warning.
  bool guess = false;
  /// Which of the file's grids: its number from 1, or its name.
  std::optional<std::string> grid = {};
  /// Where nothing gives the ends, the maze comes back without them, and not the error `no-ends`.
  bool ends_optional = false;
  /// Whether `start`, `goals` and the reader's findings count rows and columns from 1. A Maze never does.
  bool one_based = false;
  RuleOptions rules = {};
  /// Whether the unlabelled pairs that a file gives as its ends have the column first.
  bool xy = false;
};

/// What the reader may need from its caller, besides the bytes.
struct ReadContext {
  /// Hears the number of padded cells before their memory is taken, and may wait until there is room.
  std::function<void(std::size_t)> before_allocating = {};
  /// Gives the bytes of a file that a Tiled map names, by its path from the map's folder. Throws
  /// std::system_error if it cannot. Where this is empty, all such files are missing.
  std::function<std::string(const std::string& path)> open_file = {};
  /// Whether a map of a kind that never has ends may come back without them, where the options give none.
  bool allows_bare_map = false;
  /// Whether the ends come from elsewhere, so that the file's are neither sought nor doubted.
  bool ignores_ends = false;
  /// Text that stood beside the bytes, such as a record's other keys. It may state the legend or the ends.
  std::string notes = {};
};

/// The path that a caller is about to seek.
struct PathWanted {
  bool shortest = false;
};

/// The way from cells back to the file. A picture has no lines, so its places are line 0.
/// Only the library derives from this, and a release may add to it.
class SourceMap {
 public:
  virtual ~SourceMap() = default;
  /// The place of each spot. One call costs at most a pass over the file, so ask for many at once.
  virtual std::vector<Place> places(std::span<const Spot> spots) const = 0;
  virtual Excerpt excerpt(Place place) const = 0;

  /// The symbol of each cell of a row, as it is written. A picture has none.
  virtual std::vector<std::string> symbols(int /*row*/) const { return {}; }

  /// Whether a cell lies outside the outer wall, where the file has only a margin. It is closed, unless it
  /// leads from an end to its door.
  virtual bool is_outside(Position /*cell*/) const { return false; }

  /// A finding that points at a spot.
  Finding finding(Severity severity, std::string code, std::string message, Spot spot) const;

  /// How a finding names a cell where its place alone does not tell, as in a Tiled layer. Otherwise empty.
  virtual std::string name_of(Position /*cell*/) const { return {}; }
};

namespace detail {

/// Has no symbols, and puts every cell at line 0.
std::shared_ptr<const SourceMap> no_source();

}  // namespace detail

/// A maze and where it came from. `Reading{maze}` stands for one that came from no file.
struct Reading {
  Maze maze;
  Layout layout = Layout::Matrix;
  EndsRule ends = EndsRule::Options;
  std::string wall_symbol = {};  ///< For people: what was taken as a wall.
  std::vector<Finding> warnings = {};
  std::shared_ptr<const SourceMap> source = detail::no_source();
  bool has_default_moves = false;  ///< Whether the layout chose them, and no option.
  Numbering numbering = {};

  /// A finding that points at a spot, and names its cell as the user counts.
  Finding finding(Severity severity, std::string code, std::string message, Spot spot) const;
};

/// The contents of a file that may be no maze at all: whether it is in a format that is read, or holds a
/// grid, even a damaged one. `head` may be only its first `sniffed_bytes`.
bool holds_grid(std::string_view head);
inline constexpr std::size_t sniffed_bytes = std::size_t{64} << 10U;

/// Throws InputError for rules that make no sense with any file.
void check_rule_options(const RuleOptions& options);

/// All the bytes of a file, or of stdin for "-". Throws std::system_error, or InputError past `max_bytes`.
std::string load_file(const std::string& name, std::size_t max_bytes = ReadOptions().max_bytes);

/// Reads the contents of a file in any layout. Throws InputError.
Reading read_maze(std::string bytes, const ReadOptions& options = {}, const ReadContext& context = {});

/// A file that may hold several grids. It finds them once, and reads each when asked, from any thread.
class MazeFile {
 public:
  /// Holds every grid, unless `options.grid` picks one. Throws InputError.
  explicit MazeFile(std::string bytes, const ReadOptions& options = {});
  /// Holds one grid, unless `options.grid` is "all".
  MazeFile(std::string bytes, const ReadOptions& options, const ReadContext& context);

  std::size_t size() const;
  /// Counts from 0. Throws InputError, which spoils no other grid, and std::out_of_range.
  Reading read(std::size_t index) const;
  /// As `read`, but a grid that has several readings is taken too, if the search for that path gives a result
  /// that holds in all of them. A warning then names the doubt.
  Reading read_to_solve(std::size_t index, const PathWanted& wanted) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

}  // namespace maze
