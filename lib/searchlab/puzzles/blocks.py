"""The blocks world: restack lettered blocks, one at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from searchlab.drawing.picture import Picture
from searchlab.errors import ProblemError
from searchlab.pictures.boards import draw_blocks
from searchlab.problem import Problem
from searchlab.reading.numbers import several, whole
from searchlab.words import listed

Stacks = tuple[str, ...]  # a state: each stack from bottom to top, the stacks in sorted order


class Blocks(Problem):
    """Move a top block onto another, or onto the table, which has room for `max_stacks`.

    >>> from searchlab import breadth_first
    >>> breadth_first(Blocks(("ac", "b"), ("cba",))).moves
    ['Move c to the table', 'Move b onto c', 'Move a onto b']
    """

    def __init__(
        self,
        start: Iterable[str] = ("ac", "b"),
        goal: Iterable[str] = ("cba",),
        max_stacks: int | None = None,
    ) -> None:
        start, goal = read_stacks(start, "the start"), read_stacks(goal, "the goal")
        if odd := sorted(set("".join(start)) ^ set("".join(goal))):
            raise ProblemError(f"The start and the goal need the same blocks. Check {listed(odd)}.")
        self.max_stacks = None if max_stacks is None else whole(max_stacks, "max_stacks")
        if self.max_stacks and max(len(start), len(goal)) > self.max_stacks:
            raise ProblemError(f"The start or the goal has more than {max_stacks} stacks.")
        super().__init__(start, self.moves, goal, reversible=True)
        self.below = {block: stack[:i] for stack in goal for i, block in enumerate(stack)}
        self._least_moves = cache(self.least_moves)

    def moves(self, stacks: Stacks) -> Iterator[tuple[str, Stacks]]:
        for i, stack in enumerate(stacks):
            block, others = stack[-1], stacks[:i] + stacks[i + 1 :]
            rest = [stack[:-1]] if len(stack) > 1 else []
            if rest and len(stacks) != self.max_stacks:
                yield f"Move {block} to the table", tuple(sorted([*others, *rest, block]))
            for j, target in enumerate(others):
                after = [*others, *rest]
                after[j] = target + block
                yield f"Move {block} onto {target[-1]}", tuple(sorted(after))

    def heuristic(self, state: Stacks) -> int:
        return sum(map(self._least_moves, state))

    def least_moves(self, stack: str) -> int:
        """A misplaced block must move, and twice if it covers one that it is to end above."""
        return sum(
            1 if set(stack[:i]).isdisjoint(self.below[block]) else 2
            for i, block in enumerate(stack)
            if stack[:i] != self.below[block]
        )

    def describe(self, state: Stacks) -> str:
        return "|".join(state)

    def draw(self, state: Stacks) -> Picture:
        return draw_blocks(state, self.goal)


def read_stacks(given: Iterable[str], name: str) -> Stacks:
    """Stacks from ("ac", "b"), "ac b" or [["a", "c"], ["b"]]."""
    stacks = []
    for stack in several(given, f"the stacks of {name}"):
        blocks = [str(block) for block in stack] if isinstance(stack, Iterable) else [str(stack)]
        blocks = [block for block in blocks if block not in (" ", ",")]
        if odd := [block for block in blocks if len(block) != 1 or not block.isalnum()]:
            raise ProblemError(f"Name each block with one letter or digit, not {odd[0]!r}.")
        stacks.append("".join(blocks))
    if repeated := [block for block, times in Counter("".join(stacks)).items() if times > 1]:
        raise ProblemError(
            f"Each block can be in one place only, but {name} repeats {listed(repeated)}."
        )
    if not any(stacks):
        raise ProblemError(f"There are no blocks in {name}.")
    return tuple(sorted(filter(None, stacks)))
