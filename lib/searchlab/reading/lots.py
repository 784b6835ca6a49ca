"""A parking lot, however it is typed."""

import re
from collections.abc import Iterable

from searchlab.errors import ProblemError
from searchlab.pictures.lots import SIDE, Lot, cars_in, lies_across
from searchlab.words import counted, short

GAPS = " _-0·*"


def read_lot(given: object) -> Lot:
    """Six rows of six marks, in which each letter is one straight car.

    >>> read_lot("____b_ ____b_ aa__b_ ______ __ccc_ ______")
    ('....B.', '....B.', 'AA..B.', '......', '..CCC.', '......')
    """
    lot = read_marks(given)
    cars = cars_in(lot)
    for car, cells in cars.items():
        rows, columns = {r for r, _ in cells}, {c for _, c in cells}
        if len(cells) == 1:
            raise ProblemError(
                f"Car {car} has only one cell, in row {cells[0][0]}. A car needs at least two."
            )
        if len(rows) > 1 and len(columns) > 1:
            raise ProblemError(
                f"Car {car} is bent, or two cars share its letter. "
                "A car lies in one row or in one column."
            )
        if sum(cells[-1]) - sum(cells[0]) >= len(cells):
            raise ProblemError(f"Car {car} has a gap in it. Give each car a letter of its own.")
    if "A" not in cars:
        raise ProblemError("There is no car A. Write A for the car that has to get out.")
    if not lies_across(cars["A"]):
        raise ProblemError("Car A is vertical, so it can never drive right. Lay it along a row.")
    return lot


def read_marks(given: object) -> Lot:
    """The six rows, whether or not their letters make up cars."""
    rows = _rows(given)
    if len(rows) == 1:
        marks = re.sub(r"\s", "", rows[0])
        if len(marks) != SIDE * SIDE:
            raise ProblemError(
                f"A lot on one line needs 36 marks, but {short(given)} has {len(marks)}. "
                "Put a slash between the rows, and a dot for each empty cell."
            )
        rows = [marks[i : i + SIDE] for i in range(0, len(marks), SIDE)]
    if len(rows) != SIDE:
        raise ProblemError(f"A lot has 6 rows, but this one has {len(rows)}.")
    # Among capitals, a small o is an empty cell, as in published collections of lots.
    gaps = GAPS + "o" * ("A" in "".join(rows))
    return tuple(_row(row, number, gaps) for number, row in enumerate(rows))


def _rows(given: object) -> list[str]:
    if isinstance(given, str):
        typed = re.sub(r"\]\s*,\s*\[", "/", given.lstrip("\ufeff"))
        typed = re.sub(r"""[\[\]()"']""", "", typed)
        rows = [row for row in re.split(r"[/|;\r\n]", typed) if row.strip() or len(row) == SIDE]
        if len(rows) > SIDE:
            rows = [row for row in rows if row.strip()]
        if len(rows) == 1 and len(words := rows[0].replace(",", " ").split()) == SIDE:
            rows = words
        return [row.replace(",", "") for row in rows]
    if not isinstance(given, Iterable) or isinstance(given, set | frozenset | dict):
        raise ProblemError(
            f'A lot is six rows of text, as in "....B./....B./AA..B./...", not {short(given)}.'
        )
    rows = [_joined(row) for row in given]
    return ["".join(rows).replace(" ", ".")] if len(rows) == SIDE * SIDE else rows


def _joined(row: object) -> str:
    if isinstance(row, str) and row:
        return row
    return (
        "".join(map(_joined, row)) if isinstance(row, Iterable) and row != "" else str(row or ".")
    )


def _row(typed: str, number: int, gaps: str) -> str:
    marks = typed if len(typed) == SIDE else re.sub(r"\s", "", typed)
    which = f"Row {number} (counting from 0), {typed.strip()!r},"
    if len(marks) != SIDE:
        raise ProblemError(f"{which} has {counted(len(marks), 'mark')}, but a row needs 6.")
    marks = "".join("." if mark in gaps else mark for mark in marks)
    if odd := re.search(r"[^A-Za-z.]", marks):
        raise ProblemError(f"{which} holds {odd[0]!r}. Use letters for cars, and dots for gaps.")
    return marks.upper()
