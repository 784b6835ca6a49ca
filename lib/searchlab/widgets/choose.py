"""The search that a view uses when it needs a best solution and was not told how to find it."""

from searchlab.problem import Problem
from searchlab.result import Result
from searchlab.running.limit import LIMIT
from searchlab.search.best_first import a_star
from searchlab.search.breadth_first import breadth_first
from searchlab.search.depth_first import depth_first


def best_solution(problem: Problem, limit: int = LIMIT) -> Result:
    """A cheapest solution, by the quickest search that is sure to find one."""
    if problem.has("cost") or problem.has("heuristic"):
        return a_star(problem, limit)
    return (depth_first if problem.fixed_depth else breadth_first)(problem, limit)
