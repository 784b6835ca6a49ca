"""Iterative deepening: depth-first search to depth 1, then to depth 2, and so on."""

from searchlab.problem import Problem, State
from searchlab.result import Result, no_solution, solution
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import search


@search
def iterative_deepening(problem: Problem, limit: int = LIMIT) -> Result:
    """Find a solution with the fewest moves, holding only one path and its side branches."""
    if problem.is_goal(problem.start):
        return solution(problem, [problem.start], expanded=0, reached=1)
    expanded, reached, kept, checkpoint = 0, 1, 1, 0
    bound, cut_off = 0, True
    while cut_off:  # if the bound cut nothing off, a deeper round would find nothing new
        bound, cut_off = bound + 1, False
        path: dict[State, State] = {}  # in order, like a list, but quick to look things up in
        stack = [(0, problem.start)]
        while stack:
            depth, state = stack.pop()
            while len(path) > depth:
                path.popitem()  # back up to this state's parent
            path[problem.label(state)] = state
            expanded += 1
            new: list[tuple[int, State]] = []
            for _move, child in problem.moves(state):
                if problem.label(child) in path:
                    continue
                reached += 1
                kept = max(kept, len(path) + len(stack) + len(new) + 1)
                if problem.is_goal(child):
                    return solution(problem, [*path.values(), child], expanded, reached, kept)
                if reached > checkpoint:
                    checkpoint = check_limit(reached, limit, child, kept)
                if depth + 1 < bound:
                    new.append((depth + 1, child))
                else:
                    cut_off = True
            stack.extend(reversed(new))
    return no_solution(problem, expanded, reached, kept, "Every path ends or runs in a circle.")
