"""Maps with outlines, and the borders that follow from them."""

import json
from collections.abc import Hashable, Mapping
from importlib.resources import files

from searchlab.errors import ProblemError
from searchlab.pictures.maps import Outline
from searchlab.words import listed

MAPS = {"australia": "australia", "unitedstates": "united_states"}
MAPS |= dict.fromkeys(("us", "usa"), "united_states")


def read_map(source: str) -> dict[Hashable, Outline]:
    """The map with this name, or else the one that this grid of letters shows."""
    name = MAPS.get("".join(filter(str.isalpha, source.lower())))
    if name is None:
        return _from_grid(source)
    regions = json.loads(files(__package__).joinpath(f"data/{name}.json").read_bytes())
    return {
        region: Outline([[(x, y) for x, y in ring] for ring in rings], (center[0], center[1]), room)
        for region, (rings, center, room) in regions.items()
    }


def borders_of(outlines: Mapping[Hashable, Outline]) -> dict[Hashable, list[Hashable]]:
    """Regions are neighbors if they share a stretch of outline. A shared point is not enough."""
    owner: dict[object, Hashable] = {}
    borders: dict[Hashable, list[Hashable]] = {region: [] for region in outlines}
    for region, outline in outlines.items():
        for edge in outline.edges():
            if (other := owner.setdefault(edge, region)) != region:
                borders[region].append(other)
    return borders


def _from_grid(grid: str) -> dict[Hashable, Outline]:
    """Each letter is a square of the region with that name. A dot is sea."""
    lines = grid.upper().replace("/", "\n").splitlines()
    rows = [row for line in lines if (row := [c for c in line if c not in " \t,;"])]
    if len(rows) < 2:
        raise ProblemError(
            f'There is no map called {grid!r}. Choose "Australia" or "United States", or type '
            'a grid of letters with two rows or more, such as "AAB/CCB".'
        )
    if len(lengths := {len(row) for row in rows}) > 1:
        raise ProblemError(
            f"The grid has rows of {listed(sorted(lengths))} cells. Fill the gaps with dots."
        )
    if odd := [mark for row in rows for mark in row if not mark.isalnum() and mark != "."]:
        raise ProblemError(f"A grid has letters, dots for sea and / between rows, not {odd[0]!r}.")
    outlines: dict[Hashable, Outline] = {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                outline = outlines.setdefault(letter, Outline([], (x + 0.5, y + 0.5), 0.5))
                outline.rings.append([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)])
    return outlines
