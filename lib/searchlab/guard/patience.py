"""Stop Python code that runs too long or takes too much memory, and leave the kernel alive."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

import psutil

from searchlab.errors import SearchLimit
from searchlab.words import counted

MOST_BYTES = 1_500_000_000
Answer = TypeVar("Answer")


class _Stop(BaseException):
    """Not an `Exception`, so that a student's `except Exception` does not swallow it."""


def patiently(work: Callable[[], Answer], seconds: float) -> Answer:
    """Call `work`, or raise `SearchLimit` if it has not returned in time.

    >>> patiently(lambda: 1 + 1, seconds=5)
    2
    """
    worker = ctypes.c_ulong(threading.get_ident())
    process, done = psutil.Process(), threading.Event()
    most, deadline = process.memory_info().rss + MOST_BYTES, time.monotonic() + seconds
    reasons: list[str] = []

    def keep_watch() -> None:
        while not done.wait(0.3 if reasons else 0.05):
            if time.monotonic() > deadline:
                reasons.append(f"Gave up after {counted(seconds, 'second')}.")
            elif process.memory_info().rss > most:
                reasons.append("Gave up, because the memory was filling up.")
            if reasons and not done.is_set():
                # This works in any thread and on any system, which a signal does not.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(worker, ctypes.py_object(_Stop))

    watcher = threading.Thread(target=keep_watch, daemon=True)
    try:
        watcher.start()
        try:
            return work()
        finally:
            done.set()
            watcher.join()
    except _Stop:
        done.set()
        if not reasons:
            raise  # it is meant for an outer call
    raise SearchLimit(
        f"{reasons[0]} Is there a loop that never ends, or a space that is too large?"
    )
