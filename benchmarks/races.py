"""searchlab beside its peers, on the same work."""

from functools import partial

from benchmarks import peers
from benchmarks.measure import Work, duration, heading, peak_megabytes, row, timed
from searchlab import Problem, a_star, backtrack, breadth_first, fifteen
from searchlab.puzzles import Jugs, Queens, SlidingPuzzle

HARDEST = "867254301"
SLOW = 3  # seconds; the memory of slower work is not traced


def race(title: str, ours: Work, theirs: dict[str, Work]) -> None:
    answer, seconds = timed(ours)
    row(title, "searchlab", duration(seconds), "", f"{peak_megabytes(ours):.1f} MB")
    for name, work in theirs.items():
        other, their_seconds = timed(work)
        if other != answer:
            raise SystemExit(f"{title}: searchlab says {answer}, but {name} says {other}.")
        memory = f"{peak_megabytes(work):.1f} MB" if their_seconds < SLOW else "-"
        row("", name, duration(their_seconds), f"{their_seconds / seconds:.2f}", memory)


def race_breadth_first(title: str, problem: Problem, *others: Work) -> None:
    theirs = {peer.__name__.replace("_", " "): partial(peer, problem) for peer in others}
    race(f"`breadth_first`, {title}", lambda: breadth_first(problem).cost, theirs)


def manhattan(board: tuple[int, ...]) -> int:
    return sum(
        abs(i // 3 - (t - 1) // 3) + abs(i % 3 - (t - 1) % 3) for i, t in enumerate(board) if t
    )


def run() -> None:
    heading("Work", "Solver", "Time", "Times ours", "Peak memory")
    hardest, plain = SlidingPuzzle(HARDEST), (peers.bare_loop, peers.textbook)
    race_breadth_first("five jugs", Jugs((27, 17, 11, 8, 3), 4), *plain)
    race_breadth_first("hardest 8-puzzle", hardest, *plain)
    # simpleai searches its whole frontier for each child, so it gets smaller problems.
    race_breadth_first("three jugs", Jugs((17, 11, 8), 4), *plain, peers.simpleai)
    race_breadth_first(
        "8-puzzle, 16 moves", SlidingPuzzle.shuffled(3, 3, 16, 2), *plain, peers.simpleai
    )
    for title, problem in (
        ("Manhattan", hardest.but(heuristic=manhattan)),
        ("own heuristic", hardest),
    ):
        theirs = {"astar": partial(peers.pypi_astar, problem)}
        race(f"`a_star`, hardest 8-puzzle, {title}", lambda p=problem: a_star(p).cost, theirs)
    race(
        "hardest 8-puzzle",
        lambda: a_star(SlidingPuzzle(HARDEST)).cost,
        {"slidingpuzzle": partial(peers.sliding_puzzle, hardest)},
    )
    race(
        "all solutions of 10 queens",
        lambda: sum(1 for _ in backtrack(Queens(10))),
        {"python-constraint2": partial(peers.constraint_queens, 10)},
    )
    fifteen.tables()
    boards = [SlidingPuzzle.shuffled(4, 4, 40, seed) for seed in range(20)]
    race(
        "twenty 15-puzzles, shuffled by 40 moves",
        lambda: [fifteen.solve(board).cost for board in boards],
        {"slidingpuzzle": lambda: list(map(peers.sliding_puzzle, boards))},
    )
