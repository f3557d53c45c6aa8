#!/bin/sh
# Reports on cmocka programs.
#
#   report.sh run PROGRAM    runs it into PROGRAM.log; prints a line, or the whole log of a failure
#   report.sh total LOG...   adds the logs up, and fails unless every program passed
set -eu

if [ "$1" = run ]; then
    program=$2
    started=$(date +%s)
    if "$program" >"$program.log" 2>&1 </dev/null; then
        printf '  ok    %s: %s passed in %s s\n' "${program##*/tests/}" \
            "$(grep -c '^\[ *OK \]' "$program.log")" $(($(date +%s) - started))
    else
        echo "FAILED: $program, status $?" >>"$program.log"
        grep -vE '^\[ *(RUN|OK) *\]' "$program.log"
    fi
    exit
fi

shift
# A test that began and has no verdict has failed, as has a program that failed outside any test.
awk '
    FNR == 1 { unfinished = 0 }
    /^\[ RUN +\]/ { unfinished++; running = 1 }
    /^\[ +OK \]/ { unfinished--; running = 0; passed++ }
    /^\[ +SKIPPED \]/ && running { unfinished--; running = 0; skipped++ }
    /^FAILED: / { failed += unfinished > 0 ? unfinished : 1; print $0 " (see " FILENAME ")" }
    END {
        printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
        exit failed > 0 || passed == 0
    }' "$@" </dev/null
