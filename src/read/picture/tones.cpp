#include "read/picture/tones.hpp"

#include <cmath>
#include <cstdlib>
#include <numeric>

#include "read/picture/pixels/regions.hpp"

namespace maze::reader::pictures {
namespace {

constexpr int half_brightness = 128;
constexpr int least_contrast = 20;

/// Calls `visit(pixel)` for all of a small picture, and for an even scatter over a large one.
template <class Visit>
void for_each_sample(const Bitmap& bitmap, Visit visit) {
  constexpr double enough = 150'000;
  const int step =
      static_cast<int>(std::sqrt(static_cast<double>(bitmap.rows()) * bitmap.cols() / enough)) | 1;
  // Each row starts at another column, so that the samples cannot keep step with the walls.
  for (int row = 0; row < bitmap.rows(); row += step) {
    for (int col = row / step % std::min(step, bitmap.cols()); col < bitmap.cols(); col += step)
      visit(Position{row, col});
  }
}

class Histogram {
 public:
  explicit Histogram(const Bitmap& bitmap) {
    for_each_sample(bitmap, [&](Position pixel) {
      const Shade shade = bitmap.at(pixel);
      Level& level = levels_[shade.brightness];
      ++level.count;
      level.blue += shade.blue;
      level.red += shade.red;
    });
  }

  double count(int from, int to) const {
    return sum(from, to, [](const Level& level, int) { return level.count; });
  }

  /// The middle one of the pixels in a range of brightness, or `otherwise` if there are none.
  Shade median(int from, int to, Shade otherwise) const {
    double left = count(from, to) / 2;
    for (int brightness = from; brightness < to; ++brightness) {
      const Level& level = levels_.at(static_cast<std::size_t>(brightness));
      if ((left -= level.count) >= 0) continue;
      return {static_cast<std::uint8_t>(brightness), static_cast<std::int8_t>(level.blue / level.count),
              static_cast<std::int8_t>(level.red / level.count)};
    }
    return otherwise;
  }

  /// Otsu's method: the split that leaves the most variance between the two sides.
  int best_split() const {
    const double all = count(0, 256);
    const double mean =
        sum(0, 256, [](const Level& level, int brightness) { return level.count * brightness; }) / all;
    std::pair best{0.0, half_brightness};
    double darker = 0;
    double deficit = 0;
    for (int brightness = 0; const Level& level : levels_) {
      darker += level.count;
      deficit += level.count * (mean - brightness++);
      if (darker > 0 && darker < all)
        best = std::max(best, {deficit * deficit / (darker * (all - darker)), brightness});
    }
    return best.second;
  }

 private:
  struct Level {
    double count = 0;
    double blue = 0;
    double red = 0;
  };

  template <class Term>
  double sum(int from, int to, Term term) const {
    double total = 0;
    for (int brightness = from; brightness < to; ++brightness)
      total += term(levels_.at(static_cast<std::size_t>(brightness)), brightness);
    return total;
  }

  std::array<Level, 256> levels_{};
};

/// The brightness that is `percent` of the way from dark to light.
int between(const Tones& tones, int percent) {
  return tones.dark.brightness + ((tones.light.brightness - tones.dark.brightness) * percent + 99) / 100;
}

/// A line about a pixel thin is blended with the paper, and half-way to dark it may have holes. A higher
/// threshold mends those, and one too high shuts corridors. Either fault breaks the picture into more pieces,
/// so the threshold with the fewest is the best.
int threshold_for_thin_lines(const Bitmap& bitmap, const Tones& tones) {
  constexpr int thickest_line = 3;
  constexpr int largest_speck = 3;
  const Box whole{0, 0, bitmap.rows(), bitmap.cols()};
  const Box window = Box::around(whole.middle()).grown(600).within(whole);
  if (usual_gap(~darker_than(tones.threshold, bitmap, window)) > thickest_line) return tones.threshold;
  const auto pieces = [&](int threshold) {
    const Mask dark = darker_than(threshold, bitmap, window);
    return find_regions(dark, Touch::Corners, largest_speck + 1).size() +
           find_regions(~dark, Touch::Sides, largest_speck + 1).size();
  };
  std::pair best{pieces(tones.threshold), tones.threshold};
  for (const int percent : {50, 60, 70, 80, 88}) {
    const int threshold = between(tones, percent);
    if (threshold > tones.threshold) best = std::min(best, {pieces(threshold), threshold});
  }
  return best.second;
}

/// Whether it is darker on one side and lighter on the other.
bool is_blend(const Bitmap& bitmap, Position at, int least_change) {
  const auto change_at = [&](int rows, int cols) {
    const int row = std::clamp(at.row + rows, 0, bitmap.rows() - 1);
    const int col = std::clamp(at.col + cols, 0, bitmap.cols() - 1);
    return bitmap.brightness(row)[col] - bitmap.brightness(at.row)[at.col];
  };
  // In an enlarged picture the next pixel may be a copy.
  const auto change = [&](int rows, int cols) {
    return change_at(rows, cols) != 0 ? change_at(rows, cols) : change_at(2 * rows, 2 * cols);
  };
  const auto slopes = [&](int before, int after) {
    return before * after < 0 && std::abs(before - after) > least_change;
  };
  return slopes(change(-1, 0), change(1, 0)) || slopes(change(0, -1), change(0, 1));
}

void count_mid_tones(const Bitmap& bitmap, const Histogram& histogram, Tones& tones) {
  const int from = between(tones, 25);
  const int to = between(tones, 75);
  double mid = 0;
  double grey = 0;
  double pale = 0;
  for_each_sample(bitmap, [&](Position pixel) {
    const Shade shade = bitmap.at(pixel);
    if (shade.brightness < from || shade.brightness >= to || is_blend(bitmap, pixel, (to - from) / 4)) return;
    ++mid;
    if (std::abs(shade.blue - tones.light.blue) + std::abs(shade.red - tones.light.red) >= 24) return;
    ++grey;
    if (shade.brightness >= tones.threshold) ++pale;
  });
  tones.mid_share = mid / histogram.count(0, 256);
  tones.grey_mid_share = grey / histogram.count(0, 256);
  tones.pale_for_each_dark = pale / std::max(1.0, histogram.count(0, tones.threshold));
}

}  // namespace

Tones find_tones(const Bitmap& bitmap, std::optional<double> percent) {
  const Histogram histogram(bitmap);
  const auto split_at = [&](int threshold) {
    return Tones{histogram.median(0, threshold, {0}), histogram.median(threshold, 256, {255}), threshold};
  };
  if (percent) return split_at(static_cast<int>(std::ceil(std::clamp(*percent, 0.0, 100.0) * 255 / 100)));

  Tones tones = split_at(histogram.best_split());
  if (tones.light.brightness - tones.dark.brightness < least_contrast) {
    // One tone is wall or floor by its brightness alone.
    tones = {.dark = {0}, .light = {255}, .threshold = half_brightness, .is_single = true};
  } else {
    const bool half_will_do = half_brightness >= between(tones, 35) && half_brightness <= between(tones, 65);
    tones.threshold = half_will_do ? half_brightness : between(tones, 50);
    const double blended = histogram.count(between(tones, 20), between(tones, 88));
    const int half_way = tones.threshold;
    if (blended > histogram.count(0, half_way) / 8) tones.threshold = threshold_for_thin_lines(bitmap, tones);
    tones.is_faint = tones.threshold > half_way && tones.dark.brightness * 2 > tones.light.brightness;
  }
  count_mid_tones(bitmap, histogram, tones);
  return tones;
}

Mask darker_than(int threshold, const Bitmap& bitmap, Box box) {
  if (threshold <= 0) return {box.rows(), box.cols()};
  const auto brightest = static_cast<std::uint8_t>(threshold - 1);
  return Mask::where(box.rows(), box.cols(), [&](int row) {
    return [brightest, pixels = bitmap.brightness(box.top + row) + box.left](std::size_t col) {
      return pixels[col] <= brightest;
    };
  });
}

}  // namespace maze::reader::pictures
