"""Bidirectional search: breadth first from both ends, until the two searches meet."""

from searchlab.errors import Unsuitable
from searchlab.problem import Problem, State
from searchlab.result import NOWHERE, Result, no_solution, path_to, solution
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import search


@search
def bidirectional(problem: Problem, limit: int = LIMIT) -> Result:
    """Find a solution with the fewest moves, for a reversible problem with one goal state."""
    require_two_ends(problem)
    if problem.is_goal(problem.start):
        return solution(problem, [problem.start], expanded=0, reached=1)
    ends = problem.start, problem.goal
    layers = [[end] for end in ends]
    parents: list[dict[State, State]] = [{problem.label(end): NOWHERE} for end in ends]
    expanded, reached, checkpoint = 0, 2, 0
    while all(layers):
        side = 0 if len(layers[0]) <= len(layers[1]) else 1  # grow the smaller layer
        mine, theirs = parents[side], parents[1 - side]
        layer, layers[side] = layers[side], []
        for state in layer:
            expanded += 1
            for _move, child in problem.moves(state):
                if (label := problem.label(child)) not in mine:
                    mine[label] = state
                    if label in theirs:
                        there, back = (path_to(child, parent, problem) for parent in parents)
                        return solution(problem, there + back[-2::-1], expanded, reached)
                    layers[side].append(child)
                    reached += 1
                    if reached > checkpoint:
                        checkpoint = check_limit(reached, limit, child)
    reason = "The search from one end ran out of states before it met the other."
    return no_solution(problem, expanded, reached, reason=reason)


def require_two_ends(problem: Problem) -> None:
    if not problem.reversible:
        raise Unsuitable(
            "the moves are not declared reversible",
            "Walking backward from the goal could then give a wrong answer. Use breadth_first, "
            "or, if every move can be undone by one move, pass reversible=True to Problem.",
        )
    if callable(problem.goal):
        raise Unsuitable(
            "the goal is a test, not a state",
            "Give a goal state to search backward from, or use breadth_first.",
        )
