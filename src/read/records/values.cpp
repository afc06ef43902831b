#include "read/records/values.hpp"

#include <algorithm>
#include <tuple>

#include "maze/read.hpp"
#include "text/json.hpp"
#include "text/text.hpp"

namespace maze::reader::records {
namespace {

/// Far more than a real record has, and little enough for the stack of any thread.
constexpr int deepest_nesting = 64;

bool is_json_space(char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; }

std::string_view after_space(std::string_view text) {
  while (!text.empty() && is_json_space(text.front())) text.remove_prefix(1);
  return text;
}

/// Checks how JSON is built, but takes any word for a number: Python writes NaN, and the reader has better
/// messages for a bad cell. Each function says whether it got past its part.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : at_(text.data()), end_(end_of(text)) {}

  Members members() {
    if (container(0) && (peek() != '\0' || at_ != end_)) stop("there is more text after the record");
    return std::move(found_);
  }

 private:
  char peek() {
    while (at_ != end_ && is_json_space(*at_)) ++at_;
    return at_ == end_ ? '\0' : *at_;
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  bool stop(std::string_view fault) {
    found_.fault_at = at_;
    found_.fault = at_ == end_ ? "the record breaks off here" : fault;
    return false;
  }

  bool string() {
    if (!take('"')) return stop("a key in double quotes should be here");
    for (; at_ != end_ && *at_ != '"' && *at_ != '\n'; ++at_) {
      if (*at_ == '\\' && at_ + 1 != end_) ++at_;
    }
    if (at_ == end_ || *at_ != '"') return stop("the line ends inside a string");
    ++at_;
    return true;
  }

  // NOLINTNEXTLINE(misc-no-recursion): the nesting is bounded.
  bool value(int depth) {
    const char first = peek();
    if (first == '"') return string();
    if (first == '{' || first == '[') return container(depth + 1);
    const char* const word = at_;
    while (at_ != end_ && (is_digit(*at_) || is_letter(*at_) || *at_ == '-' || *at_ == '+' || *at_ == '.'))
      ++at_;
    return at_ != word || stop("a JSON value should be here");
  }

  // NOLINTNEXTLINE(misc-no-recursion): the nesting is bounded.
  bool container(int depth) {
    if (depth == deepest_nesting) return stop("the record is nested too deeply");
    const bool is_object = *at_++ == '{';
    const char closer = is_object ? '}' : ']';
    if (take(closer)) return true;
    do {
      std::string_view key;
      if (is_object) {
        peek();
        const char* const key_starts = at_;
        if (!string()) return false;
        key = text_between(key_starts, at_);
        if (!take(':')) return stop("a ':' should be here");
      }
      peek();
      const char* const value_starts = at_;
      if (!value(depth)) return false;
      if (depth == 0) found_.all.push_back({key, text_between(value_starts, at_)});
    } while (take(','));
    return take(closer) || stop(is_object ? "a ',' or '}' should be here" : "a ',' or ']' should be here");
  }

  const char* at_;
  const char* end_;
  Members found_;
};

/// The length of the escape that starts the text. A surrogate pair is one escape.
std::size_t escape_length(std::string_view text) {
  constexpr std::size_t unit = std::string_view("\\u0000").size();
  if (!text.starts_with("\\u")) return 2;
  const std::string high = lower_case(text.substr(2, 2));
  return high >= "d8" && high <= "db" && text.size() > unit && text.substr(unit).starts_with("\\u") ? 2 * unit
                                                                                                    : unit;
}

/// A bad escape stays as it is written.
std::string meaning_of(std::string_view escape) {
  if (escape == "\\n") return "\n";  // A grid has one for each row, so it is worth a short cut.
  return text_of_json('"' + std::string(escape) + '"').value_or(std::string(escape));
}

/// Cuts a value into escapes and the plain runs between them, and gives each as written and as meant.
template <class Use>
void for_each_piece(std::string_view value, const Use& use) {
  const bool is_string = value.starts_with('"');
  if (is_string) {
    use(value.substr(0, 1), "");
    value = value.substr(1, value.size() - 2);
  }
  while (!value.empty()) {
    const bool is_escape = value.front() == '\\';
    const std::string_view written = value.substr(0, is_escape ? escape_length(value) : value.find('\\'));
    value.remove_prefix(written.size());
    if (!is_escape) {
      use(written, written);
      continue;
    }
    std::string meant = meaning_of(written);
    if (!is_string && (meant[0] == '"' || meant[0] == '\\' || (is_ascii(meant[0]) && meant[0] < ' '))) {
      meant = written;
    } else if (meant == "\r") {
      meant = value.starts_with("\\n") ? "" : "\n";
    }
    use(written, meant);
  }
}

/// Whether a key's last word, as in `maze_grid` or `mazeGrid`, is one of some.
bool is_named(std::string_view key, std::initializer_list<std::string_view> words) {
  std::size_t first = key.size() - 1;
  while (key[first - 1] >= 'a' && key[first - 1] <= 'z') --first;
  while (key[first - 1] >= 'A' && key[first - 1] <= 'Z') --first;
  return std::ranges::find(words, lower_case(key.substr(first, key.size() - 1 - first))) != words.end();
}

/// How much a value is like a grid. An unlikely one counts only in a record that has no likely one.
enum class Likeness : std::uint8_t { None, Unlikely, Likely };

Likeness likeness_of(const Member& member) {
  const std::string_view value = member.value;
  const bool is_list = value.starts_with('[');
  if (!is_list && !value.starts_with('"')) return Likeness::None;
  const bool named =
      is_named(member.key, {"grid", "maze", "map", "board", "matrix", "cells", "rooms", "data"});
  const Likeness if_named = named ? Likeness::Unlikely : Likeness::None;
  const auto if_it_reads = [&] {
    return named || holds_grid(unescaped(value).substr(0, sniffed_bytes)) ? Likeness::Likely : Likeness::None;
  };
  if (!is_list) return contains(value, "\\n") ? if_it_reads() : if_named;

  const std::string_view first = after_space(value.substr(1));
  const bool lists_steps =
      is_named(member.key, {"path", "route", "solution", "answer", "moves", "actions", "goals", "walls",
                            "obstacles", "neighbours", "neighbors", "tags"});
  if (first.starts_with('"')) return lists_steps ? Likeness::None : if_it_reads();
  if (!first.starts_with('[')) return if_named;
  if (named) return Likeness::Likely;
  const std::string_view row = first.substr(1, first.find(']') - 1);
  if (after_space(row).empty() || after_space(row).starts_with('[')) return Likeness::None;
  // Rows of two are more often the cells of a path.
  if (std::ranges::count(row, ',') != 1) return Likeness::Likely;
  return lists_steps || names_answer(member.key) ? Likeness::None : Likeness::Unlikely;
}

struct GridSearch {
  std::span<const std::string_view> taken;
  std::vector<Candidate> found = {};
  Likeness best = Likeness::Unlikely;
  std::string prefix = {};

  // NOLINTNEXTLINE(misc-no-recursion): the nesting is bounded.
  void look_in(std::span<const Member> members) {
    for (const Member& member : members) {
      if (std::ranges::any_of(taken,
                              [&](std::string_view each) { return each.data() == member.value.data(); }))
        continue;
      if (member.value.starts_with('{')) {
        const std::size_t length = prefix.size();
        prefix += unescaped(member.key) + '.';
        look_in(members_of(member.value).all);
        prefix.resize(length);
      } else if (const Likeness likeness = likeness_of(member); likeness >= best) {
        if (std::exchange(best, likeness) != likeness) found.clear();
        if (found.size() < most_candidates) found.push_back({prefix + unescaped(member.key), member.value});
      }
    }
  }

  /// Two are already too many, and the rest only fill a message.
  static constexpr std::size_t most_candidates = 8;
};

}  // namespace

bool opens_object(std::string_view text) {
  if (!text.starts_with('{')) return false;
  const std::string_view inside = after_space(text.substr(1));
  return inside.starts_with('"') || inside.starts_with('}');
}

Members members_of(std::string_view container) { return Scanner(container).members(); }

// NOLINTNEXTLINE(misc-no-recursion): the nesting is bounded.
std::string_view value_at(std::span<const Member> members, std::string_view key) {
  // Of two equal keys the last counts, as in JavaScript and Python.
  for (std::size_t index = members.size(); index-- > 0;) {
    const auto [quoted, value] = members[index];
    const std::string name = quoted.empty() ? std::to_string(index) : unescaped(quoted);
    if (key == name) return value;
    if (!key.starts_with(name) || key[name.size()] != '.' || !contains("{[", value.front())) continue;
    const std::string_view inner = value_at(members_of(value).all, key.substr(name.size() + 1));
    if (!inner.empty()) return inner;
  }
  return {};
}

std::string unescaped(std::string_view value) {
  std::string text;
  for_each_piece(value, [&](std::string_view /*written*/, std::string_view meant) { text += meant; });
  return text;
}

PlaceMap::PlaceMap(std::string_view value, Place value_starts) : anchors_{{{0, 0}, value_starts}} {
  Anchor next{{1, 1}, value_starts};
  for_each_piece(value, [&](std::string_view written, std::string_view meant) {
    anchors_.push_back(next);
    next = {place_after(meant, next.inner), place_after(written, next.outer)};
  });
  anchors_.push_back(next);
}

Place PlaceMap::in_file(Place inner) const {
  const auto in_order = [](Place a, Place b) {
    return std::tie(a.line, a.column) < std::tie(b.line, b.column);
  };
  const Anchor& anchor = *std::prev(std::ranges::upper_bound(anchors_, inner, in_order, &Anchor::inner));
  if (inner.line != anchor.inner.line)
    return {anchor.outer.line + inner.line - anchor.inner.line, inner.column};
  return {anchor.outer.line, anchor.outer.column + inner.column - anchor.inner.column};
}

std::vector<Candidate> grids_in(std::span<const Member> members, std::span<const std::string_view> taken) {
  GridSearch search{taken};
  search.look_in(members);
  return std::move(search.found);
}

bool names_answer(std::string_view key) {
  return is_named(key, {"answer", "reply", "response", "completion", "output", "prediction", "reasoning",
                        "solution", "path"});
}

bool is_room(std::span<const Member> members) {
  const auto has = [&](std::string_view side) { return !value_at(members, side).empty(); };
  return (has("north") && has("south")) || (has("top") && has("bottom"));
}

}  // namespace maze::reader::records
