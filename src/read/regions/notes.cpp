#include "read/regions/notes.hpp"

namespace maze::reader {
namespace {

std::string_view take_token(std::string_view& rest) {
  const auto take_while = [&](std::size_t length, auto goes_on) {
    while (length < rest.size() && goes_on(rest[length - 1], rest[length])) ++length;
    const std::string_view token = rest.substr(0, length);
    rest.remove_prefix(length);
    return token;
  };
  if (is_letter(rest[0])) {
    return take_while(1, [](char last, char next) {
      return !is_ascii(next) || (is_letter(next) && (next >= 'a' || last < 'a'));
    });
  }
  const bool is_negative = rest.size() > 1 && rest[0] == '-' && is_digit(rest[1]);
  if (!is_digit(rest[0]) && !is_negative) return take_character(rest);
  std::string_view number = take_while(1, [](char /*last*/, char next) { return is_digit(next); });
  if (rest.size() > 1 && rest[0] == '.' && is_digit(rest[1]))
    number = text_between(number.data(),
                          end_of(take_while(1, [](char /*last*/, char next) { return is_digit(next); })));
  return number;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve(text.size() / 2 + 3);
  tokens.push_back({"\n"});
  for (bool is_quoted = false; !text.empty();) {
    const bool is_quote = contains("\"'`", text[0]);
    if (is_quote && text.size() > 2 && text[2] == text[0] && !contains(",:", text[1])) {
      tokens.push_back({text.substr(1, 1), true});
      text.remove_prefix(3);
    } else if (is_quote || is_blank(text[0])) {
      is_quoted = is_quote && text.size() > 1 && is_letter(text[1]);
      text.remove_prefix(1);
    } else {
      const Token& last = tokens.back();
      const bool follows_word = last.is_word() && end_of(last.text) == text.data();
      if (follows_word && text.size() > 1 && text[0] == '_') text.remove_prefix(1);
      const bool is_joined = follows_word && is_letter(text[0]);
      tokens.push_back({take_token(text), std::exchange(is_quoted, false), is_joined});
    }
  }
  tokens.resize(tokens.size() + 2, {"\n"});
  return tokens;
}

bool is_code(std::string_view text) {
  return text.find_first_of("{[") != text.npos || trim_end(text).ends_with('=');
}

Role role_of(std::string_view word) {
  if (word.size() < 3 || !is_letter(word[0])) return Role::None;
  if (is_listed(word,
                " start starts starting begin entrance entry source src origin spawn player agent robot "
                "inicio início entrada "
                "origen origem depart départ "))
    return Role::Start;
  if (is_listed(word,
                " goal goals end ends ending endpoint exit exits finish target destination dest dst treasure "
                "cheese salida "
                "saida saída meta fin fim final destino ziel sortie arrivee arrivée "))
    return Role::Goal;
  if (is_listed(word,
                " wall walls block blocks blocked obstacle obstacles barrier closed solid pared parede muro "
                "mur wand "))
    return Role::Wall;
  return is_listed(word,
                   " open free path paths floor empty passage passages passable walkable corridor road "
                   "camino caminho chemin weg libre livre frei ")
             ? Role::Floor
             : Role::None;
}

}  // namespace maze::reader
