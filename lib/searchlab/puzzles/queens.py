"""n queens on an n by n board, none attacking another."""

from collections.abc import Iterator

from searchlab.drawing.boards import draw_queens
from searchlab.drawing.picture import Picture
from searchlab.problem import Problem
from searchlab.puzzles.reading import whole

Board = tuple[int | None, ...]  # a state: for each row, the column of its queen, or None


class Queens(Problem):
    """A move fills the row with the fewest safe squares, working from the middle outward.

    >>> from searchlab import backtrack
    >>> sorted(backtrack(Queens(4)))
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """

    fixed_depth = True

    def __init__(self, n: int = 8) -> None:
        self.n = n = whole(n, "n", most=200)
        super().__init__((None,) * n, self.moves, goal=lambda board: None not in board)
        self.middle_out = sorted(range(n), key=lambda i: abs(i - n // 2))

    def moves(self, board: Board) -> Iterator[tuple[str, Board]]:
        # Each of these integers is a set, with one bit for each column or diagonal that is taken.
        n, columns, rising, falling = self.n, 0, 0, 0
        for row, column in enumerate(board):
            if column is not None:
                columns |= 1 << column
                rising |= 1 << column + row
                falling |= 1 << column + n - row
        free = (1 << n) - 1 & ~columns
        fewest, best_row, best = n + 1, 0, 0
        for row in self.middle_out:
            if board[row] is None:
                safe = free & ~(rising >> row | falling >> n - row)
                if (options := safe.bit_count()) < fewest:
                    if not options:
                        return  # a dead end
                    fewest, best_row, best = options, row, safe
        above, below = board[:best_row], board[best_row + 1 :]
        for column in self.middle_out:
            if best >> column & 1:
                yield f"Queen on row {best_row}, column {column}", (*above, column, *below)

    def describe(self, state: Board) -> str:
        return " ".join("." if column is None else str(column) for column in state) or "empty"

    def draw(self, state: Board) -> Picture:
        return draw_queens(self.n, [(r, c) for r, c in enumerate(state) if c is not None])
