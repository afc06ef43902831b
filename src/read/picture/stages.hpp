// The stages from pixels to a maze, in the order in which they run.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "read/picture/mask.hpp"
#include "read/picture/picture_map.hpp"

namespace maze::reader::pictures {

// Tones: which pixels are dark and which are light (ground.cpp, tones.cpp).

/// Tones that differ by less are one tone to the eye.
inline constexpr int least_contrast = 6;

/// A picture with more levels of brightness than these, and those of its marks, has blends or grain.
inline constexpr int most_flat_tones = 4;

struct Tones {
  Shade dark;
  Shade light;
  int threshold = 0;  ///< The least brightness that is light.
  int levels = 0;     ///< How many levels of brightness the picture uses.

  int contrast() const { return light.brightness - dark.brightness; }
  /// The brightness that is `percent` of the way from dark to light.
  int between(int percent) const { return dark.brightness + (contrast() * percent + 99) / 100; }
  std::pair<Shade, Shade> wall_and_floor(bool light_walls) const {
    return light_walls ? std::pair(light, dark) : std::pair(dark, light);
  }
};

/// How many pixels have each brightness.
class Histogram {
 public:
  void add(int brightness) { ++levels_[static_cast<std::size_t>(brightness)].count; }
  void add(Shade shade);
  std::int64_t count(int from, int to) const;
  int levels_used() const;
  /// The middle one of the pixels in a range of brightness, or `otherwise` if there are none.
  Shade median(int from, int to, Shade otherwise) const;
  /// Otsu's method, on a range of brightness: the split that leaves the most variance between the two sides.
  int best_split(int from, int to) const;
  /// The tones, darkest first. Each is a heap of pixels that a valley parts from any larger heap.
  std::vector<int> peaks() const;

 private:
  struct Level {
    std::int64_t count = 0;
    std::int64_t blue = 0;
    std::int64_t red = 0;
  };
  const Level& at(int brightness) const { return levels_.at(static_cast<std::size_t>(brightness)); }

  std::array<Level, 256> levels_{};
};

/// Gives transparency a tone that nothing opaque has. Tells whether the picture is light lines on nothing,
/// which are then shown on black.
bool set_transparency_apart(Bitmap& bitmap);

/// In a photograph, the paper in the shade may be darker than the ink in the light. This makes the paper
/// equally bright everywhere, and leaves a drawing's flat tones alone.
void even_out_light(Bitmap& bitmap);

/// Nothing if the picture has only one tone. `percent` is the user's threshold, if there is one.
std::optional<Tones> find_tones(const Bitmap& bitmap, std::optional<double> percent);

Mask darker_than(int threshold, const Bitmap& bitmap, Box box);

/// Whether the walls cut the floor into single squares, as on squared paper, which no maze does.
bool is_squared_paper(const Mask& floor);

// Spots: patches of a colour that is neither the walls' nor the floor's (colours.cpp, spots.cpp).

struct ColourSpot {
  Box box;
  Shade colour;
  std::int64_t area = 0;
  bool is_small = false;
  std::vector<Run> runs = {};

  bool operator==(const ColourSpot& other) const { return box == other.box && colour == other.colour; }
};

using Spots = std::vector<ColourSpot>;

/// A name such as `red`, or `#f00` or `#ff0000`, in either letter case.
std::optional<Shade> parse_colour(std::string_view text);

/// Red, orange, yellow, green, cyan, blue or purple, by its hue alone.
std::string_view colour_name(Shade colour);

/// Whether its channels differ by more than half their range, which no tint of paper or of grain does.
bool is_strong(Shade colour);

/// Whether the hues are within so many degrees, which must be under 90. Grey has no hue.
bool have_like_hues(Shade a, Shade b, double degrees);

/// The spots that are nearest to a colour, if any is like it.
Spots spots_of_colour(const Spots& spots, Shade colour);

/// Whether any of the words of --wall or --open is the spot's colour.
bool is_named(const ColourSpot& spot, const std::vector<std::string>& words);

/// Where the colours say which end is which, the start and then each goal. Else nothing.
Spots start_and_goals(const Spots& spots);

/// In reading order. The letters of a word make one spot.
Spots find_spots(const Bitmap& bitmap, const Tones& tones, const Mask& dark);

inline void paint(const ColourSpot& spot, Mask& mask) {
  for (const Run run : spot.runs) mask.set(run);
}

/// Makes floor of a spot, but leaves the walls beside it.
void wipe_spot(const ColourSpot& spot, const Bitmap& bitmap, Shade wall, Shade floor, Mask& walls);

/// Makes floor of any ring that is drawn round a dot.
void wipe_ring(Box dot, Mask& walls);

/// Whether there are two spots, and they could not stand in corridors of the light tone.
bool spots_lie_on_dark(const Spots& spots, const Mask& dark);

// The plan: the outline, doors and cells that a mask of walls shows (outline.cpp, plan.cpp).

/// A gap in the outer wall that leads inside.
struct Door {
  Box box;
  Position middle;  ///< A pixel of floor on the outline.
};

/// Where the maze ends and the page around it begins.
struct Outline {
  Mask inside;
  Mask walls;               ///< Those inside, without what only reaches in, such as an arrow in a door.
  std::vector<Door> doors;  ///< In reading order.
};

struct Plan {
  Mask walls;  ///< All that the picture has, inside the outline or not.
  Blocks blocks;
  int corridor = 1;                     ///< The usual width, in pixels.
  std::optional<Outline> outline = {};  ///< None if the maze has no outer wall.

  /// Whether corridors are a cell or two wide, so that the grid says all that the picture does.
  bool is_lattice() const { return corridor <= 2 * std::max(blocks.wall, blocks.corridor); }
  bool is_outside(Position pixel) const { return outline && !outline->inside.at(pixel); }
  bool is_wall(Position pixel) const {
    return (outline && !is_outside(pixel) ? outline->walls : walls).at(pixel);
  }
  std::span<const Door> doors() const { return outline ? outline->doors : std::span<const Door>(); }
  Mask floor() const { return outline ? outline->inside - outline->walls : ~walls; }
};

Plan plan_of(Mask walls);

/// The plan with walls and floor exchanged, if that shows a maze with two doors and `plan` does not.
std::optional<Plan> likelier_negative(const Plan& plan);

/// Games and plots draw a maze as square tiles with thin lines between them. Dark lines would wall in each
/// tile of floor, and light ones would let a path slip between the tiles of a wall. Other walls stay as they
/// are.
Mask without_grid_lines(Mask walls);

/// A cell is open if the floor has its middle pixel.
Grid grid_of(const Blocks& blocks, const Mask& floor);

/// The width of a corridor, and the outline if there is an outer wall.
std::pair<int, std::optional<Outline>> find_outline(const Mask& walls);

/// For a maze that is known to fill a box, with only a blank margin around it.
Outline outline_of_box(const Mask& walls, Box box, int corridor);

/// Whether an area is more than obstacles would shut in by chance. `room` is the side of one, in pixels.
inline bool holds_a_maze(const Mask& area, int room) {
  constexpr std::int64_t least_rooms = 16;
  return area.count() >= least_rooms * room * room;
}

// The ends, as pixels: from the options, from spots, or at the doors (ends.cpp).

/// What could be an end: a mark, a door, or a pixel that an option gives.
struct End {
  Position pixel;
  Box box = Box::around(pixel);
  std::string_view colour = {};  ///< Of a mark.
};

using Ends = std::vector<End>;

struct PictureEnds {
  Ends given = {};                         ///< Those of the options.
  std::map<std::string, Ends> named = {};  ///< What each colour or pixel in the options stands for.
  Ends own = {};  ///< The picture's start and then each goal, if the options lack one.
  EndsRule rule = EndsRule::Marks;
  bool is_guess = false;  ///< Whether two marks are taken for the ends, though their colours say nothing.
  std::vector<Box> open_outside = {};   ///< Where a path may leave the outline, to reach an end.
  std::optional<Finding> refusal = {};  ///< Why there are no ends, if no shared rule may give them.

  Ends all() const {
    Ends all = given;
    all.insert(all.end(), own.begin(), own.end());
    return all;
  }
};

/// ROW,COLpx, as --start and --goal take it.
std::string pixel_word(Position pixel);
std::optional<Position> parse_pixel(std::string_view text);

/// The start, if it is given, and then each goal.
std::vector<GivenEnd> given_ends(const ReadOptions& options);

/// The spots that may mark ends: up to two small ones, or those among more that the options name or whose
/// colours tell.
Spots choose_marks(const Spots& spots, const Mask& walls, const ReadOptions& options);

/// `marks` have been made floor. Throws InputError.
PictureEnds find_ends(const Plan& plan, const Spots& marks, const ReadOptions& options);

// The third tone: what is neither wall, floor nor mark, and may be either (third_tone.cpp).

/// A picture as it is first read, with each pixel wall or floor by its brightness.
struct Sketch {
  const Bitmap& bitmap;
  Tones tones;
  bool light_walls;
  Spots spots;
  Spots marks;  ///< Those of the spots that have been made floor, as they may be ends.
  Plan plan;
  PictureEnds ends = {};
};

struct ThirdTone {
  Mask may_be_wall;   ///< Of what the plan takes for floor.
  Mask may_be_floor;  ///< Of what the plan takes for wall.
  Position at = {};
  std::vector<std::string> names = {};     ///< Such as "grey" and "blue".
  std::vector<std::string> as_wall = {};   ///< The options that make it all wall.
  std::vector<std::string> as_floor = {};  ///< And those that make it all floor.
  bool has_wall_option = true;  ///< No threshold makes wall of the tones on both sides of the floor's.
};

/// What the options have settled is left out.
std::optional<ThirdTone> find_third_tone(const Sketch& sketch, const ReadOptions& options);

}  // namespace maze::reader::pictures
