#include "maze/generate.hpp"
#include "read/tiled/writing.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/reading.hpp"

namespace maze::test {
namespace {

/// Walls of any id and flip, from the rows and columns of a grid that start at `corner`.
Ids wall_ids(const Grid& grid, Position corner, int rows, int cols, Random& random) {
  Ids ids;
  for (int cell = 0; cell < rows * cols; ++cell) {
    const Position at{corner.row + cell / cols, corner.col + cell % cols};
    ids.push_back(grid.is_open(at) ? 0U
                                   : static_cast<std::uint32_t>(between(random, 1, 300)) |
                                         static_cast<std::uint32_t>(between(random, 0, 15)) << 28U);
  }
  return ids;
}

const ReadOptions corner_to_corner{.ends = EndsRule::Corners};

std::string map_of_layers(const std::string& layers, std::string_view orientation = "orthogonal") {
  return formatted("<map orientation='{}' width='2' height='2' tilewidth='8' tileheight='8'>\n{}</map>",
                   orientation, layers);
}

std::string csv_layer(std::string_view name, std::string_view ids) {
  return formatted("<layer name='{}'><data encoding='csv'>\n{}</data></layer>\n", name, ids);
}

Finding tiled_error(std::string bytes, const ReadOptions& options = corner_to_corner) try {
  read_maze(std::move(bytes), options);
  return {};
} catch (const InputError& error) {
  return error.finding();
}

}  // namespace

TEST_CASE("a generated maze reads back from each of Tiled's encodings, whole or in chunks") {
  Random random(15);
  for (const TiledStyle& style : tiled_styles) {
    const Maze maze = generate({.rows = 4, .cols = 7, .seed = random(), .braid = 0.3});
    const ReadOptions options{.start = maze.start, .goals = {maze.goals.front()}};
    std::vector<TiledChunk> chunks;
    for (int each = 0; each < 9; ++each) {
      const Position corner{each / 3 * 3, each % 3 * 5};
      chunks.push_back({corner.col - 10, corner.row - 3, 5, wall_ids(maze.grid, corner, 3, 5, random)});
    }
    std::ranges::shuffle(chunks, random);
    for (const std::string& text : {tiled_map({{0, 0, 15, wall_ids(maze.grid, {}, 9, 15, random)}}, style),
                                    tiled_map(chunks, style, true)}) {
      CAPTURE(text);
      const Reading reading = read_maze(text, options);
      CHECK(reading.maze.grid == maze.grid);
      CHECK(reading.layout == Layout::Tiled);
      CHECK(reading.maze.moves == MoveRule::Four);
      CHECK(reading.warnings.empty());
    }
  }
}

TEST_CASE("no truncation of a Tiled map is read") {
  for (const TiledStyle& style : tiled_styles) {
    const std::string text = tiled_map({{0, 0, 2, {0, 1, 0, 0}}}, style, style.compression == "zlib");
    REQUIRE(outcome(text, corner_to_corner) == "S#/.E");
    for (std::size_t size = 0; size < text.size(); ++size) {
      CAPTURE(text.substr(0, size));
      CHECK(!tiled_error(text.substr(0, size), {.ends_optional = true}).code.empty());
    }
  }
}

TEST_CASE("a Tiled layer must have just the tiles that its size promises") {
  for (const TiledStyle& style : tiled_styles) {
    const std::string whole = tiled_map({{0, 0, 2, {0, 1, 0, 0}}}, style);
    const std::string data = tiled_data({0, 1, 0, 0}, style);
    for (const Ids& ids : {Ids{}, Ids{0, 1, 0}, Ids{0, 1, 0, 0, 0}, Ids(1000)}) {
      const std::string text =
          std::string(whole).replace(whole.find(data), data.size(), tiled_data(ids, style));
      CAPTURE(text);
      CHECK_THAT(tiled_error(text).message, has("in the layer 'Level': its size promises 4 tiles"));
    }
  }
}

TEST_CASE("the gaps between chunks are empty, and chunks may not overlap") {
  const TiledStyle csv{false, "csv"};
  CHECK(outcome(tiled_map({{-2, -1, 2, {0, 1}}, {1, 1, 2, {1, 0}}}, csv, true), corner_to_corner) ==
        "S#.../...../...#E");
  CHECK_THAT(
      tiled_error(tiled_map({{0, 0, 2, {0, 1}}, {1, 0, 2, {1, 0}}, {0, 5, 1, {0}}}, csv, true)).message,
      has("overlap"));
  CHECK(tiled_error(tiled_map({{-2'000'000'000, 0, 1, {0}}, {2'000'000'000, 0, 1, {0}}}, csv, true)).code ==
        "too-many-cells");
}

TEST_CASE("the layers that are named for walls add up, unless an option picks one") {
  const auto picked = [](std::string_view first, std::string_view second,
                         const ReadOptions& options = corner_to_corner) {
    return outcome(map_of_layers(csv_layer(first, "0,1,0,0") + csv_layer(second, "0,0,1,0")), options);
  };
  for (const char* walls :
       {"WALLS", "inner_wall", "walls2", "collisionLayer", "MAP_COLLISION_LAYER", "Obstacles",
        "trees_blocking", "decor_blocking", "Boundaries", "SolidTiles", "Non-walkable"}) {
    CAPTURE(walls);
    CHECK(picked("Walls", walls) == "S#/#E");
  }
  for (const char* art :
       {"Ground", "Wallpaper", "Wall tops", "No collision", "decor_nonblocking", "Camera bounds"}) {
    CAPTURE(art);
    CHECK(picked("Walls", art) == "S#/.E");
  }
  CHECK(picked("Walls", "Rocks", {.ends = EndsRule::Corners, .grid = "Rocks"}) == "S./#E");
  CHECK(picked("Walls", "Collision", {.wall = {"1"}, .ends = EndsRule::Corners}) == "S./#E");
  CHECK(picked("Wallpaper", "Rocks") == "second-maze 4:2");
}

TEST_CASE("where nothing says which layer is the walls, each offer reads the map") {
  const std::string map = map_of_layers(csv_layer("Layer", "0,1,0,0") + csv_layer("Layer", "0,0,1,0") +
                                        csv_layer("Rocks", "0,0,0,0"));
  std::vector<std::string> sketches;
  for (const Offer& offer : tiled_error(map).readings)
    sketches.push_back(outcome(map, {.ends = EndsRule::Corners, .grid = offer.options.at(1)}));
  CHECK(sketches == std::vector<std::string>{"S./#E", "S./.E", "S#/.E"});
}

TEST_CASE("a tile is a symbol, for the options and the rules") {
  const std::string full = map_of_layers(csv_layer("Map", "7,12,\n2147483656,9"));
  CHECK(outcome(full, corner_to_corner) == "unknown-symbol 3:1");
  CHECK(outcome(full, {.wall = {"13"}, .ends = EndsRule::Corners}) == "bad-options 2:2");
  CHECK(outcome(full, {.wall = {"12"}, .start = "9", .goals = {"7"}}) == "E#/.S");
  CHECK(outcome(full, {.wall = {"12"}, .open = {"7", "9"}, .ends = EndsRule::Corners}) ==
        "unknown-symbol 4:1");
  CHECK(tiled_error(map_of_layers(csv_layer("Map", "5,6,6,6")),
                    {.start = Position{0, 1}, .goals = {Position{1, 0}}})
            .options == std::vector<std::string>{"--wall", "5"});

  ReadOptions options = corner_to_corner;
  options.rules.costs = {{"12", 3}};
  const Reading reading = read_maze(map_of_layers(csv_layer("Map", "0,2147483660,5,0")), options);
  CHECK(path_cost(reading.maze, shortest_path(reading.maze).value()) == 4);
  CHECK(reading.source->symbols(0) == std::vector<std::string>{"0", "12"});
}

TEST_CASE("a finding names the layer and the tile, and points at its id where that is text") {
  for (const TiledStyle& style : tiled_styles) {
    const Finding error = tiled_error(tiled_map({{0, 0, 1, {0, 5}}, {1, 0, 1, {0, 77}}}, style, true),
                                      {.start = Position{}, .goals = {Position{1, 1}}});
    CHECK_THAT(error.message, has("tile 1,1 of the layer 'Level'"));
    CHECK(error.place.line == 1 + (!style.is_json && style.encoding == "base64" ? 3U : 0U));
    if (style.encoding != "base64") CHECK_THAT(error.excerpt.after.substr(0, 7), has("77"));
  }
  const Finding slip = tiled_error(map_of_layers(csv_layer("Map", "0,1,\n0,-1")));
  CHECK(slip.message == "tile 1,1 of the layer 'Map': '-1' is not a tile's id");
  CHECK(slip.place == Place{4, 3});
}

TEST_CASE("what a Tiled map cannot be is refused by name") {
  const auto packed = [](std::string_view compression, std::string_view text) {
    return map_of_layers(
        formatted("<layer><data encoding='base64' compression='{}'>{}</data></layer>", compression, text));
  };
  std::string groups;
  std::string json_groups = R"({"tilewidth":8,"layers":[)";
  for (int depth = 0; depth < 5000; ++depth) {
    groups = formatted("<group>{}</group>", groups);
    json_groups += R"({"type":"group","layers":[)";
  }
  const std::vector<std::pair<std::string, std::string>> refusals{
      {map_of_layers(csv_layer("Map", "0,0,0,0"), "staggered"), "'staggered'"},
      {map_of_layers(""), "no layer of tiles"},
      {map_of_layers("<layer width='3'/>"), "is 2x3, but the map is 2x2"},
      {map_of_layers("<layer width='two'/>"), "must be a number"},
      {packed("zstd", "AAAA"), "'zstd'"},
      {packed("zlib", "AAAA"), "damaged"},
      {packed("zlib", "A?AA"), "not base64"},
      {map_of_layers(groups), "nested"},
      {json_groups, "nested"},
      {R"({"tilewidth":8,"layers":)" + std::string(5000, '['), "nested"},
      {"<map tilewidth='8' width='9999999999' height='1e30'><layer/></map>", "--max-cells"},
      {"<map tilewidth='8' width='20000' height='20000'>" + csv_layer("Map", "0") + "</map>",
       "the data has 1"},
  };
  for (const auto& [text, words] : refusals) CHECK_THAT(tiled_error(text).message, has(words));
}

TEST_CASE("other XML and JSON keep their readings") {
  CHECK(read_maze("{\"layers\": 1, \"grid\": [[0, 1], [0, 0]]}").layout == Layout::Matrix);
  CHECK(read_maze("{\"layers\": [{\"data\": [[0, 1], [0, 0]]}]}").layout == Layout::Matrix);
  CHECK(read_maze("<map>\n#######\n#S   E#\n#######\n</map>\n").layout == Layout::Characters);
}

}  // namespace maze::test
