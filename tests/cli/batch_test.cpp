#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("a batch tries each file, and the highest status wins") {
  Scratch folder;
  folder.write("a", "S.E\n");
  folder.write("b", "S#E\n");
  folder.write("c", "S?E\n###\n");
  const Ran ran = folder.run("maze --format summary c gone mazes b a");
  CHECK(ran.status == 2);
  CHECK(ran.out == "invalid\t-\tc\nerror\t-\tgone\nerror\t-\tmazes\nno-path\t-\tb\nsolved\t2\ta\n");
  CHECK_THAT(ran.err,
             has("c:1:2: error:") && has("gone: error: cannot open") && has("mazes: error: cannot read"));
  CHECK(folder.run("maze b a").status == 1);
  CHECK(folder.run("maze --format directions a - a", "SE\n").out ==
        "==> a <==\nE E\n==> - <==\nE\n==> a <==\nE E\n");
  CHECK(folder.run("maze --format directions --files-from -", "\uFEFFa\r\n\r\n").out == "E E\n");
  CHECK_THAT(folder.run("printf 'a\\0b\\0' | maze --files-from -").err, has("-0"));
}

TEST_CASE("output is the same with any number of threads, and when large mazes must run alone") {
  const Ran ran = run(R"(
    for size in 3 400 5 7 300 9; do
      awk -v n=$size 'BEGIN { for (i = 0; i < n; ++i) row = row 0; for (i = 0; i < n; ++i) print row }' > $size
    done
    for round in {1..6}; do printf '%s\n' 3 400 gone 5 mazes/cellar.txt 7 300 9; done > list
    solve() { maze --moves 4 --goal 0,0 --start 1,1 --files-from list "$@" 2>&1 | cksum; }
    { solve -j 1; solve -j 3; solve -j 16; solve -j 4 --max-cells 170000; solve -j 4 --max-bytes 170000; } | uniq | wc -l
    maze --moves 4 --goal 0,0 --start 1,1 400 | awk 'END { print (NR > 100000), $0 }')");
  CHECK(ran.out == "1\n1 0 0 -\n");
}

TEST_CASE("a result comes out before the list's next name goes in") {
  const Ran ran = run(R"(
    coproc maze --format summary --files-from -
    for round in 1 2; do
      echo mazes/textbook.txt >&"${COPROC[1]}"
      read -r -t 30 status steps name <&"${COPROC[0]}" && echo $status
    done)");
  CHECK(ran.out == "solved\nsolved\n");
}

TEST_CASE("odd file names stay text in each format") {
  Scratch folder;
  for (const char* name : {"a b", "a\nb\\", "-x", "\xFF\x1b", "[a,b]", "::c"}) folder.write(name, "SE\n");
  const std::string names = R"( -- 'a b' $'a\nb\\' -x $'\xff\e' '[a,b]' ::c)";
  CHECK(folder.run("maze --format summary" + names + " | cut -f 3").out ==
        "a b\na\\nb\\\\\n-x\n\\xff\\x1b\n[a,b]\n\\x3a:c\n");
  CHECK(folder.run("maze --format json" + names + " | jq -j .file").out == "a ba\nb\\-x\uFFFD\x1b[a,b]::c");
  CHECK_THAT(folder.run("maze -v" + names + " 2>&1").out,
             has("==> a\\nb\\\\ <==") && !has("\x1b") && !has("\n::"));
  CHECK(folder.run(R"(printf 'a\nb\\\0-x\0' | maze -0 --files-from - --format summary | cut -f 1)").out ==
        "solved\nsolved\n");
}

}  // namespace maze::test
