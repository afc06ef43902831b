// For placing an error of the JSON parser in its text.
#pragma once

#include <streambuf>
#include <string_view>

namespace maze {
inline namespace text {

/// A text as a stream. The JSON parser tells no places, but this knows how far it has read.
class ReadCursor : public std::streambuf {
 public:
  explicit ReadCursor(std::string_view text) {
    char* const begin = const_cast<char*>(text.data());  // A streambuf that is only read writes nothing.
    setg(begin, begin, begin + text.size());
  }
  const char* last_read() const { return gptr() - 1; }
};

}  // namespace text
}  // namespace maze
