#include <random>

#include "read/picture/mask.hpp"
#include "support/catch.hpp"

namespace maze::reader::pictures {
namespace {

Mask random_mask(int rows, int cols, unsigned one_in, std::mt19937& random) {
  return Mask::where(rows, cols, [&](int) { return [&](std::size_t) { return random() % one_in == 0; }; });
}

template <class Expected>
int wrong_pixels(const Mask& mask, Expected expected) {
  int wrong = 0;
  std::int64_t set = 0;
  for (int row = 0; row < mask.rows(); ++row) {
    for (int col = 0; col < mask.cols(); ++col) {
      wrong += mask.at({row, col}) != expected(row, col) ? 1 : 0;
      set += mask.at({row, col}) ? 1 : 0;
    }
  }
  return wrong + (set != mask.count() ? 1 : 0);
}

Mask mask_of(const std::vector<std::string>& rows) {
  return Mask::where(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), [&](int row) {
    return [&line = rows[static_cast<std::size_t>(row)]](std::size_t col) { return line[col] == '#'; };
  });
}

}  // namespace

TEST_CASE("a mask's work on words agrees with work on single pixels") {
  std::mt19937 random(1);
  for (const int cols : {1, 63, 64, 65, 200}) {
    const Mask mask = random_mask(9, cols, 40, random);
    CHECK(wrong_pixels(~mask, [&](int row, int col) { return !mask.at({row, col}); }) == 0);
    const Mask dense = ~mask;
    CHECK(wrong_pixels(dense.rim(), [&](int row, int col) {
            return dense.at({row, col}) && !(dense.at({row - 1, col}) && dense.at({row + 1, col}) &&
                                             dense.at({row, col - 1}) && dense.at({row, col + 1}));
          }) == 0);
    for (const int left : {-130, -64, -3, 0, 5, 64, 199}) {
      CAPTURE(cols, left);
      CHECK(wrong_pixels(mask.part({-2, left, 10, left + 140}), [&](int row, int col) {
              return mask.at({row - 2, col + left});
            }) == 0);
    }
    for (const Position step : {Position{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, 1}}) {
      const int times = step.row == 0 ? 70 : 5;
      Mask smeared = mask;
      smeared.smear(step, times);
      const auto is_behind_a_pixel = [&](int row, int col) {
        bool found = false;
        for (int back = 0; back <= times; ++back)
          found = found || mask.at({row - back * step.row, col - back * step.col});
        return found;
      };
      CAPTURE(cols, step.row, step.col);
      CHECK(wrong_pixels(smeared, is_behind_a_pixel) == 0);
    }
  }
}

TEST_CASE("regions join at corners only if asked") {
  const Mask mask = mask_of({"##...#", "..#..#", "..#..#", "......", "#....."});
  CHECK(find_regions(mask, Touch::Sides, 1).size() == 4);
  const std::vector<Region> long_ones = find_regions(mask, Touch::Corners, 3);
  REQUIRE(long_ones.size() == 2);
  CHECK(long_ones[0].box == Box{0, 0, 3, 3});
  CHECK(long_ones[0].area == 4);
}

TEST_CASE("the usual gap is the width of a corridor, not its length") {
  CHECK(usual_gap(mask_of({"#########", "#.......#", "#.......#", "######..#", "#.......#", "#.......#",
                           "#########"})) == 2);
}

}  // namespace maze::reader::pictures
