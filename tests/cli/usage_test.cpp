#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("help is a command, unless a file has that name") {
  CHECK(run("maze help").out == run("maze --help").out);
  CHECK_THAT(run("maze help check").out, has("Usage: maze check"));
  CHECK(run("echo SE > help; maze help --format directions").out == "E\n");
  CHECK(run("maze --animate --shortest --help").out == run("maze --help").out);
  const Ran nonsense = run("maze help nonsense");
  CHECK(nonsense.status == 2);
  CHECK_THAT(nonsense.err, has("there is no command 'nonsense'"));
}

TEST_CASE("-h fits one screen, and --help has more") {
  const std::string command = GENERATE("solve", "check", "verify", "stats", "convert", "generate");
  CAPTURE(command);
  CHECK(run("maze " + command + " -h | fold -w 80 | awk 'END { print (NR > 8 && NR < 24) }'").out == "1\n");
  CHECK(run("maze " + command + " --help").out.size() > run("maze " + command + " -h").out.size());
}

TEST_CASE("the last of an option and its --no- form wins, also over an exclusion") {
  const auto steps = [](const std::string& options) {
    return run("maze --format summary " + options + " | cut -f 2", "S..\n...\nE..\n").out;
  };
  CHECK(steps("-s") == "2\n");
  CHECK(steps("-s --no-shortest") == "6\n");
  CHECK(steps("--animate --no-animate --no-shortest -s") == "2\n");
  CHECK(steps("-s --cost .=9 --no-cost --wrap") == "1\n");
}

TEST_CASE("options that make no sense are usage errors") {
  const auto [arguments, message] = GENERATE(table<std::string, std::string>({
      {"--shortest=", "--shortest takes no value"},
      {"--wrap=false", "--wrap takes no value"},
      {"--start 1,1 --start 2,2", "one start"},
      {"--field colour=c", "'colour' is not one of the roles"},
      {"--field id=a --field id=b", "given twice"},
      {"--speed 2", "--speed requires --animate"},
      {"--queries=", "--queries: '' names no file"},
      {"check --map ''", "--map: '' names no file"},
      {"check --no-size=", "--no-size takes no value"},
      {"check --junit -q", "--junit needs a value before -q"},
      {"check --junit -j2", "--junit needs a value before -j2"},
      {"-qj -v", "-qj needs a value before -v"},
      {"--files-from -0", "--files-from needs a value before -0"},
  }));
  const Ran ran = run("maze " + arguments + " mazes/rooms.txt");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has(message));
  CHECK(run("maze mazes/rooms.txt -qj 2 mazes/cellar.txt -sj2 mazes/textbook.txt").status == 0);
  CHECK(run("maze -q --wall -1", "0 -1\n0 0\n").status == 0);
  CHECK(run("maze --open=-q --wall= --format directions", "S,-q,E\n-q,,-q\n").out == "E E\n");
}

TEST_CASE("an unknown option is told from what it was likely meant to be") {
  const auto [arguments, message] = GENERATE(table<std::string, std::string>({
      {"--shortets", "--shortets; did you mean --shortest?"},
      {"--fromat=json", "--fromat; did you mean --format?"},
      {"--colour", "--colour; did you mean --color?"},
      {"--walls", "--walls; did you mean --wall?"},
      {"--end", "--end; did you mean --goal?"},
      {"--size=3x3", "--size; it belongs to 'maze check'"},
      {"check --shortest", "--shortest; it belongs to 'maze solve'; did you mean --shortest-steps?"},
      {"--fast", "--fast"},
      {"-x", "-x"},
  }));
  const Ran ran = run("maze " + arguments + " mazes/rooms.txt");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("unknown option " + message + "\n"));
}

}  // namespace maze::test
