# scripts/fuzz builds this with clang. Other builds only list it, so that it is linted.
option(MAZE_FUZZ "Link the fuzzer with libFuzzer" OFF)
if(MAZE_FUZZ)
  foreach(target maze_core maze_loops maze_library)
    # This tells libFuzzer what an input reached. A call for each comparison too would double the time of a run.
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link
                                             -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
  endforeach()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzzer ${sources})
maze_compile_as_one(fuzzer)
target_link_libraries(fuzzer PRIVATE maze_internal $<$<BOOL:${MAZE_FUZZ}>:-fsanitize=fuzzer>)
