// Stdout and stderr, and the line on a terminal that shows that a long run is alive. Any thread may write.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <ostream>
#include <stdexcept>
#include <string_view>

#include "maze/finding.hpp"
#include "maze/names.hpp"

namespace maze::cli {

/// A failed write, which ends the run. It is no std::system_error, so that it is never taken for a bad input.
struct WriteError : std::runtime_error {
  WriteError(std::string_view target, int error);

  bool closed_pipe;
};

/// A stream for the library's printers. It hands on each piece at once, and lets the drain's exceptions out.
class DrainStream : private std::streambuf, public std::ostream {
 public:
  using Drain = std::function<void(std::string_view)>;

  explicit DrainStream(Drain drain);

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int overflow(int byte) override;

  Drain drain_;
};

using Write = std::function<void(std::ostream&)>;

/// All that `write` writes.
std::string text_of(const Write& write);

/// Writes and flushes. Throws WriteError, in which the stream is called `name`.
void write_to(std::FILE* stream, std::string_view name, std::string_view bytes);

/// Once there have been several small writes, each may wait a few milliseconds for more. Throws WriteError.
void write_out(std::string_view bytes);
/// It comes after all that went to stdout. A lost message must not cost the results, so this never throws.
/// The run then ends with status 2.
void write_err(std::string_view bytes);

/// Shows the progress line after a while, if stderr is a terminal.
void start_progress();
/// The line must not show in a quiet run, or where the user types or watches an animation.
void allow_progress(bool allowed);
/// Adds to the number of inputs that the line shows as done.
void count_progress();

/// Erases the progress line, and writes what is still waiting. Throws WriteError.
void finish_output();

bool is_terminal(std::FILE* stream);
/// Whether it is a terminal that can colour text and move its cursor.
bool obeys_escapes(std::FILE* stream);

enum class ColourChoice : std::uint8_t { Auto, Always, Never };
constexpr Names<3> names_of(ColourChoice /*type*/) { return {"auto", "always", "never"}; }

bool wants_colour(ColourChoice choice, std::FILE* stream);

/// A finding as it is shown on stderr.
std::string message_about(std::string_view file, const Finding& finding, ColourChoice colour);
/// `FILE: news`, as one line that is safe to print.
std::string remark_about(std::string_view file, std::string_view news);

/// At least one. Each thread sets aside tens of megabytes, which a maze may need under `ulimit -v` or -d.
unsigned threads_that_fit(unsigned wanted);

/// From the environment. Empty if it is not set.
std::string_view variable(const char* name);

}  // namespace maze::cli
