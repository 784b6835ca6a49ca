"""Judges for the kinds of answer that come up again and again."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from numbers import Real
from typing import Any

from searchlab.drawing.state import draw_state
from searchlab.errors import ProblemError
from searchlab.judging.judge import Student, Wrong
from searchlab.problem import Problem, State
from searchlab.running.mistakes import checked
from searchlab.words import counted, short


def yes_or_no(value: Any) -> bool:
    if isinstance(value, list | tuple | str) and value:
        raise Wrong(f"Your function returned {short(value)}, but it must return True or False.")
    return bool(value)


def a_number(value: Any) -> float:
    if not isinstance(value, Real) or value != value:
        raise Wrong(f"Your function returned {short(value)}, but it must return a number.")
    return value  # type: ignore[return-value]


def a_set(value: Any, of: str) -> set[Any]:
    """The items of an answer whose order does not matter."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise Wrong(f"Your function returned {short(value)}, but it must return a list of {of}.")
    try:
        return {tuple(item) if isinstance(item, list) else item for item in value}
    except TypeError:
        raise Wrong(f"Your function returned {short(value)}, which is no list of {of}.") from None


def first(items: Iterable[Any]) -> Any:
    """The same one on every run."""
    return min(items, key=lambda item: (len(short(item)), short(item)))


def judge_moves(
    student: Student,
    puzzle: Problem,
    state: State,
    *arguments: Any,
    legal: Mapping[State, str] | None = None,
    fault: Callable[[State], str],
    cause: Callable[[list[str]], str] = lambda missing: "",
) -> None:
    """The answer must lead to just the legal states, in any order and by any names.

    `fault` says what is wrong with an illegal next state. `cause` guesses why moves are missing.
    """
    if legal is None:
        legal = {child: move for move, child in puzzle.moves(state)}
    given = student(state, *arguments, picture=partial(draw_state, puzzle, state))
    try:
        pairs = checked(puzzle, state, given)
    except ProblemError as error:
        raise Wrong(str(error)) from None
    for move, child in pairs:
        if child in legal or child == state:  # a move that changes nothing does no harm
            continue
        if move in list(legal):
            raise Wrong("Your pairs are the wrong way around: yield the move, then the next state.")
        if not isinstance(child, tuple):
            raise Wrong(f"Your next state, {short(child)}, must be a tuple like {short(state)}.")
        after = []
        with suppress(Exception):  # some wrong states cannot be drawn
            after.append(("After your move", draw_state(puzzle, child)))
        raise Wrong(f"Your move {short(move)} leads to {short(child)}. {fault(child)}", *after)
    reached = {child for _, child in pairs}
    if missing := [child for child in legal if child not in reached]:
        raise Wrong(
            f'From this state your moves leave out "{legal[missing[0]]}". '
            + (cause([legal[child] for child in missing]) or _cut_short(len(reached), len(legal))),
            ("After the missing move", draw_state(puzzle, missing[0])),
        )


def _cut_short(given: int, wanted: int) -> str:
    return "Does a return or a break end your loop early?" if given == 1 < wanted - 1 else ""


def judge_heuristic(
    student: Student,
    cases: Iterable[tuple[Problem, State, int, tuple[Any, ...]]],
    too_high: str,
    baseline: Callable[[Problem, State], float],
    too_weak: str,
) -> None:
    """Never too high, and on the whole better than the baseline.

    A case is a puzzle, a state, its true distance to the goal, and further arguments.
    """
    gain, weakest = 0.0, None
    for puzzle, state, distance, arguments in sorted(cases, key=lambda case: case[2]):
        picture = partial(draw_state, puzzle, state)
        guess = a_number(student(state, *arguments, picture=picture))
        if guess > distance + 1e-9:
            where = (
                f"the goal is {counted(distance, 'move')} away" if distance else "this is the goal"
            )
            raise Wrong(f"Your heuristic says {guess:g} here, but {where}. {too_high}")
        if guess < 0:
            raise Wrong(f"Your heuristic says {guess:g} here. A number of moves is never negative.")
        if guess == 0 < distance and not student.remark:
            student.remark = f"It could be higher: {student.call_text()} is 0, but that is no goal."
        gain += guess - baseline(puzzle, state)
        if weakest is None and guess + 1 < distance:
            weakest = state, arguments, picture, guess, distance
    if gain <= 0 and weakest:
        state, arguments, student.picture, guess, distance = weakest
        student.arguments = state, *arguments
        raise Wrong(
            f"Your heuristic is never too high, but it is too low to help much. Here it says "
            f"{guess:g}, and the goal is {counted(distance, 'move')} away. {too_weak}"
        )
