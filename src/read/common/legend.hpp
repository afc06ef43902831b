// What symbols mean: by the options, by a layout's defaults, and by custom.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "read/common/source.hpp"

namespace maze::reader {

enum class Meaning : std::uint8_t {
  Unknown,
  Wall,
  Open,
  Mark,   ///< An open cell whose position is kept, since it may be an end.
  Ruled,  ///< An open cell that a rule names, or a weight. It is neither a floor nor an end.
};

/// The first of these that a grid of characters has is its wall.
inline constexpr std::string_view usual_walls = "#█%Xx*";
/// The letters that mark ends in every text layout but movingai.
inline constexpr std::string_view letter_marks = "SEGFTABsegftab";

/// Whether a word is in a list, in any letter case. The list is in lower case, with a space around each word.
bool is_listed(std::string_view word, std::string_view list);

/// Above 0 for what people draw walls with, and below 0 for floors. From ±`firm_custom` on, a symbol is
/// hardly ever the other.
int custom_of(std::string_view symbol);
inline constexpr int firm_custom = 2;

/// The one spelling of a symbol: 1 for 1.0, and a space for an empty field.
std::string canonical_symbol(std::string_view symbol);

/// Whether a symbol is among some, however either is spelled.
bool is_among(std::string_view symbol, const Words& some);

bool is_number(std::string_view symbol);

class Legend {
 public:
  /// Each character of these is a symbol. --wall and --open replace the first two.
  struct Defaults {
    std::string_view walls = {};
    std::string_view open = {};
    std::string_view marks = {};
  };

  /// A space, which is also an empty field, stays unknown unless it is named or set. Throws InputError if the
  /// options contradict each other.
  Legend(const Defaults& defaults, const ReadOptions& options);

  Meaning meaning(std::string_view symbol) const {
    const std::size_t byte = symbol.size() == 1 ? static_cast<unsigned char>(symbol[0]) : ascii_.size();
    return byte < ascii_.size() ? ascii_[byte] : look_up(symbol);
  }
  void set(std::string_view symbol, Meaning meaning);

  /// What a symbol that is not listed means: the other kind, if only one of --wall and --open is given.
  Meaning rest() const { return rest_; }

 private:
  Meaning look_up(std::string_view symbol) const;

  bool weights_;
  Meaning rest_ = Meaning::Unknown;
  std::array<Meaning, 128> ascii_{};
  std::map<std::string, Meaning> others_;
};

}  // namespace maze::reader
