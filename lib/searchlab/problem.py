"""What a search needs to know about a puzzle: where it starts, the moves, and the goal."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import eq
from typing import Any, TypeAlias

from searchlab.errors import ProblemError
from searchlab.words import short, text

State: TypeAlias = Any  # any hashable value: a number, a string, a tuple, a frozenset
Move: TypeAlias = Any  # usually a short sentence
Moves: TypeAlias = Callable[[State], Iterable[tuple[Move, State]]]


class Problem:
    """A puzzle in the form that every search and every view accepts.

    `moves(state)` yields `(move, next_state)` pairs. `goal` is a state, or a test of a state.
    The rest is optional: `cost`, `heuristic`, `draw` and `describe` replace the methods below,
    states with equal `key(state)` count as one, `reversible` promises that one move undoes any
    move, and `fixed_depth` that all solutions are equally long.

    >>> def moves(n):
    ...     yield "add 1", n + 1
    ...     yield "double", 2 * n
    >>> problem = Problem(start=1, moves=moves, goal=100)
    >>> list(problem.moves(5)), problem.is_goal(100)
    ([('add 1', 6), ('double', 10)], True)
    """

    moves: Moves
    goal: State
    impossible: str | None = None  # why there is no solution, if the puzzle knows without searching
    checked = False  # true if `moves` needs no trial run before a search

    def __init__(
        self,
        start: State,
        moves: Moves,
        goal: State | Callable[[State], bool],
        cost: Callable[[State, Move, State], float] | None = None,
        heuristic: Callable[[State], float] | None = None,
        key: Callable[[State], object] | None = None,
        draw: Callable[[State], object] | None = None,
        reversible: bool = False,
        describe: Callable[[State], str] | None = None,
        fixed_depth: bool = False,
    ) -> None:
        optional = {"cost": cost, "heuristic": heuristic, "draw": draw, "describe": describe}
        given = {name: part for name, part in optional.items() if part is not None}
        for name, part in {"moves": moves, "key": key or str, **given}.items():
            if not callable(part):
                raise ProblemError(
                    f"{name} must be a function, but it is {short(part)}. "
                    f"Pass the function's name without calling it: {name}=my_{name}."
                )
        vars(self).update(given)
        self.start, self.moves, self.goal = start, moves, goal
        self.key, self.reversible, self.fixed_depth = key, reversible, fixed_depth
        require_hashable(self.label(start), "The start")
        self.is_goal: Callable[[State], bool]
        if callable(goal):
            self.is_goal = goal
        else:
            wanted = self.label(goal)
            require_hashable(wanted, "The goal", " For several goals, pass a function as goal.")
            self.is_goal = (lambda state: key(state) == wanted) if key else partial(eq, goal)

    def cost(self, state: State, move: Move, next_state: State) -> float:
        """The price of one move."""
        return 1

    def heuristic(self, state: State) -> float:
        """A guess at the cost still to pay from this state. It must never be too high."""
        return 0

    def draw(self, state: State) -> object:
        """A picture of the state: a drawing, SVG source, or plain text."""
        return self.describe(state)

    def describe(self, state: State) -> str:
        """The state in a few characters."""
        return text(state)

    def columns(self, state: State) -> dict[str, object]:
        """The state as a row of a table."""
        return {"state": self.describe(state)}

    def label(self, state: State) -> State:
        """What a search remembers the state by: its key, or else the state itself."""
        return self.key(state) if self.key else state

    def has(self, part: str) -> bool:
        """Does this problem bring its own `cost`, `heuristic` or `draw`?"""
        return getattr(getattr(self, part), "__func__", None) is not getattr(Problem, part)

    def but(self, **changes: Any) -> "Problem":
        """A new problem with some parts replaced, and the same costs and pictures.

        With new moves or a new goal, the heuristic, the key and the promises may no longer be
        true, so they are dropped unless you pass them again.

        >>> Problem(1, lambda n: [("double", 2 * n)], 8).but(start=2).start
        2
        """
        kept = ["start", "moves", "goal", "cost", "draw", "describe"]
        same_rules = "moves" not in changes and "goal" not in changes
        if same_rules:
            kept += ["heuristic", "key", "reversible", "fixed_depth"]
        problem = Problem(**({name: getattr(self, name) for name in kept} | changes))
        if not changes.keys() & {"start", "moves", "goal", "key"}:
            problem.impossible = self.impossible
        return problem

    def __repr__(self) -> str:
        return f"<{type(self).__name__} starting at {self.describe(self.start)}>"


def require_hashable(state: State, role: str, advice: str = "") -> None:
    """Refuse a state that a search could not remember."""
    try:
        hash(state)
    except TypeError:
        kind = type(state).__name__
        fix = {
            "list": "Use a tuple: write (1, 2) for [1, 2], or call tuple(...) on it.",
            "set": "Use a frozenset: call frozenset(...) on it.",
            "tuple": "It holds a list, a set or a dict. Use tuples or frozensets inside it too.",
        }.get(kind, "Use a tuple of its values.")
        raise ProblemError(
            f"{role} is a {kind}, {short(state)}, but a state must be a value that cannot "
            f"change, so that a search can remember it. {fix}{advice}"
        ) from None
