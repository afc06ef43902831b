// A file's grids, found by their shape among its lines, lists or tables. No symbol has a meaning yet.
#pragma once

#include <functional>
#include <span>

#include "read/common/parsed_grid.hpp"
#include "read/regions/numbers.hpp"
#include "read/regions/rows.hpp"

namespace maze::reader {

/// In bytes. A list or a table must start within this, which spares a large plain grid the search for one.
inline constexpr std::size_t longest_preamble = std::size_t{1} << 16U;

/// While rows are gathered, their number is held against --max-cells this often.
inline constexpr std::size_t rows_between_checks = 4096;

struct Region {
  std::string_view text;                    ///< From its first row to its last, or from bracket to bracket.
  std::vector<std::string_view> rows = {};  ///< Without their quotes or brackets. Some may be empty.
  std::optional<Split> split = {};          ///< Where their punctuation leaves no choice.
  bool in_code = false;     ///< Whether it is a list, around which other keys or a program may stand.
  std::string name = {};    ///< The key or the variable that it stands under.
  bool has_header = false;  ///< Whether its first row stands above a Markdown table's rule.
  bool is_evident = true;   ///< False for a list that is taken only for want of a likelier one.

  std::string_view above = {};  ///< Its titles, notes and size lines.
  std::string_view below = {};
  std::size_t grids = 1;             ///< How many the file has.
  std::string_view preamble = {};    ///< For all but the first of them, what stands above the first.
  std::string_view stray_line = {};  ///< Beside it, a line that may be a damaged row.
  const char* gap = nullptr;         ///< Inside it, an empty line that may part two mazes.
};

/// The rows of lines of text. Empty lines between every two rows are left out.
std::vector<std::string_view> rows_of_lines(const Source& source, std::string_view lines);

/// The same rows without the indentation that all of them have.
std::vector<std::string_view> unindented(std::vector<std::string_view> rows);

/// Filling out short rows must not let a small file claim much time and memory. Throws InputError.
void refuse_mostly_missing(const Source& source, std::span<const std::string_view> rows, std::size_t width);

/// Grows each grid from its plain rows, and takes in any line beside them that might be a row, so that a
/// damaged row is an error and is never dropped as if it were a title.
std::vector<Region> find_line_regions(const Source& source, const RowStyle& style);

/// Lists of lists, of row strings or of cells, in JSON or source code. Throws InputError for a broken one.
std::vector<Region> find_list_regions(const Source& source);

/// Markdown tables.
std::vector<Region> find_table_regions(const Source& source);

/// Gives each region the text between it and its neighbours.
void share_surroundings(std::string_view range, std::vector<Region>& regions);

/// The texts that may speak of a region.
std::vector<std::string_view> notes_on(const Source& source, const Region& region);

/// The --lines that holds a region and no more.
Offer lines_offer(const Source& source, const Region& region);

/// The numbers of the size lines above a region, without any count of cases. Empty if there are others.
Numbers stated_size(const Region& region);

/// Adds what stands around a region to its grid: the ends that notes or numbers state, and the faults there.
/// A size line may give the grid's size or one of `other_sizes`. Throws InputError.
void read_surroundings(const Source& source, const Region& region, ParsedGrid& parsed,
                       std::span<const Size> other_sizes = {});

using ReadRegion = std::function<ParsedGrids(const Source& source, const Region& region)>;

std::vector<FoundGrid> grids_in(std::vector<Region> regions, ReadRegion read);

}  // namespace maze::reader
