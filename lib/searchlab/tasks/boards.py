"""The 8-puzzle and the queens."""

from functools import partial
from itertools import combinations, permutations, product
from operator import ne
from random import Random

from searchlab.judging.judge import Student, Wrong, task
from searchlab.judging.kinds import judge_heuristic, judge_moves, yes_or_no
from searchlab.pictures.boards import draw_queens
from searchlab.problem import State
from searchlab.puzzles import Queens, SlidingPuzzle
from searchlab.search.best_first import a_star

Square = tuple[int, int]
GOALS = [tuple(map(int, goal)) for goal in ("123456780", "123804765", "012345678")]


@task("board")
def tile_moves(student: Student) -> None:
    puzzle, random = SlidingPuzzle(GOALS[0]), Random(8)
    for blank in [8, 7, 6, 5, 4, 3, 2, 1, 0] * 3:
        tiles = random.sample(range(1, 9), 8) if student.cases > 8 else list(range(1, 9))
        board = (*tiles[:blank], 0, *tiles[blank:])
        judge_moves(student, puzzle, board, fault=partial(_bad_slide, board))


def _bad_slide(board: State, child: State) -> str:
    if sorted(map(str, child)) != list("012345678"):
        return "A tile is lost or doubled. The tile and the blank must change places."
    if sum(map(ne, board, child)) > 2:
        return "More than one tile has moved. Start each move from a fresh copy of the board."
    return "That tile is not next to the blank. A slide cannot wrap around the edge of the board."


def _inversions(board: State) -> int:
    return sum(a > b > 0 for a, b in combinations(board, 2))


@task("board", "goal")
def tile_solvable(student: Student) -> None:
    random = Random(9)
    for goal in GOALS:
        near = [goal, *(child for _, child in SlidingPuzzle(goal).moves(goal))]
        near += [tuple({7: 8, 8: 7}.get(tile, tile) for tile in board) for board in near]
        for board in near + [tuple(random.sample(goal, 9)) for _ in range(30)]:
            puzzle = SlidingPuzzle(board, goal)
            said = yes_or_no(student(board, goal, picture=partial(puzzle.draw, board)))
            if said == bool(puzzle.impossible):
                counts = f"The board has {_inversions(board)}, and the goal has {_inversions(goal)}"
                why = f"Count the inversions, with the blank left out. {counts}."
                verdict = "cannot" if said else "can"
                raise Wrong(
                    f"You say {said}, but this board {verdict} reach the goal. {why}",
                    ("The goal", puzzle.draw(goal)),
                )


@task("board", "goal")
def tile_heuristic(student: Student) -> None:
    cases, random = [], Random(10)
    for goal in GOALS:
        puzzle = SlidingPuzzle(goal, goal)
        for length in [*range(24)] * 3:
            path = [goal]
            for _ in range(length):
                path.append(
                    random.choice([b for _, b in puzzle.moves(path[-1]) if b not in path[-2:]])
                )
            cases.append((puzzle, path[-1], len(a_star(puzzle.but(start=path[-1])).moves), (goal,)))
    judge_heuristic(
        student,
        cases,
        too_high="One slide takes one tile one step nearer to its cell in the given goal, at best, "
        "and the blank is not a tile.",
        baseline=lambda puzzle, board: sum(
            0 != a != b for a, b in zip(board, puzzle.goal, strict=True)
        ),
        too_weak="Do better than counting misplaced tiles: how far must each one travel?",
    )


def _line(a: Square, b: Square, amazon: bool = False) -> str | None:
    """How one piece attacks another, if it does."""
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    ways = {
        "along the row": not down,
        "along the column": not across,
        "along a diagonal": down == across,
        "by a knight's jump": amazon and down * across == 2,
    }
    return next((way for way, holds in ways.items() if holds), None)


def judge_attacks(student: Student, amazon: bool) -> None:
    for n in 2, 3, 4, 6:
        for a, b in permutations([(r, c) for r, c in product(range(n), repeat=2)], 2):
            said = yes_or_no(student(a, b, picture=partial(draw_queens, n, [a, b])))
            if said and not _line(a, b, amazon):
                raise Wrong(
                    f"You say that {a} attacks {b}, but no move leads from one to the other."
                )
            if not said and (way := _line(a, b, amazon)):
                raise Wrong(f"You miss that {a} attacks {b} {way}. Think of every direction.")


@task("a", "b")
def queen_attacks(student: Student) -> None:
    judge_attacks(student, amazon=False)


@task("a", "b")
def amazon_attacks(student: Student) -> None:
    judge_attacks(student, amazon=True)


@task("state", "n", "attacks")
def queen_moves(student: Student) -> None:
    for n, amazon in (1, False), (2, False), (4, False), (6, False), (6, True):

        def attacks(a: Square, b: Square, amazon: bool = amazon) -> bool:
            return bool(_line(a, b, amazon))

        puzzle, states = Queens(n), [tuple[int, ...]()]
        for state in states:
            fault = partial(_bad_queen, n, amazon, state)
            children = [(*state, column) for column in range(n)]
            legal = {
                c: f"Queen on row {len(state)}, column {c[-1]}" for c in children if not fault(c)
            }
            judge_moves(student, puzzle, state, n, attacks, legal=legal, fault=fault)
            states += legal


def _bad_queen(n: int, amazon: bool, state: State, child: State) -> str:
    if len(state) == n:
        return "The board is full, so there is no move."
    if child[:-1] != state or not child or child[-1] not in range(n):
        return f"A next state is this one with one more column, from 0 to {n - 1}, at its end."
    for a, b in combinations(enumerate(child), 2):
        if way := _line(a, b, amazon):
            use = " Use the attacks function that you are given." * amazon
            return f"The piece at {a} attacks the new one {way}.{use}"
    return ""
