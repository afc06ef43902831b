# What the two ways of getting the library share.
# shellcheck shell=bash

source_folder=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# try_example CMAKE_LINES [CMAKE_OPTION...]: builds the README's C++ example in a project of its own.
try_example() {
  mkdir "$scratch/example"
  awk '/^```/ { inside = /cpp/; next } inside' "$source_folder/README.md" >"$scratch/example/main.cpp"
  cat >"$scratch/example/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.22)
project(example CXX)
include(CTest)
$1
add_executable(maze main.cpp) # The likeliest name, so it must be free.
target_link_libraries(maze PRIVATE maze::maze)
END
  shift
  cmake -S "$scratch/example" -B "$scratch/built" "$@"
  cmake --build "$scratch/built" --parallel 2
  [[ $("$scratch/built/maze") == "4 steps: E E S S" ]]
}
