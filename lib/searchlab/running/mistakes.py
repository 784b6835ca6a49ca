"""Turn the usual slips in a `moves` function into messages that say what to change."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial, wraps
from itertools import islice
from numbers import Real
from typing import Any, ParamSpec, TypeVar, cast

from searchlab.errors import ProblemError, SearchLimit
from searchlab.problem import Move, Problem, State, require_hashable
from searchlab.result import Result
from searchlab.words import short

MOST_MOVES = 1_000_000  # from one state
PAIRS = 'moves must yield (move, next_state) pairs, as in: yield "add 1", n + 1'

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def checked_moves(problem: Problem, state: State) -> list[tuple[Move, State]]:
    """The moves from a state, after making sure that they have the right form."""
    given = problem.moves(state)
    if given is None:
        raise ProblemError(f"moves({short(state)}) returned None. {PAIRS}. For no moves, use [].")
    if not isinstance(given, Iterable):
        raise ProblemError(f"moves({short(state)}) returned {short(given)}, but {PAIRS}.")
    pairs = list(islice(given, MOST_MOVES + 1))
    if len(pairs) > MOST_MOVES:
        raise SearchLimit(f"Gave up: moves({short(state)}) yields moves without end.")
    if isinstance(given, tuple) and len(pairs) == 2 and isinstance(pairs[0], str):
        raise ProblemError(
            f"moves({short(state)}) returned a single pair. return ends a function at once: "
            "use yield, so that it goes on to the other moves."
        )
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2 or _is_bare(pair, state):
            raise ProblemError(f"moves({short(state)}) gave {short(pair)} alone, but {PAIRS}.")
        if _is_swapped(pair, state):
            raise ProblemError(
                f"moves({short(state)}) gave {short(pair)}. Put the move first: {PAIRS}."
            )
        require_hashable(problem.label(pair[1]), "A state that moves gave")
    return pairs


def _shape(value: object) -> object:
    return [type(part) for part in value] if isinstance(value, tuple | list) else type(value)


def _is_bare(pair: tuple[Move, State], state: State) -> bool:
    """A state of two parts passes for a pair, but then its second part is no state."""
    is_usual = isinstance(pair[0], str) and isinstance(pair[1], tuple)
    return not is_usual and _shape(pair) == _shape(state) != _shape(pair[1])


def _is_swapped(pair: tuple[Move, State], state: State) -> bool:
    has_sentence_last = isinstance(pair[1], str) and pair[0] is not None
    return has_sentence_last and _shape(pair[0]) == _shape(state) != _shape(pair[1])


def require_problem(problem: object) -> None:
    """Refuse anything but a problem whose first moves have the right form."""
    if not isinstance(problem, Problem):
        raise ProblemError(
            f"Expected a problem, but got {short(problem)}. "
            "Make one first, as in Problem(start, moves, goal) or Jugs((5, 3), 4)."
        )
    if not problem.checked:
        checked_moves(problem, problem.start)


def with_parts(problem: Problem, **parts: Any) -> Problem:
    """The same problem, with stand-ins for parts that are to be checked or recorded."""
    twin = copy(problem)
    vars(twin).update(parts, checked=True)
    return twin


def explain_mistakes(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Run at full speed. Only if Python complains, run again and look at every move."""
    call = cast(Callable[..., Answer], function)

    @wraps(function)
    def explained(problem: Problem, *args: Any, **options: Any) -> Answer:
        require_problem(problem)
        limit = args[0] if args else options.get("limit", 1)
        if not isinstance(limit, Real) or limit < 1:
            raise ProblemError(f"limit is a number of states, at least 1, not {short(limit)}.")
        try:
            return call(problem, *args, **options)
        except (TypeError, ValueError) as error:
            if problem.checked or isinstance(error, ProblemError):
                raise
        return call(with_parts(problem, moves=partial(checked_moves, problem)), *args, **options)

    return cast(Callable[Arguments, Answer], explained)


def search(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """What every search does first: check the problem, and ask if it is known to be impossible."""

    @wraps(function)
    def unless_impossible(problem: Problem, *args: Any, **options: Any) -> Result:
        if problem.impossible:
            return Result(problem, reason=problem.impossible)
        return cast(Callable[..., Result], function)(problem, *args, **options)

    return cast(Callable[Arguments, Result], explain_mistakes(unless_impossible))
