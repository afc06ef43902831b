#include "read/tiled/names.hpp"

#include "text/text.hpp"

namespace maze::tiled {
namespace {

// Each list of words has a space around each word.
struct Vocabulary {
  std::string_view sure;    ///< These say it whatever stands beside them.
  std::string_view unsure;  ///< These need plain company: a "dead end" is no goal.
  std::string_view against;
};

constexpr std::string_view plain_company =
    " the player hero main level maze map tile tiles layer point pos position location spot marker area zone "
    "door ";

/// In lower case, each with a space around it.
std::vector<std::string> words_in(std::string_view name) {
  const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
  std::vector<std::string> words;
  for (std::size_t from = 0, to = 0; from < name.size(); from = std::max(to, from + 1)) {
    for (to = from; to < name.size() && is_letter(name[to]);) {
      if (to > from && is_capital(name[to]) && !is_capital(name[to - 1])) break;
      ++to;
    }
    if (to > from) words.push_back(' ' + lower_case(name.substr(from, to - from)) + ' ');
  }
  return words;
}

Says says(std::string_view name, const Vocabulary& vocabulary) {
  bool has_sure = false;
  bool has_unsure = false;
  bool has_other = false;
  for (const std::string& word : words_in(name)) {
    if (contains(vocabulary.against, word)) return Says::Not;
    if (contains(vocabulary.sure, word)) {
      has_sure = true;
    } else if (contains(vocabulary.unsure, word)) {
      has_unsure = true;
    } else if (!contains(plain_company, word)) {
      has_other = true;
    }
  }
  if (!has_other && (has_sure || has_unsure)) return Says::Plainly;
  return has_sure ? Says::AmongOtherWords : Says::Not;
}

constexpr std::string_view not_in_the_way =
    " no non not deco decor decoration decorations shadow shadows tops ";
/// These make it another's end, or a thing that only belongs to an end, such as the key to the exit.
constexpr std::string_view not_an_end =
    " enemy enemies monster ghost npc boss patrol camera platform dead key sign switch lever button ";

}  // namespace

Says says_collision(std::string_view name) {
  return says(name, {" collision collisions collide collides collider colliders collidable collidables "
                     "collisionlayer collisionmap ",
                     "", not_in_the_way});
}

Says says_walls(std::string_view name) { return says(name, {" wall walls ", "", not_in_the_way}); }

Says says_start(std::string_view name) {
  return says(name, {" start startpoint startpos playerstart playerspawn entrance ",
                     " spawn spawnpoint starting entry begin ", not_an_end});
}

Says says_player(std::string_view name) { return says(name, {"", " player hero ", not_an_end}); }

Says says_goal(std::string_view name) {
  return says(name, {" goal goals exit exits finish ", " end endpoint target destination ", not_an_end});
}

}  // namespace maze::tiled
