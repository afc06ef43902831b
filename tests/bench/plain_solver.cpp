// Usage: plain_solver FILE 4|8 backtrack|shortest
// The benchmark's baseline: a byte for each cell, a plain stack or queue, and no checks on the input. The
// file is rows of 0 and 1 in a ring of 1. It prints the steps from the first cell inside to the last, or "-".
#include <array>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace {

template <std::size_t Moves>
long backtrack(char* cells, const std::array<int, Moves>& offsets, int start, int goal) {
  std::vector<std::pair<int, unsigned>> stack{{start, 0}};
  while (!stack.empty() && stack.back().first != goal) {
    auto& [cell, move] = stack.back();
    while (move < Moves && cells[cell + offsets[move]] != '0') ++move;
    if (move == Moves) {
      stack.pop_back();
    } else {
      const int next = cell + offsets[move];
      cells[next] = '1';
      stack.emplace_back(next, 0);
    }
  }
  return std::ssize(stack) - 1;
}

template <std::size_t Moves>
long breadth_first(char* cells, const std::array<int, Moves>& offsets, int start, int goal) {
  std::vector<int> level{start};
  std::vector<int> next;
  for (long steps = 0; !level.empty(); ++steps, level.swap(next)) {
    next.clear();
    for (const int cell : level) {
      if (cell == goal) return steps;
      for (const int offset : offsets) {
        if (cells[cell + offset] != '0') continue;
        cells[cell + offset] = '1';
        next.push_back(cell + offset);
      }
    }
  }
  return -1;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) return 2;
  std::string text(std::filesystem::file_size(argv[1]), '\0');
  std::FILE* file = std::fopen(argv[1], "rb");
  if (file == nullptr || std::fread(text.data(), 1, text.size(), file) != text.size()) return 2;

  const int line = static_cast<int>(text.find('\n')) + 1;
  const int start = line + 1;
  const int goal = static_cast<int>(text.size()) - line - 3;
  text.data()[start] = '1';
  const auto search = [&](const auto& offsets) {
    return argv[3][0] == 'b' ? backtrack(text.data(), offsets, start, goal)
                             : breadth_first(text.data(), offsets, start, goal);
  };
  const long steps = argv[2][0] == '4'
                         ? search(std::array{1, line, -1, -line})
                         : search(std::array{1, line + 1, line, line - 1, -1, -line - 1, -line, 1 - line});
  std::puts(steps < 0 ? "-" : std::to_string(steps).c_str());
} catch (const std::exception&) {
  return 2;
}
