// Tells a data set from other files, and hands out its records.
#include "read/common/input_file.hpp"
#include "read/common/source.hpp"
#include "read/records/record.hpp"
#include "text/format.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace maze::reader::records {
namespace {

/// A data set may start with bad records, so this many are looked at.
constexpr std::size_t records_tried = 16;

std::string_view first_text(std::string_view head) {
  if (head.starts_with(byte_order_mark)) head.remove_prefix(byte_order_mark.size());
  return head.substr(std::min(head.find_first_not_of(json_space), head.size()));
}

/// Keeps the trials away from files that are plainly something else.
bool may_be_data_set(std::string_view head) {
  head = first_text(head.substr(0, chunk_bytes));
  if (head.starts_with('[')) head = first_text(head.substr(1));
  return head.empty() || head.starts_with('{') || contains(head, "\n{\"");
}

/// JSON lines have a line that is a whole object, and that neither neighbour joins to a larger value.
bool is_json_lines(Rewindable& file, const Setup& setup) {
  Cutter cutter(file.trial(), Framing::Lines, setup.options.max_bytes);
  std::size_t lines = 0;
  std::size_t objects = 0;
  bool has_whole = false;
  bool has_grid = setup.fields.any();
  bool may_be_last = false;  // Not in a list that was cut short, nor after an indented object.
  for (std::optional<Cut> line = cutter.next(); line && lines < records_tried; ++lines) {
    const Cut own = std::move(*line);
    const bool is_too_long = own.flaw == Cut::Flaw::TooLong;
    if (is_too_long && lines == 0) return first_text(file.head()).starts_with('{');
    const bool is_object = opens_object(own.text);
    const Members members = is_object ? members_of(own.text) : Members();
    const bool is_whole = is_object && members.fault_at == nullptr && !is_room(members.all);
    has_grid = has_grid || (is_whole && !grids_in(members.all).empty());
    objects += is_object || is_too_long ? 1 : 0;
    line = cutter.next();
    if (line ? !contains("]},", line->text[0]) : may_be_last) has_whole = has_whole || is_whole;
    may_be_last = lines == 0 ? own.text != "[" : !own.text.ends_with(',') && own.text != "}";
    // One object beside other lines may be a maze with notes, unless records were asked for.
    if (has_whole && has_grid && (objects > 1 || setup.options.grid || setup.fields.any())) return true;
  }
  return has_whole && objects == lines;
}

/// A lone object can be read as a file, except that its id would be lost and a text would stay escaped.
bool is_lone_record(const Members& members, const ReadOptions& options) {
  const std::vector<Candidate> grids = grids_in(members.all);
  return grids.size() == 1 && !options.first_line && !options.last_line &&
         (grids[0].value.starts_with('"') || (options.grid == "all" && !value_at(members.all, "id").empty()));
}

/// A list of records, or indented ones that follow each other.
bool has_bracketed_records(Rewindable& file, const Setup& setup) {
  Cutter cutter(file.trial(), Framing::Brackets, setup.options.max_bytes);
  std::optional<Cut> cut = cutter.next();
  const std::string_view start = first_text(file.head());
  const bool is_list = start.starts_with('[');
  if (!opens_object(is_list ? first_text(start.substr(1)) : start)) return false;
  if (setup.fields.any()) return true;
  for (std::size_t tried = 0; cut && tried < records_tried; ++tried, cut = cutter.next()) {
    if (cut->flaw == Cut::Flaw::TooLong) return is_list;
    if (!opens_object(cut->text)) continue;
    const Members members = members_of(cut->text);
    if (!is_list && tried == 0) {
      const std::optional<Cut> second = cutter.next();
      if (!second) return is_lone_record(members, setup.options);
      if (!opens_object(second->text)) return false;
      if (!grids_in(members_of(second->text).all).empty()) return true;
    }
    if (is_room(members.all)) return false;
    if (!grids_in(members.all).empty()) return true;
  }
  return false;
}

Stream stream_of_file(const std::string& name) {
  return [file = std::make_shared<const InputFile>(name)](std::span<char> room) {
    return file->read_into(room);
  };
}

}  // namespace
}  // namespace maze::reader::records

namespace maze {

struct RecordFile::State {
  State(Stream stream, std::size_t max_bytes) : file(std::move(stream), max_bytes) {}

  reader::records::Rewindable file;
  std::optional<reader::records::Cutter> cutter;
  std::shared_ptr<const reader::records::Setup> setup;
  std::optional<std::size_t> only_number;  ///< From --grid N.
  std::size_t records_seen = 0;
  bool gave_one = false;
};

RecordFile::RecordFile(Stream stream, const ReadOptions& options, const RecordFields& fields)
    : state_(std::make_shared<State>(std::move(stream), options.max_bytes)) {
  using namespace reader::records;
  Setup setup{options, fields};
  Rewindable& file = state_->file;
  state_->only_number = to_number<std::size_t>(options.grid.value_or(""));
  const bool picks_by_name = options.grid.value_or("all") != "all" && !state_->only_number && !fields.any();
  if (!picks_by_name && may_be_data_set(file.head())) {
    const bool by_lines = is_json_lines(file, setup);
    if (by_lines || has_bracketed_records(file, setup))
      state_->cutter.emplace(file.last_pass(), by_lines ? Framing::Lines : Framing::Brackets,
                             options.max_bytes);
  }
  if (fields.any() && !holds_records())
    reader::fail(reader::Code::NoRecords,
                 "--field is for JSON objects, one to a line or in a list, and this file has none");
  if (setup.fields.id.empty()) setup.fields.id = "id";
  state_->setup = std::make_shared<Setup>(std::move(setup));
}

RecordFile::RecordFile(const std::string& name, const ReadOptions& options, const RecordFields& fields)
    : RecordFile(reader::records::stream_of_file(name), options, fields) {}

bool RecordFile::holds_records() const { return state_->cutter.has_value(); }

std::optional<Record> RecordFile::next() {
  State& state = *state_;
  if (!state.cutter || (state.only_number && state.gave_one)) return std::nullopt;
  const ReadOptions& options = state.setup->options;
  while (std::optional<reader::records::Cut> cut = state.cutter->next()) {
    const std::size_t number = ++state.records_seen;
    const std::size_t line = cut->starts.line;
    if (line > options.last_line.value_or(line)) break;
    if (line < options.first_line.value_or(line) || number != state.only_number.value_or(number)) continue;
    auto contents = std::make_shared<Record::Contents>();
    contents->cut = std::move(*cut);
    contents->number = number;
    contents->setup = state.setup;
    state.gave_one = true;
    return Record(std::move(contents));
  }
  if (std::exchange(state.gave_one, true)) return std::nullopt;
  if (!state.only_number)
    reader::fail(reader::Code::Empty, "no record starts in the lines that --lines gives");
  reader::fail(reader::Code::NoSuchGrid,
               formatted("--grid {} matches nothing: the file has {}", *state.only_number,
                         counted(state.records_seen, "record")));
}

std::string RecordFile::take_bytes() { return state_->file.take_all(); }

std::optional<Record> pick_record(std::string_view bytes, const ReadOptions& options) {
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (!is_utf16 && !reader::records::may_be_data_set(bytes)) return std::nullopt;
  const auto stream = [&bytes](std::span<char> room) {
    const std::size_t count = bytes.copy(room.data(), room.size());
    bytes.remove_prefix(count);
    return count;
  };
  RecordFile file(stream, options);
  std::optional<Record> first = file.next();
  if (const std::optional<Record> second = file.next()) {
    throw InputError(second->placed(
        {.code = name(reader::Code::SecondMaze),
         .message = "the file holds several records; take each with --grid all, or pick one with --grid N",
         .options = {"--grid", "all"},
         .readings = {{"for every record", {"--grid", "all"}}, {"for the first", {"--grid", "1"}}}}));
  }
  return first;
}

}  // namespace maze
