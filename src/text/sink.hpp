// Where results go. The library prints nothing: it fills a sink, whose owner passes the bytes on in pieces,
// so that a result of any length needs little memory.
#pragma once

#include <array>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "text/format.hpp"

namespace maze {
inline namespace text {

class Sink {
 public:
  /// Takes each piece. It reports a failed write by throwing.
  using Drain = std::function<void(std::string_view)>;

  explicit Sink(Drain drain) : drain_(std::move(drain)) {}

  void write(std::string_view bytes) {
    if (bytes.size() > buffer_.size() - used_) flush();
    if (bytes.size() > buffer_.size()) return drain_(bytes);
    used_ += bytes.copy(buffer_.data() + used_, bytes.size());
  }

  template <class... Args>
  void print(fmt::format_string<const Args&...> format, const Args&... arguments) {
    print_erased(format, fmt::make_format_args(arguments...));
  }

  /// The owner calls this at the end. A destructor could not report a failure.
  void flush() {
    if (used_ > 0) drain_({buffer_.data(), std::exchange(used_, 0)});
  }

 private:
  void print_erased(fmt::string_view format, fmt::format_args arguments) {
    const std::size_t length = format_erased(std::span(buffer_).subspan(used_), format, arguments);
    if (length > buffer_.size()) return write(format_erased(format, arguments));
    if (length > buffer_.size() - used_) {
      flush();
      format_erased(buffer_, format, arguments);
    }
    used_ += length;
  }

  Drain drain_;
  std::size_t used_ = 0;
  // Not on the heap, so that a result is not cut off halfway for want of memory.
  std::array<char, std::size_t{32} << 10U> buffer_;
};

/// All that `write(sink)` writes, as one string.
template <class Write>
std::string collect(Write write) {
  std::string text;
  Sink sink([&](std::string_view piece) { text += piece; });
  write(sink);
  sink.flush();
  return text;
}

/// Sends all that `write(sink)` writes to a stream.
template <class Write>
void write_to_stream(std::ostream& out, Write write) {
  Sink sink([&](std::string_view piece) { out.write(piece.data(), std::ssize(piece)); });
  write(sink);
  sink.flush();
}

}  // namespace text
}  // namespace maze
