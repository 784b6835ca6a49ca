"""n queens on an n by n board, none attacking another."""

from collections.abc import Iterator
from functools import lru_cache
from operator import getitem

from searchlab.drawing.picture import Picture
from searchlab.pictures.boards import draw_queens
from searchlab.problem import Problem
from searchlab.reading.numbers import whole

Board = tuple[int | None, ...]  # a state: for each row, the column of its queen, or None


class Queens(Problem):
    """A move fills the row with the fewest safe squares, working from the middle outward.

    >>> from searchlab import backtrack
    >>> sorted(backtrack(Queens(4)))
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """

    def __init__(self, n: int = 8) -> None:
        self.n = n = whole(n, "n", most=200)
        super().__init__(
            (None,) * n, self.moves, goal=lambda board: None not in board, fixed_depth=True
        )
        self.middle_out = sorted(range(n), key=lambda i: abs(i - n // 2))
        # A set of lines is an integer, with a bit for each: first the n columns, then the rising
        # diagonals, then the falling ones. Here are the three lines through each square.
        self.lines = [
            {None: 0} | {c: 1 << c | 1 << n + c + r | 1 << 4 * n + c - r for c in range(n)}
            for r in range(n)
        ]
        self._choices = lru_cache(20_000)(self.choices)

    def moves(self, board: Board) -> Iterator[tuple[str, Board]]:
        n, taken = self.n, sum(map(getitem, self.lines, board))
        free, rising, falling = ~taken & (1 << n) - 1, taken >> n, taken >> 3 * n
        fewest, best_row, best = n + 1, 0, 0
        for row in self.middle_out:
            if board[row] is None:
                safe = free & ~(rising >> row | falling >> n - row)
                if (options := safe.bit_count()) < fewest:
                    fewest, best_row, best = options, row, safe
                    if options < 2:
                        break  # a dead end or a forced move: no need to look further
        after = list(board)
        for move, column in self._choices(best_row, best):
            after[best_row] = column
            yield move, tuple(after)

    def choices(self, row: int, safe: int) -> list[tuple[str, int]]:
        return [(f"Queen on row {row}, column {c}", c) for c in self.middle_out if safe >> c & 1]

    def describe(self, state: Board) -> str:
        return " ".join("." if column is None else str(column) for column in state) or "empty"

    def draw(self, state: Board) -> Picture:
        return draw_queens(self.n, [(r, c) for r, c in enumerate(state) if c is not None])
