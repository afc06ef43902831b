#include "layouts/characters.hpp"

#include "read/block_grid.hpp"
#include "read/regions/line_kinds.hpp"
#include "read/rules/rule_symbols.hpp"
#include "text/format.hpp"

namespace maze {
namespace {

bool has_inner_space(const Region& region) {
  bool found = false;
  region.rows([&](std::string_view row) { found = found || contains(trim(row), ' '); });
  return found;
}

/// Which characters are cells in one file, and how they stand in their rows.
class CharacterDialect {
 public:
  explicit CharacterDialect(const Source& source)
      : source_(source),
        options_(source.options),
        named_(source.named_cells()),
        marks_(special_characters(options_)) {
    // A space does not tell a row from a title.
    if (std::ranges::all_of(named_, is_blank_symbol)) named_ = source.unusual_bulk;
    std::erase_if(named_, is_blank_symbol);
  }

  /// Before the grid is found, any of the usual symbols may be its own.
  RowLook look_for_wall(std::string_view wall) const {
    const std::string named = joined(named_);
    RowLook look{Alphabet(named), Alphabet(named), Alphabet(marks_ + "Pp")};
    look.any_symbol = options_.wall.empty() != options_.open.empty();
    if (named_.empty()) {
      look.anchors = Alphabet(wall.empty() ? marks_ + "." : wall);
      look.cells = Alphabet(formatted("{}{}", usual_walls, usual_floors));
    }
    const auto is_word = [](const std::string& symbol) {
      return symbol.size() > 1 && std::ranges::all_of(symbol, is_letter);
    };
    if (std::ranges::any_of(named_, is_word)) look.words = named_;
    add_rule_symbols(look, options_.rules);
    return look;
  }

  /// The first usual wall that has rows. A ruler of stars or hashes counts only if no other line has a wall.
  std::string_view wall_among(const RowWalk& lines, std::string_view text) const {
    for (const bool rulers_too : {false, true}) {
      const std::string_view wall = first_wall([&](std::string_view each) {
        if (!named_.empty() || !contains(text, each)) return false;
        const RowLook look = look_for_wall(each);
        bool found = false;
        lines([&](std::string_view line) {
          found = found || (contains(line, each) && (rulers_too || !is_uniform(line)) &&
                            is_plain_row(source_, line, look));
        });
        return found;
      });
      if (!wall.empty()) return wall;
    }
    return "";
  }

  std::string_view wall_of(const Region& region) const {
    if (const std::string_view wall = region.split ? "" : wall_among(region.rows, region.text); !wall.empty())
      return wall;
    return first_wall([&](std::string_view each) {
      bool found = false;
      if (contains(region.text, each))
        region.rows([&](std::string_view row) { found = found || contains(row, each); });
      return found;
    });
  }

  RowLook look_beside(const Region& rows) const {
    const std::string_view wall = wall_of(rows);
    RowLook look = look_for_wall(wall);
    if (named_.empty()) {
      // Rows with walls may have no open cell at all. Dots are then the likeliest floor of the others.
      const bool has_dashes = contains(rows.text, '-');
      const bool has_dots = contains(rows.text, '.') || (!has_dashes && !has_inner_space(rows));
      look.cells = Alphabet(formatted("{}{}{}", wall, has_dashes ? "-" : "", has_dots ? "." : ""));
      add_rule_symbols(look, options_.rules);
    }
    add_spacing(look, settle(rows, wall).spacing);
    // Taken by its spaces, a title could be as wide as a grid that is spaced out.
    if (look.words.empty() && !is_delimited(rows)) look.split = Split::Packed;
    return look;
  }

  ParsedGrid read(Source& source, const Region& region) const {
    auto [dialect, spacing] = settle(region, wall_of(region));
    if (spacing.split == Split::EveryOther) {
      source.warn(trim(region.text).data(), "spaced-out",
                  "every second column is blank, so it was left out; to keep it as cells, give --open ' '");
    }
    return read_blocks(source, find_rectangle(source, region, spacing), dialect);
  }

 private:
  struct Settled {
    Dialect dialect;
    Spacing spacing;
  };

  template <class Found>
  std::string_view first_wall(Found found) const {
    for (std::string_view rest = usual_walls; !rest.empty();) {
      const std::string_view wall = take_character(rest);
      if (!contains(marks_, wall) && found(wall)) return wall;
    }
    return "";
  }

  Settled settle(const Region& region, std::string_view wall) const {
    Dialect dialect{{.walls = wall, .open = usual_floors, .marks = letter_marks}};
    const bool has_pacman_walls = contains(options_.wall.empty() ? wall : joined(options_.wall), '%');
    if (has_pacman_walls && (contains(region.text, 'P') || contains(region.text, 'p'))) {
      dialect.symbols = {.walls = wall, .open = "-o", .marks = "SEGFTABsegftabPp."};
    }
    const Legend legend(dialect.symbols, options_);
    const bool has_floor = has_open_symbol(region, legend) || has_spaced_ruled_floor(region, legend);
    const Split split = region.split ? *region.split : choose_split(region, legend, has_floor);
    // A space is a cell unless the grid has another open symbol, or all that is not wall was declared open.
    if (!has_floor) {
      dialect.space = names_cells(options_) ? legend.rest() : Meaning::Open;
    } else if (legend.rest() == Meaning::Open && split == Split::Packed && has_inner_space(region)) {
      dialect.space = Meaning::Open;
    }
    return {dialect,
            {split, legend_of(dialect, options_).meaning(" ") != Meaning::Unknown, wall_test(legend)}};
  }

  Split choose_split(const Region& region, const Legend& legend, bool has_floor) const {
    if (is_delimited(region)) return Split::Fields;
    if (legend.meaning(" ") != Meaning::Unknown) return Split::Packed;
    if (has_floor) return count_separated(region, " ") >= 2 ? Split::Fields : Split::Packed;
    return is_spaced_out(region, legend) ? Split::EveryOther : Split::Packed;
  }

  /// Whether the grid has an open symbol that is neither a space nor a mark, or seems to by its bulk.
  bool has_open_symbol(const Region& region, const Legend& legend) const {
    if (!names_cells(options_) && !source_.unusual_bulk.empty())
      return std::ranges::count(source_.unusual_bulk, " ") == 0;
    const auto is_floor = [&](std::string_view symbol) {
      const bool is_open = legend.meaning(symbol) == Meaning::Open ||
                           (legend.rest() == Meaning::Unknown && is_letter(symbol[0]) &&
                            legend.is_among(symbol, options_.open));
      // A capsule lies on the floor, and is none itself.
      return is_open && !contains(field_punctuation, symbol) && (symbol != "o" || names_cells(options_));
    };
    const bool is_among_dress = region.split || region.in_code;
    if (legend.rest() != Meaning::Open && !is_among_dress) {
      const auto has = [&](std::string_view symbol) {
        return !symbol.empty() && is_floor(symbol) && contains(region.text, symbol);
      };
      return has(".") || has("-") || std::ranges::any_of(options_.open, has);
    }
    bool found = false;
    region.rows([&](std::string_view row) {
      for (Symbols symbols(row, region.split.value_or(Split::Packed)); !found;) {
        const std::optional<std::string_view> symbol = symbols.next();
        if (!symbol) return;
        found = !symbol->empty() && is_floor(*symbol);
      }
    });
    return found;
  }

  /// Whether spaces only stand between the cells, of which weights or what a rule names are the floor.
  bool has_spaced_ruled_floor(const Region& region, const Legend& legend) const {
    if (!options_.rules.any() || count_separated(region, " ") < 2) return false;
    const auto has = [&](const char& symbol) {
      return legend.meaning({&symbol, 1}) == Meaning::Ruled && contains(region.text, symbol);
    };
    if (options_.rules.weights || std::ranges::any_of(usual_floors, has)) return true;
    int balance = 0;
    for (const std::string_view row : region.samples) {
      for (Symbols fields(glance(row), Split::Fields); const auto field = fields.next();)
        balance += legend.meaning(*field) == Meaning::Ruled ? 1 : -1;
    }
    return balance > 0 && contains(region.text, '\n') && !contains(region.text, "  ");
  }

  /// How many of the sample rows are single symbols with one of `separators` between them.
  std::ptrdiff_t count_separated(const Region& region, std::string_view separators) const {
    const std::string known = joined(named_) + marks_ + rule_word_characters(options_.rules);
    return std::ranges::count_if(region.samples, [&](std::string_view row) {
      const std::size_t separator = row.find_first_of(separators);
      if (separator == row.npos || contains(known, row[separator])) return false;
      int balance = 0;
      for (Symbols fields(glance(row), Split::Fields); const auto field = fields.next();) {
        if (field->size() > 1 && std::ranges::count(named_, *field) > 0) return true;  // Cells are words.
        balance += count_characters(*field) <= 1 || contains(known, *field) || to_number<int>(*field) ||
                           (options_.rules.weights && weight_of(*field))
                       ? 1
                       : -2;
      }
      return balance > 1;
    });
  }

  bool is_delimited(const Region& region) const { return count_separated(region, ",;\t") >= 2; }

  /// Read a character to a cell, such a grid's top wall would be half gaps, which no one draws on purpose.
  static bool is_spaced_out(const Region& region, const Legend& legend) {
    const auto is_spaced_wall = [&](std::string_view row) {
      std::size_t walls = 0;
      Symbols symbols(trim(row), Split::EveryOther);
      for (int seen = 0; seen < 8; ++seen) {
        if (legend.meaning(symbols.next().value_or(" ")) == Meaning::Wall) ++walls;
      }
      return walls >= 3 && contains(trim(row).substr(0, 5), ' ');
    };
    const auto [first, middle, last] = region.samples;
    if (first.data() == last.data() || !is_spaced_wall(first) || !is_spaced_wall(last)) return false;
    bool spaced = true;
    unindented(region.rows)([&](std::string_view row) {
      for (Symbols symbols(row, Split::Packed); spaced && symbols.next();)
        spaced = symbols.next().value_or(" ") == " ";
    });
    return spaced;
  }

  const Source& source_;
  const ReadOptions& options_;
  std::vector<std::string> named_;
  std::string marks_;
};

RowLook character_look(const Source& source, const Region* rows) {
  const CharacterDialect dialect(source);
  return rows != nullptr ? dialect.look_beside(*rows)
                         : dialect.look_for_wall(dialect.wall_among(each_line(source.range), source.range));
}

ParsedGrid read_characters(Source& source, const Region& region) {
  return CharacterDialect(source).read(source, region);
}

}  // namespace

const RowStyle character_rows{
    [](const LineMix& mix, const Source& /*source*/) { return mix.is_mostly_characters(); }, character_look,
    read_characters};

}  // namespace maze
