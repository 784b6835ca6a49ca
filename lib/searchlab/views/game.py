"""The state of a game that is played by hand, with no widgets in it."""

from functools import cached_property
from math import isclose

from searchlab.errors import SearchLimit
from searchlab.problem import Move, Problem, State, require_complete
from searchlab.result import Result
from searchlab.running.mistakes import checked_moves
from searchlab.shown import Shown
from searchlab.views.choose import best_solution, sure_solution
from searchlab.words import amount, text

HINT_LIMIT = 200_000
DEAD_END_LIMIT = 200  # small, because it is tried after every move


class Game(Shown):
    def __init__(self, problem: Problem) -> None:
        require_complete(problem)
        self.problem = problem
        self.history: list[tuple[Move, State]] = [(None, problem.start)]

    @property
    def state(self) -> State:
        return self.history[-1][1]

    @property
    def won(self) -> bool:
        return self.problem.is_goal(self.state)

    def options(self) -> list[tuple[Move, State]]:
        return [] if self.won else checked_moves(self.problem, self.state)

    def score(self) -> str:
        states, moves = [state for _, state in self.history], [m for m, _ in self.history[1:]]
        played = Result(self.problem, states, moves)
        if not self.won:
            return f"So far: {played.length}."
        if not self.best:
            return f"Solved in {played.length}! The best solution is too hard to find."
        paid, least = played.paid[-1], self.best.paid[-1]
        if paid <= least or isclose(paid, least):
            return f"Solved in {played.length}. That is the best possible!"
        return f"Solved in {played.length}. The best is {amount(least)}."

    def __repr__(self) -> str:
        return f"{self.score()} Choices: {'; '.join(text(move) for move, _ in self.options())}"

    def comment(self) -> str:
        """The last move, or the news that it led to a dead end."""
        moved = len(self.history) > 1
        if not self.won and not self.options():
            return "Dead end: there is no legal move." + " Undo or restart." * moved
        # Where every move can be undone, no move does any harm.
        if moved and not self.problem.reversible:
            ahead = self.solve(self.state, DEAD_END_LIMIT)
            if ahead is not None and not ahead.solved:
                return "Dead end: the goal cannot be reached from here. Undo or restart."
        return text(self.history[-1][0]) if moved else "Make your first move."

    def hint(self) -> str:
        if self.problem.impossible:
            return f"There is no solution. {self.problem.impossible}"
        ahead = self.solve(self.state, HINT_LIMIT)
        if ahead is None:
            return "No hint: the search gave up before it found a solution from here."
        if not ahead.solved:
            return f"There is no solution from here. {ahead.reason}"
        return f"Hint: {text(ahead.moves[0])}" if ahead.moves else "You are at the goal."

    @cached_property
    def best(self) -> Result | None:
        try:
            return sure_solution(self.problem, HINT_LIMIT)
        except SearchLimit:
            return None

    def solve(self, state: State, limit: int) -> Result | None:
        try:
            return best_solution(self.problem.but(start=state), limit)
        except SearchLimit:
            return None
