# What keeps the build short. docs/performance.md has the figures.

# Most of a build's time goes on parsing the standard headers and compiling their templates, which is done anew for
# each unit. So many files are compiled as one, and a private name must be unique in its folder's namespace.
function(maze_compile_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAZE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# maze_compile_as_two(TARGET REGEX): for a target that would keep one core busy long after the rest. The files whose
# paths in the project match are one unit, and the others another.
function(maze_compile_as_two target regex)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAZE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP others)
  list(FILTER sources INCLUDE REGEX ${regex})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP matched)
endfunction()

# For code that is mostly decisions and messages, where -O1 runs nearly as fast as -O2. With these flags, g++ takes
# 40% less time over it.
function(maze_optimise_lightly target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 11)
    set(flags -O1 -fno-tree-vectorize -fno-tree-pta -fno-ipa-modref)
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:${flags}>")
  endif()
endfunction()

# g++ then collects its garbage less often, which saves 7% of its time for a fifth more memory.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-expand=300>)
