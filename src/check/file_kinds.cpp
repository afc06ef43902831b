// Tells the fixtures in a folder from its other files: by their names if those say, and else by their
// contents.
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
      " readme license licence copying notice authors changelog changes contributing install news todo"
      " makefile gnumakefile dockerfile jenkinsfile gemfile rakefile ";
  constexpr std::string_view extensions =
      " .md .markdown .mdx .rst .adoc .org .tex .html .htm .css .svg .pdf .rtf .doc .docx .odt .ipynb .rmd"
      " .c .h .cc .hh .cpp .hpp .cxx .hxx .ino .cs .java .kt .scala .go .rs .swift .m .zig .d .dart .pas .f90"
      " .py .rb .pl .php .lua .gd .r .jl .js .mjs .cjs .jsx .ts .tsx .vue .hs .ml .fs .ex .exs .erl .clj "
      ".lisp"
      " .scm .rkt .pde .asm .s .sql .sh .bash .zsh .bat .ps1 .mk .cmake .gradle .diff .patch ";
  return is_among(file.stem().native(), stems) || is_among(file.extension().native(), extensions);
}

/// Looks at the start of a file. If that cannot be read, it may hold a maze, and its check will say so.
bool may_hold_maze(const std::string& file) {
  std::string head(sniffed_bytes, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(head.data(), std::ssize(head));
  if (!stream && !stream.eof()) return true;
  head.resize(static_cast<std::size_t>(stream.gcount()));
  if (head.starts_with("#!/")) return false;  // A script needs no extension.
  return is_scenario(head) || holds_grid(head);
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
