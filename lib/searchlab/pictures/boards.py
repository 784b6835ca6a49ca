"""Things made of squares: grids, sliding tiles, queens and blocks."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import dedent
from typing import Any

from searchlab.drawing.picture import (
    BLUE,
    COLORS,
    DARK,
    GRAY,
    INK,
    PANEL,
    WHITE,
    WOOD,
    YELLOW,
    Picture,
)
from searchlab.errors import ProblemError
from searchlab.words import listed


def draw_grid(
    rows: str | Sequence[Sequence[object]], colors: Mapping[Any, str] | None = None
) -> Picture:
    """A grid of symbols. A dot or a space is an empty cell, and `#` is a wall.

    >>> draw_grid(["S.#", "..G"]).alt
    'A grid with the rows S.# / ..G'
    """
    if isinstance(rows, str):
        rows = dedent(rows.replace("\r\n", "\n")).strip("\n").splitlines()
    if not all(isinstance(row, Iterable) for row in rows) or not any(map(len, rows)):
        raise ProblemError('draw_grid takes a list of rows, as in ["S.#", "..G"].')
    cells = [[str(cell) for cell in row] for row in rows]
    colors = {str(symbol): color for symbol, color in (colors or {}).items()}
    across = max(map(len, cells))
    side = max(16, min(48, 640 // across, 300 // len(cells)))
    alt = "A grid with the rows " + " / ".join("".join(row) for row in cells)
    picture = Picture(side * across + 4, side * len(cells) + 4, alt)
    for r, row in enumerate(cells):
        for c, cell in enumerate(row):
            x, y = 2 + c * side, 2 + r * side
            fill = colors.get(cell, GRAY if cell == "#" else WHITE)
            picture.rect(x, y, side, side, fill=fill, stroke=GRAY, line=1)
            if cell not in ("#", ".", " "):
                picture.text(cell, x + side / 2, y + side / 2, side * 0.55, DARK, room=side)
    return picture


def draw_tiles(board: Sequence[int], goal: Sequence[int] | None, columns: int) -> Picture:
    """A tile that is in its place is round-cornered and blue."""
    rows = len(board) // columns
    side = max(34, min(64, 260 // max(rows, columns)))
    alt = "Tiles, row by row: " + " ".join(str(tile or "blank") for tile in board)
    picture = Picture(side * columns + 12, side * rows + 12, alt)
    picture.rect(1, 1, picture.width - 2, picture.height - 2, 8, fill=PANEL, stroke=GRAY)
    for cell, tile in enumerate(board):
        if tile:
            x, y = 8 + cell % columns * side, 8 + cell // columns * side
            fill, radius = (BLUE, 14) if goal and tile == goal[cell] else (YELLOW, 3)
            picture.rect(x, y, side - 4, side - 4, radius, fill=fill, stroke=DARK)
            picture.text(tile, x + side / 2 - 2, y + side / 2 - 2, side * 0.45, DARK, bold=True)
    return picture


def draw_queens(n: int, queens: Sequence[tuple[int, int]]) -> Picture:
    """Each queen is a (row, column)."""
    side = 300 / n
    alt = f"A board of {n} by {n} with queens at (row, column) {listed(queens) if queens else '-'}"
    picture = Picture(326, 326, alt)
    picture.rect(24, 24, 300, 300, fill=WHITE, stroke=GRAY)
    odd = [f"M{24 + i * side:.1f} 24 h{side:.2f} v300 h{-side:.2f} z" for i in range(1, n, 2)]
    # Drawn the other way around, the rows cancel the columns where they cross.
    odd += [f"M24 {24 + i * side:.1f} v{side:.2f} h300 v{-side:.2f} z" for i in range(1, n, 2)]
    picture.path(*odd, fill="#b9dcf2")
    for i in range(0, n, -(-n // 16)):
        for x, y in ((24 + (i + 0.5) * side, 12), (12, 24 + (i + 0.5) * side)):
            picture.text(i, x, y, 13, small_print=True)
    crown = Picture(40, 40, "queen")
    crown.path("M9 33 L5 12 l9 9 l6 -14 l6 14 l9 -9 L31 33 z", fill=DARK, stroke=DARK)
    for row, column in queens:
        picture.place(crown, 24 + column * side, 24 + row * side, side / 40)
    return picture


def draw_blocks(stacks: Sequence[str], goal: Sequence[str]) -> Picture:
    """The stacks on a table, and the goal, smaller, beside them."""
    names = sorted("".join(goal or stacks))
    side = max(16, min(40, 220 // len(names)))
    table = len(names) * (side + 8) + 16
    alt = f"Stacks, bottom to top: {listed(stacks)}"
    alt += f". Goal: {listed(goal)}" if goal else ""
    picture = Picture(table + 50 + len(goal) * (side + 8) * 0.7, len(names) * side + 44, alt)
    floor = picture.height - 34
    picture.rect(0, floor, table, 8, 2, fill=WOOD)
    for towers, left, size, is_goal in (
        (stacks, 12, side, False),
        (goal, table + 30, side * 0.7, True),
    ):
        for place, stack in enumerate(towers):
            # A stack stands on its bottom block's own spot, so that it stays put.
            spot = place if is_goal or stack[:1] not in names else names.index(stack[0])
            for level, block in enumerate(stack):
                x, y = left + spot * (size + 8 * size / side), floor - (level + 1) * size
                color = COLORS[names.index(block) % len(COLORS)] if block in names else WHITE
                picture.rect(x, y, size, size, 3, fill=color, stroke=INK)
                picture.text(block, x + size / 2, y + size / 2, size * 0.65, DARK, bold=True)
    if goal:
        picture.text("goal", (table + 14 + picture.width) / 2 - 4, floor + 20, 15, small_print=True)
    return picture
