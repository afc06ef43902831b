// JSON in and out. Its library is slow to compile, so only json.cpp includes that.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace maze {
inline namespace text {

/// Any bytes as a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD. It is all ASCII, and
/// never holds a workflow command.
std::string json_string(std::string_view bytes);

/// A list of those, with its brackets.
std::string json_strings(std::span<const std::string> texts);

/// Somebody's JSON value on one line, as safe to print as those are. Empty if it is no JSON.
std::string json_on_one_line(std::string_view value);

/// What a JSON string stands for. It is given with its quotes.
std::optional<std::string> text_of_json(std::string_view quoted);

/// Is told of each part of a JSON text as it goes by, so that a long list never becomes a tree. Returning
/// false ends the parse, as if the JSON were broken there.
class JsonListener {
 public:
  virtual bool on_key(std::string name) = 0;
  virtual bool on_null() = 0;
  virtual bool on_flag(bool value) = 0;
  /// A whole number from 0 up.
  virtual bool on_count(std::uint64_t value) = 0;
  /// A string's text, or any other number.
  virtual bool on_text(std::string text) = 0;
  /// Of an object or a list.
  virtual bool on_open(bool is_list) = 0;
  virtual bool on_close(bool is_list) = 0;

 protected:
  ~JsonListener() = default;

  /// Returns whether the text is whole and sound.
  bool parse(std::string_view text);
  /// The last byte that the parser took: that of the part just told, the one after a number, or a fault.
  const char* last_read() const { return next_ - 1; }

 private:
  const char* next_ = nullptr;
};

}  // namespace text
}  // namespace maze
