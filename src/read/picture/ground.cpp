// Makes the ground behind the walls one tone, where it is transparent or unevenly lit.
#include <cmath>
#include <cstring>

#include "read/picture/tones.hpp"

namespace maze::reader::pictures {
namespace {

/// Whether light pixels meet clear ones more often than dark pixels meet either.
bool has_light_lines(const Bitmap& bitmap) {
  constexpr int most_rows = 256;     // This only bounds the work.
  constexpr int least_opacity = 16;  // Of 255. Less cannot be seen.
  enum class Kind : std::uint8_t { Clear, Light, Dark };
  const auto kind_at = [&](Position pixel) {
    const Shade shade = bitmap.at(pixel);
    const int opacity = 255 - shade.clear;
    return opacity < least_opacity                          ? Kind::Clear
           : (shade.brightness - shade.clear) * 2 > opacity ? Kind::Light
                                                            : Kind::Dark;
  };
  std::int64_t lead = 0;
  for (int row = 0; row < bitmap.rows(); row += bitmap.rows() / most_rows | 1) {
    Kind before = kind_at({row, 0});
    for (int col = 1; col < bitmap.cols(); ++col) {
      const Kind kind = kind_at({row, col});
      if (kind != before) lead += kind == Kind::Dark || before == Kind::Dark ? -1 : 1;
      before = kind;
    }
  }
  return lead > 0;
}

/// The paper's brightness is measured in so many patches along each side, and blended between their middles.
constexpr int patches = 12;

/// A patch may be mostly ink, so its paper is sought among its brightest pixels.
float paper_in_patch(const Bitmap& bitmap, Position patch) {
  constexpr std::int64_t samples = 24;  // Along each side.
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

struct Patch {
  Position at;
  float paper;
};

/// The patches that the brightest is joined to by gentle changes. Past a sharp one lies ink, or the table.
std::vector<Patch> patches_of_paper(const Bitmap& bitmap) {
  constexpr float steepest_fade = 0.8F;  // From one patch to the next.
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

/// Light fades through many levels, where a drawing's tones jump from one to the next.
bool fades(std::vector<Patch> paper) {
  constexpr float even_enough = 0.85F;  // Paper no darker than this is still well clear of the threshold.
  constexpr int least_levels = 4;
  std::ranges::sort(paper, {}, &Patch::paper);
  const float range = paper.back().paper - paper.front().paper;
  const auto jumps = [&](const Patch& a, const Patch& b) {
    return (b.paper - a.paper) * least_levels > range;
  };
  return paper.front().paper > 0 && paper.front().paper < even_enough * paper.back().paper &&
         std::ranges::adjacent_find(paper, jumps) == paper.end();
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

// The longest border in a maze is that between wall and floor. If it parts light pixels from clear ones, all
// that is opaque is wall. Else the clear pixels stay white, and opaque white is dimmed to a tone of its own.
bool set_transparency_apart(Bitmap& bitmap) {
  constexpr int dimming = 15;  // Well over `least_contrast`, and hardly seen where a path is drawn on it.
  if (!bitmap.planes().transparency ||
      std::memchr(bitmap.clear(0), 255, static_cast<std::size_t>(bitmap.box().area())) == nullptr)
    return false;

  const bool light_on_nothing = has_light_lines(bitmap);
  for (int row = 0; row < bitmap.rows(); ++row) {
    std::uint8_t* const pixels = bitmap.brightness(row);
    const std::uint8_t* const clear = bitmap.clear(row);
    for (int col = 0; col < bitmap.cols(); ++col) {
      int brightness = std::min<int>(pixels[col], 255 - dimming * (255 - clear[col]) / 255);
      if (light_on_nothing) brightness = (bitmap.at({row, col}).is_grey() ? 255 : pixels[col]) - clear[col];
      pixels[col] = static_cast<std::uint8_t>(std::max(0, brightness));
    }
  }
  return light_on_nothing;
}

void even_out_light(Bitmap& bitmap) {
  constexpr int least_side = 8 * patches;  // A smaller picture is no photograph.
  constexpr float white = 240;             // This leaves room for grain.
  if (std::min(bitmap.rows(), bitmap.cols()) < least_side) return;
  const std::vector<Patch> paper = patches_of_paper(bitmap);
  if (!fades(paper)) return;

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
  const int band = bitmap.rows() / least_side;
  Bitmap even(bitmap.rows(), bitmap.cols(), bitmap.planes());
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
  if (tone_clarity(even) > tone_clarity(bitmap) || !find_tones(even, {})) bitmap = std::move(even);
}

}  // namespace maze::reader::pictures
