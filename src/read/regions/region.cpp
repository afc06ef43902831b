// What stands around a grid: sizes, positions, notes, and lines that may be rows.
#include "read/regions/region.hpp"

#include "read/regions/notes.hpp"

namespace maze::reader {
namespace {

using TextLines = std::vector<std::string_view>;

/// Numbers in the code around a list are none, nor is what shares a line with the grid, such as `[2][3]`.
TextLines number_lines(const Region& region, bool above) {
  const std::string_view text = above ? region.above : region.below;
  if (region.in_code && text.find_first_of(":=(") != text.npos) return {};
  Lines rest(above ? text.substr(0, text.rfind('\n') + 1) : text);
  if (!above) rest.next();
  TextLines lines;
  for (auto line = rest.next(); line && lines.size() <= most_numbers_beside; line = rest.next()) {
    if (is_numbers(*line)) lines.push_back(trim(*line));
  }
  return lines;
}

Numbers numbers_of(std::span<const std::string_view> lines) {
  Numbers numbers;
  for (const std::string_view line : lines) {
    for (const std::size_t number : numbers_in(line, most_numbers_beside + 1)) numbers.push_back(number);
  }
  return numbers;
}

/// Whether the first of the lines above a grid could be the number of the file's grids.
bool starts_with_count(const Region& region, const TextLines& lines) {
  return region.preamble.data() == nullptr && !lines.empty() &&
         size_numbers(lines[0]) == Numbers{region.grids};
}

/// Reads the numbers above and below one grid: a count of cases, then a size, and then positions.
class NumberReader {
 public:
  NumberReader(const Source& source, const Region& region, ParsedGrid& parsed, std::vector<Size> sizes)
      : source_(source), region_(region), parsed_(parsed), sizes_(std::move(sizes)) {}

  void read(TextLines above, const TextLines& below) {
    if (starts_with_count(region_, above) &&
        (above.size() == 1 || size_length(std::span(above).subspan(1)) > 0 || size_length(above) == 0))
      above.erase(above.begin());
    Numbers numbers = numbers_of(above);
    std::size_t size = size_length(above);
    const bool could_be_size =
        !above.empty() && numbers.size() <= 2 && std::ranges::all_of(above, is_size_line);
    if (size == 0 && (could_be_size || numbers.size() == most_numbers_beside)) {
      size = std::min<std::size_t>(numbers.size(), 2);
      note_mismatch(above.front(), {numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(size)});
    }
    numbers.erase(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(size));
    const char* const at =
        numbers.empty() ? below.empty() ? nullptr : below.front().data() : above.back().data();
    for (const std::size_t number : numbers_of(below)) numbers.push_back(number);
    if (!parsed_.stated_ends && numbers.size() > 1) note_positions(at, numbers);
  }

 private:
  /// How many of the first numbers give a size that fits.
  std::size_t size_length(std::span<const std::string_view> lines) const {
    Numbers numbers = numbers_of(lines);
    const bool may_be_one = !lines.empty() && numbers_in(lines.front(), 2).size() == 1;
    for (std::size_t length = std::min<std::size_t>(numbers.size(), 2); length > 0; --length) {
      numbers.resize(length);
      const auto is_it = [&](Size size) { return fits(numbers, size); };
      if ((length == 2 || may_be_one) && std::ranges::any_of(sizes_, is_it)) return length;
    }
    return 0;
  }

  /// Numbers that have nothing in common with the grid may be no size at all. A 1 may be a piece of a cut
  /// row.
  void note_mismatch(std::string_view line, const Numbers& stated) {
    const auto [rows, cols] = sizes_.front();
    Assumption fault{source_.error(line.data(), Code::SizeMismatch,
                                   formatted("this gives the size as {}, but the grid below is {}x{}",
                                             stated.size() == 1 ? std::to_string(stated[0])
                                                                : formatted("{}x{}", stated[0], stated[1]),
                                             rows, cols)),
                     lines_offer(source_, region_),
                     {},
                     true};
    const auto is_near = [&, rows = rows, cols = cols](std::size_t number) {
      return (number == 1 && line.size() > 1) || number == cols ||
             (number + 1 >= rows && number <= rows + 1) || (stated.size() == 1 && number > rows);
    };
    if (std::ranges::any_of(stated, is_near) || line.find_first_not_of("0123456789 \t,;\"") != line.npos) {
      parsed_.assumptions.push_back(std::move(fault));
    } else {
      parsed_.unless_marked = std::move(fault);
    }
  }

  void note_positions(const char* at, const Numbers& numbers) {
    if (numbers.size() == 2 || numbers.size() == 4) {
      parsed_.stated_ends = bare_ends(at, numbers);
      parsed_.stated_ends->lines = lines_offer(source_, region_).options;
    } else if (!parsed_.unless_marked) {
      parsed_.unless_marked = {
          source_.error(at, Code::StrayLine, "these numbers are no size, and may give the ends"),
          lines_offer(source_, region_),
          {},
          true};
    }
  }

  const Source& source_;
  const Region& region_;
  ParsedGrid& parsed_;
  std::vector<Size> sizes_;
};

/// A second maze in another style would be skipped as notes, so look for its rows here.
const char* find_other_maze(const Source& source, std::string_view notes) {
  constexpr std::size_t fewest_rows = 3;
  if (std::cmp_less(std::ranges::count(trim(notes), '\n') + 1, fewest_rows)) return nullptr;
  std::size_t rows = 0;
  const char* first = nullptr;
  bool is_varied = false;
  for (Lines lines(notes.substr(0, longest_preamble)); const auto line = lines.next();) {
    const bool is_row = trim(*line).size() > 2 && !is_size_line(*line) && numbers_in(*line, 3).size() != 2 &&
                        could_be_any_row(source, *line);
    rows = is_row ? rows + 1 : 0;
    if (rows == 1) first = line->data();
    is_varied = rows > 0 && (is_varied || !is_uniform(*line));
    if (rows >= fewest_rows && is_varied) return first;
  }
  return nullptr;
}

void refuse_lone_row(const Source& source, const Region& region) {
  const auto has_text = [](std::string_view notes) {
    for (Lines lines(notes); const auto line = lines.next();) {
      if (!is_numbers(*line) && !is_fence(*line) && line->find_first_not_of(field_punctuation) != line->npos)
        return true;
    }
    return false;
  };
  if (!source.options.grid && (has_text(region.above) || has_text(region.below))) {
    source.fail(region.text.data(), Code::NoMaze,
                "one row amid other text is no maze; if it is, give its line with --lines");
  }
}

}  // namespace

std::vector<std::string_view> rows_of_lines(const Source& source, std::string_view lines) {
  constexpr std::size_t rows_of_a_small_maze = 64;
  std::vector<std::string_view> rows;
  rows.reserve(std::min(lines.size() / 2 + 1, rows_of_a_small_maze));
  bool is_double_spaced = true;
  for (Lines rest(lines); const auto line = rest.next();) {
    is_double_spaced = is_double_spaced && (rows.size() % 2 == 1 ? trim(*line).empty() : !line->empty());
    rows.push_back(unwrap(*line));
    if (rows.size() % rows_between_checks == 0) source.check_size(rows.size() / 2, 1);
  }
  // A single empty line is as likely a row that lost its spaces.
  if (!is_double_spaced || rows.size() <= 3 || rows[1].size() >= count_characters(rows[0])) return rows;
  for (std::size_t row = 0; row < rows.size(); row += 2) rows[row / 2] = rows[row];
  rows.resize((rows.size() + 1) / 2);
  return rows;
}

std::vector<std::string_view> unindented(std::vector<std::string_view> rows) {
  std::size_t left = std::string_view::npos;
  for (const std::string_view row : rows) left = std::min(left, row.find_first_not_of(" \t"));
  for (std::string_view& row : rows) row.remove_prefix(std::min(left, row.size()));
  return rows;
}

void refuse_mostly_missing(const Source& source, std::span<const std::string_view> rows, std::size_t width) {
  constexpr std::size_t cells_for_a_byte = 16;
  constexpr std::size_t cells_for_any_file = 1'000'000;
  std::size_t bytes = 0;
  for (const std::string_view row : rows) bytes += row.size() + 1;
  if (rows.size() * width <= cells_for_a_byte * bytes + cells_for_any_file) return;
  source.fail(end_of(*std::ranges::max_element(rows, {}, &std::string_view::size)), Code::RaggedRow,
              "this row is far wider than most of the others");
}

void share_surroundings(std::string_view range, std::vector<Region>& regions) {
  const char* passed = range.data();
  for (std::size_t index = 0; index < regions.size(); ++index) {
    Region& region = regions[index];
    const bool is_last = index + 1 == regions.size();
    region.above = text_between(passed, region.text.data());
    region.below =
        text_between(end_of(region.text), is_last ? end_of(range) : regions[index + 1].text.data());
    // What touches a grid from below, and is parted from the next by an empty line, speaks of that grid.
    if (!is_last && !region.in_code) {
      const std::size_t gap = region.below.find("\n\n");
      const bool is_own = gap != region.below.npos && !is_size_line(trim(region.below));
      region.below = region.below.substr(0, is_own ? gap : 0);
    }
    passed = region.in_code ? end_of(region.text) : end_of(region.below);
    region.grids = regions.size();
    if (index > 0) region.preamble = regions.front().above;
  }
}

std::vector<std::string_view> notes_on(const Source& source, const Region& region) {
  constexpr std::size_t longest_shared = 1024;  // Bytes. Each of a file's grids reads them again.
  std::vector<std::string_view> notes;
  for (const std::string_view text :
       {region.above.substr(region.above.size() - std::min(region.above.size(), longest_preamble)),
        region.below.substr(0, longest_preamble), region.preamble.substr(0, longest_shared),
        std::string_view(source.context.notes)}) {
    if (!trim(text).empty()) notes.push_back(text);
  }
  return notes;
}

Offer lines_offer(const Source& source, const Region& region) {
  const std::size_t first = source.locator.place_of(region.text.data()).line;
  const std::size_t last = first + place_after(region.text).line - 1;
  return {formatted("if lines {} to {} are the grid", first, last),
          {"--lines", formatted("{}..{}", first, last)}};
}

Numbers stated_size(const Region& region) {
  TextLines lines = number_lines(region, true);
  if (lines.size() > 1 && starts_with_count(region, lines)) lines.erase(lines.begin());
  return std::ranges::all_of(lines, is_size_line) ? numbers_of(lines) : Numbers();
}

void read_surroundings(const Source& source, const Region& region, ParsedGrid& parsed,
                       std::span<const Size> other_sizes) {
  const std::vector<std::string_view> notes = notes_on(source, region);
  if (notes.empty()) return;
  const auto add_fault = [&](const char* at, Code code, std::string message) {
    parsed.assumptions.push_back(
        {source.error(at, code, std::move(message)), lines_offer(source, region), {}, true});
  };
  if (const std::string_view stray = region.stray_line; !stray.empty()) {
    // Leaving out a row that only has words beside it would be bad advice.
    if (stray.size() > region.rows.front().size() + 2)
      source.fail(
          stray.data(), Code::StrayLine,
          "this line seems to hold a row and other text; remove the text, or give the grid's --lines");
    add_fault(stray.data(), Code::StrayLine, "this line may be a damaged row, or no part of the maze");
  }

  // The ends above a file's first grid are its own.
  std::vector<std::string_view> own_notes = notes;
  if (!region.in_code)
    std::erase_if(own_notes, [&](std::string_view text) { return text.data() == region.preamble.data(); });
  parsed.stated_ends = find_stated_ends(own_notes, size_of(parsed.grid));
  if (auto& ends = parsed.stated_ends) {
    const std::string_view text = source.locator.text();
    if (std::less()(ends->at, text.data()) || std::greater()(ends->at, end_of(text))) ends->at = nullptr;
    // Among several lists, nothing says which the ends belong to.
    if (region.in_code && region.grids > 1 && ends->are_named()) ends->form = StatedEnds::Form::Bare;
  }

  std::vector<Size> sizes{size_of(parsed.grid)};
  sizes.insert(sizes.end(), other_sizes.begin(), other_sizes.end());
  NumberReader(source, region, parsed, std::move(sizes))
      .read(number_lines(region, true), number_lines(region, false));
  if (region.in_code) return;
  for (const std::string_view text : {region.above, region.below}) {
    if (const char* const other = find_other_maze(source, text))
      return add_fault(other, Code::SecondMaze, "these lines look like a second maze");
  }
  if (!contains(region.text, '\n')) refuse_lone_row(source, region);
}

std::vector<FoundGrid> grids_in(std::vector<Region> regions, ReadRegion read) {
  const auto shared =
      std::make_shared<std::pair<std::vector<Region>, ReadRegion>>(std::move(regions), std::move(read));
  std::vector<FoundGrid> grids;
  grids.reserve(shared->first.size());
  for (const Region& region : shared->first) {
    const bool starts_at_line_end = region.above.starts_with('\n') && !grids.empty();
    const char* const at =
        region.in_code ? region.text.data() : region.above.data() + (starts_at_line_end ? 1 : 0);
    grids.push_back(
        {[shared, &region](Source& each) { return shared->second(each, region); }, at, region.name});
  }
  return grids;
}

}  // namespace maze::reader
