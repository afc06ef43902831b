#include "read/records/cutter.hpp"

#include <utility>

#include "read/common/source.hpp"
#include "read/records/values.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::reader::records {
namespace {

/// Finds the end of one JSON value, a chunk at a time.
class ValueEnd {
 public:
  explicit ValueEnd(std::size_t first_column) : first_column_(first_column) {}

  /// How much of the chunk belongs to the value, or npos if it goes on.
  std::size_t find(std::string_view chunk) {
    for (std::size_t at = 0; at < chunk.size(); ++at) {
      const char byte = chunk[at];
      if (byte == '\n') {
        if (depth_ == 0) return at;
        in_string_ = false;  // No string holds a line end, so a lost quote spoils only its line.
        indent_ = 1;
      } else if (in_string_) {
        in_string_ = byte != '"' || escaped_;
        escaped_ = byte == '\\' && !escaped_;
      } else if (is_blank(byte)) {
        if (indent_ > 0) ++indent_;
      } else if (is_past_end(byte, std::exchange(indent_, 0))) {
        return at;
      } else if (byte == '"') {
        in_string_ = true;
      } else if (byte == '{' || byte == '[') {
        ++depth_;
      } else if ((byte == '}' || byte == ']') && (depth_ == 0 || --depth_ == 0)) {
        return at + 1;
      }
    }
    return chunk.npos;
  }

 private:
  /// A value that has lost a bracket ends where a line starts with another that is indented like it.
  bool is_past_end(char byte, std::size_t indent) const {
    if (byte == '{') return indent == first_column_ && indent > 1;
    return depth_ == 0 && (byte == ',' || byte == ']');
  }

  std::size_t first_column_;
  std::size_t indent_ = 0;  // The column, while the line has been blank so far.
  std::size_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

}  // namespace

std::optional<Cut> Cutter::next() {
  while (has_more() && skips(rest_.front())) take(1);
  Cut cut{.starts = place_};
  if (!has_more()) {
    if (!std::exchange(in_list_, false)) return std::nullopt;
    cut.flaw = Cut::Flaw::ListBreaksOff;
    return cut;
  }
  ValueEnd value_end(place_.column);
  std::size_t end = std::string_view::npos;
  while (end == std::string_view::npos && has_more()) {
    end = framing_ == Framing::Lines ? rest_.find('\n') : value_end.find(rest_);
    const std::string_view piece = take(end);
    if (cut.flaw == Cut::Flaw::None) cut.text += piece;
    if (cut.text.size() > max_bytes_) cut = {.starts = cut.starts, .flaw = Cut::Flaw::TooLong};
  }
  if (end == std::string_view::npos) in_list_ = false;  // This record will say that it breaks off.
  cut.text.resize(cut.text.find_last_not_of(json_space) + 1);
  return cut;
}

bool Cutter::has_more() {
  if (rest_.empty() && stream_) {
    rest_ = {chunk_.data(), stream_(chunk_)};
    if (rest_.empty()) stream_ = nullptr;
  }
  return !rest_.empty();
}

std::string_view Cutter::take(std::size_t length) {
  const std::string_view taken = rest_.substr(0, length);
  rest_.remove_prefix(taken.size());
  place_ = place_after(taken, place_);
  return taken;
}

/// Whether a byte stands between records.
bool Cutter::skips(char byte) {
  if (contains(byte_order_mark, byte)) {  // Files that were joined may each have brought one.
    if (byte == byte_order_mark.front()) --place_.column;
    return true;
  }
  if (contains(json_space, byte)) return true;
  if (framing_ == Framing::Lines) return false;
  if (byte == '[' && !in_list_) return in_list_ = true;
  if (byte == ']') in_list_ = false;
  return byte == ',' || byte == ']';
}

Rewindable::Rewindable(Stream stream, std::size_t max_bytes)
    : stream_(std::move(stream)), max_bytes_(max_bytes) {
  while (head_.size() < byte_order_mark.size() && extend()) continue;
  // UTF-16 is rare enough to be decoded whole.
  if (head_.starts_with("\xFF\xFE") || head_.starts_with("\xFE\xFF")) head_ = decode_text(take_all());
}

Stream Rewindable::trial() {
  return [this, given = std::size_t{0}](std::span<char> room) mutable {
    if (given == head_.size() && given - std::min(given, chunk_bytes) <= max_bytes_) extend();
    const std::size_t count = head_.copy(room.data(), room.size(), given);
    given += count;
    return count;
  };
}

Stream Rewindable::last_pass() {
  return [this, given = std::size_t{0}](std::span<char> room) mutable {
    if (head_.empty()) return stream_ ? stream_(room) : 0;
    const std::size_t count = head_.copy(room.data(), room.size(), given);
    if ((given += count) == head_.size()) std::string().swap(head_);
    return count;
  };
}

std::string Rewindable::take_all() {
  while (head_.size() <= max_bytes_ && extend()) continue;
  if (head_.size() > max_bytes_) refuse_too_many_bytes(max_bytes_);
  return std::exchange(head_, {});
}

bool Rewindable::extend() {
  if (!stream_) return false;
  const std::size_t held = head_.size();
  head_.resize(held + chunk_bytes);
  head_.resize(held + stream_(std::span(head_).subspan(held)));
  if (head_.size() == held) stream_ = nullptr;
  return head_.size() > held;
}

}  // namespace maze::reader::records
