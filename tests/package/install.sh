#!/usr/bin/env bash
# `cmake --install` and the Debian package deliver all the parts, and find_package finds the library.
# Usage: install.sh BUILD_FOLDER
set -euxo pipefail
# shellcheck source=tests/package/consumer.sh
source "$(dirname "$0")/consumer.sh"

# has_all_parts PREFIX MAN_PAGE
has_all_parts() {
  [[ $(echo 'S.E' | "$1/bin/maze" --format directions) == "E E" ]]
  ls "$1"/include/maze/maze.hpp "$1"/share/{man/man1/"$2",bash-completion/completions/maze} \
    "$1"/share/{zsh/site-functions/_maze,fish/vendor_completions.d/maze.fish}
}

cmake --install "$1" --prefix "$scratch/prefix"
has_all_parts "$scratch/prefix" maze.1
take_examples README.md
try_examples maze::core "find_package(maze 2 REQUIRED COMPONENTS core)" "-DCMAKE_PREFIX_PATH=$scratch/prefix" \
  "${bare_machine[@]}"
rm "$scratch"/example/*
take_examples docs/library.md
try_examples maze::maze "find_package(maze 1 REQUIRED)" "-DCMAKE_PREFIX_PATH=$scratch/prefix"

# The package's dependencies can be worked out only where the libraries came from dpkg.
if command -v dpkg-shlibdeps && ! ldd "$1/maze" | grep -E '=> /' | grep -vE '=> (/usr)?/lib'; then
  cpack -G DEB --config "$1/CPackConfig.cmake" -B "$scratch/package"
  dpkg-deb --field "$scratch"/package/maze_*.deb Depends | grep libc6
  dpkg-deb --extract "$scratch"/package/maze_*.deb "$scratch/unpacked"
  has_all_parts "$scratch/unpacked/usr" maze.1.gz
  [[ -z $(dpkg-deb --field "$scratch"/package/maze_*.deb Recommends) ]]
  dpkg-deb --field "$scratch"/package/maze_*.deb Suggests | grep libpng-dev
  for holder in "MIT License" Cincinnati Zverovich Kapoulkine Lohmann; do
    grep -q "$holder" "$scratch/unpacked/usr/share/doc/maze/copyright"
  done
  # A library is either loaded, and so a dependency, or compiled in, and so has its notice.
  for library in libgif libjpeg libpng zlib1g; do
    dpkg-deb --field "$scratch"/package/maze_*.deb Depends | grep "$library" ||
      grep "contains code from $library" "$scratch/unpacked/usr/share/doc/maze/copyright"
  done
else
  echo "Skipped: the Debian package; needs dpkg-shlibdeps, and libraries that came from dpkg"
fi
