#!/usr/bin/env bash
# Times whole imports, from the start of the program to the saved project, and prints the best of three.
# Usage: tests/benchmarks/import.sh [BOOK...]    Without books it generates a text and a folder of pages.
set -euo pipefail
plotloom=$(dirname "${BASH_SOURCE[0]}")/../../build/bin/plotloom
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

narrative='The lamp gutters and the stairs creak beneath you. Lose 2 STAMINA points for
the cold. A heron watches from the roof of the flooded mill, where someone has
chalked the year 1848 on the door of room 3. The ferryman says nothing at all.'

write_text() {
    local size=$1 section
    for ((section = 1; section <= size; ++section)); do
        printf '%d\n%s\n%s\nTo go on, turn to %d. To go round, turn to %d.\n\n' \
            "$section" "$narrative" "$narrative" $((section % size + 1)) $((section * 7 % size + 1))
    done >"$scratch/$size-sections.txt"
}

write_pages() {
    local size=$1 page
    mkdir "$scratch/$size-pages"
    for ((page = 1; page <= size; ++page)); do
        printf '%s\n\n[Go on](%d.md) or [go round](%d.md).\n' \
            "$narrative" $((page % size + 1)) $((page * 7 % size + 1)) >"$scratch/$size-pages/$page.md"
    done
}

if (($# == 0)); then
    write_text 500
    write_text 5000
    write_pages 3000
    set -- "$scratch/500-sections.txt" "$scratch/5000-sections.txt" "$scratch/3000-pages"
fi

for book in "$@"; do
    best=
    for _ in 1 2 3; do
        rm -f "$scratch"/project.plotloom*
        start=${EPOCHREALTIME/[.,]/}
        summary=$("$plotloom" import "$scratch/project.plotloom" "$book" 2>"$scratch/errors") || {
            cat "$scratch/errors" >&2
            exit 1
        }
        elapsed=$(((${EPOCHREALTIME/[.,]/} - start) / 1000))
        best=$((${best:-elapsed} < elapsed ? ${best:-elapsed} : elapsed))
    done
    printf '%6d ms  %s\n' "$best" "$summary"
done
