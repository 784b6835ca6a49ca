"""What a search returns: a solution, or the reason that there is none."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TYPE_CHECKING

from searchlab.errors import ProblemError
from searchlab.problem import Move, Problem, State
from searchlab.words import counted, short, text

if TYPE_CHECKING:
    from pandas import DataFrame

NOWHERE = object()  # the parent of the start; not None, because None may be a state


@dataclass(repr=False)
class Result:
    """The outcome of a search that ran to its end. A search that gives up raises instead.

    >>> from searchlab import breadth_first
    >>> result = breadth_first(Problem(1, lambda n: [("double", 2 * n)], 4))
    >>> result.solved, result.states, result.moves, result.cost
    (True, [1, 2, 4], ['double', 'double'], 2)
    """

    problem: Problem
    states: list[State] = field(default_factory=list)  # from the start to the goal
    moves: list[Move] = field(default_factory=list)
    cost: float | None = None
    expanded: int = 0  # how often the search asked for the moves of a state
    reached: int = 0  # how many states it took in; a search without memory counts repeats
    kept: int = 0  # the most states that it held at one time
    reason: str | None = None  # why there is no solution

    @property
    def solved(self) -> bool:
        return bool(self.states)

    def __bool__(self) -> bool:
        return self.solved

    def rows(self, most: int | None = None) -> list[dict[str, object]]:
        """For each state of the solution: the move that led to it, and its columns."""
        problem, states = self.problem, self.states[:most]
        moves = ["(start)", *self.moves]
        rows = [
            {"move": text(move), **problem.columns(s)}
            for move, s in zip(moves, states, strict=False)
        ]
        if problem.has("cost"):
            prices = map(problem.cost, states, self.moves, states[1:])
            for row, paid in zip(rows, accumulate(prices, initial=0), strict=False):
                row["cost so far"] = paid
        return rows

    def to_frame(self) -> "DataFrame":
        """The solution as a table, with a row for each state."""
        from searchlab.table import Table  # pandas loads slowly, so only when asked

        table = Table(self.rows() or {"move": []})
        table.index.name = "step"
        return table

    def __repr__(self) -> str:
        if not self.solved:
            return f"No solution. {self.reason}"
        price = f", at a cost of {self.cost}" if self.problem.has("cost") else ""
        return f"Solved in {counted(len(self.moves), 'move')}{price}."


def path_to(state: State, parent: dict[State, State], problem: Problem) -> list[State]:
    """Follow the parents from a state back to the start, and turn the list around."""
    path = []
    while state is not NOWHERE:
        path.append(state)
        state = parent[problem.label(state)]
    return path[::-1]


def solution(
    problem: Problem, path: list[State], expanded: int, reached: int, kept: int | None = None
) -> Result:
    """Walk along a path to find its moves, so that no search has to store any."""
    states, moves = [problem.start], []
    total: float = 0
    for following in path[1:]:
        state, wanted = states[-1], problem.label(following)
        ways = [way for way in problem.moves(state) if problem.label(way[1]) == wanted]
        if not ways:
            raise ProblemError(
                f"The path goes from {short(state)} to {short(following)}, but no move does. "
                "Either the search built the path wrongly, or moves gives different moves each "
                "time, or the problem is declared reversible and a move has no way back."
            )
        prices = [problem.cost(state, move, child) for move, child in ways]
        move, child = ways[prices.index(min(prices))]
        states.append(child)
        moves.append(move)
        total += min(prices)
    return Result(problem, states, moves, total, expanded, reached, kept or reached)


def follow(problem: Problem, states: Iterable[State]) -> Result:
    """Turn a list of states that you found yourself into a result, with its player and table.

    >>> follow(Problem(1, lambda n: [("double", 2 * n)], 4), [1, 2, 4]).moves
    ['double', 'double']
    """
    path = list(states) if isinstance(states, Iterable) else []
    if (
        path
        and path[0] != problem.start
        and all(isinstance(p, tuple) and len(p) == 2 for p in path)
    ):
        path = [state for _move, state in path]  # the form that the first lecture's solver returns
    if not path or path[0] != problem.start or not problem.is_goal(path[-1]):
        raise ProblemError(
            f"A solution is the list of states from the start to a goal, not {short(states)}."
        )
    return solution(problem, path, expanded=0, reached=len(path))


def no_solution(
    problem: Problem, expanded: int, reached: int, kept: int | None = None, reason: str = ""
) -> Result:
    """The result of a search that has looked everywhere."""
    reason = reason or f"The search tried all it can reach, {counted(reached, 'state')}."
    start, goal = problem.start, problem.goal
    if not callable(goal) and type(goal) is not type(start):
        reason += f" Is the goal, {short(goal)}, written like the start, {short(start)}?"
    return Result(problem, expanded=expanded, reached=reached, kept=kept or reached, reason=reason)
