#include "text/json.hpp"

#include <iterator>
#include <nlohmann/json.hpp>

#include "text/text.hpp"

namespace maze {
inline namespace text {
namespace {

using Json = nlohmann::json;

/// The parser tells no places, so it gets an iterator that moves a pointer of ours.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  const char** at;

  char operator*() const { return **at; }
  void operator++() const { ++*at; }
  bool operator==(const SharedCursor& other) const { return *at == *other.at; }
};

/// Discarded if the text is no JSON. With the same iterator as for a listener, the parser is compiled once.
Json parse_tree(std::string_view text) {
  const char* next = text.data();
  const char* end = end_of(text);
  return Json::parse(SharedCursor{&next}, SharedCursor{&end}, nullptr, false);
}

std::string safely_dumped(const Json& value) {
  std::string json = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  // A CI runner would obey this, which can only be inside a string.
  for (std::size_t at = 0; (at = json.find("##[", at)) != json.npos;) json.replace(at + 2, 1, "\\u005b");
  return json;
}

/// The interface that the parser asks for.
struct Events {
  JsonListener& listener;

  bool null() { return listener.on_null(); }
  bool boolean(bool value) { return listener.on_flag(value); }
  bool number_unsigned(std::uint64_t value) { return listener.on_count(value); }
  bool number_integer(std::int64_t value) { return listener.on_text(std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) { return listener.on_text(text); }
  bool string(std::string& text) { return listener.on_text(std::move(text)); }
  bool key(std::string& name) { return listener.on_key(std::move(name)); }
  bool start_object(std::size_t /*size*/) { return listener.on_open(false); }
  bool start_array(std::size_t /*size*/) { return listener.on_open(true); }
  bool end_object() { return listener.on_close(false); }
  bool end_array() { return listener.on_close(true); }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }
  static bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                          const Json::exception& /*error*/) {
    return false;
  }
};

}  // namespace

std::string json_string(std::string_view bytes) { return safely_dumped(Json(bytes)); }

std::string json_strings(std::span<const std::string> texts) {
  std::string list = "[";
  for (const std::string& text : texts) (list += list.size() > 1 ? "," : "") += json_string(text);
  return list + ']';
}

std::string json_on_one_line(std::string_view value) {
  const Json parsed = parse_tree(value);
  if (parsed.is_discarded()) return {};
  // A long number would lose digits on its way through a double.
  return parsed.is_number() ? std::string(trim(value)) : safely_dumped(parsed);
}

std::optional<std::string> text_of_json(std::string_view quoted) {
  const Json parsed = parse_tree(quoted);
  return parsed.is_string() ? std::optional(parsed.get<std::string>()) : std::nullopt;
}

bool JsonListener::parse(std::string_view text) {
  next_ = text.data();
  const char* end = end_of(text);
  Events events{*this};
  return Json::sax_parse(SharedCursor{&next_}, SharedCursor{&end}, &events);
}

}  // namespace text
}  // namespace maze
