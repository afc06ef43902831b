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
        "a b\na\\nb\\\\\n./-x\n\\xff\\x1b\n[a,b]\n\\x3a:c\n");
  CHECK(folder.run("maze --format json" + names + " | jq -j .file").out == "a ba\nb\\-x\uFFFD\x1b[a,b]::c");
  CHECK_THAT(folder.run("maze -v" + names + " 2>&1").out,
             has("==> a\\nb\\\\ <==") && !has("\x1b") && !has("\n::"));
  CHECK(folder.run(R"(printf 'a\nb\\\0-x\0' | maze -0 --files-from - --format summary | cut -f 1)").out ==
        "solved\nsolved\n");
}

TEST_CASE("a name that a spreadsheet would run stays text, and leads back to its file") {
  Scratch folder;
  for (const char* name : {"=a", "+a", "-a", "@a", "\"a", "'a"}) folder.write(name, "SE\n");
  const std::string names = R"( -- =a +a -a @a \"a \'a -)";
  const std::string shown = "./=a\n./+a\n./-a\n./@a\n./\"a\n./'a\n-\n";
  CHECK(folder.run("maze --format summary" + names + " | cut -f 3", "SE\n").out == shown);
  CHECK(folder.run("maze stats" + names + " | cut -f 1", "SE\n").out == "file\n" + shown);
}

TEST_CASE("a result is not held back by a later input that takes long") {
  const Ran ran = run(R"(
    mkfifo late
    coproc maze -j 1 --format summary $(yes mazes/textbook.txt | head -n 40) late
    for round in {1..40}; do read -r -t 30 status rest <&"${COPROC[0]}" && last=$round || break; done
    echo $last
    echo SE > late)");
  CHECK(ran.out == "40\n");
}

TEST_CASE("each record of a data set is an input, with its id") {
  Scratch folder;
  folder.write("set", R"({"id": "a", "maze": ["S.", "#E"]})"
                      "\n"
                      R"({"id": 2, "maze": [)"
                      "\n\n"
                      R"({"maze": "S#E"})"
                      "\n");
  const Ran all = folder.run("maze --grid all --format json set | jq -c '[.file, .id, .status]'");
  CHECK(all.out == "[\"set#1\",\"a\",\"solved\"]\n[\"set#2\",2,\"invalid\"]\n[\"set#3\",null,\"no-path\"]\n");
  CHECK_THAT(all.err, has("set:2:"));
  CHECK(folder.run("maze stats --field grid=maze set | cut -f 1,2").out ==
        "file\trows\nset#1\t2\nset#2\t-\nset#3\t1\n");
  CHECK(folder.run("maze --field grid=maze --grid 1 --format letters set").out == "RD\n");
  CHECK(folder.run("maze convert --grid 1 --to matrix set").out == "2 0\n1 3\n");
  CHECK_THAT(folder.run("maze --grid 1 --explain --one-way .=N set").err, has("set:1:") && !has("set: "));
  CHECK_THAT(folder.run("maze set").err, has("--grid all"));
  CHECK(folder.run("maze --grid all --format summary gone mazes/textbook.txt - | cut -f 1,3", "SE\n").out ==
        "error\tgone\nsolved\tmazes/textbook.txt#1\nsolved\t-#1\n");
}

TEST_CASE("records keep their order on any number of threads") {
  const Ran ran = run(R"sh(
    seq 1000 | sed 's/.*/{"id": &, "m": [[0, 0], [0, 0]], "to": [1, 0]}/' > set
    maze -j 4 --field goal=to --xy --format json set | jq -r '"\(.id) \(.goals)"' | cmp - <(seq -f '%g [[0,1]]' 1000))sh");
  CHECK((ran.out + ran.err).empty());
}

}  // namespace maze::test
