// The paper's brightness is measured in each of a few patches, and blended between their middles.
#include "read/picture/lighting.hpp"

#include <cmath>
#include <vector>

#include "read/picture/pixels/box.hpp"

namespace maze::reader::pictures {
namespace {

constexpr int patches = 12;  ///< Along each side.

/// A patch may be mostly ink, so its paper is sought among its brightest pixels.
float paper_in_patch(const Bitmap& bitmap, Position patch) {
  constexpr std::int64_t samples = 24;  // Along each side.
  const auto place = [](int index, int sample, int length) {
    return static_cast<int>((index * samples + sample) * length / (patches * samples));
  };
  std::vector<std::uint8_t> seen;
  for (int row = 0; row < samples; ++row) {
    const std::uint8_t* const pixels = bitmap.brightness(place(patch.row, row, bitmap.rows()));
    for (int col = 0; col < samples; ++col) seen.push_back(pixels[place(patch.col, col, bitmap.cols())]);
  }
  const auto bright = seen.begin() + std::ssize(seen) * 9 / 10;
  std::ranges::nth_element(seen, bright);
  return *bright;
}

struct Patch {
  Position at;
  float paper;
};

/// The patches that the brightest is joined to by gentle changes. Past a sharp one lies ink, or the table.
std::vector<Patch> patches_of_paper(const Bitmap& bitmap) {
  constexpr float steepest_fade = 0.8F;
  std::vector<Patch> rest;
  for (int row = 0; row < patches; ++row) {
    for (int col = 0; col < patches; ++col) rest.push_back({{row, col}, paper_in_patch(bitmap, {row, col})});
  }
  std::ranges::stable_sort(rest, {}, &Patch::paper);
  std::vector<Patch> paper{rest.back()};
  rest.pop_back();
  for (std::size_t done = 0; done < paper.size(); ++done) {
    const Patch from = paper[done];
    const auto joined = std::stable_partition(rest.begin(), rest.end(), [&](const Patch& to) {
      return squared_distance(from.at, to.at) > 1 || to.paper <= from.paper * steepest_fade;
    });
    paper.insert(paper.end(), joined, rest.end());
    rest.erase(joined, rest.end());
  }
  return paper;
}

using Gains = std::array<float, patches>;

/// The value at a pixel, of values that hold at the middles of the patches along a side.
float blended(const Gains& gains, int pixel, int length) {
  const float place = (static_cast<float>(pixel) + 0.5F) * patches / static_cast<float>(length) - 0.5F;
  const float first = std::clamp(std::floor(place), 0.0F, patches - 2.0F);
  const auto at = static_cast<std::size_t>(first);
  return gains.at(at) + (gains.at(at + 1) - gains.at(at)) * std::clamp(place - first, 0.0F, 1.0F);
}

}  // namespace

std::optional<Bitmap> evenly_lit(const Bitmap& bitmap) {
  constexpr int least_side = 8 * patches;
  constexpr float white = 240;
  if (std::min(bitmap.rows(), bitmap.cols()) < least_side) return std::nullopt;
  const std::vector<Patch> paper = patches_of_paper(bitmap);
  if (std::ranges::min(paper, {}, &Patch::paper).paper >= 0.85F * paper.front().paper) return std::nullopt;

  // For each row of patches, the gain at each column of pixels. What is not paper has the nearest paper's.
  std::vector<Gains> columns(static_cast<std::size_t>(bitmap.cols()));
  for (int row = 0; row < patches; ++row) {
    Gains gains{};
    for (int col = 0; float& gain : gains) {
      const auto distance = [at = Position{row, col++}](const Patch& one) {
        return squared_distance(one.at, at);
      };
      gain = white / std::ranges::min(paper, {}, distance).paper;
    }
    for (int col = 0; Gains & column : columns)
      column.at(static_cast<std::size_t>(row)) = blended(gains, col++, bitmap.cols());
  }

  // The light changes so slowly that a band of rows can share its gains.
  const int band = bitmap.rows() / (8 * patches);
  Bitmap even(bitmap.rows(), bitmap.cols(), bitmap.is_coloured());
  std::vector<float> gains(columns.size());
  for (int row = 0; row < bitmap.rows(); ++row) {
    if (row % band == 0) {
      std::ranges::transform(columns, gains.begin(),
                             [&](const Gains& column) { return blended(column, row, bitmap.rows()); });
    }
    even.fill_row(row, [&](std::size_t col) {
      Shade shade = bitmap.at({row, static_cast<int>(col)});
      shade.brightness =
          static_cast<std::uint8_t>(std::min(255.0F, static_cast<float>(shade.brightness) * gains[col]));
      return shade;
    });
  }
  return even;
}

}  // namespace maze::reader::pictures
