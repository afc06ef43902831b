// Tells the fixtures in a folder from its other files: by their names if those say, and else by their
// contents.
#include <algorithm>
#include <bitset>
#include <fstream>

#include "check/folders.hpp"
#include "text/text.hpp"

namespace maze::checker {
namespace {

namespace fs = std::filesystem;

/// Whether a list of words, with a space at each end, has this one.
bool is_among(std::string_view word, std::string_view list) {
  return !contains(word, ' ') && contains(list, ' ' + lower_case(word) + ' ');
}

/// A README may show a maze and a program may hold one, yet neither is a fixture.
bool is_named_as_document(const fs::path& file) {
  constexpr std::string_view stems =
      " readme license licence copying copyright notice authors changelog changes contributing install"
      " news todo makefile gnumakefile dockerfile jenkinsfile gemfile rakefile ";
  constexpr std::string_view extensions =
      " .md .markdown .mdx .rst .adoc .org .tex .html .htm .css .svg .pdf .rtf .doc .docx .odt .ipynb .rmd"
      " .c .h .cc .hh .cpp .hpp .cxx .hxx .inl .ipp .tcc .tpp .ino .cs .java .kt .scala .go .rs .swift .m"
      " .zig .d .dart .pas .f90 .py .rb .pl .pm .php .lua .gd .r .jl .js .mjs .cjs .jsx .ts .tsx .vue .hs"
      " .ml .fs .ex .exs .erl .clj .lisp .scm .rkt .pde .asm .s .sql .sh .bash .zsh .bat .ps1 .mk .cmake"
      " .gradle .diff .patch ";
  return is_among(file.stem().native(), stems) || is_among(file.extension().native(), extensions);
}

/// A row of a maze seldom has many different small letters, and a line of prose or code seldom has few.
bool has_words(std::string_view line) {
  constexpr std::size_t fewest_letters = 6;
  std::bitset<26> letters;
  for (const char byte : line) {
    if (byte >= 'a' && byte <= 'z') letters.set(static_cast<std::size_t>(byte - 'a'));
  }
  return letters.count() >= fewest_letters;
}

bool is_json(std::string_view text) {
  const std::string_view start = trim(text).substr(0, 2);
  return start.starts_with('{') || (start.starts_with('[') && !is_letter(start.back()));  // Not `[section]`.
}

/// Whether a text has more lines of words than a maze's title and notes take.
bool is_prose(std::string_view text) {
  constexpr std::size_t most_notes = 5;
  std::size_t count = 0;
  Lines lines(text);
  while (const std::optional<std::string_view> line = lines.next()) count += has_words(*line) ? 1U : 0U;
  return count > most_notes;
}

/// Most long texts have a few lines that could be rows, such as bare comment marks or the rim of a box. So
/// here a grid counts only as a block of lines that is one by itself.
bool has_block_of_rows(std::string_view text) {
  constexpr std::size_t least_side = 3;  // A wall, a cell and a wall.
  std::vector<std::string_view> block;
  for (Lines lines(text);;) {
    const std::optional<std::string_view> line = lines.next();
    if (line && trim(*line).size() >= least_side && !has_words(*line)) {
      block.push_back(*line);
      continue;
    }
    if (block.size() >= least_side && holds_grid(text_between(block.front().data(), end_of(block.back()))))
      return true;
    if (!line) return false;
    block.clear();
  }
}

/// Whether a text starts and ends with the same line of one symbol, as a maze does whatever its wall is.
bool is_between_walls(std::string_view text) {
  text = trim(text);
  const std::string_view top = trim(text.substr(0, text.find('\n')));
  if (std::ranges::count(text, '\n') < 2 || trim(text.substr(text.rfind('\n'))) != top) return false;
  std::string_view rest = top;
  take_character(rest);  // A line that equals itself when shifted by a character has only that one.
  return !rest.empty() && top.starts_with(rest) && !has_words(text);
}

/// JSON may keep a whole maze in one string. This gives each line of each string a line of its own.
std::string lines_of_strings(std::string json) {
  for (std::size_t at = 0; (at = json.find("\\n", at)) != json.npos;) json.replace(at, 2, "\r\n");
  std::ranges::replace(json, '"', '\n');
  return decode_text(std::move(json));
}

/// A file's text, with '?' for each stray byte, which damages a fixture and must not hide it. Empty for a
/// binary file.
std::optional<std::string> text_of(std::string head) {
  try {
    return decode_text(head);
  } catch (const InputError&) {
    const auto is_control = [](char byte) { return byte > '\0' && byte < '\t'; };
    if (std::ranges::any_of(head, is_control) || head.starts_with("\xFF")) return std::nullopt;
    std::ranges::replace_if(
        head, [](char byte) { return byte == '\0' || !is_ascii(byte); }, '?');
    return decode_text(std::move(head));
  }
}

/// Looks at the start of a file. If that cannot be read, it may hold a maze, and its check will say so.
bool may_hold_maze(const std::string& file) {
  std::string head(sniffed_bytes, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(head.data(), std::ssize(head));
  if (!stream && !stream.eof()) return true;
  head.resize(static_cast<std::size_t>(stream.gcount()));
  if (head.starts_with("#!/")) return false;  // A script needs no extension.
  if (is_scenario(head)) return true;
  const std::optional<std::string> text = text_of(head);
  if (!text) return holds_grid(head);
  if (is_json(*text)) return holds_grid(head) || has_block_of_rows(lines_of_strings(*text));
  if (is_prose(*text) && !trim(*text).starts_with('<')) return has_block_of_rows(*text);  // XML may be a map.
  return holds_grid(head) || is_between_walls(*text) || (*text != head && holds_grid(*text));
}

}  // namespace

std::string_view why_no_fixture(const std::string& file, fs::file_status status) {
  if (has_fixture_extension(file)) return "";
  if (is_named_as_document(file)) return "it is named as a document or a program";
  if (fs::is_other(status)) return "it is not a regular file";
  return may_hold_maze(file) ? "" : "it holds no grid";
}

}  // namespace maze::checker

namespace maze {

bool has_fixture_extension(const std::string& file) {
  return checker::is_among(std::filesystem::path(file).extension().native(),
                           " .txt .maze .maz .num .lay .csv .tsv .json .jsonl .ndjson .map .scen .tmx .tmj"
                           " .png .jpg .jpeg .gif .bmp .pbm .pgm .ppm .pnm ");
}

bool is_conf_name(const std::string& file) {
  const std::filesystem::path name = std::filesystem::path(file).filename();
  return name == checker::conf_name || name == checker::hidden_conf_name;
}

}  // namespace maze
