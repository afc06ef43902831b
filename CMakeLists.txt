# Three targets, each built on the one before: maze::core, maze::maze and the command. The sources are found by
# their folders, so a new file needs no line here.
cmake_minimum_required(VERSION 3.22)
project(maze VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Solve, check and generate mazes from the command line")

include(CMakeDependentOption)
option(MAZE_CORE_ONLY "Build only maze::core, which needs no other package" OFF)
cmake_dependent_option(MAZE_BUILD_COMMAND "Build the maze command as well as the library" ${PROJECT_IS_TOP_LEVEL}
                       "NOT MAZE_CORE_ONLY" OFF)
option(MAZE_INSTALL "Define the rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(MAZE_UNITY "Compile many files as one unit, which takes a third of the time" ON)
option(MAZE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(MAZE_CORE_ONLY)
    option(BUILD_TESTING "Build the core's tests, which need Catch2" OFF)
  else()
    option(BUILD_TESTING "Build the tests" ON)
  endif()
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # -O3 takes far longer to compile, and runs no faster.
  string(REPLACE -O3 "-O2 -ftree-vectorize" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${MAZE_WERROR}>:-Werror>)
include(cmake/build_time.cmake)

# maze_add_library(TARGET KIND SOURCE...)
function(maze_add_library target kind)
  add_library(${target} ${kind} ${ARGN})
  maze_compile_as_one(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
endfunction()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/core/*.cpp)
maze_add_library(maze_core STATIC ${core_sources})
add_library(maze::core ALIAS maze_core)
set_target_properties(maze_core PROPERTIES EXPORT_NAME core)

if(NOT MAZE_CORE_ONLY)
  include(cmake/dependencies.cmake)
  set(compiled_in maze_fmt nlohmann_json::nlohmann_json ${pugixml_target})

  # The loops that visit each cell or byte of a large maze are a target of their own, which is fully optimised.
  set(loops "^src/(search/|analysis/|generate/|text/decode)")
  file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.cpp)
  set(loop_sources ${library_sources})
  list(FILTER loop_sources INCLUDE REGEX ${loops})
  list(FILTER library_sources EXCLUDE REGEX "^src/(core|cli)/|${loops}")
  maze_add_library(maze_loops OBJECT ${loop_sources})
  target_link_libraries(maze_loops PRIVATE Threads::Threads maze_fmt)

  maze_add_library(maze_library STATIC ${library_sources})
  maze_compile_as_two(maze_library "^src/(read/picture|write|check|verify)/")
  maze_optimise_only(maze_library ${maze_lightly})
  target_sources(maze_library PRIVATE $<TARGET_OBJECTS:maze_loops>)
  add_library(maze::maze ALIAS maze_library)
  set_target_properties(maze_library PROPERTIES EXPORT_NAME maze OUTPUT_NAME maze)
  set_source_files_properties(src/text/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(maze_library PUBLIC maze_core PRIVATE
    GIF::GIF Iconv::Iconv JPEG::JPEG PNG::PNG Threads::Threads ZLIB::ZLIB
    "$<BUILD_INTERFACE:${compiled_in}>" $<INSTALL_INTERFACE:pugixml::pugixml>)

  # The tests and the benchmark also see the headers under src.
  add_library(maze_internal INTERFACE)
  target_include_directories(maze_internal INTERFACE src)
  target_link_libraries(maze_internal INTERFACE maze::maze maze_fmt Threads::Threads)
endif()

if(MAZE_BUILD_COMMAND)
  include(cmake/command.cmake)
endif()
if(MAZE_INSTALL)
  include(cmake/install.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND MAZE_BUILD_COMMAND)
  include(cmake/package.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
