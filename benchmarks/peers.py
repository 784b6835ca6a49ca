"""Other solvers, each behind a function that returns the number of moves or of solutions."""

from collections import deque
from contextlib import redirect_stderr
from io import StringIO
from itertools import combinations
from typing import Any

import astar
import constraint
import numpy as np
import slidingpuzzle
from simpleai.search import SearchProblem, breadth_first

from searchlab import Problem
from searchlab.puzzles import SlidingPuzzle


def bare_loop(problem: Problem) -> int | None:
    """The least that a breadth-first search can do: no limit, no key, no moves in the answer."""
    moves, goal = problem.moves, problem.goal
    parent, queue = {problem.start: None}, deque([problem.start])
    while queue:
        state = queue.popleft()
        for _, child in moves(state):
            if child not in parent:
                parent[child] = state
                if child == goal:
                    length = 0
                    while (child := parent[child]) is not None:
                        length += 1
                    return length
                queue.append(child)
    return None


class Node:
    def __init__(self, state: Any, parent: "Node | None", action: Any, cost: float) -> None:
        self.state, self.parent, self.action, self.cost = state, parent, action, cost


class Actions(SearchProblem):
    """The textbook's interface. An action holds its next state, so `moves` runs once per state."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.start)
        self.actions, self.is_goal = problem.moves, problem.is_goal

    def result(self, state: Any, action: Any) -> Any:
        return action[1]


def textbook(problem: Problem) -> float | None:
    """A node object for each child, a reached set, and the goal test on generation."""
    rules = Actions(problem)

    def expand(node: Node) -> Any:
        for action in rules.actions(node.state):
            child = rules.result(node.state, action)
            yield Node(child, node, action, node.cost + rules.cost(node.state, action, child))

    frontier, reached = deque([Node(problem.start, None, None, 0)]), {problem.start}
    while frontier:
        for child in expand(frontier.popleft()):
            if rules.is_goal(child.state):
                return child.cost
            if child.state not in reached:
                reached.add(child.state)
                frontier.append(child)
    return None


def simpleai(problem: Problem) -> int:
    return breadth_first(Actions(problem), graph_search=True).depth


def pypi_astar(problem: Problem) -> int:
    path = astar.find_path(
        problem.start,
        problem.goal,
        neighbors_fnct=lambda state: [child for _, child in problem.moves(state)],
        heuristic_cost_estimate_fnct=lambda state, _: problem.heuristic(state),
        distance_between_fnct=lambda a, b: 1,
    )
    return len(list(path)) - 1


def sliding_puzzle(puzzle: SlidingPuzzle) -> int:
    """Its default search: A* with linear conflicts."""
    with redirect_stderr(StringIO()):
        board = np.array(puzzle.start).reshape(puzzle.height, puzzle.width)
        return len(slidingpuzzle.search(board).solution)


def constraint_queens(n: int) -> int:
    problem = constraint.Problem()
    problem.addVariables(range(n), range(n))
    for a, b in combinations(range(n), 2):
        problem.addConstraint(lambda x, y, gap=b - a: x != y and abs(x - y) != gap, (a, b))
    return len(problem.getSolutions())
