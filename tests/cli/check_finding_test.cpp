// Which files `maze check` finds, and the options that a conf gives them.
#include <unistd.h>

#include "cli/checking.hpp"
#include "support/catch.hpp"

namespace maze::test {

TEST_CASE("a folder yields mazes and listed files, in order") {
  const Scratch scratch;
  for (const char* name : {"b.MAZE", "a/z.txt", "c.dat", "d.md", ".e.txt", ".git/f.txt", "g.txt"}) {
    scratch.write(std::string("m/") + name, ring_text);
  }
  scratch.write("m/maze-check.conf", "*.dat\ng.txt --skip\n");
  for (const char* path : {"m", "m/", "m/maze-check.conf", "-j 7 m"}) {
    CHECK(check(scratch, path) == "0 m/a/z.txt m/b.MAZE m/c.dat");
  }
  CHECK(check(scratch, "m/d.md m/.e.txt m/g.txt") == "0 m/d.md m/.e.txt");
  CHECK(check(scratch, "--files-from <(echo m/a)") == "0 m/a/z.txt");
  CHECK(check(scratch, "m/g.txt") == "0");
  CHECK(check(scratch, "--no-skip m/g.txt") == "0 m/g.txt");
}

TEST_CASE("a file of another name is a fixture if it holds a grid, and the rest are counted") {
  const Scratch scratch;
  for (const char* name : {"level2", "b.dat", "README", "readme.old", "notes.md", "more.MD", "solve.py"})
    scratch.write(std::string("m/") + name, ring_text);
  scratch.write("m/c.lvl", "#####\n#S ?#\n# #\n#  E#\n#####\n");
  scratch.write("m/d.tmx", "");
  scratch.write("m/notes", "Some words about the levels.\nAnd some more of them.\n");
  scratch.write("m/run", "#!/bin/sh\n" + ring_text);
  scratch.run("truncate -s 100G m/film.mp4");
  CHECK_THAT(check(scratch, "m"), has("1 m/b.dat m/c.lvl!") && has(" m/d.tmx!empty m/level2"));
  const Ran ran = scratch.run("maze check -v m");
  CHECK(lines_of(ran.out).back() ==
        "2 passed, 2 failed; not checked: 3 with no extension, 2 .md, 1 .mp4, 1 .old, 1 .py");
  CHECK_THAT(ran.err, has("m/notes: not checked: it holds no grid"));
}

TEST_CASE("comment marks and boxes in a long text are no grid, but a maze among them is") {
  std::string prose;
  for (int line = 0; line < 10; ++line) prose += "Permission is granted to anybody.\n";
  const Scratch scratch;
  scratch.write("m/settings.cfg", prose + "#\n#\n# The port to listen on\n#\n#\n");
  scratch.write("m/header", prose + "//\n//\n\nint sum(int a) {\n  return f([[a + 1], {a}]);\n}\n");
  scratch.write("m/terms",
                prose + "**********\n*        *\n* Warranty is disclaimed *\n*        *\n**********\n");
  scratch.write("m/story", prose + shut + prose);
  CHECK(check(scratch, "m") == "1 m/story!no-path");
}

TEST_CASE("lines between two walls are a fixture, whatever the symbols") {
  const Scratch scratch;
  scratch.write("m/corridor", "#####\nS   E\n#####\n");
  scratch.write("m/letters", "xxxxx\nxsxex\nxxxxx\n");
  scratch.write("m/squares", "⬛⬛⬛⬛\n⬛🟢⬛🔴\n⬛⬛⬛⬛\n");
  scratch.write("m/title", "=====\nThe first of the levels\n=====\n");
  CHECK(lines_of(scratch.run("maze check m").out).back() ==
        "1 passed, 2 failed; not checked: 1 with no extension");
}

TEST_CASE("neither a stray byte nor a JSON string hides a fixture") {
  const Scratch scratch;
  scratch.write("m/latin", "#####\n#S\xE9 #\n# #E#\n#####\n");
  scratch.write("m/nul", std::string(ring_text).replace(8, 1, 1, '\0'));
  scratch.write("m/record", R"({"id":1,"maze":"#####\n#S#E#\n#####\n"})");
  scratch.write("m/zeros", std::string(5000, '\0'));
  CHECK(check(scratch, "m") == "1 m/latin!not-text m/nul!not-text m/record!no-path");
}

TEST_CASE("a conf may be hidden, but a folder has only one, and of a bounded size") {
  const Scratch scratch;
  scratch.write("m/B.TXT", ring_text);
  scratch.write("m/.maze-check.conf", "*.txt --unique\n");
  for (const char* path : {"m", "m/B.TXT", "m/.maze-check.conf"})
    CHECK(check(scratch, path) == "1 m/B.TXT!unique");
  scratch.write("m/maze-check.conf", "");
  for (const char* path : {"m", "m/B.TXT"}) CHECK(check(scratch, path) == "2 m/maze-check.conf!bad-conf");
  CHECK(scratch.run("rm m/.maze-check.conf; echo '* --max-bytes 30' > m/maze-check.conf; maze check m")
            .status == 0);
  CHECK_THAT(scratch.run("truncate -s 65M m/maze-check.conf; maze check m").err,
             has("64 MiB") && !has("--max-bytes"));
}

TEST_CASE("a folder that several links lead to is checked once, unless a conf asks more of a link") {
  const Scratch scratch;
  scratch.write("m/real/a.txt", ring_text);
  scratch.write("far/b.txt", ring_text);
  scratch.run("cd m; ln -s real alias; ln -s real other; ln -s ../far x; ln -s ../far y");
  CHECK(check(scratch, "m") == "0 m/real/a.txt m/x/b.txt");
  CHECK(check(scratch, "m/alias m/real far m/x") == "0 m/alias/a.txt far/b.txt");
  const auto with = [&](const std::string& conf) {
    scratch.write("m/maze-check.conf", conf);
    return check(scratch, "m");
  };
  CHECK(with("*.txt --size 5x5\nreal/ --unique") == "1 m/real/a.txt!unique m/x/b.txt");
  CHECK(with("other/ --unique") == "1 m/real/a.txt m/other/a.txt!unique m/x/b.txt");
  CHECK(with("real/ --skip") == "0 m/alias/a.txt m/x/b.txt");

  // Each folder has two links to the next, so that there are 2^30 ways to the last.
  scratch.write("chain/30/a.txt", ring_text);
  CHECK(scratch
            .run("cd chain; for n in {0..29}; do mkdir $n; ln -s ../$((n+1)) $n/a; ln -s ../$((n+1)) $n/b; "
                 "done; maze check 0")
            .out == "1 passed, 0 failed\n");
}

TEST_CASE("a conf's line says how a data set is read") {
  const Scratch scratch;
  scratch.write("m/set.jsonl", R"({"id":"a","x":["S.E","###"],"y":["S#E","###"]})"
                               "\n"
                               R"({"id":7,"x":["S#E","###"],"y":["S.E","###"]})");
  scratch.write("m/maze-check.conf", "*.jsonl --field grid=x\n");
  CHECK(check(scratch, "m") == "1 m/set.jsonl#1 m/set.jsonl#2!no-path");
  CHECK(check(scratch, "--field grid=y m") == "1 m/set.jsonl#1!no-path m/set.jsonl#2");
  CHECK_THAT(scratch.run("maze check --format json m").out, has(R"("grid":2,"id":7,)"));
}

TEST_CASE("later lines and then the command line override option by option") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring_text);
  const auto with = [&](const std::string& conf, const std::string& options = "") {
    scratch.write("m/maze-check.conf", conf);
    return check(scratch, options + " m");
  };
  CHECK(with("* --unique --size 5x5\n* --no-unique") == "0 m/a.txt");
  CHECK(with("* --unique\n* --size 5x5") == "1 m/a.txt!unique");
  CHECK(with("* --no-unique", "--unique") == "1 m/a.txt!unique");
  CHECK(with("* --size 1x1 --shortest-steps 9\n* --expect invalid\n* --no-size --no-expect",
             "--no-shortest-steps") == "0 m/a.txt");
  CHECK(with("* --size 1x1 --no-size") == "0 m/a.txt");
  CHECK(with("* --no-size --size 1x1") == "1 m/a.txt!size");
  CHECK(with("* --goal 1,2 --goal 2,1\n* --goal 3,2 --shortest-steps 3") == "0 m/a.txt");
  CHECK(with("* --goal 1,2 --shortest-steps 3", "--goal 3,2") == "0 m/a.txt");
  CHECK(with("* --wall # --open ' ' --start=\"S\"  # it's not --unique") == "0 m/a.txt");
  CHECK(with("* --unique\n* --expect valid") == "0 m/a.txt");
  CHECK(with("* --expect valid", "--unique") == "0 m/a.txt");
  CHECK(with("", "--expect valid --unique") == "2");
  CHECK(with("* --expect no-path\n* --expect fail:expect") == "0 m/a.txt");
  for (const char* bad : {"* --stepz 4", "* --size 4", "* b.txt --unique", "* --format json", "* --size",
                          "* -- x", "* --expect no-path --unique", "* --size 5x5 --expect invalid",
                          "* --expect valid --all-goals", "* --expect fail:uniqe"}) {
    CAPTURE(bad);
    CHECK(with(bad) == "2 m/maze-check.conf!bad-conf");
  }
}

TEST_CASE("the nearest conf governs a file, however the file is reached") {
  const Scratch scratch;
  scratch.write("m/maze-check.conf", "deep/*.txt --expect no-path\n");
  scratch.write("m/deep/a.txt", shut);
  scratch.write("m/own/maze-check.conf", "a.txt --unique\n");
  scratch.write("m/own/a.txt", ring_text);
  CHECK(check(scratch, "m") == "1 m/deep/a.txt m/own/a.txt!unique");
  CHECK(check(scratch, "m/own/../deep/a.txt") == "0 m/own/../deep/a.txt");
  scratch.run("ln -s m/deep link");
  for (const std::string path : {"a.txt", ".", "../deep", "../../link", "../../link/a.txt"}) {
    CHECK(scratch.run("cd m/deep && maze check " + path).out == "1 passed, 0 failed\n");
  }
  CHECK(scratch.run("cd m && maze check < deep/a.txt").status == 1);
  scratch.write("m/maze-check.conf", "deep/*.txt --expect no-path\nown/* --skip\n");
  CHECK(check(scratch, "m") == "2 m/deep/a.txt m/own/a.txt!unique m/maze-check.conf!unused-line");
}

TEST_CASE("bad links and special files lose no other result") {
  const Scratch scratch;
  scratch.write("m/z.txt", ring_text);
  const Ran loop = scratch.run("mkdir m/sub && ln -s .. m/sub/up && maze check m");
  CHECK(loop.out == "1 passed, 0 failed\n");
  CHECK_THAT(loop.err, has("m/sub/up: warning:"));
  scratch.run("ln -s a m/a; ln -s gone m/b; mkfifo m/c.txt m/ignored");
  CHECK(check(scratch, "m") == "2 m/a!unreadable m/b!unreadable m/c.txt!unreadable m/z.txt");
  CHECK(scratch.run("maze check <(cat m/z.txt)").status == 0);
}

TEST_CASE("a folder that cannot be listed is trouble, unless it is skipped") {
  const Scratch scratch;
  scratch.write("m/z.txt", ring_text);
  scratch.run("mkdir -m 0 m/shut");
  const std::string command =
      std::string(geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "") +
      "maze check m";
  const bool setpriv_or_not_root = scratch.run(command + " --help").status == 0;
  SKIP_UNLESS(setpriv_or_not_root);
  const Ran ran = scratch.run(command);
  CHECK(ran.status == 2);
  CHECK(ran.out == "1 passed, 1 failed\n");
  CHECK_THAT(ran.err, has("m/shut: error:"));
  scratch.write("m/maze-check.conf", "shut/ --skip\n");
  CHECK(scratch.run(command).status == 0);
  scratch.run("rmdir m/shut");
}

TEST_CASE("a conf's line is split as a shell would, and no value swallows an expectation") {
  const Scratch scratch;
  scratch.write("m/my [1].txt", ring_text);
  const auto with = [&](const std::string& conf) {
    scratch.write("m/maze-check.conf", conf);
    return check(scratch, "m");
  };
  for (const char* good :
       {R"(* --wall \#)", R"(my\ \[1\].txt)", R"(my" "*.txt --wall="#" --open \ )", R"('my \[*')"}) {
    CAPTURE(good);
    CHECK(with(std::string(good) + " --unique") == "1 m/my [1].txt!unique");
  }
  for (const char* bad :
       {"* --wall '# --unique", "* --wall \"# --unique", "* --wall --unique", "* --map --unique",
        "* --map --size=1x1", "* --map --no-strict", "* --wall \\", "* --shortest-steps .."}) {
    CAPTURE(bad);
    CHECK(with(bad) == "2 m/maze-check.conf!bad-conf");
  }
  CHECK(with("* --map=--unique") == "0 m/my [1].txt");
  CHECK(check(scratch, "--map --unique m") == "2");
}

TEST_CASE("a line that names a folder or a hidden file gets a hint") {
  const Scratch scratch;
  scratch.write("m/deep/a.txt", ring_text);
  scratch.write("m/.b.txt", ring_text);
  scratch.write("m/maze-check.conf", "deep --unique\n.b.txt --unique\n");
  const Ran ran = scratch.run("maze check m");
  CHECK_THAT(ran.err, has("end it with /") && has("hidden files"));
  CHECK(ran.status == 2);
}

TEST_CASE("a broken link is trouble only if it may have led to a fixture") {
  const Scratch scratch;
  scratch.write("m/a.txt", ring_text);
  scratch.run("ln -s gone m/README.md");
  CHECK(check(scratch, "m") == "0 m/a.txt");
  scratch.run("ln -s gone m/b.txt; ln -s gone m/c.dat; ln -s gone m/old");
  scratch.write("m/maze-check.conf", "old/ --skip\n");
  CHECK(check(scratch, "m") == "2 m/a.txt m/b.txt!unreadable m/c.dat!unreadable");
}

TEST_CASE("a file counts once, however many operands cover it") {
  const Scratch scratch;
  for (const char* name : {"m/a.txt", "m/deep/b.dat", "m/c.md", "m/.old/d.txt"})
    scratch.write(name, ring_text);
  scratch.write("m/maze-check.conf", "b.dat\n");
  for (const char* paths : {"m/maze-check.conf m/a.txt", "m/a.txt m", "m ./m/ m/deep m/deep/b.dat",
                            "m/a.txt m/deep/../a.txt m/deep m", "m --files-from <(echo m/a.txt)"}) {
    CAPTURE(paths);
    CHECK(check(scratch, paths) == "0 m/a.txt m/deep/b.dat");
  }
  CHECK(check(scratch, "m m/c.md m/.old m/gone.txt m/gone.txt") ==
        "2 m/a.txt m/deep/b.dat m/c.md m/.old/d.txt m/gone.txt!unreadable");
  scratch.write("m/maze-check.conf", "gone\n");
  CHECK(check(scratch, "m m/maze-check.conf") == "2 m/a.txt m/deep/b.dat m/maze-check.conf!unused-line");
}

}  // namespace maze::test
