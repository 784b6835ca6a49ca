"""Uniform-cost search and A*: always expand the state whose path looks cheapest."""

from collections.abc import Callable
from heapq import heappop, heappush

from searchlab.errors import ProblemError
from searchlab.problem import Problem, State
from searchlab.result import NOWHERE, Result, no_solution, path_to, solution
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import search
from searchlab.words import short


@search
def uniform_cost(problem: Problem, limit: int = LIMIT) -> Result:
    """Find a cheapest solution, judging each path by its cost so far."""
    return best_first(problem, lambda state: 0, limit)


@search
def a_star(problem: Problem, limit: int = LIMIT) -> Result:
    """Find a cheapest solution, judging each path by its cost so far plus the heuristic."""
    return best_first(problem, problem.heuristic, limit)


def best_first(problem: Problem, heuristic: Callable[[State], float], limit: int) -> Result:
    """A state that turns up again by a cheaper path goes back into the frontier."""
    start, moves, cost, key = problem.start, problem.moves, problem.cost, problem.key
    parent: dict[State, State] = {problem.label(start): NOWHERE}
    cheapest: dict[State, float] = {problem.label(start): 0}
    # Lowest estimate first. Ties go to the smaller guess, then to the older entry.
    frontier: list[tuple[float, float, int, float, State]] = [(0, 0, 0, 0, start)]
    expanded = entries = checkpoint = 0
    while frontier:
        _, _, _, paid, state = heappop(frontier)
        if paid > cheapest[key(state) if key else state]:
            continue  # a cheaper path to this state was found while this entry waited
        if problem.is_goal(state):
            return solution(problem, path_to(state, parent, problem), expanded, len(parent))
        expanded += 1
        for move, child in moves(state):
            total = paid + cost(state, move, child)
            if not total >= paid:
                raise negative_cost(move, cost(state, move, child))
            label = key(child) if key else child
            known = cheapest.get(label)
            if known is None or total < known:
                cheapest[label], parent[label] = total, state
                entries += 1
                guess = heuristic(child)
                estimate = total + guess if guess > 0 else total
                heappush(frontier, (estimate, guess, entries, total, child))
                if entries >= checkpoint:
                    checkpoint = check_limit(entries + 1, limit, child)
    return no_solution(problem, expanded, len(parent))


def negative_cost(move: object, price: float) -> ProblemError:
    return ProblemError(
        f"The move {short(move)} costs {price}. Costs must be zero or more: "
        "with a negative cost, the first path to the goal need not be the cheapest."
    )
