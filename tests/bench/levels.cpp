#include "parts.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <random>

#include "maze/generate.hpp"
#include "process.hpp"

namespace maze::bench {
namespace {

void time_weights(int side, unsigned seed) {
  std::mt19937 random(seed);
  std::vector<char> patches(1U << 16U);
  for (char& patch : patches) patch = "11111259"[random() % 8];
  double mean = 1;
  double peak = 0;
  for (const std::string file : {"noise", "patches"}) {
    std::ofstream out(file);
    for (int row = 0; row < side; ++row) {
      for (int col = 0; col < side; ++col) {
        const auto patch = static_cast<std::size_t>(row / 50 % 256 * 256 + col / 50 % 256);
        out.put(file == "noise" ? static_cast<char>('1' + random() % 9) : patches[patch]);
      }
      out.put('\n');
    }
    out.close();
    for (const std::string moves : {"4", "8"}) {
      const auto [ratio, plain, ours] =
          compare({PLAIN_SOLVER, file, moves, "weights"},
                  {MAZE_COMMAND, "--weights", "--moves", moves, "--format", "json", file});
      require(ours.output.find(formatted("\"cost\":{},", std::stol(plain.output))) != std::string::npos,
              file);
      print("weights   {:10}{} moves {:6.2f}x as fast as plain\n", file, moves, ratio);
      mean *= std::pow(ratio, 0.25);
      peak = std::max(peak, ours.peak_bytes);
    }
  }
  print("weights: mean {:.1f}x, peak {:.1f} bytes a cell\n\n", mean, peak / side / side);
}

/// A generated maze as rows of text, with the start at @.
class LevelText {
 public:
  LevelText(int rows, int cols, double braid, unsigned seed) : random_(seed) {
    Maze maze = generate({.rows = rows / 2, .cols = cols / 2, .seed = seed, .braid = braid});
    lines_.assign(static_cast<std::size_t>(rows), std::string(static_cast<std::size_t>(cols), '#'));
    by_distance_ = {maze.start};
    at(maze.start) = '@';
    for (std::size_t next = 0; next < by_distance_.size(); ++next) {
      for (const Direction move : {Direction::E, Direction::S, Direction::W, Direction::N}) {
        const Position cell = by_distance_[next] + move;
        if (maze.grid.is_open(cell) && at(cell) == '#') at(by_distance_.emplace_back(cell)) = '.';
      }
    }
  }

  /// Each key is nearer the start than its door, so the level can be finished.
  void add_locks() {
    for (char lock = 0; lock < 26; ++lock) {
      const std::size_t one = add('?');
      const std::size_t other = add('?');
      at(by_distance_[std::min(one, other)]) = static_cast<char>('a' + lock);
      at(by_distance_[std::max(one, other)]) = static_cast<char>('A' + lock);
    }
  }

  void add_items(int count) {
    for (; count > 0; --count) add('*');
  }

  void save(const std::string& file) const { std::ofstream(file) << joined(lines_, "\n") << '\n'; }

  /// For plain_solver, whose goal is walled in so that it floods everything.
  void save_walls(const std::string& file) {
    for (std::string& line : lines_)
      std::ranges::transform(line, line.begin(), [](char cell) { return cell == '#' ? '1' : '0'; });
    lines_.rbegin()[1].rbegin()[2] = lines_.rbegin()[2].rbegin()[1] = '1';
    save(file);
  }

 private:
  char& at(Position cell) {
    return lines_[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.col)];
  }

  std::size_t add(char symbol) {
    std::size_t rank = 0;
    while (at(by_distance_[rank]) != '.') rank = random_() % by_distance_.size();
    at(by_distance_[rank]) = symbol;
    return rank;
  }

  std::mt19937 random_;
  std::vector<std::string> lines_;
  std::vector<Position> by_distance_;
};

Command solving(const std::string& command, const std::string& items, const Command& more) {
  Command words{MAZE_COMMAND, command, "--start", "@", "--key", "a-z=A-Z", "--collect", items};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

void time_finishing(unsigned seed) {
  for (const double braid : {0.0, 0.5}) {
    LevelText level(1001, 1001, braid, seed);
    level.add_locks();
    level.add_items(1000);
    level.save("level");
    level.save_walls("walls");
    const Command flood{PLAIN_SOLVER, "walls", "4", "shortest"};
    const Compared checking = compare(solving("check", "*", {"level"}), flood);
    const Compared walking = compare(solving("solve", "*", {"--format", "summary", "level"}), flood);
    require(checking.first.output.find("1 passed") != std::string::npos &&
                walking.first.output.starts_with("solved"),
            "level");
    print("1000 items and 26 keys, braid {}: {:.1f} plain floods to check, {:.1f} to find a path\n", braid,
          checking.ratio, walking.ratio);
  }
}

/// The time of a tour depends on the level far more than on the machine, so this tries many.
template <class Make>
void time_tours(std::string_view title, const std::string& items, unsigned seed, Make make) {
  std::vector<double> times;
  for (unsigned each = 0; each < 30; ++each) {
    make(each % 3 * 0.25, seed * 30 + each).save("level");
    const Timed tour = run(solving("solve", items, {"--shortest", "--format", "summary", "level"}));
    require(tour.output.starts_with("solved"), "tour");
    times.push_back(tour.seconds * 1000);
  }
  std::ranges::sort(times);
  print("the cheapest tour of {}: {:.0f} ms in the median, {:.0f} ms at worst\n", title,
        times[times.size() / 2], times.back());
}

}  // namespace

void time_levels(int side, unsigned seed) {
  time_weights(side, seed);
  time_finishing(seed);
  time_tours("26 keys on 81x81", "a-z", seed, [](double braid, unsigned each) {
    LevelText level(81, 81, braid, each);
    level.add_locks();
    return level;
  });
  time_tours("17 items on 11x21", "*", seed, [](double braid, unsigned each) {
    LevelText level(11, 21, braid, each);
    level.add_items(17);
    return level;
  });
  print("\n");
}

}  // namespace maze::bench
