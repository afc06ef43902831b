#!/usr/bin/env bash
# FetchContent gets the library from a git URL, and builds neither our tests nor the command.
set -euxo pipefail
# shellcheck source=tests/package/consumer.sh
source "$(dirname "$0")/consumer.sh"

git init -q -b main "$scratch/origin"
cp -R "$source_folder"/{CMakeLists.txt,cmake,include,src,tests} "$scratch/origin"
git -C "$scratch/origin" add .
git -C "$scratch/origin" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm Copy

# The core is built and run. A user of the whole library is only compiled here, since tests/threads builds and runs one.
take_examples README.md
try_examples maze::core "include(FetchContent)
FetchContent_Declare(maze GIT_REPOSITORY \"file://$scratch/origin\" GIT_TAG main)
FetchContent_MakeAvailable(maze)
add_library(user OBJECT \${maze_SOURCE_DIR}/tests/released/user_program.cpp)
target_link_libraries(user PRIVATE maze::maze)
set_target_properties(user PROPERTIES OPTIMIZE_DEPENDENCIES ON)
if(TARGET maze_command OR TARGET core_tests)
  message(FATAL_ERROR \"More than the libraries came along\")
endif()"
cmake --build "$scratch/built" --target user
