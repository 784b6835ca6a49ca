"""Backtracking: make a choice, go on from there, and take it back at a dead end."""

from collections.abc import Iterator

from searchlab.problem import Problem, State
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import checked_moves, require_problem


def backtrack(problem: Problem, limit: int = LIMIT) -> Iterator[State]:
    """Yield the goal states one at a time, each once, holding only the current path.

    It gives up after trying `limit` states without finding a new goal.
    """
    require_problem(problem)
    if problem.impossible:
        return
    moves, is_goal, key = problem.moves, problem.is_goal, problem.key
    path: dict[State, State] = {}
    choices = [iter([("start", problem.start)])]  # the untried moves at each step of the path
    found = set()
    tried = checkpoint = 0
    try:
        while choices:
            for _move, state in choices[-1]:
                if (label := key(state) if key else state) in path:
                    continue
                tried += 1
                if tried > checkpoint:
                    checkpoint = check_limit(tried, limit, state, len(choices))
                if is_goal(state) and label not in found:
                    found.add(label)
                    yield state
                    tried = 0
                path[label] = state
                choices.append(iter(moves(state)))
                break  # go deeper
            else:  # no choice is left here: step back
                choices.pop()
                if path:
                    path.popitem()
    except (TypeError, ValueError):
        if path:
            checked_moves(problem, path.popitem()[1])  # raises a clearer error, if it can
        raise
