#include "read/blocks/frame.hpp"

#include "read/blocks/outside.hpp"
#include "read/readings/ends.hpp"
#include "read/regions/headings.hpp"
#include "read/regions/notes.hpp"

namespace maze::reader {
namespace {

using Rows = std::vector<std::string_view>;

/// The sides of a grid, in the order in which arrays here hold them.
enum Side : std::uint8_t { Top, Bottom, Left, Right };
using Sides = std::array<bool, 4>;

/// Read a character to a cell, such a grid's top wall would be half gaps, which no one draws on purpose.
bool is_spaced_out(const Rows& rows) {
  const auto is_spaced_wall = [](std::string_view row) {
    constexpr std::ptrdiff_t fewest_walls = 3;
    row = glance(row);
    return std::ssize(row) - std::ranges::count(row, ' ') >= fewest_walls &&
           contains(row.substr(0, 5), ' ') && !contains(row, "     ");
  };
  const auto has_no_blank_cell = [](std::string_view row) {
    return contains(trim(row), ' ') && !contains(trim(row), "  ");
  };
  if (rows.size() < 2) return false;
  if (!(is_spaced_wall(rows.front()) && is_spaced_wall(rows.back())) &&
      !(rows.size() > 2 && std::ranges::all_of(rows, has_no_blank_cell)))
    return false;
  return std::ranges::all_of(unindented(rows), [](std::string_view row) {
    for (Symbols symbols(row, Split::Packed); symbols.next();) {
      if (symbols.next().value_or(" ") != " ") return false;
    }
    return true;
  });
}

/// The role of the first word in a remark that has one, or None. Empty if the text has no word.
std::optional<Role> role_in_remark(std::string_view text) {
  std::optional<Role> role;
  while (!text.empty()) {
    const std::string_view word =
        text_between(text.data(), std::find_if_not(text.data(), end_of(text), is_letter));
    if (word.size() > 2 && !is_uniform(word) && role.value_or(Role::None) == Role::None) role = role_of(word);
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return role;
}

class Framer {
 public:
  Framer(const Source& source, const Region& region, const RowStyle& style, Rows rows)
      : source_(source), region_(region), style_(style), split_(style.split), rows_(std::move(rows)) {}

  std::vector<FramedSheet> read() {
    if (split_ == Split::Packed && style_.blanks_are_cells &&
        std::ranges::count(source_.options.open, " ") == 0 && is_spaced_out(rows_)) {
      split_ = Split::EveryOther;
      rows_ = unindented(std::move(rows_));
    }
    if (style_.blanks_are_cells || (split_ == Split::Packed && !style_.is_numeric)) {
      measure_all();
    } else {
      measure_three();
    }
    std::vector<FramedSheet> sheets;
    sheets.push_back(sheet_with({}));
    if (style_.blanks_are_cells) weigh_margins(sheets);
    return sheets;
  }

 private:
  /// Every row must have the same width, so three of them are enough to find it.
  void measure_three() {
    const Extent first = measure(rows_.front(), split_);
    const Extent middle = measure(rows_[(rows_.size() - 1) / 2], split_);
    const Extent last = measure(rows_.back(), split_);
    left_ = std::min({first.first, middle.first, last.first});
    right_ = std::max((middle.end == last.end ? middle : first).end, left_ + 1);
  }

  void measure_all() {
    // No row of as many bytes has more characters than one of ASCII.
    const std::string_view top = rows_.front();
    const auto is_like_top = [&](std::string_view row) { return row.size() == top.size(); };
    if (split_ == Split::Packed && trim(top) == top && std::ranges::all_of(top, is_ascii) &&
        std::ranges::all_of(rows_, is_like_top)) {
      shortest_ = right_ = top.size();
      return;
    }
    if (split_ == Split::Packed) cut_labels();
    left_ = shortest_ = SIZE_MAX;
    std::vector<std::size_t> ends;
    for (const std::string_view row : rows_) {
      const Extent extent = measure(row, split_);
      if (extent.end > 0) left_ = std::min(left_, extent.first);
      shortest_ = std::min(shortest_, extent.count);
      ends.push_back(extent.end);
    }
    right_ = width_without_long_row(ends);
    left_ = std::min(left_, right_);
    source_.check_size(rows_.size(), right_ - left_);
    refuse_mostly_missing(source_, rows_, right_ - left_);
  }

  /// A row that alone runs past a straight side is damaged, and does not widen the grid. A mark may stand
  /// there.
  std::size_t width_without_long_row(std::vector<std::size_t> ends) const {
    const auto longest = std::ranges::max_element(ends);
    const std::size_t widest = *longest;
    Symbols overhang(rows_[static_cast<std::size_t>(longest - ends.begin())], split_);
    ends.erase(longest);
    if (ends.size() < 2) return widest;
    const std::size_t usual = std::ranges::max(ends);
    if (usual < 3 || shortest_ >= widest || std::ranges::count(ends, usual) * 4 < std::ssize(ends) * 3)
      return widest;
    for (std::size_t col = 0; const auto symbol = overhang.next(); ++col) {
      if (col >= usual && style_.cells.has(*symbol)) return usual;
    }
    return widest;
  }

  /// Words to the left or the right of the top and bottom rows' span, as in `START --> ` and ` <- exit`.
  void cut_labels() {
    const Extent span = measure(rows_.front(), split_);
    const Extent bottom = measure(rows_.back(), split_);
    if (span.first != bottom.first || span.end != bottom.end || !is_ascii(trim(rows_.front()).data()[0]))
      return;
    for (std::size_t row = 1; row + 1 < rows_.size(); ++row) {
      std::string_view& text = rows_[row];
      const std::optional<Role> before = role_in_remark(text.substr(0, span.first));
      const std::optional<Role> after = role_in_remark(text.substr(std::min(span.end, text.size())));
      if (after) text = text.substr(0, span.end);
      if (before) labels_.push_back({*before, {static_cast<int>(row), 0}});
      if (after)
        labels_.push_back({*after, {static_cast<int>(row), static_cast<int>(span.end - span.first) - 1}});
    }
    const auto is_on_left = [](const Label& label) { return label.cell.col == 0; };
    if (std::ranges::none_of(labels_, is_on_left)) return;
    for (std::string_view& row : rows_) row.remove_prefix(std::min(span.first, row.size()));
  }

  FramedSheet sheet_with(Sides margins) const {
    Frame frame{{.split = split_}, (margins[Right] ? shortest_ : right_) - (margins[Left] ? 0 : left_)};
    if (frame.cols == 0) source_.fail(region_.text.data(), Code::NoMaze, "there are no cells here");
    Rows& rows = frame.map.rows;
    if (margins[Top]) rows = blank_rows(Top);
    std::ranges::reverse(rows);
    rows.insert(rows.end(), rows_.begin(), rows_.end());
    for (const std::string_view row : margins[Bottom] ? blank_rows(Bottom) : Rows()) rows.push_back(row);
    for (std::size_t row = 0; left_ > 0 && !margins[Left] && row < rows.size(); ++row) {
      Symbols symbols(rows[row], split_);
      symbols.skip_blanks(left_);
      rows[row] = symbols.rest();
    }
    FramedSheet framed{read_sheet(source_, std::move(frame)), {}, margins != Sides{}};
    for (const auto& [role, cell] : framed.keeps_margin ? std::vector<Label>() : labels_) {
      if (role == Role::Start) framed.labelled.start = cell;
      if (role == Role::Goal) framed.labelled.goals.push_back(cell);
    }
    return framed;
  }

  /// The lines of blanks, as wide as the grid, that touch it above or below. The nearest is first.
  Rows blank_rows(Side side) const {
    if (region_.in_code) return {};
    Lines lines(side == Top ? region_.above : region_.below);
    if (side == Bottom) lines.next();
    Rows found;
    while (const auto line = side == Top ? lines.next_from_end() : lines.next()) {
      if (!is_empty_line(*line) || measure(*line, split_).count < right_) break;
      found.push_back(*line);
    }
    return found;
  }

  /// Blanks beyond an outer wall are a margin, and beyond any other side they are cells. One blank side that
  /// would join two doors may be either.
  void weigh_margins(std::vector<FramedSheet>& sheets) const {
    const bool is_tabbed = split_ == Split::Packed && contains(rows_.front(), '\t');
    const std::array<std::size_t, 4> depths{blank_rows(Top).size(), blank_rows(Bottom).size(),
                                            is_tabbed ? 0 : left_,
                                            is_tabbed ? 0 : shortest_ - std::min(right_, shortest_)};
    const auto blank_sides = 4 - std::ranges::count(depths, 0U);
    const Meaning told = meaning_of_void(source_.options);
    if (blank_sides == 0 || told == Meaning::Wall) return;

    const Sheet& sheet = sheets.front().sheet;
    const Grid bare =
        sheet.where([&](const Tally& each) { return each.symbol == " " || !style_.cells.has(each.symbol); });
    const bool is_walled =
        has_outer_wall(bare, sheet.where([](const Tally& each) { return each.symbol == " "; }));
    Sides cells{};
    Sides doubtful{};
    for (const Side side : {Top, Bottom, Left, Right}) {
      if (depths[side] == 0) continue;
      const Edge edge = edge_of(bare, side);
      const bool is_indentation = side == Left && depths[side] > 1 && blank_sides == 1 && !region_.in_code;
      const bool is_wall = is_walled || edge.is_wall;
      cells[side] = told == Meaning::Open || (!is_wall && !is_indentation);
      doubtful[side] = !cells[side] && (blank_sides == 1 ? edge.doors > 1 && (depths[side] == 1 || !is_wall)
                                                         : !is_walled && edge.doors > 0);
      if (split_ == Split::Packed) continue;
      // Nobody leaves a row of empty fields by accident, but many end each row with a separator.
      const bool ends_in_separators =
          side == Right && depths[side] == 1 && !region_.in_code && !rows_.front().ends_with(' ');
      if (ends_in_separators && edge.doors > 1) {
        source_.fail(end_of(rows_.front()), Code::Ambiguous,
                     "each row ends in a separator, which may be one more open cell; remove them, or fill "
                     "those cells in");
      }
      cells[side] = (cells[side] || doubtful[side]) && !ends_in_separators;
      doubtful[side] = false;
    }
    // A size line may count the margins.
    const Size whole{rows_.size() + depths[Top] + depths[Bottom],
                     right_ - left_ + depths[Left] + depths[Right]};
    if (const Numbers stated = stated_size(region_);
        fits(stated, whole) && !fits(stated, size_of(sheet.plane))) {
      sheets.front() = sheet_with({depths[Top] > 0, depths[Bottom] > 0, depths[Left] > 0, depths[Right] > 0});
      sheets.front().keeps_margin = !is_walled;
      return;
    }
    if (cells != Sides{}) sheets.front() = sheet_with(cells);
    if (doubtful == Sides{}) return;
    for (const Side side : {Top, Bottom, Left, Right}) cells[side] = cells[side] || doubtful[side];
    sheets.push_back(sheet_with(cells));
    const Rows& rows = sheets.back().sheet.map.rows;
    const Finding doubt = source_.error(
        doubtful[Right] ? end_of(trim_end(rows.front()))
                        : (doubtful[Bottom] ? rows.back() : rows.front()).data(),
        Code::Ambiguous, "the spaces along this side may be a margin, or a way from one door to another");
    sheets.front().assumptions.push_back(about_void(doubt, "if they are a margin", Meaning::Wall));
    sheets.back().assumptions.push_back(about_void(doubt, "if they are floor", Meaning::Open));
  }

  struct Edge {
    bool is_wall;  ///< Mostly, and at one end at least.
    int doors;
  };

  static Edge edge_of(const Grid& grid, Side side) {
    const Direction along = side == Top || side == Bottom ? Direction::E : Direction::S;
    const Position first{side == Bottom ? grid.rows() - 1 : 0, side == Right ? grid.cols() - 1 : 0};
    int balance = 0;
    int doors = 0;
    bool was_open = false;
    for (Position at = first; grid.contains(at); at = at + along) {
      balance += grid.is_open(at) ? -1 : 1;
      doors += grid.is_open(at) && !was_open ? 1 : 0;
      was_open = grid.is_open(at);
    }
    return {balance > 0 && !(grid.is_open(first) && was_open), doors};
  }

  struct Label {
    Role role;
    Position cell;
  };

  const Source& source_;
  const Region& region_;
  const RowStyle& style_;
  Split split_;
  Rows rows_;
  std::vector<Label> labels_;
  // In symbols from the start of the rows.
  std::size_t left_ = 0;
  std::size_t right_ = 0;
  std::size_t shortest_ = 0;  // The least that a row has, with its trailing blanks.
};

/// An empty line in a marked maze, between two rows that have a wall at each end, would breach both sides.
void drop_breaching_lines(Rows& rows, const RowStyle& style) {
  const auto is_empty = [](std::string_view row) { return row.empty(); };
  if (std::ranges::none_of(rows, is_empty)) return;
  const auto has_mark = [&](std::string_view row) {
    return std::ranges::any_of(row, [](char byte) { return contains(letter_marks, byte); });
  };
  const auto is_walled = [&](std::string_view row) {
    std::string_view rest = trim(row);
    const std::string_view first = rest.empty() ? " " : take_character(rest);
    return style.cells.has(first) && rest.ends_with(first);
  };
  Rows kept = rows;
  std::erase_if(kept, is_empty);
  const auto walled = static_cast<std::size_t>(std::ranges::count_if(kept, is_walled));
  if (std::ranges::any_of(kept, has_mark) && walled > 1 &&
      is_outer_wall(2 * kept.size(), kept.size() - walled))
    rows = std::move(kept);
}

/// A first row of different names, none of which is a cell below it, such as `a,b,c`.
bool names_columns(const Rows& rows, Split split) {
  if (!has_fields(split) || rows.size() < 2 || !std::ranges::any_of(glance(rows.front()), is_letter))
    return false;
  SymbolSet seen;
  for (const std::string_view row : std::span(rows).subspan(1, std::min<std::size_t>(rows.size() - 1, 8))) {
    for (Symbols fields(glance(row), split); const auto field = fields.next();) seen.add(*field);
  }
  std::size_t names = 0;
  for (Symbols fields(rows.front(), split); const auto field = fields.next(); ++names) {
    if (field->empty() || !is_letter(field->front()) || seen.has(*field) ||
        is_listed(*field, " s start wall "))
      return false;
    seen.add(*field);
  }
  return names > 2;
}

Rows without(const Headings& headings, Rows rows, Split split) {
  if (headings.has_header) rows.erase(rows.begin());
  for (std::size_t row = 0; headings.has_index && row < rows.size(); ++row) {
    Symbols fields(rows[row], split);
    if (fields.next()) rows[row] = fields.rest();
  }
  return rows;
}

}  // namespace

std::vector<FramedSheet> read_sheets(const Source& source, const Region& region, const RowStyle& style) {
  Rows rows = region.rows;
  const std::string_view head = region.text.substr(0, longest_preamble);
  const auto is_empty = [](std::string_view row) { return row.find_first_not_of(" \t\n,;\"'|") == row.npos; };
  if (!style.blanks_are_cells) std::erase_if(rows, style.split == Split::Bars ? +is_empty : is_empty_line);
  if (style.blanks_are_cells && style.split == Split::Packed && !region.in_code)
    drop_breaching_lines(rows, style);
  if (style.is_numeric && style.split == Split::Fields && !region.in_code &&
      (contains(head, '#') || contains(head, '/')))
    std::ranges::transform(rows, rows.begin(), without_remark);
  if (!region.in_code && !source.options.rules.any() && names_columns(rows, style.split))
    rows.erase(rows.begin());
  if (rows.empty()) source.fail(region.text.data(), Code::NoMaze, "there are no cells here");

  const Headings headings =
      region.in_code ? Headings() : find_headings(rows, style.split, source.options.rules.weights);
  if (!headings.has_header && !headings.has_index)
    return Framer(source, region, style, std::move(rows)).read();
  std::vector<FramedSheet> sheets =
      Framer(source, region, style, without(headings, rows, style.split)).read();

  // Counting up to 3 is also what a matrix's marks do, unless its start is elsewhere, or it would have no
  // goal.
  const Sheet& sheet = sheets.front().sheet;
  if (!headings.could_be_cells || region.has_header || !style.is_numeric || sheet.find("2") != nullptr)
    return sheets;
  const bool has_goal = !source.options.goals.empty() || contains(region.text, '3');
  const Size whole{rows.size(), measure(rows.back(), style.split).end};
  if (gives_lines(source.options) ||
      (fits(stated_size(region), whole) && (headings.has_header || stated_size(region).size() == 2)))
    return Framer(source, region, style, std::move(rows)).read();
  if (!has_goal || fits(stated_size(region), size_of(sheet.plane)) || gives_both_ends(source.options))
    return sheets;

  Offer as_cells = lines_offer(source, region);
  as_cells.assumes = "if it is cells";
  std::vector offers{as_cells};
  if (!headings.has_index)
    offers.insert(offers.begin(),
                  {"if it is a header",
                   lines_offer(source, {text_between(rows[1].data(), end_of(region.text))}).options});
  refuse(source.error(trim(rows.front()).data(), Code::Ambiguous,
                      headings.has_index ? "this column counts up, so it may be cells or an index; if it is "
                                           "an index, remove it or add a header"
                                         : "this row counts up, so it may be cells or a header"),
         std::move(offers));
}

}  // namespace maze::reader
