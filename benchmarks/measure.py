"""Time a piece of work, and find its peak memory."""

import gc
import tracemalloc
from collections.abc import Callable
from time import perf_counter
from typing import Any

Work = Callable[[], Any]


def timed(work: Work, runs: int = 5, patience: float = 4) -> tuple[Any, float]:
    """Its answer, and the least seconds of several runs. Slow work gets fewer runs."""
    times: list[float] = []
    while len(times) < runs and sum(times) < patience:
        gc.collect()
        start = perf_counter()
        answer = work()
        times.append(perf_counter() - start)
    return answer, min(times)


def peak_megabytes(work: Work) -> float:
    """In a run of its own, because tracing the memory slows Python down."""
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"
