"""Depth-first search: follow the first move as far as it leads before trying the second."""

from searchlab.problem import Problem, State
from searchlab.result import NOWHERE, Result, no_solution, path_to, solution
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import search


@search
def depth_first(problem: Problem, limit: int = LIMIT) -> Result:
    """Find some solution, often a long one."""
    if problem.is_goal(problem.start):
        return solution(problem, [problem.start], expanded=0, reached=1)
    frontier = [problem.start]  # a stack: the last one in is the first one out
    parent: dict[State, State] = {problem.label(problem.start): NOWHERE}
    expanded = checkpoint = 0
    while frontier:
        state = frontier.pop()
        expanded += 1
        new = []
        for _move, child in problem.moves(state):
            if (label := problem.label(child)) not in parent:
                parent[label] = state
                if problem.is_goal(child):
                    return solution(problem, path_to(child, parent, problem), expanded, len(parent))
                new.append(child)
                if len(parent) > checkpoint:
                    checkpoint = check_limit(len(parent), limit, child)
        frontier.extend(reversed(new))  # so that the first move is on top
    return no_solution(problem, expanded, len(parent))
