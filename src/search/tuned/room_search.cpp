// Breadth-first search of a maze's rooms, from both ends in one queue.
//
// In corridors a plain search spends most of its time on branches that no processor can predict, so this one
// has none. Each visit writes four entries to the queue, and keeps as many as the room has ways on.
//
// The queue holds the start's rooms of each depth and then the goals'. While no room has been reached from
// both, every path is longer than the sum of the two depths so far. So the first such room is on a shortest
// path.
#include <algorithm>
#include <utility>

#include "search/tuned/quick_looks.hpp"
#include "search/tuned/rooms.hpp"
#include "search/tuned/tuned.hpp"

namespace maze::search {
namespace {

/// An entry of the queue. From the highest bits down, it has its depth, its room, the end that it comes from,
/// the number of the side that it left the last room by, and the doors that it may go on through.
using Entry = std::uint64_t;
constexpr unsigned depth_shift = 36;
constexpr unsigned room_shift = 8;
constexpr Entry from_the_goals = 0x80;
constexpr Entry from_the_start = 0x40;
constexpr Entry end_bits = from_the_start | from_the_goals;
constexpr unsigned side_shift = 4;
constexpr Entry side_bits = 0x30;
constexpr Entry door_bits = 0x0F;

/// Neither a room's place nor a depth reaches this.
constexpr std::size_t most_rooms = std::size_t{1} << (depth_shift - room_shift);

std::size_t room_of(Entry entry) { return (entry >> room_shift) % most_rooms; }
std::size_t depth_of(Entry entry) { return entry >> depth_shift; }
/// Looks the count up in the digits of a constant.
std::size_t count_doors(Entry doors) { return Entry{0x4332'3221'3221'2110} >> 4 * doors & 0xFU; }
bool is_visited(Entry byte) { return byte > door_bits; }
bool is_meeting(Entry entry, Entry byte) { return ((entry | byte) & end_bits) == end_bits; }

/// The bits of a room's byte that an entry may set: none, if an earlier one has.
constexpr std::array<std::uint8_t, 256> may_set = [] {
  std::array<std::uint8_t, 256> bits{};
  std::fill_n(bits.begin(), door_bits + 1, end_bits | side_bits);
  return bits;
}();

class RoomSearch {
 public:
  RoomSearch(const Maze& maze, const Rooms& rooms)
      : bytes_(rooms.doors()), queue_(256 + 2 * maze.goals.size()) {
    for (std::size_t side = 0; side < room_sides.size(); ++side) {
      offsets_[side] = rooms.offset(room_sides[side]);
      const Entry way_back = Entry{1} << (side ^ 2U);
      const Entry change = (Entry{1} << depth_shift) + (static_cast<Entry>(offsets_[side]) << room_shift) +
                           (side << side_shift) + (door_bits - way_back);
      for (std::size_t doors = 0; doors < changes_.size(); ++doors) {
        if ((doors >> side & 1U) != 0) changes_[doors][count_doors(doors % (1U << side))] = change;
      }
    }
    queue_[tail_++] = rooms.place_of(maze.start) << room_shift | from_the_start | door_bits;
    for (const Position goal : maze.goals)
      queue_[tail_++] = rooms.place_of(goal) << room_shift | from_the_goals | door_bits;
  }

  /// Goes on until `stop(entry, byte)` holds for an entry and its room's byte, and takes that entry
  /// unvisited.
  template <class Stop>
  std::optional<Entry> spread(Stop stop) {
    // These are locals, since a store to a byte could change any member for all that the compiler knows.
    std::uint8_t* const bytes = bytes_.data();
    for (; head_ != tail_; make_space()) {
      const Entry* head = queue_.data() + head_;
      Entry* tail = queue_.data() + tail_;
      const Entry* const nearly_full = queue_.data() + queue_.size() - room_sides.size();
      bool stopped = false;
      while (head != tail && tail < nearly_full) {
        const Entry entry = *head++;
        std::uint8_t& room = bytes[room_of(entry)];
        const Entry byte = room;
        stopped = stop(entry, byte);
        if (stopped) break;
        room = static_cast<std::uint8_t>((byte & ~door_bits) | (entry & may_set[byte]));
        const Entry doors = byte & entry & door_bits;
        const Entry kept = entry & ~(side_bits | door_bits);
        const std::array<Entry, 4> changes = changes_[doors];
        for (std::size_t way = 0; way < changes.size(); ++way) tail[way] = kept + changes[way];
        tail += count_doors(doors);
      }
      head_ = static_cast<std::size_t>(head - queue_.data());
      tail_ = static_cast<std::size_t>(tail - queue_.data());
      if (stopped) return head[-1];
    }
    return std::nullopt;
  }

  bool meets(Entry entry) const { return is_meeting(entry, bytes_[room_of(entry)]); }

  /// The moves from the start to a goal, given the first entry for a room that the other end had reached.
  std::vector<Direction> moves_through(Entry meeting) const {
    // The start's entry finds the goals one step less deep. The goals' entry finds the start as deep as
    // itself.
    const bool is_from_start = (meeting & from_the_start) != 0;
    const std::size_t from_start = depth_of(meeting);
    std::vector<Direction> moves(2 * from_start - (is_from_start ? 1 : 0));
    const Entry earlier = bytes_[room_of(meeting)];
    write_way_back(room_of(meeting), is_from_start ? meeting : earlier, std::span(moves).first(from_start));
    write_way_back(room_of(meeting), is_from_start ? earlier : meeting, std::span(moves).subspan(from_start));
    turn_round(std::span(moves).first(from_start));
    return moves;
  }

 private:
  void make_space() {
    std::copy(queue_.data() + head_, queue_.data() + tail_, queue_.data());
    tail_ -= std::exchange(head_, 0);
    if (tail_ > queue_.size() / 4) queue_.resize(queue_.size() * 2);
  }

  void write_way_back(std::size_t from_room, Entry entered_by, std::span<Direction> moves) const {
    const std::uint8_t* room = &bytes_[from_room];
    for (Direction& move : moves) {
      const std::size_t side = (entered_by & side_bits) >> side_shift;
      move = opposite(room_sides[side]);
      room -= offsets_[side];
      entered_by = *room;
    }
  }

  /// A room's byte has its doors until it is visited, and then the end and the side of the entry that came
  /// first.
  std::vector<std::uint8_t> bytes_;
  std::array<std::ptrdiff_t, 4> offsets_{};
  std::array<std::array<Entry, 4>, 16> changes_{};  // For each set of doors, what each adds to an entry.
  std::vector<Entry> queue_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

/// Cutting corners may halve a path, so the shortest is sure to be the cheapest only if there is no other up
/// to twice as long. Any other would close a loop within that many steps of the ends, so the search goes on
/// that far.
std::optional<Solution> solve_if_no_loop_is_near(const Rooms& rooms, RoomSearch search) {
  std::size_t deepest = most_rooms;
  const auto stop = [&](Entry entry, Entry byte) { return is_visited(byte) || depth_of(entry) > deepest; };
  const std::optional<Entry> meeting = search.spread(stop);
  if (!meeting) return Solution{};
  if (!search.meets(*meeting)) return std::nullopt;
  std::vector<Direction> moves = search.moves_through(*meeting);
  constexpr std::size_t margin = 3;  // For doors at the ends, and for a loop's last entry.
  deepest = moves.size() + margin;
  // The other end comes to the meeting too, so one more visited room is no loop.
  std::optional<Entry> last = search.spread(stop);
  if (last && depth_of(*last) <= deepest) last = search.spread(stop);
  if (last && depth_of(*last) <= deepest) return std::nullopt;
  return solution_of(rooms.path_of(std::move(moves), /*cuts_corners=*/true));
}

}  // namespace

std::optional<Solution> solve_by_rooms(const Maze& maze) {
  const std::optional<Rooms> rooms = Rooms::of(maze);
  if (!rooms || rooms->places() >= most_rooms) return std::nullopt;
  // Each diagonal step on a lattice has a post beside it, so 8-no-cut allows none.
  if (has_diagonals(maze) && maze.moves != MoveRule::EightNoCut) {
    if (rooms->starts_with_loop()) return std::nullopt;
    return solve_if_no_loop_is_near(*rooms, RoomSearch(maze, *rooms));
  }
  RoomSearch search(maze, *rooms);
  const std::optional<Entry> meeting =
      search.spread([](Entry entry, Entry byte) { return is_meeting(entry, byte); });
  if (!meeting) return Solution{};
  return solution_of(rooms->path_of(search.moves_through(*meeting), /*cuts_corners=*/false));
}

}  // namespace maze::search
