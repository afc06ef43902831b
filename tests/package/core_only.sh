#!/usr/bin/env bash
# The core builds and installs with no other package, and find_package then gives it.
set -euxo pipefail
# shellcheck source=tests/package/consumer.sh
source "$(dirname "$0")/consumer.sh"

cmake -S "$source_folder" -B "$scratch/core" -DMAZE_CORE_ONLY=ON -DMAZE_WERROR=ON "${bare_machine[@]}"
cmake --build "$scratch/core"
cmake --install "$scratch/core" --prefix "$scratch/prefix"
[[ ! -e $scratch/prefix/include/maze/maze.hpp ]]

take_examples README.md
try_examples maze::core "find_package(maze 2 QUIET COMPONENTS maze)
if(maze_FOUND)
  message(FATAL_ERROR \"The core passed for the whole library\")
endif()
find_package(maze 2 REQUIRED)" "-DCMAKE_PREFIX_PATH=$scratch/prefix" "${bare_machine[@]}"
