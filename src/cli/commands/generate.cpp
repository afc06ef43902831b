// `maze generate`.
#include "maze/generate.hpp"
#include "write/layouts/spellings.hpp"

#include <array>
#include <memory>
#include <random>

#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/output_file.hpp"
#include "text/text.hpp"
#include "write/drawing.hpp"

namespace maze::cli {
namespace {

struct GenerateRequest {
  std::optional<std::pair<int, int>> rooms;
  Layout layout = Layout::Characters;
  Generator algorithm = Generator::Backtracker;
  double braid = 0;
  std::optional<std::uint64_t> seed;
  std::optional<std::filesystem::path> image;
  std::size_t max_cells = ReadOptions().max_cells;
};

Option layout_option(Layout& layout) {
  static constexpr std::array written{Layout::Characters, Layout::Matrix, Layout::ThinWalls};
  return one_of("--layout", "NAME", "characters (the default), matrix or thin-walls", names_in(written),
                [&layout](std::size_t index) { layout = written.at(index); });
}

// Unlike a count, a seed has 64 bits even where size_t has 32.
std::uint64_t parse_seed(const std::string& text) {
  if (const auto seed = to_number<std::uint64_t>(text)) return *seed;
  throw UsageError(formatted("'{}' is not a whole number from 0 to {}", text, UINT64_MAX));
}

OptionGroup generate_options(GenerateRequest& request) {
  return {
      "Options",
      {
          single("--rooms", "ROWSxCOLS", "The size, in rooms; required",
                 [&](const auto& text) { request.rooms = parse_size(text); }),
          layout_option(request.layout),
          choice<Generator>("--algorithm", "NAME", "backtracker (the default) or wilson", request.algorithm),
          single("--braid", "P", "Open this share of the dead ends, from 0 to 1",
                 [&](const auto& text) { request.braid = parse_real(text, 0, 1); }),
          single("--seed", "N", "The same seed always gives the same bytes",
                 [&](const auto& text) { request.seed = parse_seed(text); }),
          single("--image", "FILE", "Also draw the maze in a .svg or .png file",
                 [&](const auto& text) { request.image = image_path(text); }),
          max_cells_option(request.max_cells),
      }};
}

Maze generated(const GenerateRequest& request) try {
  const std::uint64_t seed = request.seed ? *request.seed : std::random_device()();
  Maze maze = generate({.rows = request.rooms->first,
                        .cols = request.rooms->second,
                        .seed = seed,
                        .algorithm = request.algorithm,
                        .braid = request.braid,
                        .walls = request.layout == Layout::ThinWalls ? WallStyle::Thin : WallStyle::Blocks,
                        .max_cells = request.max_cells});
  if (!request.seed) write_err(formatted("maze: --seed {} makes this maze again\n", seed));
  return maze;
} catch (const std::length_error& error) {
  throw UsageError(formatted("{}; ask for fewer, or raise --max-cells", error.what()));
}

Status write_generated(const GenerateRequest& request, const Words& operands) {
  if (!operands.empty()) {
    throw UsageError(
        formatted("unexpected '{}'; the size goes after --rooms, and the maze to stdout", operands.front()));
  }
  if (!request.rooms) throw UsageError("give a size, such as --rooms 10x20");
  if (request.image) check_apart_from_stdout(*request.image);
  const Maze maze = generated(request);
  // The picture goes first, so that a reader who closes the pipe early does not lose it.
  if (request.image)
    write_file(*request.image, [&](Sink& sink) { draw(maze, image_format(*request.image), sink); });
  Sink out(write_out);
  switch (request.layout) {
    case Layout::Matrix: write_unmarked_matrix(maze, out); break;
    case Layout::ThinWalls: write_thin_walls(maze, out); break;
    default: write_characters(maze, out);
  }
  out.flush();
  return Status::Yes;
}

}  // namespace

Command generate_command() {
  const auto request = std::make_shared<GenerateRequest>();
  return {
      .operands = "--rooms ROWSxCOLS",
      .description =
          "Writes a random maze to stdout, which maze reads back with no options.\n"
          "Exit status: 0 written, 2 bad usage or other trouble.",
      .groups = {generate_options(*request)},
      .examples =
          "  maze generate --rooms 10x20 --seed 1 > level.txt\n"
          "  maze generate --rooms 10x20 --layout thin-walls | maze --format draw\n"
          "  maze generate --rooms 30x30 --algorithm wilson --image puzzle.svg\n",
      .run = [request](const Words& operands) { return write_generated(*request, operands); },
  };
}

}  // namespace maze::cli
