"""Knights and squires."""

from collections.abc import Callable
from functools import cache, cached_property

from searchlab.puzzles.pairs import Pairs
from searchlab.puzzles.river import Group, Scene


class Knights(Pairs):
    """A squire may not be with another knight unless his own knight is there.

    Under this rule, two scenes with the same head counts differ only by renaming couples.

    >>> from searchlab import breadth_first
    >>> breadth_first(Knights(4, boat=2, island=True, trips="full_forward"))
    Solved in 16 moves.
    """

    kinds = {"knight": "knight", "squire": "squire"}

    def danger(self, group: Group) -> str | None:
        knights = group & self.first_kind
        if knights and (unguarded := group - knights - self.partners(knights)):
            return f"{min(unguarded)} would be with {min(knights)} without his own knight"
        return None

    @cached_property
    def partners(self) -> Callable[[Group], Group]:
        """A function from some people to their knights and squires."""
        couples = list(zip(*self.rows, strict=True))
        partner = dict(couples) | {squire: knight for knight, squire in couples}
        return cache(lambda group: frozenset(partner[person] for person in group))

    def alike(self, scene: Scene) -> list[Group]:
        """People are alike if their partners are in the same place."""
        here = getattr(scene, scene.boat)
        groups = scene.left, scene.island, scene.right
        return [here & self.partners(group) for group in groups if group]
