#!/usr/bin/env bash
# Each job that starts threads gives the same result on several as on one. `scripts/test thread` runs this under
# ThreadSanitizer, so each input is just large enough for its search to start a thread.
# Usage: same_results.sh MAZE_COMMAND
set -euo pipefail
maze=$1
samples=$(readlink -f "$(dirname "$0")/../../mazes")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# same_on_threads STATUS ARGUMENT...
same_on_threads() {
  local jobs status
  echo "maze ${*:2}"
  for jobs in 1 4; do
    status=0
    "$maze" "${@:2}" --jobs "$jobs" >"out.$jobs" 2>"err.$jobs" || status=$?
    ((status == $1)) || { cat "err.$jobs" && echo "The status is $status with --jobs $jobs" && exit 1; }
  done
  cmp out.1 out.4
  cmp err.1 err.4
}

# Batches, of files in each layout.
for copy in 1 2 3 4; do cp -R "$samples" "copy$copy"; done
same_on_threads 2 solve --explain --format json copy*/*.{txt,csv,tmx} copy*/{broken,unsolvable}/*
same_on_threads 0 stats copy*/*.{txt,csv,tmx}
same_on_threads 0 check copy*
for answer in {1..20}; do echo "SE SE E E E SW SE E E S" >"answer$answer"; done
same_on_threads 0 verify --format json copy1/textbook.txt answer*

# Data sets.
for id in {1..600}; do echo "{\"id\":$id,\"grid\":[\"S.#\",\"#.E\"],\"answer\":\"RDR\"}"; done >records.jsonl
same_on_threads 0 solve --grid all --format json records.jsonl
same_on_threads 0 check --grid all records.jsonl
same_on_threads 0 verify --field answer=answer --format json records.jsonl

# One search, from both ends.
"$maze" generate --rooms 700x700 --seed 1 >perfect.txt
same_on_threads 0 solve --shortest --format directions perfect.txt
"$maze" generate --rooms 700x700 --seed 1 --braid 0.5 >braided.txt
same_on_threads 0 solve --shortest --moves 8 --format summary braided.txt
awk 'BEGIN { for (n = 1; n <= 490000; ++n) printf "%d%s", 1 + int(rand() * 9), n % 700 ? " " : "\n" }' >weights.txt
same_on_threads 0 solve --weights --format summary weights.txt

# Many queries of one map. A generated maze's rooms are at odd rows and columns.
"$maze" generate --rooms 100x100 --seed 1 --braid 1 >map.txt
awk 'function odd() { return 1 + 2 * int(rand() * 100) }
     BEGIN { for (n = 0; n < 2000; ++n) print odd() "," odd(), odd() "," odd() }' >queries.txt
same_on_threads 0 solve --queries queries.txt --format summary map.txt
same_on_threads 0 solve --queries queries.txt --format summary --moves 8-no-cut --diagonal-cost sqrt2 map.txt
