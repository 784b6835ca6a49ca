"""Runs CLIPS programs in a process of its own, since CLIPS can crash or hang a process.

`process.py` starts this as a script, in a folder that holds `program0.clp`, `program1.clp` and so
on. It leaves `records.json`. It names each rule in `fired.txt` at once, in case it gets no further.
"""

import json
import os
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

import clips

AGENDA_LENGTH = 8
MOST_TEXT = 30_000_000
ORPHAN_SECONDS = 60  # of CPU time, in case nobody is left to stop this process
RECORDS: list[dict[str, Any]] = []


class Listener(clips.Router):  # type: ignore[misc]
    """Hears all that CLIPS writes, piece by piece, and notes the agenda before each firing."""

    def __init__(self, environment: Any, log: BinaryIO) -> None:
        super().__init__("searchlab", 40)
        self.environment, self.log, self.length = environment, log, 0
        self.fired, self.next_firing, self.rule, self.rule_at = 0, "FIRE    1 ", "", -1
        self.pieces: list[Any] = []
        self.errors: list[str] = []

    def query(self, name: str) -> bool:
        return name in ("stdin", "stdout", "stderr", "stdwrn")

    def write(self, name: str, piece: str) -> None:
        if name == "stderr":
            self.errors.append(piece)
        elif name == "stdout":
            if piece == self.next_firing:  # exactly, since a program may print FIRE too
                self.fired += 1
                self.next_firing = f"FIRE {self.fired + 1:4} "
                self.pieces.append(self.agenda())
                self.rule_at = len(self.pieces) + 1
            elif len(self.pieces) == self.rule_at:
                self.rule = piece
                self.log.write(f"{piece}\n".encode())
            self.pieces.append(piece)
        self.length += len(piece) + 4
        if self.length > MOST_TEXT:
            self.pieces.clear()
            self.stop("flood")

    def read(self, name: str) -> int:
        self.stop("read")

    def exit(self, code: int) -> None:
        self.stop("exit")

    def agenda(self) -> list[str]:
        """The first activations of every module, the current one first."""
        current = self.environment.current_module
        waiting: list[str] = []
        for module in sorted(self.environment.modules(), key=lambda module: module != current):
            self.environment.current_module = module
            waiting += map(str, islice(self.environment.activations(), AGENDA_LENGTH))
        self.environment.current_module = current
        return waiting[:AGENDA_LENGTH]

    def note(self, ending: str, waiting: list[str]) -> None:
        errors, pieces = "".join(self.errors[:200]), [*self.pieces, waiting]
        RECORDS.append({"ending": ending, "pieces": pieces, "errors": errors, "rule": self.rule})

    def stop(self, ending: str) -> NoReturn:
        self.note(ending, [])
        leave()


def leave() -> NoReturn:
    Path("records.json").write_text(json.dumps(RECORDS), encoding="utf-8")
    os._exit(0)  # this may be inside a call from CLIPS, which would swallow an exception


def trace(program: str, limit: int, strategy: str, log: BinaryIO) -> None:
    environment = clips.Environment()
    listener = Listener(environment, log)
    environment.add_router(listener)
    try:
        environment.load(program)
        for command in ("seed 1", f"set-strategy {strategy}", "watch facts", "watch rules"):
            environment.eval(f"({command})")
        environment.reset()
    except clips.CLIPSError as error:
        listener.errors = listener.errors or [str(error)]
    fired = 0 if listener.errors else environment.run(limit)
    if listener.errors:
        listener.stop("error")
    if fired > listener.fired or environment.eval("(get-watch-item facts)") != "TRUE":
        listener.stop("unwatch")
    waiting = listener.agenda()
    listener.note("limit" if fired == limit and waiting else "done", waiting)


def main(programs: int, limit: int, strategy: str, most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_CPU, (ORPHAN_SECONDS, ORPHAN_SECONDS))
        if sys.platform == "linux":
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
    with Path("fired.txt").open("wb", buffering=0) as log:
        for number in range(programs):
            log.write(b"\n")
            trace(f"program{number}.clp", limit, strategy, log)
            if RECORDS[-1]["ending"] != "done":
                break
        leave()


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
