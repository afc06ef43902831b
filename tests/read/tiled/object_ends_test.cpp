#include "support/catch.hpp"
#include "support/reading.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

/// Three rows of three cells, each 16 pixels wide and 8 high, with a wall at the bottom left.
std::string map_with(std::string_view things, std::string_view orientation = "orthogonal") {
  return formatted(
      "<map orientation='{}' width='3' height='3' tilewidth='16' tileheight='8'>\n"
      "<tileset firstgid='1'><tile id='3' type='start'/></tileset><tileset firstgid='10' "
      "objectalignment='top'/>\n"
      "<layer><data encoding='csv'>0,0,0,0,0,0,1,0,0</data></layer>\n{}</map>",
      orientation, things);
}

std::string with_objects(std::string_view objects, const ReadOptions& options = {}) {
  return outcome(map_with(formatted("<objectgroup>\n{}</objectgroup>", objects)), options);
}

}  // namespace

TEST_CASE("an object is in the cell under its middle, or under its foot if it is a tile") {
  const std::string object = GENERATE(
      "<object name='start' x='16' y='8'><point/></object>", "<object name='start' x='31.5' y='15.5'/>",
      "<object name='start' x='0' y='0' width='48' height='24'/>",
      "<object name='start' x='16' y='8' width='32' height='16'/>",
      "<object name='start' x='32' y='16' width='16' height='8' rotation='180'/>",
      "<object name='start' x='0' y='0'><polygon points='20,10 28,10 24,14'/></object>",
      "<object name='start' gid='2' x='16' y='16'/>",
      "<object name='start' gid='2' x='16' y='16' width='16' height='24'/>",
      "<object name='start' gid='10' x='24' y='8' width='16' height='8'/>",
      "<object gid='2147483652' x='16' y='16' width='16' height='8'/>");
  CAPTURE(object);
  CHECK(with_objects(object + "<object class='Goal' x='40' y='20'/>") == ".../.S./#.E");
}

TEST_CASE("objects follow their groups' offsets, and an isometric map's axes") {
  const std::string_view ends = "<object name='start' x='1' y='1'/><object name='exit' x='17' y='9'/>";
  CHECK(outcome(map_with(formatted("<group offsetx='16'><objectgroup offsety='8'>{}</objectgroup></group>",
                                   ends))) == ".../.S./#.E");
  CHECK(outcome(map_with(formatted("<objectgroup>{}</objectgroup>", ends), "isometric")) == "S../..E/#..");
  CHECK(outcome(map_with(
            "<objectgroup><object gid='4' x='16' y='16'/><object name='end' x='20' y='20'/></objectgroup>",
            "isometric")) == ".../.S./#.E");
}

TEST_CASE("JSON objects count from the corner of an infinite map") {
  CHECK(outcome(R"({"infinite":true,"tilewidth":8,"tileheight":8,"layers":[
      {"type":"tilelayer","chunks":[{"x":-2,"y":-1,"width":3,"height":1,"data":[0,0,0]}]},
      {"type":"objectgroup","objects":[{"type":"spawn","x":-16,"y":0,"gid":1,"properties":[{"name":"exit"}]},
        {"name":"exit","x":-16,"y":-8,"polyline":[{"x":17,"y":1},{"x":23,"y":7}]}]}]})") == "S.E");
}

TEST_CASE("the start is the object that says so most plainly, and each exit is a goal") {
  const auto start_among = [](std::string_view first, std::string_view second) {
    return with_objects(
        formatted("<object {} x='0'/><object {} x='16'/><object name='Exit to cave' x='32'/>"
                  "<object name='dead end' y='8'/><object type='finish' x='32' y='16'/>",
                  first, second));
  };
  CHECK(start_among("name='EnemySpawn'", "name='player_spawn'") == ".SE/.../#.E");
  CHECK(start_among("name='exit_key'", "name='Player'") == ".SE/.../#.E");
  CHECK(start_among("name='coin spawn'", "name='Player'") == ".SE/.../#.E");
  CHECK(start_among("name='bat' type='spawn'", "name='Player' type='spawn'") == ".SE/.../#.E");
  CHECK(start_among("name='Start'", "name='bat' type='spawn'") == "S.E/.../#.E");
  CHECK(start_among("name='potion' type='spawn'", "name='Player'") == ".SE/.../#.E");
  CHECK(start_among("name='Spawn'", "name='Player'") == ".SE/.../#.E");
  CHECK(start_among("name='key' type='goal'", "name='Spawn'") == ".SE/.../#.E");
  CHECK(start_among("name='Start battle' type='event'", "name='Cave entrance'") == ".SE/.../#.E");
  CHECK(start_among("name='Start 1'", "name='Start 2'") == "two-starts 3:31");
}

TEST_CASE("an object with no name is the end that its layer is named for") {
  CHECK(outcome(map_with("<objectgroup name='Enemies'><object name='spawn' x='1'/></objectgroup>"
                         "<objectgroup name='Player-Spawn'><object x='17'/></objectgroup>"
                         "<objectgroup name='Exits'><object x='33'/></objectgroup>")) == ".SE/.../#..");
}

TEST_CASE("an object that can be no end is an error, unless an option takes its place") {
  const std::string goal = "<object name='goal' x='40' y='20'/>";
  CHECK(with_objects("<object name='start' x='-1'/>" + goal) == "end-off-grid 5:2");
  CHECK(with_objects("<object name='start' x='1e300'/>" + goal, {.start = Position{}}) == "S../.../#.E");
  CHECK(with_objects("<object name='start' y='20'/>" + goal) == "end-on-wall 3:41");
  CHECK(with_objects("<object name='start' x='20'/>") == "no-ends 3:31");
}

}  // namespace maze::test
