// The legend, as notes state it.
#include "read/regions/notes.hpp"

namespace maze::reader {
namespace {

/// Pairs each word for a role with the symbol before or after it.
class LegendReader {
 public:
  explicit LegendReader(const std::function<bool(const std::string&)>& is_in_grid)
      : is_in_grid_(is_in_grid) {}

  void read(std::string_view text) {
    tokens_ = tokens_of(text);
    used_ = 0;
    for (std::size_t at = 1; at + 2 < tokens_.size(); ++at) {
      Role role = role_of(tokens_[at].text);
      if (role == Role::Floor && tokens_[at - 1].is(" not non ")) role = Role::Wall;
      if (role == Role::None || tokens_[at].is_joined || at <= used_) continue;
      const std::optional<Pair> before = pair_before(at);
      const std::optional<Pair> after = pair_after(at);
      const std::optional<Pair>& pair = before && (!after || before->link >= after->link) ? before : after;
      if (!pair) {
        if (!is_code(text)) note_loose_term(at, role);
        continue;
      }
      is_plain_ = is_plain_ || tokens_[at].is(" wall floor ");
      used_ = std::max(at, pair->at);
      const bool is_key = pair->at > at && (role == Role::Wall || tokens_[at].is_quoted);
      const bool is_firm =
          pair->link == Link::Firm || (pair->link == Link::Weak && (is_key || tokens_[at + 1].text == "\n"));
      (is_firm ? firm_ : slight_).push_back({pair->symbol, role});
    }
    in_code_ = in_code_ || is_code(text);
    note_foreign_legend();
  }

  /// With no link such as `=`, it takes a wall and something else to make a legend. So the title `Level 1:
  /// open road` is none, nor is the heading `# Path`.
  StatedLegend result() {
    StatedLegend legend{std::move(firm_)};
    const auto has = [](const std::vector<StatedLegend::Term>& terms, Role role) {
      return std::ranges::count(terms, role, &StatedLegend::Term::role) > 0;
    };
    if (legend.terms.size() + slight_.size() > 1 &&
        (has(legend.terms, Role::Wall) || has(slight_, Role::Wall)))
      legend.terms.insert(legend.terms.end(), slight_.begin(), slight_.end());
    // A symbol that is given two roles is a bullet, or starts a comment.
    const std::vector<StatedLegend::Term> all = legend.terms;
    std::erase_if(legend.terms, [&](const StatedLegend::Term& term) {
      return std::ranges::any_of(all, [&](const StatedLegend::Term& other) {
        return other.symbol == term.symbol && other.role != term.role;
      });
    });
    legend.is_plain =
        !in_code_ || is_plain_ || (has(legend.terms, Role::Wall) && has(legend.terms, Role::Floor));
    if (legend.terms.empty() && !loose_.empty()) return {std::move(loose_), false};
    return legend;
  }

 private:
  enum class Link : std::uint8_t { None, Weak, Firm };
  struct Pair {
    std::size_t at;
    std::string symbol;
    Link link;
  };

  static std::string symbol_of(const Token& token) {
    if (!token.is_word()) return canonical_symbol(token.text);
    return token.is(" space spaces ")        ? " "
           : token.is(" zero zeros zeroes ") ? "0"
           : token.is(" ones ")              ? "1"
                                             : std::string(token.text);
  }

  /// In `Level 1 is open`, the number belongs to the word before it.
  bool is_numbering(std::size_t at) const {
    return tokens_[at - 1].is(
        " level maze test case map grid puzzle stage example part lesson room row column col line step "
        "version no number ");
  }

  /// A sentence that we cannot parse may still say that 0 is the wall. This takes the nearest 0 or 1 in the
  /// clause.
  void note_loose_term(std::size_t word, Role role) {
    constexpr std::size_t reach = 6;
    if (role != Role::Wall) return;
    std::array is_open{true, true};
    for (std::size_t distance = 1; distance <= reach; ++distance) {
      for (const std::size_t side : {0U, 1U}) {
        const std::size_t at = side == 0 ? word - distance : word + distance;
        is_open[side] = is_open[side] && !tokens_[at].is(" \n , ; . and ");
        if (!is_open[side] || !is_listed(symbol_of(tokens_[at]), " 0 1 ") ||
            !is_in_grid_(symbol_of(tokens_[at])) || is_numbering(at))
          continue;
        return loose_.push_back({symbol_of(tokens_[at]), role});
      }
    }
  }

  /// `0 = …, 1 = …` in words that are not ours may say either.
  void note_foreign_legend() {
    const auto is_defined = [&](std::string_view digit) {
      for (std::size_t at = 1; at + 2 < tokens_.size(); ++at) {
        const std::string_view meaning = tokens_[at + 2].text;
        if (tokens_[at].text == digit && tokens_[at + 1].text == "=" &&
            (is_letter(meaning[0]) || !is_ascii(meaning[0])))
          return is_in_grid_(std::string(digit));
      }
      return false;
    };
    if (is_defined("0") && is_defined("1")) loose_.push_back({"0", Role::Wall});
  }

  static Link link_of(const Token& token) {
    if (token.is_quoted && !token.is_word()) return Link::None;
    if (token.is(" = is are means mean for represents represent represented marks marked denotes denoted "
                 "indicates by → "))
      return Link::Firm;
    return token.is(" : - > ( ") ? Link::Weak : Link::None;
  }

  /// Passes the links and small words from `at` on, in either direction, to the symbol beyond them.
  std::optional<Pair> seek(std::size_t at, std::ptrdiff_t step) const {
    constexpr int reach = 5;
    Link link = Link::None;
    for (int passed = 0; passed < reach && tokens_[at].text != "\n";
         ++passed, at += static_cast<std::size_t>(step)) {
      const Token& token = tokens_[at];
      if (!token.is_quoted && contains(",[{", token.text[0])) break;
      const std::string symbol = symbol_of(token);
      const bool is_small =
          token.is(" a an the s char symbol value tile tiles cell cells with as stands stand not non ");
      // A dash or an `a` is the symbol only once a link has been passed, and if nothing better follows.
      const bool is_filler = link_of(token) != Link::None || is_small;
      const Token& beyond = tokens_[at + static_cast<std::size_t>(step)];
      if (is_in_grid_(symbol) && (!is_filler || (link != Link::None && beyond.is(" \n , ; ")) ||
                                  token.text == "A" || token.text == "S"))
        return Pair{at, symbol, link};
      if (!is_filler) break;
      link = std::max(link, link_of(token));
    }
    return std::nullopt;
  }

  std::optional<Pair> pair_before(std::size_t at) const {
    const std::optional<Pair> pair = seek(at - 1, -1);
    if (!pair || pair->at <= used_) return std::nullopt;
    // A wall is so named on purpose, as in `in this maze 0 is a wall`.
    const bool is_of_wall = pair->link == Link::Firm && role_of(tokens_[at].text) == Role::Wall;
    return is_numbering(pair->at) && !is_of_wall ? std::nullopt : pair;
  }

  std::optional<Pair> pair_after(std::size_t at) const {
    const std::optional<Pair> pair = seek(at + 1, 1);
    if (!pair) return std::nullopt;
    // In `path is 1 cell wide` and `start: 2, 0` it is a quantity or a position.
    const Token& next = tokens_[pair->at + 1];
    const bool is_position =
        is_number(next.text) || (next.text == "," && is_number(tokens_[pair->at + 2].text));
    const bool stands_free = !next.is_word() || next.is(" and ") || role_of(next.text) != Role::None;
    return stands_free && !is_position ? pair : std::nullopt;
  }

  const std::function<bool(const std::string&)>& is_in_grid_;
  std::vector<Token> tokens_;
  std::size_t used_ = 0;  // The last token that is part of a pair.
  std::vector<StatedLegend::Term> firm_;
  std::vector<StatedLegend::Term> slight_;
  std::vector<StatedLegend::Term> loose_;
  bool in_code_ = false;
  bool is_plain_ = false;  // Whether some word can hardly be a count.
};

}  // namespace

StatedLegend find_stated_legend(Notes notes, const std::function<bool(const std::string&)>& is_in_grid) {
  LegendReader reader(is_in_grid);
  for (const std::string_view text : notes) reader.read(text);
  return reader.result();
}

}  // namespace maze::reader
