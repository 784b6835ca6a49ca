"""The 8-puzzle, the 15-puzzle, and sliding tiles on any other rectangle."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter
from random import Random
from typing import Any

from searchlab.drawing.picture import Picture
from searchlab.errors import ProblemError
from searchlab.pictures.boards import draw_tiles
from searchlab.problem import Problem
from searchlab.reading.boards import MOST_CELLS, read_board, square_side
from searchlab.reading.numbers import whole
from searchlab.speedups.tile_distance import Board, tile_distance

WAYS = {"down": (1, 0), "up": (-1, 0), "right": (0, 1), "left": (0, -1)}
# The cell of the tile, a sentence for whichever tile it is, and a function that moves it.
Slide = tuple[int, list[str], Callable[[Board], Board]]


class SlidingPuzzle(Problem):
    """Slide a tile into the blank. The default goal is the tiles in order, with the blank last.

    A state is a tuple of the tiles, row by row, with 0 for the blank.

    >>> from searchlab import a_star
    >>> a_star(SlidingPuzzle("1 2 3 / 4 5 6 / _ 7 8")).moves
    ['Slide 7 left', 'Slide 8 left']
    """

    def __init__(self, board: Any, goal: Any = None, columns: int | None = None) -> None:
        start, shown = read_board(board, "The board")
        in_order = (*range(1, len(start)), 0), None
        goal, goal_shown = in_order if goal is None else read_board(goal, "The goal")
        given = None if columns is None else whole(columns, "columns")
        self.width = width = given or shown or goal_shown or square_side(len(start))
        if len(goal) != len(start) or len(start) % width or {shown, goal_shown} - {width, None}:
            raise ProblemError("The board, the goal and columns must all have the same shape.")
        self.height = height = len(start) // width
        heuristic = tile_distance(goal, width)
        super().__init__(start, self.moves, goal, heuristic=heuristic, reversible=True)
        self.home = {tile: divmod(cell, width) for cell, tile in enumerate(goal)}
        self.slides = slides_by_blank(height, width)
        self.impossible = self.wrong_parity()

    @classmethod
    def shuffled(
        cls, rows: int = 3, columns: int = 3, moves: int | None = None, seed: int | None = None
    ) -> "SlidingPuzzle":
        """A solvable board: so many random slides from the goal, or else any with equal chance."""
        cells = whole(whole(rows, "rows") * whole(columns, "columns"), "The cells", 2, MOST_CELLS)
        random, board = Random(seed), (*range(1, cells), 0)
        if moves is None and 1 not in (rows, columns):
            while (puzzle := cls(random.sample(board, cells), columns=columns)).impossible:
                pass
            return puzzle
        puzzle, last = cls(board, columns=columns), board
        for _ in range(whole(cells if moves is None else moves, "moves", 0, 100_000)):
            onward = [after for _, after in puzzle.moves(board) if after != last]
            board, last = random.choice(onward or [last]), board
        return cls(board, columns=columns)

    def moves(self, board: Board) -> Iterator[tuple[str, Board]]:
        for cell, sentences, swap in self.slides[board.index(0)]:
            yield sentences[board[cell]], swap(board)

    def wrong_parity(self) -> str | None:
        order = [self.home[tile] for tile in self.start if tile]
        inversions = sum(a > b for i, a in enumerate(order) for b in order[i + 1 :])
        if 1 in (self.width, self.height):
            return "In a single line, tiles cannot pass each other." if inversions else None
        rows_off = abs(self.start.index(0) // self.width - self.home[0][0])
        if (inversions + rows_off * (self.width - 1)) % 2 == 0:
            return None
        extra = f" and the blank is {rows_off} rows from its place" * (self.width % 2 == 0)
        return (
            f"The parity is wrong. Compared with the goal, the pairs of tiles in the wrong order "
            f"number {inversions}{extra}. The total is odd, and no slide can make it even."
        )

    def describe(self, state: Board) -> str:
        gap, cells = " " * (len(state) > 10), [str(tile or "_") for tile in state]
        return "/".join(
            gap.join(cells[i : i + self.width]) for i in range(0, len(cells), self.width)
        )

    def draw(self, state: Board) -> Picture:
        return draw_tiles(state, self.goal, self.width)


@lru_cache(maxsize=8)
def slides_by_blank(height: int, width: int) -> list[list[Slide]]:
    """The slides for each place of the blank, worked out once for a shape of board."""
    cells = range(height * width)
    slides: list[list[Slide]] = [[] for _ in cells]
    for way, (down, right) in WAYS.items():
        sentences = [f"Slide {tile} {way}" for tile in cells]
        for cell in cells:
            if 0 <= cell // width + down < height and 0 <= cell % width + right < width:
                blank, order = cell + down * width + right, list(cells)
                order[cell], order[blank] = blank, cell
                slides[blank].append((cell, sentences, itemgetter(*order)))
    return slides
