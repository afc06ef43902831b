# Optimising Catch2's macros takes far longer than it saves.
set(unoptimised -O0)

find_package(Catch2 REQUIRED)
if(TARGET Catch2::Catch2WithMain)
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
else() # Catch2 2 is often packaged as its header alone.
  file(CONFIGURE OUTPUT main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(test_main STATIC ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
  target_compile_options(test_main PRIVATE ${unoptimised})
  target_link_libraries(test_main PUBLIC Catch2::Catch2)
  target_compile_features(test_main PRIVATE cxx_std_20)
endif()
target_include_directories(test_main INTERFACE . ../src)
target_compile_options(test_main INTERFACE ${unoptimised})
target_compile_definitions(test_main INTERFACE MAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               MAZE_BINARY_DIR="${PROJECT_BINARY_DIR}"
                                               MAZE_CATCH_VERSION=${Catch2_VERSION_MAJOR})

# add_test_program(NAME INCLUDE|EXCLUDE FOLDERS): NAME_tests, of each *_test.cpp in those folders, or in all others. A
# program for each folder would take twice as long to build.
function(add_test_program name mode folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
  list(FILTER sources ${mode} REGEX "^(${folders})/")
  add_executable(${name}_tests ${sources})
  maze_compile_as_one(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE test_main)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

add_test_program(core INCLUDE core)
target_link_libraries(core_tests PRIVATE maze::core)
if(MAZE_CORE_ONLY)
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
maze_compile_as_one(test_support)
target_link_libraries(test_support PUBLIC test_main maze_internal nlohmann_json::nlohmann_json GIF::GIF JPEG::JPEG
                                          PNG::PNG ${pugixml_target} ZLIB::ZLIB)
# The linker keeps the first copy that it meets of an inline function. That should be the library's optimised one.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(test_support INTERFACE
                      LINKER:--whole-archive,$<TARGET_FILE:maze_library>,$<TARGET_FILE:maze_core>,--no-whole-archive)
endif()

add_test_program(reading INCLUDE "text|read")
target_link_libraries(reading_tests PRIVATE test_support)
add_test_program(solving EXCLUDE "core|text|read|cli|released")
target_link_libraries(solving_tests PRIVATE test_support)

# It sees only the public headers, as a user's program does.
add_executable(user_program released/user_program.cpp)
target_compile_options(user_program PRIVATE ${unoptimised})
target_link_libraries(user_program PRIVATE maze::maze)
add_test(NAME user_program COMMAND user_program)

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
if(NOT MAZE_BUILD_COMMAND)
  return()
endif()

add_test_program(command INCLUDE "cli|released")
target_link_libraries(command_tests PRIVATE test_support maze_commands)
add_dependencies(command_tests maze_command maze_manual)
add_test(NAME threads COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/threads/same_results.sh $<TARGET_FILE:maze_command>)
add_subdirectory(bench EXCLUDE_FROM_ALL)

option(MAZE_TEST_PACKAGE "Test installing, packaging and use from another project" ON)
if(MAZE_TEST_PACKAGE)
  foreach(way install fetch core_only)
    add_test(NAME ${way} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package/${way}.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(${way} PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
  endforeach()
endif()
