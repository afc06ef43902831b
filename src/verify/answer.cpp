// Finds the answer in a reply: drops a model's thoughts, keeps only what it marks as its answer, and blanks
// out what logs, Markdown, NumPy and JSON wrap around a path.
#include "verify/answer.hpp"

#include <algorithm>

#include "text/text.hpp"
#include "verify/written.hpp"

namespace maze::verifier {
namespace {

constexpr std::size_t npos = std::string_view::npos;

struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;
};

void blank_out(std::string& text, Range range) {
  std::fill_n(&text[range.begin], range.end - range.begin, ' ');
}

/// A thought may have lost its opening tag to the prompt, or its closing tag to a limit on length. Returns
/// where the thoughts end, if the reply begins with them.
std::size_t blank_out_thoughts(std::string& text, std::string& lowered) {
  std::size_t leading = 0;
  for (const std::string name : {"think>", "thinking>"}) {
    for (std::size_t from = 0; from < text.size();) {
      const std::size_t close = lowered.find("</" + name, from);
      const std::size_t open = std::string_view(lowered).substr(0, close).find('<' + name, from);
      if (open == npos && close == npos) break;
      const Range thought{open == npos ? from : open, close == npos ? text.size() : close + name.size() + 2};
      if (open == npos || (from == leading && trim(text.substr(from, open - from)).empty()))
        leading = thought.end;
      blank_out(text, thought);
      blank_out(lowered, thought);
      from = thought.end;
    }
  }
  return leading;
}

std::size_t closing_brace(std::string_view text, std::size_t inside) {
  for (std::size_t depth = 1; inside < text.size(); ++inside) {
    if (text[inside] == '{') ++depth;
    if (text[inside] == '}' && --depth == 0) return inside;
  }
  return npos;
}

/// Where the text after the last "Final answer:" begins. Markdown may make it bold, or a heading.
std::size_t after_final_answer(std::string_view lowered) {
  constexpr std::string_view label = "final answer";
  std::size_t found = npos;
  for (std::size_t at = lowered.find(label); at != npos; at = lowered.find(label, at + 1)) {
    const std::size_t end = std::min(lowered.find_first_not_of("*_ ", at + label.size()), lowered.size());
    for (const std::string_view mark : {":", "：", "is:", "is "}) {
      if (lowered.substr(end).starts_with(mark)) found = end + mark.size();
    }
    const std::size_t before = lowered.substr(0, at).find_last_not_of("#*_ ");
    if (lowered.substr(end).starts_with('\n') && (before == npos || lowered[before] == '\n')) found = end + 1;
  }
  return found;
}

/// The inside of the last mark. Its end is npos if it is never closed.
std::optional<Range> last_marked_part(std::string_view lowered, std::size_t after_label) {
  constexpr std::string_view tag = "<answer>";
  constexpr std::string_view end_tag = "</answer>";
  constexpr std::string_view box = "\\boxed{";
  std::optional<Range> last;
  const auto offer = [&](Range inside) {
    if (!last || last->begin < inside.begin) last = inside;
  };
  if (const std::size_t at = lowered.rfind(tag); at != npos)
    offer({at + tag.size(), lowered.find(end_tag, at)});
  if (const std::size_t at = lowered.rfind(box); at != npos)
    offer({at + box.size(), closing_brace(lowered, at + box.size())});
  if (after_label != npos) offer({after_label, std::min(lowered.find(end_tag, after_label), lowered.size())});
  return last;
}

/// Nothing closes "Final answer:", so its path may go on for lines. Remarks begin with the first later line
/// that opens as a sentence does, with a word that is no move. There are none if they take the answer back.
std::optional<std::size_t> start_of_remarks(std::string_view text) {
  const std::size_t first = text.find_first_not_of("*_ \t\n");
  for (std::size_t at = text.find('\n', first); at != npos; at = text.find('\n', at + 1)) {
    const std::string_view line =
        text.substr(std::min(text.find_first_not_of("#*_( \t", at + 1), text.size()));
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, is_letter));
    const std::string lowered = lower_case(word);
    const bool is_capitalised = word != lowered && word.substr(1) == lowered.substr(1);
    if (!is_capitalised || notation_of(lowered) != Notation::None || is_one_of(lowered, "then or and"))
      continue;
    const std::string remarks = lower_case(line);
    const auto is_said = [&](std::string_view retraction) { return contains(remarks, retraction); };
    return std::ranges::any_of(retractions, is_said) ? std::nullopt : std::optional(at);
  }
  return std::nullopt;
}

void blank_out_fences(std::string& text) {
  for (std::size_t at = text.find("```"); at != npos; at = text.find("```", at + 3)) {
    const std::string_view rest = std::string_view(text).substr(at + 3);
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_letter));
    blank_out(text, {at, at + 3 + (is_one_of(word, "json text txt plaintext python") ? word.size() : 0)});
  }
}

/// In a list, NumPy 2 prints 3 as np.int64(3).
void blank_out_number_types(std::string& text) {
  constexpr std::string_view type = "np.int";
  for (std::size_t at = text.find(type); at != npos; at = text.find(type, at + 1)) {
    const std::size_t opening = text.find_first_not_of("0123456789", at + type.size());
    if (opening == npos || text[opening] != '(') continue;
    const std::size_t closing = text.find_first_not_of("-0123456789", opening + 1);
    if (closing == npos || text[closing] != ')') continue;
    blank_out(text, {at, opening + 1});
    text[closing] = ' ';
  }
}

/// A log's dates and times would pass for cells.
void blank_out_timestamps(std::string& text) {
  const auto fits = [](char byte, char wanted) { return wanted == '0' ? is_digit(byte) : byte == wanted; };
  for (const std::string_view shape : {"0000-00-00", "0000/00/00", "00:00:00,000", "00:00:00"}) {
    const std::size_t lead = shape.find_first_not_of('0');
    for (std::size_t at = lead; (at = text.find(shape[lead], at)) != npos; ++at) {
      if (std::ranges::equal(std::string_view(text).substr(at - lead, shape.size()), shape, fits))
        blank_out(text, {at - lead, at - lead + shape.size()});
    }
  }
}

/// Empty unless the text is one JSON object. A JSON library would not tell where each member is.
std::vector<Range> members_of(std::string_view text) {
  const std::size_t opening = text.find_first_not_of(" \t\n");
  if (opening == npos || text[opening] != '{') return {};
  std::vector<Range> members{{opening + 1}};
  bool in_string = false;
  for (std::size_t depth = 1, at = opening + 1; at < text.size(); ++at) {
    if (text[at] == '"') in_string = !in_string;
    if (in_string) {
      if (text[at] == '\\') ++at;
      continue;
    }
    members.back().end = at;
    if (text[at] == ',' && depth == 1) members.push_back({at + 1});
    if (contains("[{", text[at])) ++depth;
    if (contains("]}", text[at]) && --depth == 0)
      return trim(text.substr(at + 1)).empty() ? members : std::vector<Range>();
  }
  return {};
}

/// Of a JSON object that gives a path, keeps the members that are about it, and puts each on a line.
void keep_path_members(std::string& text) {
  const auto key_of = [&](Range member) {
    const std::string_view whole =
        trim(std::string_view(text).substr(member.begin, member.end - member.begin));
    return whole.starts_with('"') ? lower_case(whole.substr(1, whole.find('"', 1) - 1)) : "";
  };
  const std::vector<Range> members = members_of(text);
  const auto has_key = [&](std::string_view keys) {
    return std::ranges::any_of(members, [&](Range member) { return is_one_of(key_of(member), keys); });
  };
  // In our own results, "moves" is the rule for diagonal steps.
  const std::string_view paths =
      has_key("path") || contains(text, "\"no-path\"")
          ? "path"
          : "shortest_path route solution answer final_answer moves directions actions";
  if (paths != "path" && !has_key(paths)) return;
  for (const Range member : members) {
    if (!is_one_of(key_of(member), paths) &&
        !is_one_of(key_of(member), "status solvable found error steps length cost"))
      blank_out(text, member);
    text[member.begin - 1] = text[member.end] = '\n';
  }
  for (std::size_t at = 0; (at = text.find("\\n", at)) != npos;) text.replace(at, 2, " \n");
}

}  // namespace

std::string without_colour_codes(std::string text) {
  std::size_t kept = std::min(text.find('\x1b'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\x1b' && text[at + 1] == '[') {
      at = std::min(text.find_first_not_of("0123456789;?", at + 2), text.size());
      if (at < text.size() && (!is_ascii(text[at]) || text[at] == '\n')) --at;
    } else {
      text[kept++] = text[at];
    }
  }
  text.resize(kept);
  return text;
}

Answer find_answer(std::string_view reply) {
  std::string text(reply);
  std::string lowered = lower_case(reply);
  const std::size_t after_thoughts = blank_out_thoughts(text, lowered);
  const std::size_t after_label = after_final_answer(lowered);
  const Range part = last_marked_part(lowered, after_label).value_or(Range{after_thoughts, text.size()});

  Answer answer{.offset = part.begin, .may_be_cut_off = part.end == npos};
  answer.text = text.substr(part.begin, part.end - part.begin);
  if (part.begin == after_label) answer.remarks = start_of_remarks(answer.text);
  blank_out_fences(answer.text);
  blank_out_number_types(answer.text);
  blank_out_timestamps(answer.text);
  keep_path_members(answer.text);
  return answer;
}

}  // namespace maze::verifier
