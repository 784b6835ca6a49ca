"""The barrel and the hourglasses."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import gcd

from searchlab.judging.judge import Student, Wrong, task
from searchlab.judging.kinds import a_set, first, judge_heuristic, judge_moves, yes_or_no
from searchlab.pictures.vessels import draw_hourglasses
from searchlab.problem import State
from searchlab.puzzles import Barrel
from searchlab.search.breadth_first import breadth_first
from searchlab.words import counted, short

GLASSES = (2,), (3, 2), (8, 3), (2, 4, 3)


@task("state", "volumes")
def barrel_moves(student: Student) -> None:
    for volumes in (3, 2), (4, 7):
        puzzle = Barrel(volumes, 6)
        for state in sorted(
            product(range(volumes[0] + 1), range(volumes[1] + 1), range(9)), key=sum
        ):
            judge_moves(
                student, puzzle, state, volumes, fault=partial(_spill, volumes, state), cause=_kind
            )


def _spill(volumes: tuple[int, int], state: State, child: State) -> str:
    if [type(part) for part in child] != [int] * 3:
        return "A state is three whole numbers: the two jugs, then the barrel."
    if min(child) < 0:
        return "No amount can be below zero: you cannot scoop more than the barrel holds."
    if child[0] > volumes[0] or child[1] > volumes[1]:
        return "A jug overflows: only its free room can be filled."
    if child[0] != state[0] and child[1] != state[1]:
        return "A move uses one jug only. Water never goes from jug to jug."
    if child[2] != state[2] and sum(child) != sum(state):
        return "Water appears or vanishes: what the barrel gains the jug loses, and the reverse."
    return "A move goes on until the jug is full or empty, or the barrel is dry."


def _kind(missing: list[str]) -> str:
    kinds = {move.split()[0].lower() for move in missing}
    return f"Look at your {kinds.pop()} move, for both jugs." if len(kinds) == 1 else ""


@task("state", "volumes", "target")
def barrel_heuristic(student: Student) -> None:
    cases = [
        (puzzle, state, len(breadth_first(puzzle.but(start=state)).moves), (volumes, target))
        for volumes, target in [((3, 2), 20), ((2, 5), 30)]
        for puzzle in [Barrel(volumes, target)]
        for state in product((0, 1, volumes[0]), (0, volumes[1]), range(0, target + 6, 2))
    ]
    judge_heuristic(
        student,
        cases,
        too_high="By how much can one move change the barrel? A jug may be full already.",
        baseline=lambda puzzle, state: 1.0 * (not puzzle.is_goal(state)),
        too_weak="The more water is missing, the more moves it takes.",
    )


@task("volumes", "target")
def barrel_possible(student: Student) -> None:
    for a, b, target in sorted(product(range(1, 10), range(1, 10), range(1, 14)), key=sum):
        puzzle = Barrel((a, b), target)
        said = yes_or_no(student((a, b), target, picture=partial(puzzle.draw, puzzle.start)))
        if said and target % gcd(a, b):
            raise Wrong(
                f"You say yes, but {target} l is out of reach. List some amounts that the barrel "
                "can hold with these jugs. What do they have in common?"
            )
        if not said and target % gcd(a, b) == 0:
            moves = breadth_first(puzzle).moves
            scoop = " Water can be scooped out again, too." * any("Scoop" in m for m in moves)
            raise Wrong(f"You say no, but {counted(len(moves), 'move')} will do it.{scoop}")


def _moments() -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    for sizes in GLASSES:
        for tops in product(*(range(size + 1) for size in sizes)):
            yield sizes, tops


@task("tops")
def hourglass_wait(student: Student) -> None:
    for sizes, tops in _moments():
        if not any(tops):
            continue
        given = student(tops, picture=partial(draw_hourglasses, sizes, tops, None))
        match given:
            case [int(minutes), tuple(after)]:
                pass
            case _:
                raise Wrong(
                    f"You return {short(given)}. Return the minutes, and a tuple of the new tops."
                )
        wait = min(top for top in tops if top)
        if minutes != wait:
            why = "A glass that has run out does not count." if minutes == 0 else ""
            raise Wrong(f"You wait {minutes}, but the next glass runs out after {wait}. {why}")
        if after != tuple(max(0, top - wait) for top in tops):
            below = any(isinstance(top, int) and top < 0 for top in after)
            why = "Sand cannot go below zero." if below else "All running glasses lose the same."
            raise Wrong(f"After {counted(wait, 'minute')} the tops are not {short(after)}. {why}")


def judge_flips(student: Student, running_too: bool) -> None:
    for sizes, tops in _moments():
        picture = partial(draw_hourglasses, sizes, tops, None)
        given = a_set(student(tops, sizes, picture=picture), "tuples")
        free = set(product(*((top, size - top) for top, size in zip(tops, sizes, strict=True))))
        careful = {new for new in free if all(a in (0, b) for a, b in zip(tops, new, strict=True))}
        legal = free if running_too else careful
        if (given - legal) & free:
            raise Wrong(
                f"{short(first((given - legal) & free))} flips a glass that is still running."
            )
        if extra := given - legal:
            raise Wrong(
                f"No flips lead to {short(first(extra))}. Each result is a tuple with a number for "
                "each glass, and flipping puts on top just the sand that was at the bottom."
            )
        if missing := legal - given - {(0,) * len(tops)}:
            new = tops if tops in missing else first(missing)
            why = (
                "Flipping nothing is a choice too."
                if new == tops
                else "Each glass may be flipped or left alone, whatever you do with the others."
            )
            raise Wrong(
                f"You leave out {new}. {why}", ("Missing", draw_hourglasses(sizes, new, None))
            )


@task("tops", "sizes")
def hourglass_flips(student: Student) -> None:
    judge_flips(student, running_too=True)


@task("tops", "sizes")
def hourglass_careful_flips(student: Student) -> None:
    judge_flips(student, running_too=False)
