"""Work out a search's tree and frontier from the order in which it expanded states."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from searchlab.problem import State
from searchlab.recording.recording import Recording


class Habits(NamedTuple):
    remembers: str  # which repeats it skips: those in "all", those on the "path", or "nothing"
    takes: str = "any"  # which copy of a state it expands: "oldest", "newest", or "any"
    deepens: bool = False  # whether it starts again, a level deeper each time


GRAPH = Habits("all")
USUAL = {
    "breadth_first": GRAPH,
    "tree_breadth_first": Habits("path", "oldest"),
    "iterative_deepening": Habits("path", "newest", deepens=True),
    "backtrack": Habits("path", "newest"),
    "forgetful breadth first": Habits("nothing", "oldest"),
}
ANYTHING = Habits("nothing", "newest")  # fits every log


@dataclass
class Node:
    state: State
    parent: int | None
    born: int  # the step that reached it
    depth: int = 0
    paid: float = 0
    expanded: float = inf  # the step that expanded it
    dropped: float = inf  # the step that took it out of the frontier unexpanded


@dataclass
class Step:
    node: int | None  # the one expanded
    first: int = 0  # the first node of the present tree; a search that starts again has several
    new: list[int] = field(default_factory=list)
    skipped: list[State] = field(default_factory=list)


class Replay:
    """`nodes` in the order reached, and `steps`: one for the start, then one for each expansion."""

    def __init__(self, recording: Recording) -> None:
        self.recording, self.problem = recording, recording.problem
        if recording.ours:
            guess = USUAL.get(recording.name, GRAPH)
        else:  # take the first that explains the order of the expansions too, if one does
            guess = next((h for h in USUAL.values() if self.fits(h) and self.find_rank()), GRAPH)
        self.habits = next(filter(self.fits, [guess, *USUAL.values(), ANYTHING]))
        self.rank = self.find_rank() or (lambda i: i)

    def fits(self, habits: Habits) -> bool:
        """Build the tree that a search with these habits would have. Fail if the log disagrees."""
        problem, label, log = self.problem, self.problem.label, self.recording.log
        nodes = self.nodes = [Node(problem.start, None, born=0)]
        self.steps = [Step(None, new=[0])]
        waiting, cheapest = {label(problem.start): [0]}, {label(problem.start): 0.0}
        first, bound, weighs = 0, 1 if habits.deepens else inf, self.recording.weighs_costs
        for time, (state, pairs) in enumerate(log, 1):
            if not waiting.get(label(state)):  # a new root: the far end, or another round
                if habits.deepens and label(state) == label(problem.start):
                    first, bound = len(nodes), bound + 1
                elif habits != ANYTHING and (habits.takes != "any" or label(state) in cheapest):
                    return False
                waiting[label(state)], cheapest[label(state)] = [len(nodes)], 0
                nodes.append(Node(state, None, born=time))
            index = waiting[label(state)].pop(0 if habits.takes == "oldest" else -1)
            if habits.takes == "oldest" and index != time - 1:
                return False
            node, step = nodes[index], Step(index, first)
            node.expanded = time
            path = self.labels_down_to(index) if habits.remembers == "path" else set()
            for move, child in pairs:
                name = label(child)
                paid = node.paid + problem.cost(state, move, child) if weighs else 0
                if name in path or (habits.remembers == "all" and paid >= cheapest.get(name, inf)):
                    step.skipped.append(child)
                    continue
                if habits.remembers == "all" and waiting.get(name):
                    nodes[waiting[name].pop()].dropped = time  # a cheaper path replaces it
                cheapest[name] = paid
                step.new.append(len(nodes))
                nodes.append(Node(child, index, time, node.depth + 1, paid))
                if node.depth + 1 < bound:
                    waiting.setdefault(name, []).append(len(nodes) - 1)
                else:
                    nodes[-1].dropped = time
                if time == len(log) and not weighs and self.ends_at(child):
                    break
            self.steps.append(step)
        return True

    def ends_at(self, state: State) -> bool:
        result = self.recording.result
        return bool(result and state == result.states[-1])

    def labels_down_to(self, index: int | None) -> set[State]:
        labels = set()
        while index is not None:
            labels.add(self.problem.label(self.nodes[index].state))
            index = self.nodes[index].parent
        return labels

    def waiting(self, time: int) -> list[int]:
        return [
            index
            for index, node in enumerate(self.nodes)
            if node.born <= time < node.expanded and time < node.dropped
        ]

    def frontier(self, time: int) -> list[int]:
        """The nodes that wait after a step, in the order in which the search gets to them."""
        nodes = self.nodes
        return sorted(
            self.waiting(time), key=lambda i: (nodes[i].expanded, self.rank(i), -nodes[i].paid)
        )

    def find_rank(self) -> Callable[[int], float] | None:
        """The log shows no order for nodes that are never expanded. Find a rule that it follows."""
        nodes, heuristic = self.nodes, self.problem.heuristic
        ranks: list[Callable[[int], float]] = [
            lambda i: i,
            lambda i: -i,
            lambda i: i - len(nodes) * nodes[i].born,  # the first child of the last one expanded
        ]
        if self.recording.weighs_costs:
            estimates = [node.paid + heuristic(node.state) for node in nodes]
            by_cost: list[Callable[[int], float]] = [estimates.__getitem__, lambda i: nodes[i].paid]
            ranks = by_cost + ranks
        choices = [(step.node, self.waiting(time)) for time, step in enumerate(self.steps[1:40])]
        for rank in ranks:
            if all(rank(node) <= min(map(rank, rest)) for node, rest in choices if node in rest):
                return rank
        return None

    def solution(self) -> list[int]:
        """The nodes of the last tree that lie on the solution, from the start on."""
        result, label = self.recording.result, self.problem.label
        copies: dict[State, list[int]] = {}
        for index in range(self.steps[-1].first, len(self.nodes)):
            copies.setdefault(label(self.nodes[index].state), []).append(index)
        path: list[int] = []
        for state in result.states if result else []:
            if options := copies.get(label(state)):
                below = [i for i in options if path and self.nodes[i].parent == path[-1]]
                path.append((below or options)[-1])
        return path
