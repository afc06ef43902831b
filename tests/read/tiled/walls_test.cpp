#include <sys/stat.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <numbers>
#include <random>

#include "core/padded.hpp"
#include "maze/tiled.hpp"
#include "support/catch.hpp"
#include "text/format.hpp"

namespace maze::test {
namespace {

using OtherFiles = std::map<std::string, std::string>;

/// Three rows of three cells of 10 pixels.
std::string small_map(std::string_view inside, std::string_view orientation = "orthogonal") {
  return formatted("<map orientation='{}' width='3' height='3' tilewidth='{}' tileheight='10'>\n{}</map>",
                   orientation, orientation == "isometric" ? 20 : 10, inside);
}

std::string tile_layer(std::string_view attributes, std::string_view ids) {
  return formatted("<layer {}><data encoding='csv'>{}</data></layer>", attributes, ids);
}

std::string in_middle(std::string_view gid) {
  return tile_layer("name='World'", formatted("0,0,0,0,{},0,0,0,0", gid));
}

std::string property(std::string_view name, std::string_view value) {
  return formatted("<properties><property name='{}' value='{}'/></properties>", name, value);
}

std::string tileset_with_shape(std::string_view attributes, std::string_view shape,
                               std::string_view parts = "") {
  return formatted("<tileset firstgid='1' {}>{}<tile id='0'><objectgroup>{}</objectgroup></tile></tileset>",
                   attributes, parts, shape);
}

Reading read_with(std::string map, const OtherFiles& files = {}, ReadOptions options = {}) {
  options.ends_optional = true;
  ReadContext context;
  context.open_file = [&](const std::string& path) {
    if (!files.contains(path))
      throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return files.at(path);
  };
  return read_maze(std::move(map), options, context);
}

/// A cell is #, or . if open, or > or v if its step that way is blocked. Or it is the error's message.
std::string walls_of(std::string map, const OtherFiles& files = {}, const ReadOptions& options = {}) try {
  const Grid grid = read_with(std::move(map), files, options).maze.grid;
  std::string sketch;
  for (Position at; at.row < grid.rows(); ++at.row) {
    const auto blocked = [&](Direction side) { return grid.has_thin_walls() && grid.has_wall(at, side); };
    for (at.col = 0; at.col < grid.cols(); ++at.col)
      sketch += !grid.is_open(at) ? '#' : blocked(Direction::E) ? '>' : blocked(Direction::S) ? 'v' : '.';
    if (at.row + 1 < grid.rows()) sketch += '/';
  }
  return sketch;
} catch (const InputError& error) {
  return error.finding().message;
}

void check_walls(const std::vector<std::pair<std::string, std::string>>& cases,
                 const OtherFiles& files = {}) {
  for (const auto& [inside, sketch] : cases) {
    CAPTURE(inside);
    CHECK(walls_of(small_map(inside), files) == sketch);
  }
}

}  // namespace

TEST_CASE("a tile is a wall if a property says so") {
  const auto with = [](std::string_view name, std::string_view value) {
    return formatted("<tileset firstgid='1'><tile id='0'>{}</tile><tile id='1'>{}</tile></tileset>{}",
                     property("solid", "true"), property(name, value),
                     tile_layer("", "1,3,3,3,2147483650,3,3,3,3"));
  };
  const std::string wall = "#../.#./...";
  const std::string floor = "#../.../...";
  check_walls({{with("collides", "true"), wall},
               {with("isSolid", "1"), wall},
               {with("ge_collide", "True"), wall},
               {with("blocked", ""), wall},
               {with("walkable", "false"), wall},
               {with("no_walk", "true"), wall},
               {with("walkable", "true"), floor},
               {with("collides", "false"), floor},
               {with("Collision", "top"), floor},
               {with("blocks_sight", "true"), floor},
               {with("no_collision", "true"), floor}});
}

TEST_CASE("a layer named only for walls is art, if some of its tiles have a property") {
  const std::string tileset =
      formatted("<tileset firstgid='1'><tile id='0'>{}</tile></tileset>", property("solid", "true"));
  const std::string_view ids = "1,2,0,0,0,0,0,0,0";
  check_walls(
      {{tileset + tile_layer("name='Walls'", ids), "#../.../..."},
       {tileset + tile_layer("name='walls_blocking'", ids), "##./.../..."},
       {tileset + tile_layer("name='Walls'", "2,2,0,0,0,0,0,0,0"), "##./.../..."},
       {"<group name='Collision'>" + tile_layer("name='Trees'", ids) + "</group>" + in_middle("1"),
        "##./.../..."},
       {in_middle("1") + tile_layer("name='Walls 1'", ids) + tile_layer("name='Walls 2' offsety='10'", ids),
        "##./##./..."}});
}

TEST_CASE("a tile's shapes move, flip and stretch with it") {
  const std::string_view top_left = "<object width='10' height='10'/>";
  const std::string_view wide = "tilewidth='20' tileheight='10'";
  const std::string_view big = "tilewidth='20' tileheight='20'";
  const auto as_object = [](std::string_view attributes) {
    return formatted("{}<objectgroup><object {}/></objectgroup>", in_middle("0"), attributes);
  };
  check_walls({
      {tileset_with_shape(big, top_left) + in_middle("1"), ".#./.../..."},
      {tileset_with_shape(big, top_left) + in_middle("2147483649"), "..#/.../..."},
      {tileset_with_shape(big, top_left) + in_middle("1073741825"), ".../.#./..."},
      {tileset_with_shape(wide, top_left) + in_middle("536870913"), ".#./.../..."},
      {tileset_with_shape(wide, top_left) + in_middle("1610612737"), ".../.#./..."},
      {tileset_with_shape(big, top_left, "<tileoffset x='-10' y='20'/>") + in_middle("1"), ".../.../#.."},
      {tileset_with_shape("tilewidth='20' tileheight='20' tilerendersize='grid'",
                          "<object width='20' height='20'/>") +
           in_middle("1"),
       ".../.#./..."},
      {tileset_with_shape(big, top_left) + as_object("gid='1' y='30' width='40' height='20'"), ".../##./..."},
      {tileset_with_shape(big, top_left) + as_object("gid='1' y='10' rotation='90'"), ".../.#./..."},
      {tileset_with_shape(big, top_left) + as_object("gid='1' y='30' type='wall'"), ".../##./##."},
      {tileset_with_shape("", "<object y='8' width='10' height='2'/>") + in_middle("1"), ".../.v./..."},
  });
  const std::string diamond = tileset_with_shape("tilewidth='20' tileheight='40'", top_left,
                                                 "<grid orientation='isometric' width='20' height='10'/>");
  CHECK(walls_of(small_map(diamond + tile_layer("", "0,0,0,0,0,1,0,0,0"), "isometric")) == ".../..#/...");
}

TEST_CASE("an object blocks the centres that it holds and the steps that cross it") {
  const auto among = [](std::string_view layer, std::string_view object) {
    return formatted("{}<objectgroup name='{}'><object name='wall' width='10' height='10'/>{}</objectgroup>",
                     tile_layer("", "1,1,1,1,1,1,1,1,1"), layer, object);
  };
  const auto in_centre = [](std::string_view attributes, std::string_view inside = "") {
    return formatted("<object {} x='10' y='10' width='10' height='10'>{}</object>", attributes, inside);
  };
  check_walls({
      {among("Collision", in_centre("name='tree'")), "#../.#./..."},
      {among("Things", in_centre("name='tree'")), "#../.../..."},
      {among("Things", in_centre("class='Obstacle'")), "#../.#./..."},
      {among("Things", in_centre("", property("solid", "true"))), "#../.#./..."},
      {among("Collision", in_centre("", property("solid", "false"))), "#../.../..."},
      {among("Things", in_centre("name='block1' type='event'")), "#../.../..."},
      {among("Collision", in_centre("name='zombie'")), "#../.../..."},
      {among("Collision", in_centre("name='Player' type='solid'")), "#../.../..."},
      {among("Collision", in_centre("name='boss wall'")), "#../.#./..."},
      {among("Collision", in_centre("name='guard rail'")), "#../.#./..."},
      {among("Collision", in_centre("name='Spider web'")), "#../.#./..."},
      {among("Collision", in_centre("name='Player house'")), "#../.#./..."},
      {among("Collision", in_centre("name='boss door'")), "#../.#./..."},
      {among("Collision", in_centre("name='exit door'")), "#../.../..."},
      {among("NPCCollision", in_centre("")), "#../.#./..."},
      {among("Collision (not visible)", in_centre("")), "#../.#./..."},
      {among("collision_off", in_centre("")), "#../.../..."},
      {among("Walls and decor", in_centre("")), "#../.#./..."},
      {among("Items", in_centre("", property("solid", "true"))), "#../.#./..."},
      {among("NPCs", in_centre("", property("solid", "true"))), "#../.../..."},
      {among("Collision", in_centre("", "<text>hello</text>")), "#../.../..."},
      {among("Collision", "<object x='20'><polyline points='0,0 0,20'/></object>"), "#>./.>./..."},
      {among("Collision", "<object x='19' y='10' width='2' height='20'/>"), "#../.>./.>."},
      {among("Collision", "<object x='15' y='15' width='10' height='10'/>"), "#../.#./..."},
      {among("Collision", "<object y='20' width='30' height='10'><capsule/></object>"), "#../.../###"},
      {among("Collision", "<object x='-1e30' y='20' width='1e300' height='1e300'/>"), "#../.../..."},
      {among("Collision", "<object x='-1e9' y='20' width='2e9' height='1e9'/>"), "#../.../###"},
  });
}

TEST_CASE("a diagonal step may touch a shape, but where one would cross it the walls are thin") {
  for (const auto& [objects, is_thin] : std::vector<std::pair<std::string_view, bool>>{
           {"<object x='10' y='10' width='10' height='10'/>", false},
           {"<object x='10' width='10' height='10'/><object y='10' width='10' height='10'/>", false},
           {"<object x='8' y='18' width='4' height='4'/>", true},
           {"<object x='8' y='8' width='14' height='14'/>", true},
           {"<object><polygon points='34,0 0,34 -4,30 30,-4'/></object>", true},
           {"<object><polygon points='-4,0 30,34 34,30 0,-4'/></object>", true}}) {
    CAPTURE(objects);
    const std::string map = small_map(formatted("<objectgroup name='Collision'>{}</objectgroup>", objects));
    CHECK(read_with(map, {}, {.moves = MoveRule::Eight}).maze.grid.has_thin_walls() == is_thin);
    CHECK(!read_with(map).maze.grid.has_thin_walls());
  }
}

TEST_CASE("a lone layer that says it blocks nothing is not taken for the walls") {
  check_walls({{formatted("<layer>{}<data encoding='csv'>0,1,0,0,1,0,0,1,0</data></layer>",
                          property("collides", "false")),
                "this map's only layer says that it blocks nothing"}});
}

TEST_CASE("turned boxes fill just the cells that a test of each centre finds") {
  std::mt19937 random(23);
  const auto pick = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
  constexpr int side = 40;
  for (int trial = 0; trial < 30; ++trial) {
    Grid wanted(side, side);
    for (int cell = 0; cell < side * side; ++cell) wanted.set_open({cell / side, cell % side});
    std::string objects;
    for (int each = 0; each < 4; ++each) {
      const double x = pick(500) - 50.37;
      const double y = pick(500) - 50.21;
      const int width = 1 + pick(300);
      const int height = 1 + pick(300);
      const int degrees = each % 2 == 0 ? 90 * pick(4) : pick(360);
      objects += formatted("<object x='{}' y='{}' width='{}' height='{}' rotation='{}'/>", x, y, width,
                           height, degrees);
      const double angle = degrees * std::numbers::pi / 180;
      for (int cell = 0; cell < side * side; ++cell) {
        const Position at{cell / side, cell % side};
        const double right = at.col * 10 + 5 - x;
        const double down = at.row * 10 + 5 - y;
        const double along = right * std::cos(angle) + down * std::sin(angle);
        const double across = down * std::cos(angle) - right * std::sin(angle);
        if (along > 0 && along < width && across > 0 && across < height) wanted.set_open(at, false);
      }
    }
    CAPTURE(objects);
    const Reading reading =
        read_with(formatted("<map width='40' height='40' tilewidth='10' tileheight='10'><objectgroup "
                            "name='Walls'>{}</objectgroup></map>",
                            objects));
    CHECK(open_cells(reading.maze.grid) == open_cells(wanted));
  }
}

TEST_CASE("JSON, old and new, says the same as XML") {
  const auto json_map = [](std::string_view tileset, std::string_view objects = "") {
    return formatted(
        R"({{"width":3,"height":1,"tilewidth":10,"tileheight":10,"tilesets":[{{"firstgid":1,{}}}],)"
        R"("layers":[{{"data":[1,2,3]}},{{"type":"objectgroup","name":"Walls","objects":[{}]}}]}})",
        tileset, objects);
  };
  const std::string_view shape = R"("objectgroup":{"objects":[{"width":10,"height":10,"ellipse":false}]})";
  CHECK(walls_of(json_map(
            R"("tiles":[{"id":1,"properties":[{"name":"solid","type":"bool","value":true}]}])")) == ".#.");
  CHECK(walls_of(json_map(formatted(R"("tileproperties":{{"0":{{"solid":"true"}}}},"tiles":{{"2":{{{}}}}})",
                                    shape))) == "#.#");
  CHECK(walls_of(json_map(formatted(R"("tileoffset":{{"x":10,"y":0}},"tiles":[{{"id":0,{}}}])", shape))) ==
        ".#.");
  CHECK(walls_of(json_map(
            R"("tiles":[{"id":1,"properties":[{"name":"p","type":"class","value":{"solid":true}}]}])",
            R"({"x":20,"polyline":[{"x":0,"y":0},{"x":0,"y":10}]})")) == ".>.");
}

TEST_CASE("tilesets and templates are read from the folder of the file that names them") {
  const OtherFiles files{
      {"sets/land.tsx",
       "\xEF\xBB\xBF<tileset>\r\n<tile id='0'><objectgroup><object template='../parts/box.tj'/>"
       "</objectgroup></tile></tileset>"},
      {"parts/box.tj", R"({"type":"template","object":{"type":"wall","width":10,"height":10}})"},
      {"parts/rock.tx",
       "<template><tileset firstgid='7' source='../sets/land.tsx'/><object gid='7'/></template>"},
      {"self.tsx", "<tileset source='self.tsx'/>"},
      {"cut.tsx", "<tileset>\n<tile"},
      {"notes.txt", "private words"}};
  const auto objects = [](std::string_view inside) {
    return formatted("<objectgroup>{}</objectgroup>", inside);
  };
  const auto named = [](std::string_view file) {
    return formatted("<tileset firstgid='1' source='{}'/>", file);
  };
  check_walls(
      {{named("sets/land.tsx") + in_middle("1"), ".../.#./..."},
       {objects("<object template='parts/box.tj' width='20'/><object template='parts/box.tj' y='10' "
                "type='rug'/>"),
        "##./.../..."},
       {objects("<object template='parts/rock.tx' y='30'/>"), ".../.../#.."},
       {objects("<object template='lost.tx'/>"), "the template 'lost.tx' is missing"},
       {named("lost.tsx") + in_middle("1"),
        "the tileset 'lost.tsx' is missing, and it may say which tiles are walls"},
       {named("lost.tsx") + tile_layer("name='Walls'", "1,0,0,0,0,0,0,0,0"), "#../.../..."},
       {named("self.tsx"), "in the tileset 'self.tsx', line 1: it names a file in place of its tiles"},
       {named("notes.txt"), "the tileset 'notes.txt' is some other kind of file"}},
      files);
  CHECK_THAT(walls_of(small_map(named("cut.tsx")), files),
             has("in the tileset 'cut.tsx', line 2: the XML is broken"));
  CHECK(walls_of(small_map(named("lost.tsx") + in_middle("1")), files, {.wall = {"1"}}) == ".../.#./...");
  CHECK_THAT(
      walls_of(small_map(named("big.tsx") + named("big2.tsx")),
               {{"big.tsx", "<tileset/>" + std::string(200, ' ')}, {"big2.tsx", std::string(200, ' ')}},
               {.max_bytes = 300}),
      has("--max-bytes"));
}

TEST_CASE("a rule or an end may name a tile of any layer, and the reading says where its walls came from") {
  const std::string map = small_map(
      formatted("<tileset firstgid='1'><tile id='1'>{}</tile></tileset>", property("solid", "true")) +
      tile_layer("name='Ground'", "5,1,1,1,2,1,1,1,6") + tile_layer("name='Walls'", "0,3,0,4,0,0,0,0,0"));
  ReadOptions options{.start = "5", .goals = {"6"}};
  options.rules.costs = {{"4", 9}};
  const Reading reading = read_with(map, {}, options);
  CHECK(walls_of(map, {}, options) == ".#./.#./...");
  CHECK(reading.maze.goals == std::vector<Position>{{2, 2}});
  CHECK(reading.maze.rules.costs.at(Position{1, 0}) == 9);
  CHECK(reading.wall_symbol == "the tiles of the layer 'Walls' and tiles by their properties");
}

TEST_CASE("the files beside a map must be regular, and within the limit") {
  std::string folder = (std::filesystem::temp_directory_path() / "maze-tiled-XXXXXX").string();
  REQUIRE(mkdtemp(folder.data()) != nullptr);
  std::ofstream(folder + "/-") << "short";
  std::ofstream(folder + "/long") << "far too long";
  REQUIRE(mkfifo((folder + "/pipe").c_str(), S_IRUSR | S_IWUSR) == 0);
  const auto open_file = files_beside(folder + "/map.tmx", 5);
  CHECK(open_file("-") == "short");
  for (const char* refused : {"long", "pipe", "/dev/null", ".", "missing"})
    CHECK_THROWS_AS(open_file(refused), std::system_error);
  CHECK(!files_beside("-"));
  std::filesystem::remove_all(folder);
}

}  // namespace maze::test
