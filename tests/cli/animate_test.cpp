
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

constexpr const char* hand_back = "\x1b[?25h\x1b[?1049l";

/// util-linux's `script` lends the commands a terminal, and copies all that they show to stdout and to `log`.
std::string on_terminal(std::string_view commands) {
  return formatted("TERM=xterm SHELL=\"$BASH\" script -qfec '{}' log", commands);
}

}  // namespace

TEST_CASE("--animate without a terminal points to --format trace") {
  const Ran ran = run("maze --animate mazes/textbook.txt");
  CHECK(ran.status == 2);
  CHECK(ran.out.empty());
  CHECK_THAT(ran.err, has("--format trace"));
}

TEST_CASE("a long run shows progress on a terminal, and erases it before its result") {
  const Ran ran =
      run("mkfifo late; { timeout 60 sh -c 'until grep -qs after log; do sleep 0.1; done'; echo SE; } > late "
          "&\n" +
          on_terminal("maze --no-verbose --format summary late"));
  CHECK_THAT(ran.out, has("\rmaze: working, after ") && has("  \rsolved\t1\tlate"));
}

TEST_CASE("--animate sends no escapes to a dumb terminal") {
  const Ran ran = run(on_terminal("TERM=dumb maze --animate mazes/textbook.txt"));
  CHECK(ran.status == 2);
  CHECK_THAT(ran.out, has("--format trace") && !has("\x1b"));
}

TEST_CASE("--animate hands the terminal back and leaves its last frame") {
  const Ran ran = run(on_terminal("maze --animate --speed 1000 --format directions mazes/textbook.txt"));
  CHECK(ran.status == 0);
  REQUIRE_THAT(ran.out, has(hand_back));
  const std::string afterwards = ran.out.substr(ran.out.find(hand_back));
  CHECK_THAT(afterwards, has("solved in 10 steps"));
  CHECK(afterwards.find("solved in 10 steps") > afterwards.rfind("█"));
  CHECK_THAT(afterwards, !has("Ctrl-C"));
  CHECK_THAT(afterwards, has("SE SE E E E SW SE E E S"));
  CHECK(run(on_terminal("echo S.%E | maze --animate --speed 1000")).status == 1);
}

TEST_CASE("--animate says how to stop it, and with -q leaves nothing") {
  const Ran ran = run(on_terminal("maze -q --animate --speed 1000 mazes/textbook.txt"));
  CHECK_THAT(ran.out, has("Ctrl-C stops"));
  CHECK(ran.out.ends_with(hand_back));
}

TEST_CASE("keys typed during --animate do not reach the shell") {
  const Scratch scratch;
  scratch.run(
      "await() { for _ in {1..600}; do grep -qs $1 log && break; sleep 0.05; done; }\n"
      "{ await cursor; echo during; await by.inside; echo after; } | " +
      on_terminal("maze --animate mazes/textbook.txt; head -n 1 >typed"));
  CHECK(scratch.read("typed") == "after\n");
}

TEST_CASE("Ctrl-C during --animate restores the screen and the terminal's modes") {
  const Scratch scratch;
  const Ran ran = scratch.run(
      "press_ctrl_c() { for _ in {1..600}; do grep -qs cursor log && break; sleep 0.05; done; printf '\\3'; "
      "}\n"
      "press_ctrl_c | " +
      on_terminal(
          "trap : INT; stty -g >before; maze --animate --speed 0.1 mazes/textbook.txt; echo $? >status; "
          "stty -g >after"));
  CHECK_THAT(ran.out, has(hand_back));
  CHECK(scratch.read("status") == "130\n");
  CHECK(scratch.read("after") == scratch.read("before"));
}

TEST_CASE("--animate refuses what it cannot play") {
  for (const char* options : {"--animate --shortest", "--animate --format trace",
                              "--animate mazes/textbook.txt", "--animate --speed 0", "--speed 5"}) {
    CAPTURE(options);
    const Ran ran = run(on_terminal(formatted("maze {} mazes/textbook.txt", options)));
    CHECK(ran.status == 2);
    CHECK_THAT(ran.out, has("maze: error"));
  }
}

}  // namespace maze::test
