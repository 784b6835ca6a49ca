"""Color a map so that neighbors differ."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

from searchlab.drawing.picture import Picture
from searchlab.errors import ProblemError
from searchlab.pictures.maps import draw_network, draw_outlines
from searchlab.problem import Problem
from searchlab.reading.atlas import borders_of, read_map
from searchlab.reading.numbers import whole
from searchlab.words import short, text

Coloring = tuple[int | None, ...]  # a state: the color (1, 2, ...) of each of `regions`, or None


class MapColoring(Problem):
    """A move colors the region that has the fewest colors left.

    The map is "Australia", "United States", a grid of letters, a dict of neighbors, or a
    networkx graph.

    >>> from searchlab import backtrack
    >>> puzzle = MapColoring({"WA": ["NT", "SA"], "NT": ["SA"]}, colors=3)
    >>> puzzle.coloring(next(backtrack(puzzle)))
    {'WA': 1, 'NT': 2, 'SA': 3}
    """

    def __init__(self, borders: Any = "Australia", colors: int = 4) -> None:
        if isinstance(borders, list | tuple) and all(isinstance(row, str) for row in borders):
            borders = "/".join(borders)
        self.outlines = read_map(borders) if isinstance(borders, str) else None
        self.borders = both_ways(borders_of(self.outlines) if self.outlines else borders)
        self.regions = list(self.borders)
        self.colors = whole(colors, "The number of colors", most=1000)
        index = {region: i for i, region in enumerate(self.regions)}
        self.neighbors = [[index[other] for other in others] for others in self.borders.values()]
        start = (None,) * len(self.regions)
        super().__init__(
            start, self.moves, goal=lambda coloring: None not in coloring, fixed_depth=True
        )

    def moves(self, coloring: Coloring) -> Iterator[tuple[str, Coloring]]:
        def urgency(i: int) -> tuple[int, int]:
            """Colors ruled out, and for ties, neighbors still to be colored."""
            around = [coloring[j] for j in self.neighbors[i]]
            return len({None, *around}), around.count(None)

        if blank := [i for i, color in enumerate(coloring) if color is None]:
            i = max(blank, key=urgency)
            taken = {coloring[j] for j in self.neighbors[i]}
            for color in range(1, self.colors + 1):
                if color not in taken:
                    after = (*coloring[:i], color, *coloring[i + 1 :])
                    yield f"Give {text(self.regions[i])} color {color}", after

    def coloring(self, state: Coloring) -> dict[Hashable, int]:
        """The state as a dict, without the regions that have no color yet."""
        return {region: color for region, color in zip(self.regions, state, strict=False) if color}

    def describe(self, state: Coloring) -> str:
        return " ".join(str(color or ".") for color in state) or "blank"

    def draw(self, state: Coloring) -> Picture:
        if self.outlines:
            return draw_outlines(self.outlines, self.coloring(state))
        return draw_network(self.borders, self.coloring(state))


def both_ways(given: Any) -> dict[Hashable, list[Hashable]]:
    """Each region's neighbors. A border listed one way counts both ways."""
    given = getattr(given, "adj", given)  # a networkx graph
    if not isinstance(given, Mapping) or not given:
        raise ProblemError(f'Give the map as a dict like {{"A": ["B", "C"]}}, not {short(given)}.')
    borders: dict[Hashable, dict[Hashable, None]] = {region: {} for region in given}
    for region, others in given.items():
        if isinstance(others, str) and others not in given:
            others = [part.strip() for part in others.split("," if "," in others else None)]
        elif isinstance(others, str) or not isinstance(others, Iterable):
            others = [] if others is None else [others]
        for other in sorted(others, key=text) if isinstance(others, set | frozenset) else others:
            if other == region:
                raise ProblemError(f"{text(region)} is listed as its own neighbor. Remove that.")
            borders[region][other] = borders.setdefault(other, {})[region] = None
    spellings: dict[str, Hashable] = {}
    for region in borders:
        first = spellings.setdefault(text(region).strip().casefold(), region)
        if first != region and region not in given:
            raise ProblemError(
                f"Are {first!r} and {region!r} one region? Spell it one way, or else give each "
                "an entry of its own."
            )
    return {region: list(others) for region, others in borders.items()}
