find_package(Catch2 REQUIRED)

add_library(test_support OBJECT)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
target_sources(test_support PRIVATE ${support_sources})
maze_compile_by_folder(test_support . ALONE support/main.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC MAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               MAZE_BINARY_DIR="${PROJECT_BINARY_DIR}"
                                               MAZE_CATCH_VERSION=${Catch2_VERSION_MAJOR})
target_link_libraries(test_support PUBLIC maze_internal Catch2::Catch2 nlohmann_json::nlohmann_json PNG::PNG
                                          GIF::GIF JPEG::JPEG pugixml::pugixml ZLIB::ZLIB)

# One test program for each layer of src.
function(add_layer_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  if(sources)
    add_executable(${layer}_tests ${sources})
    maze_compile_by_folder(${layer}_tests .)
    target_link_libraries(${layer}_tests PRIVATE test_support)
    # Optimising Catch2's macros takes far longer than it saves.
    target_compile_options(${layer}_tests PRIVATE -O0)
    add_test(NAME ${layer} COMMAND ${layer}_tests)
  endif()
endfunction()

target_compile_options(test_support PRIVATE -O0)
foreach(layer core search analysis generate text read write check verify)
  add_layer_tests(${layer})
endforeach()
if(MAZE_BUILD_COMMAND)
  add_layer_tests(cli)
  target_link_libraries(cli_tests PRIVATE maze_commands)
  add_dependencies(cli_tests maze_command maze_manual)
  add_layer_tests(released)
  add_dependencies(released_tests maze_command)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

# It sees only the public headers, as a user's program does.
add_executable(user_program released/user_program.cpp)
target_link_libraries(user_program PRIVATE maze::maze)
add_test(NAME user_program COMMAND user_program)

add_subdirectory(fuzz EXCLUDE_FROM_ALL)

option(MAZE_TEST_PACKAGE "Test installing, packaging and use from another project" ${MAZE_BUILD_COMMAND})
if(MAZE_TEST_PACKAGE)
  foreach(way install fetch)
    add_test(NAME ${way} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package/${way}.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(${way} PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
  endforeach()
endif()
