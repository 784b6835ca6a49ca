"""Breadth-first search that keeps all its paths as one tree, and grows it a level each pass."""

from collections.abc import Generator, Iterator
from typing import Any, TypeAlias

from searchlab.problem import Problem, State
from searchlab.result import Result, no_solution, solution
from searchlab.running.limit import LIMIT, check_limit
from searchlab.running.mistakes import require_problem, search
from searchlab.search.tree import Tree

Call: TypeAlias = Generator["Call", Any, Any]


@search
def tree_breadth_first(problem: Problem, limit: int = LIMIT) -> Result:
    """Find a solution with the fewest moves, with no memory of states off the current path.

    `limit` counts every node that a pass makes or walks through.
    """
    growth = Growth(problem, limit)
    for _tree in growth:
        pass
    counts = growth.expanded, growth.reached, growth.kept
    if growth.found:
        return solution(problem, growth.found, *counts)
    return no_solution(problem, *counts, "Every branch of the tree has died.")


class Growth:
    """The tree, pass by pass. Iterate to get the start leaf and then the tree after each pass.

    >>> roads = {"a": "bc", "b": "", "c": "d", "d": ""}
    >>> list(Growth(Problem("a", lambda s: [("go", to) for to in roads[s]], "z")))
    [l(a), t(a,[l(b),l(c)]), t(a,[t(c,[l(d)])])]
    """

    def __init__(self, problem: Problem, limit: int = LIMIT) -> None:
        require_problem(problem)
        self.problem, self.limit = problem, limit

    def __repr__(self) -> str:
        return f"Growth({self.problem!r})"

    def __iter__(self) -> Iterator[Tree]:
        start = self.problem.start
        self.path: dict[State, State] = {}  # from the root down to the node being grown
        self.found = [start] if self.problem.is_goal(start) else []  # the path to a goal
        self.expanded = self.visited = self.checkpoint = 0
        self.reached = self.alive = self.kept = 1
        tree: Tree | None = Tree(start)
        while tree:
            yield tree
            tree = None if self.found else run(self.grow(tree))

    # `(yield self.f(x))` is the recursive call `self.f(x)`: see `run` below.

    def grow(self, tree: Tree) -> Call:
        """The tree one level deeper, or None if it is dead."""
        self.visit(tree.state)
        self.path[self.problem.label(tree.state)] = tree.state
        subtrees = (yield self.grow_all(tree.subtrees)) if tree.subtrees else self.sprout(tree)
        self.path.popitem()
        if not subtrees:
            self.alive -= 1
            return None
        return Tree(tree.state, subtrees)

    def grow_all(self, trees: list[Tree]) -> Call:
        """Grow each tree and drop the dead ones. Once the goal is found, leave the rest be."""
        grown = []
        for tree in trees:
            if survivor := tree if self.found else (yield self.grow(tree)):
                grown.append(survivor)
        return grown

    def sprout(self, leaf: Tree) -> list[Tree]:
        """A new leaf for each move that does not return to a state on this leaf's own path."""
        self.expanded += 1
        leaves = []
        for _move, child in self.problem.moves(leaf.state):
            if self.problem.label(child) not in self.path:
                leaves.append(Tree(child))
                if self.problem.is_goal(child):
                    self.found = [*self.path.values(), child]
                    break
                self.visit(child)
        self.reached += len(leaves)
        self.alive += len(leaves)
        self.kept = max(self.kept, self.alive)
        return leaves

    def visit(self, state: State) -> None:
        self.visited += 1
        if self.visited > self.checkpoint:
            self.checkpoint = check_limit(self.visited, self.limit, state, self.alive)


def run(call: Call) -> Any:
    """Keep the unfinished calls on a list, since Python's own stack stops at about 1,000."""
    calls, answer = [call], None
    while calls:
        try:
            calls.append(calls[-1].send(answer))
            answer = None
        except StopIteration as finished:
            calls.pop()
            answer = finished.value
    return answer
