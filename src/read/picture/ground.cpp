// Makes the ground behind the walls one tone, where it is transparent or unevenly lit.
#include <cmath>
#include <cstring>

#include "read/picture/stages.hpp"

namespace maze::reader::pictures {
namespace {

/// How transparency is shown. Of it and opaque white, the floor stays white and the other is dimmed, which
/// makes that a third tone.
enum class Ground : std::uint8_t { White, Dimmed, Black, BehindLightLines };

/// The longest border in a maze is that between wall and floor. If it parts light pixels from clear ones, the
/// walls are drawn on nothing. Else the clear part is a margin, and should look like the floor.
Ground ground_for(const Bitmap& bitmap) {
  constexpr int most_rows = 256;     // This only bounds the work.
  constexpr int least_opacity = 16;  // Of 255. Less cannot be seen.
  enum Kind : std::uint8_t { Clear, Light, Dark };
  const auto kind_at = [&](Position pixel) {
    const Shade shade = bitmap.at(pixel);
    const int opacity = 255 - shade.clear;
    return opacity < least_opacity ? Clear : (shade.brightness - shade.clear) * 2 > opacity ? Light : Dark;
  };
  std::array<std::array<std::int64_t, 3>, 3> pairs{};  // Of neighbours, the lesser kind first.
  for (int row = 0; row < bitmap.rows(); row += bitmap.rows() / most_rows | 1) {
    for (int col = 1; col < bitmap.cols(); ++col) {
      const auto [one, other] = std::minmax({kind_at({row, col - 1}), kind_at({row, col})});
      // Beside opaque white, even a pale grey is the dark side of a border.
      const auto [darker, lighter] =
          std::minmax(bitmap.brightness(row)[col - 1], bitmap.brightness(row)[col]);
      const bool is_faint_border =
          one == Light && other == Light && lighter == 255 && lighter - darker >= least_contrast;
      ++pairs.at(one).at(is_faint_border ? Dark : other);
    }
  }
  if (pairs[Clear][Light] > pairs[Clear][Dark] + pairs[Light][Dark]) return Ground::BehindLightLines;
  const bool has_dark_floor =
      pairs[Clear][Light] > pairs[Clear][Dark] && pairs[Dark][Dark] > 2 * pairs[Light][Light];
  if (has_dark_floor) return Ground::Black;
  const bool has_light_floor = pairs[Light][Dark] > pairs[Clear][Dark];
  return has_light_floor ? Ground::Dimmed : Ground::White;
}

/// The paper's brightness is measured in so many patches along each side, and blended between their middles.
constexpr int patches = 12;
using Patches = std::array<float, patches>;

/// A patch may be mostly ink, so its paper is sought among its brightest pixels.
float paper_in_patch(const Bitmap& bitmap, Position patch) {
  constexpr std::int64_t samples = 24;  // Along each side. This only bounds the work.
  constexpr int least_paper = 10;       // One pixel in so many is paper, even among thick walls.
  const auto place = [](int index, int sample, int length) {
    return static_cast<int>((index * samples + sample) * length / (patches * samples));
  };
  std::vector<std::uint8_t> seen;
  for (int row = 0; row < samples; ++row) {
    const std::uint8_t* const pixels = bitmap.brightness(place(patch.row, row, bitmap.rows()));
    for (int col = 0; col < samples; ++col) seen.push_back(pixels[place(patch.col, col, bitmap.cols())]);
  }
  const auto bright = seen.end() - std::ssize(seen) / least_paper;
  std::ranges::nth_element(seen, bright);
  return *bright;
}

/// The value at a pixel, of values that hold at the middles of the patches along a side.
float blended(const Patches& values, int pixel, int length) {
  const float place = (static_cast<float>(pixel) + 0.5F) * patches / static_cast<float>(length) - 0.5F;
  const float first = std::clamp(std::floor(place), 0.0F, patches - 2.0F);
  const auto at = static_cast<std::size_t>(first);
  return std::lerp(values.at(at), values.at(at + 1), std::clamp(place - first, 0.0F, 1.0F));
}

}  // namespace

bool set_transparency_apart(Bitmap& bitmap) {
  constexpr int dimming = 15;  // Well over `least_contrast`, and hardly seen.
  const auto pixels = static_cast<std::size_t>(bitmap.box().area());
  if (!bitmap.planes().transparency || std::memchr(bitmap.clear(0), 255, pixels) == nullptr) return false;
  const Ground ground = ground_for(bitmap);
  for (int row = 0; row < bitmap.rows(); ++row) {
    std::uint8_t* const shown = bitmap.brightness(row);
    const std::uint8_t* const clear = bitmap.clear(row);
    for (int col = 0; col < bitmap.cols(); ++col) {
      // Among light lines, black ones are walls too.
      if (ground == Ground::BehindLightLines && bitmap.at({row, col}).is_grey()) shown[col] = 255;
      const int dimmed_part = ground == Ground::Dimmed ? clear[col] : 255 - clear[col];
      shown[col] =
          static_cast<std::uint8_t>(ground == Ground::White || ground == Ground::Dimmed
                                        ? std::min<int>(shown[col], 255 - dimming * dimmed_part / 255)
                                        : std::max(0, shown[col] - clear[col]));
    }
  }
  return ground == Ground::BehindLightLines;
}

void even_out_light(Bitmap& bitmap) {
  constexpr int least_side = 8 * patches;  // A smaller picture is no photograph.
  constexpr float darkest_paper = 70;      // A darker patch is ink, a dark floor or the table.
  constexpr int least_levels = 4;          // Light fades through many, where a drawing's tones jump.
  if (bitmap.box().shorter_side() < least_side) return;
  std::array<Patches, patches> paper{};
  std::vector<float> levels;
  for (int row = 0; Patches & line : paper) {
    for (int col = 0; float& level : line) level = paper_in_patch(bitmap, {row, col++});
    std::ranges::copy_if(line, std::back_inserter(levels),
                         [&](float level) { return level >= darkest_paper; });
    ++row;
  }
  std::ranges::sort(levels);
  const auto jumps = [&](float a, float b) {
    return (b - a) * least_levels > levels.back() - levels.front();
  };
  if (levels.empty() || levels.back() - levels.front() < least_contrast * least_levels ||
      std::ranges::adjacent_find(levels, jumps) != levels.end())
    return;

  // For each column of pixels, the gain in each row of patches.
  std::vector<Patches> columns(static_cast<std::size_t>(bitmap.cols()));
  for (std::size_t row = 0; Patches gains : paper) {
    for (float& gain : gains)
      gain = levels.back() / (gain < darkest_paper ? levels[levels.size() / 2] : gain);
    for (int col = 0; Patches & column : columns) column.at(row) = blended(gains, col++, bitmap.cols());
    ++row;
  }
  std::vector<float> gains(columns.size());
  for (int row = 0; row < bitmap.rows(); ++row) {
    // The light changes so slowly that a band of rows can share its gains.
    if (row % (bitmap.rows() / least_side) == 0)
      std::ranges::transform(columns, gains.begin(),
                             [&](const Patches& column) { return blended(column, row, bitmap.rows()); });
    std::uint8_t* const pixels = bitmap.brightness(row);
    for (std::size_t col = 0; col < gains.size(); ++col)
      pixels[col] = static_cast<std::uint8_t>(std::min(255.0F, static_cast<float>(pixels[col]) * gains[col]));
  }
}

}  // namespace maze::reader::pictures
