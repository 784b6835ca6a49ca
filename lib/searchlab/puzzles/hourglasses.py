"""Hourglasses: time an interval that neither glass measures alone."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import gcd

from searchlab.drawing.picture import Picture
from searchlab.errors import ProblemError
from searchlab.pictures.vessels import draw_hourglasses
from searchlab.problem import Problem
from searchlab.reading.numbers import whole, wholes
from searchlab.words import counted, listed, sentence

# A state: the minutes left to run in each glass, and the minutes timed (None before timing starts).
Moment = tuple[tuple[int, ...], int | None]


class Hourglasses(Problem):
    """A move flips some glasses, perhaps starts timing, and waits until a glass runs out.

    With `from_start`, timing begins at once. Without `flip_running`, only a glass that has run
    out may be flipped. The cost is the total time.

    >>> from searchlab import uniform_cost
    >>> uniform_cost(Hourglasses((8, 3), 4)).cost
    10
    """

    def __init__(
        self,
        sizes: Iterable[int] = (8, 3),
        target: int = 4,
        from_start: bool = False,
        flip_running: bool = True,
    ) -> None:
        self.sizes, self.flip_running = wholes(sizes, "glass size"), flip_running
        if len(self.sizes) > 8:
            raise ProblemError("Use at most 8 glasses: each one doubles the number of moves.")
        self.target = target = whole(target, "The target")
        start = (0,) * len(self.sizes), 0 if from_start else None
        super().__init__(start, self.moves, goal=lambda state: state[1] == target)
        if target % (divisor := gcd(*self.sizes)):
            self.impossible = (
                f"A glass only ever runs out after a multiple of {divisor} minutes (the gcd of "
                f"the sizes), and {target} is no such multiple."
            )

    def moves(self, state: Moment) -> Iterator[tuple[str, Moment]]:
        tops, timed = state
        for flips in product((False, True), repeat=len(tops)):
            glasses = list(zip(self.sizes, tops, flips, strict=True))
            if not self.flip_running and any(top and flip for _, top, flip in glasses):
                continue
            turned = [size - top if flip else top for size, top, flip in glasses]
            if not any(turned):
                continue  # nothing would run
            wait = min(top for top in turned if top)
            after = tuple(max(0, top - wait) for top in turned)
            steps = [f"flip {listed(s for s, _, flip in glasses if flip)}"] if any(flips) else []
            waiting = f"wait {counted(wait, 'minute')}"
            if timed is None:
                yield sentence(", ".join([*steps, waiting])), (after, None)
                steps.append("start timing")
            if (total := (timed or 0) + wait) <= self.target:
                yield sentence(", ".join([*steps, waiting])), (after, total)

    def cost(self, state: Moment, move: str, next_state: Moment) -> int:
        return int(move.split()[-2].replace(",", ""))  # the sentence ends "wait 3 minutes"

    def columns(self, state: Moment) -> dict[str, object]:
        tops, timed = state
        glasses = {f"left in glass {i + 1}": top for i, top in enumerate(tops)}
        return {**glasses, "timed": "-" if timed is None else timed}

    def draw(self, state: Moment) -> Picture:
        return draw_hourglasses(self.sizes, *state)
