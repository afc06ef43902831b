# What the ways of getting the library share.
# shellcheck shell=bash

source_folder=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/example"
ln -s "$source_folder/mazes" "$scratch/mazes"

# take_examples PAGE: writes each C++ block of a page, and the text block that shows its output, to files.
take_examples() {
  awk -v name="$scratch/example/$(basename "$1" .md)" '
    /^```cpp/ { file = name (++count) ".cpp"; next }
    /^```text/ && count > 0 { file = name count ".out"; next }
    /^```/ { file = ""; next }
    file { print >file }' "$source_folder/$1"
}

# try_examples TARGET CMAKE_LINES [CMAKE_OPTION...]: builds the examples taken in a project of their own, which
# gets TARGET by those lines, and runs them.
try_examples() {
  cat >"$scratch/example/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.22)
project(example CXX)
include(CTest)
$2
add_custom_target(maze) # The likeliest name for a user's own target, so it must be free.
file(GLOB sources *.cpp)
foreach(source \${sources})
  cmake_path(GET source STEM name)
  add_executable(\${name} \${source})
  target_link_libraries(\${name} PRIVATE $1)
  add_dependencies(maze \${name})
endforeach()
END
  rm -rf "$scratch/built"
  cmake -S "$scratch/example" -B "$scratch/built" "${@:3}"
  cmake --build "$scratch/built" --parallel 2 --target maze
  local source
  for source in "$scratch"/example/*.cpp; do
    (cd "$scratch" && "built/$(basename "$source" .cpp)") | diff "${source%.cpp}.out" -
  done
}

# With these options CMake finds no package, library or header but what is under $scratch.
# shellcheck disable=SC2034
bare_machine=("-DCMAKE_FIND_ROOT_PATH=$scratch" -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}"=ONLY")
