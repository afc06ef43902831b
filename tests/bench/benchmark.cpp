// Usage: benchmark [SIDE [SEED]]
// Each figure is a ratio of two whole processes, run in turns. A wrong answer ends the run.
#include <png.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <random>

#include "parts.hpp"
#include "process.hpp"
#include "text/format.hpp"

namespace maze::bench {
namespace {

std::string steps_in(const Timed& summary) {
  const std::size_t from = summary.output.find('\t') + 1;
  return summary.output.substr(from, summary.output.find('\t', from) - from);
}

/// A cell at a time, so that this process stays small: a child's peak memory starts from its parent's.
template <class IsWall>
void write_matrix(const std::string& file, int side, IsWall is_wall) {
  std::ofstream out(file);
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      out.put(row == 0 || col == 0 || row == side - 1 || col == side - 1 || is_wall(row, col) ? '1' : '0');
    }
    out.put('\n');
  }
}

void shell(const std::string& script) { run({"sh", "-c", script, MAZE_COMMAND}); }

Command with(Command command, const Command& more) {
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

Command solving_by(const std::string& search) {
  return search == "shortest" ? Command{MAZE_COMMAND, "--shortest"} : Command{MAZE_COMMAND};
}

std::string count_words(const Command& command) {
  return run(with({"sh", "-c", R"("$@" | wc -w)", "sh"}, command)).output;
}

constexpr const char* to_movingai =
    R"( | tr '# SE' '@...' | awk 'NR == 1 { print "type octile\nheight " length "\nwidth " length "\nmap" } 1')";

std::string generated_file(int side, unsigned seed) {
  return formatted(R"("$0" generate --rooms {0}x{0} --seed {1})", side / 2, seed);
}

void time_searches(int side, unsigned seed) {
  shell(generated_file(side, seed) + " --layout matrix | tr -d ' ' > perfect");
  shell(generated_file(side, seed) + " --layout matrix --braid 0.5 | tr -d ' ' > braided");
  std::mt19937 random(seed);
  const auto scattered = [&](int row, int col) {
    return row + col > 16 && row + col < 2 * side - 18 && random() % 10 < 3;
  };
  write_matrix("scattered", side, scattered);
  write_matrix("halved", side, [&](int row, int col) { return row == side / 2 || scattered(row, col); });
  write_matrix("open", side, [](int, int) { return false; });

  for (const std::string search : {"backtrack", "shortest"}) {
    std::vector<double> ratios;
    double peak = 0;
    for (const std::string file : {"perfect", "braided", "scattered", "halved", "open"}) {
      for (const std::string moves : {"4", "8"}) {
        const Command theirs{PLAIN_SOLVER, file, moves, search};
        const Command solve = with(solving_by(search), {"--moves", moves, "--format", "directions", file});
        require(count_words(solve) == count_words(theirs), file);
        const auto [ratio, plain, ours] = compare(theirs, solve);
        print("{:10}{:10}{} moves {:6.2f}x as fast as plain\n", search, file, moves, ratio);
        if (file != "halved") ratios.push_back(ratio);  // A maze with no path would flatter the mean.
        peak = std::max(peak, ours.peak_bytes);
      }
    }
    double mean = 1;
    for (const double ratio : ratios) mean *= std::pow(ratio, 1.0 / static_cast<double>(ratios.size()));
    print("{}: mean {:.1f}x, worst {:.1f}x, peak {:.1f} bytes a cell\n\n", search, mean,
          *std::ranges::min_element(ratios), peak / side / side);
  }
}

/// On the mazes that time_searches left.
void time_statistics_and_orders(int side) {
  for (const std::string file : {"perfect", "braided", "scattered", "halved", "open"}) {
    for (const std::string moves : {"4", "8"}) {
      const Command solve{MAZE_COMMAND, "--moves", moves, "--format", "summary", file};
      const auto [ratio, stats, shortest] =
          compare({MAZE_COMMAND, "stats", "--moves", moves, file}, with(solve, {"--shortest"}));
      const Compared ordered = compare(with(solve, {"--order", "E,SE,S,SW,W,NW,N,NE"}), solve);
      require(ordered.first.output == ordered.second.output, file);
      require(stats.output.ends_with(formatted("\t{}\t{}\n", steps_in(shortest), steps_in(ordered.second))),
              file);
      print(
          "{:10}{} moves: stats {:.1f}x the time of --shortest, {:.1f} bytes a cell; --order {:.2f}x that of "
          "none\n",
          file, moves, ratio, stats.peak_bytes / side / side, ordered.ratio);
    }
  }
}

/// A scenario between random rooms of a braided maze, with the costs that the command itself finds.
void time_queries(unsigned seed) {
  constexpr int side = 513;
  shell(generated_file(side, seed) + " --braid 0.5" + to_movingai + " > queries.map");
  std::mt19937 random(seed);
  const auto room = [&] { return random() % (side / 2) * 2 + 1; };
  std::ofstream list("queries");
  for (int count = 0; count < 5000; ++count)
    list << formatted("{},{} {},{}\n", room(), room(), room(), room());
  list.close();
  shell(R"("$0" --queries queries --format summary queries.map | cut -f 2 | paste queries - | tr , ' ' |
           awk '{ print 0, "queries.map", $2, $1, $4, $3, $5 }' > queries.scen)");
  for (const std::string format : {"summary", "directions", "path", "json"}) {
    const auto [ratio, solved, checked] =
        compare({MAZE_COMMAND, "--format", format, "queries.scen"}, {MAZE_COMMAND, "check", "queries.scen"});
    require(
        checked.output == "1 passed, 0 failed\n" && solved.output.find("queries.scen#1") != std::string::npos,
        format);
    print("5000 queries as {}: {:.1f}x the time of checking them\n", format, ratio);
  }
}

void time_query_and_path_growth() {
  const auto grown = [](const std::string& what, const auto& command_at) {
    const Compared compared = compare(command_at(2213), command_at(701), 3);
    require(compared.first.output.starts_with("solved"), what);
    print("{} at 10x the size: {:.1f}x the time\n", what, compared.ratio);
  };
  for (const std::string moves : {"4", "8", "8-no-squeeze", "8-no-cut"}) {
    grown("short queries with --moves " + moves, [&](int side) {
      const std::string file = formatted("posts{}", side);
      write_matrix(file, side, [](int row, int col) { return row % 2 == 0 && col % 2 == 0; });
      std::ofstream list(file + ".queries");
      for (int count = 0; count < side * side / 50; ++count) {
        list << formatted("{0},{2} {1},{2}\n", count / 300 * 2 + 1, count / 300 * 2 + 3, count % 300 * 2 + 2);
      }
      return Command{MAZE_COMMAND, "--moves",         moves, "--format", "summary",
                     "--queries",  file + ".queries", file};
    });
  }
  grown("--all-paths beside a dead room", [](int side) {
    const std::string file = formatted("room{}", side);
    write_matrix(file, side, [](int row, int col) { return row == 2 && col > 1; });
    return Command{MAZE_COMMAND, "--all-paths", "--moves", "4", "--goal", formatted("1,{}", side - 2),
                   "--format",   "summary",     file};
  });
}

void time_small_files(unsigned seed) {
  constexpr int count = 10'000;
  shell(generated_file(21, seed) + " > small");
  Command cat{"cat"};
  Command solve{MAZE_COMMAND, "--format", "summary"};
  for (int copy = 0; copy < count; ++copy) {
    std::filesystem::copy_file("small", solve.emplace_back(cat.emplace_back(formatted("small{}", copy))));
  }
  const Compared many = compare(solve, cat, 9);
  require(std::ranges::count(many.first.output, '\n') == count && many.first.output.starts_with("solved"),
          "small");
  print("{} mazes of 21x21: {:.1f}x the time of cat\n", count, many.ratio);
  print("one of them: {:.1f}x the time of cat\n",
        compare({MAZE_COMMAND, "small"}, {"cat", "small"}, 101).ratio);
}

void time_printing(int side) {
  write_matrix("winding", side,
               [&](int row, int col) { return row % 2 == 0 && col != (row % 4 == 0 ? 1 : side - 2); });
  const Compared printing = compare({MAZE_COMMAND, "--moves", "4", "winding"},
                                    {MAZE_COMMAND, "--moves", "4", "--format", "summary", "winding"});
  require(printing.first.output.starts_with("1 1 E\n"), "winding");
  print("printing {} steps: {:.1f}x the time of counting them\n\n", steps_in(printing.second),
        printing.ratio);
}

/// A pixel for each character of a square maze, a row at a time.
void turn_into_png(const std::string& file, int side) {
  std::ifstream text(file);
  std::filesystem::remove(file);
  std::FILE* out = std::fopen(file.c_str(), "wb");
  if (out == nullptr) throw std::runtime_error("cannot write " + file);
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, out);
  png_set_IHDR(png, info, static_cast<png_uint_32>(side), static_cast<png_uint_32>(side), 1,
               PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  png_write_info(png, info);
  png_set_packing(png);
  for (std::string row; std::getline(text, row);) {
    for (char& pixel : row) pixel = pixel == '#' ? 0 : 1;
    png_write_row(png, reinterpret_cast<png_const_bytep>(row.data()));
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  std::fclose(out);
}

void time_growth(int side, unsigned seed) {
  const std::vector<std::pair<std::string, std::string>> layouts{{"matrix", " --layout matrix"},
                                                                 {"characters", ""},
                                                                 {"thin-walls", " --layout thin-walls"},
                                                                 {"movingai", to_movingai},
                                                                 {"png", ""}};
  const int large = static_cast<int>(side * std::sqrt(10.0)) | 1;
  for (const auto& [layout, rest] : layouts) {
    const auto solving = [&, &layout = layout, &rest = rest](int size) {
      const std::string file = formatted("grown{}", size);
      shell(formatted("{}{} > {}", generated_file(size, seed), rest, file));
      if (layout == "png") turn_into_png(file, size);
      return Command{MAZE_COMMAND, "--format", "summary", "--start", "1,1", "--goal", "1,1", file};
    };
    const auto [ratio, grown, usual] = compare(solving(large), solving(side), 3);
    require(steps_in(grown) == "0", layout);
    print("reading {:11} at 10x the cells: {:4.1f}x the time, {:4.1f}x the memory\n", layout, ratio,
          grown.peak_bytes / usual.peak_bytes);
  }
  shell(formatted("{} --braid 0.5 > large && {} --braid 0.5 > usual", generated_file(large, seed),
                  generated_file(side, seed)));
  for (const std::string search : {"backtrack", "shortest"}) {
    const auto [ratio, grown, usual] = compare(with(solving_by(search), {"--format", "summary", "large"}),
                                               with(solving_by(search), {"--format", "summary", "usual"}), 3);
    require(grown.output.starts_with("solved"), "large");
    print("solving {:13} at 10x the cells: {:4.1f}x the time, {:4.1f}x the memory\n", search, ratio,
          grown.peak_bytes / usual.peak_bytes);
  }
}

}  // namespace
}  // namespace maze::bench

int main(int argc, char** argv) {
  using namespace maze::bench;
  namespace fs = std::filesystem;
  fs::path folder;
  int status = 0;
  try {
    if (argc == 2 && argv[1] == std::string_view("--make-pictures")) return make_pictures(), 0;
    if (argc == 3 && argv[1] == std::string_view("--decode")) return decode_only(argv[2]), 0;
    const fs::path self = fs::absolute(argv[0]);
    const int side = (argc > 1 ? std::stoi(argv[1]) : 4001) | 1;
    const auto seed = static_cast<unsigned>(argc > 2 ? std::stoul(argv[2]) : 1);
    folder = fs::temp_directory_path() / maze::formatted("maze-bench-{}", getpid());
    fs::create_directory(folder);
    fs::current_path(folder);
    time_searches(side, seed);
    time_statistics_and_orders(side);
    time_levels(side, seed);
    time_queries(seed);
    time_query_and_path_growth();
    time_printing(side);
    time_growth(side, seed);
    time_small_files(seed);
    time_pictures(self);
    time_records();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 1;
  }
  std::error_code ignored;
  fs::remove_all(folder, ignored);
  return status;
}
