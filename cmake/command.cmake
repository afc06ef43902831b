# The command, and the program that writes its man page and completions.
find_package(CLI11 2.1 REQUIRED)

# All of src/cli but the two programs' own files, so that both programs and the tests can link it.
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/cli/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "^src/cli/(main.cpp|huge_pages.cpp|manual/)")
add_library(maze_commands STATIC ${command_sources})
maze_compile_as_one(maze_commands)
target_compile_definitions(maze_commands PUBLIC MAZE_VERSION="${PROJECT_VERSION}")
maze_optimise_only(maze_commands -Og)
target_link_libraries(maze_commands PUBLIC maze::maze ${fmt_target} Threads::Threads PRIVATE CLI11::CLI11)

# With src on its include path the command would see the library's private headers. It gets a folder that holds
# only a link to src/cli.
set(own_headers ${PROJECT_BINARY_DIR}/command_headers)
file(MAKE_DIRECTORY ${own_headers})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/cli ${own_headers}/cli SYMBOLIC)
target_include_directories(maze_commands PUBLIC ${own_headers})

add_executable(maze_command src/cli/main.cpp)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize") # A sanitizer brings its own allocator.
  target_sources(maze_command PRIVATE src/cli/huge_pages.cpp)
endif()
set_target_properties(maze_command PROPERTIES OUTPUT_NAME maze)
target_link_libraries(maze_command PRIVATE maze_commands)
if(MAZE_STATIC_RUNTIME)
  target_link_options(maze_command PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endif()

file(GLOB manual_sources CONFIGURE_DEPENDS src/cli/manual/*.cpp)
add_executable(maze_manual ${manual_sources})
maze_compile_as_one(maze_manual)
maze_optimise_only(maze_manual -O0)
target_link_libraries(maze_manual PRIVATE maze_commands)
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET maze_manual POST_BUILD COMMAND maze_manual ${PROJECT_BINARY_DIR}/manual VERBATIM)
endif()
