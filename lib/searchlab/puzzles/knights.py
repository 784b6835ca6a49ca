"""Knights and squires."""

from functools import cached_property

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

    @cached_property
    def couples(self) -> list[tuple[str, str]]:
        return list(zip(*self.rows, strict=True))

    def danger(self, group: Group) -> str | None:
        for knight, squire in self.couples:
            if squire in group and knight not in group:
                for other, _ in self.couples:
                    if other in group:
                        return f"{squire} would be with {other} without his own knight"
                break  # there is no knight here at all
        return None

    def alike(self, scene: Scene) -> list[Group]:
        """People are alike if their partners are in the same place."""
        here = getattr(scene, scene.boat)
        there = scene.right if scene.boat == "left" else scene.left
        together: list[str] = []
        partner_there: list[str] = []
        for knight, squire in self.couples:
            if knight in here and squire in here:
                together += knight, squire
            elif knight in there and squire in here:
                partner_there.append(squire)
            elif squire in there and knight in here:
                partner_there.append(knight)
        return [
            frozenset(together),
            frozenset(partner_there),
            here.difference(together, partner_there),
        ]
