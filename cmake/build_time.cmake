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

# maze_optimise_only(TARGET FLAG...): for code that g++ would take long over at -O2, to little gain.
function(maze_optimise_only target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 11)
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:${ARGN}>")
  endif()
endfunction()

# -O1 without its slowest passes, and with less inlining. It suits code that is mostly decisions and messages.
set(maze_lightly -O1 -fno-tree-vectorize -fno-tree-pta -fno-ipa-modref -fno-tree-dominator-opts -fno-tree-dse -fno-dse
                 --param=max-inline-insns-single=25 --param=early-inlining-insns=2)

# Make need not finish one static library before it starts on the next.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
