// What the fuzzer can try its bytes on. Each target aborts where the library breaks a promise.
#pragma once

#include <cstdlib>
#include <string_view>

namespace maze::fuzz {

void try_check(std::string_view bytes);
void try_picture(std::string_view bytes);
void try_read(std::string_view input);
void try_records(std::string_view bytes);
void try_tiled(std::string_view bytes);
void try_verify(std::string_view bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Neither a terminal nor a CI runner may find a command in it.
inline void require_safe_to_print(std::string_view text) {
  require(text.find('\x1b') == text.npos && text.find("##[") == text.npos);
}

}  // namespace maze::fuzz
