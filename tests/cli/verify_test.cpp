#include "support/catch.hpp"
#include "support/shell.hpp"

namespace maze::test {

TEST_CASE("what maze prints is a right answer") {
  const std::string format = GENERATE(as<std::string>(), "path", "stack", "directions", "json");
  const std::string pipe =
      " --format " + format + " mazes/textbook.txt | maze verify --shortest mazes/textbook.txt -";
  CHECK(run("maze --shortest" + pipe).out == "-: right, 7 steps\n");
  const Ran longer = run("maze" + pipe);
  CHECK(longer.status == 1);
  CHECK_THAT(longer.out, has("3 more than the shortest"));
}

TEST_CASE("a stack's cursors count in the course's order of moves") {
  const std::string pipe =
      "maze --order U,R,D,L --format stack mazes/cellar.txt | maze verify mazes/cellar.txt -";
  CHECK(run(pipe + " --order U,R,D,L").status == 0);
  CHECK(run(pipe).status != 0);
  CHECK(run("maze verify --order URDL mazes/textbook.txt -", "NO").status == 0);  // It makes the moves 4.
}

TEST_CASE("a class is graded in order, and the highest status wins") {
  const Scratch scratch;
  scratch.write("a.txt", "####\n#SE#\n####\n");
  scratch.write("class/1\tx", "R");
  scratch.write("class/2", "bananas");
  scratch.write("class/3", "RL");
  scratch.write("class/.hidden", "");
  const Ran ran = scratch.run("mkdir empty; maze verify --format summary a.txt class gone empty -", "NO");
  CHECK(ran.out ==
        "right\t1\tclass/1\\tx\ninvalid\t-\tclass/2\nwrong\t2\tclass/"
        "3\ninvalid\t-\tgone\ninvalid\t-\tempty\nwrong\t-\t-\n");
  CHECK_THAT(ran.err, has("class/2:1:1: error:") && has("gone: error:"));
  CHECK(ran.status == 2);
  CHECK(scratch.run("maze verify --format json - class/1* < a.txt").out ==
        "{\"file\":\"class/1\\tx\",\"status\":\"right\",\"steps\":1}\n");
  CHECK(scratch.run("echo class/3 | maze verify a.txt --files-from -").status == 1);
}

TEST_CASE("the maze is read with the options given") {
  CHECK(run("maze verify --moves 4 mazes/textbook.txt -", "NO").status == 0);
  CHECK(run("maze verify --goal 2,2 --origin 1 mazes/textbook.txt -", "2,2 3,3").status == 0);
}

TEST_CASE("answers count as --one-based does, unless --origin says otherwise") {
  const std::string command = "maze verify --one-based --goal 3,3 --format json mazes/textbook.txt - ";
  CHECK(run(command, "2,2 3,3").status == 0);
  CHECK(run(command + "--origin 0", "1,1 2,2").status == 0);
  const Ran ran = run(command + "-v", "2,2 2,3");
  CHECK_THAT(ran.out, has("from 2,2 to 2,3") && has(R"("cell":[2,2])"));
  CHECK_THAT(ran.err, has("3,3"));
}

TEST_CASE("--xy puts the column first") {
  const std::string command = "maze verify --goal 3,6 mazes/textbook.txt - ";
  const char* const answer = "1,1 2,2 3,3 4,3 5,3 6,3";
  CHECK(run(command + "--xy", answer).status == 0);
  const Ran ran = run(command, answer);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("--xy"));
}

TEST_CASE("each record is graded against its own maze, and a bad one spoils no other") {
  const Scratch scratch;
  scratch.write("set.jsonl", R"({"id":"a","maze":["S.","#E"],"reply":"<answer>RD</answer>"}
{"id":"b","maze":["S#",".E"],"reply":"Path:\nRD"}
{"id":"c","maze":["S#",".E"],"reply":null}
{"id":"d","reply":"RD"}
{"id":"e","maze":["S#",".E"],"reply":[[0,0],[1,0],[1,1]]}
)");
  const std::string command = "maze verify --field answer=reply set.jsonl ";
  const Ran ran = scratch.run(command + "--format summary");
  CHECK(ran.out ==
        "right\t2\tset.jsonl#1\nwrong\t2\tset.jsonl#2\ninvalid\t-\tset.jsonl#3\n"
        "invalid\t-\tset.jsonl#4\nright\t2\tset.jsonl#5\n");
  CHECK_THAT(ran.err, has("set.jsonl:3:") && has("set.jsonl:4:"));
  CHECK(ran.status == 2);
  CHECK_THAT(scratch.run(command).out, has("set.jsonl:2:46: error: step 1"));
  CHECK_THAT(scratch.run(command + "--format json").out, has(R"("id":"e","status":"right")"));
  CHECK_THAT(scratch.run(command + "set.jsonl").err, has("only the data set"));
  CHECK_THAT(scratch.run("maze verify --grid all set.jsonl -", "RD").err, has("--field answer=KEY"));
  CHECK(scratch.run("maze verify --grid 2 set.jsonl -", "DR").status == 0);
}

TEST_CASE("nothing is right without a maze, an answer and a place to say so") {
  const std::string arguments =
      GENERATE(as<std::string>(), "mazes/textbook.txt", "- -", "gone -", "mazes/broken/letter-o.txt -",
               "--origin 2 mazes/textbook.txt -", "--moves 4 mazes/textbook.txt - > /dev/full");
  CAPTURE(arguments);
  const Ran ran = run("maze verify " + arguments, "NO");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has("error:"));
}

TEST_CASE("a closed pipe ends the grading quietly") {
  const Ran ran =
      run("echo NO > no; yes no 2>/dev/null | maze verify mazes/textbook.txt --files-from - | head -n 1");
  CHECK(ran.out.starts_with("no: error:"));
  CHECK(ran.err.empty());
}

TEST_CASE("quiet grading prints only trouble") {
  const std::string format = GENERATE(as<std::string>(), "text", "summary", "json");
  const std::string command = "maze verify -q mazes/textbook.txt - --format " + format;
  const Ran ran = run(command, "NO");
  CHECK(ran.status == 1);
  CHECK((ran.out + ran.err).empty());
  CHECK_THAT(run(command, "bananas").err, has("error:"));
}

}  // namespace maze::test
