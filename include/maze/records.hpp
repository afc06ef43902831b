// Data sets: JSON objects with a maze in each, one to a line or in a list. They are read as a stream.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "maze/finding.hpp"
#include "maze/read.hpp"

namespace maze {

/// Where a record keeps each thing, as --field gives it. A key may be dotted: `metadata.grid`.
struct RecordFields {
  std::string grid = {};   ///< If empty, the only value that is a grid.
  std::string start = {};  ///< If empty, marks or the ends that the record states. So is `goal`.
  std::string goal = {};
  std::string id = {};  ///< If empty, the key `id`.
  std::string answer = {};

  bool operator==(const RecordFields&) const = default;
  bool any() const { return *this != RecordFields{}; }
};

/// One record, which is parsed when first used. It is cheap to copy, outlives its file, and may be used from
/// any thread. All places in its findings and readings are places in the file.
class Record {
 public:
  /// Its place among the file's records, from 1.
  std::size_t number() const;
  /// Its id as JSON on one line, in ASCII. Empty if it has none, or is too broken to tell.
  std::string id() const;

  /// As in MazeFile. They throw InputError, which spoils no other record.
  Reading read(const ReadContext& context = {}) const;
  Reading read_to_solve(const PathWanted& wanted, const ReadContext& context = {}) const;

  /// The text of the `answer` field, or its JSON if it is a list or an object. Throws InputError, with the
  /// code `bad-record`, if it is missing or null.
  std::string answer() const;
  /// Moves a finding from its place in `answer()` to the same character in the file.
  Finding in_answer(Finding finding) const;
  /// Points a finding that has no place at the record's first character.
  Finding placed(Finding finding) const;

 private:
  friend class RecordFile;
  struct Contents;
  explicit Record(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}
  std::shared_ptr<const Contents> contents_;
};

/// A file that may be a data set. It holds one record at a time, and `max_bytes` limits each record.
class RecordFile {
 public:
  /// Fills the front of a buffer, and returns how many bytes it gave: 0 at the end.
  using Stream = std::function<std::size_t(std::span<char>)>;

  /// Reads enough to tell whether these are records. Throws InputError if `fields` names a key and they are
  /// not.
  explicit RecordFile(Stream stream, const ReadOptions& options = {}, const RecordFields& fields = {});
  /// The same for a file, or for stdin if the name is "-". Here and below, it may throw std::system_error.
  explicit RecordFile(const std::string& name, const ReadOptions& options = {},
                      const RecordFields& fields = {});

  bool holds_records() const;
  /// Cuts the next record off, without parsing it. Empty after the last.
  std::optional<Record> next();
  /// For a file that holds no records: all of its bytes, for a MazeFile. Throws InputError past `max_bytes`.
  std::string take_bytes();

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// For a caller that wants one maze: the record whose number `options.grid` gives, or the only one. Empty if
/// the bytes are no data set. Throws InputError if there are several to choose from, or no such record.
std::optional<Record> pick_record(std::string_view bytes, const ReadOptions& options = {});

}  // namespace maze
