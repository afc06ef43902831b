// Usage: FUZZ_TARGET=NAME fuzzer [LIBFUZZER_OPTION...]
// With no FUZZ_TARGET, it lists the names.
#include <array>
#include <cstdint>
#include <cstdio>

#include "targets.hpp"

namespace maze::fuzz {
namespace {

struct Target {
  const char* name;
  void (*run)(std::string_view bytes);
};

// The slowest come first, so that the cores finish together.
constexpr std::array<Target, 6> targets{{{"picture", try_picture},
                                         {"read", try_read},
                                         {"verify", try_verify},
                                         {"check", try_check},
                                         {"records", try_records},
                                         {"tiled", try_tiled}}};

Target chosen_target() {
  const char* const wanted = std::getenv("FUZZ_TARGET");
  for (const Target& target : targets) {
    if (wanted != nullptr && std::string_view(wanted) == target.name) return target;
  }
  for (const Target& target : targets) std::puts(target.name);
  std::exit(wanted == nullptr ? 0 : 2);
}

Target chosen;

}  // namespace
}  // namespace maze::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes the names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  maze::fuzz::chosen = maze::fuzz::chosen_target();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  maze::fuzz::chosen.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
