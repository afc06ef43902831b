// Cuts a stream into records, without parsing them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/records.hpp"

namespace maze::reader::records {

using Stream = RecordFile::Stream;

inline constexpr std::size_t chunk_bytes = std::size_t{64} << 10U;
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The stretch of a file that should be one record.
struct Cut {
  enum class Flaw : std::uint8_t { None, TooLong, ListBreaksOff };

  std::string text = {};  ///< Empty if it has a flaw.
  Place starts = {};
  Flaw flaw = Flaw::None;
};

/// What ends a record: its line, or its closing bracket in a list or in indented JSON.
enum class Framing : std::uint8_t { Lines, Brackets };

class Cutter {
 public:
  Cutter(Stream stream, Framing framing, std::size_t max_bytes)
      : stream_(std::move(stream)), framing_(framing), max_bytes_(max_bytes), chunk_(chunk_bytes, '\0') {}
  Cutter(const Cutter&) = delete;
  Cutter& operator=(const Cutter&) = delete;

  std::optional<Cut> next();

 private:
  bool has_more();
  std::string_view take(std::size_t length);
  bool skips(char byte);

  Stream stream_;
  Framing framing_;
  std::size_t max_bytes_;
  std::string chunk_;
  std::string_view rest_;
  Place place_{1, 1};
  bool in_list_ = false;
};

/// A stream whose start can be read several times, to find out what it holds.
class Rewindable {
 public:
  Rewindable(Stream stream, std::size_t max_bytes);

  /// What has been read so far.
  std::string_view head() const { return head_; }
  /// From the start, and no further than a little past `max_bytes`.
  Stream trial();
  /// From the start, for the last time.
  Stream last_pass();
  /// Throws InputError past `max_bytes`.
  std::string take_all();

 private:
  bool extend();

  Stream stream_;
  std::size_t max_bytes_;
  std::string head_;
};

}  // namespace maze::reader::records
