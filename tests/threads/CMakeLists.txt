# A user's project that fetches ours, as `scripts/test thread` builds it. ThreadSanitizer needs a build of its own,
# which thus also shows that the whole library compiles, links and runs inside another project.
cmake_minimum_required(VERSION 3.22)
project(user CXX)

include(FetchContent)
set(MAZE_BUILD_COMMAND ON)
FetchContent_Declare(maze SOURCE_DIR ${PROJECT_SOURCE_DIR}/../..)
FetchContent_MakeAvailable(maze)

add_executable(user_program ../released/user_program.cpp)
target_link_libraries(user_program PRIVATE maze::maze)
add_dependencies(user_program maze_command)

enable_testing()
add_test(NAME user_program COMMAND user_program)
add_test(NAME threads COMMAND bash ${PROJECT_SOURCE_DIR}/same_results.sh $<TARGET_FILE:maze_command>)
