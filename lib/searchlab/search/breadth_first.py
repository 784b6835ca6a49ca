"""Breadth-first search: all states one move away, then all two moves away, and so on."""

from collections import deque

from searchlab.problem import Problem, State
from searchlab.result import NOWHERE, Result, no_solution, path_to, solution
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import search


@search
def breadth_first(problem: Problem, limit: int = LIMIT) -> Result:
    """Find a solution with the fewest moves."""
    start, moves, is_goal, key = problem.start, problem.moves, problem.is_goal, problem.key
    if is_goal(start):
        return solution(problem, [start], expanded=0, reached=1)
    frontier = deque([start])  # reached but not yet expanded, oldest first
    parent: dict[State, State] = {problem.label(start): NOWHERE}  # every state reached
    expanded = checkpoint = 0
    while frontier:
        state = frontier.popleft()
        expanded += 1
        for _move, child in moves(state):
            label = key(child) if key else child
            if label not in parent:
                parent[label] = state
                if is_goal(child):
                    path = path_to(child, parent, problem)
                    return solution(problem, path, expanded, len(parent))
                frontier.append(child)
                if len(parent) > checkpoint:
                    checkpoint = check_limit(len(parent), limit, child)
    return no_solution(problem, expanded, len(parent))
