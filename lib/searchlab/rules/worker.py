"""Runs one CLIPS program in a process of its own, since CLIPS can crash or hang a process.

`runner.py` starts this as a script, in a folder that holds `program.clp`. It leaves `record.json`.
"""

import json
import os
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import clips

AGENDA_LENGTH = 8
MOST_BYTES = 1_000_000_000
MOST_TEXT = 30_000_000


class Listener(clips.Router):  # type: ignore[misc]
    """Hears all that CLIPS writes, piece by piece, and notes the agenda before each firing."""

    def __init__(self, environment: Any) -> None:
        super().__init__("searchlab", 40)
        self.environment, self.length, self.fired = environment, 0, 0
        self.pieces: list[Any] = []
        self.errors: list[str] = []

    def query(self, name: str) -> bool:
        return name in ("stdout", "stderr", "stdwrn")

    def write(self, name: str, piece: str) -> None:
        if name == "stderr":
            self.errors.append(piece)
        elif name == "stdout":
            if piece == f"FIRE {self.fired + 1:4} ":  # exactly, since a program may print FIRE too
                self.fired += 1
                self.pieces.append(self.agenda())
            self.pieces.append(piece)
        self.length += len(piece) + 4
        if self.length > MOST_TEXT:
            self.finish("flood")

    def exit(self, code: int) -> None:
        self.finish("exit")

    def agenda(self) -> list[str]:
        """The first activations of every module, the current one first."""
        current = self.environment.current_module
        waiting: list[str] = []
        for module in sorted(self.environment.modules(), key=lambda module: module != current):
            self.environment.current_module = module
            waiting += map(str, islice(self.environment.activations(), AGENDA_LENGTH))
        self.environment.current_module = current
        return waiting[:AGENDA_LENGTH]

    def finish(self, ending: str) -> None:
        pieces = [] if ending == "flood" else self.pieces
        record = {"ending": ending, "pieces": pieces, "errors": "".join(self.errors[:200])}
        Path("record.json").write_text(json.dumps(record), encoding="utf-8")
        os._exit(0)  # this may be inside a call from CLIPS, which would swallow an exception


def main(limit: int, strategy: str) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    environment = clips.Environment()
    listener = Listener(environment)
    environment.add_router(listener)
    try:
        environment.load("program.clp")
        for command in ("seed 1", f"set-strategy {strategy}", "watch facts", "watch rules"):
            environment.eval(f"({command})")
        environment.reset()
    except clips.CLIPSError:
        listener.finish("error")
    fired = 0 if listener.errors else environment.run(limit)
    listener.pieces.append(waiting := listener.agenda())
    listener.finish(
        "error" if listener.errors else "limit" if fired == limit and waiting else "done"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
