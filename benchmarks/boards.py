"""The 15-puzzle solver on many boards."""

import csv
from pathlib import Path

from benchmarks.measure import duration, heading, peak_megabytes, row, timed
from searchlab import fifteen
from searchlab.puzzles import SlidingPuzzle


def run(file: Path | None) -> None:
    """The file is tab-separated, with a column `board` and perhaps a column `moves`."""
    if file:
        lines = csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter="\t")
        cases = [(SlidingPuzzle(line["board"]), line.get("moves")) for line in lines]
    else:
        cases = [(SlidingPuzzle.shuffled(4, 4, seed=seed), None) for seed in range(100)]

    def build() -> None:
        fifteen.tables.cache_clear()
        fifteen.tables()

    heading("15-puzzle", "Time", "Peak memory")
    row("building the tables", duration(timed(build, runs=1)[1]), f"{peak_megabytes(build):.0f} MB")
    runs = [timed(lambda p=puzzle: fifteen.solve(p), runs=1) for puzzle, _ in cases]
    for (puzzle, moves), (result, _) in zip(cases, runs, strict=True):
        if moves and result.cost != int(moves):
            raise SystemExit(f"{puzzle} took {result.cost} moves, but the file says {moves}.")
    total = sum(result.cost for result, _ in runs)
    row(f"{len(runs)} boards, {total:,} moves in all", duration(sum(s for _, s in runs)), "")
    slowest, seconds = max(runs, key=lambda run: run[1])
    memory = peak_megabytes(lambda: fifteen.solve(slowest.problem))
    row("the slowest of them", duration(seconds), f"{memory:.0f} MB more")
