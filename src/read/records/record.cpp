// One record to a maze. Its grid is read as if it were a file, and the places are then moved to the record.
#include "read/records/record.hpp"

#include <array>
#include <cmath>

#include "read/regions/notes.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"

namespace maze::reader::records {
namespace {

Place place_of(const Cut& cut, const char* at) {
  return place_after(text_between(cut.text.data(), at), cut.starts);
}

Excerpt excerpt_at(const Cut& cut, Place place) {
  if (place.line < cut.starts.line) return {};
  Lines lines(cut.text);
  for (std::size_t line = cut.starts.line; line < place.line && lines.next(); ++line) continue;
  std::string_view line = lines.next().value_or("");
  if (line.ends_with('\r')) line.remove_suffix(1);
  const std::size_t left_out = place.line == cut.starts.line ? cut.starts.column - 1 : 0;
  return excerpt_of(line, place.column - std::min(left_out, place.column));
}

Finding moved_to(const Cut& cut, Place place, Finding finding) {
  finding.place = place;
  finding.excerpt = excerpt_at(cut, place);
  return finding;
}

/// For a finding whose place is in the unescaped text of one of the record's values.
Finding moved_from(const Cut& cut, std::string_view value, Finding finding) {
  const Place place = PlaceMap(value, place_of(cut, value.data())).in_file(finding.place);
  return moved_to(cut, place, std::move(finding));
}

/// The grid's own source map, with its places moved to the record.
class RecordSource : public SourceMap {
 public:
  RecordSource(std::shared_ptr<const SourceMap> inner, std::shared_ptr<const Cut> cut, std::string_view grid)
      : inner_(std::move(inner)), cut_(std::move(cut)), grid_(grid) {}

  std::vector<Place> places(std::span<const Spot> spots) const override {
    const PlaceMap map(grid_, place_of(*cut_, grid_.data()));
    std::vector<Place> places = inner_->places(spots);
    for (Place& place : places) place = map.in_file(place);
    return places;
  }
  Excerpt excerpt(Place place) const override { return excerpt_at(*cut_, place); }
  std::vector<std::string> symbols(int row) const override { return inner_->symbols(row); }
  std::string name_of(Position cell) const override { return inner_->name_of(cell); }
  bool is_outside(Position cell) const override { return inner_->is_outside(cell); }

 private:
  std::shared_ptr<const SourceMap> inner_;
  std::shared_ptr<const Cut> cut_;
  std::string_view grid_;
};

std::optional<int> whole_number(std::string_view value) {
  constexpr double far_off_any_grid = Grid::max_cells;
  const std::optional<double> number = to_number<double>(trim(value));
  if (!number || std::abs(*number) > far_off_any_grid || std::trunc(*number) != *number) return std::nullopt;
  return static_cast<int>(*number);
}

/// From `[1,2]`, `"(1, 2)"` or `{"row":1,"col":2}`.
std::optional<Position> position_in(std::string_view value, bool xy) {
  std::string_view row;
  std::string_view col;
  if (value.starts_with('{')) {
    for (const Member& member : members_of(value).all) {
      const std::string key = lower_case(unescaped(member.key));
      if (key == "row" || key == "r" || key == "y") row = member.value;
      if (key == "col" || key == "column" || key == "c" || key == "x") col = member.value;
    }
  } else if (const std::size_t comma = value.find(','); comma != value.npos) {
    constexpr std::string_view wrapping = "\"([]) \t\r\n";
    row = value.substr(0, comma).substr(std::min(value.find_first_not_of(wrapping), comma));
    col = value.substr(comma + 1, value.find_last_not_of(wrapping) - comma);
    if (xy) std::swap(row, col);
  }
  const std::optional<int> down = whole_number(row);
  const std::optional<int> across = whole_number(col);
  return down && across ? std::optional(Position{*down, *across}) : std::nullopt;
}

bool lies_in(std::string_view outer, std::string_view inner) {
  return inner.data() >= outer.data() && inner.data() < end_of(outer);
}

/// A record that is a sound JSON object. Each function throws InputError.
class SoundRecord {
 public:
  SoundRecord(const Cut& cut, const Members& members, const Setup& setup)
      : cut_(cut), members_(members.all), fields_(setup.fields), options_(setup.options) {
    const char* const start = cut.text.data();
    if (cut.flaw == Cut::Flaw::TooLong) {
      refuse(
          start,
          formatted("the record has more than {} bytes, the limit that --max-bytes sets", options_.max_bytes),
          Code::TooManyBytes);
    }
    if (cut.flaw == Cut::Flaw::ListBreaksOff) refuse(start, "the list of records breaks off here");
    if (!cut.text.starts_with('{')) refuse(start, "this is no record: a JSON object should be here");
    if (members.fault_at != nullptr) refuse(members.fault_at, std::string(members.fault));
  }

  std::string_view field(std::string_view role, const std::string& key) const {
    const std::string_view value = value_at(members_, key);
    if (value.empty()) {
      refuse(cut_.text.data(),
             formatted("the record has no key {}, which should hold its {}", quoted_symbol(key), role));
    }
    if (value == "null") refuse(value.data(), formatted("the record's {} is null", role));
    return value;
  }

  std::string_view grid() const {
    if (!fields_.grid.empty()) return field("grid", fields_.grid);
    const std::vector<Candidate> grids = grids_in(members_, other_roles());
    if (grids.size() == 1) return grids[0].value;
    if (grids.empty()) {
      refuse(cut_.text.data(), "the record holds no grid; if it does, give its key with --field grid=KEY",
             Code::NoMaze);
    }
    Finding several{.code = name(Code::SecondMaze),
                    .message = "the record holds several grids; pick one with --field grid=KEY"};
    constexpr std::size_t most_offers = 3;
    for (const Candidate& each : std::span(grids).first(std::min(grids.size(), most_offers))) {
      several.readings.push_back(
          {formatted("if {} is the maze", quoted_symbol(each.key)), {"--field", "grid=" + each.key}});
    }
    several.options = several.readings[0].options;
    throw InputError(moved_to(cut_, place_of(cut_, grids[1].value.data()), std::move(several)));
  }

  /// The options for the grid alone, with the ends that the fields hold.
  ReadOptions options() const {
    ReadOptions options = options_;
    options.grid.reset();
    options.first_line.reset();
    options.last_line.reset();
    if (!fields_.start.empty() && !options.start)
      options.start = end_in("start", field("start", fields_.start));
    if (!fields_.goal.empty() && options.goals.empty()) options.goals = goals_in(field("goal", fields_.goal));
    return options;
  }

  /// Where the record's keys hold its ends, the options that take them from each record. One record's
  /// positions would be wrong for the next.
  std::vector<Offer> field_offers() const {
    Words words;
    for (const auto& [role, name] : {std::pair(Role::Start, "start="), std::pair(Role::Goal, "goal=")}) {
      const auto key = std::ranges::find_if(members_, [role = role](const Member& each) {
        const std::vector<Token> tokens = tokens_of(each.key);
        const Role own = tokens[1].is(" from ") ? Role::Start
                         : tokens[1].is(" to ") ? Role::Goal
                                                : role_of(tokens[1].text);
        return own == role && position_in(each.value, false);
      });
      if (key != members_.end()) words.insert(words.end(), {"--field", name + unescaped(key->key)});
    }
    if (words.empty()) return {};
    std::vector<Offer> offers{{"if they are row,col from 0", words},
                              {"if they are x,y from 0", words},
                              {"if they are row,col from 1", words}};
    offers[1].options.emplace_back("--xy");
    offers[2].options.emplace_back("--one-based");
    return offers;
  }

  /// The rest of the record, which may state a legend or ends.
  std::string notes(std::string_view grid) const { return notes_in(members_, grid, other_roles()); }

 private:
  using Roles = std::array<std::string_view, 4>;

  [[noreturn]] void refuse(const char* at, std::string message, Code code = Code::BadRecord) const {
    throw InputError(moved_to(cut_, place_of(cut_, at), {.code = name(code), .message = std::move(message)}));
  }

  Roles other_roles() const {
    const auto value_of = [&](const std::string& key) { return key.empty() ? "" : value_at(members_, key); };
    return {value_of(fields_.start), value_of(fields_.goal), value_of(fields_.id), value_of(fields_.answer)};
  }

  GivenEnd end_in(std::string_view role, std::string_view value) const {
    if (const std::optional<Position> position = position_in(value, options_.xy)) return *position;
    refuse(value.data(),
           formatted(R"(the record's {} should be [ROW,COL], or have the keys "row" and "col")", role));
  }

  std::vector<GivenEnd> goals_in(std::string_view value) const {
    if (!value.starts_with('[') || position_in(value, options_.xy)) return {end_in("goal", value)};
    std::vector<GivenEnd> goals;
    for (const Member& each : members_of(value).all) goals.push_back(end_in("goal", each.value));
    if (goals.empty()) refuse(value.data(), "the record's list of goals is empty");
    return goals;
  }

  /// An object without the grid, what has another role, and answers. An object that has the grid's key too,
  /// as `test` beside `train.grid`, is about another maze.
  // NOLINTNEXTLINE(misc-no-recursion): the depth of a sound record is bounded.
  std::string notes_in(std::span<const Member> members, std::string_view grid, const Roles& roles) const {
    std::string notes;
    for (const auto& [key, value] : members) {
      const auto is_this = [at = value.data()](std::string_view role) { return role.data() == at; };
      const bool is_ours = lies_in(value, grid);
      if (is_this(grid) || std::ranges::any_of(roles, is_this) || (!is_ours && names_answer(key))) continue;
      std::string text;
      if (value.starts_with('{')) {
        const Members inner = members_of(value);
        const std::string_view grids_key = std::string_view(fields_.grid).substr(fields_.grid.rfind('.') + 1);
        if (is_ours || value_at(inner.all, grids_key).empty()) text = notes_in(inner.all, grid, roles);
      } else if (!is_ours) {
        text = value;
      }
      if (!text.empty()) ((notes += notes.empty() ? '{' : ',') += key) += ':' + text;
    }
    return notes.empty() ? notes : notes + '}';
  }

  const Cut& cut_;
  std::span<const Member> members_;
  const RecordFields& fields_;
  const ReadOptions& options_;
};

Reading read_record(const std::shared_ptr<const Cut>& cut, const SoundRecord& record, ReadContext context,
                    const PathWanted* wanted) {
  const std::string_view grid = record.grid();
  const ReadOptions options = record.options();
  context.notes = unescaped(record.notes(grid));
  try {
    const MazeFile file(unescaped(grid), options, context);
    Reading reading = wanted != nullptr ? file.read_to_solve(0, *wanted) : file.read(0);
    for (Finding& warning : reading.warnings) warning = moved_from(*cut, grid, std::move(warning));
    reading.source = std::make_shared<RecordSource>(std::move(reading.source), cut, grid);
    return reading;
  } catch (const InputError& error) {
    Finding finding = moved_from(*cut, grid, error.finding());
    const auto gives_end = [](const std::string& word) { return word == "--start" || word == "--goal"; };
    const bool doubts_ends =
        finding.code == name(Code::StrayLine) && std::ranges::any_of(finding.options, gives_end);
    if (std::vector<Offer> offers = doubts_ends ? record.field_offers() : std::vector<Offer>();
        !offers.empty())
      refuse(std::move(finding), std::move(offers));
    throw InputError(std::move(finding));
  }
}

}  // namespace
}  // namespace maze::reader::records

namespace maze {

const reader::records::Members& Record::Contents::members() const {
  std::call_once(parsed_, [&] {
    if (cut.text.starts_with('{')) members_ = reader::records::members_of(cut.text);
  });
  return members_;
}

std::size_t Record::number() const { return contents_->number; }

std::string Record::id() const {
  const std::string_view value =
      reader::records::value_at(contents_->members().all, contents_->setup->fields.id);
  return value.empty() ? "" : json_on_one_line(value);
}

Reading Record::read(const ReadContext& context) const {
  const Contents& own = *contents_;
  return reader::records::read_record({contents_, &own.cut}, {own.cut, own.members(), *own.setup}, context,
                                      nullptr);
}

Reading Record::read_to_solve(const PathWanted& wanted, const ReadContext& context) const {
  const Contents& own = *contents_;
  return reader::records::read_record({contents_, &own.cut}, {own.cut, own.members(), *own.setup}, context,
                                      &wanted);
}

std::string Record::answer() const {
  const reader::records::SoundRecord record(contents_->cut, contents_->members(), *contents_->setup);
  return reader::records::unescaped(record.field("answer", contents_->setup->fields.answer));
}

Finding Record::in_answer(Finding finding) const {
  const std::string_view value =
      reader::records::value_at(contents_->members().all, contents_->setup->fields.answer);
  if (!value.empty()) return reader::records::moved_from(contents_->cut, value, std::move(finding));
  return reader::records::moved_to(contents_->cut, contents_->cut.starts, std::move(finding));
}

Finding Record::placed(Finding finding) const {
  if (finding.place.line > 0) return finding;
  return reader::records::moved_to(contents_->cut, contents_->cut.starts, std::move(finding));
}

}  // namespace maze
