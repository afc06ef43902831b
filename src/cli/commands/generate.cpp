// `maze generate`: a random maze.
#include "maze/generate.hpp"

#include <array>
#include <random>

#include "cli/commands/command.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/output_file.hpp"
#include "maze/write.hpp"

namespace maze::cli {
namespace {

struct GenerateRequest {
  GenerateOptions options{.max_cells = ReadOptions().max_cells};
  bool has_size = false;
  bool has_seed = false;
  Layout layout = Layout::Characters;
  std::optional<std::filesystem::path> image;
};

// Unlike a count, a seed has 64 bits even where size_t has 32.
std::uint64_t parse_seed(const std::string& text) {
  if (const auto seed = number_in<std::uint64_t>(text, 0, UINT64_MAX)) return *seed;
  throw UsageError(fmt::format("'{}' is not a whole number from 0 to {}", text, UINT64_MAX));
}

void add_generate_options(OptionGroup group, GenerateRequest& request) {
  static constexpr std::array layouts{Layout::Characters, Layout::Matrix, Layout::ThinWalls};
  GenerateOptions& options = request.options;
  group.value("--rooms", "ROWSxCOLS", "The size, in rooms; required", [&](const std::string& text) {
    std::tie(options.rows, options.cols) = parse_size(text);
    request.has_size = true;
  });
  group.one_of("--layout", "NAME", "characters (the default), matrix or thin-walls", names_in(layouts),
               [&](std::size_t index) { request.layout = layouts.at(index); });
  group.choice<Generator>("--algorithm", "NAME", "backtracker (the default) or wilson", options.algorithm);
  group.value("--braid", "P", "Open this share of the dead ends, from 0 to 1",
              [&](const std::string& text) { options.braid = parse_real(text, 0, 1); });
  group.value("--seed", "N", "The same seed always gives the same bytes", [&](const std::string& text) {
    options.seed = parse_seed(text);
    request.has_seed = true;
  });
  group.value("--image", "FILE", "Also draw the maze in a .svg or .png file",
              [&](const std::string& text) { request.image = image_path(text); });
  add_max_cells_option(group, options.max_cells);
}

Maze generated(const GenerateRequest& request) try {
  GenerateOptions options = request.options;
  if (!request.has_seed) options.seed = std::random_device()();
  if (request.layout == Layout::ThinWalls) options.walls = WallStyle::Thin;
  Maze maze = generate(options);
  if (!request.has_seed) write_err(fmt::format("maze: --seed {} makes this maze again\n", options.seed));
  return maze;
} catch (const std::length_error& error) {
  throw UsageError(fmt::format("{}; ask for fewer, or raise --max-cells", error.what()));
}

Status run_generate(const GenerateRequest& request, const Words& operands) {
  if (!operands.empty()) {
    throw UsageError(fmt::format("unexpected '{}'; the size goes after --rooms, and the maze to stdout",
                                 operands.front()));
  }
  if (!request.has_size) throw UsageError("give a size, such as --rooms 10x20");
  if (request.image) check_apart_from_stdout(*request.image);
  const Maze maze = generated(request);
  // The picture goes first, so that a reader who closes the pipe early does not lose it.
  if (const auto& file = request.image)
    write_file(*file, [&](std::ostream& out) { draw(maze, image_format(*file), out); });
  DrainStream out(write_out);
  write_generated(maze, request.layout, out);
  return Status::Yes;
}

}  // namespace

Command generate_command() {
  const auto request = std::make_shared<GenerateRequest>();
  return {
      .operands = "--rooms ROWSxCOLS",
      .description = "Writes a random maze to stdout, which maze reads back with no options.",
      .exit_status = "0 written, 2 bad usage or other trouble.",
      .examples =
          "  maze generate --rooms 10x20 --seed 1 > level.txt\n"
          "  maze generate --rooms 10x20 --layout thin-walls | maze --format draw\n"
          "  maze generate --rooms 30x30 --algorithm wilson --image puzzle.svg\n",
      .common_options = {"--rooms", "--layout", "--algorithm", "--braid", "--seed", "--image"},
      .add_options = [request](Parser& parser) { add_generate_options(parser.group("Options"), *request); },
      .run = [request](const Words& operands) { return run_generate(*request, operands); },
  };
}

}  // namespace maze::cli
