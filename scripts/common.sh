# What the scripts share. It leaves stdin and stdout alone: they belong to the program being run.
# shellcheck shell=bash

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cores=$(getconf _NPROCESSORS_ONLN)
needed=()

# install_packages JOB...: installs what scripts/packages lists for those jobs, if it is missing.
install_packages() {
  local job listed package missing=() as_root=()
  while read -r job listed; do
    [[ " $* " == *" $job "* ]] || continue
    for package in $listed; do needed+=("$package"); done
  done <"$root/scripts/packages"
  command -v apt-get >/dev/null || return 0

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

# configure NAME [CMAKE_OPTION...]: sets up build/NAME, the first time only.
configure() {
  local folder=$root/build/$1
  shift
  [[ -e $folder/configured && $(<"$folder/configured") == "$root" ]] && return
  rm -rf "$folder" # CMake cannot reuse it if the checkout has moved.
  mkdir -p "$folder"
  echo "Setting up $folder" >&2
  if ! cmake -S "$root" -B "$folder" "$@" </dev/null >"$folder/log" 2>&1; then
    cat "$folder/log" >&2
    echo "This needs a C++20 compiler and these, by their Debian names: ${needed[*]}" >&2
    exit 2
  fi
  echo "$root" >"$folder/configured"
}

# build NAME [TARGET]: brings build/NAME up to date, and speaks only if that fails.
build() {
  local folder=$root/build/$1
  cmake --build "$folder" --parallel "$cores" --target "${2:-all}" </dev/null >"$folder/log" 2>&1 && return
  grep -v '^\[' "$folder/log" >&2 # All but the lines of progress.
  exit 2
}
