"""Read a sliding-tile board, however it is typed."""

import re
from collections import Counter
from collections.abc import Iterable
from math import isqrt
from typing import Any

from searchlab.errors import ProblemError
from searchlab.reading.numbers import whole
from searchlab.words import listed, short

BLANKS = ("_", "__", ".", "-", "x", "", "none")
MOST_CELLS = 400


def read_board(board: Any, name: str) -> tuple[tuple[int, ...], int | None]:
    """The tiles row by row, with 0 for the blank, and the row length if the layout shows it.

    >>> read_board("12/3_/45", "The board")
    ((1, 2, 3, 0, 4, 5), 2)
    """
    rows = _rows(board, name)
    if len({len(row) for row in rows}) > 1:
        lengths = listed(len(row) for row in rows)
        raise ProblemError(f"{name} has rows of {lengths} cells. Write the blank as _ or 0.")
    cells = [cell for row in rows for cell in row]
    if not 2 <= len(cells) <= MOST_CELLS:
        raise ProblemError(f"{name} needs 2 to {MOST_CELLS} cells, but it has {len(cells)}.")
    tiles = tuple(
        0 if str(cell).strip().lower() in BLANKS else whole(cell, "A tile", 0) for cell in cells
    )
    times, expected = Counter(tiles), range(len(tiles))
    faults = [f"{_tile(t)} is repeated" for t in times if times[t] > 1]
    faults += [f"{_tile(t)} is missing" for t in expected if t not in times]
    faults += [f"{_tile(t)} is too high" for t in times if t not in expected]
    if faults:
        raise ProblemError(
            f"{name} has {len(tiles)} cells, so it needs each of the tiles 1 to {len(tiles) - 1} "
            f"once, and a blank (_ or 0). But {listed(faults)}."
            + " Put spaces between the tiles if some have two digits."
            * (len(tiles) > 10)
        )
    return tiles, len(rows[0]) if len(rows) > 1 else None


def square_side(cells: int) -> int:
    if isqrt(cells) ** 2 != cells:
        raise ProblemError(
            f"{cells} cells make no square. If none is missing, show where the rows end, "
            'as in "123/45_", or pass columns=...'
        )
    return isqrt(cells)


def _rows(board: Any, name: str) -> list[list[Any]]:
    if isinstance(board, str | int):
        # On one line, a semicolon or a bar ends a row. On several, it stands between two cells.
        ends = r"[/\n\])]" if "\n" in str(board).strip() else r"[/;|\])]"
        lines = re.split(ends, str(board))
        rows = [row for line in lines if (row := re.findall(r"[^\s,;|\[('\"]+", line))]
        tokens = [token for row in rows for token in row]
        if (
            len(rows) == len(tokens) == isqrt(len(rows)) ** 2
            and min(map(len, tokens), default=0) == 1
        ):
            return [tokens]  # as in "1;2;3;0": a list of cells, not a tall, thin board
        if sum(map(len, tokens)) > 10:
            return rows
        if len(rows) == 1 and all(len(token) > 1 for token in tokens):
            rows = [[token] for token in tokens]  # as in "123 456 780"
        return [list("".join(row)) for row in rows]  # so few tiles have one digit each
    if not isinstance(board, Iterable):
        raise ProblemError(f'{name} is {short(board)}. Write it like "123/456/78_".')
    items = list(board)
    if items and all(isinstance(item, str) for item in items):
        if all(len(item) > 1 for item in items) and (len(items) < 10 or " " in items[0]):
            return _rows("/".join(items), name)
    elif items and all(isinstance(item, Iterable) for item in items):
        return [list(row) for row in items]
    return [items]


def _tile(tile: int) -> str:
    return f"tile {tile}" if tile else "the blank"
