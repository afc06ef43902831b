// What RecordFile puts in a Record.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "maze/records.hpp"
#include "read/records/cutter.hpp"
#include "read/records/values.hpp"

namespace maze::reader::records {

/// What all the records of a file share.
struct Setup {
  ReadOptions options;
  RecordFields fields;
};

}  // namespace maze::reader::records

namespace maze {

struct Record::Contents {
  reader::records::Cut cut;
  std::size_t number = 0;
  std::shared_ptr<const reader::records::Setup> setup;

  /// The text is parsed by the first thread that asks.
  const reader::records::Members& members() const;

 private:
  mutable std::once_flag parsed_;
  mutable reader::records::Members members_;
};

}  // namespace maze
