"""The state of a game that is played by hand, with no widgets in it."""

from functools import cached_property

from searchlab.errors import SearchLimit
from searchlab.problem import Move, Problem, State
from searchlab.result import Result
from searchlab.running.mistakes import checked_moves, require_problem
from searchlab.widgets.choose import best_solution
from searchlab.words import counted, text

HINT_LIMIT = 200_000
DEAD_END_LIMIT = 200  # small, because it is tried after every move


class Game:
    def __init__(self, problem: Problem) -> None:
        require_problem(problem)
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
        cost = sum(map(self.problem.cost, states, moves, states[1:]))
        words = counted(len(moves), "move") + f", at a cost of {cost}" * self.problem.has("cost")
        if not self.won:
            return f"So far: {words}."
        if self.best is None:
            return f"Solved in {words}! The best solution is too hard to find."
        if cost <= (self.best.cost or 0):
            return f"Solved in {words}. That is the best possible!"
        return f"Solved in {words}. The best is {self.best.cost}."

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
        return self.solve(self.problem.start, HINT_LIMIT)

    def solve(self, state: State, limit: int) -> Result | None:
        try:
            return best_solution(self.problem.but(start=state), limit)
        except SearchLimit:
            return None
