#include <cmath>
#include <numeric>

#include "read/picture/stages.hpp"

namespace maze::reader::pictures {
namespace {

/// A valley between two tones holds at most a quarter as many pixels as the lesser of them.
constexpr int peak_to_valley = 4;

/// In per cent of the way from dark to light: clear of a third tone that lies half-way, and of thin lines'
/// holes.
constexpr int near_light = 70;

/// Of all of a small picture, and of an even scatter over a large one.
Histogram histogram_of(const Bitmap& bitmap) {
  constexpr std::int64_t enough = 150'000;
  const int step = static_cast<int>(std::sqrt(share(bitmap.box().area(), enough))) | 1;
  Histogram histogram;
  // Each row starts at another column, so that the samples cannot keep step with the walls.
  for (int row = 0; row < bitmap.rows(); row += step) {
    for (int col = row / step % std::min(step, bitmap.cols()); col < bitmap.cols(); col += step)
      histogram.add(bitmap.at({row, col}));
  }
  return histogram;
}

std::int64_t heap_at(const Histogram& histogram, int brightness) {
  return histogram.count(brightness - least_contrast / 3, brightness + least_contrast / 3 + 1);
}

/// The two tones of the pixels in a range of brightness, if there are two.
std::optional<Tones> two_tones(const Histogram& histogram, int from, int to) {
  const int split = histogram.best_split(from, to);
  Tones tones{histogram.median(from, split, {}), histogram.median(split, to, {0})};
  if (tones.contrast() < least_contrast) return std::nullopt;
  const bool is_on_a_tone =
      heap_at(histogram, tones.between(50)) > heap_at(histogram, tones.between(near_light)) * peak_to_valley;
  tones.threshold = tones.between(is_on_a_tone ? near_light : 50);
  return tones;
}

bool shows_outer_wall(const Bitmap& bitmap, int threshold) {
  return find_outline(darker_than(threshold, bitmap, bitmap.box())).second.has_value();
}

/// Grain and shade split in two as well. So faint tones need a valley between them, or the shape of a maze.
bool are_drawn(const Tones& tones, const Bitmap& bitmap, const Histogram& histogram) {
  constexpr int plain_contrast = 40;
  const std::int64_t lesser =
      std::min(heap_at(histogram, tones.dark.brightness), heap_at(histogram, tones.light.brightness));
  return tones.contrast() >= plain_contrast ||
         heap_at(histogram, tones.threshold) * peak_to_valley <= lesser ||
         shows_outer_wall(bitmap, tones.between(near_light));
}

bool is_own_mark(Shade shade) {
  const auto brightness = [](std::array<std::uint8_t, 3> rgb) {
    return Shade::of(rgb[0], rgb[1], rgb[2]).brightness;
  };
  return !shade.is_grey() &&
         (shade.brightness == brightness(own_start_rgb) || shade.brightness == brightness(own_goal_rgb));
}

/// The best split goes by area and strength, so it may part a grey page from a white floor, or dark marks and
/// a caption from faint walls. Then the walls lie in a second split, of one side.
Tones tones_of_walls(const Bitmap& bitmap, const Histogram& histogram, const Tones& tones) {
  constexpr double most_marked = 0.1;  // Of the picture.
  constexpr int wall_to_mark = 4;      // Walls run on so much further than a mark or a letter does.
  const double dark_share = share(histogram.count(0, tones.threshold), histogram.count(0, 256));
  if (const auto darker = two_tones(histogram, 0, tones.threshold);
      darker && darker->contrast() > tones.contrast() && shows_outer_wall(bitmap, darker->threshold))
    return *darker;

  // A picture that `maze` wrote has black walls, though its marks may outnumber them.
  if (tones.light == Shade{} && is_own_mark(tones.dark))
    return {{0}, tones.light, tones.light.brightness / 2};

  const std::optional<Tones> faint = two_tones(histogram, tones.threshold, 256);
  if (dark_share > most_marked || !faint) return tones;
  int longest_mark = 0;
  for (const Region& mark :
       find_regions(darker_than(tones.threshold, bitmap, bitmap.box()), Touch::Corners, 1))
    longest_mark = std::max(longest_mark, mark.box.longer_side());
  const int least_wall = longest_mark * wall_to_mark;
  if (least_wall > bitmap.box().longer_side() || !are_drawn(*faint, bitmap, histogram)) return tones;
  const Mask walls = darker_than(faint->threshold, bitmap, bitmap.box());
  return find_regions(walls, Touch::Corners, least_wall).empty() || is_squared_paper(~walls) ? tones : *faint;
}

/// A line about a pixel thin is blended with the ground, and at half its strength it may have holes. A
/// threshold nearer the ground mends those, and one too near shuts corridors. Either fault breaks the picture
/// into more pieces, so the threshold with the fewest is the best.
int threshold_for_thin_lines(const Bitmap& bitmap, const Histogram& histogram, const Tones& tones) {
  constexpr int thinnest = 3;        // In pixels. Wider lines keep their tone, and smaller pieces are specks.
  constexpr int window_reach = 600;  // This only bounds the work.
  constexpr std::array percents{60, 70, 80, 88};
  const Box window = Box::around(bitmap.box().middle()).grown(window_reach).within(bitmap.box());
  const std::int64_t dark = histogram.count(0, tones.threshold);
  const std::int64_t light = histogram.count(tones.threshold, 256);
  if (tones.levels <= most_flat_tones) return tones.threshold;
  const auto lines_at = [&](int threshold) {
    Mask darker = darker_than(threshold, bitmap, window);
    return light < dark ? ~std::move(darker) : darker;
  };
  const auto pieces = [&](const Mask& lines) {
    return find_regions(lines, Touch::Corners, thinnest + 1).size() +
           find_regions(~lines, Touch::Sides, thinnest + 1).size();
  };
  Mask lines = lines_at(tones.threshold);
  if (usual_gap(~lines) > thinnest || usual_gap(lines) < thinnest) return tones.threshold;
  std::pair best{pieces(lines), tones.threshold};
  for (const int percent : percents) {
    const int threshold = tones.between(light < dark ? 100 - percent : percent);
    lines = lines_at(threshold);
    if (usual_gap(~lines) > 2 * thinnest)
      break;  // It has swallowed a grey floor, which leaves few pieces too.
    if (const std::size_t count = pieces(lines); count < best.first) best = {count, threshold};
  }
  return best.second;
}

}  // namespace

void Histogram::add(Shade shade) {
  Level& level = levels_[shade.brightness];
  ++level.count;
  level.blue += shade.blue;
  level.red += shade.red;
}

std::int64_t Histogram::count(int from, int to) const {
  std::int64_t total = 0;
  for (int brightness = std::max(from, 0); brightness < std::min(to, 256); ++brightness)
    total += at(brightness).count;
  return total;
}

int Histogram::levels_used() const {
  return static_cast<int>(std::ranges::count_if(levels_, [](const Level& level) { return level.count > 0; }));
}

// Each of the three has its own median. A mark may happen to have the middle brightness, but not that colour.
Shade Histogram::median(int from, int to, Shade otherwise) const {
  const std::int64_t half = count(from, to) / 2;
  const auto median_of = [&](auto value_at) {
    std::array<std::int64_t, 256> counts{};
    for (int brightness = from; brightness < to; ++brightness) {
      if (const Level& level = at(brightness); level.count > 0)
        counts.at(static_cast<std::size_t>(value_at(level, brightness))) += level.count;
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return std::ranges::upper_bound(counts, half) - counts.begin();
  };
  if (count(from, to) == 0) return otherwise;
  return {static_cast<std::uint8_t>(median_of([](const Level&, int brightness) { return brightness; })),
          static_cast<std::int8_t>(
              median_of([](const Level& level, int) { return level.blue / level.count + 128; }) - 128),
          static_cast<std::int8_t>(
              median_of([](const Level& level, int) { return level.red / level.count + 128; }) - 128)};
}

int Histogram::best_split(int from, int to) const {
  const std::int64_t all = count(from, to);
  double mean = 0;
  for (int brightness = from; brightness < to; ++brightness)
    mean += share(at(brightness).count, all) * brightness;
  std::pair best{0.0, from};
  double deficit = 0;
  std::int64_t darker = 0;
  for (int brightness = from; brightness < to && (darker += at(brightness).count) < all; ++brightness) {
    deficit += share(at(brightness).count, all) * (mean - brightness);
    if (darker > 0)
      best = std::max(best,
                      {deficit * deficit / (share(darker, all) * share(all - darker, all)), brightness + 1});
  }
  return best.second;
}

std::vector<int> Histogram::peaks() const {
  std::vector<std::int64_t> heaps;
  heaps.reserve(levels_.size());
  for (int brightness = 0; brightness < 256; ++brightness) heaps.push_back(heap_at(*this, brightness));
  const auto heap = [&](int level) { return heaps[static_cast<std::size_t>(level)]; };
  const auto height = [&](int level) { return std::tuple(heap(level), at(level).count, level); };
  std::vector<int> peaks;
  for (int brightness = 0; brightness < 256; ++brightness) {
    const auto here = height(brightness);
    // Going either way, the valley must come before any higher ground. Past the ends there is nothing.
    const auto falls_away = [&](int step) {
      int level = brightness + step;
      for (; level >= 0 && level < 256 && height(level) < here; level += step) {
        if (heap(level) * peak_to_valley < std::get<0>(here)) return true;
      }
      return (level < 0 || level > 255) && std::get<0>(here) > 0;
    };
    if (falls_away(-1) && falls_away(1)) peaks.push_back(brightness);
  }
  return peaks;
}

std::optional<Tones> find_tones(const Bitmap& bitmap, std::optional<double> percent) {
  const Histogram histogram = histogram_of(bitmap);
  std::optional<Tones> tones = two_tones(histogram, 0, 256);
  if (percent) {
    const int threshold = static_cast<int>(std::ceil(std::clamp(*percent, 0.0, 100.0) * 255 / 100));
    if (!tones && (histogram.count(0, threshold) == 0 || histogram.count(threshold, 256) == 0))
      return std::nullopt;
    return Tones{histogram.median(0, threshold, {0}), histogram.median(threshold, 256, {255}), threshold};
  }
  if (!tones || !are_drawn(*tones, bitmap, histogram)) return std::nullopt;
  tones = tones_of_walls(bitmap, histogram, *tones);
  tones->levels = histogram.levels_used();
  tones->threshold = threshold_for_thin_lines(bitmap, histogram, *tones);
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

bool is_squared_paper(const Mask& floor) {
  constexpr std::int64_t least_squares = 9;  // Fewer could be a maze's shut rooms.
  constexpr double least_share = 0.9;        // Random obstacles leave about half of the pieces single.
  const int side = usual_gap(~floor);
  const Regions pieces = find_regions(floor, Touch::Sides, side / 2);
  const auto squares =
      std::ranges::count_if(pieces, [&](const Region& piece) { return piece.box.longer_side() < 2 * side; });
  return squares >= least_squares && share(squares, std::ssize(pieces)) >= least_share;
}

}  // namespace maze::reader::pictures
