// Usage: maze_manual FOLDER
#include <cstdio>

#include "cli/manual/manual.hpp"
#include "cli/system/output_file.hpp"

namespace maze::cli {
namespace {

constexpr std::string_view page_head = ".TH MAZE 1 \"\" \"maze " MAZE_VERSION R"("
.SH NAME
maze \- solve, check and generate mazes
.SH SYNOPSIS
)";

constexpr std::string_view page_description = R"(.SH DESCRIPTION
A position is ROW,COL, counting from 0 unless \fB\-\-one\-based\fR is given.
Results go to stdout, and messages to stderr as FILE:LINE:COLUMN.
Each command takes \fB\-h\fR, \fB\-\-help\fR and \fB\-\-version\fR, and each flag has a \fB\-\-no\-\fR form.
)";

constexpr std::string_view page_foot = R"(.SH "EXIT STATUS"
.TP
.B 0
Yes: solved, passed or right.
.TP
.B 1
No: there is no path, a fixture failed, or an answer is wrong.
.TP
.B 2
Trouble: bad input, bad usage, or failed input or output.
.PP
With several inputs, each is tried and the highest status wins.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off, unless \fB\-\-color always\fR is given.
.SH FILES
.TP
.I maze\-check.conf
Globs and their options for \fBmaze check\fR. The nearest one in a fixture's folder or above it applies.
.SH "SEE ALSO"
The full manual, with the file formats, the output formats and the conf, is installed beside this page in
\fI/usr/share/doc/maze\fR or \fI/usr/local/share/doc/maze\fR.
)";

/// Each line starts with a character of no width, so that groff takes none for a command.
std::string roff(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  const std::string plain = escaped(escaped(escaped(text, "\\", "\\e"), "-"), "'", "\\(aq");
  return "\\&" + escaped(plain, "\n", "\n\\&");
}

std::string section_of(const CommandPage& page) {
  std::string text = fmt::format(".SH \"maze {}\"\n{}\n.PP\n.nf\n{}\n.fi\n", page.entry.name,
                                 roff(page.command.description), roff(page.command.examples));
  std::string group;
  for (const ShownOption& option : page.options) {
    if (option.group != group) text += fmt::format(".SS \"{}\"\n", group = option.group);
    const std::string names =
        option.short_name.empty() ? option.name : option.short_name + ", " + option.name;
    text +=
        fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(names), roff(option.value), roff(option.help));
  }
  return text;
}

std::string man_page(const CommandPages& pages) {
  std::string synopsis;
  std::string sections;
  for (const CommandPage& page : pages) {
    synopsis += roff(usage_of(page.entry, page.command)) + '\n';
    sections += section_of(page);
  }
  return fmt::format("{}.nf\n{}.fi\n{}{}{}", page_head, synopsis, page_description, sections, page_foot);
}

void write_manual(const std::filesystem::path& folder) {
  CommandPages pages;
  for (const CommandEntry& entry : commands()) {
    Parser parser;
    Command command = entry.make();
    command.add_options(parser);
    pages.push_back({entry, std::move(command), parser.shown_options()});
  }
  const auto write = [&](const char* name, const std::string& text) {
    write_file(folder / name, [&](std::ostream& out) { out << text; });
  };
  std::filesystem::create_directories(folder);
  write("maze.1", man_page(pages));
  for (CommandPage& page : pages) {
    page.options.push_back({.name = "--help", .help = "Show all the options"});
    page.options.push_back({.name = "--version", .help = "Show the version"});
  }
  write("maze.bash", bash_completion(pages));
  write("_maze", zsh_completion(pages));
  write("maze.fish", fish_completion(pages));
}

}  // namespace
}  // namespace maze::cli

int main(int argc, char** argv) try {
  maze::cli::write_manual(argc > 1 ? argv[1] : ".");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
