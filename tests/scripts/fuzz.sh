#!/bin/sh
# fuzz.sh PROGRAM SECONDS: runs one fuzzer from its seeds. The corpus grows beside the program,
# and an input that fails is kept there too.
set -eu

program=$1
name=$(basename "$program")
seeds=tests/fuzz/seeds/$name
mkdir -p "$program.corpus"
if "$program" -max_total_time="$2" -timeout=20 -artifact_prefix="$program." "$program.corpus" \
    "$seeds" >"$program.log" 2>&1; then
    echo "  ok    $name: $(grep '^Done' "$program.log")"
else
    tail -n 60 "$program.log"
    exit 1
fi
