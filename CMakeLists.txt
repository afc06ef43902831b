cmake_minimum_required(VERSION 3.22)
project(maze VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solve, check and generate mazes from the command line")

option(MAZE_BUILD_COMMAND "Build the maze command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(MAZE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${MAZE_WERROR}>:-Werror>)

find_package(fmt 9 REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)

# Loading the C++ runtime takes longer than solving a small maze. It can be linked in only if no shared library
# needs it, so fmt is used as headers, and pugixml as an archive.
include(CMakeDependentOption)
cmake_dependent_option(MAZE_STATIC_RUNTIME "Link the C++ runtime and pugixml into the command" ON
                       "PROJECT_IS_TOP_LEVEL;TARGET pugixml::static;CMAKE_SYSTEM_NAME STREQUAL Linux" OFF)
set(pugixml_kind $<IF:$<BOOL:${MAZE_STATIC_RUNTIME}>,static,pugixml>)

file(GLOB library_sources CONFIGURE_DEPENDS src/core/*.cpp src/formats/*.cpp src/check/*.cpp)
add_library(maze STATIC ${library_sources})
add_library(maze::maze ALIAS maze)
set_target_properties(maze PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON
                                      CXX_VISIBILITY_PRESET hidden)
target_compile_features(maze PUBLIC cxx_std_20)
target_include_directories(maze PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(maze PRIVATE Iconv::Iconv PNG::PNG Threads::Threads $<INSTALL_INTERFACE:pugixml::pugixml>
  "$<BUILD_INTERFACE:fmt::fmt-header-only;nlohmann_json::nlohmann_json;pugixml::${pugixml_kind}>")

# The command, the tests and the benchmark also see the headers under src.
add_library(maze_internal INTERFACE)
target_include_directories(maze_internal INTERFACE src)
target_link_libraries(maze_internal INTERFACE maze fmt::fmt-header-only Threads::Threads)

if(MAZE_BUILD_COMMAND)
  find_package(CLI11 2.1 REQUIRED)
  file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.cpp)
  list(FILTER command_sources EXCLUDE REGEX "/(main|huge_pages)\\.cpp$")
  add_library(maze_commands STATIC ${command_sources})
  target_compile_definitions(maze_commands INTERFACE MAZE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(maze_commands PUBLIC maze_internal PRIVATE CLI11::CLI11)

  add_executable(maze_command src/cli/main.cpp src/cli/huge_pages.cpp)
  set_target_properties(maze_command PROPERTIES OUTPUT_NAME maze)
  target_link_libraries(maze_command PRIVATE maze_commands)
  if(MAZE_STATIC_RUNTIME)
    target_link_options(maze_command PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()

  # The man page and the completions are written from the commands' own options.
  add_executable(maze_manual src/cli/manual/main.cpp src/cli/manual/completions.cpp src/cli/manual/man_page.cpp)
  target_link_libraries(maze_manual PRIVATE maze_commands)
  add_custom_command(TARGET maze_manual POST_BUILD COMMAND maze_manual ${PROJECT_BINARY_DIR}/manual VERBATIM)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
