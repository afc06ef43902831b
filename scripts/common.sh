# What the scripts share. It leaves stdin and stdout alone: they belong to the program being run.
# shellcheck shell=bash

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cores=$(getconf _NPROCESSORS_ONLN)
needed=()
# With huge pages for its heap, clang takes up to a fifth less time. The programs under test do not get this.
for_compilers=GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x2000000

# alone NAME COMMAND...: runs the command, once no other script is running one under that name.
alone() {
  mkdir -p "$root/build"
  {
    if command -v flock >/dev/null; then flock 9; fi
    "${@:2}"
  } 9>"$root/build/$1.lock"
}

# install_packages JOB...: installs what scripts/packages lists for those jobs, if it is missing.
install_packages() {
  local job listed package
  while read -r job listed; do
    [[ " $* " == *" $job "* ]] || continue
    for package in $listed; do needed+=("$package"); done
  done <"$root/scripts/packages"
  if command -v apt-get >/dev/null; then alone apt install_missing; fi
}

install_missing() {
  local package missing=() as_root=()
  for package in "${needed[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing with apt-get: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # One bad source need not stop the rest.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
    echo "That failed, so this goes on with what is there" >&2
}

# configure NAME [CMAKE_OPTION...]: sets up build/NAME, the first time only. It builds the project in $project, if set.
configure() {
  local folder=$root/build/$1
  shift
  [[ -e $folder/configured && $(<"$folder/configured") == "$root" ]] && return
  rm -rf "$folder" # CMake cannot reuse it if the checkout has moved.
  mkdir -p "$folder"
  echo "Setting up $folder" >&2
  # Make would wait for each library before it compiles what uses it.
  if command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
  if ! cmake -S "${project:-$root}" -B "$folder" "$@" </dev/null >"$folder/log" 2>&1; then
    cat "$folder/log" >&2
    echo "This needs a C++20 compiler and these, by their Debian names: ${needed[*]}" >&2
    exit 2
  fi
  echo "$root" >"$folder/configured"
}

# configure_sanitized NAME FLAGS [CMAKE_OPTION...]: with clang, which libFuzzer needs.
configure_sanitized() {
  configure "$1" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_FLAGS=-g1 $2" -DMAZE_WERROR=ON "${@:3}"
}

# configure_address: the tests and the fuzzer share one build under ASan and UBSan. Building it takes longer than
# running it, so its code is small, and is generated as hastily as at -O0.
configure_address() {
  local checks="-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS \
    '-fsanitize-ignorelist=$root/tests/sanitizer_ignores.txt'"
  local haste="-Oz -fsanitize-address-outline-instrumentation -Wno-unused-command-line-argument \
    -mllvm -fast-isel -mllvm -regalloc=fast -mllvm -optimize-regalloc=false"
  configure_sanitized address "$checks $haste" -DMAZE_FUZZ=ON -DMAZE_TEST_PACKAGE=OFF -DMAZE_STATIC_RUNTIME=OFF \
    -DCMAKE_EXE_LINKER_FLAGS=-no-pie
}

# Copies a build's output, and on a terminal keeps one line that says how far it has come.
show_progress() {
  local line shown=''
  while IFS= read -r line; do
    printf '%s\n' "$line"
    [[ -t 2 && $line =~ ^\[\ *([0-9]+%|[0-9]+/[0-9]+)\]\ Building ]] || continue
    shown="Building: ${BASH_REMATCH[1]}, after $SECONDS s"
    printf '\r%s' "$shown" >&2
  done
  [[ -z $shown ]] || printf '\r%*s\r' "${#shown}" '' >&2
}

# build NAME [TARGET]: brings build/NAME up to date. It prints the compiler's messages only if that fails.
build() {
  local folder=$root/build/$1
  env "$for_compilers" cmake --build "$folder" --parallel "$cores" --target "${2:-all}" </dev/null 2>&1 |
    show_progress >"$folder/log" && return
  grep -v '^\[' "$folder/log" >&2 # All but the lines of progress.
  exit 2
}
