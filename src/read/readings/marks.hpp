// The ends that the options give, and those that symbols mark.
#pragma once

#include "read/readings/ending.hpp"

namespace maze::reader {

/// One way to take the marks.
struct Marking {
  Ends ends = {};
  std::optional<Assumption> assumption = {};
  bool may_be_tiles = false;  ///< Whether its symbols are among the grid's doubtful marks.
};

class Marks {
 public:
  /// Throws InputError if an option gives a cell or a symbol that the grid does not have.
  Marks(const Source& source, const ParsedGrid& parsed, const SourceMap& map);

  const Ends& given() const { return given_; }

  /// At least one, which may be empty. `exits` gives the doors that some cells are not in.
  std::vector<Marking> markings(const std::function<Positions(const Positions&)>& exits) const;

  /// The symbols whose meaning is still unknown once these are the ends, in the order of their first cells.
  Words leftovers(const Ends& ends) const;

  /// Whether a symbol among digits is most likely a slip for one, or a number that a spreadsheet lost.
  bool is_look_alike(std::string_view symbol) const;

 private:
  using Symbols = std::vector<std::string_view>;

  Positions resolve(const GivenEnd& end, std::string_view role) const;
  const Positions& cells_of(std::string_view symbol) const;
  Positions marked(char mark) const;
  bool has_partner(std::string_view symbol) const;
  std::vector<Marking> usual_markings() const;
  std::vector<Marking> guessed_markings(const Marking& usual,
                                        const std::function<Positions(const Positions&)>& exits) const;
  Marking guessed(std::string_view start, std::string_view goal, const Ends& found, bool is_clear) const;
  Finding doubt_at(Position cell, Code code, std::string message) const;

  const Source& source_;
  const ParsedGrid& parsed_;
  const SourceMap& map_;
  Words named_;
  Ends given_;
};

}  // namespace maze::reader
