// Each room is a number from 0 to 15, in rows like a matrix's. A footer, or JSON keys, may give the ends.
#include <bitset>

#include "read/regions/region.hpp"
#include "read/rooms/rooms.hpp"
#include "read/rooms/school_footer.hpp"
#include "text/printable.hpp"

namespace maze::reader {
namespace {

/// One hex digit, alone or after 0x or 0, or a decimal number.
std::optional<std::uint8_t> bitmask_of(std::string_view symbol) {
  if (symbol.size() == 1 && is_digit(symbol[0])) return static_cast<std::uint8_t>(symbol[0] - '0');
  const bool has_prefix = symbol.starts_with("0x") || symbol.starts_with("0X");
  symbol.remove_prefix(has_prefix ? 2 : 0);
  const bool is_hex = has_prefix || symbol.size() == 1 || (symbol.size() == 2 && symbol.front() == '0');
  std::uint8_t bits = 0;
  const auto [end, error] = std::from_chars(symbol.data(), end_of(symbol), bits, is_hex ? 16 : 10);
  return error == std::errc() && end == end_of(symbol) && bits <= all_sides ? std::optional(bits)
                                                                            : std::nullopt;
}

/// An ordinary grid has few numbers past 3, or only one. This glance at the start spares it all the rest.
bool starts_with_bitmasks(std::string_view text) {
  constexpr std::size_t sample = 4096;  // Bytes.
  text = text.substr(0, sample);
  if (std::ranges::count_if(text, [](char byte) { return byte > '3' && is_hex_digit(byte); }) < 2)
    return false;
  std::size_t values = 0;
  std::size_t large = 0;
  std::bitset<all_sides + 1> kinds;
  const auto count = [&](std::uint8_t bits) {
    ++values;
    large += bits > 3 ? 1 : 0;
    kinds.set(bits);
  };
  static const SymbolSet separators(field_punctuation);
  const auto is_separator = [](const char& byte) {
    return byte == ' ' || (is_ascii(byte) && separators.has({&byte, 1}));
  };
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view field =
        text_between(rest.data(), std::find_if(rest.data(), end_of(rest), is_separator));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    if (field.empty() || !is_hex_digit(field[0])) continue;
    if (const auto bits = bitmask_of(field)) {
      count(*bits);
    } else if (is_packed_hex(field)) {
      for (const char& digit : field) count(bitmask_of({&digit, 1}).value());
    }
  }
  return kinds.count() > 2 && large > 2 && large * 16 > values;
}

/// The widest of some lines that has nothing but bitmasks shows how the rows are written.
RowStyle bitmask_style(std::span<const std::string_view> lines) {
  RowStyle style{.cells = SymbolSet(hex_digits), .is_numeric = true};
  for (const std::string_view line : lines) {
    const Split split = measure(glance(line), Split::Fields).end == 1 ? Split::Packed : Split::Fields;
    const std::size_t width = measure(trim(line), split).end;
    std::size_t bitmasks = 0;
    for (Symbols symbols(glance(line), split); const auto symbol = symbols.next();) {
      if (bitmask_of(*symbol)) style.cells.add(*symbol);
      bitmasks += bitmask_of(*symbol) ? 1U : 0U;
    }
    if (width <= style.width || bitmasks * 4 < measure(glance(line), split).end * 3) continue;
    style.split = split;
    style.width = width;
  }
  return style;
}

RoomRecords scan_bitmasks(const Source& source, const Region& region) {
  const std::string_view middle = trim(region.rows[region.rows.size() / 2]);
  const Split split =
      region.split.value_or(measure(glance(middle), Split::Fields).end == 1 ? Split::Packed : Split::Fields);
  RoomRecords records{.cols = measure(middle, split).end,
                      .map = {.split = split, .locate = [](Spot spot) { return spot.cell; }},
                      .codes = all_wall_codes()};
  for (std::string_view row : region.rows) {
    if (row = trim_row(trim(row), split); row.empty()) continue;
    records.map.rows.push_back(row);
    source.check_size(records.map.rows.size(), records.cols);
    std::size_t count = 0;
    for (Symbols symbols(row, split); const auto symbol = symbols.next(); ++count) {
      const std::optional<std::uint8_t> bits = bitmask_of(*symbol);
      if (!bits) {
        source.fail(symbol->data(), Code::BadRooms,
                    formatted("{} is no room: each is a number from 0 to 15, or one hex digit",
                              quoted_symbol(*symbol)));
      }
      records.bits.push_back(*bits);
    }
    if (count != records.cols) {
      source.fail(end_of(row), Code::RaggedRow,
                  formatted("this row has {} where the grid has {}", counted(count, "room"), records.cols));
    }
  }
  if (records.bits.empty()) source.fail(region.text.data(), Code::NoMaze, "there are no rooms here");
  return records;
}

/// Numbers that are not rooms agree only by chance, or because they are nearly all the same. The few faults
/// that are let through here are then reported at their rooms.
bool agree_as_rooms(const Source& source, const Region& region) {
  const RoomRecords records = scan_bitmasks(source, region);
  const CodeFit fit = records.fit();
  // So few could be a size and positions, above a grid of another kind.
  constexpr std::size_t enough_passages = 8;
  const bool is_most_of_file = region.text.size() * 2 > source.range.size();
  if (fit.passages < enough_passages && (!is_most_of_file || records.rows() < 2)) return false;
  return fit.passages * 2 >= records.bits.size() && fit.one_sided * 6 <= fit.passages &&
         fit.one_sided * 4 <= fit.rim && fit.doors * 4 <= fit.rim;
}

}  // namespace

std::vector<FoundGrid> find_bitmasks(const Source& source) {
  if (!may_be_rooms(source.options)) return {};
  const std::optional<SchoolFooter> footer = find_school_footer(source.range);
  const bool is_sure = source.options.layout == Layout::Rooms || (footer && footer->has_path);
  if (!is_sure && !starts_with_bitmasks(source.range)) return {};
  Source rows = source;
  if (footer) rows.range = text_between(source.range.data(), footer->start.line.data());

  std::vector<Region> regions;
  try {
    regions = find_list_regions(rows);
    if (regions.empty()) {
      constexpr std::size_t sample = 4096;  // Bytes.
      const std::string_view head = rows.range.substr(0, rows.range.find('\n', sample));
      regions = find_line_regions(rows, bitmask_style(rows_of_lines(rows, head)));
    }
    if (regions.empty()) return {};
    if (!is_sure && !agree_as_rooms(rows, regions.front())) return {};
  } catch (const InputError& error) {
    if (is_sure || error.finding().code == name(Code::TooManyCells)) throw;
    return {};
  }
  const char* const last = regions.back().text.data();

  return grids_in(std::move(regions), [footer, last](const Source& each, const Region& region) {
    RoomRecords records = scan_bitmasks(each, region);
    ParsedGrid parsed = footer && region.text.data() == last
                            ? read_school_rooms(each, std::move(records), *footer)
                            : read_rooms(each, std::move(records));
    read_surroundings(each, region, parsed);
    return alone(std::move(parsed));
  });
}

}  // namespace maze::reader
