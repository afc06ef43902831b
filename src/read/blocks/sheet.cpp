#include "read/blocks/sheet.hpp"

#include <unordered_map>

#include "core/padded.hpp"
#include "read/blocks/regular_cells.hpp"
#include "read/common/rule_symbols.hpp"
#include "search/common/costs.hpp"

namespace maze::reader {
namespace {

Finding ragged_row(const Source& source, const char* at, std::size_t cells, int cols) {
  return source.error(at, Code::RaggedRow,
                      formatted("this row has {} where the grid has {}", counted(cells, "cell"), cols));
}

/// The numbers to which an option gives another meaning or cost.
std::vector<double> named_numbers(const ReadOptions& options) {
  std::vector<double> numbers;
  for (const Words& symbols : {options.wall, end_symbols(options), rule_symbols(options.rules)}) {
    for (const std::string& symbol : symbols) {
      if (const std::optional<double> number = weight_of(canonical_symbol(symbol)))
        numbers.push_back(*number);
    }
  }
  return numbers;
}

class SheetReader {
 public:
  SheetReader(const Source& source, Sheet& sheet)
      : source_(source), sheet_(sheet), split_(sheet.map.split), has_weights_(source.options.rules.weights) {
    by_byte_.fill(unseen);
    sheet_.tallies.reserve(4);
    if (!has_weights_) return;
    named_numbers_ = named_numbers(source.options);
    sheet_.weights = CellCosts(sheet_.plane);
    sheet_.tallies.push_back({std::string(any_weight)});
    sheet_.common[0] = 0;
  }

  void read_row(std::string_view row, Position at) {
    const int cols = sheet_.plane.cols();
    Symbols symbols(trim_row(row, split_), split_);
    if (has_weights_ && take_digits(symbols.rest(), at)) return;
    pattern_.separator = symbols.separator();
    // A space after each comma breaks every run.
    const bool has_runs = !has_weights_ && !(pattern_.separator == ',' && row.size() > 2 && row[2] == ' ');
    for (bool is_regular = has_runs; at.col < cols; ++at.col) {
      if (is_regular) at.col += take_regular_cells(symbols, at);
      const std::optional<std::string_view> symbol = at.col < cols ? symbols.next() : std::nullopt;
      if (!symbol) break;
      if (!has_weights_ || !take_weight(*symbol, at)) count(*symbol, at);
      is_regular =
          has_runs && symbols.rest().data() == symbol->data() + pattern_.stride() && at.col + 2 < cols;
    }
    if (at.col < cols) {
      const auto written =
          static_cast<int>(std::min(measure(row, split_).count, static_cast<std::size_t>(cols)));
      if (written < cols) sheet_.short_rows.push_back({at.row, written, written > at.col});
      for (; at.col < cols; ++at.col) count(symbols.rest(), at);
    }
    symbols.skip_blanks();
    if (const std::optional<std::string_view> extra = symbols.next())
      throw InputError(ragged_row(source_, extra->data(), measure(row, split_).end, cols));
  }

  /// The common symbols were not counted as they went by.
  void finish() {
    const auto [one, other] = sheet_.common;
    std::size_t rest = sheet_.cells();
    if (one != Sheet::none) sheet_.tallies[one].count = open_cells(sheet_.plane).size();
    if (other == Sheet::none) return;
    sheet_.tallies[other].count = 0;
    for (const Tally& each : sheet_.tallies) rest -= each.count;
    sheet_.tallies[other].count = rest;
  }

 private:
  static constexpr std::uint32_t unseen = UINT32_MAX;
  /// A mark or a slip is rarer than this.
  static constexpr std::size_t cells_to_be_common = 4;

  int take_regular_cells(Symbols& symbols, Position at) {
    const std::size_t most = std::min(static_cast<std::size_t>(sheet_.plane.cols() - at.col),
                                      symbols.rest().size() / pattern_.stride());
    const std::string_view text = text_between(symbols.rest().data(), end_of(source_.locator.text()));
    const std::size_t taken =
        (pattern_.stride() == 1 ? take_run<1> : take_run<2>)(text, most, pattern_, open_cells(sheet_.plane),
                                                             cell_at(sheet_.plane, at));
    symbols.skip_regular(taken);
    return static_cast<int>(taken);
  }

  /// A packed row of nothing but the weights 1 to 9.
  bool take_digits(std::string_view row, Position at) {
    const auto is_a_digit = [](double number) { return number >= 1 && number <= 9; };
    if (split_ != Split::Packed || std::cmp_not_equal(row.size(), sheet_.plane.cols()) ||
        std::ranges::any_of(named_numbers_, is_a_digit))
      return false;
    const detail::Cell first = cell_at(sheet_.plane, at);
    if (!search::set_from_digits(sheet_.weights, first, row)) return false;
    for (std::size_t col = 0; col < row.size(); col += 64)
      open_cells(sheet_.plane)
          .insert_run(first + static_cast<int>(col),
                      UINT64_MAX >> (64 - std::min<std::size_t>(row.size() - col, 64)));
    return true;
  }

  bool take_weight(std::string_view symbol, Position at) {
    const double weight =
        symbol.size() == 1 && is_digit(symbol[0]) ? symbol[0] - '0' : to_number<double>(symbol).value_or(0);
    if (!(weight > 0 && weight <= max_cost) || std::ranges::count(named_numbers_, weight) > 0) return false;
    sheet_.weights.set(at, weight);
    open_cells(sheet_.plane).insert(cell_at(sheet_.plane, at));
    return true;
  }

  void count(std::string_view written, Position at) {
    const std::uint32_t known =
        written.size() == 1 ? by_byte_[static_cast<unsigned char>(written[0])] : unseen;
    const std::size_t index = known != unseen ? known : index_of(written);
    if (index == sheet_.common[0]) return open_cells(sheet_.plane).insert(cell_at(sheet_.plane, at));
    if (index == sheet_.common[1]) return;
    Tally& tally = sheet_.tallies[index];
    tally.cells.push_back(at);
    if (++tally.count == cells_to_be_common && sheet_.common[1] == Sheet::none) make_common(index);
  }

  void make_common(std::size_t index) {
    Tally& tally = sheet_.tallies[index];
    const bool is_first = sheet_.common[0] == Sheet::none;
    sheet_.common[is_first ? 0 : 1] = index;
    for (const Position at : std::exchange(tally.cells, {})) {
      if (is_first) sheet_.plane.set_open(at);
    }
    if (tally.symbol.size() > 1 || (has_fields(split_) && contains(field_punctuation, tally.symbol))) return;
    (is_first ? pattern_.one : pattern_.other) = tally.symbol[0];
  }

  std::size_t index_of(std::string_view written) {
    const bool is_byte = written.size() <= 1;
    std::uint32_t& index = is_byte ? by_byte_[static_cast<unsigned char>(written.empty() ? ' ' : written[0])]
                                   : by_text_.try_emplace(std::string(written), unseen).first->second;
    if (index != unseen) return index;
    const std::string symbol = canonical_symbol(written);
    std::uint32_t& canonical = symbol.size() == 1 ? by_byte_[static_cast<unsigned char>(symbol[0])]
                                                  : by_text_.try_emplace(symbol, unseen).first->second;
    if (canonical == unseen) {
      canonical = static_cast<std::uint32_t>(sheet_.tallies.size());
      sheet_.tallies.push_back({symbol, 0, written.data()});
    }
    return index = canonical;
  }

  const Source& source_;
  Sheet& sheet_;
  Split split_;
  bool has_weights_;
  std::vector<double> named_numbers_;
  Pattern pattern_;
  // From each spelling to its tally.
  std::array<std::uint32_t, 256> by_byte_;
  std::unordered_map<std::string, std::uint32_t> by_text_;
};

}  // namespace

std::size_t Sheet::missing() const {
  std::size_t lacking = 0;
  for (const ShortRow& row : short_rows) lacking += static_cast<std::size_t>(plane.cols() - row.written);
  return lacking;
}

const Tally* Sheet::find(std::string_view symbol) const {
  const auto found = std::ranges::find(tallies, symbol, &Tally::symbol);
  return found == tallies.end() ? nullptr : &*found;
}

Grid Sheet::where(const std::function<bool(const Tally&)>& is_open) const {
  const bool one = common[0] != none && is_open(tallies[common[0]]);
  const bool other = common[1] != none && is_open(tallies[common[1]]);
  Grid grid = one != other ? plane : Grid(plane.rows(), plane.cols());
  if (other) invert(grid);
  for (const Tally& each : tallies) {
    if (each.cells.empty() || is_open(each) == other) continue;
    for (const Position at : each.cells) grid.set_open(at, !other);
  }
  return grid;
}

Positions Sheet::cells_of(const Tally& tally) const {
  if (!tally.cells.empty()) return tally.cells;
  const Grid grid = where([&](const Tally& each) { return &each == &tally; });
  Positions cells;
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      if (grid.is_open(at)) cells.push_back(at);
    }
  }
  return cells;
}

Finding Sheet::ragged(const Source& source, const ShortRow& row) const {
  return ragged_row(source, end_of(map.rows[static_cast<std::size_t>(row.row)]),
                    static_cast<std::size_t>(row.written), plane.cols());
}

Sheet read_sheet(const Source& source, Frame frame) {
  Grid plane = source.new_grid(frame.map.rows.size(), frame.cols);
  Sheet sheet{std::move(frame.map), std::move(plane)};
  SheetReader reader(source, sheet);
  for (int row = 0; const std::string_view text : sheet.map.rows) reader.read_row(text, {row++, 0});
  reader.finish();
  return sheet;
}

void invert(Grid& grid) {
  detail::CellSet& open = open_cells(grid);
  for (std::uint64_t& word : open.words()) word = ~word;
  const auto close = [&](std::size_t from, std::size_t to) {
    for (; from < to; ++from) open.erase(static_cast<detail::Cell>(from));
  };
  close(0, index(cell_at(grid, {0, 0})));
  for (int row = 1; row < grid.rows(); ++row)
    close(index(cell_at(grid, {row - 1, grid.cols()})), index(cell_at(grid, {row, 0})));
  close(index(cell_at(grid, {grid.rows() - 1, grid.cols()})), open.words().size() * 64);
}

}  // namespace maze::reader
