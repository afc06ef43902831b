# scripts/fuzz builds this with clang. Other builds only list it, so that it is linted.
option(MAZE_FUZZ "Link the fuzzer with libFuzzer" OFF)
if(MAZE_FUZZ)
  foreach(target maze_core maze_loops maze_library)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link) # Tells libFuzzer what an input reached.
  endforeach()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzzer ${sources})
maze_compile_as_one(fuzzer)
target_link_libraries(fuzzer PRIVATE maze_internal $<$<BOOL:${MAZE_FUZZ}>:-fsanitize=fuzzer>)
