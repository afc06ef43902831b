# scripts/fuzz builds these with clang. Other builds only list them, so that they are linted.
option(MAZE_FUZZ "Link the fuzzers with libFuzzer" OFF)
if(MAZE_FUZZ)
  foreach(target maze_core maze_library maze_light)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link) # Tells libFuzzer what an input reached.
  endforeach()
endif()

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM fuzzer)
  add_executable(${fuzzer} ${source})
  target_link_libraries(${fuzzer} PRIVATE maze_internal $<$<BOOL:${MAZE_FUZZ}>:-fsanitize=fuzzer>)
  add_dependencies(fuzzers ${fuzzer})
endforeach()
