#include "read/common/source.hpp"

namespace maze::reader {

Locator Locator::anchored_at(const char* at) const {
  Locator moved = *this;
  moved.anchor_ = at;
  moved.anchor_place_ = place_of(at);
  return moved;
}

Place Locator::place_of(const char* at) const {
  return at < anchor_ ? place_after(text_between(text_.data(), at))
                      : place_after(text_between(anchor_, at), anchor_place_);
}

// The line may be the whole file, so only as much of it is looked at as an excerpt could show.
Excerpt Locator::excerpt_at(const char* at) const {
  constexpr std::size_t bytes_shown = 512;
  const std::size_t offset = text_between(text_.data(), at).size();
  const std::string_view near = text_.substr(offset - std::min(offset, bytes_shown), 2 * bytes_shown);
  std::string_view line = line_around(near, at);
  while (line.data() < at && continues_character(line.front())) line.remove_prefix(1);
  return excerpt_of(line, count_characters(text_between(line.data(), at)) + 1);
}

Excerpt Locator::excerpt_at(Place place) const {
  const bool is_ahead =
      std::pair(place.line, place.column) >= std::pair(anchor_place_.line, anchor_place_.column);
  Place reached = is_ahead ? anchor_place_ : Place{1, 1};
  Lines lines(is_ahead ? text_between(anchor_, end_of(text_)) : text_);
  while (reached.line < place.line && lines.next()) reached = {reached.line + 1, 1};
  std::string_view rest = lines.rest();
  if (reached.line != place.line || rest.empty()) return {};
  for (; reached.column < place.column && !rest.empty() && rest.front() != '\n'; ++reached.column)
    take_character(rest);
  return excerpt_at(rest.data());
}

Finding Source::error(const char* at, Code code, std::string message) const {
  return {.code = reader::name(code),
          .message = std::move(message),
          .place = locator.place_of(at),
          .excerpt = locator.excerpt_at(at)};
}

void Source::fail(const char* at, Code code, std::string message) const {
  throw InputError(error(at, code, std::move(message)));
}

void Source::check_size(std::size_t rows, std::size_t cols) const {
  const std::size_t limit = std::min(options.max_cells, Grid::max_cells);
  if (rows <= limit && cols <= limit && (rows + 2) * (cols + 2) <= limit) return;
  reader::fail(
      Code::TooManyCells,
      formatted("with its padding, a grid of {}x{} has more than {} cells, the limit that --max-cells sets",
                rows, cols, limit));
}

void Source::admit(std::size_t rows, std::size_t cols) const {
  check_size(rows, cols);
  if (context.before_allocating) context.before_allocating((rows + 2) * (cols + 2));
}

Grid Source::new_grid(std::size_t rows, std::size_t cols, WallStyle style) const {
  admit(rows, cols);
  return {static_cast<int>(rows), static_cast<int>(cols), style};
}

void fail(Code code, std::string message) {
  throw InputError({.code = name(code), .message = std::move(message)});
}

void refuse(Finding error, std::vector<Offer> offers) {
  if (!offers.empty()) error.options = offers.front().options;
  error.readings = std::move(offers);
  throw InputError(std::move(error));
}

void refuse_too_many_bytes(std::size_t limit) {
  fail(Code::TooManyBytes,
       formatted("the input has more than {} bytes, the limit that --max-bytes sets", limit));
}

void add_option(Words& words, std::string_view option, std::string_view value) {
  if (value.starts_with('-')) {
    words.push_back(formatted("{}={}", option, value));
  } else {
    words.emplace_back(option);
    words.emplace_back(value);
  }
}

Words end_symbols(const ReadOptions& options) {
  Words symbols;
  const auto add = [&](const GivenEnd& end) {
    if (const auto* symbol = std::get_if<std::string>(&end)) symbols.push_back(*symbol);
  };
  if (options.start) add(*options.start);
  std::ranges::for_each(options.goals, add);
  return symbols;
}

}  // namespace maze::reader
