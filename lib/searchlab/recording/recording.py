"""Run any search, ours or a student's, and note what it asks of the problem."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from inspect import Parameter, isgeneratorfunction, signature
from typing import Any, TypeAlias

from searchlab.errors import ProblemError, SearchLimit
from searchlab.guard.patience import patiently
from searchlab.problem import Move, Problem, State
from searchlab.result import Result, follow, no_solution
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import checked_moves, require_problem, with_parts
from searchlab.words import short

Search: TypeAlias = Callable[..., Any]
SECONDS = 10  # for a search that is not the library's


def name_of(search: Search) -> str:
    return str(getattr(getattr(search, "func", search), "__name__", "search"))


class Goal:
    """A goal that suits both ways of asking: `state == goal` and `goal(state)`."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def __call__(self, state: State) -> bool:
        return self.problem.is_goal(state)

    __eq__ = __call__

    def __hash__(self) -> int:
        return hash(self.problem.goal)

    def __repr__(self) -> str:
        return short(self.problem.goal)


class Recording:
    """One run of a search. `log` holds its first expansions, up to `most_moves` moves in all.

    The search is `search(problem)` or `search(start, moves, goal)`. It may return a `Result`,
    a list of states or None, or, like `backtrack`, an iterator over goal states.
    """

    def __init__(self, problem: Problem, search: Search, most_moves: int = 0) -> None:
        require_problem(problem)
        if not callable(search):
            raise ProblemError("Pass the search itself, without calling it, as in breadth_first.")
        self.name, self.room = name_of(search), most_moves
        self.ours = getattr(search, "__module__", "").startswith("searchlab.")
        self.counts_itself = self.ours and not isgeneratorfunction(search)
        parameters = signature(search).parameters.values()
        self.takes_parts = sum(p.default is Parameter.empty for p in parameters) == 3
        # A search that is handed only the parts knows nothing of keys.
        self.problem = with_parts(problem, key=None) if self.takes_parts else problem
        self.log: list[tuple[State, list[tuple[Move, State]]]] = []
        self.expanded = self.checkpoint = 0
        self.reached = {self.problem.label(problem.start)}
        self.trail: list[tuple[State, set[State]]] = []  # the path, if the search is depth first
        self.first_cost: int | None = None  # how many expansions came before a cost was asked for
        self.result: Result | None = None
        self.outcome: str
        try:
            answer = self.run(search) if self.ours else patiently(lambda: self.run(search), SECONDS)
            self.result = self.as_result(answer)
            self.outcome = repr(self.result)
            del self.log[self.result.expanded :]  # the rest only looked up the moves of the path
        except SearchLimit as limit:
            self.outcome = str(limit)

    @property
    def weighs_costs(self) -> bool:
        """Did the search itself look at costs? Pricing the finished path does not count."""
        return self.first_cost is not None and self.first_cost <= len(self.log)

    def run(self, search: Search) -> object:
        if self.takes_parts:
            answer = search(self.problem.start, self.moves, Goal(self.problem))
            return list(answer) if isinstance(answer, Iterator) else answer
        if self.counts_itself and not self.room:
            return search(self.problem)
        answer = search(with_parts(self.problem, moves=self.moves, cost=self.cost))
        if not isinstance(answer, Iterator):
            return answer
        for goal in answer:
            self.back_up_to(self.problem.label(goal))
            return [*(state for state, _ in self.trail), goal]
        return None

    def moves(self, state: State) -> Iterable[tuple[Move, State]]:
        self.expanded += 1
        if self.counts_itself and self.room <= 0:
            return self.problem.moves(state)
        pairs = checked_moves(self.problem, state)
        if self.room > 0:
            self.room -= len(pairs) + 3
            self.log.append((state, pairs))
        if not self.counts_itself:
            self.count(state, pairs)
        return pairs

    def cost(self, state: State, move: Move, child: State) -> float:
        if self.first_cost is None:
            self.first_cost = self.expanded
        return self.problem.cost(state, move, child)

    def count(self, state: State, pairs: list[tuple[Move, State]]) -> None:
        """Keep the figures and the limits for a search that does not."""
        children = {self.problem.label(child) for _, child in pairs}
        self.reached |= children
        self.back_up_to(self.problem.label(state))
        self.trail.append((state, children))
        if len(self.reached) > self.checkpoint:
            self.checkpoint = check_limit(len(self.reached), LIMIT, state)
        if not self.ours and self.expanded > 3000 + 50 * len(self.reached):
            raise SearchLimit("Gave up: the search expands the same states again and again.")

    def back_up_to(self, label: State) -> None:
        while self.trail and label not in self.trail[-1][1]:
            self.trail.pop()

    def as_result(self, answer: Any) -> Result:
        problem, counts = self.problem, (self.expanded, len(self.reached))
        if isinstance(answer, Result):
            # A result made by `follow` has no count, and has looked up each of its moves once.
            expanded = answer.expanded or max(0, self.expanded - len(answer.moves))
            return replace(answer, problem=problem, expanded=expanded)
        if answer is None:
            reason = problem.impossible or f"{self.name} ended without finding a goal."
            return no_solution(problem, *counts, reason=reason)
        if isinstance(answer, list | tuple | deque):
            answer = [problem.goal if isinstance(state, Goal) else state for state in answer]
        result = follow(problem, answer)
        return replace(result, expanded=counts[0], reached=counts[1], kept=counts[1])
