"""River puzzles with n people of one kind and n of another, where only their numbers matter."""

from searchlab.pictures.figures import Figure
from searchlab.puzzles.river import Group, River, Scene
from searchlab.reading.numbers import whole


class Pairs(River):
    """With `merge_renamings`, scenes with the same head counts are one state.

    Crews that differ only by renaming are then left out of `moves` too. Moves still name people.
    """

    kinds: dict[str, str]  # the name of each of the two kinds, and the shape that it is drawn in

    def __init__(
        self,
        n: int = 3,
        boat: int = 2,
        island: bool = False,
        trips: str = "any",
        merge_renamings: bool = True,
    ) -> None:
        self.n = whole(n, "n", most=1000)
        rows = [
            {f"{kind} {i}": Figure(shape, f"{kind[0].upper()}{i}") for i in range(1, self.n + 1)}
            for kind, shape in self.kinds.items()
        ]
        super().__init__(rows, whole(boat, "The number of seats in the boat"), island, trips)
        self.first_kind, self.merge_renamings = frozenset(rows[0]), merge_renamings
        self.count = self.remember(
            lambda group: (len(group & self.first_kind), len(group - self.first_kind))
        )
        if merge_renamings:
            self.key = self.head_counts

    def head_counts(self, scene: Scene) -> object:
        return self.count(scene.left), self.count(scene.island), scene.boat

    def lots(self, scene: Scene) -> tuple[Group, ...]:
        if not self.merge_renamings:
            return super().lots(scene)
        first = self.first_kind
        lots = [lot for alike in self.alike(scene) for lot in (alike & first, alike - first) if lot]
        return tuple(lots)

    def alike(self, scene: Scene) -> list[Group]:
        """Those at the boat, split up by whatever tells them apart other than their kind."""
        return [getattr(scene, scene.boat)]
