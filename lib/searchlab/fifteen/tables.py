"""Pattern tables: for a group of tiles in any places, how many of their slides take them home.

The other tiles are all alike and slide for free. No slide is counted in two tables, so the values
of groups that share no tile can be added up.

A placing of the group is one integer, with four bits for the cell of each tile. A set of cells is
a 16-bit integer, with one bit for each cell.
"""

import builtins
import sys
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

Array: TypeAlias = NDArray[Any]
GROUPS = (1, 5, 6, 9, 10, 13), (7, 8, 11, 12, 14, 15), (2, 3, 4)
UNREACHED = 255


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0  # or tqdm starts a thread, and a browser has none


@cache
def tables() -> list[Array]:
    """The table of each group. They take a few seconds to build, once for each kernel."""
    # The bar shows no times, so that a notebook's output is the same on every run.
    look = "Building pattern tables {bar:20} {n} of {total}"
    in_notebook = hasattr(builtins, "get_ipython")  # where the error stream is shown in red
    stream = sys.stdout if in_notebook else sys.stderr
    bar = _Bar(GROUPS, file=stream, bar_format=look, ascii=".#", mininterval=0, miniters=1)
    return [pattern_table(group) for group in bar]


def pattern_table(group: Sequence[int], side: int = 4) -> Array:
    """Breadth-first search backward from the goal, a whole layer at a time.

    A state is a placing, and the region that the blank can roam without moving the group.

    >>> int(pattern_table([1])[15])  # tile 1 in the far corner
    6
    """
    regions = blank_regions(side)
    table = np.full(16 ** len(group), UNREACHED, np.uint8)
    reached = np.zeros(len(table), np.uint16)  # for each placing, where the blank has been
    layer = np.array([sum((tile - 1) << 4 * i for i, tile in enumerate(group))])
    blanks = regions[[sum(1 << tile - 1 for tile in group) * 16 + side * side - 1]]
    distance = 0
    while len(layer):
        reached[layer] |= blanks
        table[layer] = np.minimum(table[layer], distance)
        cells = [(layer >> 4 * i & 15).astype(np.uint16) for i in range(len(group))]
        bits = [1 << cell for cell in cells]
        taken = np.bitwise_or.reduce(bits)
        new = np.zeros_like(reached)
        for step in (-side, side, -1, 1):
            beside_blank = shifted(blanks, -step, side)
            for i, (cell, bit) in enumerate(zip(cells, bits, strict=True)):
                able = np.flatnonzero(bit & beside_blank != 0)
                moved = bit[able]
                now_taken = taken[able] ^ moved ^ shifted(moved, step, side)
                region = regions.take(now_taken.astype(np.intp) << 4 | cell[able])
                new[layer[able] + (step << 4 * i)] |= region
        new &= ~reached
        layer = np.flatnonzero(new != 0)
        blanks, distance = new[layer], distance + 1
    return table


def shifted(cells: Array, step: int, side: int) -> Array:
    """Move sets of cells by one step. What falls off the board is lost."""
    staying = sum(
        1 << cell
        for cell in range(side * side)
        if 0 <= cell + step < side * side and (abs(step) == side or 0 <= cell % side + step < side)
    )
    return (cells & staying) << step if step > 0 else (cells & staying) >> -step


@cache
def blank_regions(side: int) -> Array:
    """At `taken * 16 + cell`: the cells that a blank can reach from there, around those taken."""
    free = ~np.arange(1 << 16, dtype=np.uint16).repeat(16)
    regions = np.tile(1 << np.arange(16, dtype=np.uint16), 1 << 16)
    for _ in range(side * side):  # no way across the board is longer
        for step in (-side, side, -1, 1):
            regions |= shifted(regions, step, side) & free
    return regions
